/* Lets a mesh be simplified across the seams of its texture, which otherwise hold every edge near
 * them fast. It is welded first; afterwards each triangle is put back into one chart. */
#pragma once

#include "assets/mesh.h"

typedef struct KzSeams {
    const KzMeshData *data;
    KzMeshData welded; /* Only points: one for all the vertices that share a place and joints. */
    uint32_t *firsts;  /* For each of those: its first vertex. */
    uint32_t *points;  /* For each vertex: its point. */
    uint32_t *twins;   /* The next vertex at that point, in a ring. */
    uint32_t *charts;  /* The first vertex of the connected piece that it is in. */
    uint32_t *rims;    /* The next vertex of its chart that has a twin; 0 after the last. */
} KzSeams;

KzSeams kz_seams_find(const KzMeshData *data);
void kz_seams_free(KzSeams *seams);

/* Rewrites triangles of points as triangles of vertices. A corner that its triangle's chart lacks
 * is added. */
void kz_seams_restore(const KzSeams *seams, uint32_t *indices, size_t count,
                      KzMixedVertices *added);
