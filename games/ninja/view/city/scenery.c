#include "view/city/scenery.h"

#include "view/city/materials.h"

#include <stdlib.h>

Scenery scenery_create(KzWorld *world)
{
    Scenery scenery = {.world = world};
    materials_create(kz_world_assets(world), scenery.materials, &scenery.error);
    return scenery;
}

void scenery_destroy(Scenery *scenery)
{
    KzAssets *assets = kz_world_assets(scenery->world);
    for (int i = 0; i < scenery->count; i++) {
        kz_object_destroy(scenery->world, scenery->possessions[i].object);
        kz_light_destroy(scenery->world, scenery->possessions[i].light);
        kz_mesh_release(assets, scenery->possessions[i].mesh);
    }
    for (int i = 0; i < LAYER_COUNT; i++) kz_material_release(assets, scenery->materials[i]);
    free(scenery->possessions);
}

/* A zeroed record to fill, or NULL after a failure. */
static Possession *add_possession(Scenery *scenery)
{
    if (scenery->error.code != KZ_OK) return NULL;
    if (scenery->count == scenery->capacity) {
        int capacity = 2 * scenery->capacity + 1024;
        Possession *grown = realloc(scenery->possessions, (size_t)capacity * sizeof *grown);
        if (!grown) {
            kz_error_set(&scenery->error, KZ_ERROR_LIMIT, NULL, "out of memory for the city");
            return NULL;
        }
        scenery->possessions = grown;
        scenery->capacity = capacity;
    }
    scenery->possessions[scenery->count] = (Possession){0};
    return &scenery->possessions[scenery->count++];
}

Prefab scenery_prefab(Scenery *scenery, Kit *kit)
{
    Prefab prefab = {0};
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        if (kz_builder_triangle_count(kit->builders[layer]) == 0) continue;
        Possession *possession = add_possession(scenery);
        KzMeshData data;
        if (!possession || !kz_builder_finish(kit->builders[layer], &data, &scenery->error)) break;
        data.simplify = layer == LAYER_LAND;
        possession->mesh = kz_mesh_create(kz_world_assets(scenery->world), &data, &scenery->error);
        prefab.meshes[layer] = possession->mesh;
    }
    return prefab;
}

/* Flat on the ground, flat against a wall, or too far off for a shadow map. */
static bool is_shadowless(Layer layer)
{
    return layer == LAYER_SHOP || layer == LAYER_ROAD || layer == LAYER_GROUND ||
           layer == LAYER_WATER || layer == LAYER_LAND;
}

KzObjectId scenery_place(Scenery *scenery, const Prefab *prefab, Placement placement)
{
    KzObjectDesc desc = {
        .transform = {placement.position, kz_quat_from_yaw(placement.yaw),
                      glms_vec3_fill(placement.scale)},
        .tint = kz_rgb(placement.tint ? placement.tint : 0xffffff),
        .data = kz_vec2(placement.variety % 997, 0),
    };
    KzObjectId object = {0};
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        if (prefab->meshes[layer].generation == 0) continue;
        Possession *possession = add_possession(scenery);
        if (!possession) break;
        desc.mesh = prefab->meshes[layer];
        desc.material = scenery->materials[layer];
        desc.shadow = is_shadowless((Layer)layer) ? KZ_SHADOW_NONE : KZ_SHADOW_NORMAL;
        object = possession->object = kz_object_create(scenery->world, &desc, &scenery->error);
    }
    return object;
}

void scenery_light(Scenery *scenery, const KzLightDesc *light)
{
    Possession *possession = add_possession(scenery);
    if (possession) possession->light = kz_light_create(scenery->world, light, NULL);
}
