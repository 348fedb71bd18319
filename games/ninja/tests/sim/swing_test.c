/* The rules of docs/ninja-swing.md, one by one. */
#include "sim/arc.h"
#include "yard.h"

static void he_walks_at_3_and_dashes_at_10(void **state)
{
    (void)state;
    Game *game = open_yard(NULL, 0);
    play(game, WALK, 30);
    assert_vec3_near(game->hero.velocity, kz_vec3(0, 0, 3), 1e-4f);
    play(game, DASH, 15);
    assert_vec3_near(game->hero.velocity, kz_vec3(0, 0, 10), 1e-4f);
    play(game, (Input){{{5, 9, 5}}, .dash = true}, 30);
    assert_near(hero_speed(game), 10, 1e-3);
    play(game, (Input){{{NAN, 0, 1}}, INFINITY}, 12);
    assert_near(hero_speed(game), 0, 0);
}

static float jump_height(Game *game, int held_ticks)
{
    float peak = 0;
    for (int tick = 0; tick < 70; tick++) {
        game_step(game, (Input){.jump = tick < held_ticks});
        peak = fmaxf(peak, game->hero.position.y);
    }
    return peak;
}

static void he_falls_at_3_g_and_a_tap_is_a_lower_jump(void **state)
{
    (void)state;
    Game *game = open_yard(NULL, 0);
    assert_between(jump_height(game, 60), 2.5, 2.8);
    assert_between(jump_height(game, 1), 1, 1.4);
    game_place_hero(game, kz_vec3(0, 300, 0), glms_vec3_zero());
    play(game, REST, 60);
    assert_near(game->hero.velocity.y, -3 * 9.81, 1e-2);
    play(game, REST, 60);
    assert_near(game->hero.velocity.y, -TOP_SPEED, 1e-3);
}

static void anchors_lie_evenly_on_walls_from_10_metres_up(void **state)
{
    (void)state;
    const CitySolid solids[] = {block(20, 20, 40, 40, 50), block(-40, 20, -20, 40, 9)};
    const Anchors *anchors = &open_yard(solids, KZ_COUNT(solids))->anchors;
    assert_int_equal(anchors->count, 20 * 10);
    for (int i = 0; i < anchors->count; i++) {
        Anchor anchor = anchors->items[i];
        assert_between(anchor.position.y, 10, 50);
        assert_near(
            glms_vec3_dot(glms_vec3_sub(anchor.position, kz_vec3(30, 0, 30)), anchor.normal), 10,
            1e-3);
        float nearest = FLT_MAX;
        for (int k = 0; k < anchors->count; k++) {
            if (k != i)
                nearest =
                    fminf(nearest, glms_vec3_distance(anchor.position, anchors->items[k].position));
        }
        assert_between(nearest, 2.8, 4.01);
    }
}

static void walls_of_triangles_have_anchors_too(void **state)
{
    (void)state;
    const Anchors *anchors = &open_town(1)->anchors;
    assert_int_equal(anchors->count, 25 * 4 * 18 * 10);
    for (int i = 0; i < anchors->count; i++) {
        Anchor anchor = anchors->items[i];
        vec3s middle = kz_vec3_along(anchor.position, anchor.normal, -36);
        assert_between(anchor.position.y, 10, 50);
        assert_near(fabsf(remainderf(glms_vec3_dot(middle, anchor.normal), 96)), 48, 1e-3);
    }
}

static void the_choice_is_the_nearest_to_20_ahead_and_20_up(void **state)
{
    (void)state;
    Game *game = open_canyon();
    for (int i = 0; i < 20; i++) {
        AnchorSearch search = {kz_vec3(i - 10, 1 + 2.3f * i, 17.3f * i), kz_vec3(0, 0, 1)};
        vec3s ideal = glms_vec3_add(search.from, kz_vec3(0, 20, 20));
        float least = FLT_MAX;
        for (int k = 0; k < game->anchors.count; k++)
            least = fminf(least, glms_vec3_distance(game->anchors.items[k].position, ideal));
        const Anchor *chosen = anchors_choose(&game->anchors, game->physics, search);
        assert_non_null(chosen);
        assert_near(glms_vec3_distance(chosen->position, ideal), least, 1e-4);
    }
}

static bool has_aim_from(Game *game, vec3s position, Input input)
{
    game_place_hero(game, position, glms_vec3_zero());
    game_step(game, input);
    return game->hero.has_aim;
}

static void no_anchor_is_low_far_or_behind_and_the_stick_overrules_the_camera(void **state)
{
    (void)state;
    CitySolid tower = block(8, 60, 12, 64, 30);
    Game *game = open_yard(&tower, 1);
    assert_true(has_aim_from(game, kz_vec3(0, 0, 40), REST));
    assert_true(has_aim_from(game, kz_vec3(0, 23, 40), REST));
    assert_false(has_aim_from(game, kz_vec3(0, 24, 40), REST));
    assert_true(has_aim_from(game, kz_vec3(0, 0, 3), REST));
    assert_false(has_aim_from(game, kz_vec3(0, 0, -1), REST));
    assert_false(has_aim_from(game, kz_vec3(0, 0, 66), REST));
    assert_false(has_aim_from(game, kz_vec3(0, 0, 40), (Input){.heading = KZ_PI}));
    assert_true(has_aim_from(game, kz_vec3(0, 0, 40), (Input){WALK.move, KZ_PI}));
}

static void the_chain_arrives_in_300_ms_at_any_distance_and_never_grows(void **state)
{
    (void)state;
    CitySolid tower = block(8, 60, 12, 64, 60);
    Game *game = open_yard(&tower, 1);
    for (int z = 5; z <= 45; z += 20) {
        game_place_hero(game, kz_vec3(0, 20, z), glms_vec3_zero());
        play_until_event(game, DASH, EVENT_THROW, 3);
        assert_int_equal(play_until_event(game, DASH, EVENT_ATTACH, 60), 18);
        while (game_step(game, DASH), game->hero.chain.attached) {
            const Chain *chain = &game->hero.chain;
            assert_true(chain->length <= game->previous_hero.chain.length);
            assert_near(glms_vec3_distance(hero_middle(&game->hero), chain->anchor.position),
                        chain->length, 0.2);
        }
        assert_true(game->hero.position.z > 62);
    }
}

static void a_swing_goes_down_the_street_and_not_into_the_wall(void **state)
{
    (void)state;
    assert_vec3_near(arc_pivot(kz_vec3(12, 30, 20), kz_vec3(3, 5, 0), kz_vec3(0, 0, 1)),
                     kz_vec3(3, 30, 20), 1e-6f);
    Game *game = open_canyon();
    game_place_hero(game, kz_vec3(3, 20, 0), kz_vec3(0, 0, 10));
    for (int tick = 0; tick < 600; tick++) {
        game_step(game, DASH);
        assert_near(game->hero.position.x, 3, 0.01);
        assert_true(game->hero.position.y > 2);
    }
    assert_true(game->swings >= 3 && game->hero.position.z > 200);
}

static void the_dive_and_the_speed_follow_their_formulas(void **state)
{
    (void)state;
    assert_near(arc_dive(asinf(-0.5f)), KZ_PI / 2, 1e-5);
    assert_near(arc_dive(asinf(-0.25f)), 0.75 * KZ_PI / 2, 1e-5);
    assert_near(arc_dive(-KZ_PI / 2), 0, 1e-5);
    assert_near(arc_dive(0.4f), -0.4, 1e-6);
    assert_near(arc_speed(10, 20, -0.5f), 20, 1e-5);
    assert_near(arc_speed(10, 20, KZ_PI / 3), sqrt(200), 1e-4);
    assert_near(arc_speed(25, 60, 0), 40, 0);
    assert_near(arc_gravity(0, 0), 7, 0);
    assert_near(arc_gravity(10, 0), 12, 0);
    assert_near(arc_gravity(10, 9), 25, 0);
}

static void chained_swings_gain_speed_smoothly_up_to_the_cap(void **state)
{
    (void)state;
    Game *game = open_canyon();
    game_place_hero(game, kz_vec3(0, 20, 0), kz_vec3(0, 0, 10));
    float gravity = 0, fastest = 0;
    while (game->hero.position.z < 600 && game->ticks < 3600) {
        game_step(game, DASH);
        const Hero *hero = &game->hero;
        assert_true(hero_speed(game) < TOP_SPEED + BOOST_SPEED);
        assert_true(glms_vec3_distance(hero->velocity, game->previous_hero.velocity) <
                    250 * KZ_TICK);
        if (hero->machine.state != HERO_SWING) continue;
        assert_true(hero->swing.gravity >= gravity);
        gravity = hero->swing.gravity;
        if (hero->swing.angle < 0) continue;
        assert_true(hero_speed(game) < TOP_SPEED + 1);
        fastest = fmaxf(fastest, hero_speed(game));
    }
    assert_near(gravity, 25, 0);
    assert_between(fastest, 33, 41);
    assert_true(game->ticks < 25 * KZ_TICK_RATE);
}

static void a_release_adds_15_which_fades_and_a_swing_counts_after_15_metres(void **state)
{
    (void)state;
    Game *game = open_canyon();
    game_place_hero(game, kz_vec3(0, 50, 0), kz_vec3(0, 0, 10));
    while (game->hero.swing.angle < 0.3f && game->ticks < 300) {
        game_step(game, DASH);
        assert_int_equal(game->swings, game->hero.swing.travel >= 15);
    }
    game_step(game, WALK);
    assert_near(game_event(game, EVENT_RELEASE)->speed, 15, 1e-4);
    float released = hero_speed(game), level_speed = game->hero.velocity.z;
    play(game, WALK, 9);
    assert_between(hero_speed(game) - released, 12, 15);
    play(game, WALK, 60);
    assert_between(game->hero.velocity.z, level_speed - 5, level_speed);
}

static void the_stick_turns_a_swing_gradually(void **state)
{
    (void)state;
    CitySolid tower = block(-14, 30, -10, 34, 60);
    Game *game = open_yard(&tower, 1);
    game_place_hero(game, kz_vec3(0, 25, 0), kz_vec3(0, 0, 20));
    play_until_state(game, DASH, HERO_SWING, 30);
    for (int tick = 0; tick < 50; tick++) {
        game_step(game, (Input){direction_of(0.5f), .dash = true});
        assert_between(yaw_of(game->hero.velocity) - yaw_of(game->previous_hero.velocity), -0.01,
                       0.06);
    }
    assert_near(yaw_of(game->hero.velocity), 0.5, 0.1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_walks_at_3_and_dashes_at_10),
        cmocka_unit_test(he_falls_at_3_g_and_a_tap_is_a_lower_jump),
        cmocka_unit_test(anchors_lie_evenly_on_walls_from_10_metres_up),
        cmocka_unit_test(walls_of_triangles_have_anchors_too),
        cmocka_unit_test(the_choice_is_the_nearest_to_20_ahead_and_20_up),
        cmocka_unit_test(no_anchor_is_low_far_or_behind_and_the_stick_overrules_the_camera),
        cmocka_unit_test(the_chain_arrives_in_300_ms_at_any_distance_and_never_grows),
        cmocka_unit_test(a_swing_goes_down_the_street_and_not_into_the_wall),
        cmocka_unit_test(the_dive_and_the_speed_follow_their_formulas),
        cmocka_unit_test(chained_swings_gain_speed_smoothly_up_to_the_cap),
        cmocka_unit_test(a_release_adds_15_which_fades_and_a_swing_counts_after_15_metres),
        cmocka_unit_test(the_stick_turns_a_swing_gradually),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
