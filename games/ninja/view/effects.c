#include "view/effects.h"

#include "sim/vectors.h"
#include "view/traffic_view.h"

typedef enum Effect {
    STEP,
    LANDING,
    CHAIN_BITE,
    SONAR,
    CAPTURE,
    CRASH,
    TYRE_SMOKE,
    ENGINE_SMOKE,
    DUST,
    SPARKS,
    HIT,
    EFFECT_COUNT
} Effect;

static const char *const PATHS[EFFECT_COUNT] = {"ninja/effects/step.effect",
                                                "ninja/effects/landing.effect",
                                                "ninja/effects/chain-bite.effect",
                                                "ninja/effects/sonar.effect",
                                                "ninja/effects/capture.effect",
                                                "ninja/effects/crash.effect",
                                                "ninja/effects/tyre-smoke.effect",
                                                "ninja/effects/engine-smoke.effect",
                                                "stock:dust",
                                                "stock:sparks",
                                                "stock:hit"};

_Static_assert((int)EFFECT_COUNT <= (int)EFFECTS_MAX, "there is room for every effect");

typedef struct Reply {
    EventKind event;
    Effect effect;
    float least_speed; /* Of the event, m/s. */
    float scale;
} Reply;

static const Reply REPLIES[] = {
    {EVENT_FOOTFALL, STEP, 0.7f * DASH_SPEED, 1},
    {EVENT_JUMP, DUST, 0, 0.6f},
    {EVENT_LAND, DUST, 6, 0.8f},
    {EVENT_LAND, LANDING, 17, 1},
    {EVENT_WALL, DUST, 0, 0.7f},
    {EVENT_LEAP, DUST, 0, 0.8f},
    {EVENT_ATTACH, CHAIN_BITE, 0, 1},
    {EVENT_HIT, HIT, 0, 1.2f},
    {EVENT_SONAR, SONAR, 0, 1},
    {EVENT_BOARD, SPARKS, 0, 1},
    {EVENT_STRIKE, SPARKS, 0, 1},
    {EVENT_STRIKE, HIT, 0, 0.7f},
    {EVENT_CAPTURE, CAPTURE, 0, 1},
    {EVENT_CAPTURE, CRASH, 0, 1},
    {EVENT_TAKEN_AWAY, DUST, 0, 6},
};

static void add_trails(Effects *effects)
{
    KzTrailDesc skid = {
        .life = 6, .no_taper = true, .color = kz_rgba(0x14101c, 0.6f), .softness = 0.3f};
    for (int car = 0; car < CAR_COUNT; car++) {
        KzTrailDesc light = {.life = 0.55f,
                             .width = 0.16f,
                             .color = car_color(car),
                             .glow = 3,
                             .softness = 0.6f,
                             .additive = true};
        for (int side = 0; side < 2; side++)
            effects->sides[car][side] =
                (CarSide){.skid = kz_trail_create(effects->world, &skid, NULL),
                          .light = kz_trail_create(effects->world, &light, NULL)};
    }
    KzTrailDesc dart = {.life = 0.3f,
                        .width = 0.3f,
                        .color = kz_rgba(0xffd890, 0.5f),
                        .glow = 2,
                        .softness = 1,
                        .additive = true};
    effects->dart = kz_trail_create(effects->world, &dart, NULL);
}

bool effects_load(Effects *effects, KzWorld *world, KzError *err)
{
    *effects = (Effects){world};
    add_trails(effects);
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        effects->files[effect] = kz_effect_load(kz_world_assets(world), PATHS[effect], err);
        if (!effects->files[effect].generation) return false;
    }
    return true;
}

void effects_free(Effects *effects)
{
    for (Effect effect = 0; effects->world && effect < EFFECT_COUNT; effect++)
        kz_effect_release(kz_world_assets(effects->world), effects->files[effect]);
}

static void cut(Effects *effects)
{
    for (int car = 0; car < CAR_COUNT; car++) {
        kz_particles_destroy(effects->world, effects->wrecks[car]);
        for (const CarSide *side = effects->sides[car]; side < effects->sides[car] + 2; side++) {
            kz_particles_destroy(effects->world, side->smoke);
            kz_trail_break(effects->world, side->skid);
            kz_trail_break(effects->world, side->light);
        }
    }
    kz_trail_break(effects->world, effects->dart);
}

static void hear_event(Effects *effects, const Game *game, const Event *event)
{
    const Hero *hero = &game->hero;
    KzParticlesDesc desc = {.transform.position = event->position};
    if (event->car >= 0) desc.velocity = vehicle_velocity(&game->cars[event->car].vehicle);
    if (hero->machine.state == HERO_WALL) desc.direction = hero->wall.normal;
    if (event->kind == EVENT_ATTACH) desc.direction = hero->chain.anchor.normal;
    if (event->kind == EVENT_SONAR)
        desc = (KzParticlesDesc){.transform.position = hero_middle(hero)};
    if (event->kind == EVENT_START) cut(effects);
    for (const Reply *reply = REPLIES; reply < REPLIES + KZ_COUNT(REPLIES); reply++) {
        if (reply->event != event->kind || event->speed < reply->least_speed) continue;
        desc.effect = effects->files[reply->effect];
        desc.transform.scale = glms_vec3_broadcast(reply->scale);
        kz_particles_play(effects->world, &desc);
    }
}

void effects_hear(Effects *effects, const Game *game)
{
    for (int i = 0; i < game->event_count; i++) hear_event(effects, game, &game->events[i]);
}

/* Keeps an endless effect on a point of a car, for as long as its rate is above 0. */
static void sustain(Effects *effects, KzParticlesId *particles, Effect effect, vec3s at,
                    const Car *car, float rate)
{
    if (rate <= 0) {
        kz_particles_stop(effects->world, *particles);
        *particles = (KzParticlesId){0};
        return;
    }
    if (!kz_particles_exists(effects->world, *particles))
        *particles =
            kz_particles_play(effects->world, &(KzParticlesDesc){effects->files[effect], {at}});
    kz_particles_move(effects->world, *particles, (KzTransform){at},
                      vehicle_velocity(&car->vehicle));
    kz_particles_set_rate(effects->world, *particles, rate);
}

static void follow_car(Effects *effects, const Car *car, int index, float blend)
{
    KzTransform place = vehicle_transform(&car->vehicle, blend);
    for (int i = 0; i < 2; i++) {
        CarSide *side = &effects->sides[index][i];
        float left = i ? 1 : -1;
        vec3s inner = kz_transform_point(place, kz_vec3(0.68f * left, 0.03f, -1.35f));
        vec3s outer = kz_transform_point(place, kz_vec3(0.94f * left, 0.03f, -1.35f));
        sustain(effects, &side->smoke, TYRE_SMOKE, outer, car, car_skid(car));
        if (car_skid(car) > 0)
            kz_trail_sweep(effects->world, side->skid, inner, outer);
        else
            kz_trail_break(effects->world, side->skid);
        if (car->state == CAR_LOOSE)
            kz_trail_move(effects->world, side->light,
                          kz_transform_point(place, kz_vec3(0.57f * left, 0.65f, -2.2f)));
    }
    sustain(effects, &effects->wrecks[index], ENGINE_SMOKE,
            kz_transform_point(place, kz_vec3(0, 0.85f, 1.5f)), car, car->state == CAR_CAUGHT);
}

void effects_update(Effects *effects, const Game *game, vec3s feet, float blend, float dt)
{
    if (dt <= 0) return;
    for (int i = 0; i < CAR_COUNT; i++) follow_car(effects, &game->cars[i], i, blend);
    if (game->hero.machine.state == HERO_FLY)
        kz_trail_move(effects->world, effects->dart, raised(feet, HERO_MIDDLE));
    else
        kz_trail_break(effects->world, effects->dart);
    kz_world_update(effects->world, dt);
}
