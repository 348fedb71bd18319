/* Deals buildings and props on to a block. Only exact arithmetic is used, and each random draw is a
 * statement of its own, so that a seed gives the same city everywhere. */
#include "sim/city_plan.h"

#include <kaze/hash.h>
#include <kaze/random.h>

typedef struct Block {
    City *city;
    CityCell cell;
    vec3s center;
    KzRandom random;
    int last_ranks[CITY_LOT_COUNT];
} Block;

/* From the middle of a block, in metres. */
static const float KERB = CITY_PITCH / 2 - CITY_ROAD_HALF_WIDTH;

/* A point `along` one side of the block and `out` toward it. Side 0 faces +Z, and side 1 +X. */
static vec3s on_side(const Block *block, int side, float along, float out)
{
    const vec2s offsets[4] = {{{along, out}}, {{out, -along}}, {{-along, -out}}, {{-out, along}}};
    return kz_vec3(block->center.x + offsets[side].x, 0, block->center.z + offsets[side].y);
}

static bool chance(Block *block, float share)
{
    return kz_random_unit(&block->random) < share;
}

/* 1 at a centre, a half at `reach` metres from it, and soon nothing. */
static float nearness(vec3s at, float x, float z, float reach)
{
    float away = ((at.x - x) * (at.x - x) + (at.z - z) * (at.z - z)) / (reach * reach);
    return 1 / (1 + away * away);
}

static float downtown(vec3s at)
{
    return fmaxf(nearness(at, 170, 60, 190), 0.6f * nearness(at, -350, -380, 150));
}

/* South-west of the start, buildings stay low to let the evening sun on to the avenue. */
static bool is_sunny(vec3s at)
{
    return at.x < 0 && at.x > -2 * CITY_PITCH && at.z > CITY_RAIL_Z && at.z < 4 * CITY_PITCH;
}

/* Adds one of a lot's models. `level` runs from 0 for the lowest to 1 for the tallest. */
static void add_building(Block *block, CityLot lot, float level, vec3s at, int side)
{
    int rank = (int)(glm_clamp(level, 0, 0.999f) * CITY_MODELS_PER_LOT);
    /* Neighbours differ. */
    if (rank == block->last_ranks[lot]) rank += rank + 1 < CITY_MODELS_PER_LOT ? 1 : -1;
    block->last_ranks[lot] = rank;
    block->city->buildings[block->city->building_count++] = (CityBuilding){
        (int)lot * CITY_MODELS_PER_LOT + rank, at, side * KZ_PI / 2, kz_random_u32(&block->random)};
}

/* Most walls on a street are tall enough to swing from; a few, and the yards behind, are low. */
static float street_level(Block *block, vec3s at, bool yard)
{
    float dice = kz_random_unit(&block->random);
    if (is_sunny(at)) return at.z > 3 * CITY_PITCH ? dice * 0.16f : dice * 0.33f;
    bool avenue = at.x > 0 && at.x < 30;
    if (yard || (!avenue && chance(block, 0.2f * (1 - downtown(at))))) return dice * 0.34f;
    float rise = fmaxf(downtown(at), avenue ? 0.7f : 0);
    return 0.34f + 0.1f * rise + dice * (0.38f + 0.22f * rise);
}

/* A plot 18 m square holds one wide building or two narrow ones. */
static void fill_plot(Block *block, int side, float along, float out)
{
    bool yard = out < 18, avenue = fabsf(on_side(block, side, along, out).x) < 30;
    if (yard || chance(block, avenue ? 0.25f : 0.58f)) {
        vec3s at = on_side(block, side, along, out);
        add_building(block, CITY_LOT_WIDE, street_level(block, at, yard), at, side);
        return;
    }
    for (int half = -1; half <= 1; half += 2) {
        vec3s at = on_side(block, side, along + half * 4.5f, out);
        add_building(block, CITY_LOT_NARROW, street_level(block, at, false), at, side);
    }
}

static bool wants_tower(Block *block, vec3s at)
{
    /* Staggered towers make a canyon of the avenue, beyond the railway. */
    bool beside_avenue = fabsf(at.x) < 40;
    if (beside_avenue && at.z > -CITY_PITCH && at.z < CITY_RAIL_Z)
        return (at.x < 0) == (at.z > block->center.z);
    bool shades_start = at.x < 40 && at.z > CITY_RAIL_Z - 40;
    bool hides_landmark = nearness(at, 0, CITY_LANDMARK_Z, 220) > 0.5f;
    return !shades_start && !hides_landmark && chance(block, downtown(at) * 0.55f + 0.015f);
}

/* The quarter at the right-hand end of a side is a tower, or four plots. */
static void fill_quarter(Block *block, int side)
{
    vec3s at = on_side(block, side, 18, 18);
    if (wants_tower(block, at)) {
        float level = 0.55f * kz_random_unit(&block->random) + 0.52f * downtown(at);
        add_building(block, CITY_LOT_TOWER, level, at, kz_random_below(&block->random, 4));
        return;
    }
    int next = (side + 1) % 4;
    fill_plot(block, side, 9, 9);
    fill_plot(block, side, 9, 27);
    fill_plot(block, next, -9, 27);
    /* A corner faces the north-south road. */
    fill_plot(block, side % 2 ? side : next, side % 2 ? 27 : -27, 27);
}

static void add_prop(Block *block, CityPropKind kind, vec3s at, float yaw)
{
    bool car = kind >= CITY_PROP_TAXI && kind <= CITY_PROP_VAN;
    at.y = car ? 0 : CITY_KERB_HEIGHT;
    block->city->props[block->city->prop_count++] =
        (CityProp){kind, at, yaw, kz_random_u32(&block->random)};
}

static void add_tree(Block *block, bool cherry, vec3s at)
{
    add_prop(block, cherry ? CITY_PROP_CHERRY : CITY_PROP_GREEN_TREE, at,
             kz_random_range(&block->random, 0, 2 * KZ_PI));
}

static void add_people(Block *block, int side, int count)
{
    for (int i = 0; i < count; i++) {
        float along = -34 + 68 * (i + kz_random_range(&block->random, 0.05f, 0.95f)) / count;
        float out = kz_random_range(&block->random, 37.3f, 38.6f);
        add_prop(block, CITY_PROP_PERSON, on_side(block, side, along, out),
                 kz_random_range(&block->random, 0, 2 * KZ_PI));
    }
}

static void line_street(Block *block, int side)
{
    float yaw = side * KZ_PI / 2;
    vec3s road = on_side(block, side, 0, CITY_PITCH / 2);
    bool avenue = road.x == 0, railway = road.z == CITY_RAIL_Z;
    bool cherries = avenue || chance(block, 0.45f);
    for (int i = 0; i < 4 && !railway; i++)
        add_tree(block, cherries && i != 2, on_side(block, side, i * 18 - 27, KERB - 1.2f));
    for (int i = 0; i < 3; i++)
        add_prop(block, CITY_PROP_LAMP, on_side(block, side, i * 18 - 18, KERB - 0.7f), yaw);
    add_prop(block, CITY_PROP_SIGNAL, on_side(block, side, -36, KERB - 0.7f), yaw - KZ_PI / 2);
    for (int i = 0; i < 5; i++) {
        bool by_start = avenue && i == 4 && block->cell.x == 0 && block->cell.z == 2;
        if (!by_start && !chance(block, avenue ? 0.5f : 0.28f)) continue;
        int kind = CITY_PROP_TAXI + kz_random_below(&block->random, 3);
        if (by_start) kind = CITY_PROP_TAXI;
        float along = i * 13 - 27 + kz_random_range(&block->random, -3, 3);
        add_prop(block, (CityPropKind)kind, on_side(block, side, along, KERB + 1.5f),
                 yaw + KZ_PI / 2);
    }
    add_people(block, side, avenue ? 14 : 6);
}

static void line_river(Block *block)
{
    for (int side = 0; side < 4; side += 2) {
        for (int i = 0; i < 8; i++) add_tree(block, true, on_side(block, side, i * 10 - 35, 36));
        for (int i = 0; i < 3; i++) {
            add_prop(block, CITY_PROP_LAMP, on_side(block, side, i * 20 - 20, KERB - 0.7f),
                     side * KZ_PI / 2);
        }
        add_people(block, side, 4);
    }
}

/* Trees on a loose grid, clear of the paths that continue the roads, and of the monuments. */
static void plant_park(Block *block)
{
    for (int i = 0; i < 49; i++) {
        int column = i % 7 - 3, row = i / 7 - 3;
        float x = column * 11.5f + kz_random_range(&block->random, -4, 4);
        float z = row * 11.5f + kz_random_range(&block->random, -4, 4);
        vec3s at = on_side(block, 0, x, z);
        if (nearness(at, 0, CITY_LANDMARK_Z, 54) > 0.5f) continue;
        if (nearness(at, CITY_PAGODA_X, CITY_PAGODA_Z, 20) > 0.5f) continue;
        add_tree(block, chance(block, 0.5f), at);
    }
}

void city_plan_block(City *city, CityCell cell)
{
    uint64_t seed = kz_hash_int(kz_hash_int(kz_hash_int(0, (int64_t)city->seed), cell.x), cell.z);
    Block block = {city, cell, city_block_center(cell), kz_random_seed(seed), {-1, -1, -1}};
    switch (city_block_kind(cell)) {
    case CITY_BLOCK_RIVER: line_river(&block); break;
    case CITY_BLOCK_PARK: plant_park(&block); break;
    case CITY_BLOCK_BUILT:
        for (int side = 0; side < 4; side++) fill_quarter(&block, side);
        for (int side = 0; side < 4; side++) line_street(&block, side);
        break;
    }
}
