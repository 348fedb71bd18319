/* The bank's own side: each kind of asset keeps its data here, behind a counted handle. */
#pragma once

#include "assets/profiler.h"
#include "assets/watch.h"
#include "core/jobs.h"
#include "core/pool.h"
#include "gfx/gfx.h"

#include <kaze/assets.h>

/* Each kind has one constant of this type. Its address tells the kinds apart. */
typedef struct KzAssetKind {
    const char *name;
    void (*destroy)(KzAssets *assets, void *data); /* May release other assets. */
    size_t (*bytes)(const void *data);             /* NULL if they are too few to count. */
} KzAssetKind;

/* The device must outlive the bank. Its mounts start empty. */
KzAssets *kz_assets_create(KzGfx *gfx);

/* Warns of each asset that still has users, frees it all the same, and returns how many did. */
int kz_assets_destroy(KzAssets *assets);

/* What the app lends to all that is made from its bank. */
typedef struct KzMachine {
    KzJobs *jobs; /* NULL keeps all work on the app's thread. */
    bool no_avx2;
    KzProfiler profiler;
    KzWatches watches;
    uint64_t worlds_made;
} KzMachine;

KzMachine *kz_assets_machine(KzAssets *assets);
KzGfx *kz_assets_gfx(const KzAssets *assets);
bool kz_assets_mipmaps(const KzAssets *assets);

/* Takes ownership of `data`, with one user. `key` (copied) is how kz_asset_share finds it again:
 * the name that kz_files_find gave, and any options. NULL is never shared. */
KzHandle kz_asset_add(KzAssets *assets, const KzAssetKind *kind, const char *key, void *data);

/* Adds a user to the asset with this key. A zero handle if there is none. */
KzHandle kz_asset_share(KzAssets *assets, const KzAssetKind *kind, const char *key);

/* Its data, which never moves; or NULL if the handle is stale or of another kind. */
void *kz_asset_data(const KzAssets *assets, const KzAssetKind *kind, KzHandle handle);

/* The data of the next asset of a kind, or NULL. Start `slot` at 0. */
void *kz_assets_next(const KzAssets *assets, const KzAssetKind *kind, uint32_t *slot);

/* Counts the memory of an asset that has no key as its owner's, while that lives. */
void kz_asset_set_owner(KzAssets *assets, KzHandle asset, KzHandle owner);

/* For what holds on to an asset that a game may also name. The second releases any other share as
 * well. They do nothing if the handle is stale or of another kind. */
void kz_asset_retain(KzAssets *assets, const KzAssetKind *kind, KzHandle handle);
void kz_asset_release(KzAssets *assets, const KzAssetKind *kind, KzHandle handle);

/* What each public release does: it warns, and leaves alone the shares that are retained. */
void kz_asset_give_up(KzAssets *assets, const KzAssetKind *kind, KzHandle handle,
                      const char *function, const char *subject);
#define KZ_GIVE_UP(assets, kind, id) \
    kz_asset_give_up(assets, kind, KZ_HANDLE(id), __func__, "`" #id "`")
