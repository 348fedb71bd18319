/* Whole runs in the generated city. KAZE_SOAK_SEEDS cities are tried, and random input is played in
 * each for KAZE_SOAK_SECONDS. */
#include "yard.h"

static int setting(const char *name, int usual)
{
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : usual;
}

static void check_hero(const Game *game)
{
    const Hero *hero = &game->hero;
    assert_true(glms_vec3_isvalid(hero->position) && glms_vec3_isvalid(hero->velocity));
    assert_true(isfinite(hero->facing) && hero_speed(game) < FLY_TOP_SPEED + 1);
    assert_true(kz_box_distance(game->arena->bounds, hero->position) < 0.01f);
    assert_null(game_event(game, EVENT_RESCUE));
    KzProbe core = {raised(hero->position, HERO_HEIGHT / 2), .radius = HERO_RADIUS - 0.02f,
                    .height = HERO_HEIGHT - 0.04f};
    if (kz_physics_overlap(game->physics, core, WALLS, NULL, 0) > 0)
        fail_msg("in a wall on tick %d, in state %d", game->ticks, hero->machine.state);
}

static uint64_t let_autopilot_play(Game *game, GameMode mode, int most_ticks)
{
    game_start(game, mode);
    Autopilot pilot = autopilot_start(game);
    while (game->ticks < most_ticks && game->hunt.outcome == OUTCOME_PLAYING) {
        game_step(game, autopilot_play(&pilot, game));
        check_hero(game);
        if (game->ticks % 120 == 0) assert_no_vehicles_overlap(game);
    }
    return game_hash(game);
}

/* Each part is held for a while, as a person would, and the trigger more often than not. */
static void fidget(Input *input, KzRandom *random)
{
    if (kz_random_below(random, 50) == 0) {
        vec3s direction = direction_of(kz_random_range(random, -KZ_PI, KZ_PI));
        input->move = glms_vec3_scale(direction, (float)kz_random_below(random, 6) / 2);
    }
    if (kz_random_below(random, 30) == 0) input->heading = kz_random_range(random, -9, 9);
    if (kz_random_below(random, 40) == 0) input->dash = kz_random_below(random, 5) > 0;
    if (kz_random_below(random, 20) == 0) input->jump = kz_random_below(random, 4) == 0;
    if (kz_random_below(random, 20) == 0) input->buttons = 1 << kz_random_below(random, 12);
    input->fly = kz_random_below(random, 10) == 0;
    input->sonar = kz_random_below(random, 100) == 0;
}

static void play_at_random(Game *game, int ticks)
{
    KzRandom random = kz_random_seed(game->arena->seed);
    Input input = {0};
    game_start(game, GAME_HUNT);
    while (game->ticks < ticks) {
        fidget(&input, &random);
        game_step(game, input);
        check_hero(game);
    }
    assert_true(game->distance > ticks * KZ_TICK);
}

static void try_city(Game *game)
{
    uint64_t fresh = let_autopilot_play(game, GAME_HUNT, 600);
    let_autopilot_play(game, GAME_ROAM, 3600);
    assert_true(game->distance > 1000 && game->swings >= 15);
    let_autopilot_play(game, GAME_HUNT, ESCAPE_TICKS);
    assert_true(game->hunt.outcome == OUTCOME_WON && game->hunt.caught == CAR_COUNT);
    play_at_random(game, setting("KAZE_SOAK_SECONDS", 20) * KZ_TICK_RATE);
    /* Nothing that has happened since shows in a game that is started again. */
    assert_int_equal(let_autopilot_play(game, GAME_HUNT, 600), fresh);
}

static void the_autopilot_roams_and_wins_and_random_input_does_no_harm(void **state)
{
    (void)state;
    for (int seed = 1; seed <= setting("KAZE_SOAK_SEEDS", 1); seed++) {
        City *city = city_create((uint64_t)seed);
        assert_non_null(city);
        print_message("seed %d\n", seed);
        try_city(open_arena(city->arena));
        city_destroy(city);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_roams_and_wins_and_random_input_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
