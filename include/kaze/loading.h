/* Loading in the background. Files are read and decoded on other threads, and each frame spends a
 * few milliseconds putting them on the GPU. Once they are ready, the usual calls find them in the
 * bank and return at once. A simulation must not depend on how many ticks that takes. */
#pragma once

#include <kaze/app.h>

typedef struct KzLoading KzLoading;

typedef enum KzLoadState { KZ_LOAD_BUSY, KZ_LOAD_READY, KZ_LOAD_FAILED } KzLoadState;

/* Starts on a list of paths, which it copies. By its ending, each is loaded as a model, as a sound,
 * or as a texture with no options. Any other file is only read, so that the system has it at hand.
 */
KzLoading *kz_loading_create(KzApp *app, const char *const *paths, int count);

/* From 0 to 1. It never falls. */
float kz_loading_progress(const KzLoading *loading);

/* It is busy until every file has loaded or failed. `err` gets the failure that is first listed. */
KzLoadState kz_loading_state(const KzLoading *loading, KzError *err);

/* Blocks until it is no longer busy, and returns whether it is ready. So `start` can begin a
 * loading, do other work, and then use the assets. */
bool kz_loading_wait(KzLoading *loading, KzError *err);

/* Releases its share of each asset, and gives up the rest, waiting for any file that is being
 * decoded. Call it before the app ends. NULL is ignored. */
void kz_loading_destroy(KzLoading *loading);
