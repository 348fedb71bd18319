/* What is only for show: puffs and stars, blocks that hop, and the debris of those that burst. */
#include "view/parts.h"

enum { PUFF, STARS, GLINT, CONFETTI };
enum { CHUNK_TICKS = 150, SHRINKING_TICKS = 20 };

static const float HOP_SECONDS = 0.22f, COIN_SECONDS = 0.5f;

bool flourishes_load(Flourishes *flourishes, KzAssets *assets, KzError *err)
{
    static const char *const paths[EFFECT_COUNT] = {
        "platformer/effects/puff.effect", "platformer/effects/stars.effect",
        "platformer/effects/glint.effect", "platformer/effects/confetti.effect"};
    flourishes->random = kz_random_seed(1);
    for (int i = 0; i < EFFECT_COUNT; i++) {
        flourishes->effects[i] = kz_effect_load(assets, paths[i], err);
        if (!flourishes->effects[i].generation) return false;
    }
    return true;
}

void flourishes_free(Flourishes *flourishes, KzAssets *assets)
{
    for (int i = 0; i < EFFECT_COUNT; i++) kz_effect_release(assets, flourishes->effects[i]);
    kz_physics2_destroy(flourishes->physics);
}

static void forget_level(Flourishes *flourishes)
{
    kz_physics2_destroy(flourishes->physics);
    flourishes->physics = NULL;
    for (int i = 0; i < MAX_CHUNKS; i++) flourishes->chunks[i].body = (KzBody2Id){0};
    for (int i = 0; i < MAX_HOPS; i++) flourishes->hops[i].event.kind = EVENT_LEVEL;
}

static void burst(Flourishes *flourishes, const Level *level, vec2s middle)
{
    if (!flourishes->physics)
        flourishes->physics = kz_physics2_create(
            &(KzPhysics2Desc){
                {{0, -30}}, .map = level->map, .pixels_per_metre = level->pixels_per_metre},
            NULL);
    for (int i = 0; flourishes->physics && i < 6; i++) {
        int column = i % 2, row = i / 2, slot = flourishes->next_chunk++ % MAX_CHUNKS;
        vec2s offset = kz_vec2(column * 0.5f - 0.25f, (row - 1) / 3.0f);
        KzBody2Desc desc = {
            KZ_BODY_DYNAMIC,
            {{{0.46f, 0.31f}}},
            .position = glms_vec2_add(middle, offset),
            .velocity =
                kz_vec2(offset.x * kz_random_range(&flourishes->random, 6, 20), 8 + 9 * offset.y),
            .angular_velocity = kz_random_range(&flourishes->random, -12, 12),
            .restitution = 0.35f};
        kz_body2_destroy(flourishes->physics, flourishes->chunks[slot].body);
        flourishes->chunks[slot].body = kz_body2_create(flourishes->physics, &desc, NULL);
        flourishes->chunks[slot].ticks = 3 * i;
    }
}

static void play(const Flourishes *flourishes, const Scene *scene, int effect, vec2s at, float rise)
{
    kz_particles_play(scene->world, &(KzParticlesDesc){flourishes->effects[effect],
                                                       {kz_vec3(at.x, at.y + rise, 0.5f)}});
}

void flourishes_hear(Flourishes *flourishes, const Scene *scene, const Event *event)
{
    static const struct {
        EventKind event;
        int effect;
        float rise;
    } replies[] = {
        {EVENT_JUMP, PUFF, 0.1f},   {EVENT_LAND, PUFF, 0.1f},   {EVENT_THUD, PUFF},
        {EVENT_SHATTER, PUFF},      {EVENT_STOMP, STARS},       {EVENT_KNOCK, STARS, 0.5f},
        {EVENT_POP, STARS, 2},      {EVENT_DIE, STARS, 1},      {EVENT_COIN, GLINT, 0.5f},
        {EVENT_POWER, GLINT, 0.5f}, {EVENT_STRUGGLE, GLINT, 1}, {EVENT_CHECKPOINT, STARS, 2},
        {EVENT_CLEAR, CONFETTI, 1}, {EVENT_LIFE, CONFETTI, 1}};
    for (int i = 0; i < KZ_COUNT(replies); i++)
        if (replies[i].event == event->kind)
            play(flourishes, scene, replies[i].effect, event->position, replies[i].rise);
    if (event->kind == EVENT_LEVEL) forget_level(flourishes);
    if (event->kind == EVENT_SHATTER) burst(flourishes, &scene->game->level, event->position);
    if (event->kind == EVENT_BUMP || (event->kind == EVENT_COIN && event->amount > 0)) {
        int slot = flourishes->next_hop++ % MAX_HOPS;
        flourishes->hops[slot].event = *event;
        flourishes->hops[slot].began = scene->time;
    }
}

void flourishes_tick(Flourishes *flourishes)
{
    if (!flourishes->physics) return;
    kz_physics2_step(flourishes->physics);
    for (int i = 0; i < MAX_CHUNKS; i++)
        if (++flourishes->chunks[i].ticks == CHUNK_TICKS) {
            kz_body2_destroy(flourishes->physics, flourishes->chunks[i].body);
            flourishes->chunks[i].body = (KzBody2Id){0};
        }
}

void flourishes_show(const Flourishes *flourishes, const Scene *scene)
{
    for (int i = 0; flourishes->physics && i < MAX_CHUNKS; i++) {
        if (!kz_body2_exists(flourishes->physics, flourishes->chunks[i].body)) continue;
        KzTransform place = kz_body2_interpolate(flourishes->physics, flourishes->chunks[i].body,
                                                 scene->frame.blend);
        place.position.z = 0.3f * (i % 3 - 1);
        place.scale = glms_vec3_broadcast(
            fminf((float)(CHUNK_TICKS - flourishes->chunks[i].ticks) / SHRINKING_TICKS, 1));
        props_show(scene->props, CHUNK, place, (KzColor){0});
    }
    for (int i = 0; i < MAX_HOPS; i++) {
        const Event *event = &flourishes->hops[i].event;
        float age = scene->time - flourishes->hops[i].began,
              hop = sinf(KZ_PI * fminf(age / HOP_SECONDS, 1));
        if (event->kind == EVENT_BUMP && age < COIN_SECONDS)
            kz_stage_nudge(scene->props->stage, event->layer, event->x, event->y,
                           (KzTransform){{{0, 0.35f * hop, 0}},
                                         .scale = glms_vec3_broadcast(1 + 0.14f * hop)});
        if (event->kind == EVENT_COIN && age < COIN_SECONDS)
            props_show(
                scene->props, COIN,
                (KzTransform){
                    kz_vec3(event->position.x,
                            event->position.y + 2 * sinf(0.8f * KZ_PI * age / COIN_SECONDS), 0),
                    kz_quat_from_yaw(20 * age)},
                (KzColor){0});
    }
}
