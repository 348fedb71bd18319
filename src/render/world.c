#include "render/world.h"

#include "core/memory.h"
#include "render/particles/effects.h"

#include <kaze/light.h>

KzWorld *kz_world_create(KzAssets *assets)
{
    KzWorld *world = KZ_NEW(KzWorld);
    world->assets = assets;
    world->machine = kz_assets_machine(assets);
    world->renderer_handle = kz_renderer_share(assets);
    world->renderer = kz_asset_data(assets, &kz_renderer_kind, world->renderer_handle);
    world->serial = ++world->machine->worlds_made;
    world->default_material = kz_material_create(assets, &(KzMaterialDesc){0}, NULL);
    world->objects.item_size = sizeof(KzObject);
    world->batches.pool.item_size = sizeof(KzBatch);
    world->palettes.table.format = KZ_GFX_RGBA32F;
    world->lights.item_size = sizeof(KzLightDesc);
    world->objects.first_generation = (uint32_t)(world->serial - 1) << 16;
    world->lights.first_generation = world->objects.first_generation;
    world->characters = KZ_NEW(KzWorldGuest);
    kz_world_set_look(world, &(KzLook){0}, NULL);
    return world;
}

void kz_world_destroy(KzWorld *world)
{
    if (!world ||
        !kz_lease_may_end(&world->lease, __func__, "a crowd, landscape, scenery or stage"))
        return;
    KzAssets *assets = world->assets;
    if (world->characters->destroy) world->characters->destroy(world, world->characters->state);
    for (uint32_t slot = 0; slot < kz_pool_slots(&world->objects); slot++) {
        const KzObject *object = kz_pool_at(&world->objects, slot);
        if (object) kz_batch_leave(&world->batches, assets, object->batch);
    }
    kz_effects_destroy(world);
    kz_pool_free(&world->objects);
    kz_pool_free(&world->batches.pool);
    KZ_FREE(world->batches.first_by_mesh);
    kz_spatial_free(&world->spatial);
    KZ_FREE(world->sharp_casters);
    KZ_FREE(world->palettes.texels);
    KZ_FREE(world->palettes.vacant);
    kz_table_free(&world->palettes.table, kz_assets_gfx(assets));
    kz_pool_free(&world->lights);
    kz_sky_free(&world->sky, assets);
    KZ_FREE(world->lines);
    KZ_FREE(world->watchers);
    kz_overlays_free(&world->overlays);
    kz_material_release(assets, world->default_material);
    kz_asset_release(assets, &kz_renderer_kind, world->renderer_handle);
    free(world->characters);
    free(world);
}

void kz_world_unwatch(KzWorld *world, const void *state)
{
    for (uint32_t i = 0; i < world->watchers.count; i++)
        if (world->watchers.items[i].state == state)
            world->watchers.items[i] = world->watchers.items[--world->watchers.count];
}

KzAssets *kz_world_assets(const KzWorld *world)
{
    return world->assets;
}

void kz_world_set_occlusion_culling(KzWorld *world, bool on)
{
    world->no_occlusion_culling = !on;
}

KzWorldStats kz_world_stats(const KzWorld *world)
{
    return world->stats;
}

KzWorldGuest *kz_world_characters(const KzWorld *world)
{
    return world->characters;
}
