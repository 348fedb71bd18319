/* A reckless car claims the two junctions ahead of it. Traffic stays out of a claimed junction and
 * no two cars claim the same one, so nothing ever has to drive through anything else. */
#include "sim/moves.h"

static const float ACCELERATION = 12, BRAKING = 22, SKID = 13; /* m/s² */
static const float HALF_CAR = 2.8f;
static const float MAX_SLIP = 0.75f;   /* Radians, in the middle of a right angle. */
static const float SKID_SLIP = 0.18f;  /* As it skids to a halt: there is little room. */
static const float DRIFT_ANGLE = 0.5f; /* The least turn that makes the tyres squeal. */
static const float HEAD_START = 420;   /* Metres from the hero, and from one another. */

enum { TAKEN_AWAY_TICKS = 8 * KZ_TICK_RATE, START_TRIES = 24 };

vec3s car_roof(const Car *car)
{
    return raised(car->vehicle.place.position, vehicle_size(car->vehicle.kind).y);
}

float car_skid(const Car *car)
{
    if (car->state == CAR_GONE) return 0;
    return car->state == CAR_CAUGHT ? ramp(car->vehicle.speed, 0, 5)
                                    : ramp(fabsf(car->slip), 0.05f, 0.4f);
}

static int *claim_on(Game *game, int junction)
{
    return &game->traffic.crossings[junction].claim;
}

static bool is_free_for(Game *game, int index, int lane)
{
    int claim = *claim_on(game, game->roads.lanes[lane].to);
    return claim < 0 || claim == index;
}

/* At random among the roads that no other car is using. With none, it turns back or waits. */
static void choose_road(Game *game, int index)
{
    Course *course = &game->cars[index].vehicle.course;
    const Lane *lane = &game->roads.lanes[course->lane];
    const Junction *junction = &game->roads.junctions[lane->to];
    int choice = -1, choices = 0;
    for (int i = junction->first_lane; i < junction->first_lane + junction->lane_count; i++) {
        if (i == lane->back || !is_free_for(game, index, i)) continue;
        if (kz_random_below(&game->random, ++choices) == 0) choice = i;
    }
    bool cornered = junction->lane_count == 1 || game->cars[index].vehicle.speed == 0;
    if (choice < 0 && cornered && is_free_for(game, index, lane->back)) choice = lane->back;
    if (choice < 0) return;
    course_choose(course, &game->roads, choice);
    *claim_on(game, game->roads.lanes[choice].to) = index;
}

/* How far a lane is from being as distant as it should be from the hero and the other cars. */
static float start_fault(const Game *game, int index, int lane)
{
    vec3s at = game->roads.lanes[lane].start;
    float fault = fabsf(glms_vec3_distance(at, game->arena->start) - HEAD_START);
    for (int i = 0; i < index; i++)
        fault +=
            fmaxf(HEAD_START - glms_vec3_distance(at, game->cars[i].vehicle.place.position), 0);
    return fault;
}

static int choose_start(Game *game, int index)
{
    int best = -1;
    for (int tries = 0; tries < START_TRIES || best < 0; tries++) {
        int lane = kz_random_below(&game->random, game->roads.lane_count);
        if (!is_free_for(game, index, lane)) continue;
        if (best < 0 || start_fault(game, index, lane) < start_fault(game, index, best))
            best = lane;
    }
    return best;
}

void cars_start(Game *game)
{
    for (int i = 0; i < CAR_COUNT; i++) {
        Car *car = &game->cars[i];
        *car = (Car){.vehicle = {VEHICLE_COUPE, (uint32_t)i}};
        if (game->mode != GAME_HUNT) continue;
        car->state = CAR_LOOSE;
        car->vehicle.course = (Course){choose_start(game, i), -1, HALF_CAR};
        car->vehicle.speed = CAR_SPEED;
        *claim_on(game, game->roads.lanes[car->vehicle.course.lane].to) = i;
        vehicle_place(&car->vehicle, &game->roads);
        car->vehicle.previous = car->vehicle.place;
    }
}

static bool turns_back(const Game *game, const Course *course)
{
    return course->next == game->roads.lanes[course->lane].back;
}

/* It brakes only to turn back, and for a box that traffic has not left or that has no way out. */
static void choose_speed(Game *game, Car *car)
{
    Vehicle *vehicle = &car->vehicle;
    const Lane *lane = &game->roads.lanes[vehicle->course.lane];
    float speed = fminf(vehicle->speed + ACCELERATION * KZ_TICK, CAR_SPEED);
    if (car->state == CAR_CAUGHT) speed = fmaxf(vehicle->speed - SKID * KZ_TICK, 0);
    float to_line = lane->length - HALF_CAR - vehicle->course.along;
    if (vehicle->course.next < 0 || game->traffic.crossings[lane->to].count > 0)
        speed = fminf(speed, vehicle_safe_speed(to_line, BRAKING));
    if (turns_back(game, &vehicle->course)) {
        float to_hairpin = to_line + HALF_CAR + vehicle->course.turn.length / 2;
        speed = fminf(speed, vehicle_safe_speed(fabsf(to_hairpin) + HALF_CAR, BRAKING));
    }
    vehicle->braking = speed < vehicle->speed || speed == 0;
    vehicle->speed = speed;
}

/* The tail swings out and comes back within the box, so that it never sweeps the lanes. */
static void drift(Game *game, int index)
{
    Car *car = &game->cars[index];
    const Course *course = &car->vehicle.course;
    float into = course->along - game->roads.lanes[course->lane].length;
    car->slip = 0;
    if (course->next >= 0 && into > 0) {
        float angle = roads_turn_angle(&game->roads, course->lane, course->next);
        float swing = sinf(KZ_PI * into / course->turn.length);
        car->slip = MAX_SLIP * glm_clamp(angle / (KZ_PI / 2), -1, 1) * swing * swing;
        if (turns_back(game, course)) { /* On the handbrake: it spins evenly, whatever its path. */
            float spun = angle * glm_smoothstep(0.15f, 0.85f, into / course->turn.length);
            float yaw = yaw_of(game->roads.lanes[course->lane].direction) + spun;
            car->slip = kz_angle_wrap(yaw - car->vehicle.place.yaw);
        }
        if (into <= car->vehicle.speed * KZ_TICK && fabsf(angle) > DRIFT_ANGLE)
            game_emit_car(game, EVENT_DRIFT, index);
    }
    float shake = sinf(3 * KZ_PI * car->vehicle.speed / CAR_SPEED);
    if (car->state == CAR_CAUGHT) car->slip += SKID_SLIP * shake * shake * shake;
    car->vehicle.place.yaw = kz_angle_wrap(car->vehicle.place.yaw + car->slip);
}

static void drive(Game *game, int index)
{
    Car *car = &game->cars[index];
    Course *course = &car->vehicle.course;
    if (course->next < 0 && car->state == CAR_LOOSE) choose_road(game, index);
    choose_speed(game, car);
    course_advance(course, &game->roads, car->vehicle.speed * KZ_TICK);
    const Lane *lane = &game->roads.lanes[course->lane];
    int *behind = claim_on(game, lane->from);
    if (*behind == index && course->along > HALF_CAR && course->next != lane->back) *behind = -1;
    vehicle_place(&car->vehicle, &game->roads);
    drift(game, index);
}

static void take_away(Game *game, int index)
{
    game_emit_car(game, EVENT_TAKEN_AWAY, index);
    game->cars[index].state = CAR_GONE;
    for (int i = 0; i < game->roads.junction_count; i++) {
        if (*claim_on(game, i) == index) *claim_on(game, i) = -1;
    }
}

void cars_step(Game *game)
{
    for (int i = 0; i < CAR_COUNT; i++) {
        Car *car = &game->cars[i];
        car->vehicle.previous = car->vehicle.place;
        if (car->state == CAR_GONE) continue;
        drive(game, i);
        if (car->state == CAR_CAUGHT && ++car->caught_ticks == TAKEN_AWAY_TICKS) take_away(game, i);
    }
}
