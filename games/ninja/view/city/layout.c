#include "view/city/layout.h"

const Sight SIGHTS[SIGHT_COUNT] = {
    {"Bridge", make_bridge, {{0, 0, CITY_RIVER_Z}}, 2 * CITY_REACH + 3},
    {"Viaduct", make_viaduct, {{0, 0, CITY_RAIL_Z}}, RAILWAY_BLOCKS},
    {"Landmark", make_landmark, {{0, 0, CITY_LANDMARK_Z}}, 1},
    {"Pagoda", make_pagoda, {{CITY_PAGODA_X, 0, CITY_PAGODA_Z}}, 1},
    {"Lawn", make_lawn, {{0, 0, 0}}, 1},
};

vec3s sight_position(const Sight *sight, int index)
{
    return kz_vec3_along(sight->middle, kz_vec3(CITY_PITCH, 0, 0),
                         index - (sight->count - 1) / 2.0f);
}

uint32_t car_tint(CityPropKind kind, uint32_t variety)
{
    static const uint32_t paints[] = {0xf4efe6, 0xd8402e, 0x3a9a9a, 0x30384c,
                                      0xf4efe6, 0x8fb4d8, 0xf5b52e};
    return kind == CITY_PROP_TAXI ? 0xe8ac28 : paints[(variety >> 8) % KZ_COUNT(paints)];
}

int prop_variants(CityPropKind kind)
{
    return kind <= CITY_PROP_GREEN_TREE || kind == CITY_PROP_PERSON ? PROP_VARIANTS : 1;
}

/* Walls stay pale and warm, so that the hero's navy and red stand out against them. */
static const uint32_t WALL_TINTS[] = {0xe6dfd6, 0xd8c4b4, 0xc89080, 0xa0645e, 0x9cc0c4,
                                      0xdcdee8, 0xa8bcd4, 0xdcc8a4, 0xd0b0b8, 0x6c98a4};

uint32_t wall_tint(uint32_t variety)
{
    return WALL_TINTS[variety % KZ_COUNT(WALL_TINTS)];
}

bool faces_street(const CityBuilding *building, const CityModel *model, int side)
{
    CityOutline outline = model->tiers[0].outline;
    float yaw = building->yaw + side * KZ_PI / 2;
    float along = glms_vec3_dot(building->position, kz_vec3(sinf(yaw), 0, cosf(yaw))) +
                  (side % 2 ? outline.width : outline.depth) / 2;
    return fabsf(remainderf(along, CITY_PITCH)) < 14;
}

void make_prop(Kit *kit, CityPropKind kind, int variant)
{
    switch (kind) {
    case CITY_PROP_CHERRY:
    case CITY_PROP_GREEN_TREE: make_tree(kit, (int)kind * PROP_VARIANTS + variant); break;
    case CITY_PROP_LAMP: make_lamp(kit); break;
    case CITY_PROP_SIGNAL: make_signal(kit); break;
    case CITY_PROP_PERSON: make_person(kit, variant); break;
    default: make_car(kit, kind); break;
    }
}

Placement place_prop(const CityProp *prop)
{
    Placement placement = {prop->position, prop->yaw, .variety = prop->variety};
    uint32_t dice = prop->variety >> 8;
    float size = (prop->variety >> 24) / 255.0f;
    placement.tint = car_tint(prop->kind, prop->variety);
    if (prop->kind == CITY_PROP_CHERRY) placement.tint = dice % 2 ? 0xffb4c8 : 0xffc6d2;
    if (prop->kind == CITY_PROP_GREEN_TREE) placement.tint = dice % 2 ? 0x7fb04c : 0x5c9a54;
    if (prop->kind <= CITY_PROP_GREEN_TREE) placement.scale = 0.92f + 0.24f * size;
    if (prop->kind == CITY_PROP_PERSON) placement.scale = 0.92f + 0.12f * size;
    return placement;
}
