/* Cuts a flat polygon, which may have holes, into triangles. */
#pragma once

#include <kaze/builder.h>

/* The bridge to a hole, which has three corners at least, passes two corners a second time. */
enum { KZ_MAX_RING = 2 * KZ_BUILDER_MAX_SIDES };

/* Corners are numbered through the polygons in order. */
typedef struct KzTriangles {
    uint16_t corners[KZ_MAX_RING][3]; /* They turn the way that the first polygon does. */
    int count;
} KzTriangles;

/* Of unit length, on the side from which the corners go anticlockwise. Zero if it has no area. */
vec3s kz_polygon_normal(KzPolygon polygon);

/* `polygons` are the rim and then its holes, with KZ_BUILDER_MAX_SIDES corners at most. Fails if a
 * hole is outside, or touches the rim or another. */
bool kz_triangulate(const KzPolygon *polygons, int count, KzTriangles *triangles);
