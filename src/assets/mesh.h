/* A mesh on the GPU. */
#pragma once

#include "assets/bank.h"

#include <kaze/mesh.h>

/* Attribute locations, as render/shaders/vertex.glsl declares them. */
typedef enum KzVertexAttribute {
    KZ_VERTEX_POSITION,
    KZ_VERTEX_NORMAL,
    KZ_VERTEX_TANGENT,
    KZ_VERTEX_UV,
    KZ_VERTEX_UV2,
    KZ_VERTEX_COLOR,
    KZ_VERTEX_JOINTS,
    KZ_VERTEX_WEIGHTS,
    KZ_VERTEX_MORPHS, /* The first of this vertex's entries in the morph texture, and their count.
                       */
    KZ_VERTEX_ATTRIBUTES,
} KzVertexAttribute;

/* Tables for shaders are textures of this width, read row by row. */
enum { KZ_TABLE_WIDTH = 2048 };

typedef struct KzMesh {
    KzGfxBuffer *vertices, *indices;
    KzGfxGeometry *geometry;
    /* Two texels for each vertex that a target moves: its offset and the target's number, then
     * the offset of its normal. NULL without targets. */
    KzGfxTexture *morphs;
    uint32_t attributes; /* A bit for each KzVertexAttribute that it has. */
    KzPrimitive primitive;
    KzBox bounds;
    KzMeshLevel levels[KZ_MESH_MAX_LEVELS];
    uint32_t level_count; /* At least 1. */
} KzMesh;

extern const KzAssetKind kz_mesh_kind;

/* Whether every index, level and morph target stays within the arrays. */
bool kz_mesh_check(const KzMeshData *data, KzError *err);

/* A mesh in the GPU's layout. */
typedef struct KzPackedMesh {
    KzGfxAttribute attributes[KZ_VERTEX_ATTRIBUTES + 1];
    uint8_t *vertices;
    size_t vertices_size;
    float *morph_texels; /* Whole rows. */
    int morph_rows;
} KzPackedMesh;

/* The caller frees `vertices` and `morph_texels`. */
KzPackedMesh kz_mesh_pack(const KzMeshData *data);
