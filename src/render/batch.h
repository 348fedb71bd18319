/* A batch is all the objects of a world that one instanced draw can serve. */
#pragma once

#include "assets/mesh.h"
#include "render/material.h"
#include "render/spatial.h"

typedef struct KzBatchKey {
    KzMeshId mesh;
    KzMaterialId material;
    bool mirrored;
    uint32_t deforms; /* Any of KZ_FEATURES_DEFORM. */
} KzBatchKey;

typedef struct KzBatch {
    KzBatchKey key;
    const KzMesh *mesh;
    const KzMaterial *material;
    uint32_t features; /* Of the mesh and the deforms. The material's own can change. */
    uint32_t users;
    uint32_t next; /* Of those with the same mesh, or KZ_NO_ITEM. */
    /* One that had kept still has moved, so the shadows of the rest are not kept. */
    bool is_fickle;
} KzBatch;

/* Whether all of its objects can be drawn into the shadows of every frame. */
bool kz_batch_is_cheap(const KzBatch *batch);

/* Start one as (KzBatches){.pool.item_size = sizeof(KzBatch)}. */
typedef struct KzBatches {
    KzPool pool;
    KzIndexList first_by_mesh;
} KzBatches;

/* Adds a user to the batch with this key, whose assets must be alive, and returns its slot.
 * A batch is itself one user of its mesh and material. */
uint32_t kz_batch_join(KzBatches *batches, KzAssets *assets, KzBatchKey key);
void kz_batch_leave(KzBatches *batches, KzAssets *assets, uint32_t slot);

static inline KzBatch *kz_batch_at(const KzBatches *batches, uint32_t slot)
{
    return (KzBatch *)(void *)batches->pool.items + slot;
}
