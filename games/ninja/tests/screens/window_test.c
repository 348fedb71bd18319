/* A whole game in a real window, played through the X server's own keyboard and mouse.
 * It is played in a small town, which is quick to draw, or in the city if KAZE_PLAY_CITY is set. */
#include "../sim/yard.h"
#include "player.h"

#include <X11/extensions/XTest.h>
#include <X11/keysym.h>

static Display *display;

static void set_control(KzControl control, bool down)
{
    static const struct {
        KzControl control;
        KeySym symbol;
    } keys[] = {{KZ_KEY_W, XK_w},          {KZ_KEY_A, XK_a},
                {KZ_KEY_S, XK_s},          {KZ_KEY_D, XK_d},
                {KZ_KEY_C, XK_c},          {KZ_KEY_E, XK_e},
                {KZ_KEY_F, XK_f},          {KZ_KEY_R, XK_r},
                {KZ_KEY_SPACE, XK_space},  {KZ_KEY_LEFT_SHIFT, XK_Shift_L},
                {KZ_KEY_ENTER, XK_Return}, {KZ_KEY_ESCAPE, XK_Escape},
                {KZ_KEY_DOWN, XK_Down}};
    static bool held[KZ_CONTROL_COUNT];
    if (held[control] == down) return;
    held[control] = down;
    if (control == KZ_MOUSE_LEFT || control == KZ_MOUSE_RIGHT)
        XTestFakeButtonEvent(display, control == KZ_MOUSE_LEFT ? 1 : 3, down, CurrentTime);
    for (int i = 0; i < KZ_COUNT(keys); i++)
        if (keys[i].control == control)
            XTestFakeKeyEvent(display, XKeysymToKeycode(display, keys[i].symbol), down,
                              CurrentTime);
    XSync(display, False);
}

static void move_mouse(int right)
{
    XTestFakeRelativeMotionEvent(display, right, 0, CurrentTime);
    XSync(display, False);
}

static void a_game_is_played_from_the_title_to_the_results_and_back(void **state)
{
    (void)state;
    display = XOpenDisplay(NULL);
    assert_non_null(display);
    player_begin(&(Hands){set_control, move_mouse, 3},
                 (const char *[]){"--size", "256x144", "--quality", "low", "--user-folder",
                                  scratch_path("user"), getenv("KAZE_PLAY_CITY") ? NULL : "--level",
                                  save_town(NULL), NULL});
    assert_int_equal(system("xdotool search --name 'Kaze Ninja' windowfocus --sync"), 0);
    player_wait(1);
    player_look("window-title");
    player_choose("menu.hunt");
    assert_true(program.screen == SCREEN_PLAY && kz_app_is_mouse_captured(program.app));

    player_hunt(5);
    player_tap(KZ_KEY_ESCAPE);
    assert_true(program.screen == SCREEN_PAUSE && !kz_app_is_mouse_captured(program.app));
    player_choose("menu.resume");
    player_hunt(600);
    assert_int_equal(program.game->hunt.outcome, OUTCOME_WON);
    assert_true(program.game->swings > 0);
    print_message("won in %d s\n", program.game->hunt.ticks / KZ_TICK_RATE);

    player_wait(4.5f);
    assert_int_equal(program.screen, SCREEN_RESULTS);
    player_look("window-results");
    player_choose("menu.title");
    assert_true(program.screen == SCREEN_TITLE && program.records.ticks > 0);
    player_choose("menu.quit");
    assert_false(kz_app_run_frame(program.app, KZ_TICK));
    player_end();
    XCloseDisplay(display);
}

int main(int argc, char **argv)
{
    move_to_own_display(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_played_from_the_title_to_the_results_and_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
