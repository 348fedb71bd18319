#include "assets/bank.h"

#include "core/file.h"
#include "core/memory.h"
#include "formats/tiled/store.h"

#include <kaze/log.h>

#include <string.h>

#define LOOK_EVERY 0.15f /* Seconds. */

enum { LOOKS_A_RETRY = 6 };

static KzWatches *watches_of(KzAssets *assets)
{
    return &kz_assets_machine(assets)->watches;
}

void kz_watch_file(KzAssets *assets, const char *path, KzReload *reload, void *subject)
{
    KzWatches *watches = watches_of(assets);
    char found[KZ_PATH_MAX];
    if (!watches->is_on || !kz_files_find(kz_assets_files(assets), path, found, NULL) ||
        !kz_path_is_absolute(found))
        return;
    for (uint32_t i = 0; i < watches->list.count; i++) {
        const KzWatch *known = &watches->list.items[i];
        if (known->subject == subject && known->path && strcmp(known->path, found) == 0) return;
    }
    uint64_t stamp = kz_file_stamp(found);
    *KZ_PUSH(watches->list) = (KzWatch){kz_strdup(found), reload, subject, stamp, stamp};
}

void kz_watch_source(KzAssets *assets, const KzSource *source, KzReload *reload, void *subject)
{
    for (uint32_t i = 0; i < source->files.count; i++)
        if (kz_path_is_absolute(source->files.items[i]))
            kz_watch_file(assets, source->files.items[i], reload, subject);
}

static bool reload_tilemap(KzAssets *assets, void *subject, const char *path, KzError *err)
{
    (void)path;
    KzTilemap **map = subject;
    if (!kz_tilemap_reload(*map, kz_assets_files(assets), err)) return false;
    kz_watch_tilemap(assets, map);
    return true;
}

void kz_watch_tilemap(KzAssets *assets, KzTilemap **map)
{
    const KzTileStore *store = (const KzTileStore *)*map;
    for (uint32_t i = 0; i < store->sources.count; i++)
        kz_watch_file(assets, store->sources.items[i], reload_tilemap, map);
}

void kz_assets_watch(KzAssets *assets, const char *path)
{
    path = KZ_TEXT(path);
    kz_watch_file(assets, path, NULL, NULL);
}

void kz_watch_reloads(KzAssets *assets, KzReload *follow, void *subject)
{
    KzWatches *watches = watches_of(assets);
    if (watches->is_on) *KZ_PUSH(watches->list) = (KzWatch){NULL, follow, subject};
}

static void free_watch(KzWatch *watch)
{
    free(watch->path);
    free(watch->fault);
}

void kz_watch_forget(KzAssets *assets, const void *subject)
{
    KzWatches *watches = watches_of(assets);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < watches->list.count; i++)
        if (watches->list.items[i].subject == subject)
            free_watch(&watches->list.items[i]);
        else
            watches->list.items[kept++] = watches->list.items[i];
    watches->list.count = kept;
}

void kz_watches_free(KzWatches *watches)
{
    for (uint32_t i = 0; i < watches->list.count; i++) free_watch(&watches->list.items[i]);
    KZ_FREE(watches->list);
}

/* An editor writes in pieces, and often several files, so all must be as they were at the last
 * look. One that is missing is waited for. Returns whether any is due. */
static bool look(KzWatches *watches)
{
    bool is_settled = true, is_any_due = false, retries = ++watches->looks % LOOKS_A_RETRY == 0;
    for (uint32_t i = 0; i < watches->list.count; i++) {
        KzWatch *watch = &watches->list.items[i];
        uint64_t stamp = watch->path ? kz_file_stamp(watch->path) : 0;
        is_settled &= stamp == watch->seen;
        watch->seen = stamp;
    }
    for (uint32_t i = 0; is_settled && i < watches->list.count; i++) {
        KzWatch *watch = &watches->list.items[i];
        if (!watch->seen || (watch->seen == watch->loaded && !(retries && watch->is_waiting)))
            continue;
        watch->loaded = watch->seen;
        watch->stage = KZ_WATCH_DUE;
        is_any_due = true;
    }
    return is_any_due;
}

static bool have_same_path(const KzWatch *a, const KzWatch *b)
{
    return a->path && b->path && strcmp(a->path, b->path) == 0;
}

static bool do_same_work(const KzWatch *a, const KzWatch *b)
{
    return a->subject == b->subject && a->reload == b->reload &&
           (a->subject || have_same_path(a, b));
}

/* Any call may change the list, so each search starts afresh, and gives a copy. */
static bool take(KzWatches *watches, KzWatchStage stage, KzWatch *taken, char path[KZ_PATH_MAX])
{
    for (uint32_t i = 0; i < watches->list.count; i++) {
        if (watches->list.items[i].stage != stage) continue;
        *taken = watches->list.items[i];
        if (taken->path && kz_path_join("", taken->path, path, NULL)) taken->path = path;
        return true;
    }
    return false;
}

/* `fault` may be NULL. */
static void set_fault(KzWatch *watch, const KzError *fault)
{
    free(watch->fault);
    watch->fault = fault ? memcpy(KZ_NEW(KzError), fault, sizeof *fault) : NULL;
}

static bool is_known(const KzWatches *watches, const KzWatch *due, const KzError *fault)
{
    for (uint32_t i = 0; i < watches->list.count; i++) {
        const KzWatch *watch = &watches->list.items[i];
        if (do_same_work(watch, due) && watch->is_waiting && watch->fault &&
            strcmp(watch->fault->file, fault->file) == 0 &&
            strcmp(watch->fault->cause, fault->cause) == 0)
            return true;
    }
    return false;
}

/* Returns whether any was reloaded. */
static bool reload_due(KzAssets *assets, KzWatches *watches)
{
    char path[KZ_PATH_MAX];
    bool any = false;
    for (KzWatch due; take(watches, KZ_WATCH_DUE, &due, path);) {
        KzError err = {0};
        bool ok = !due.reload || due.reload(assets, due.subject, due.path, &err);
        if (!ok && !is_known(watches, &due, &err)) kz_error_log(&err);
        bool waits = !ok && due.path &&
                     (err.code == KZ_ERROR_NOT_FOUND ||
                      strcmp(kz_path_name(err.file), kz_path_name(due.path)) != 0);
        for (uint32_t i = 0; i < watches->list.count; i++) {
            KzWatch *watch = &watches->list.items[i];
            if (!do_same_work(watch, &due)) continue;
            watch->is_waiting = waits && watch->stage == KZ_WATCH_DUE;
            if (watch->stage == KZ_WATCH_DUE)
                watch->stage = ok && due.path ? KZ_WATCH_RELOADED : KZ_WATCH_QUIET;
            set_fault(watch, ok ? NULL : &err);
        }
        any |= ok;
    }
    return any;
}

static void tell_reloaded(KzAssets *assets, KzWatches *watches, KzReload *tell, void *user)
{
    char path[KZ_PATH_MAX];
    for (KzWatch done; take(watches, KZ_WATCH_RELOADED, &done, path);) {
        KzError err = {0};
        bool ok = tell(assets, user, path, &err);
        if (!ok) kz_error_log(&err);
        bool is_whole = true;
        for (uint32_t i = 0; i < watches->list.count; i++) {
            KzWatch *watch = &watches->list.items[i];
            if (!have_same_path(watch, &done)) continue;
            watch->stage = KZ_WATCH_QUIET;
            if (!ok) set_fault(watch, &err);
            is_whole &= !watch->fault;
        }
        if (is_whole) kz_log(KZ_LOG_INFO, "reloaded %s", path);
    }
}

void kz_watches_poll(KzAssets *assets, float dt, KzReload *tell, void *user)
{
    KzWatches *watches = watches_of(assets);
    watches->waited += dt;
    if (watches->waited < LOOK_EVERY) return;
    watches->waited = 0;
    if (!look(watches) || !reload_due(assets, watches)) return;
    for (uint32_t i = 0; i < watches->list.count; i++)
        if (!watches->list.items[i].path) watches->list.items[i].stage = KZ_WATCH_DUE;
    reload_due(assets, watches);
    tell_reloaded(assets, watches, tell, user);
}
