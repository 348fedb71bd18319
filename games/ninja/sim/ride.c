/* The flight to a car's roof, the ride on it, and the two ways off. */
#include "sim/moves.h"

static const float FLY_HOP = 6;        /* m/s upward, at the least, as the flight begins. */
static const float GRAB_RANGE = 2.5f;  /* Metres from the roof at which he takes hold. */
static const float TOUCH_DOWN = 0.35f; /* Seconds before the first cue counts. */
static const float LEAP_RISE = 21, LEAP_SPEED = 20; /* m/s, after a capture. */
static const float THROWN_RISE = 11, THROWN_ASIDE = 4,
                   THROWN_SHARE = 0.4f; /* Of the car's speed. */

enum { FLY_OVERTIME_TICKS = 15, BLOW_LANDS = 1, LEAPS_OFF };

static const KzClipEvent FINISH_EVENTS[] = {{CLIP_FINISH, FINISH_BLOW_TIME, BLOW_LANDS},
                                            {CLIP_FINISH, FINISH_LEAP_TIME, LEAPS_OFF}};

static Car *ridden(Game *game)
{
    return &game->cars[game->hero.ride.car];
}

/* On his way to a car and on it, only walls stop him. */
void ride_set_solid(Game *game, bool solid)
{
    kz_body_set_layers(game->physics, kz_controller_state(game->physics, game->controller).body,
                       BODY_HERO, solid ? 0 : BODY_WALL | BODY_FENCE);
}

static void leave_car(Game *game, HeroState state, vec3s velocity)
{
    game->hero.ride.hold = (KzHold){0};
    ride_set_solid(game, true);
    hero_launch(game, state, velocity);
}

void fly_enter(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    hero->ride = (Ride){game->hunt.lock};
    hero->fly_buffer = 0;
    hero->velocity.y = fmaxf(hero->velocity.y, FLY_HOP);
    ride_set_solid(game, false);
    game_emit_car(game, EVENT_FLY, hero->ride.car);
}

/* Steers along the cubic that ends on the roof, on time and at the car's own velocity. It is worked
 * out afresh on each tick, so the car may turn and walls may get in the way. */
void fly_tick(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    int ticks_left = FLY_TICKS - hero->machine.ticks;
    float time = (fmaxf(ticks_left, 3) + 1) * KZ_TICK;
    vec3s roof = car_roof(ridden(game)), pace = vehicle_velocity(&ridden(game)->vehicle);
    vec3s gap = glms_vec3_sub(kz_vec3_along(roof, pace, -KZ_TICK), hero->position);
    vec3s push = kz_vec3_along(glms_vec3_scale(gap, 6 / (time * time)),
                               glms_vec3_sub(hero->velocity, pace), -4 / time);
    hero->velocity =
        move_toward(glms_vec3_zero(), kz_vec3_along(hero->velocity, push, KZ_TICK), FLY_TOP_SPEED);
    hero_move(game);

    if (ticks_left <= 1 && glms_vec3_distance(hero->position, roof) < GRAB_RANGE)
        kz_state_machine_change(&hero->machine, HERO_RIDE);
    else if (ticks_left < -FLY_OVERTIME_TICKS)
        leave_car(game, HERO_AIR, move_toward(glms_vec3_zero(), hero->velocity, CAR_SPEED));
}

void ride_enter(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    const Vehicle *car = &ridden(game)->vehicle;
    KzHoldDesc hold = {.grip.position.y = vehicle_size(car->kind).y,
                       .start = {CLIP_RIDE, TOUCH_DOWN},
                       .loop = {CLIP_RIDE, CLIPS[CLIP_RIDE].duration},
                       .release = {CLIP_FINISH, CLIPS[CLIP_FINISH].duration},
                       .events = FINISH_EVENTS,
                       .event_count = KZ_COUNT(FINISH_EVENTS),
                       .let_go = LEAPS_OFF};
    hero->ride.hold = kz_hold_begin(&hold, vehicle_transform(car, 1),
                                    (KzTransform){hero->position, kz_quat_from_yaw(hero->facing)});
    hero->ride.cues = cues_deal(&game->random);
    game_emit_car(game, EVENT_BOARD, hero->ride.car);
}

static void hold_on(Game *game)
{
    Hero *hero = &game->hero;
    const Vehicle *car = &ridden(game)->vehicle;
    kz_hold_step(&hero->ride.hold, KZ_TICK);
    KzTransform place = kz_hold_place(&hero->ride.hold, vehicle_transform(car, 1));
    kz_controller_teleport(game->physics, game->controller, place.position);
    hero->position = kz_controller_state(game->physics, game->controller).position;
    hero->velocity = vehicle_velocity(car);
    hero->facing = yaw_of(glms_quat_rotatev(place.rotation, kz_vec3(0, 0, 1)));
}

static void throw_off(Game *game)
{
    vec3s pace = game->hero.velocity;
    float aside = kz_random_below(&game->random, 2) ? THROWN_ASIDE : -THROWN_ASIDE;
    game->hunt.failures++;
    game_emit_car(game, EVENT_THROWN_OFF, game->hero.ride.car);
    vec3s velocity = kz_vec3_along(glms_vec3_scale(pace, THROWN_SHARE), left_of(pace), aside);
    leave_car(game, HERO_THROWN, raised(velocity, THROWN_RISE));
}

void ride_tick(void *user)
{
    Game *game = user;
    Ride *ride = &game->hero.ride;
    bool touching_down = ride->hold.phase == KZ_HOLD_START;
    hold_on(game);
    if (touching_down) {
        cues_ignore(&ride->cues, &game->input);
        return;
    }
    CueResult result = cues_step(&ride->cues, &game->input);
    if (result == CUE_WRONG || result == CUE_TOO_LATE) throw_off(game);
    if (result != CUE_HIT) return;
    game_emit_car(game, EVENT_STRIKE, ride->car);
    if (ride->cues.done < CUES_PER_EVENT) return;
    kz_hold_end(&ride->hold);
    game_emit_car(game, EVENT_FINISH, ride->car);
    kz_state_machine_change(&game->hero.machine, HERO_FINISH);
}

void finish_tick(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    hold_on(game);
    for (const KzClipEvent *event; (event = kz_hold_next_event(&hero->ride.hold));) {
        if (event->id != BLOW_LANDS) continue;
        ridden(game)->state = CAR_CAUGHT;
        game->hunt.caught++;
        game_emit_car(game, EVENT_CAPTURE, hero->ride.car);
    }
    if (hero->ride.hold.attached) return;
    /* After the last capture he comes down beside the car; after the others he is off again. */
    float speed = game->hunt.caught < CAR_COUNT ? LEAP_SPEED : LEAP_SPEED / 2;
    vec3s onward = glms_vec3_scale_as(level(hero->velocity), speed);
    leave_car(game, HERO_AIR, raised(onward, LEAP_RISE));
    game_emit(game, EVENT_LEAP, hero->position, speed);
}
