#include "sim/moves.h"

#include <kaze/hash.h>

/* A lock holds a little beyond where it is gained, so that it does not flicker, and at any angle
 * to a car that is passing underneath. */
static const float KEEP_RANGE = 1.1f * LOCK_RANGE, KEEP_ANGLE = 1.3f * LOCK_ANGLE;

Outcome hunt_mission(const Hunt *hunt, Mission mission)
{
    if (mission == MISSION_IN_TIME && hunt->ticks > PAR_TICKS) return OUTCOME_LOST;
    if (mission == MISSION_NO_FAILURE && hunt->failures > 0) return OUTCOME_LOST;
    return hunt->outcome;
}

Rank hunt_rank(const Hunt *hunt)
{
    int done = 0;
    for (Mission mission = 0; mission < MISSION_COUNT; mission++)
        done += hunt_mission(hunt, mission) == OUTCOME_WON;
    return (Rank)done;
}

const char *outcome_name(Outcome outcome)
{
    static const char *const names[] = {"playing", "won", "lost"};
    return names[outcome];
}

static void spread_sonar(Game *game)
{
    Sonar *sonar = &game->hunt.sonar;
    if (sonar->ticks_left == 0) {
        sonar->radius = 0;
        if (!game->input.sonar || game->previous_input.sonar) return;
        *sonar = (Sonar){game->hero.position, .ticks_left = SONAR_TICKS};
        game_emit(game, EVENT_SONAR, sonar->origin, SONAR_SPEED);
    }
    int age = SONAR_TICKS - --sonar->ticks_left;
    sonar->radius = age * SONAR_SPEED * KZ_TICK;
    for (int i = 0; i < CAR_COUNT; i++) {
        Car *car = &game->cars[i];
        bool found = car->revealed > REVEAL_TICKS - age;
        bool reached = glms_vec3_distance(car_roof(car), sonar->origin) < sonar->radius;
        if (car->state != CAR_LOOSE || found || (!reached && sonar->ticks_left > 0)) continue;
        car->revealed = REVEAL_TICKS;
        game_emit_car(game, EVENT_ECHO, i);
    }
}

static float distance_to(const Game *game, int car)
{
    return glms_vec3_distance(game->hero.position, car_roof(&game->cars[car]));
}

static bool can_lock(const Game *game, int car)
{
    vec3s offset = glms_vec3_sub(car_roof(&game->cars[car]), game->hero.position);
    float angle = fabsf(kz_angle_wrap(yaw_of(offset) - game->input.heading));
    float distance = glms_vec3_norm(offset);
    if (game->cars[car].state != CAR_LOOSE) return false;
    if (car != game->hunt.lock) return distance <= LOCK_RANGE && angle <= LOCK_ANGLE;
    return distance <= FLY_RANGE || (distance <= KEEP_RANGE && angle <= KEEP_ANGLE);
}

static int choose_lock(const Game *game)
{
    if (game->hunt.outcome != OUTCOME_PLAYING) return -1;
    int best = game->hunt.lock >= 0 && can_lock(game, game->hunt.lock) ? game->hunt.lock : -1;
    if (best >= 0 && hero_is_on_car(&game->hero)) return best;
    for (int i = 0; i < CAR_COUNT; i++) {
        if (can_lock(game, i) && (best < 0 || distance_to(game, i) < distance_to(game, best)))
            best = i;
    }
    return best;
}

static void lock_on(Game *game)
{
    Hunt *hunt = &game->hunt;
    int lock = choose_lock(game);
    if (lock >= 0 && lock != hunt->lock) game_emit_car(game, EVENT_LOCK, lock);
    hunt->lock = lock;
    hunt->in_reach = lock >= 0 && hero_is_free(&game->hero) &&
                     distance_to(game, lock) <= FLY_RANGE &&
                     !kz_physics_ray(game->physics, hero_middle(&game->hero),
                                     raised(car_roof(&game->cars[lock]), HERO_MIDDLE), WALLS, NULL);
}

static void end(Game *game, Outcome outcome)
{
    game->hunt.outcome = outcome;
    game_emit(game, outcome == OUTCOME_WON ? EVENT_WON : EVENT_LOST, game->hero.position, 0);
}

static void run_clock(Game *game)
{
    Hunt *hunt = &game->hunt;
    if (game->mode != GAME_HUNT || hunt->outcome != OUTCOME_PLAYING) return;
    if (++hunt->ticks == PAR_TICKS + 1) game_emit(game, EVENT_PAST_PAR, game->hero.position, 0);
    if (hunt->caught == CAR_COUNT)
        end(game, OUTCOME_WON);
    else if (hunt->ticks >= ESCAPE_TICKS && !hero_is_on_car(&game->hero))
        end(game, OUTCOME_LOST);
}

void hunt_step(Game *game)
{
    for (int i = 0; i < CAR_COUNT; i++) {
        Car *car = &game->cars[i];
        car->revealed = car->state == CAR_LOOSE ? count_down(car->revealed) : 0;
    }
    run_clock(game);
    spread_sonar(game);
    lock_on(game);
}

uint64_t hunt_hash(uint64_t hash, const Game *game)
{
    const Hunt *hunt = &game->hunt;
    const int counts[] = {hunt->outcome, hunt->ticks,    hunt->caught,          hunt->failures,
                          hunt->lock,    hunt->in_reach, hunt->sonar.ticks_left};
    for (int i = 0; i < KZ_COUNT(counts); i++) hash = kz_hash_int(hash, counts[i]);
    for (int i = 0; i < CAR_COUNT; i++) {
        const Car *car = &game->cars[i];
        hash = kz_hash_float(kz_hash_vec3(hash, car->vehicle.place.position), car->vehicle.speed);
        hash = kz_hash_int(kz_hash_int(hash, car->state), car->revealed);
    }
    return hash;
}
