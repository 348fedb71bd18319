#include "county.h"

enum { FOE = CAO * OFFICERS };

/* With nobody on the map, and no levies for a while. */
static Game *begin_empty(void)
{
    Game *game = county_begin(TWO_CASTLES);
    for (int i = 0; i < MAX_UNITS; i++) game->units[i].formation.count = 0;
    for (int i = 0; i < 2; i++) game->castles[i].levy = -1000;
    return game;
}

static void command(Game *game, int unit, Order order)
{
    order_choose(&order, unit);
    game_step(game, (Input){.order = order});
}

static void a_march_over_the_bridge_takes_about_the_time_that_it_promises(void **state)
{
    (void)state;
    Game *game = begin_empty();
    for (Arm arm = 0; arm < ARM_COUNT; arm++) {
        int index = unit_raise(game, LIU, arm, kz_vec2(150, 200), KZ_PI / 2);
        const Unit *unit = &game->units[index];
        vec2s goal = kz_vec2(300, 20);
        command(game, index, (Order){ORDER_MARCH, .place = goal});
        float promised = unit_seconds_left(unit), seconds = 0;
        for (; unit->order.kind && seconds < 300; seconds++) pass_seconds(game, 1);
        assert_between(seconds, 0.8 * promised, 1.5 * promised);
        pass_seconds(game, 30);
        assert_true(unit->formation.settled && glms_vec2_distance(unit_front(unit), goal) < 0.1f);
        game->units[index].formation.count = 0;
    }
    assert_int_equal(game->most_in_water, 0);
    county_end(game);
}

/* The share of its men that the player's unit has left after a duel. 0 if it is routed. */
static float duel(Arm own, Arm foe, float z)
{
    Game *game = begin_empty();
    unit_raise(game, LIU, own, kz_vec2(165, z), KZ_PI / 2);
    unit_raise(game, CAO, foe, kz_vec2(195, z), -KZ_PI / 2);
    command(game, 0, (Order){ORDER_ATTACK, .target = FOE});
    for (int i = 0; i < 200 && is_fielded(game, 0) && is_fielded(game, FOE); i++)
        pass_seconds(game, 1);
    assert_false(is_fielded(game, 0) && is_fielded(game, FOE));
    float left = (float)game->units[0].formation.count / arm_size(own);
    county_end(game);
    return left;
}

static void arms_and_ground_decide_a_fight(void **state)
{
    (void)state;
    const float plain = 200, forest = 30;
    float in_the_open = duel(ARM_CAVALRY, ARM_ARCHERS, plain);
    assert_between(in_the_open, 0.5, 1);
    assert_between(duel(ARM_CAVALRY, ARM_ARCHERS, forest), 0, in_the_open - 0.05);
    assert_between(duel(ARM_INFANTRY, ARM_CAVALRY, plain), 0.2, 1);
    assert_near(duel(ARM_ARCHERS, ARM_CAVALRY, plain), 0, 0);
}

static void a_fence_blocks_routes_until_it_is_hacked_down(void **state)
{
    (void)state;
    Game *game = begin_empty();
    const KzSpot west = {40, 40}, east = {100, 40};
    unit_raise(game, LIU, ARM_INFANTRY, kz_vec2(190, 121), KZ_PI / 2);
    command(game, 0, (Order){ORDER_FENCE, .place = {{223.5f, 109}}, {{223.5f, 134}}});
    pass_seconds(game, 40);
    assert_between(game->fence_count, 7, 10);
    assert_false(kz_grid_connects(game->grid, 2 * CAO, east, west));
    int fences = game->fence_count;
    command(game, 0, (Order){ORDER_MARCH, .place = {{290, 121}}});
    pass_seconds(game, 90);
    assert_int_equal(game->fence_count, fences - 1);
    assert_between(unit_front(&game->units[0]).x, 289, 291);
    county_end(game);
}

static void a_siege_breaks_the_gate_before_anyone_enters_and_takes_the_castle(void **state)
{
    (void)state;
    Game *game = begin_empty();
    for (int i = 0; i < 3; i++)
        command(game, unit_raise(game, LIU, ARM_INFANTRY, kz_vec2(300, 80 + 40 * i), KZ_PI / 2),
                (Order){ORDER_SIEGE, .target = 1});
    const Castle *castle = &game->castles[1];
    for (int i = 0; i < 300 && castle->gates[3] > 0; i++) {
        assert_int_equal(castle_find_enemy_within(game, 1, CAO), NOBODY);
        pass_seconds(game, 1);
    }
    assert_true(castle->faction == CAO && soldiers_of(game, LIU) < 3 * arm_size(ARM_INFANTRY));
    pass_seconds(game, 60);
    assert_true(castle->faction == LIU && game->outcome == OUTCOME_WON);
    county_end(game);
}

static void a_castle_raises_what_it_is_told_to_and_takes_no_orders_from_a_rival(void **state)
{
    (void)state;
    Game *game = begin_empty();
    game->castles[0].levy = 150;
    for (int i = 0; i < 2; i++)
        game_step(game, (Input){.order = {ORDER_RAISE, .target = i, ARM_CAVALRY}});
    pass_seconds(game, 40);
    assert_true(game->units[0].arm == ARM_CAVALRY &&
                soldiers_of(game, LIU) == arm_size(ARM_CAVALRY));
    assert_between(unit_front(game->units).x - castle_middle(game, 0).x, WALL_CELLS * CELL_SIZE,
                   NEAR_CASTLE);
    assert_int_not_equal(game->castles[1].raising, ARM_CAVALRY);
    county_end(game);
}

static void wild_orders_do_no_harm(void **state)
{
    (void)state;
    Game *game = county_begin(TWO_CASTLES);
    KzRandom random = kz_random_seed(3);
    for (int i = 0; i < 400; i++) {
        int numbers[9];
        for (int k = 0; k < KZ_COUNT(numbers); k++)
            numbers[k] = kz_random_below(&random, k < 4 ? 10 : 600) - 1;
        game_step(game, (Input){.order = {numbers[0],
                                          {numbers[4], numbers[1]},
                                          numbers[2] * (i % 2 ? 1 : 6),
                                          numbers[3],
                                          {{numbers[5], i % 50 ? numbers[6] / 2.0f : NAN}},
                                          {{numbers[7], numbers[8]}}}});
        pass_seconds(game, 0.5f);
    }
    assert_int_equal(game->most_in_water, 0);
    county_end(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_march_over_the_bridge_takes_about_the_time_that_it_promises),
        cmocka_unit_test(arms_and_ground_decide_a_fight),
        cmocka_unit_test(a_fence_blocks_routes_until_it_is_hacked_down),
        cmocka_unit_test(a_siege_breaks_the_gate_before_anyone_enters_and_takes_the_castle),
        cmocka_unit_test(a_castle_raises_what_it_is_told_to_and_takes_no_orders_from_a_rival),
        cmocka_unit_test(wild_orders_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
