/* The one shape from which the city's walls and its collision are both made. */
#pragma once

#include <kaze/math.h>

enum { CITY_OUTLINE_MAX_POINTS = 24 };

/* A floor plan: a rectangle whose corners may be cut or rounded. Metres. */
typedef struct CityOutline {
    float x, z;         /* Its middle. */
    float width, depth; /* Along its own x and z. */
    float radius;       /* Of the corners. */
    int cuts;           /* Faces in each corner, up to 5. With 0 it is a plain rectangle. */
    float yaw;          /* As kz_quat_from_yaw counts it. */
} CityOutline;

/* An upright convex prism. It is a box if its outline has no cuts. */
typedef struct CitySolid {
    CityOutline outline;
    float bottom, top;
    bool anchors; /* The chain may take hold of its sides. */
} CitySolid;

CityOutline city_rectangle(float x, float z, float width, float depth);
CityOutline city_disc(float x, float z, float radius);

/* The outline moved outward by `margin` metres all round, or inward if that is negative. */
CityOutline city_outline_grow(CityOutline outline, float margin);

/* Takes an outline from the space of something that stands at `position`, turned by `yaw`. */
CityOutline city_outline_place(CityOutline outline, vec3s position, float yaw);

/* Writes the corners at height y, anticlockwise from above, and returns how many there are.
 * The side from a to b faces (a.z - b.z, 0, b.x - a.x). */
int city_outline_points(CityOutline outline, float y, vec3s points[CITY_OUTLINE_MAX_POINTS]);

KzBox city_solid_bounds(const CitySolid *solid);
