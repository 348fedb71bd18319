/* A model in the bank: its meshes, materials and textures on the GPU, and its skeleton and clips in
 * memory. A character loads its own model, so this is needed only to load one ahead of time. */
#pragma once

#include <kaze/material.h>
#include <kaze/model_data.h>

typedef struct KzModelId {
    uint32_t index, generation;
} KzModelId;

/* Loads a model, or shares the copy that is loaded already. Image files are shared between models
 * too. A texture that is missing or damaged is replaced, with a warning in the log.
 * On failure returns a zero id. */
KzModelId kz_model_load(KzAssets *assets, const char *path, KzError *err);

void kz_model_release(KzAssets *assets, KzModelId model);

/* Its facts, nodes and clips, for as long as it has a user. NULL for a stale id. */
const KzModelData *kz_model_data(const KzAssets *assets, KzModelId model);

/* One of its materials, which the model owns: do not release it. kz_material_set on it changes
 * every character of this model. Zero for a stale id or a number out of range. */
KzMaterialId kz_model_material(const KzAssets *assets, KzModelId model, int material);
