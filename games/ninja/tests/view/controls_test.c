/* From the player's devices to the simulation's input. */
#include "support/test.h"
#include "view/controls.h"

typedef struct Player {
    KzApp *app;
    Input input;
    vec2s look;
} Player;

static void control(KzApp *app, void *user)
{
    Player *player = user;
    player->input = controls_input(app, KZ_PI / 2); /* The camera looks along +X. */
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    (void)frame;
    Player *player = user;
    player->look = controls_look(app);
}

static int open_app(void **state)
{
    static Player player;
    KzAppDesc desc = {.name = "controls",
                      .settings = {.width = 16, .height = 16, .headless = true},
                      .actions = CONTROLS,
                      .command = &player.input,
                      .command_fields = INPUT_FIELDS,
                      .user = &player,
                      .control = control,
                      .update = update};
    player = (Player){kz_app_create(&desc, NULL)};
    *state = &player;
    return player.app ? 0 : -1;
}

static int close_app(void **state)
{
    const Player *player = *state;
    return (int)kz_app_destroy(player->app).error.code;
}

/* Pushes a control, and plays a tick. */
static void push(const Player *player, KzControl pushed)
{
    kz_input_push(kz_app_input(player->app), pushed, 1);
    assert_true(kz_app_run_frame(player->app, KZ_TICK));
}

static void the_pad_moves_jumps_dashes_and_looks(void **state)
{
    const Player *player = *state;
    push(player, KZ_PAD_LEFT_STICK_RIGHT);
    assert_vec3_near(player->input.move, kz_vec3(0, 0, 1), 1e-4f);
    assert_false(player->input.jump || player->input.dash);
    push(player, KZ_PAD_A);
    assert_true(player->input.jump && !player->input.dash);
    push(player, KZ_PAD_RIGHT_TRIGGER);
    assert_true(player->input.dash);
    push(player, KZ_PAD_RIGHT_STICK_UP);
    assert_true(player->look.x == 0 && player->look.y > 0);
}

static void the_pad_pulses_flies_and_answers_cues(void **state)
{
    const Player *player = *state;
    push(player, KZ_PAD_RIGHT_STICK_CLICK);
    assert_true(player->input.sonar && !player->input.fly && !player->input.buttons);
    push(player, KZ_PAD_Y);
    assert_true(player->input.fly);
    push(player, KZ_PAD_LEFT_SHOULDER);
    assert_int_equal(player->input.buttons, 1 << CUE_Y | 1 << CUE_L);
}

static void forward_is_where_the_camera_looks(void **state)
{
    const Player *player = *state;
    push(player, KZ_KEY_W);
    assert_vec3_near(player->input.move, kz_vec3(1, 0, 0), 1e-4f);
}

static float turn_from_mouse(const Player *player)
{
    kz_input_push_mouse(kz_app_input(player->app), kz_vec2(8, 8), kz_vec2(100, 0));
    assert_true(kz_app_run_frame(player->app, KZ_TICK));
    return player->look.x;
}

static void the_mouse_looks_only_while_it_is_captured(void **state)
{
    const Player *player = *state;
    kz_app_set_mouse_captured(player->app, true);
    assert_true(turn_from_mouse(player) > 0);
    kz_app_set_mouse_captured(player->app, false);
    assert_true(turn_from_mouse(player) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_pad_moves_jumps_dashes_and_looks, open_app, close_app),
        cmocka_unit_test_setup_teardown(the_pad_pulses_flies_and_answers_cues, open_app, close_app),
        cmocka_unit_test_setup_teardown(forward_is_where_the_camera_looks, open_app, close_app),
        cmocka_unit_test_setup_teardown(the_mouse_looks_only_while_it_is_captured, open_app,
                                        close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
