#include "app/run.h"

static const KzAction actions[] = {
    {"jump", {{KZ_KEY_SPACE}, {KZ_PAD_A}, {KZ_MOUSE_LEFT}}},
    {"dash", {{KZ_PAD_RIGHT_TRIGGER}}},
    {"zoom", {{KZ_KEY_E, KZ_KEY_Q}}},
    {"move", {KZ_BIND_WASD, KZ_BIND_LEFT_STICK}},
    {"look", {KZ_BIND_MOUSE, KZ_BIND_RIGHT_STICK}, .mouse_pixels = 100},
    {0},
};

/* What the ticks, or the frames, have seen. */
typedef struct Tally {
    int presses, releases;
    vec2s move, look, motion;
    char story[64]; /* Of "jump": Pressed, Held, Released, Both released and pressed, or a dot. */
} Tally;

static Tally ticks, frames;
static KzApp *app;
static KzInput *input;

static void add_up(Tally *tally)
{
    bool pressed = kz_input_pressed(input, "jump"), released = kz_input_released(input, "jump");
    bool held = kz_input_held(input, "jump");
    assert_true(held || !pressed);
    tally->presses += pressed;
    tally->releases += released;
    tally->move = glms_vec2_add(tally->move, kz_input_stick(input, "move"));
    tally->look = glms_vec2_add(tally->look, kz_input_travel(input, "look"));
    tally->motion = glms_vec2_add(tally->motion, kz_input_mouse_motion(input));
    size_t used = strlen(tally->story);
    if (used + 1 < sizeof tally->story)
        tally->story[used] = held && !pressed ? 'H' : ".PRB"[pressed + 2 * released];
}

static void tick(KzApp *ticking, void *user)
{
    (void)ticking;
    (void)user;
    add_up(&ticks);
}

static void update(KzApp *updating, void *user, KzFrame frame)
{
    (void)updating;
    (void)user;
    (void)frame;
    add_up(&frames);
}

static int setup(void **state)
{
    (void)state;
    ticks = frames = (Tally){0};
    app = open_app((KzAppDesc){.actions = actions, .tick = tick, .update = update}, "");
    input = kz_app_input(app);
    return 0;
}

static int teardown(void **state)
{
    (void)state;
    close_app(app);
    return 0;
}

static void tap(KzControl control)
{
    kz_input_push(input, control, 1);
    kz_input_push(input, control, 0);
}

static void run_ticks(int count)
{
    kz_app_run_frame(app, count * KZ_TICK);
}

static void held_pressed_and_released_are_distinct(void **state)
{
    (void)state;
    run_ticks(1);
    kz_input_push(input, KZ_KEY_SPACE, 1);
    run_ticks(3);
    kz_input_push(input, KZ_KEY_SPACE, 0);
    run_ticks(2);
    assert_string_equal(ticks.story, ".PHHR.");
    assert_string_equal(frames.story, ".PR");
}

static void taps_between_two_ticks_each_get_a_tick(void **state)
{
    (void)state;
    tap(KZ_KEY_SPACE);
    run_ticks(3);
    tap(KZ_KEY_SPACE);
    tap(KZ_MOUSE_LEFT);
    run_ticks(4);
    assert_string_equal(ticks.story, "PR.PBR.");
}

static void no_tap_or_motion_is_lost_or_doubled_at_any_frame_rate(void **state)
{
    (void)state;
    KzRandom random = kz_random_seed(1);
    int taps = 0;
    float pixels = 0;
    for (int frame = 0; frame < 3000; frame++) {
        for (; kz_random_below(&random, 6) == 0; taps++) tap(KZ_KEY_SPACE);
        float motion = (float)kz_random_below(&random, 9);
        kz_input_push_mouse(input, kz_vec2(0, 0), kz_vec2(motion, 0));
        pixels += motion;
        bool is_slow = frame / 100 % 2;
        kz_app_run_frame(app, kz_random_range(&random, 0, is_slow ? 5 : 1) * KZ_TICK);
    }
    for (int i = 0; i < 20; i++) run_ticks(1);
    assert_true(taps > 400);
    assert_true(ticks.presses == taps && ticks.releases == taps && ticks.motion.x == pixels);
    assert_true(frames.presses == taps && frames.releases == taps && frames.motion.x == pixels);
}

static void a_flood_of_taps_leaves_nothing_stuck(void **state)
{
    (void)state;
    for (int i = 0; i < 1000; i++) tap(KZ_KEY_SPACE);
    for (int i = 0; i < 20; i++) run_ticks(1);
    assert_true(ticks.presses == 16 && ticks.releases == 16);
}

static void a_short_tap_of_a_direction_moves_for_one_tick(void **state)
{
    (void)state;
    tap(KZ_KEY_A);
    run_ticks(3);
    assert_true(ticks.move.x == -1 && ticks.move.y == 0);
}

static void an_action_is_held_while_any_binding_is(void **state)
{
    (void)state;
    kz_input_push(input, KZ_KEY_SPACE, 1);
    run_ticks(1);
    kz_input_push(input, KZ_PAD_A, 1);
    kz_input_push(input, KZ_KEY_SPACE, 0);
    run_ticks(1);
    assert_string_equal(ticks.story, "PH");
}

static void keys_make_axes_and_sticks_no_longer_than_1(void **state)
{
    (void)state;
    kz_input_push(input, KZ_KEY_W, 1);
    kz_input_push(input, KZ_KEY_D, 1);
    kz_input_push(input, KZ_KEY_Q, 1);
    run_ticks(1);
    vec2s move = kz_input_stick(input, "move");
    assert_true(move.x == move.y && move.x > 0);
    assert_between(glms_vec2_norm(move), 0.9999, 1);
    assert_true(kz_input_axis(input, "zoom") == -1);
    kz_input_push(input, KZ_KEY_E, 1);
    run_ticks(1);
    assert_true(kz_input_axis(input, "zoom") == 0);
}

static void a_trembling_trigger_presses_once(void **state)
{
    (void)state;
    int presses = 0;
    for (int i = 0; i < 20; i++) {
        kz_input_push(input, KZ_PAD_RIGHT_TRIGGER, i % 2 ? 0.43f : 0.37f);
        run_ticks(1);
        presses += kz_input_pressed(input, "dash");
    }
    assert_int_equal(presses, 1);
}

static void a_camera_turns_on_every_frame_at_144_hz(void **state)
{
    (void)state;
    kz_input_push(input, KZ_PAD_RIGHT_STICK_RIGHT, 1);
    for (int i = 0; i < 144; i++) {
        kz_input_push_mouse(input, kz_vec2(0, 0), kz_vec2(0, -2));
        kz_app_run_frame(app, 1.0f / 144);
        assert_near(kz_input_travel(input, "look").x, 1.0 / 144, 1e-6);
        assert_near(kz_input_travel(input, "look").y, 0.02, 1e-6);
    }
    assert_near(ticks.look.x, frames.look.x, KZ_TICK);
}

static void an_action_can_be_rebound_to_the_next_control_pressed(void **state)
{
    (void)state;
    tap(KZ_KEY_J);
    run_ticks(1);
    kz_input_rebind(input, "jump", 0, (KzBinding){kz_input_any_pressed(input)});
    assert_string_equal(kz_control_name(kz_input_binding(input, "jump", 0).positive), "J");
    tap(KZ_KEY_SPACE);
    run_ticks(1);
    tap(KZ_KEY_J);
    run_ticks(1);
    assert_string_equal(ticks.story, "..P");
}

static void the_last_device_ignores_a_drifting_stick(void **state)
{
    (void)state;
    tap(KZ_PAD_B);
    assert_int_equal(kz_input_last_device(input), KZ_DEVICE_PAD);
    tap(KZ_KEY_Z);
    kz_input_push(input, KZ_PAD_LEFT_STICK_UP, 0.15f);
    assert_int_equal(kz_input_last_device(input), KZ_DEVICE_KEYBOARD);
    kz_input_push_mouse(input, kz_vec2(5, 5), kz_vec2(3, 0));
    assert_int_equal(kz_input_last_device(input), KZ_DEVICE_MOUSE);
}

static void each_run_of_names_ends_on_the_right_control(void **state)
{
    (void)state;
    assert_string_equal(kz_control_name(KZ_KEY_BACKSLASH), "\\");
    assert_string_equal(kz_control_name(KZ_KEY_UP), "Up");
    assert_string_equal(kz_control_name(KZ_KEY_NUM_PERIOD), "Num .");
    assert_string_equal(kz_control_name(KZ_KEY_RIGHT_SUPER), "Right Super");
    assert_string_equal(kz_control_name(KZ_MOUSE_MOVE_DOWN), "Mouse Down");
    assert_string_equal(kz_control_name(KZ_PAD_RIGHT_TRIGGER), "Right Trigger");
    assert_string_equal(kz_control_name(KZ_PAD_RIGHT_STICK_DOWN), "Right Stick Down");
    assert_string_equal(kz_control_name(KZ_CONTROL_COUNT), "");
}

static void an_unknown_action_is_idle_and_warns_once(void **state)
{
    (void)state;
    log_capture_begin();
    assert_false(kz_input_held(input, "jmup") || kz_input_pressed(input, "jmup"));
    assert_string_equal(log_capture_end(), "there is no action named \"jmup\"\n");
}

static void only_sixteen_taps_wait_for_ticks(void **state)
{
    (void)state;
    for (int i = 0; i < 40; i++) tap(KZ_KEY_SPACE);
    for (int i = 0; i < 100; i++) run_ticks(1);
    assert_true(ticks.presses == 16 && ticks.releases == 16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(held_pressed_and_released_are_distinct, setup, teardown),
        cmocka_unit_test_setup_teardown(taps_between_two_ticks_each_get_a_tick, setup, teardown),
        cmocka_unit_test_setup_teardown(no_tap_or_motion_is_lost_or_doubled_at_any_frame_rate,
                                        setup, teardown),
        cmocka_unit_test_setup_teardown(a_flood_of_taps_leaves_nothing_stuck, setup, teardown),
        cmocka_unit_test_setup_teardown(a_short_tap_of_a_direction_moves_for_one_tick, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(an_action_is_held_while_any_binding_is, setup, teardown),
        cmocka_unit_test_setup_teardown(keys_make_axes_and_sticks_no_longer_than_1, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(a_trembling_trigger_presses_once, setup, teardown),
        cmocka_unit_test_setup_teardown(a_camera_turns_on_every_frame_at_144_hz, setup, teardown),
        cmocka_unit_test_setup_teardown(an_action_can_be_rebound_to_the_next_control_pressed, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(the_last_device_ignores_a_drifting_stick, setup, teardown),
        cmocka_unit_test_setup_teardown(each_run_of_names_ends_on_the_right_control, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(an_unknown_action_is_idle_and_warns_once, setup, teardown),
        cmocka_unit_test_setup_teardown(only_sixteen_taps_wait_for_ticks, setup, teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
