#include "render/particles/effects.h"

#include "assets/texture.h"
#include "core/memory.h"
#include "render/world.h"

KzEffects *kz_effects_of(KzWorld *world)
{
    if (world->effects) return world->effects;
    world->effects = KZ_NEW(KzEffects);
    world->effects->playings.item_size = sizeof(KzPlaying);
    world->effects->trails.item_size = sizeof(KzTrail);
    world->effects->playings.first_generation = world->objects.first_generation;
    world->effects->trails.first_generation = world->objects.first_generation;
    world->effects->painter = kz_painter_share(world->assets);
    return world->effects;
}

void kz_effects_destroy(KzWorld *world)
{
    KzEffects *effects = world->effects;
    if (!effects) return;
    for (uint32_t slot = 0; slot < kz_pool_slots(&effects->playings); slot++) {
        const KzPlaying *playing = kz_pool_at(&effects->playings, slot);
        if (playing) kz_asset_release(world->assets, &kz_effect_kind, KZ_HANDLE(playing->effect));
    }
    for (uint32_t slot = 0; slot < kz_pool_slots(&effects->trails); slot++) {
        const KzTrail *trail = kz_pool_at(&effects->trails, slot);
        if (trail)
            kz_asset_release(world->assets, &kz_texture_kind, KZ_HANDLE(trail->desc.texture));
    }
    kz_asset_release(world->assets, &kz_painter_kind, effects->painter);
    kz_pool_free(&effects->playings);
    kz_pool_free(&effects->trails);
    KZ_FREE(effects->particles);
    KZ_FREE(effects->sprites);
    KZ_FREE(effects->sorted);
    kz_sorter_free(&effects->furthest);
    free(effects);
}

void kz_world_update(KzWorld *world, float dt)
{
    if (!world->effects || !isfinite(dt) || dt < 0) return;
    kz_playings_advance(world, dt);
    kz_trails_advance(world->effects, dt);
}
