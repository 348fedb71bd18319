/* All that the rules know of the place where they are played. The generated city gives one, and so
 * can a level from a file. It owns nothing. */
#pragma once

#include "sim/city_shape.h"

enum { ARENA_MAX_JUNCTIONS = 4096 };
#define ARENA_MIN_ROAD 24.0f   /* Metres from junction to junction. */
#define ARENA_MAX_SIZE 8000.0f /* Metres along any side of the bounds. */

/* Straight and two-way, between two junctions. Traffic needs 3.2 m clear each side of its middle.
 */
typedef struct ArenaRoad {
    int from, to;
} ArenaRoad;

typedef struct Arena {
    uint64_t seed; /* Of the traffic and the hunt. */
    uint64_t hash; /* Tells arenas apart, for replays and ghosts. */
    KzBox bounds;  /* An unseen fence stands on its sides. */
    vec3s start;   /* The hero's feet. Anchors begin 10 m above them. */
    float start_yaw;
    const CitySolid *solids;
    const char *level;      /* The path of a glTF scene whose meshes are solid too, or NULL. */
    const vec3s *junctions; /* On the road's surface. */
    const ArenaRoad *roads;
    int solid_count, junction_count, road_count;
} Arena;
