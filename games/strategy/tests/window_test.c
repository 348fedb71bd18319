/* A war in a real window, waged through the X server's own mouse and keyboard. */
#include "player.h"

#include <X11/extensions/XTest.h>
#include <X11/keysym.h>

static Display *display;

static void set_control(KzControl control, bool down)
{
    static const KeySym keys[KZ_CONTROL_COUNT] = {
        [KZ_KEY_W] = XK_w,          [KZ_KEY_V] = XK_v,       [KZ_KEY_X] = XK_x,
        [KZ_KEY_ENTER] = XK_Return, [KZ_KEY_DOWN] = XK_Down, [KZ_KEY_LEFT] = XK_Left};
    if (keys[control])
        XTestFakeKeyEvent(display, XKeysymToKeycode(display, keys[control]), down, CurrentTime);
    else
        XTestFakeButtonEvent(display, control == KZ_MOUSE_LEFT ? 1 : 3, down, CurrentTime);
    XSync(display, False);
}

static void move_pointer(vec2s pixel)
{
    XTestFakeMotionEvent(display, -1, (int)pixel.x, (int)pixel.y, CurrentTime);
    XSync(display, False);
}

static void a_war_is_waged_from_the_title_to_victory(void **state)
{
    (void)state;
    display = XOpenDisplay(NULL);
    assert_non_null(display);
    player_begin(&(Hands){set_control, move_pointer},
                 (const char *[]){"--size", "640x360", "--quality", "low", "--user-folder",
                                  scratch_path("user"), "--scenario", county_write(TWO_CASTLES),
                                  NULL});
    assert_int_equal(
        system("xdotool search --name Jingzhou windowmove --sync 0 0 windowfocus --sync"), 0);
    player_wage_war();
    player_end();
    XCloseDisplay(display);
}

int main(int argc, char **argv)
{
    move_to_own_display(argc, argv);
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_war_is_waged_from_the_title_to_victory)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
