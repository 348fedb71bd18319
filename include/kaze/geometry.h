/* A mesh as plain arrays, before it goes to the GPU. */
#pragma once

#include <kaze/math.h>

typedef enum KzPrimitive {
    KZ_PRIMITIVE_TRIANGLES, /* The front is the side from which they wind anticlockwise. */
    KZ_PRIMITIVE_LINES,
    KZ_PRIMITIVE_POINTS,
} KzPrimitive;

enum { KZ_MESH_MAX_LEVELS = 4 };

/* One version of a mesh, for a range of distances from the camera to the object's bounds. */
typedef struct KzMeshLevel {
    uint32_t first_index, index_count;
    float distance; /* Drawn out to this many metres. 0, in the last level, has no limit. */
} KzMeshLevel;

/* Offsets that a weight blends into the vertices that it lists. */
typedef struct KzMorphTarget {
    uint32_t count;
    const uint32_t *vertices;
    const vec3s *positions; /* Any of the three may be NULL. */
    const vec3s *normals;
    const vec2s *uvs;
} KzMorphTarget;

/* A vertex that turns about a centre between its first two joints, so that an elbow keeps its
 * bulk: MMD's SDEF. The points are in the mesh's space, as PMX gives C, R0 and R1. */
typedef struct KzSphericalBlend {
    uint32_t vertex;
    vec3s center, r0, r1;
} KzSphericalBlend;

/* Borrows its arrays. Only `positions` and `indices` are required. */
typedef struct KzMeshData {
    KzPrimitive primitive;
    uint32_t vertex_count, index_count;
    const uint32_t *indices;
    const vec3s *positions;
    const vec3s *normals;        /* Unit length. Without them each triangle is shaded flat. */
    const float *tangents;       /* 4 each: direction and handedness. Else derived from the uvs. */
    const vec2s *uvs;            /* (0, 0) is an image's top left. */
    const vec2s *uvs2;           /* A second set, or any two numbers for a surface shader. */
    const uint8_t *colors;       /* 4 each: sRGB and alpha. */
    const uint16_t *joints;      /* 4 each. */
    const float *weights;        /* 4 each, summing to 1. */
    const float *outline_scales; /* 1 each, from 0 to 16: scales a material's outline width. */
    const KzSphericalBlend *spherical_blends;
    const KzMorphTarget *morphs;
    uint32_t spherical_blend_count, morph_count;
    KzMeshLevel levels[KZ_MESH_MAX_LEVELS]; /* Nearest first. */
    uint32_t level_count;                   /* 0 draws every index at any distance. */
    bool simplify; /* With no levels of its own, simpler ones are made, and drawn where they look
                      the same. */
} KzMeshData;
