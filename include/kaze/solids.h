/* What the walkers of a side view collide with: a Tiled map's tiles, and shapes that may move.
 * Lengths are metres, with +Y up. It is plain C, and needs no Box2D. docs/walkers.md is the guide.
 * A call given a stale id warns, and does nothing, or gives the zero value. */
#pragma once

#include <kaze/tilemap.h>

typedef struct KzSolids KzSolids;

typedef struct KzSolidId {
    uint32_t index, generation;
} KzSolidId;

typedef enum KzSolidity {
    KZ_SOLID_FULL,
    KZ_SOLID_FLOOR,      /* Stood on from above, and passed through from anywhere else. */
    KZ_SOLID_PASS_LEFT,  /* A wall that stops only what is going right. */
    KZ_SOLID_PASS_RIGHT, /* The same, the other way. */
    KZ_SOLID_LADDER,     /* Climbed, and its top is a floor. */
    KZ_SOLID_NONE,
} KzSolidity;

typedef struct KzSolidsDesc {
    const KzTilemap *map;   /* Or NULL. It must outlive them, and its changes count at once. */
    float pixels_per_metre; /* 0 makes a cell one metre tall. */
} KzSolidsDesc;

typedef struct KzSolidDesc {
    vec2s position;
    vec2s size;          /* Of a box with its middle at `position`; or */
    const vec2s *points; /* a polygon, measured from there. It need not be convex. */
    int point_count;
    bool open; /* The points are a line of segments, and do not close. */
    KzSolidity solidity;
    uint64_t user_data; /* The game's own. */
} KzSolidDesc;

/* What was touched: a solid, or a map's cell. */
typedef struct KzTouch {
    bool found;
    vec2s normal;    /* Unit length, away from it. */
    KzSolidId solid; /* Zero for a cell. */
    int layer, x, y; /* Of a cell. */
} KzTouch;

typedef struct KzSweep {
    KzTouch touch;
    float share; /* Of the move that is free: 1 if nothing is touched. */
} KzSweep;

/* The objects that the map marks as solid become solids too, with their ids for `user_data`.
 * The caller destroys the result, which is NULL on failure. */
KzSolids *kz_solids_create(const KzSolidsDesc *desc, KzError *err);

/* NULL is ignored. */
void kz_solids_destroy(KzSolids *solids);

/* Makes the moves that were asked for. Call it once a tick, before the walkers' steps. */
void kz_solids_step(KzSolids *solids);

/* How a cell of the map collides. */
KzSolidity kz_solids_cell(const KzSolids *solids, int layer, int x, int y);

/* The first thing to stop a box of `size`, with its middle at `from`, on its way by `move`.
 * With no size it is a ray. */
KzSweep kz_solids_sweep(const KzSolids *solids, vec2s from, vec2s size, vec2s move);

/* Whether a point is within something of that solidity. */
bool kz_solids_contains(const KzSolids *solids, vec2s point, KzSolidity solidity);

/* Keeps no pointer from `desc`. On failure returns a zero id. */
KzSolidId kz_solid_create(KzSolids *solids, const KzSolidDesc *desc, KzError *err);

void kz_solid_destroy(KzSolids *solids, KzSolidId solid);

/* It goes there in the next step, carrying what stands on it and pushing what is in its way. */
void kz_solid_move_to(KzSolids *solids, KzSolidId solid, vec2s position);

/* The same for its angle, in radians anticlockwise about its position: a seesaw, or a body of
 * kaze/physics2.h. What stands on it keeps on top, but is not carried round. */
void kz_solid_turn_to(KzSolids *solids, KzSolidId solid, float angle);

/* Puts it there at once, and carries nothing. */
void kz_solid_teleport(KzSolids *solids, KzSolidId solid, vec2s position);

void kz_solid_set_solidity(KzSolids *solids, KzSolidId solid, KzSolidity solidity);
vec2s kz_solid_position(const KzSolids *solids, KzSolidId solid);
uint64_t kz_solid_user_data(const KzSolids *solids, KzSolidId solid);
