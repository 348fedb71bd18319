/* How each kind of file is loaded in the background. */
#pragma once

#include "core/pool.h"

#include <kaze/assets.h>
#include <kaze/audio.h>

typedef struct KzLoad {
    char *path;
    const KzFiles *files;
    KzAssets *assets;
    KzAudio *audio;
    bool simplifies;
    char key[KZ_PATH_MAX]; /* As kz_files_find names it. */
    void *decoded;         /* The loader's own. */
    KzHandle asset;
    KzError error;
} KzLoad;

typedef struct KzLoader {
    void (*decode)(KzLoad *load); /* On another thread, so it may use neither bank nor audio. */
    bool (*upload)(
        KzLoad *load); /* A step, after a decode that did not fail. True if more follow. */
    void (*release)(KzLoad *load); /* At any point but during those. */
} KzLoader;

const KzLoader *kz_loader_for(const char *path);
