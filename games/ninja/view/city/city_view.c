/* Makes each model once, and stands it wherever the plan says. */
#include "view/city/city_view.h"

#include "sim/signals.h"
#include "view/city/layout.h"

#include <stdlib.h>

enum { TRAINS = 4, CARRIAGES = 5, SUBURBS = 6 };
enum { MAX_SIGNALS = 4 * (2 * CITY_REACH + 2) * (2 * CITY_REACH + 2) };

typedef struct Signal {
    KzObjectId object;
    int signal; /* For signal_light. */
} Signal;

struct CityView {
    Scenery scenery;
    const Roads *roads;
    Signal signals[MAX_SIGNALS];
    int signal_count;
    KzObjectId carriages[TRAINS][CARRIAGES];
};

/* Returns the model's body. */
static Prefab add_buildings(Scenery *scenery, Kit *kit, const City *city, int model)
{
    make_building(kit, model);
    Prefab body = scenery_prefab(scenery, kit), frontages[2];
    for (int flank = 0; flank < 2; flank++) {
        make_frontage(kit, model, flank);
        frontages[flank] = scenery_prefab(scenery, kit);
    }
    CityModel plan = city_model(model);
    for (int i = 0; i < city->building_count; i++) {
        const CityBuilding *building = &city->buildings[i];
        if (building->model != model) continue;
        Placement placement = {building->position, building->yaw,
                               .tint = wall_tint(building->variety), .variety = building->variety};
        scenery_place(scenery, &body, placement);
        for (int side = 0; side < 4; side++) {
            if (!faces_street(building, &plan, side)) continue;
            placement.yaw = building->yaw + (side < 2 ? 0 : KZ_PI);
            scenery_place(scenery, &frontages[side % 2], placement);
        }
    }
    return body;
}

static void light_lamp(Scenery *scenery, const CityProp *lamp)
{
    KzTransform transform = {lamp->position, kz_quat_from_yaw(lamp->yaw)};
    scenery_light(scenery, &(KzLightDesc){.position = kz_transform_point(transform, LAMP_HEAD),
                                          .color = kz_rgb(PAINT_LAMPLIGHT),
                                          .intensity = 70,
                                          .range = 15,
                                          .direction = kz_vec3(0, -1, 0),
                                          .cone = 0.8f,
                                          .minor = true});
}

static void add_props(CityView *view, Kit *kit, const City *city, CityPropKind kind)
{
    Scenery *scenery = &view->scenery;
    Prefab prefabs[PROP_VARIANTS];
    for (int variant = 0; variant < prop_variants(kind); variant++) {
        make_prop(kit, kind, variant);
        prefabs[variant] = scenery_prefab(scenery, kit);
    }
    for (int i = 0; i < city->prop_count; i++) {
        const CityProp *prop = &city->props[i];
        if (prop->kind != kind) continue;
        KzObjectId object =
            scenery_place(scenery, &prefabs[prop->variety % prop_variants(kind)], place_prop(prop));
        if (kind == CITY_PROP_LAMP) light_lamp(scenery, prop);
        if (kind == CITY_PROP_SIGNAL && view->signal_count < MAX_SIGNALS)
            view->signals[view->signal_count++] =
                (Signal){object, signal_of_lamp(view->roads, prop->position, prop->yaw)};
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

static void add_sights(CityView *view, Kit *kit)
{
    Scenery *scenery = &view->scenery;
    for (const Sight *sight = SIGHTS; sight < SIGHTS + SIGHT_COUNT; sight++) {
        sight->make(kit);
        Prefab prefab = scenery_prefab(scenery, kit);
        for (int i = 0; i < sight->count; i++)
            scenery_place(scenery, &prefab, (Placement){sight_position(sight, i)});
    }
    make_hills(kit);
    Prefab hills = scenery_prefab(scenery, kit);
    scenery_place(scenery, &hills, (Placement){0});

    make_carriage(kit);
    Prefab carriage = scenery_prefab(scenery, kit);
    for (int train = 0; train < TRAINS; train++) {
        Placement placement = {.tint = train % 2 ? 0x5cb85c : 0xf08a30};
        for (int i = 0; i < CARRIAGES; i++)
            view->carriages[train][i] = scenery_place(scenery, &carriage, placement);
    }
}

CityView *city_view_create(KzWorld *world, const City *city, const Roads *roads, KzError *err)
{
    CityView *view = malloc(sizeof *view);
    if (!view) {
        kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory for the city");
        return NULL;
    }
    *view = (CityView){scenery_create(world), roads};
    Scenery *scenery = &view->scenery;
    Kit kit = kit_create();
    Prefab bodies[CITY_MODEL_COUNT];
    for (int model = 0; model < CITY_MODEL_COUNT; model++)
        bodies[model] = add_buildings(scenery, &kit, city, model);
    for (int kind = 0; kind < CITY_PROP_COUNT; kind++)
        add_props(view, &kit, city, (CityPropKind)kind);
    add_blocks(scenery, &kit, city, &bodies[CITY_LOT_TOWER * CITY_MODELS_PER_LOT]);
    add_sights(view, &kit);
    kit_destroy(&kit);

    if (scenery->error.code != KZ_OK) {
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
    const int ticks = (int)(time * KZ_TICK_RATE);
    for (int i = 0; i < view->signal_count; i++)
        kz_object_set_data(view->scenery.world, view->signals[i].object,
                           kz_vec2(0, signal_light(view->signals[i].signal, ticks)));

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
