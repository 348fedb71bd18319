/* The chase camera, over the real city but with nothing drawn. */
#include "sim/autopilot.h"
#include "sim/city.h"
#include "sim/vectors.h"
#include "support/test.h"
#include "view/chase_camera.h"

static int create_city(void **state)
{
    *state = city_create(1);
    return *state ? 0 : -1;
}

static int destroy_city(void **state)
{
    city_destroy(*state);
    return 0;
}

/* From (0, 0), the top left of a wide picture, to (1, 1). */
static vec2s on_screen(KzCamera camera, vec3s point)
{
    vec2s size = kz_vec2(16, 9), pixel;
    assert_true(kz_camera_project(camera, size, point, &pixel));
    return glms_vec2_div(pixel, size);
}

static void the_hero_stays_framed_while_he_swings(void **state)
{
    Game *game = game_create(&((const City *)*state)->arena, NULL);
    Autopilot pilot = autopilot_start(game);
    ChaseCamera chase = chase_camera_make(game->hero.facing);
    for (int tick = 0; tick < 20 * KZ_TICK_RATE; tick++) {
        game_step(game, autopilot_play(&pilot, game));
        Moment moment = moment_of(game, 1);
        Steering steering = {.scripted = true, .heading = game->input.heading};
        chase_camera_update(&chase, game->physics, &moment, steering, KZ_TICK);

        vec2s feet = on_screen(chase.camera, moment.position);
        vec2s head = on_screen(chase.camera, raised(moment.position, HERO_HEIGHT));
        assert_between(head.x, 0.25, 0.75);
        assert_between(head.y, 0.1, 0.7);
        assert_between(feet.y, 0.4, 1);
    }
    game_destroy(game);
}

/* The camera's yaw, from 0, after the hero has run toward `course` for three seconds. */
static float yaw_after_running(const City *city, float course, Steering steering)
{
    Game *game = game_create(&city->arena, NULL);
    ChaseCamera chase = chase_camera_make(0);
    Moment moment = {.position = city->start,
                     .velocity = glms_vec3_scale(direction_of(course), DASH_SPEED),
                     .state = HERO_GROUND};
    for (int tick = 0; tick < 3 * KZ_TICK_RATE; tick++)
        chase_camera_update(&chase, game->physics, &moment, steering, KZ_TICK);
    game_destroy(game);
    return chase.heading;
}

static void it_comes_round_behind_him_unless_the_player_holds_it(void **state)
{
    assert_between(yaw_after_running(*state, 0.6f, (Steering){0}), 0.4, 0.6);
    assert_near(yaw_after_running(*state, 0.6f, (Steering){.look.y = 1e-4f}), 0, 1e-6);
}

static void it_lets_him_run_toward_it(void **state)
{
    assert_near(yaw_after_running(*state, 3, (Steering){0}), 0, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_stays_framed_while_he_swings),
        cmocka_unit_test(it_comes_round_behind_him_unless_the_player_holds_it),
        cmocka_unit_test(it_lets_him_run_toward_it),
    };
    return cmocka_run_group_tests(tests, create_city, destroy_city);
}
