/* Meshes on the GPU. They live in the resource bank. */
#pragma once

#include <kaze/assets.h>
#include <kaze/builder.h>

typedef struct KzMeshId {
    uint32_t index, generation;
} KzMeshId;

/* Copies a mesh to the GPU, and keeps no pointer from `data`. On failure returns a zero id. */
KzMeshId kz_mesh_create(KzAssets *assets, const KzMeshData *data, KzError *err);

/* The same for what a builder holds, failing as kz_builder_finish does. */
KzMeshId kz_mesh_create_from_builder(KzAssets *assets, KzBuilder *builder, KzError *err);

void kz_mesh_release(KzAssets *assets, KzMeshId mesh);

/* Around its vertices at rest. Empty for a stale id. */
KzBox kz_mesh_bounds(const KzAssets *assets, KzMeshId mesh);
