/* How the hero's body is turned from upright: along the chain, into turns, and out from a wall. */
#pragma once

#include "view/moment.h"

/* It starts as the zero value. */
typedef struct Lean {
    vec3s up;
    vec3s offset; /* From the simulation's feet to his own. */
    float yaw;    /* Added to the simulation's facing. */
    float facing; /* In the last frame. */
} Lean;

/* Returns where he stands in this frame. */
KzTransform lean_update(Lean *lean, const Moment *moment, float dt);
