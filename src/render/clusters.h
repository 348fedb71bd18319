/* Sorts the lights in view into a grid over the frustum, so that a pixel visits only those that
 * can reach it. shaders/lamps.glsl reads the result. */
#pragma once

#include "core/pool.h"
#include "core/sort.h"
#include "render/spatial.h"
#include "render/table.h"
#include "render/uniforms.h"

/* A block of cells in one slice of the grid that a lamp touches. The ends are inclusive. */
typedef struct KzLampPatch {
    uint32_t lamp;
    uint8_t slice, first[2], last[2];
} KzLampPatch;

/* The zero value is empty. */
typedef struct KzClusters {
    KzSorter nearest;
    KZ_ARRAY(vec4s) lamps; /* Three texels each. */
    KZ_ARRAY(KzLampPatch) patches;
    KzIndexList cells; /* A start and count for each cell, then all the cells' lists. */
    KzTable lamp_table, cell_table;
} KzClusters;

/* Binds the tables for a pool of KzLightDesc, sets the frame's cluster_depth, and returns how many
 * lights the frame uses. */
uint32_t kz_clusters_build(KzClusters *clusters, KzGfx *gfx, const KzPool *lights,
                           KzFrameUniforms *frame);

void kz_clusters_free(KzClusters *clusters, KzGfx *gfx);
