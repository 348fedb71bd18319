#include "sim/city.h"

#include "sim/city_plan.h"
#include "sim/vehicle.h"

#include <kaze/hash.h>

#include <stdlib.h>

enum { BLOCKS_ACROSS = 2 * (CITY_REACH + 1), BLOCK_COUNT = BLOCKS_ACROSS * BLOCKS_ACROSS };

static uint64_t hash_placement(uint64_t hash, int kind, vec3s position, float yaw, uint32_t variety)
{
    hash = kz_hash_int(hash, kind);
    hash = kz_hash_vec3(hash, position);
    hash = kz_hash_float(hash, yaw);
    return kz_hash_int(hash, variety);
}

/* A solid's place follows from what it belongs to, through sines that may differ between machines,
 * so only its heights count. */
static uint64_t hash_city(const City *city)
{
    uint64_t hash = kz_hash_float(kz_hash_vec3(0, city->start), city->start_yaw);
    hash = kz_hash_vec3(kz_hash_vec3(hash, city->bounds.min), city->bounds.max);
    for (int i = 0; i < city->building_count; i++) {
        const CityBuilding *at = &city->buildings[i];
        hash = hash_placement(hash, at->model, at->position, at->yaw, at->variety);
    }
    for (int i = 0; i < city->prop_count; i++) {
        const CityProp *at = &city->props[i];
        hash = hash_placement(hash, (int)at->kind, at->position, at->yaw, at->variety);
    }
    for (int i = 0; i < city->solid_count; i++)
        hash = kz_hash_float(kz_hash_float(hash, city->solids[i].bottom), city->solids[i].top);
    return hash;
}

static void describe_arena(City *city)
{
    const int side = 2 * CITY_REACH + 1;
    int roads = 0;
    for (int i = 0; i < CITY_JUNCTION_COUNT; i++) {
        CityCell at = {i % side - CITY_REACH, i / side - CITY_REACH};
        city->junctions[i] = city_junction_position(at);
        if (city_road_is_open(at, (CityCell){at.x + 1, at.z}))
            city->roads[roads++] = (ArenaRoad){i, i + 1};
        if (city_road_is_open(at, (CityCell){at.x, at.z + 1}))
            city->roads[roads++] = (ArenaRoad){i, i + side};
    }
    city->arena = (Arena){city->seed,
                          city->hash,
                          city->bounds,
                          city->start,
                          city->start_yaw,
                          .solids = city->solids,
                          .solid_count = city->solid_count,
                          .junctions = city->junctions,
                          .junction_count = CITY_JUNCTION_COUNT,
                          .roads = city->roads,
                          .road_count = roads};
}

City *city_create(uint64_t seed)
{
    City *city = malloc(sizeof *city);
    if (!city) return NULL;
    /* Just behind the walls that line the outermost roads. */
    float edge = CITY_REACH * CITY_PITCH + 20;
    *city = (City){
        .seed = seed,
        .bounds = {kz_vec3(-edge, CITY_RIVER_BED_Y, -edge), kz_vec3(edge, 400, edge)},
        /* On a junction, where the sun comes down the side street. */
        .start = kz_vec3(0, 0, 3 * CITY_PITCH - 4),
        .start_yaw = KZ_PI,
        .buildings = calloc(BLOCK_COUNT, sizeof(CityBuilding[CITY_BLOCK_MAX_BUILDINGS])),
        .props = calloc(BLOCK_COUNT, sizeof(CityProp[CITY_BLOCK_MAX_PROPS])),
    };
    bool ok = city->buildings && city->props;
    for (int i = 0; ok && i < BLOCK_COUNT; i++) {
        city_plan_block(city, (CityCell){i % BLOCKS_ACROSS - BLOCKS_ACROSS / 2,
                                         i / BLOCKS_ACROSS - BLOCKS_ACROSS / 2});
    }
    if (!ok || !city_plan_solids(city)) {
        city_destroy(city);
        return NULL;
    }
    city->hash = hash_city(city);
    describe_arena(city);
    return city;
}

void city_destroy(City *city)
{
    if (!city) return;
    free(city->buildings);
    free(city->props);
    free(city->solids);
    free(city);
}

vec3s city_prop_size(CityPropKind kind)
{
    switch (kind) {
    case CITY_PROP_CHERRY:
    case CITY_PROP_GREEN_TREE: return kz_vec3(0.4f, 3, 0.4f);
    case CITY_PROP_LAMP: return kz_vec3(0.22f, 7.4f, 0.22f);
    case CITY_PROP_SIGNAL: return kz_vec3(0.2f, 6.4f, 0.2f);
    case CITY_PROP_TAXI:
    case CITY_PROP_COUPE:
    case CITY_PROP_VAN: return vehicle_size((VehicleKind)(kind - CITY_PROP_TAXI));
    default: return kz_vec3(0, 0, 0);
    }
}
