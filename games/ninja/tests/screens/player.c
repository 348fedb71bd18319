#include "player.h"

#include "sim/vectors.h"

#define MOUSE_PIXELS_PER_RADIAN 420

Program program;
static KzApp *app;
static Hands hands;

static void push(KzControl control, bool down)
{
    kz_input_push(kz_app_input(app), control, down);
}

static void push_mouse(int right)
{
    kz_input_push_mouse(kz_app_input(app), kz_vec2(0, 0), kz_vec2(right, 0));
}

void player_begin(const Hands *given_hands, const char *const *flags)
{
    static char *argv[16] = {"kaze-ninja"};
    if (app) kz_app_destroy(app);
    hands = given_hands ? *given_hands : (Hands){push, push_mouse, 1};
    memset(&program, 0, sizeof program);
    KzAppDesc desc = program_describe(&program);
    for (desc.argc = 1; *flags; flags++) argv[desc.argc++] = (char *)*flags;
    desc.argv = argv;
    KzError err;
    app = kz_app_create(&desc, &err);
    assert_ok(app, err);
}

void player_end(void)
{
    KzAppResult result = kz_app_destroy(app);
    app = NULL;
    assert_ok(result.error.code == KZ_OK, result.error);
    assert_int_equal(result.gl_errors, 0);
    assert_int_equal(result.leaked_objects, 0);
}

static float frame_seconds(void)
{
    return hands.ticks_per_frame * KZ_TICK;
}

void player_wait(float seconds)
{
    for (int frame = 0; frame < seconds / frame_seconds(); frame++)
        kz_app_run_frame(app, frame_seconds());
}

void player_tap(KzControl key)
{
    hands.set(key, true);
    player_wait(0.05f);
    hands.set(key, false);
    player_wait(0.05f);
}

void player_choose(const char *label)
{
    assert_non_null(program.menu.items);
    for (int taps = 0; strcmp(program.menu.items[program.menu.focus].label, label) != 0; taps++) {
        assert_true(taps < MENU_MAX_ITEMS);
        player_tap(KZ_KEY_DOWN);
    }
    player_tap(KZ_KEY_ENTER);
    player_wait(0.4f);
}

/* Keys steer in only eight ways, so it looks where it wants to go. On a car it keeps still. */
static void work_controls(Input wish)
{
    float heading = view_heading(program.view);
    bool is_riding = hero_is_on_car(&program.game->hero);
    float goal = is_riding ? heading : yaw_of(input_direction(&wish));
    hands.move_mouse((int)(kz_angle_wrap(heading - goal) * MOUSE_PIXELS_PER_RADIAN));

    vec3s forward = direction_of(is_riding ? wish.heading : goal);
    float ahead = glms_vec3_dot(wish.move, forward);
    float left = glms_vec3_dot(wish.move, left_of(forward));
    const struct {
        KzControl control;
        bool down;
    } keys[] = {{KZ_KEY_W, ahead > 0.4f},
                {KZ_KEY_S, ahead < -0.4f},
                {KZ_KEY_A, left > 0.4f},
                {KZ_KEY_D, left < -0.4f},
                {KZ_KEY_LEFT_SHIFT, wish.dash},
                {KZ_KEY_R, wish.sonar},
                {KZ_KEY_SPACE, wish.jump || wish.buttons & 1 << CUE_A},
                {KZ_KEY_C, wish.buttons & 1 << CUE_B},
                {KZ_KEY_F, wish.buttons & 1 << CUE_X},
                {KZ_KEY_E, wish.fly || wish.buttons & 1 << CUE_Y},
                {KZ_MOUSE_LEFT, wish.buttons & 1 << CUE_L},
                {KZ_MOUSE_RIGHT, wish.buttons & 1 << CUE_R}};
    for (int i = 0; i < KZ_COUNT(keys); i++) hands.set(keys[i].control, keys[i].down);
}

void player_hunt(float seconds)
{
    const Game *game = program.game;
    Autopilot pilot = autopilot_start(game);
    for (int frame = 0; frame < seconds / frame_seconds(); frame++) {
        if (game->hunt.outcome != OUTCOME_PLAYING) break;
        Input wish = {0};
        for (int tick = 0; tick < hands.ticks_per_frame; tick++) {
            Input next = autopilot_play(&pilot, game);
            next.buttons |= wish.buttons;
            next.fly |= wish.fly;
            next.sonar |= wish.sonar;
            wish = next;
        }
        work_controls(wish);
        assert_true(kz_app_run_frame(app, frame_seconds()));
    }
    work_controls((Input){.heading = view_heading(program.view)});
}

void player_look(const char *name)
{
    KzImage picture = kz_app_screenshot(app);
    picture_keep(&picture, name);
    kz_image_free(&picture);
}
