/* Two-bone IK. */
#pragma once

#include "anim/skeleton.h"

/* What to turn each bone by, in the space of the joints. `lower` includes `upper`. */
typedef struct KzLimbTurns {
    versors upper, lower;
} KzLimbTurns;

/* Brings the last of three joints to `goal`, or as near as it reaches. The middle one stays on the
 * side that it is bent to; if the limb is straight, it goes toward `bend`, a unit vector. */
KzLimbTurns kz_limb_solve(const vec3s joints[3], vec3s goal, vec3s bend);
