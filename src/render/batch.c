#include "render/batch.h"

static uint32_t mesh_features(const KzMesh *mesh)
{
    static const uint32_t features[KZ_VERTEX_ATTRIBUTES] = {
        [KZ_VERTEX_NORMAL] = KZ_FEATURE_NORMALS,
        [KZ_VERTEX_TANGENT] = KZ_FEATURE_TANGENTS,
        [KZ_VERTEX_COLOR] = KZ_FEATURE_COLORS,
    };
    uint32_t found = 0;
    for (int i = 0; i < KZ_VERTEX_ATTRIBUTES; i++)
        if (mesh->attributes >> i & 1) found |= features[i];
    /* Lines and points have no face from which to take a normal. */
    if (mesh->primitive != KZ_PRIMITIVE_TRIANGLES && !(found & KZ_FEATURE_NORMALS))
        found |= KZ_FEATURE_UNLIT;
    return found;
}

bool kz_batch_is_cheap(const KzBatch *batch)
{
    const uint64_t most_indices = 150000;
    return (uint64_t)batch->users * batch->mesh->levels[0].index_count < most_indices;
}

uint32_t kz_batch_join(KzBatches *batches, KzAssets *assets, KzBatchKey key)
{
    while (batches->first_by_mesh.count <= key.mesh.index)
        *KZ_PUSH(batches->first_by_mesh) = KZ_NO_ITEM;
    uint32_t *first = &batches->first_by_mesh.items[key.mesh.index];
    for (uint32_t slot = *first; slot != KZ_NO_ITEM; slot = kz_batch_at(batches, slot)->next) {
        KzBatch *batch = kz_batch_at(batches, slot);
        if (batch->key.material.index != key.material.index) continue;
        if (batch->key.mirrored != key.mirrored || batch->key.deforms != key.deforms) continue;
        batch->users++;
        batch->is_fickle = batch->is_fickle && kz_batch_is_cheap(batch);
        return slot;
    }

    kz_asset_retain(assets, &kz_mesh_kind, KZ_HANDLE(key.mesh));
    kz_asset_retain(assets, &kz_material_kind, KZ_HANDLE(key.material));
    const KzMesh *mesh = kz_asset_data(assets, &kz_mesh_kind, KZ_HANDLE(key.mesh));
    KzHandle handle;
    *(KzBatch *)kz_pool_add(&batches->pool, &handle) = (KzBatch){
        .key = key,
        .mesh = mesh,
        .material = kz_asset_data(assets, &kz_material_kind, KZ_HANDLE(key.material)),
        .features = mesh_features(mesh) | key.deforms,
        .users = 1,
        .next = *first,
    };
    *first = handle.index;
    return handle.index;
}

void kz_batch_leave(KzBatches *batches, KzAssets *assets, uint32_t slot)
{
    KzBatch *batch = kz_batch_at(batches, slot);
    if (--batch->users) return;
    uint32_t *link = &batches->first_by_mesh.items[batch->key.mesh.index];
    while (*link != slot) link = &kz_batch_at(batches, *link)->next;
    *link = batch->next;
    kz_asset_release(assets, &kz_mesh_kind, KZ_HANDLE(batch->key.mesh));
    kz_asset_release(assets, &kz_material_kind, KZ_HANDLE(batch->key.material));
    kz_pool_remove(&batches->pool, kz_pool_handle(&batches->pool, slot));
}
