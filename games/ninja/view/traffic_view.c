#include "view/traffic_view.h"

#include "sim/vectors.h"
#include "view/city/layout.h"
#include "view/city/materials.h"

#define DRIFT_ROLL 0.14f /* Radians of lean for each of slip. */

enum { RACER = VEHICLE_KIND_COUNT, REVEAL_FADE_TICKS = KZ_TICK_RATE };

KzColor car_color(int car)
{
    static const uint32_t colors[CAR_COUNT] = {0xff3c50, 0xb46cff, 0x8cf03c};
    return kz_rgb(colors[car]);
}

static KzMeshId make_mesh(KzAssets *assets, Kit *kit, int kind, KzError *err)
{
    if (kind == RACER)
        make_racer(kit);
    else
        make_car(kit, (CityPropKind)(CITY_PROP_TAXI + kind));
    KzMeshData data;
    if (!kz_builder_finish(kit->builders[LAYER_VEHICLE], &data, err)) return (KzMeshId){0};
    return kz_mesh_create(assets, &data, err);
}

static bool add_objects(TrafficView *view, const Game *game, const KzMeshId *meshes,
                        KzMaterialId material, KzError *err)
{
    for (int i = 0; i < game->traffic.count; i++) {
        const Vehicle *vehicle = &game->traffic.drivers[i].vehicle;
        uint32_t tint = car_tint((CityPropKind)(CITY_PROP_TAXI + vehicle->kind), vehicle->variety);
        view->drivers[i] = kz_object_create(
            view->world, &(KzObjectDesc){meshes[vehicle->kind], material, .tint = kz_rgb(tint)},
            err);
        if (!view->drivers[i].generation) return false;
    }
    for (int i = 0; i < CAR_COUNT; i++) {
        view->cars[i] = kz_object_create(
            view->world, &(KzObjectDesc){meshes[RACER], material, .tint = car_color(i)}, err);
        if (!view->cars[i].generation) return false;
    }
    return true;
}

bool traffic_view_init(TrafficView *view, KzWorld *world, const Game *game, KzError *err)
{
    KzAssets *assets = kz_world_assets(view->world = world);
    KzMaterialId material = material_create(assets, LAYER_VEHICLE, (KzTextureId){0}, err);
    KzMeshId meshes[RACER + 1] = {0};
    Kit kit = kit_create();
    bool ok = material.generation != 0;
    for (int kind = 0; ok && kind <= RACER; kind++) {
        meshes[kind] = make_mesh(assets, &kit, kind, err);
        ok = meshes[kind].generation != 0;
    }
    ok = ok && add_objects(view, game, meshes, material, err);
    kit_destroy(&kit);
    for (int kind = 0; kind <= RACER; kind++) kz_mesh_release(assets, meshes[kind]);
    kz_material_release(assets, material);
    return ok;
}

static void place(KzWorld *world, KzObjectId object, const Vehicle *vehicle, KzTransform transform)
{
    kz_object_set_transform(world, object, transform);
    kz_object_set_data(world, object, kz_vec2(0, vehicle->braking));
}

void traffic_view_update(TrafficView *view, const Game *game, float blend)
{
    for (int i = 0; i < game->traffic.count; i++) {
        const Vehicle *vehicle = &game->traffic.drivers[i].vehicle;
        place(view->world, view->drivers[i], vehicle, vehicle_transform(vehicle, blend));
    }
    for (int i = 0; i < CAR_COUNT; i++) {
        const Car *car = &game->cars[i];
        KzTransform transform = vehicle_transform(&car->vehicle, blend);
        transform.rotation =
            glms_quat_mul(transform.rotation, glms_quatv(DRIFT_ROLL * sinf(car->slip), GLMS_ZUP));
        place(view->world, view->cars[i], &car->vehicle, transform);
        kz_object_set_hidden(view->world, view->cars[i], car->state == CAR_GONE);
        KzColor glow = car_color(i);
        glow.a = ramp(car->revealed, 0, REVEAL_FADE_TICKS);
        kz_object_set_silhouette(view->world, view->cars[i], car->revealed ? glow : (KzColor){0});
    }
}
