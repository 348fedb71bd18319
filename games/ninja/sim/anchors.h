/* The points that the chain can take hold of, and the choice among them. */
#pragma once

#include "sim/arena.h"

#include <kaze/level.h>

#define ANCHOR_SPACING 4.0f      /* Metres between neighbours, at most. */
#define ANCHOR_MIN_HEIGHT 10.0f  /* Above the arena's start. */
#define ANCHOR_RANGE 40.0f       /* From the ideal point. */
#define ANCHOR_MIN_RISE 5.0f     /* Above the hero. */
#define ANCHOR_MIN_AHEAD 6.0f    /* Any nearer, and the swing would be over as it began. */
#define ANCHOR_SIGHT_MARGIN 0.1f /* So that its own wall does not hide it. */

enum { ANCHORS_MAX = 1 << 22 };

typedef struct Anchor {
    vec3s position, normal; /* On a wall, and out of it. */
} Anchor;

/* A grid of upright columns over the arena. */
typedef struct Anchors {
    Anchor *items; /* Column by column. */
    int *starts;   /* Where each column's begin, and then `count`. */
    int count, columns_x, columns_z;
    vec3s origin;
} Anchors;

/* `physics` holds the arena, and the `scene` of its level if it has one. Fails if its walls would
 * have more than ANCHORS_MAX. */
bool anchors_build(Anchors *anchors, const Arena *arena, const KzLevel *scene,
                   const KzPhysics *physics, KzError *err);
void anchors_free(Anchors *anchors);

typedef struct AnchorSearch {
    vec3s from;    /* The hero's middle. */
    vec3s forward; /* A level unit vector. */
    float speed;   /* m/s along `forward`. The faster, the farther ahead it looks. */
} AnchorSearch;

/* 20 m ahead and 20 m up, for a hero at rest. */
vec3s anchor_ideal_point(AnchorSearch search);

/* The anchor nearest to the ideal point that is in range, overhead, ahead and in sight, or NULL. */
const Anchor *anchors_choose(const Anchors *anchors, const KzPhysics *physics, AnchorSearch search);

/* Whether nothing lies between a point and the anchor, but for the last `margin` metres. */
bool anchor_in_sight(const Anchor *anchor, const KzPhysics *physics, vec3s from, float margin);
