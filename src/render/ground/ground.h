/* What the parts of a landscape share. */
#pragma once

#include "core/array.h"

#include <kaze/landscape.h>

enum { KZ_PATCH_CELLS = 16, KZ_PATCH_LEVELS = 9 };

/* A square of KZ_PATCH_CELLS steps each way. At level L a step is 2^L cells. */
typedef struct KzPatch {
    float low, high; /* Of the ground in it. */
    float error;     /* Metres by which it may stray from the finest mesh. */
} KzPatch;

typedef struct KzPatchTree {
    KzPatch *levels[KZ_PATCH_LEVELS];
    int columns[KZ_PATCH_LEVELS], rows[KZ_PATCH_LEVELS];
    int top; /* The level that has one patch. */
} KzPatchTree;

KzPatchTree kz_patch_tree_build(const KzTerrain *terrain);
void kz_patch_tree_free(KzPatchTree *tree);

/* Gives a material the textures and parameters that shaders/ground.glsl reads. The caller releases
 * each of its maps' textures, even on failure. */
bool kz_ground_make_maps(KzAssets *assets, const KzLandscapeDesc *desc, KzMaterialDesc *material,
                         KzError *err);
