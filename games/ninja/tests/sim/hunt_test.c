/* The rules of docs/ninja-hunt.md. */
#include "sim/ghost.h"
#include "yard.h"

/* Puts the hero at a place in car 0's own space, and returns the input that looks along its road.
 */
static Input shadow_car(Game *game, vec3s place)
{
    const Vehicle *car = &game->cars[0].vehicle;
    game_place_hero(game, kz_transform_point(vehicle_transform(car, 1), place), glms_vec3_zero());
    return (Input){.heading = car->place.yaw};
}

static bool locks_from(Game *game, vec3s place, float turn)
{
    game_start(game, GAME_HUNT);
    Input input = shadow_car(game, place);
    input.heading += turn;
    game_step(game, input);
    return game->hunt.lock == 0;
}

/* Flies to car 0 with `held` held, and returns as the first cue begins to count. */
static const Cues *board(Game *game, Input held)
{
    game_start(game, GAME_HUNT);
    Input input = shadow_car(game, kz_vec3(3, 12, -20));
    game_step(game, input);
    input.fly = true;
    play_until_state(game, input, HERO_RIDE, 60);
    while (game->hero.ride.hold.phase == KZ_HOLD_START) game_step(game, held);
    return &game->hero.ride.cues;
}

static void the_sonar_reveals_each_car_as_it_arrives(void **state)
{
    (void)state;
    Game *game = open_town(1);
    const Input pulse = {.sonar = true};
    play_until_event(game, pulse, EVENT_SONAR, 1);
    int echoes = 0;
    for (int tick = 0; tick < SONAR_TICKS + 30; tick++) {
        game_step(game, pulse);
        assert_null(game_event(game, EVENT_SONAR));
        for (int i = 0; i < game->event_count; i++) {
            if (game->events[i].kind != EVENT_ECHO) continue;
            assert_near(glms_vec3_distance(game->events[i].position, game->hunt.sonar.origin),
                        game->hunt.sonar.radius - 3.5, 4);
            echoes++;
        }
    }
    assert_int_equal(echoes, CAR_COUNT);
    assert_true(game->cars[2].revealed > 0);
    play(game, REST, REVEAL_TICKS);
    assert_int_equal(game->cars[2].revealed, 0);
}

static void he_locks_on_within_100_metres_and_45_degrees_and_reaches_30(void **state)
{
    (void)state;
    Game *game = open_town(1);
    assert_true(locks_from(game, kz_vec3(0, 81, -58), 0));
    assert_false(locks_from(game, kz_vec3(0, 82, -61), 0));
    assert_true(locks_from(game, kz_vec3(0, 9, -40), glm_rad(44)));
    assert_false(locks_from(game, kz_vec3(0, 9, -40), glm_rad(-46)));
    assert_true(locks_from(game, kz_vec3(0, 19, -23), 0) && game->hunt.in_reach);
    assert_true(locks_from(game, kz_vec3(0, 20, -24), 0) && !game->hunt.in_reach);
    play(game, (Input){.heading = game->input.heading, .fly = true}, 10);
    assert_int_equal(game->hero.machine.state, HERO_AIR);
}

static void the_flight_takes_800_ms_and_ends_on_the_roof_with_no_jump(void **state)
{
    (void)state;
    Game *game = open_town(1);
    const vec3s places[] = {{{0, 15, -22}}, {{8, 0, 20}}, {{-5, 26, 3}}, {{4, 0, -3}}};
    for (int i = 0; i < 4 * KZ_COUNT(places); i++) {
        game_start(game, GAME_HUNT);
        play(game, REST, 20 + i / KZ_COUNT(places) * 35);
        Input input = shadow_car(game, places[i % KZ_COUNT(places)]);
        input.heading = yaw_of(glms_vec3_sub(car_roof(&game->cars[0]), game->hero.position));
        game_step(game, input);
        input.fly = true;
        assert_int_equal(play_until_state(game, input, HERO_RIDE, 60), 48);
        assert_vec3_near(game->hero.position, car_roof(&game->cars[0]), 0.3f);
        play(game, REST, 120);
        assert_vec3_near(game->hero.position, car_roof(&game->cars[0]), 0.001f);
    }
}

static void four_right_answers_stop_the_car(void **state)
{
    (void)state;
    Game *game = open_town(1);
    const Cues *cues = board(game, REST);
    for (int i = 0; i < CUES_PER_EVENT; i++) {
        play(game, REST, 60);
        play_until_event(game, cue_input(cues->wanted[i], 1.3f * i), EVENT_STRIKE, 1);
    }
    assert_int_equal(game->hero.machine.state, HERO_FINISH);
    assert_near(play_until_event(game, REST, EVENT_CAPTURE, 90) * KZ_TICK, FINISH_BLOW_TIME, 0.02);
    assert_int_equal(game->hunt.caught, 1);
    play_until_state(game, REST, HERO_AIR, 60);
    play(game, REST, 120);
    assert_near(game->cars[0].vehicle.speed, 0, 0);
    assert_int_not_equal(game->hunt.lock, 0);
    play_until_event(game, REST, EVENT_TAKEN_AWAY, 480);
}

static void a_mistake_or_the_timeout_throws_him_off(void **state)
{
    (void)state;
    Game *game = open_town(1);
    const Cues *cues = board(game, REST);
    play_until_event(game, cue_input(cues->wanted[1], 0), EVENT_THROWN_OFF, 1);
    assert_int_equal(game->hero.machine.state, HERO_THROWN);
    play_until_state(game, REST, HERO_GROUND, 200);
    assert_int_equal(game->hunt.failures, 1);
    assert_int_equal(game->cars[0].state, CAR_LOOSE);

    board(game, REST);
    assert_near(play_until_event(game, REST, EVENT_THROWN_OFF, 400), 300, 1);
}

static void what_is_held_from_before_is_no_press(void **state)
{
    (void)state;
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        Cues cues = {{cue, (cue + 1) % CUE_COUNT}, .ticks_left = CUES_TICKS};
        Input held = cue_input(cue, 2);
        cues_ignore(&cues, &held);
        assert_int_equal(cues_step(&cues, &held), CUE_WAITING);
        assert_int_equal(cues_step(&cues, &REST), CUE_WAITING);
        assert_int_equal(cues_step(&cues, &held), CUE_HIT);
        assert_int_equal(cues_step(&cues, &held), CUE_WAITING);
    }
    /* Nor is a diagonal that rolls to one of its sides. */
    Cues cues = {{CUE_A}, .ticks_left = CUES_TICKS};
    cues_ignore(&cues, &(Input){direction_of(KZ_PI / 4)});
    assert_int_equal(cues_step(&cues, &WALK), CUE_WAITING);

    Game *game = open_town(1);
    const Input everything = {WALK.move, .jump = true, .dash = true, .fly = true, .buttons = -1};
    board(game, everything);
    play(game, everything, 200);
    assert_int_equal(game->hero.machine.state, HERO_RIDE);
    assert_int_equal(game->hero.ride.cues.done, 0);
}

static void the_rank_counts_the_missions(void **state)
{
    (void)state;
    assert_int_equal(hunt_rank(&(Hunt){OUTCOME_WON, 7200}), RANK_PERFECT);
    assert_int_equal(hunt_rank(&(Hunt){OUTCOME_WON, 7201}), RANK_GREAT);
    assert_int_equal(hunt_rank(&(Hunt){OUTCOME_WON, 7200, .failures = 1}), RANK_GREAT);
    assert_int_equal(hunt_rank(&(Hunt){OUTCOME_WON, 7201, .failures = 1}), RANK_CLEAR);
    assert_int_equal(hunt_rank(&(Hunt){OUTCOME_LOST, 100}), RANK_NONE);
    assert_int_equal(hunt_mission(&(Hunt){.failures = 1}, MISSION_NO_FAILURE), OUTCOME_LOST);
    assert_int_equal(hunt_mission(&(Hunt){.failures = 1}, MISSION_IN_TIME), OUTCOME_PLAYING);
}

static void with_no_input_the_cars_get_away_and_roaming_has_no_clock(void **state)
{
    (void)state;
    Arena arena = town_arena(1);
    arena.road_count = 5;
    Game *game = open_arena(arena);
    assert_int_equal(play_until_event(game, REST, EVENT_LOST, ESCAPE_TICKS), 36000);
    assert_string_equal(outcome_name(game->hunt.outcome), "lost");
    assert_int_equal(game->hunt.caught, 0);

    game_start(game, GAME_ROAM);
    play(game, REST, 10);
    assert_true(game->hunt.ticks == 0 && game->cars[0].state == CAR_GONE);
    assert_int_equal(open_yard(NULL, 0)->mode, GAME_ROAM);
}

static void a_ghost_follows_a_run_that_is_won_in_a_town_of_triangles(void **state)
{
    (void)state;
    static Ghost ghost, loaded;
    static vec3s track[ESCAPE_TICKS + 1];
    Game *game = open_town(5);
    Autopilot pilot = autopilot_start(game);
    for (ghost_record(&ghost, game); game->hunt.outcome == OUTCOME_PLAYING;
         ghost_record(&ghost, game)) {
        track[game->ticks] = game->hero.position;
        game_step(game, autopilot_play(&pilot, game));
    }
    assert_int_equal(game->hunt.outcome, OUTCOME_WON);

    KzError err = {0};
    const char *path = scratch_path("best.ghost");
    assert_ok(ghost_save(&ghost, path, &err) && ghost_load(&loaded, path, &err), err);
    assert_int_equal(loaded.ticks, game->hunt.ticks);
    GhostPose pose = {0};
    for (int tick = 0; tick < game->ticks - GHOST_INTERVAL; tick++) {
        assert_true(ghost_pose(&loaded, tick * KZ_TICK, &pose));
        assert_vec3_near(pose.position, track[tick], tick % GHOST_INTERVAL ? 0.6f : 0.02f);
        assert_between(pose.clip_time, 0, CLIPS[pose.clip].duration);
    }
    assert_int_equal(pose.state, HERO_FINISH);
    assert_false(ghost_pose(&loaded, game->ticks * KZ_TICK, &pose));
}

static void a_cut_or_corrupt_ghost_is_refused(void **state)
{
    (void)state;
    static Ghost ghost;
    ghost_record(&ghost, open_yard(NULL, 0));
    KzError err = {0};
    KzBytes file = {0};
    const char *path = scratch_path("short.ghost");
    assert_ok(ghost_save(&ghost, path, &err) && kz_files_read(NULL, path, &file, &err), err);
    for (size_t at = 0; at < file.size; at++) {
        assert_false(ghost_load(&ghost, scratch_file("bad.ghost", file.data, at), &err));
        file.data[at] ^= 0x7f;
        assert_false(ghost_load(&ghost, scratch_file("bad.ghost", file.data, file.size), &err));
        file.data[at] ^= 0x7f;
        assert_contains(err.file, "bad.ghost");
    }
    assert_int_equal(ghost.count, 1);
    kz_bytes_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sonar_reveals_each_car_as_it_arrives),
        cmocka_unit_test(he_locks_on_within_100_metres_and_45_degrees_and_reaches_30),
        cmocka_unit_test(the_flight_takes_800_ms_and_ends_on_the_roof_with_no_jump),
        cmocka_unit_test(four_right_answers_stop_the_car),
        cmocka_unit_test(a_mistake_or_the_timeout_throws_him_off),
        cmocka_unit_test(what_is_held_from_before_is_no_press),
        cmocka_unit_test(the_rank_counts_the_missions),
        cmocka_unit_test(with_no_input_the_cars_get_away_and_roaming_has_no_clock),
        cmocka_unit_test(a_ghost_follows_a_run_that_is_won_in_a_town_of_triangles),
        cmocka_unit_test(a_cut_or_corrupt_ghost_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
