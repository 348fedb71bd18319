#include "assets/bank.h"

#include "core/memory.h"

#include <kaze/hash.h>
#include <kaze/log.h>

#include <string.h>

typedef struct Asset {
    const KzAssetKind *kind;
    char *key;
    uint64_t key_hash;
    void *data;
    uint32_t users;
    uint64_t serial; /* Rises with each asset, so one is always newer than those it was made of. */
    KzHandle owner;
    uint32_t holders; /* Those of its users whose shares are not the game's to release. */
    size_t counted;   /* Scratch: its bytes, and those of the assets that it stands for. */
} Asset;

struct KzAssets {
    KzGfx *gfx;
    KzFiles *files;
    KzPool pool;
    uint64_t serial;
    bool no_mipmaps;
    KzMachine machine;
};

KzAssets *kz_assets_create(KzGfx *gfx)
{
    KzAssets *assets = KZ_NEW(KzAssets);
    *assets = (KzAssets){gfx, kz_files_create(), {.item_size = sizeof(Asset)}};
    return assets;
}

void kz_assets_set_mipmaps(KzAssets *assets, bool on)
{
    assets->no_mipmaps = !on;
}

bool kz_assets_mipmaps(const KzAssets *assets)
{
    return !assets->no_mipmaps;
}

static void free_asset(KzAssets *assets, KzHandle handle)
{
    Asset asset = *(Asset *)kz_pool_find(&assets->pool, handle);
    kz_pool_remove(&assets->pool, handle);
    kz_watch_forget(assets, asset.data);
    asset.kind->destroy(assets, asset.data);
    free(asset.key);
}

static uint32_t newest_slot(const KzAssets *assets)
{
    uint32_t newest = 0;
    uint64_t serial = 0;
    for (uint32_t i = 0; i < kz_pool_slots(&assets->pool); i++) {
        const Asset *asset = kz_pool_at(&assets->pool, i);
        if (asset && asset->serial > serial) newest = i, serial = asset->serial;
    }
    return newest;
}

int kz_assets_destroy(KzAssets *assets)
{
    if (!assets) return 0;
    int leaked = 0;
    /* Newest first, so that a leaked model is blamed and its textures are not. */
    for (; kz_pool_count(&assets->pool); leaked++) {
        uint32_t slot = newest_slot(assets);
        const Asset *asset = kz_pool_at(&assets->pool, slot);
        kz_log(KZ_LOG_WARNING, "one %s was never released%s%s", asset->kind->name,
               asset->key ? ": " : "", asset->key ? asset->key : "");
        free_asset(assets, kz_pool_handle(&assets->pool, slot));
    }
    kz_pool_free(&assets->pool);
    kz_watches_free(&assets->machine.watches);
    kz_files_destroy(assets->files);
    free(assets);
    return leaked;
}

KzMachine *kz_assets_machine(KzAssets *assets)
{
    return &assets->machine;
}

KzGfx *kz_assets_gfx(const KzAssets *assets)
{
    return assets->gfx;
}

KzFiles *kz_assets_files(KzAssets *assets)
{
    return assets->files;
}

int kz_assets_count(const KzAssets *assets)
{
    return (int)kz_pool_count(&assets->pool);
}

static uint64_t hash_key(const char *key)
{
    return key ? kz_hash_bytes(0, key, strlen(key)) : 0;
}

KzHandle kz_asset_add(KzAssets *assets, const KzAssetKind *kind, const char *key, void *data)
{
    KzHandle handle;
    Asset *asset = kz_pool_add(&assets->pool, &handle);
    *asset = (Asset){kind, key ? kz_strdup(key) : NULL, hash_key(key), data, 1, ++assets->serial};
    return handle;
}

KzHandle kz_asset_share(KzAssets *assets, const KzAssetKind *kind, const char *key)
{
    uint64_t hash = hash_key(key);
    for (uint32_t i = 0; key && i < kz_pool_slots(&assets->pool); i++) {
        Asset *asset = kz_pool_at(&assets->pool, i);
        if (!asset || asset->key_hash != hash || asset->kind != kind) continue;
        if (!asset->key || strcmp(asset->key, key) != 0) continue;
        asset->users++;
        return kz_pool_handle(&assets->pool, i);
    }
    return (KzHandle){0};
}

static Asset *find(const KzAssets *assets, const KzAssetKind *kind, KzHandle handle)
{
    Asset *asset = kz_pool_find(&assets->pool, handle);
    return asset && asset->kind == kind ? asset : NULL;
}

void *kz_asset_data(const KzAssets *assets, const KzAssetKind *kind, KzHandle handle)
{
    Asset *asset = find(assets, kind, handle);
    return asset ? asset->data : NULL;
}

void *kz_assets_next(const KzAssets *assets, const KzAssetKind *kind, uint32_t *slot)
{
    while (*slot < kz_pool_slots(&assets->pool)) {
        const Asset *asset = kz_pool_at(&assets->pool, (*slot)++);
        if (asset && asset->kind == kind) return asset->data;
    }
    return NULL;
}

void kz_asset_retain(KzAssets *assets, const KzAssetKind *kind, KzHandle handle)
{
    Asset *asset = find(assets, kind, handle);
    if (!asset) return;
    asset->users++;
    asset->holders++;
}

void kz_asset_release(KzAssets *assets, const KzAssetKind *kind, KzHandle handle)
{
    Asset *asset = find(assets, kind, handle);
    if (!asset) return;
    asset->holders -= asset->holders > 0;
    if (--asset->users == 0) free_asset(assets, handle);
}

void kz_asset_give_up(KzAssets *assets, const KzAssetKind *kind, KzHandle handle,
                      const char *function, const char *subject)
{
    Asset *asset = kz_expect(find(assets, kind, handle), handle.generation, function, subject);
    if (asset &&
        kz_check(asset->users > asset->holders, function, subject,
                 "is released more often than it was made or loaded") &&
        --asset->users == 0)
        free_asset(assets, handle);
}

/* Memory */

void kz_asset_set_owner(KzAssets *assets, KzHandle asset, KzHandle owner)
{
    Asset *found = kz_pool_find(&assets->pool, asset);
    if (found && !found->key) found->owner = owner;
}

/* The asset under which one is listed: its owner, itself, or the first of its kind with no key. */
static Asset *heading_of(const KzAssets *assets, Asset *asset)
{
    Asset *owner = kz_pool_find(&assets->pool, asset->owner);
    if (owner || asset->key) return owner ? owner : asset;
    for (uint32_t i = 0;; i++) {
        Asset *first = kz_pool_at(&assets->pool, i);
        if (first && first->kind == asset->kind && !first->key &&
            !kz_pool_find(&assets->pool, first->owner))
            return first;
    }
}

int kz_assets_memory(const KzAssets *assets, KzAssetMemory *largest, int capacity, size_t *total)
{
    size_t sum = 0;
    for (uint32_t i = 0; i < kz_pool_slots(&assets->pool); i++) {
        Asset *asset = kz_pool_at(&assets->pool, i);
        if (asset && asset->kind->bytes)
            heading_of(assets, asset)->counted += asset->kind->bytes(asset->data);
    }
    int count = 0;
    for (uint32_t i = 0; i < kz_pool_slots(&assets->pool); i++) {
        Asset *asset = kz_pool_at(&assets->pool, i);
        if (!asset || !asset->counted) continue;
        int at = count;
        for (; at > 0 && largest[at - 1].bytes < asset->counted; at--)
            if (at < capacity) largest[at] = largest[at - 1];
        if (at < capacity)
            largest[at] = (KzAssetMemory){asset->kind->name, asset->key, asset->counted};
        count += count < capacity;
        sum += asset->counted;
        asset->counted = 0;
    }
    if (total) *total = sum;
    return count;
}
