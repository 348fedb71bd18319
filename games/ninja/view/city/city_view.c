/* Makes each model once, and stands it wherever the plan says. */
#include "view/city/city_view.h"

#include "view/city/makers.h"
#include "view/city/materials.h"
#include "view/city/scenery.h"

#include <stdlib.h>

enum { TRAINS = 4, CARRIAGES = 5, VARIANTS = 2, SUBURBS = 6 };

struct CityView {
    Scenery scenery;
    KzObjectId carriages[TRAINS][CARRIAGES];
};

/* Walls stay pale and warm, so that the hero's navy and red stand out against them. */
static const uint32_t WALL_TINTS[] = {0xe6dfd6, 0xd8c4b4, 0xc89080, 0xa0645e, 0x9cc0c4,
                                      0xdcdee8, 0xa8bcd4, 0xdcc8a4, 0xd0b0b8, 0x6c98a4};

static uint32_t wall_tint(uint32_t variety)
{
    return WALL_TINTS[variety % KZ_COUNT(WALL_TINTS)];
}

/* Whether the wall that lies toward `yaw` from the building's middle stands on a pavement. */
static bool faces_street(const CityBuilding *building, float yaw, float distance)
{
    vec3s outward = kz_vec3(sinf(yaw), 0, cosf(yaw));
    float along = glms_vec3_dot(building->position, outward) + distance;
    return fabsf(remainderf(along, CITY_PITCH)) < 14;
}

/* Returns the model's body. */
static Prefab add_buildings(Scenery *scenery, Kit *kit, const City *city, int model)
{
    make_building(kit, model);
    Prefab body = scenery_prefab(scenery, kit), frontages[2];
    for (int flank = 0; flank < 2; flank++) {
        make_frontage(kit, model, flank);
        frontages[flank] = scenery_prefab(scenery, kit);
    }
    CityOutline outline = city_model(model).tiers[0].outline;
    for (int i = 0; i < city->building_count; i++) {
        const CityBuilding *building = &city->buildings[i];
        if (building->model != model) continue;
        Placement placement = {building->position, building->yaw,
                               .tint = wall_tint(building->variety), .variety = building->variety};
        scenery_place(scenery, &body, placement);
        for (int side = 0; side < 4; side++) {
            float distance = (side % 2 ? outline.width : outline.depth) / 2;
            if (!faces_street(building, building->yaw + side * KZ_PI / 2, distance)) continue;
            placement.yaw = building->yaw + (side < 2 ? 0 : KZ_PI);
            scenery_place(scenery, &frontages[side % 2], placement);
        }
    }
    return body;
}

static void make_prop(Kit *kit, CityPropKind kind, int variant)
{
    switch (kind) {
    case CITY_PROP_CHERRY:
    case CITY_PROP_GREEN_TREE: make_tree(kit, (int)kind * VARIANTS + variant); break;
    case CITY_PROP_LAMP: make_lamp(kit); break;
    case CITY_PROP_SIGNAL: make_signal(kit); break;
    case CITY_PROP_PERSON: make_person(kit, variant); break;
    default: make_car(kit, kind); break;
    }
}

static Placement place_prop(const CityProp *prop)
{
    static const uint32_t paints[] = {0xf4efe6, 0xd8402e, 0x3a9a9a, 0x30384c,
                                      0xf4efe6, 0x8fb4d8, 0xf5b52e};
    Placement placement = {prop->position, prop->yaw, .variety = prop->variety};
    uint32_t dice = prop->variety >> 8;
    float size = (prop->variety >> 24) / 255.0f;
    placement.tint = paints[dice % KZ_COUNT(paints)];
    if (prop->kind == CITY_PROP_TAXI) placement.tint = 0xe8ac28;
    if (prop->kind == CITY_PROP_CHERRY) placement.tint = dice % 2 ? 0xffb4c8 : 0xffc6d2;
    if (prop->kind == CITY_PROP_GREEN_TREE) placement.tint = dice % 2 ? 0x7fb04c : 0x5c9a54;
    if (prop->kind <= CITY_PROP_GREEN_TREE) placement.scale = 0.92f + 0.24f * size;
    if (prop->kind == CITY_PROP_PERSON) placement.scale = 0.92f + 0.12f * size;
    return placement;
}

static void light_lamp(Scenery *scenery, const CityProp *lamp)
{
    KzTransform transform = {lamp->position, kz_quat_from_yaw(lamp->yaw)};
    scenery_light(scenery, &(KzLightDesc){.position = kz_transform_point(transform, LAMP_HEAD),
                                          .color = kz_rgb(PAINT_LAMPLIGHT),
                                          .intensity = 70,
                                          .range = 15,
                                          .direction = kz_vec3(0, -1, 0),
                                          .cone = 0.8f});
}

static void add_props(Scenery *scenery, Kit *kit, const City *city, CityPropKind kind)
{
    bool varies = kind <= CITY_PROP_GREEN_TREE || kind == CITY_PROP_PERSON;
    Prefab prefabs[VARIANTS];
    for (int variant = 0; variant < (varies ? VARIANTS : 1); variant++) {
        make_prop(kit, kind, variant);
        prefabs[variant] = scenery_prefab(scenery, kit);
    }
    for (int i = 0; i < city->prop_count; i++) {
        const CityProp *prop = &city->props[i];
        if (prop->kind != kind) continue;
        scenery_place(scenery, &prefabs[varies ? prop->variety % VARIANTS : 0], place_prop(prop));
        if (kind == CITY_PROP_LAMP) light_lamp(scenery, prop);
    }
}

/* Clusters of towers on the skyline. Returns the chance that a block there has one. */
static float skyline_density(vec3s at)
{
    static const vec3s centers[] = {{{-620, 0, -900}},
                                    {{760, 0, -820}},
                                    {{900, 0, 620}},
                                    {{-200, 0, 1150}},
                                    {{-1150, 0, -250}}};
    float density = 0.012f;
    for (int i = 0; i < KZ_COUNT(centers); i++)
        density += 0.7f * expf(-glms_vec3_distance2(at, centers[i]) / (210 * 210));
    return density;
}

/* Gives every block its ground, and those beyond the plan a suburb. */
static void add_blocks(Scenery *scenery, Kit *kit, const City *city, const Prefab *towers)
{
    Prefab grounds[CITY_BLOCK_PARK + 1], suburbs[SUBURBS];
    for (int kind = 0; kind < KZ_COUNT(grounds); kind++) {
        make_block_ground(kit, (CityBlockKind)kind);
        grounds[kind] = scenery_prefab(scenery, kit);
    }
    for (int i = 0; i < SUBURBS; i++) {
        make_suburb(kit, i);
        suburbs[i] = scenery_prefab(scenery, kit);
    }
    KzRandom random = kz_random_seed(city->seed);
    const int reach = (int)(SUBURB_RADIUS / CITY_PITCH) + 1;
    for (int i = 0; i < 4 * reach * reach; i++) {
        CityCell block = {i % (2 * reach) - reach, i / (2 * reach) - reach};
        Placement placement = {city_block_center(block), .variety = kz_random_u32(&random)};
        vec3s at = placement.position;
        if (glms_vec3_norm(at) > SUBURB_RADIUS) continue;
        bool planned = fmaxf(fabsf(at.x), fabsf(at.z)) < (CITY_REACH + 1) * CITY_PITCH;
        if (planned || city_block_kind(block) == CITY_BLOCK_RIVER) {
            scenery_place(scenery, &grounds[city_block_kind(block)], placement);
            continue;
        }
        placement.yaw = kz_random_below(&random, 4) * KZ_PI / 2;
        scenery_place(scenery, &suburbs[kz_random_below(&random, SUBURBS)], placement);
        if (kz_random_unit(&random) > skyline_density(at)) continue;
        placement.tint = wall_tint(placement.variety);
        scenery_place(scenery, &towers[kz_random_below(&random, CITY_MODELS_PER_LOT)], placement);
    }
}

/* Stands the kit's model `count` times, a block apart from west to east, centred on `middle`. */
static void add_row(Scenery *scenery, Kit *kit, vec3s middle, int count)
{
    Prefab prefab = scenery_prefab(scenery, kit);
    for (int i = 0; i < count; i++) {
        vec3s at = kz_vec3_along(middle, kz_vec3(CITY_PITCH, 0, 0), i - (count - 1) / 2.0f);
        scenery_place(scenery, &prefab, (Placement){at});
    }
}

enum { RAILWAY_BLOCKS = 20 };

static void add_sights(CityView *view, Kit *kit)
{
    Scenery *scenery = &view->scenery;
    make_bridge(kit);
    add_row(scenery, kit, kz_vec3(0, 0, CITY_RIVER_Z), 2 * CITY_REACH + 3);
    make_viaduct(kit);
    add_row(scenery, kit, kz_vec3(0, 0, CITY_RAIL_Z), RAILWAY_BLOCKS);
    make_landmark(kit);
    add_row(scenery, kit, kz_vec3(0, 0, CITY_LANDMARK_Z), 1);
    make_pagoda(kit);
    add_row(scenery, kit, kz_vec3(CITY_PAGODA_X, 0, CITY_PAGODA_Z), 1);
    make_lawn(kit);
    add_row(scenery, kit, kz_vec3(0, 0, 0), 1);
    make_hills(kit);
    add_row(scenery, kit, kz_vec3(0, 0, 0), 1);
    make_carriage(kit);
    Prefab carriage = scenery_prefab(scenery, kit);
    for (int train = 0; train < TRAINS; train++) {
        Placement placement = {.tint = train % 2 ? 0x5cb85c : 0xf08a30};
        for (int i = 0; i < CARRIAGES; i++)
            view->carriages[train][i] = scenery_place(scenery, &carriage, placement);
    }
}

CityView *city_view_create(KzWorld *world, const City *city, KzError *err)
{
    CityView *view = malloc(sizeof *view);
    if (!view) {
        kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory for the city");
        return NULL;
    }
    *view = (CityView){.scenery = scenery_create(world)};
    Scenery *scenery = &view->scenery;
    Kit kit = kit_create();
    Prefab bodies[CITY_MODEL_COUNT];
    for (int model = 0; model < CITY_MODEL_COUNT; model++)
        bodies[model] = add_buildings(scenery, &kit, city, model);
    for (int kind = 0; kind < CITY_PROP_COUNT; kind++)
        add_props(scenery, &kit, city, (CityPropKind)kind);
    add_blocks(scenery, &kit, city, &bodies[CITY_LOT_TOWER * CITY_MODELS_PER_LOT]);
    add_sights(view, &kit);
    kit_destroy(&kit);

    KzLook look = evening_look();
    if (scenery->error.code != KZ_OK || !kz_world_set_look(world, &look, &scenery->error)) {
        if (err) *err = scenery->error;
        city_view_destroy(view);
        return NULL;
    }
    city_view_update(view, 0);
    return view;
}

void city_view_update(CityView *view, float time)
{
    const float speed = 14; /* m/s. */
    const float line = RAILWAY_BLOCKS * CITY_PITCH;
    for (int train = 0; train < TRAINS; train++) {
        float way = train % 2 ? -1 : 1; /* Trains keep left too. */
        for (int i = 0; i < CARRIAGES; i++) {
            float travelled = time * speed + train * line / TRAINS - (i - 1) * CARRIAGE_LENGTH;
            vec3s at = kz_vec3(way * remainderf(travelled, line), CITY_RAIL_TOP + 0.1f,
                               CITY_RAIL_Z - way * TRACK_Z);
            kz_object_set_transform(view->scenery.world, view->carriages[train][i],
                                    (KzTransform){at});
        }
    }
}

void city_view_destroy(CityView *view)
{
    if (!view) return;
    scenery_destroy(&view->scenery);
    free(view);
}
