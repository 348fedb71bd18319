#include "sketch.h"

static const Input STILL = {0}, RIGHT = {{{1, 0}}}, DOWN = {{{0, -1}}}, JUMP = {.jump = true},
                   GRAB = {.grab = true};

static void each_hazard_takes_a_life_until_the_game_is_over(void **state)
{
    (void)state;
    static const char *const hazards[] = {
        "S          G|###      ###|", "S   ^      G|############|", "S    a     G|############|",
        "S    b     G|############|", "S    j     G|############|"};
    for (int i = 0; i < KZ_COUNT(hazards); i++) {
        Game *game = sketch_play(hazards[i], "");
        hold_until(game, RIGHT, EVENT_DIE);
        assert_true(game->time_left > 0);
        hold_until(game, STILL, EVENT_APPEAR);
        assert_int_equal(game->lives, FIRST_LIVES - 1);
        assert_near(game->hero.walker.position.x, 0.5, 0.01);

        for (int life = 0; life < FIRST_LIVES - 1; life++) hold_until(game, STILL, EVENT_DIE);
        hold_until(game, STILL, EVENT_END);
        assert_true(game->outcome == OUTCOME_LOST && game->lives == 0);
    }
}

static void time_runs_out_and_she_returns_to_the_checkpoint(void **state)
{
    (void)state;
    Game *game = sketch_play("S  C          G|###############|", "");
    hold_until(game, RIGHT, EVENT_CHECKPOINT);
    hold_until(game, STILL, EVENT_DIE);
    assert_int_equal(game->time_left, 0);
    hold_until(game, STILL, EVENT_APPEAR);
    assert_near(game->hero.walker.position.x, 3.5, 0.01);
    hold_until(game, RIGHT, EVENT_CLEAR);
    hold_until(game, STILL, EVENT_END);
    assert_true(game->outcome == OUTCOME_WON && game->levels_cleared == 1);
}

static void a_prize_block_pays_once_and_a_brittle_one_bursts(void **state)
{
    (void)state;
    Game *game = sketch_play("? |  |  |S |#G|", "");
    for (int i = 0; i < 2; i++) {
        hold(game, STILL, 30);
        hold(game, JUMP, 30);
    }
    assert_int_equal(game->coins, 1);
    assert_string_equal(
        kz_tilemap_tile(game->level.map, kz_tilemap_cell(game->level.map, 0, 0, 0))->type, "spent");
    game = sketch_play("B |  |  |S |#G|", "");
    hold(game, STILL, 10);
    hold_until(game, JUMP, EVENT_SHATTER);
    assert_int_equal(kz_tilemap_cell(game->level.map, 0, 0, 0), 0);
}

static void a_balloon_comes_from_its_block_and_takes_one_hit(void **state)
{
    (void)state;
    Game *game = sketch_play("!           |            |S    ^     G|############|", "");
    hold(game, STILL, 10);
    hold_until(game, JUMP, EVENT_PRIZE);
    hold(game, RIGHT, 12);
    hold(game, STILL, 40);
    hold(game, JUMP, 16);
    hold_until(game, (Input){{{-1, 0}}, true}, EVENT_POWER);
    hold_until(game, RIGHT, EVENT_POP);
    hold_until(game, RIGHT, EVENT_CLEAR);
    assert_true(game->lives == FIRST_LIVES && !game->hero.has_balloon);
}

static void an_acorn_is_flattened(void **state)
{
    (void)state;
    Game *game = sketch_play(" S  |    |#a#G|####|", "");
    hold_until(game, STILL, EVENT_STOMP);
    assert_true(game->hero.walker.velocity.y > 0);
    hold(game, STILL, 60);
    assert_null(find_thing(game, THING_ACORN));
}

static void a_beetle_is_carried_and_thrown_through_a_wall(void **state)
{
    (void)state;
    Game *game = sketch_play(" S        B G|          B  | b        B  |#############|", "");
    Thing *beetle = find_thing(game, THING_BEETLE);
    hold_until(game, STILL, EVENT_STOMP);
    hold(game, STILL, 40);
    hold_until(game, GRAB, EVENT_GRAB);
    hold(game, RIGHT, 15);
    hold(game, STILL, 15);
    assert_ptr_equal(hero_partner(game), beetle);
    assert_near(beetle->position.x, game->hero.walker.position.x, 0.01);
    assert_near(beetle->position.y, 1 + HERO_HEIGHT, 0.1);
    hold_until(game, GRAB, EVENT_THROW);
    hold_until(game, STILL, EVENT_SHATTER);
    assert_null(hero_partner(game));
    assert_int_equal(kz_tilemap_cell(game->level.map, 0, 10, 2), 0);
}

static void mashing_breaks_a_jacks_grip(void **state)
{
    (void)state;
    Game *game = sketch_play("S    j      G|#############|", "");
    hold_until(game, RIGHT, EVENT_SEIZE);
    hold(game, JUMP, 40);
    assert_int_equal(game->hero.machine.state, HERO_SEIZED);
    assert_near(game->hero.walker.position.x, 5.5, 0.01);
    for (int i = 0; i < 2 * STRUGGLES_TO_ESCAPE; i++) hold(game, i % 2 ? JUMP : STILL, 3);
    hold_until(game, RIGHT, EVENT_CLEAR);
    assert_int_equal(game->lives, FIRST_LIVES);
}

static void a_pipe_leads_to_its_partner(void **state)
{
    (void)state;
    Game *game = sketch_play(
        " S        G|###########|",
        "<object id='1' type='pipe' x='16' y='32' width='64' height='32'><properties><property "
        "name='to' type='object' value='2'/></properties></object>"
        "<object id='2' type='pipe' x='192' y='32' width='64' height='32'/>");
    hold_until(game, DOWN, EVENT_APPEAR);
    hold(game, DOWN, 2 * PIPE_TICKS);
    assert_true(game->hero.machine.state == HERO_FREE && game->hero.walker.ground.found);
    assert_near(game->hero.walker.position.x, 7, 0.01);
}

static void a_crate_is_pushed_and_a_seesaw_tips(void **state)
{
    (void)state;
    Game *game = sketch_play("S c         G|#############|", "");
    hold(game, RIGHT, 120);
    assert_between(find_thing(game, THING_CRATE)->position.x, 5, 8);
    game = sketch_play(" S      G|         |         |",
                       "<object type='seesaw' x='0' y='32' width='192' height='32'/>");
    hold(game, STILL, 90);
    assert_true(kz_body2_state(game->level.physics, find_thing(game, THING_SEESAW)->body).angle >
                0.15f);
    assert_true(game->hero.walker.ground.found);
}

static void a_far_enemy_waits_until_she_is_near(void **state)
{
    (void)state;
    Game *game = sketch_play(
        "S                              a   G|####################################|", "");
    const Thing *acorn = find_thing(game, THING_ACORN);
    hold(game, STILL, 120);
    assert_true(!acorn->awake && acorn->position.x == 31.5f);
    hold(game, RIGHT, 120);
    assert_true(acorn->awake && acorn->position.x < 31.4f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hazard_takes_a_life_until_the_game_is_over),
        cmocka_unit_test(time_runs_out_and_she_returns_to_the_checkpoint),
        cmocka_unit_test(a_prize_block_pays_once_and_a_brittle_one_bursts),
        cmocka_unit_test(a_balloon_comes_from_its_block_and_takes_one_hit),
        cmocka_unit_test(an_acorn_is_flattened),
        cmocka_unit_test(a_beetle_is_carried_and_thrown_through_a_wall),
        cmocka_unit_test(mashing_breaks_a_jacks_grip),
        cmocka_unit_test(a_pipe_leads_to_its_partner),
        cmocka_unit_test(a_crate_is_pushed_and_a_seesaw_tips),
        cmocka_unit_test(a_far_enemy_waits_until_she_is_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
