#include "sim/moves.h"

static const float NEAR = 7;                    /* Metres from the hero. */
static const float SPARE_DEPTH = 200;           /* Below the bounds. */
static const float NUDGE_SPEED = 1;             /* m/s at which he has to get out of the way. */
static const float HOP_RISE = 9, HOP_ASIDE = 5; /* m/s */
static const float FLING_RISE = 12, FLING_SPEED = 18;

static KzTransform spare_place(const Game *game)
{
    return (KzTransform){raised(game->arena->bounds.min, -SPARE_DEPTH)};
}

bool bumpers_create(Game *game, KzError *err)
{
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        KzShapeDesc box = {.size = vehicle_size((VehicleKind)kind)};
        KzBodyDesc body = {KZ_BODY_KINEMATIC,          kz_shape_create(game->physics, &box, err),
                           spare_place(game).position, .layers = BODY_VEHICLE,
                           .mask = BODY_HERO,          .user_data = BODY_VEHICLE};
        for (int i = 0; i < BUMPERS_PER_KIND; i++) {
            KzBodyId id = kz_body_create(game->physics, &body, err);
            if (id.generation == 0) return false;
            game->bumpers.items[kind][i].body = id;
        }
    }
    return true;
}

static void put_away(Game *game, Bumper *bumper)
{
    bumper->vehicle = NULL;
    kz_body_teleport(game->physics, bumper->body, spare_place(game));
    kz_body_set_velocity(game->physics, bumper->body, glms_vec3_zero());
    kz_body_set_angular_velocity(game->physics, bumper->body, glms_vec3_zero());
}

void bumpers_start(Game *game)
{
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        for (int i = 0; i < BUMPERS_PER_KIND; i++) put_away(game, &game->bumpers.items[kind][i]);
    }
}

static KzTransform body_place(const Vehicle *vehicle, float blend)
{
    KzTransform place = vehicle_transform(vehicle, blend);
    place.position.y += vehicle_size(vehicle->kind).y / 2;
    return place;
}

static Bumper *bumper_of(Game *game, VehicleKind kind, const Vehicle *vehicle)
{
    for (int i = 0; i < BUMPERS_PER_KIND; i++) {
        if (game->bumpers.items[kind][i].vehicle == vehicle) return &game->bumpers.items[kind][i];
    }
    return NULL;
}

/* He hops out of the way of traffic, and a reckless car sends him flying. */
static void run_into_hero(Game *game, const Vehicle *vehicle)
{
    vec3s size = vehicle_size(vehicle->kind), at = vehicle_local(vehicle, game->hero.position);
    float gap = at.z - size.z / 2 - HERO_RADIUS;
    bool in_front = gap > -1 && gap < 0.1f && fabsf(at.x) < size.x / 2 + HERO_RADIUS / 2 &&
                    at.y > -1 && at.y < size.y - HERO_RADIUS;
    if (!in_front || vehicle->speed < NUDGE_SPEED || !hero_is_free(&game->hero)) return;

    bool flung = vehicle->speed > FLING_SPEED;
    vec3s aside = left_of(direction_of(vehicle->place.yaw));
    vec3s velocity = kz_vec3_along(vehicle_velocity(vehicle), aside, copysignf(HOP_ASIDE, at.x));
    if (game->hero.velocity.y < HOP_RISE / 2)
        game_emit(game, flung ? EVENT_HIT : EVENT_JUMP, game->hero.position, vehicle->speed);
    hero_launch(game, flung ? HERO_THROWN : HERO_AIR,
                raised(velocity, flung ? FLING_RISE : HOP_RISE));
}

static void follow(Game *game, const Vehicle *vehicle, bool present)
{
    float distance2 = glms_vec3_distance2(vehicle->place.position, game->hero.position);
    Bumper *bumper = bumper_of(game, vehicle->kind, vehicle);
    if (!present || distance2 > NEAR * NEAR) {
        if (bumper) put_away(game, bumper);
        return;
    }
    if (!bumper) {
        bumper = bumper_of(game, vehicle->kind, NULL);
        if (!bumper) return;
        bumper->vehicle = vehicle;
        kz_body_teleport(game->physics, bumper->body, body_place(vehicle, 0));
    }
    kz_body_move_to(game->physics, bumper->body, body_place(vehicle, 1));
    run_into_hero(game, vehicle);
}

void bumpers_step(Game *game)
{
    for (int i = 0; i < CAR_COUNT; i++)
        follow(game, &game->cars[i].vehicle, game->cars[i].state != CAR_GONE);
    for (int i = 0; i < game->traffic.count; i++)
        follow(game, &game->traffic.drivers[i].vehicle, true);
}
