#include "sim/moves.h"
#include "sim/signals.h"

#include <kaze/hash.h>

#include <stdlib.h>

static const float LANE_PER_DRIVER = 45; /* Metres. */
static const float SPACING = 7;          /* From middle to middle, in a queue. */
static const float HALF_CAR = 2.8f;      /* With a little to spare. */
static const float SLOWEST = 10, FASTEST = 14, CORNERING = 7;     /* m/s */
static const float ACCELERATION = 4, BRAKING = 5, EMERGENCY = 14; /* m/s² */
static const float STRAIGHT = 0.3f;                   /* Radians that are not yet a turn. */
static const float HERO_SIGHT = 22, HERO_ROOM = 1.4f; /* Metres ahead, and to each side. */

enum { HORN_TICKS = 40, PATIENCE_TICKS = 4 * KZ_TICK_RATE };

static int capacity(const Lane *lane)
{
    return (int)fmaxf((lane->length - 2 * HALF_CAR) / SPACING, 1);
}

bool traffic_create(Traffic *traffic, const Roads *roads)
{
    *traffic = (Traffic){.drivers = calloc(TRAFFIC_MAX_DRIVERS, sizeof(Driver)),
                         .crossings = calloc((size_t)roads->junction_count + 1, sizeof(Crossing)),
                         .queues = calloc((size_t)roads->lane_count + 1, sizeof(Queue))};
    return traffic->drivers && traffic->crossings && traffic->queues;
}

void traffic_free(Traffic *traffic)
{
    free(traffic->drivers);
    free(traffic->crossings);
    free(traffic->queues);
}

static void add_driver(Traffic *traffic, const Roads *roads, int lane, float along)
{
    Driver *driver = &traffic->drivers[traffic->count++];
    *driver = (Driver){.came = -1, .cruise = kz_random_range(&traffic->random, SLOWEST, FASTEST)};
    Vehicle *vehicle = &driver->vehicle;
    vehicle->kind = (VehicleKind)kz_random_below(&traffic->random, VEHICLE_KIND_COUNT);
    vehicle->variety = kz_random_u32(&traffic->random);
    vehicle->course = (Course){lane, -1, along, TRAFFIC_OFFSET};
    vehicle->speed = SLOWEST / 2;
    course_choose(&vehicle->course, roads, roads_wander(roads, lane, &traffic->random));
    vehicle_place(vehicle, roads);
    vehicle->previous = vehicle->place;
}

void traffic_start(Traffic *traffic, const Roads *roads, uint64_t seed)
{
    traffic->count = 0;
    traffic->random = kz_random_seed(seed);
    for (int i = 0; i < roads->junction_count; i++) traffic->crossings[i] = (Crossing){.claim = -1};
    float total = 0;
    for (int i = 0; i < roads->lane_count; i++) total += roads->lanes[i].length;
    float each = fmaxf(LANE_PER_DRIVER, total / TRAFFIC_MAX_DRIVERS);
    for (int lane = 0; lane < roads->lane_count; lane++) {
        int places = capacity(&roads->lanes[lane]);
        float chance = roads->lanes[lane].length / each / places;
        for (int i = 0; i < places && traffic->count < TRAFFIC_MAX_DRIVERS; i++) {
            if (kz_random_unit(&traffic->random) < chance)
                add_driver(traffic, roads, lane, HALF_CAR + i * SPACING);
        }
    }
}

/* Junctions */

static bool turns_across(const Roads *roads, int lane, int next)
{
    return roads_turn_angle(roads, lane, next) < -STRAIGHT;
}

static void enter_box(Traffic *traffic, const Roads *roads, int lane, int next)
{
    Crossing *box = &traffic->crossings[roads->lanes[lane].to];
    if (box->count++ == 0) box->lanes[0] = box->lanes[1] = lane;
    if (lane != box->lanes[0]) box->lanes[1] = lane;
    box->crossing |= turns_across(roads, lane, next);
}

/* Drivers share a box if they came by one lane, or by opposite ones and do not cross. */
static bool can_share(const Crossing *box, const Roads *roads, int lane, int next)
{
    if (box->count == 0 || (box->lanes[0] == lane && box->lanes[1] == lane)) return true;
    if (box->crossing || turns_across(roads, lane, next)) return false;
    if (box->lanes[0] != box->lanes[1]) return lane == box->lanes[0] || lane == box->lanes[1];
    return glms_vec3_dot(roads->lanes[lane].direction, roads->lanes[box->lanes[0]].direction) <
           -cosf(STRAIGHT);
}

static void ask_to_cross(Game *game, Driver *driver)
{
    Traffic *traffic = &game->traffic;
    const Roads *roads = &game->roads;
    Course *course = &driver->vehicle.course;
    const Crossing *box = &traffic->crossings[roads->lanes[course->lane].to];
    if (box->claim >= 0 || (driver->ahead >= 0 && !traffic->drivers[driver->ahead].admitted))
        return;
    if (signal_light(signal_of_lane(roads, course->lane), game->ticks) != LIGHT_GREEN) return;
    if (traffic->queues[course->next].load >= capacity(&roads->lanes[course->next])) {
        course_choose(course, roads, roads_wander(roads, course->lane, &traffic->random));
    } else if (can_share(box, roads, course->lane, course->next)) {
        driver->admitted = true;
        traffic->queues[course->next].load++;
        enter_box(traffic, roads, course->lane, course->next);
    }
}

/* Sorts each lane's drivers into a queue, and notes who is in each box. */
static void take_stock(Traffic *traffic, const Roads *roads)
{
    for (int i = 0; i < roads->lane_count; i++) traffic->queues[i] = (Queue){.last = -1};
    for (int i = 0; i < roads->junction_count; i++)
        traffic->crossings[i] = (Crossing){traffic->crossings[i].claim};
    for (int i = 0; i < traffic->count; i++) {
        Driver *driver = &traffic->drivers[i];
        const Course *course = &driver->vehicle.course;
        int *link = &traffic->queues[course->lane].last;
        while (*link >= 0 && traffic->drivers[*link].vehicle.course.along < course->along)
            link = &traffic->drivers[*link].ahead;
        driver->ahead = *link;
        *link = i;
        traffic->queues[course->lane].load++;
        if (driver->came >= 0) enter_box(traffic, roads, driver->came, course->lane);
        if (!driver->admitted) continue;
        traffic->queues[course->next].load++;
        enter_box(traffic, roads, course->lane, course->next);
    }
}

/* Driving */

/* Metres that it may go before it is too near the driver ahead, on this lane or the next. */
static float room_behind(const Game *game, const Driver *driver)
{
    const Driver *drivers = game->traffic.drivers;
    const Course *course = &driver->vehicle.course;
    int beyond = game->traffic.queues[course->next].last;
    float ahead = FLT_MAX;
    if (driver->ahead >= 0) ahead = drivers[driver->ahead].vehicle.course.along;
    if (beyond >= 0 && driver->admitted)
        ahead = fminf(ahead,
                      course_length(course, &game->roads) + drivers[beyond].vehicle.course.along);
    return ahead - course->along - SPACING;
}

/* It stops for the hero and sounds its horn. In the end it drives on, and he hops aside. */
static float speed_before_hero(Game *game, Driver *driver)
{
    const Vehicle *vehicle = &driver->vehicle;
    vec3s hero = kz_vec3(0, 0, -1);
    if (glms_vec3_distance2(vehicle->place.position, game->hero.position) < HERO_SIGHT * HERO_SIGHT)
        hero = vehicle_local(vehicle, game->hero.position);
    bool in_way = hero.z > 0 && fabsf(hero.x) < HERO_ROOM && fabsf(hero.y) < 1;
    driver->waited = in_way ? driver->waited + 1 : 0;
    if (driver->waited == HORN_TICKS) game_emit(game, EVENT_HORN, vehicle->place.position, 0);
    if (!in_way || driver->waited > PATIENCE_TICKS) return FASTEST;
    return fmaxf(vehicle_safe_speed(hero.z - HALF_CAR - HERO_ROOM, BRAKING),
                 vehicle->speed - EMERGENCY * KZ_TICK);
}

static void choose_speed(Game *game, Driver *driver)
{
    Vehicle *vehicle = &driver->vehicle;
    const Course *course = &vehicle->course;
    float to_line = game->roads.lanes[course->lane].length - HALF_CAR - course->along;
    float speed = fminf(driver->cruise, vehicle->speed + ACCELERATION * KZ_TICK);
    float room = room_behind(game, driver);
    if (vehicle_safe_speed(to_line - 1, BRAKING) < speed) {
        if (!driver->admitted) ask_to_cross(game, driver);
        if (!driver->admitted)
            room = fminf(room, to_line);
        else if (fabsf(roads_turn_angle(&game->roads, course->lane, course->next)) > STRAIGHT)
            speed = fminf(speed, CORNERING + vehicle_safe_speed(to_line, 1));
    }
    speed = fminf(fminf(speed, vehicle_safe_speed(room, BRAKING)), speed_before_hero(game, driver));
    vehicle->braking = speed < vehicle->speed - 0.01f || speed == 0;
    vehicle->speed = speed;
}

static void drive(Traffic *traffic, const Roads *roads, Driver *driver)
{
    Vehicle *vehicle = &driver->vehicle;
    Course *course = &vehicle->course;
    int lane = course->lane;
    vehicle->previous = vehicle->place;
    if (vehicle->speed == 0) return;
    if (course_advance(course, roads, vehicle->speed * KZ_TICK)) {
        driver->came = lane;
        driver->admitted = false;
        course_choose(course, roads, roads_wander(roads, course->lane, &traffic->random));
    }
    if (course->along > HALF_CAR) driver->came = -1;
    vehicle_place(vehicle, roads);
}

void traffic_step(Game *game)
{
    Traffic *traffic = &game->traffic;
    take_stock(traffic, &game->roads);
    for (int i = 0; i < traffic->count; i++) choose_speed(game, &traffic->drivers[i]);
    for (int i = 0; i < traffic->count; i++) drive(traffic, &game->roads, &traffic->drivers[i]);
}

uint64_t traffic_hash(uint64_t hash, const Traffic *traffic)
{
    for (int i = 0; i < traffic->count; i++)
        hash = kz_hash_float(hash, traffic->drivers[i].vehicle.course.along);
    return kz_hash_int(hash, (int64_t)traffic->random.state);
}
