/* The script of a swing, as plain formulas. Angles are radians from straight under the pivot. */
#pragma once

#include <kaze/math.h>

/* The anchor, moved sideways into the upright plane that runs through `hero` along `forward`. */
vec3s arc_pivot(vec3s anchor, vec3s hero, vec3s forward);

/* Negative before the pivot. */
float arc_angle(vec3s pivot, vec3s hero, vec3s forward);

/* Radians below level at which the hero heads: a dive before the pivot, the tangent after it. */
float arc_dive(float angle);

/* m/s, on an arc of `radius` metres. */
float arc_speed(float gravity, float radius, float angle);

/* m/s², for a swing entered at `speed` m/s after `chained` others. */
float arc_gravity(float speed, int chained);
