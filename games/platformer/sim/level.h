/* A Tiled map, and what it becomes in play. docs/platformer-levels.md says how to make one. */
#pragma once

#include "sim/things.h"

typedef struct Level {
    KzTilemap *map; /* Its cells change as blocks break. */
    KzSolids *solids;
    KzPhysics2 *physics;
    KzActors *things;
    float pixels_per_metre;
    vec2s size, start;
    int time_limit; /* Ticks. */
    int coins;      /* That are left lying about. */
    bool has_goal;  /* Without one, its last coin clears it. */
    uint64_t hash;
} Level;

/* With `warns`, it logs what it has had to pass over. Free the level even if this fails. */
bool level_load(Level *level, const KzFiles *files, const char *path, bool warns, KzError *err);
void level_free(Level *level);

/* What an object becomes, or THING_KIND_COUNT if it is only scenery. */
Kind level_object_kind(const KzTilemap *map, int layer, const KzMapObject *object);

/* Its cells, and an unseen wall at each end. The caller destroys them. */
KzSolids *level_make_solids(const Level *level, KzError *err);

Thing *level_spawn(Level *level, Kind kind, KzRect box);

/* The box of a cell, in metres from its bottom left. */
KzRect level_cell_box(const Level *level, int layer, int x, int y);
