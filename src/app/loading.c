/* Each file is decoded by a task, which touches nothing but its own item, and then uploaded. */
#include <kaze/loading.h>

#include "app/app.h"
#include "app/loaders.h"
#include "core/file.h"
#include "core/memory.h"

#define FRAME_BUDGET 0.003 /* Seconds of uploads, after which a frame starts no more. */

enum { MOST_TASKS = 4 };

typedef enum Step { WAITING, DECODING, UPLOADING, DONE } Step;

typedef struct Item {
    KzLoad load;
    const KzLoader *loader;
    Step step;
    KzTask *task;
} Item;

struct KzLoading {
    KzApp *app;
    KzFiles *files; /* The mounts as they were, since the game may add more meanwhile. */
    int count, done;
    Item *items;
};

static void decode(void *user)
{
    Item *item = user;
    KzLoad *load = &item->load;
    if (kz_files_find(load->files, load->path, load->key, &load->error)) item->loader->decode(load);
}

static void end_decoding(Item *item)
{
    kz_task_finish(item->task);
    item->task = NULL;
    item->step = UPLOADING;
}

static void advance(KzLoading *loading, int *free_tasks, double deadline)
{
    for (Item *item = loading->items; item < loading->items + loading->count; item++) {
        if (item->step == WAITING && *free_tasks > 0) {
            item->task = kz_task_start(decode, item);
            item->step = DECODING;
        } else if (item->step == DECODING && kz_task_is_done(item->task)) {
            end_decoding(item);
        }
        while (item->step == UPLOADING && kz_platform_seconds() < deadline) {
            if (item->load.error.code == KZ_OK && item->loader->upload(&item->load)) continue;
            item->step = DONE;
            loading->done++;
        }
        /* What waits for the GPU holds memory, and so counts as a task still. */
        *free_tasks -= item->step == DECODING || item->step == UPLOADING;
    }
}

static int most_tasks(const KzApp *app)
{
    return kz_int_clamp(kz_jobs_threads(app->jobs), 2, MOST_TASKS);
}

KzLoading *kz_loading_create(KzApp *app, const char *const *paths, int count)
{
    KzLoading *loading = KZ_NEW(KzLoading);
    count = kz_int_max(count, 0);
    *loading = (KzLoading){app, kz_files_borrow(kz_assets_files(app->assets)), count,
                           .items = kz_alloc(count, sizeof(Item))};
    for (int i = 0; i < count; i++) {
        const char *path = KZ_TEXT(paths[i]);
        loading->items[i] = (Item){{kz_strdup(path), loading->files, app->assets, app->audio,
                                    kz_assets_mipmaps(app->assets)},
                                   kz_loader_for(path)};
    }
    *KZ_PUSH(app->loadings) = loading;
    int free_tasks = most_tasks(app);
    advance(loading, &free_tasks, 0);
    return loading;
}

void kz_loadings_advance(KzApp *app)
{
    int free_tasks = most_tasks(app);
    double deadline = kz_platform_seconds() + FRAME_BUDGET;
    for (uint32_t i = 0; i < app->loadings.count; i++)
        if (app->loadings.items[i]->done < app->loadings.items[i]->count)
            advance(app->loadings.items[i], &free_tasks, deadline);
}

float kz_loading_progress(const KzLoading *loading)
{
    static const float shares[] = {[UPLOADING] = 0.6f, [DONE] = 1};
    float sum = 0;
    for (int i = 0; i < loading->count; i++) sum += shares[loading->items[i].step];
    return loading->count ? sum / (float)loading->count : 1;
}

KzLoadState kz_loading_state(const KzLoading *loading, KzError *err)
{
    if (loading->done < loading->count) return KZ_LOAD_BUSY;
    for (int i = 0; i < loading->count; i++) {
        if (loading->items[i].load.error.code == KZ_OK) continue;
        if (err) *err = loading->items[i].load.error;
        return KZ_LOAD_FAILED;
    }
    return KZ_LOAD_READY;
}

bool kz_loading_wait(KzLoading *loading, KzError *err)
{
    for (Item *item = loading->items; item < loading->items + loading->count; item++)
        while (item->step != DONE) {
            if (item->step == DECODING) end_decoding(item);
            int free_tasks = most_tasks(loading->app);
            advance(loading, &free_tasks, INFINITY);
        }
    return kz_loading_state(loading, err) == KZ_LOAD_READY;
}

void kz_loading_destroy(KzLoading *loading)
{
    if (!loading) return;
    KzApp *app = loading->app;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < app->loadings.count; i++)
        if (app->loadings.items[i] != loading) app->loadings.items[kept++] = app->loadings.items[i];
    app->loadings.count = kept;
    for (Item *item = loading->items; item < loading->items + loading->count; item++) {
        kz_task_finish(item->task);
        item->loader->release(&item->load);
        free(item->load.path);
    }
    kz_files_destroy(loading->files);
    free(loading->items);
    free(loading);
}
