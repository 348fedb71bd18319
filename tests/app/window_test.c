/* A real window on an X server of its own, worked by real events from xdotool. */
#include "support/drawing.h"

#include <time.h>

static const KzAction actions[] = {
    {"jump", {{KZ_KEY_SPACE}}},      {"accept", {{KZ_KEY_ENTER}}}, {"fire", {{KZ_MOUSE_RIGHT}}},
    {"next", {{KZ_MOUSE_WHEEL_UP}}}, {"move", {KZ_BIND_WASD}},     {0},
};

/* What the ticks have seen. */
typedef struct Seen {
    int jumps, accepts, shots, notches;
    vec2s move, position, motion;
    float wheel;
} Seen;

static Seen seen;
static KzApp *app;

static void tick(KzApp *ticking, void *user)
{
    (void)user;
    KzInput *input = kz_app_input(ticking);
    seen.jumps += kz_input_pressed(input, "jump");
    seen.accepts += kz_input_pressed(input, "accept");
    seen.shots += kz_input_pressed(input, "fire");
    seen.notches += kz_input_pressed(input, "next");
    seen.move = kz_input_stick(input, "move");
    seen.position = kz_input_mouse_position(input);
    seen.motion = glms_vec2_add(seen.motion, kz_input_mouse_motion(input));
    seen.wheel += kz_input_mouse_wheel(input);
}

static void draw(KzApp *drawing, void *user, KzFrame frame)
{
    (void)user;
    (void)frame;
    KzCanvas *canvas = kz_app_canvas(drawing);
    vec2s size = kz_canvas_size(canvas);
    kz_canvas_rect(canvas, (KzRect){size.x - 10, size.y - 10, 10, 10}, (KzPaint){kz_rgb(0x4080c0)});
}

static void run_frame(void)
{
    assert_true(kz_app_run_frame(app, KZ_TICK));
    nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
}

/* Events arrive when the server pleases, so this waits, far longer than it should need to. */
#define RUN_UNTIL(condition)                                                    \
    do {                                                                        \
        for (int frame = 0; frame < 4000 && !(condition); frame++) run_frame(); \
        assert_true(condition);                                                 \
    } while (0)

/* %1 in the commands is our window. */
static void xdotool(const char *commands)
{
    char line[256];
    snprintf(line, sizeof line, "xdotool search --name kaze-window-test %s", commands);
    assert_int_equal(system(line), 0);
}

static int setup(void **state)
{
    (void)state;
    KzAppDesc desc = {.title = "kaze-window-test",
                      .settings = {200, 150},
                      .actions = actions,
                      .tick = tick,
                      .draw = draw};
    KzError err;
    app = kz_app_create(&desc, &err);
    assert_ok(app != NULL, err);
    seen = (Seen){0};
    /* With no window manager, the focus is ours to give. */
    xdotool("windowfocus --sync %1 mousemove --window %1 50 40");
    RUN_UNTIL(seen.position.x == 50 && seen.position.y == 40);
    return 0;
}

static int teardown(void **state)
{
    (void)state;
    KzAppResult result = kz_app_destroy(app);
    return result.error.code != KZ_OK || result.gl_errors || result.leaked_objects;
}

static void real_keys_work_actions(void **state)
{
    (void)state;
    xdotool("key --window 0 --delay 20 space space keydown --window 0 w keydown --window 0 a");
    RUN_UNTIL(seen.move.x < 0 && seen.move.y > 0);
    xdotool("keyup --window 0 w keyup --window 0 a");
    RUN_UNTIL(seen.move.x == 0 && seen.move.y == 0 && seen.jumps >= 2);
    assert_int_equal(seen.jumps, 2);
}

static void a_real_mouse_clicks_and_scrolls(void **state)
{
    (void)state;
    xdotool("click --window 0 3 click --window 0 4 click --window 0 4");
    RUN_UNTIL(seen.notches == 2);
    assert_true(seen.shots == 1 && seen.wheel == 2);
}

static void a_captured_mouse_moves_past_the_edge_of_the_screen(void **state)
{
    (void)state;
    kz_app_set_mouse_captured(app, true);
    for (int i = 0; i < 10; i++) run_frame();
    seen.motion = kz_vec2(0, 0);
    for (int i = 1; i <= 10; i++) {
        xdotool("mousemove_relative 90 0");
        RUN_UNTIL(seen.motion.x >= 90 * i);
    }
    assert_true(seen.motion.x == 900 && seen.motion.y == 0);
}

static void losing_the_focus_releases_everything(void **state)
{
    (void)state;
    kz_input_push(kz_app_input(app), KZ_KEY_D, 1);
    RUN_UNTIL(seen.move.x == 1);
    xdotool("windowunmap %1");
    RUN_UNTIL(seen.move.x == 0);
}

static void the_picture_follows_a_resize(void **state)
{
    (void)state;
    xdotool("windowsize %1 320 100");
    RUN_UNTIL(kz_app_settings(app).width == 320);
    run_frame();
    KzImage picture = kz_app_screenshot(app);
    assert_true(picture.width == 320 && picture.height == 100);
    assert_pixel(&picture, 319, 99, 0x4080c0, 0);
    assert_int_equal(picture_count_color(&picture, 0x4080c0, 0), 100);
    kz_image_free(&picture);
}

static void f11_and_alt_enter_switch_full_screen(void **state)
{
    (void)state;
    xdotool("key --window 0 F11");
    RUN_UNTIL(kz_app_settings(app).fullscreen);
    xdotool("windowfocus --sync %1 key --window 0 alt+Return");
    RUN_UNTIL(!kz_app_settings(app).fullscreen);
    assert_int_equal(seen.accepts, 0);
}

static void a_hidden_or_tiny_window_goes_on(void **state)
{
    (void)state;
    xdotool("windowsize %1 1 1");
    RUN_UNTIL(kz_app_settings(app).width == 1);
    xdotool("windowunmap --sync %1");
    int before = kz_app_ticks(app);
    RUN_UNTIL(kz_app_ticks(app) > before + 10);
    xdotool("windowmap --sync %1 windowsize %1 200 150");
    RUN_UNTIL(kz_app_settings(app).width == 200);
}

int main(int argc, char **argv)
{
    move_to_own_display(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(real_keys_work_actions, setup, teardown),
        cmocka_unit_test_setup_teardown(a_real_mouse_clicks_and_scrolls, setup, teardown),
        cmocka_unit_test_setup_teardown(a_captured_mouse_moves_past_the_edge_of_the_screen, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(losing_the_focus_releases_everything, setup, teardown),
        cmocka_unit_test_setup_teardown(the_picture_follows_a_resize, setup, teardown),
        cmocka_unit_test_setup_teardown(f11_and_alt_enter_switch_full_screen, setup, teardown),
        cmocka_unit_test_setup_teardown(a_hidden_or_tiny_window_goes_on, setup, teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
