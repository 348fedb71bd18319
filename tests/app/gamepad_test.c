/* Gamepads, through SDL's virtual joystick. */
#include "app/run.h"

#include <SDL.h>

static const KzAction actions[] = {
    {"jump", {{KZ_PAD_A}}},
    {"dash", {{KZ_PAD_RIGHT_TRIGGER}}},
    {"move", {KZ_BIND_LEFT_STICK}},
    {"second_jump", {{KZ_PAD_A}}, .pad = 2},
    {0},
};

static KzApp *app;
static KzInput *input;

static int setup(void **state)
{
    (void)state;
    /* A headless window never has the focus, without which SDL drops a pad's events. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    app = open_app((KzAppDesc){.actions = actions}, "");
    input = kz_app_input(app);
    return 0;
}

static int teardown(void **state)
{
    (void)state;
    close_app(app);
    return 0;
}

static void step(void)
{
    kz_app_run_frame(app, KZ_TICK);
}

static SDL_Joystick *plug_in(void)
{
    if (SDL_NumJoysticks() > 0 && !SDL_JoystickIsVirtual(0)) {
        print_message("a real gamepad is plugged in\n");
        skip();
    }
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    step();
    return pad;
}

static void unplug_first(SDL_Joystick *pad)
{
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(0);
    step();
}

/* Past a radius of 1 it meets the square that the axes can report. */
static vec2s tilt(SDL_Joystick *pad, float angle, float radius)
{
    float x = glm_clamp(radius * cosf(angle), -1, 1), y = glm_clamp(radius * sinf(angle), -1, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(x * 32767));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(y * -32767));
    step();
    return kz_input_stick(input, "move");
}

static void a_swept_stick_keeps_its_direction_and_has_a_round_dead_zone(void **state)
{
    (void)state;
    SDL_Joystick *pad = plug_in();
    const float radii[] = {1, 0.6f, 0.22f}, lengths[] = {1, 0.5f, 0.025f};
    for (int degrees = 0; degrees < 360; degrees += 3) {
        float angle = glm_rad(degrees);
        for (int i = 0; i < KZ_COUNT(radii); i++) {
            vec2s stick = tilt(pad, angle, radii[i]);
            assert_near(kz_angle_wrap(atan2f(stick.y, stick.x) - angle), 0, 1e-3);
            assert_near(glms_vec2_norm(stick), lengths[i], 1e-3);
        }
        assert_true(glms_vec2_norm(tilt(pad, angle, 0.19f)) == 0);
        assert_between(glms_vec2_norm(tilt(pad, angle, 1.5f)), 0.999, 1);
    }
    unplug_first(pad);
}

static void a_trigger_is_an_axis_and_a_button(void **state)
{
    (void)state;
    SDL_Joystick *pad = plug_in();
    assert_false(kz_input_held(input, "dash"));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 6553);
    step();
    assert_true(kz_input_pressed(input, "dash"));
    assert_near(kz_input_axis(input, "dash"), 0.5, 0.01);
    unplug_first(pad);
}

static void unplugging_releases_all_and_plugging_in_again_works(void **state)
{
    (void)state;
    for (int round = 0; round < 2; round++) {
        SDL_Joystick *pad = plug_in();
        assert_int_equal(kz_input_pad_count(input), 1);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        tilt(pad, 0, 1);
        assert_true(kz_input_pressed(input, "jump"));
        assert_int_equal(kz_input_last_device(input), KZ_DEVICE_PAD);

        unplug_first(pad);
        assert_true(kz_input_released(input, "jump") && !kz_input_held(input, "move"));
        assert_int_equal(kz_input_pad_count(input), 0);
        assert_int_equal(kz_input_last_device(input), KZ_DEVICE_KEYBOARD);
    }
}

static void two_pads_do_not_disturb_each_other(void **state)
{
    (void)state;
    SDL_Joystick *first = plug_in(), *second = plug_in();
    tilt(first, 0, 1);
    assert_near(tilt(second, 2, 0.1f).x, 1, 1e-3);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, 1);
    step();
    assert_false(kz_input_held(input, "second_jump"));
    unplug_first(first);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_A, 1);
    step();
    assert_true(kz_input_held(input, "second_jump") && kz_input_held(input, "jump"));
    unplug_first(second);
}

static void a_fifth_pad_waits_for_a_free_number(void **state)
{
    (void)state;
    SDL_Joystick *pads[KZ_INPUT_MAX_PADS + 1];
    for (int i = 0; i < KZ_COUNT(pads); i++) pads[i] = plug_in();
    assert_true(glms_vec2_norm(tilt(pads[4], 0, 1)) == 0);
    unplug_first(pads[0]);
    assert_near(tilt(pads[4], KZ_PI, 1.5f).x, -1, 1e-3);
    for (int i = 1; i < KZ_COUNT(pads); i++) unplug_first(pads[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_swept_stick_keeps_its_direction_and_has_a_round_dead_zone,
                                        setup, teardown),
        cmocka_unit_test_setup_teardown(a_trigger_is_an_axis_and_a_button, setup, teardown),
        cmocka_unit_test_setup_teardown(unplugging_releases_all_and_plugging_in_again_works, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(two_pads_do_not_disturb_each_other, setup, teardown),
        cmocka_unit_test_setup_teardown(a_fifth_pad_waits_for_a_free_number, setup, teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
