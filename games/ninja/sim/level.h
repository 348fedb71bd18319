/* An arena from a glTF scene. docs/ninja-levels.md says how to make one. */
#pragma once

#include "sim/arena.h"

#include <kaze/error.h>

typedef struct Level {
    Arena arena;
    int building_count; /* Of nodes named Building. */
    vec3s junctions[ARENA_MAX_JUNCTIONS];
    ArenaRoad roads[4 * ARENA_MAX_JUNCTIONS];
} Level;

/* Borrows `path`. The caller frees the result with `free`. NULL on failure. */
Level *level_load(const char *path, uint64_t seed, KzError *err);
