/* Maths is cglm's struct API, with the few types and helpers that it lacks.
 * Space is right-handed with +Y up, in metres, seconds and radians. A character faces +Z. */
#pragma once

#ifndef CGLM_USE_ANONYMOUS_STRUCT
#define CGLM_USE_ANONYMOUS_STRUCT 1
#endif
#include <cglm/struct.h>

#include <stdbool.h>
#include <stdint.h>

#define KZ_PI 3.14159265358979323846f

/* The number of elements in a fixed array. */
#define KZ_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Whether two ids of one type are the same. An id whose `generation` is 0 stands for nothing. */
#define KZ_SAME_ID(a, b) ((a).index == (b).index && (a).generation == (b).generation)

/* The simulation's fixed rate, and the seconds in one tick. */
enum { KZ_TICK_RATE = 60 };
#define KZ_TICK (1.0f / KZ_TICK_RATE)

/* Scale, then rotation, then position. The zero value is the identity. */
typedef struct KzTransform {
    vec3s position;
    versors rotation; /* All zero means no rotation. */
    vec3s scale;      /* All zero means 1. */
} KzTransform;

/* An axis-aligned box. */
typedef struct KzBox {
    vec3s min, max;
} KzBox;

typedef struct KzSpot {
    int x, y; /* A cell's column and row. */
} KzSpot;

/* From its corner of least x and y: the top left on a screen, and the bottom left where y is up. */
typedef struct KzRect {
    float x, y, width, height;
} KzRect;

static inline bool kz_rect_contains(KzRect rect, vec2s point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline bool kz_rect_overlaps(KzRect a, KzRect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline int kz_int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int kz_int_max(int a, int b)
{
    return a > b ? a : b;
}

/* If the range is empty, `low` wins. */
static inline int kz_int_clamp(int value, int low, int high)
{
    return kz_int_max(kz_int_min(value, high), low);
}

static inline vec2s kz_vec2(float x, float y)
{
    vec2s v = {{x, y}};
    return v;
}

static inline vec3s kz_vec3(float x, float y, float z)
{
    vec3s v = {{x, y, z}};
    return v;
}

/* from + direction * distance. */
static inline vec3s kz_vec3_along(vec3s from, vec3s direction, float distance)
{
    return glms_vec3_add(from, glms_vec3_scale(direction, distance));
}

/* The rotation about +Y that turns +Z to (sin yaw, 0, cos yaw). */
versors kz_quat_from_yaw(float yaw);

/* Blends unit rotations at an even rate, the shorter way round. */
versors kz_quat_slerp(versors from, versors to, float t);

/* The same angle within [-pi, pi]. */
float kz_angle_wrap(float angle);

/* The share of a gap that closes in dt seconds if half of it closes every half_life seconds.
 * As the t of a lerp, it smooths alike at any frame rate. */
float kz_smoothing(float half_life, float dt);

/* The same transform, with its zero defaults written out. */
KzTransform kz_transform_resolve(KzTransform transform);

KzTransform kz_transform_lerp(KzTransform from, KzTransform to, float t);

/* Takes a point from the transform's own space to its parent's. */
vec3s kz_transform_point(KzTransform transform, vec3s point);

/* Writes the column-major matrix. */
void kz_transform_to_matrix(KzTransform transform, float matrix[16]);

/* A box that holds nothing, to grow from. */
KzBox kz_box_empty(void);
static inline bool kz_box_is_empty(KzBox box)
{
    return box.min.x > box.max.x || box.min.y > box.max.y || box.min.z > box.max.z;
}

KzBox kz_box_add_point(KzBox box, vec3s point);
KzBox kz_box_union(KzBox a, KzBox b);
static inline vec3s kz_box_center(KzBox box)
{
    return glms_vec3_center(box.min, box.max);
}

static inline vec3s kz_box_size(KzBox box)
{
    return glms_vec3_sub(box.max, box.min);
}

/* Metres from the point to the nearest part of the box; 0 inside it. */
static inline float kz_box_distance(KzBox box, vec3s point)
{
    return glms_vec3_distance(point, glms_vec3_minv(glms_vec3_maxv(point, box.min), box.max));
}

/* The box around `box` once a column-major affine matrix has moved it. */
KzBox kz_box_transform(KzBox box, const float matrix[16]);
