/* Gathers everything that can be touched into one list, in world space. */
#include "sim/city_plan.h"

#include <stdlib.h>

typedef struct Solids {
    CitySolid *items; /* NULL while they are only being counted. */
    int count;
} Solids;

static const float BEDROCK_Y = -8;
static const float BLOCK_WIDTH = CITY_PITCH - 2 * CITY_ROAD_HALF_WIDTH;

static void add(Solids *solids, CityOutline outline, float bottom, float top, bool anchors)
{
    if (solids->items) solids->items[solids->count] = (CitySolid){outline, bottom, top, anchors};
    solids->count++;
}

static void add_placed(Solids *solids, CitySolid solid, vec3s position, float yaw)
{
    add(solids, city_outline_place(solid.outline, position, yaw), position.y + solid.bottom,
        position.y + solid.top, solid.anchors);
}

/* The ground comes a block at a time, because sweeps against huge boxes lose precision. */
static void add_ground(Solids *solids, CityCell block)
{
    vec3s at = city_block_center(block);
    CityOutline whole = city_rectangle(at.x, at.z, CITY_PITCH, CITY_PITCH);
    CityBlockKind kind = city_block_kind(block);
    add(solids, whole, BEDROCK_Y, kind == CITY_BLOCK_RIVER ? CITY_RIVER_BED_Y : 0, false);
    if (kind == CITY_BLOCK_BUILT) {
        CityOutline pavement = {at.x, at.z, BLOCK_WIDTH, BLOCK_WIDTH, .radius = 4, .cuts = 3};
        add(solids, pavement, -1, CITY_KERB_HEIGHT, false);
    }
    if (kind != CITY_BLOCK_RIVER) return;
    for (int side = -1; side <= 1; side += 2) {
        float bank = CITY_PITCH / 2 - CITY_RIVER_HALF_WIDTH, walk = bank - CITY_ROAD_HALF_WIDTH;
        float edge = at.z + side * CITY_RIVER_HALF_WIDTH;
        add(solids, city_rectangle(at.x, edge + side * bank / 2, CITY_PITCH, bank), BEDROCK_Y, 0,
            false);
        add(solids, city_rectangle(at.x, edge + side * walk / 2, BLOCK_WIDTH, walk), -1,
            CITY_KERB_HEIGHT, false);
    }
}

static void add_bridge(Solids *solids, float x)
{
    const float z = CITY_RIVER_Z, length = 2 * CITY_RIVER_HALF_WIDTH;
    add(solids, city_rectangle(x, z, 2 * CITY_BRIDGE_HALF_WIDTH, length), BEDROCK_Y, 0, false);
    for (int side = -1; side <= 1; side += 2) {
        float walk = CITY_BRIDGE_HALF_WIDTH - CITY_ROAD_HALF_WIDTH;
        add(solids, city_rectangle(x + side * (CITY_ROAD_HALF_WIDTH + walk / 2), z, walk, length),
            -1, CITY_KERB_HEIGHT, false);
        add(solids, city_rectangle(x + side * (CITY_BRIDGE_HALF_WIDTH - 0.1f), z, 0.2f, length), 0,
            1.1f, false);
        float gate = z + side * CITY_GATE_OFFSET;
        add(solids, city_rectangle(x, gate, 2 * CITY_GATE_POST_X + 6, 1.8f),
            CITY_GATE_HEIGHT - 1.6f, CITY_GATE_HEIGHT, true);
        for (int post = -1; post <= 1; post += 2) {
            add(solids, city_rectangle(x + post * CITY_GATE_POST_X, gate, 1.4f, 1.4f), 0,
                CITY_GATE_HEIGHT - 1.6f, true);
        }
    }
}

static void add_viaduct(Solids *solids, float x)
{
    add(solids, city_rectangle(x, CITY_RAIL_Z, CITY_PITCH, 2 * CITY_RAIL_HALF_WIDTH),
        CITY_RAIL_BOTTOM, CITY_RAIL_TOP, false);
    for (int end = -1; end <= 1; end += 2) {
        float frame = x + end * CITY_RAIL_FRAME_X, beam = CITY_RAIL_BOTTOM - 1;
        add(solids, city_rectangle(frame, CITY_RAIL_Z, 1.2f, 2 * CITY_RAIL_POST_Z + 1.2f), beam,
            CITY_RAIL_BOTTOM, false);
        for (int side = -1; side <= 1; side += 2) {
            add(solids, city_rectangle(frame, CITY_RAIL_Z + side * CITY_RAIL_POST_Z, 1.2f, 1.2f), 0,
                beam, false);
        }
    }
}

/* The landmark stands on four legs, and above them its lattice counts as solid. */
static void add_monuments(Solids *solids)
{
    const vec3s landmark = kz_vec3(0, 0, CITY_LANDMARK_Z);
    const int leg_stages = 2, leg_steps = 8;
    for (int i = 0; i < 4 * leg_steps; i++) {
        int step = i / 4;
        float height = leg_stages * CITY_LANDMARK_STAGE / leg_steps, y = step * height;
        float half = city_landmark_half_width(y + height / 2);
        CitySolid leg = {city_rectangle(half, half, 3.5f, 3.5f), y, y + height, true};
        add_placed(solids, step > 0 ? leg : city_landmark_footing(), landmark, i % 4 * KZ_PI / 2);
    }
    for (int stage = leg_stages; stage < CITY_LANDMARK_STAGES; stage++) {
        float y = stage * CITY_LANDMARK_STAGE;
        float width = 2 * city_landmark_half_width(y + CITY_LANDMARK_STAGE / 2);
        CitySolid core = {city_rectangle(0, 0, width, width), y, y + CITY_LANDMARK_STAGE, true};
        add_placed(solids, core, landmark, 0);
    }
    for (int i = 0; i < CITY_LANDMARK_DECKS; i++)
        add_placed(solids, city_landmark_deck(i), landmark, 0);
    for (int i = 0; i < CITY_PAGODA_STOREYS; i++) {
        const vec3s pagoda = kz_vec3(CITY_PAGODA_X, 0, CITY_PAGODA_Z);
        CitySolid storey = city_pagoda_storey(i);
        CitySolid eaves = {city_outline_grow(storey.outline, 3), storey.top - 1.5f, storey.top - 1};
        add_placed(solids, storey, pagoda, 0);
        add_placed(solids, eaves, pagoda, 0);
    }
}

static void add_buildings(Solids *solids, const City *city)
{
    for (int index = 0; index < CITY_MODEL_COUNT; index++) {
        CityModel model = city_model(index);
        CitySolid parts[CITY_MAX_MODEL_SOLIDS];
        int count = city_model_solids(&model, parts);
        for (int i = 0; i < city->building_count; i++) {
            const CityBuilding *building = &city->buildings[i];
            bool in_reach = kz_box_distance(city->bounds, building->position) < 16;
            if (building->model != index || !in_reach) continue;
            for (int part = 0; part < count; part++)
                add_placed(solids, parts[part], building->position, building->yaw);
        }
    }
}

static void add_props(Solids *solids, const City *city)
{
    for (int i = 0; i < city->prop_count; i++) {
        const CityProp *prop = &city->props[i];
        vec3s size = city_prop_size(prop->kind);
        if (size.y == 0 || kz_box_distance(city->bounds, prop->position) > size.z) continue;
        CitySolid solid = {city_rectangle(0, 0, size.x, size.z), 0, size.y};
        add_placed(solids, solid, prop->position, prop->yaw);
    }
}

static void add_all(Solids *solids, const City *city)
{
    for (int x = -CITY_REACH - 1; x <= CITY_REACH; x++) {
        for (int z = -CITY_REACH - 1; z <= CITY_REACH; z++) add_ground(solids, (CityCell){x, z});
        add_viaduct(solids, (x + 0.5f) * CITY_PITCH);
        if (x >= -CITY_REACH) add_bridge(solids, x * CITY_PITCH);
    }
    add(solids, city_park_outline(), -1, CITY_KERB_HEIGHT, false);
    add_monuments(solids);
    add_buildings(solids, city);
    add_props(solids, city);
}

bool city_plan_solids(City *city)
{
    Solids counted = {0};
    add_all(&counted, city);
    Solids solids = {.items = calloc((size_t)counted.count, sizeof(CitySolid))};
    if (!solids.items) return false;
    add_all(&solids, city);
    city->solids = solids.items;
    city->solid_count = solids.count;
    return true;
}
