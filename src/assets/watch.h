/* Hot reload: which files are watched, and what is done when one is saved. */
#pragma once

#include "core/array.h"

#include "formats/glsl.h"

#include <kaze/assets.h>
#include <kaze/tilemap.h>

/* Reads `subject` again. On failure it leaves what was there. */
typedef bool KzReload(KzAssets *assets, void *subject, const char *path, KzError *err);

typedef enum KzWatchStage { KZ_WATCH_QUIET, KZ_WATCH_DUE, KZ_WATCH_RELOADED } KzWatchStage;

typedef struct KzWatch {
    char *path; /* As kz_files_find names it. NULL for one that follows every reload. */
    KzReload *reload;
    void *subject;
    uint64_t loaded, seen; /* The file's stamp when it was last read, and when last looked at. */
    KzWatchStage stage;
    KzError *fault;  /* Of its last reload, or NULL. */
    bool is_waiting; /* That fault lies in a file which may not be watched, so it is tried again. */
} KzWatch;

/* The zero value is off: it takes no watches. */
typedef struct KzWatches {
    bool is_on;
    float waited; /* Seconds since the files were looked at. */
    unsigned looks;
    KZ_ARRAY(KzWatch) list;
} KzWatches;

/* Saved files are reloaded in the order in which they came to be watched, so that an asset comes
 * after its parts. Asking twice changes nothing. `reload` may be NULL. */
void kz_watch_file(KzAssets *assets, const char *path, KzReload *reload, void *subject);

/* The same, for each of a shader's files. */
void kz_watch_source(KzAssets *assets, const KzSource *source, KzReload *reload, void *subject);

/* Has a map reloaded in place, until `map`, which is the subject, is forgotten. */
void kz_watch_tilemap(KzAssets *assets, KzTilemap **map);

/* For what is built from assets: `follow` is called, with no path, after any has been reloaded. */
void kz_watch_reloads(KzAssets *assets, KzReload *follow, void *subject);

/* The bank does this for the data of each asset that it frees. */
void kz_watch_forget(KzAssets *assets, const void *subject);

/* Now and then reloads what has been saved, and then calls `tell` for each such file. */
void kz_watches_poll(KzAssets *assets, float dt, KzReload *tell, void *user);

void kz_watches_free(KzWatches *watches);
