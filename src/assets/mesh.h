/* A mesh on the GPU. */
#pragma once

#include "assets/bank.h"

#include <kaze/mesh.h>

/* Attribute locations, as render/shaders/vertex.glsl declares them. */
typedef enum KzVertexAttribute {
    KZ_VERTEX_POSITION,
    KZ_VERTEX_NORMAL, /* And the scale of its outline, over KZ_MOST_OUTLINE_SCALE. */
    KZ_VERTEX_TANGENT,
    KZ_VERTEX_UV,
    KZ_VERTEX_UV2,
    KZ_VERTEX_COLOR,
    KZ_VERTEX_JOINTS,
    KZ_VERTEX_WEIGHTS,
    KZ_VERTEX_DEFORMS, /* A KzVertexDeforms. */
    KZ_VERTEX_ATTRIBUTES,
} KzVertexAttribute;

/* Tables for shaders are textures of this width, read row by row. */
enum { KZ_TABLE_WIDTH = 2048, KZ_MOST_OUTLINE_SCALE = 16 };

/* Where a vertex's entries are in its mesh's table of deforms. */
typedef struct KzVertexDeforms {
    /* By rising target. Each is a texel of its offset and the target's number; then, if `stride`
     * has room, one of its normal's offset and one of its uv's. */
    uint32_t first_offset, offset_count, stride;
    /* One more than the first of three texels, or 0: the centre, and a pivot for each joint. */
    uint32_t spherical_blend;
} KzVertexDeforms;

/* Flat and convex. A triangle has its last corner twice. */
typedef struct KzMeshFace {
    vec3s corners[4];
    float side; /* Of a square that is about as large. */
} KzMeshFace;

typedef struct KzMesh {
    KzGfxBuffer *vertices, *indices;
    KzGfxGeometry *geometry;
    KzGfxTexture *deforms; /* The table. NULL if it has neither of these: */
    bool has_morphs, has_spherical_blends;
    uint32_t attributes; /* A bit for each KzVertexAttribute that it has. */
    KzPrimitive primitive;
    KzBox bounds;
    KzMeshLevel levels[KZ_MESH_MAX_LEVELS];
    uint32_t level_count; /* At least 1. */
    bool levels_by_pixel; /* Their distances are instead the width of a pixel, in its own units. */
    float outline_scale;  /* Its vertices' greatest. */
    KZ_ARRAY(KzMeshFace) faces; /* Each level's largest, in falling order, for occlusion culling. */
    uint32_t first_faces[KZ_MESH_MAX_LEVELS + 1];
} KzMesh;

extern const KzAssetKind kz_mesh_kind;

/* A vertex with one's place, normal and deforms, and another's uvs and colour. */
typedef struct KzMixedVertex {
    uint32_t shape, paint;
} KzMixedVertex;

typedef KZ_ARRAY(KzMixedVertex) KzMixedVertices;

/* A mesh's levels, by pixel, with the whole first. It has none if it would gain too little. */
typedef struct KzSimplified {
    uint32_t *indices;
    KzMeshLevel levels[KZ_MESH_MAX_LEVELS];
    uint32_t level_count;
    KzMixedVertices added; /* They follow the mesh's own. Only a skinned mesh has any. */
} KzSimplified;

/* `data` must be sound. On any thread. */
KzSimplified kz_mesh_simplify(const KzMeshData *data);
void kz_simplified_free(KzSimplified *simplified);

/* kz_mesh_create, for data that is sound and whose levels have been made. */
KzMeshId kz_mesh_create_simplified(KzAssets *assets, const KzMeshData *data,
                                   const KzSimplified *simplified);

/* Fills in the faces of a mesh that has its bounds and levels. */
void kz_mesh_find_faces(KzMesh *mesh, const KzMeshData *data);

/* Whether every index, level and morph target stays within the arrays. */
bool kz_mesh_check(const KzMeshData *data, KzError *err);

/* The most texels that its table of deforms can need. */
uint64_t kz_mesh_deform_texels(const KzMeshData *data);

/* A mesh in the GPU's layout. */
typedef struct KzPackedMesh {
    KzGfxAttribute attributes[KZ_VERTEX_ATTRIBUTES + 1];
    uint8_t *vertices;
    size_t vertices_size;
    vec4s *deforms; /* Whole rows. */
    int deform_rows;
} KzPackedMesh;

/* The caller frees `vertices` and `deforms`. */
KzPackedMesh kz_mesh_pack(const KzMeshData *data, const KzMixedVertices *added);
