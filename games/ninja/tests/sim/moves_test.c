/* Walls, vaults, rolls, and the edges of the world. */
#include "yard.h"

static void a_dash_runs_up_a_wall_and_vaults_on_to_the_roof(void **state)
{
    (void)state;
    CitySolid tower = block(-20, 10, 20, 90, 45);
    Game *game = open_yard(&tower, 1);
    play(game, WALK, 240);
    assert_near(game->hero.position.y, 0, 0.01);
    play_until_state(game, DASH, HERO_WALL, 2);
    play(game, DASH, 60);
    assert_vec3_near(game->hero.velocity, kz_vec3(0, WALL_SPEED, 0), 1e-3f);
    assert_int_equal(kz_animator_clip(&game->hero.animator), CLIP_WALL_UP);
    play_until_state(game, DASH, HERO_VAULT, 150);
    play_until_event(game, DASH, EVENT_LAND, 70);
    assert_near(game->hero.position.y, 45, 0.01);
    assert_true(game->hero.velocity.z > 7);
}

static void every_building_can_be_climbed(void **state)
{
    (void)state;
    for (int index = 0; index < CITY_MODEL_COUNT; index++) {
        CityModel model = city_model(index);
        CitySolid solids[CITY_MAX_MODEL_SOLIDS];
        int count = city_model_solids(&model, solids);
        for (int i = 0; i < count; i++) solids[i].anchors = false;
        Game *game = open_yard(solids, count);
        game_place_hero(game, kz_vec3_along(kz_vec3(1, 0, 1), direction_of(index * KZ_PI / 2), 22),
                        glms_vec3_zero());
        CityOutline top = model.tiers[model.tier_count - 1].outline;
        int most = (int)((model.height / WALL_SPEED + 3 + model.tier_count) * KZ_TICK_RATE);
        while (game->hero.position.y < model.height + 0.5f && game->ticks < most) {
            vec3s inward = level(glms_vec3_sub(kz_vec3(top.x, 0, top.z), game->hero.position));
            game_step(game, (Input){glms_vec3_normalize(inward), .dash = true});
        }
        if (game->ticks == most)
            fail_msg("model %d: at %g m of %g", index, game->hero.position.y, model.height);
    }
}

static void he_goes_round_eaves_and_piers(void **state)
{
    (void)state;
    CitySolid solids[] = {block(-20, 10, 90, 40, 30), block(-20, 7, 10, 40, 15),
                          block(40, 9.3f, 42, 40, 30)};
    solids[1].bottom = 14.5f;
    for (int i = 0; i < KZ_COUNT(solids); i++) solids[i].anchors = false;
    Game *game = open_yard(solids, KZ_COUNT(solids));
    play(game, DASH, 330);
    assert_true(game->hero.position.y > 29.99f);

    const Input along = {direction_of(1.5f), .dash = true};
    game_place_hero(game, kz_vec3(20, 20, 9.5f), kz_vec3(20, 0, 6));
    play_until_state(game, along, HERO_WALL, 10);
    play(game, along, 120);
    assert_int_equal(game->hero.machine.state, HERO_WALL);
    assert_true(game->hero.position.x > 48);
}

static void a_flight_into_a_wall_keeps_its_speed_along_it_and_off_its_end(void **state)
{
    (void)state;
    CitySolid wall = block(2, 0, 12, 50, 60);
    wall.anchors = false;
    Game *game = open_yard(&wall, 1);
    game_place_hero(game, kz_vec3(1, 20, 5), kz_vec3(12, 0, 30));
    play_until_state(game, DASH, HERO_WALL, 10);
    assert_true(hero_speed(game) > 30);
    play(game, DASH, 30);
    assert_int_equal(kz_animator_clip(&game->hero.animator), CLIP_WALL_LEFT);
    assert_near(game->hero.velocity.y, 0, 0.01);
    play_until_state(game, DASH, HERO_AIR, 120);
    assert_between(game->hero.position.z, 49.5, 51);
    assert_true(game->hero.velocity.z > 19);
}

static void he_leaps_off_a_wall_into_a_swing_or_lets_go(void **state)
{
    (void)state;
    Game *game = open_canyon();
    const Input at_wall = {.move.x = 1, .dash = true};
    play_until_state(game, at_wall, HERO_WALL, 90);
    play(game, at_wall, 90);
    play(game, DASH, 40);
    play_until_event(game, DASH_JUMP, EVENT_LEAP, 1);
    assert_true(game->hero.velocity.x < -10 && game->hero.velocity.y > 10 &&
                game->hero.velocity.z > 14);
    play_until_state(game, DASH, HERO_SWING, 40);

    game_place_hero(game, kz_vec3(11, 0, 0), glms_vec3_zero());
    play(game, at_wall, 60);
    play_until_state(game, (Input){.move.x = 1}, HERO_AIR, 1);
}

static void a_dash_vaults_a_parapet_without_slowing(void **state)
{
    (void)state;
    CitySolid parapet = block(-9, 10, 9, 10.5f, 0.8f);
    Game *game = open_yard(&parapet, 1);
    play_until_event(game, DASH, EVENT_VAULT, 90);
    play(game, DASH, 60);
    assert_true(game->hero.position.z > 18.5f);
    assert_near(game->hero.position.y, 0, 0.01);
}

static void a_fast_landing_is_a_roll_that_a_jump_carries_on(void **state)
{
    (void)state;
    Game *game = open_yard(NULL, 0);
    game_place_hero(game, kz_vec3(0, 8, 0), kz_vec3(0, 0, 25));
    play_until_state(game, WALK, HERO_ROLL, 60);
    play(game, DASH, 20);
    play_until_state(game, DASH_JUMP, HERO_AIR, 1);
    assert_true(game->hero.velocity.z > 22);

    game_place_hero(game, kz_vec3(0, 20, 0), glms_vec3_zero());
    play_until_state(game, REST, HERO_GROUND, 90);
    assert_int_equal(kz_animator_clip(&game->hero.animator), CLIP_LAND);
}

static void the_fence_holds_and_cannot_be_climbed(void **state)
{
    (void)state;
    Game *game = open_yard(NULL, 0);
    game_place_hero(game, kz_vec3(90, 30, 0), kz_vec3(55, 0, 0));
    play(game, (Input){.move.x = 1, .dash = true}, 200);
    assert_vec3_near(game->hero.position, kz_vec3(100 - HERO_RADIUS, 0, 0), 0.01f);
}

static void a_fall_through_a_hole_ends_on_firm_ground(void **state)
{
    (void)state;
    static const CitySolid island = {{.width = 20, .depth = 20}, -2, 0};
    Game *game = open_arena((Arena){
        .bounds = {{{-50, -10, -50}}, {{50, 50, 50}}}, .solids = &island, .solid_count = 1});
    play_until_event(game, WALK, EVENT_RESCUE, 400);
    play(game, REST, 60);
    assert_int_equal(game->hero.machine.state, HERO_GROUND);
    assert_between(game->hero.position.z, 5, 10.3);
}

static void assert_refused(Arena arena, const char *cause)
{
    KzError err = {0};
    assert_null(game_create(&arena, &err));
    assert_contains(err.cause, cause);
}

static void a_bad_arena_is_refused_with_its_fault(void **state)
{
    (void)state;
    Arena arena = town_arena(1);
    arena.start.x = 9000;
    assert_refused(arena, "start is out of bounds");
    arena.bounds.max.x = 9001;
    assert_refused(arena, "from 0 to 8000");
    arena = town_arena(1);
    arena.junction_count = 3;
    assert_refused(arena, "road 2 joins junctions 3 and 2");
    arena.junctions = (vec3s[]){{{0, 0, 0}}, {{10, 0, 0}}, {{90, 0, 0}}};
    assert_refused(arena, "road 0 is 10 m long");
    arena.junctions = (vec3s[]){{{0, 0, 0}}, {{NAN, 0, 0}}, {{90, 0, 0}}};
    assert_refused(arena, "junction 1 is out of bounds");
}

static void a_levels_bad_road_is_named(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"Junction.77", "Junction.099 has a road to Junction.77, which is no junction"},
        {"Junction.000", "which is under 24 m away"}};
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        KzError err;
        KzGlbNode stray = {"Junction.099",
                           .properties = {&(KzProperty){"roads", .text = cases[i][0]}, 1}};
        assert_null(level_load(save_town(&stray), 0, &err));
        assert_contains(err.file, "town.glb");
        assert_contains(err.cause, cases[i][1]);
    }
}

static void a_pause_changes_nothing_and_a_start_begins_again(void **state)
{
    (void)state;
    Game *game = open_canyon();
    uint64_t fresh = game_hash(game);
    play(game, DASH_JUMP, 90);
    uint64_t moving = game_hash(game);
    play(game, (Input){WALK.move, .paused = true}, 30);
    assert_true(game_hash(game) == moving && game->event_count == 0);
    play_until_event(game, (Input){.start = START_ROAM}, EVENT_START, 1);
    assert_int_equal(game_hash(game), fresh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dash_runs_up_a_wall_and_vaults_on_to_the_roof),
        cmocka_unit_test(every_building_can_be_climbed),
        cmocka_unit_test(he_goes_round_eaves_and_piers),
        cmocka_unit_test(a_flight_into_a_wall_keeps_its_speed_along_it_and_off_its_end),
        cmocka_unit_test(he_leaps_off_a_wall_into_a_swing_or_lets_go),
        cmocka_unit_test(a_dash_vaults_a_parapet_without_slowing),
        cmocka_unit_test(a_fast_landing_is_a_roll_that_a_jump_carries_on),
        cmocka_unit_test(the_fence_holds_and_cannot_be_climbed),
        cmocka_unit_test(a_fall_through_a_hole_ends_on_firm_ground),
        cmocka_unit_test(a_bad_arena_is_refused_with_its_fault),
        cmocka_unit_test(a_levels_bad_road_is_named),
        cmocka_unit_test(a_pause_changes_nothing_and_a_start_begins_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
