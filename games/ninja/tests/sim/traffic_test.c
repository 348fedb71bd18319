#include "sim/signals.h"
#include "yard.h"

static void signals_take_turns_and_lamps_show_them(void **state)
{
    (void)state;
    const Roads *roads = &open_town(1)->roads;
    int east = signal_of_lane(roads, roads_lane_between(roads, 4, 5));
    int south = signal_of_lane(roads, roads_lane_between(roads, 1, 5));
    assert_int_equal(signal_of_lane(roads, roads_lane_between(roads, 6, 5)), east);
    assert_int_equal(signal_of_lamp(roads, kz_vec3(108, 0, 88), -KZ_PI / 2), east);
    assert_int_equal(signal_of_lane(roads, roads_lane_between(roads, 1, 0)), -1);
    int green = 0;
    for (int tick = 0; tick < 1200; tick++) {
        assert_true(signal_light(east, tick) == LIGHT_RED ||
                    signal_light(south, tick) == LIGHT_RED);
        green += signal_light(east, tick) == LIGHT_GREEN;
    }
    assert_int_equal(green, 420);
}

static void check_driver(const Game *game, const Vehicle *vehicle)
{
    const Lane *lane = &game->roads.lanes[vehicle->course.lane];
    float moved = glms_vec3_norm(vehicle_velocity(vehicle)) * KZ_TICK;
    assert_near(moved, vehicle->speed * KZ_TICK, 0.005);
    if (vehicle->course.along > lane->length) return;
    vec3s offset = glms_vec3_sub(vehicle->place.position, lane->start);
    assert_near(glms_vec3_dot(offset, left_of(lane->direction)), TRAFFIC_OFFSET, 1e-3);
    float past_line = vehicle->course.along + vehicle_size(vehicle->kind).z / 2 - lane->length;
    if (past_line > 0 && past_line <= moved)
        assert_int_not_equal(
            signal_light(signal_of_lane(&game->roads, vehicle->course.lane), game->ticks),
            LIGHT_RED);
}

static void traffic_keeps_left_stops_at_red_and_keeps_moving(void **state)
{
    (void)state;
    Game *game = open_town(2);
    assert_true(game->traffic.count > 50);
    float travelled[TRAFFIC_MAX_DRIVERS] = {0};
    for (int tick = 0; tick < 90 * KZ_TICK_RATE; tick++) {
        if (tick == 0) game_start(game, GAME_ROAM);
        game_step(game, REST);
        if (tick % 3 == 0) assert_no_vehicles_overlap(game);
        for (int i = 0; i < game->traffic.count; i++) {
            check_driver(game, &game->traffic.drivers[i].vehicle);
            travelled[i] += game->traffic.drivers[i].vehicle.speed * KZ_TICK;
        }
    }
    for (int i = 0; i < game->traffic.count; i++) assert_true(travelled[i] > 150);
}

static void reckless_cars_drift_at_25_and_touch_nothing(void **state)
{
    (void)state;
    Game *game = open_town(3);
    enum { TICKS = 90 * KZ_TICK_RATE };
    int at_speed = 0, lefts = 0, rights = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        game_step(game, REST);
        if (tick % 2 == 0) assert_no_vehicles_overlap(game);
        for (int i = 0; i < CAR_COUNT; i++) {
            const Car *car = &game->cars[i];
            at_speed += fabsf(glms_vec3_norm(vehicle_velocity(&car->vehicle)) - 25) < 0.1f;
            lefts += car->slip > 0.7f;
            rights += car->slip < -0.7f;
        }
    }
    assert_true(at_speed > 0.85 * CAR_COUNT * TICKS);
    assert_true(lefts > 50 && rights > 50);
    assert_int_equal(game->hunt.caught, 0);
}

/* A ring is the tightest that roads can be: cars that meet on it have to turn back. */
static void nothing_jams_or_touches_on_a_crooked_ring(void **state)
{
    (void)state;
    static const vec3s junctions[] = {{{0, 0, 0}},    {{70, 4, -20}},  {{130, 0, 10}},
                                      {{150, 0, 90}}, {{100, 0, 150}}, {{30, 0, 140}},
                                      {{-20, 0, 70}}};
    static const ArenaRoad roads[] = {{0, 1}, {1, 2}, {2, 3}, {3, 4},
                                      {4, 5}, {5, 6}, {6, 0}, {1, 4}};
    Arena arena = town_arena(4);
    arena.junctions = junctions;
    arena.junction_count = KZ_COUNT(junctions);
    arena.roads = roads;
    for (arena.road_count = 7; arena.road_count <= 8; arena.road_count++) {
        Game *game = open_arena(arena);
        float travelled[CAR_COUNT] = {0};
        for (int tick = 0; tick < 60 * KZ_TICK_RATE; tick++) {
            game_step(game, REST);
            assert_no_vehicles_overlap(game);
            for (int i = 0; i < CAR_COUNT; i++)
                travelled[i] += game->cars[i].vehicle.speed * KZ_TICK;
        }
        for (int i = 0; i < CAR_COUNT; i++) assert_between(travelled[i], 300, 1501);
    }
}

static const Vehicle *first_on_its_lane(Game *game)
{
    game_step(game, REST);
    for (int i = 0; i < game->traffic.count; i++) {
        const Driver *driver = &game->traffic.drivers[i];
        if (driver->ahead < 0 && driver->vehicle.course.along < 15) return &driver->vehicle;
    }
    fail();
    return &game->traffic.drivers[0].vehicle;
}

static void traffic_stops_for_him_and_carries_him(void **state)
{
    (void)state;
    Game *game = open_town(1);
    game_start(game, GAME_ROAM);
    const Vehicle *vehicle = first_on_its_lane(game);
    game_place_hero(game, kz_transform_point(vehicle_transform(vehicle, 1), kz_vec3(0, 0, 14)),
                    glms_vec3_zero());
    play_until_event(game, REST, EVENT_HORN, 60);
    play(game, REST, 150);
    assert_near(vehicle->speed, 0, 0.01);
    play_until_event(game, REST, EVENT_JUMP, 200);

    game_start(game, GAME_ROAM);
    vehicle = first_on_its_lane(game);
    game_place_hero(game, raised(vehicle->place.position, 2), glms_vec3_zero());
    play(game, REST, 150);
    vec3s at = vehicle_local(vehicle, game->hero.position);
    assert_near(at.y, vehicle_size(vehicle->kind).y, 0.01);
    assert_true(vehicle->speed > 5 && fabsf(at.z) < 2);
}

static void a_reckless_car_knocks_him_over_and_he_gets_up(void **state)
{
    (void)state;
    Game *game = open_town(1);
    game_place_hero(
        game, kz_transform_point(vehicle_transform(&game->cars[0].vehicle, 1), kz_vec3(0, 0, 20)),
        glms_vec3_zero());
    play_until_event(game, REST, EVENT_HIT, 60);
    play_until_state(game, REST, HERO_GROUND, 200);
    assert_int_equal(game->hunt.failures, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(signals_take_turns_and_lamps_show_them),
        cmocka_unit_test(traffic_keeps_left_stops_at_red_and_keeps_moving),
        cmocka_unit_test(reckless_cars_drift_at_25_and_touch_nothing),
        cmocka_unit_test(nothing_jams_or_touches_on_a_crooked_ring),
        cmocka_unit_test(traffic_stops_for_him_and_carries_him),
        cmocka_unit_test(a_reckless_car_knocks_him_over_and_he_gets_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
