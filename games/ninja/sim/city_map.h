/* What every seed shares: the grid of roads, and where the river, park, railway and landmark lie.
 * North is -Z. The main avenue is x = 0, and runs north to the landmark. All in metres. */
#pragma once

#include "sim/city_shape.h"

#define CITY_PITCH 96.0f           /* Between the middles of neighbouring roads. */
#define CITY_ROAD_HALF_WIDTH 7.0f  /* From the middle of a road to its kerb. Walls are at 12. */
#define CITY_CLEAR_HALF_WIDTH 4.4f /* Nothing stands this near the middle of an open road. */
#define CITY_KERB_HEIGHT 0.15f     /* Of pavements and lawns. Roads are at y = 0. */

/* The river is ankle deep: the hero stands on its bed, and can jump out. */
#define CITY_RIVER_Z ((CITY_RIVER_ROW + 0.5f) * CITY_PITCH)
#define CITY_RIVER_HALF_WIDTH 33.0f
#define CITY_WATER_Y (-1.1f)
#define CITY_RIVER_BED_Y (-1.3f)

/* Every north-south road crosses it on a bridge that hangs from two gates. */
#define CITY_BRIDGE_HALF_WIDTH 10.0f
#define CITY_GATE_OFFSET 17.0f /* From the middle of the river. */
#define CITY_GATE_POST_X 9.0f
#define CITY_GATE_HEIGHT 27.0f

/* The railway runs east and west above a road, on frames that stand on the pavements. */
#define CITY_RAIL_Z (2 * CITY_PITCH)
#define CITY_RAIL_HALF_WIDTH 3.7f
#define CITY_RAIL_BOTTOM 7.8f
#define CITY_RAIL_TOP 9.0f
#define CITY_RAIL_POST_Z 7.8f   /* From the middle of the track. */
#define CITY_RAIL_FRAME_X 22.5f /* Either way from the middle of each block. */

#define CITY_LANDMARK_Z (-4 * CITY_PITCH)
#define CITY_LANDMARK_STAGE 12.0f /* The height of each stage of its lattice. */
#define CITY_PAGODA_X 132.0f
#define CITY_PAGODA_Z (-338.0f)

enum {
    /* Junctions are numbered from -CITY_REACH to CITY_REACH each way. Blocks go one further, so
     * that the outermost roads have walls on both sides. */
    CITY_REACH = 5,
    CITY_RIVER_ROW = -2,
    CITY_LANDMARK_STAGES = 20,
    CITY_LANDMARK_DECKS = 2,
    CITY_PAGODA_STOREYS = 5,
};

/* Junction (x, z) lies at CITY_PITCH times its numbers. Block (x, z) is to the south-east of it. */
typedef struct CityCell {
    int x, z;
} CityCell;

typedef enum CityBlockKind { CITY_BLOCK_BUILT, CITY_BLOCK_RIVER, CITY_BLOCK_PARK } CityBlockKind;

/* Works for any block, in the city or beyond it. */
CityBlockKind city_block_kind(CityCell block);
vec3s city_block_center(CityCell block);

vec3s city_junction_position(CityCell junction);

/* Among the city's own. */
CityCell city_nearest_junction(vec3s position);

/* Whether a road of the city joins two junctions. They must be neighbours for that, and no road
 * enters the park. */
bool city_road_is_open(CityCell from, CityCell to);

/* A point `share` of the way along a road, in lane 0 (by the middle) or 1 (by the kerb, where
 * cars park). Traffic keeps left. */
vec3s city_lane_point(CityCell from, CityCell to, int lane, float share);

/* The lawn, which covers the park's blocks and the roads between them. */
CityOutline city_park_outline(void);

/* Half the width of the landmark's lattice at height y. */
float city_landmark_half_width(float y);

/* One of the landmark's four footings, its glazed decks, and the pagoda's storeys, each about its
 * monument's origin. */
CitySolid city_landmark_footing(void);
CitySolid city_landmark_deck(int deck);
CitySolid city_pagoda_storey(int storey);
