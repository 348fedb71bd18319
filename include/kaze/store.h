/* Settings and saved games: named fields in a versioned file. Fields that this program does not
 * know are kept, a file is replaced whole or not at all, and one that cannot be understood is never
 * written over. docs/saves.md gives the format. */
#pragma once

#include <kaze/file.h>

enum { KZ_STORE_MAX_SIZE = 64 << 20 }; /* Bytes in a file. */

typedef struct KzStore KzStore;

typedef struct KzStoreDesc {
    const char *folder; /* Such as kz_app_user_folder. NULL keeps the store in memory alone. */
    const char *name;   /* The file is NAME.json. */
    int version;        /* Raise it when a field changes its meaning. 0 means 1. */
} KzStoreDesc;

typedef enum KzStoreStatus {
    KZ_STORE_NEW, /* There was no file. */
    KZ_STORE_LOADED,
    KZ_STORE_CORRUPT,    /* The file is kept as NAME.json.corrupt, and the store starts empty. */
    KZ_STORE_NEWER,      /* A later version wrote it. The store starts empty, and will not save. */
    KZ_STORE_UNREADABLE, /* The system refused. The store starts empty, and will not save. */
} KzStoreStatus;

/* Never fails, so that a game always starts: any trouble is logged as a warning, and shows in the
 * status. It keeps no pointer from desc. The caller destroys the result. */
KzStore *kz_store_load(const KzStoreDesc *desc);

/* Does not save. NULL is ignored. */
void kz_store_destroy(KzStore *store);

KzStoreStatus kz_store_status(const KzStore *store);

/* That of the file as it was loaded, for bringing old fields up to date; else the program's. */
int kz_store_version(const KzStore *store);

/* Writes the file, and makes its folder if need be. In memory, it does nothing and succeeds. */
bool kz_store_save(KzStore *store, KzError *err);

/* Each gives `fallback` if the field is absent or of another type. Text lasts until its field
 * changes. */
bool kz_store_bool(const KzStore *store, const char *key, bool fallback);
int64_t kz_store_int(const KzStore *store, const char *key, int64_t fallback);
double kz_store_number(const KzStore *store, const char *key, double fallback);
const char *kz_store_text(const KzStore *store, const char *key, const char *fallback);

/* A number that is not finite, or text that is not UTF-8, is refused with a warning. */
void kz_store_set_bool(KzStore *store, const char *key, bool value);
void kz_store_set_int(KzStore *store, const char *key, int64_t value);
void kz_store_set_number(KzStore *store, const char *key, double value);
void kz_store_set_text(KzStore *store, const char *key, const char *value);

/* A list of numbers, each of which comes back exactly. Reading fails, and leaves `numbers`
 * undefined, unless the field is a list of just that many. */
void kz_store_set_numbers(KzStore *store, const char *key, const float *numbers, int count);
bool kz_store_numbers(const KzStore *store, const char *key, float *numbers, int count);

void kz_store_remove(KzStore *store, const char *key);
