#include "sim/city_map.h"

#include <stdlib.h>

/* The park's first and last blocks. */
static const CityCell PARK_FIRST = {-1, -5}, PARK_LAST = {1, -4};

CityBlockKind city_block_kind(CityCell block)
{
    if (block.z == CITY_RIVER_ROW) return CITY_BLOCK_RIVER;
    bool park = block.x >= PARK_FIRST.x && block.x <= PARK_LAST.x && block.z >= PARK_FIRST.z &&
                block.z <= PARK_LAST.z;
    return park ? CITY_BLOCK_PARK : CITY_BLOCK_BUILT;
}

vec3s city_block_center(CityCell block)
{
    return kz_vec3((block.x + 0.5f) * CITY_PITCH, 0, (block.z + 0.5f) * CITY_PITCH);
}

vec3s city_junction_position(CityCell junction)
{
    return kz_vec3(junction.x * CITY_PITCH, 0, junction.z * CITY_PITCH);
}

CityCell city_nearest_junction(vec3s position)
{
    return (CityCell){(int)roundf(glm_clamp(position.x / CITY_PITCH, -CITY_REACH, CITY_REACH)),
                      (int)roundf(glm_clamp(position.z / CITY_PITCH, -CITY_REACH, CITY_REACH))};
}

static bool has_junction(CityCell junction)
{
    return abs(junction.x) <= CITY_REACH && abs(junction.z) <= CITY_REACH;
}

bool city_road_is_open(CityCell from, CityCell to)
{
    if (!has_junction(from) || !has_junction(to)) return false;
    if (abs(to.x - from.x) + abs(to.z - from.z) != 1) return false;
    CityCell one_side = {from.x < to.x ? from.x : to.x, from.z < to.z ? from.z : to.z};
    CityCell other_side = {one_side.x - (from.x == to.x), one_side.z - (from.z == to.z)};
    return city_block_kind(one_side) != CITY_BLOCK_PARK ||
           city_block_kind(other_side) != CITY_BLOCK_PARK;
}

vec3s city_lane_point(CityCell from, CityCell to, int lane, float share)
{
    vec3s middle = glms_vec3_lerp(city_junction_position(from), city_junction_position(to), share);
    vec3s left = kz_vec3(to.z - from.z, 0, from.x - to.x);
    return kz_vec3_along(middle, left, lane == 0 ? 1.75f : 5.5f);
}

CityOutline city_park_outline(void)
{
    vec3s first = city_block_center(PARK_FIRST), last = city_block_center(PARK_LAST);
    float block = CITY_PITCH - 2 * CITY_ROAD_HALF_WIDTH;
    return (CityOutline){.x = (first.x + last.x) / 2,
                         .z = (first.z + last.z) / 2,
                         .width = last.x - first.x + block,
                         .depth = last.z - first.z + block,
                         .radius = 4,
                         .cuts = 3};
}

float city_landmark_half_width(float y)
{
    float flare = 1 / (1 + y / 250);
    flare *= flare;
    return 1 + 32 * flare * flare * (1 - y / 700);
}

CitySolid city_landmark_footing(void)
{
    float middle = city_landmark_half_width(1);
    return (CitySolid){city_rectangle(middle, middle, 8, 8), 0, 1.8f};
}

CitySolid city_landmark_deck(int deck)
{
    float width = deck == 0 ? 27 : 14, bottom = deck == 0 ? 96 : 180;
    CityOutline outline = {.width = width, .depth = width, .radius = width / 4, .cuts = 1};
    return (CitySolid){outline, bottom, bottom + (deck == 0 ? 11.7f : 8.3f), true};
}

CitySolid city_pagoda_storey(int storey)
{
    float width = 12 - storey * 1.4f;
    return (CitySolid){city_rectangle(0, 0, width, width), storey * 6, storey * 6 + 6, true};
}
