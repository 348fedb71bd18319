/* What a campaign starts from, and never changes. docs/strategy-scenarios.md gives the files. */
#pragma once

#include "sim/bridges.h"

/* The first eight are painted in the colour map. The rest are built. */
typedef enum Ground {
    GROUND_PLAIN,
    GROUND_PADDY,
    GROUND_FOREST,
    GROUND_HILL,
    GROUND_ROCK,
    GROUND_WATER,
    GROUND_ROAD,
    GROUND_BRIDGE,
    GROUND_PAINTED,
    GROUND_WALL = GROUND_PAINTED,
    GROUND_FENCE,
    GROUND_GATE, /* One for each faction, which alone may pass it. */
    GROUND_COUNT = GROUND_GATE + 3,
} Ground;

extern const uint32_t GROUND_COLORS[GROUND_PAINTED];

#define CELL_SIZE 3.0f /* Metres. */

enum {
    FACTIONS = 3,
    OFFICERS = 40, /* Of each faction. */
    MAX_CASTLES = 48,
    NAME_SIZE = 64,
    WALL_CELLS = 11, /* From a castle's middle to its wall, */
    COURT_CELLS = 5, /* and to the outside of the court round its palace. */
};

/* A side is a number of quarter turns from the south, through the east. */
typedef struct Site {
    char name[NAME_SIZE], reading[NAME_SIZE];
    int faction;
    KzSpot middle;
    int facing;
    bool has_gate[4];
} Site;

typedef struct Officer {
    char name[NAME_SIZE], reading[NAME_SIZE];
    float valour; /* Out of 100. */
} Officer;

typedef struct Scenario {
    KzTerrain *terrain;
    Bridges bridges;
    Site sites[MAX_CASTLES];
    int site_count;
    Officer officers[FACTIONS * OFFICERS];
    uint64_t hash;
} Scenario;

/* The caller frees the result, which is NULL on failure. */
Scenario *scenario_load(const KzFiles *files, const char *path, const char *officers_path,
                        KzError *err);

/* NULL is ignored. */
void scenario_free(Scenario *scenario);

/* Of the ground, or of a bridge over it. */
vec3s scenario_footing(const Scenario *scenario, vec2s point);

/* The cell that is so many out from a castle's middle. */
KzSpot site_spot(const Site *site, int side, int cells);

/* What a castle puts on a cell that is within its walls, this far from its middle. */
Ground site_ground(const Site *site, int x, int y);
