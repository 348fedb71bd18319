/* Uploads on the disk. Each is DATA/blobs/HASH, and is whole before any row names it. */
#pragma once

#include "server/config.h"
#include "server/db/db.h"
#include "sim/map.h"

#include <sodium.h>

/* One that is on its way in. Start it at zero. */
typedef struct Draft {
    crypto_generichash_state hashing;
    Path path; /* Empty if there is no file. */
    int file;
    bool has_failed;
    int64_t size;
    char hash[HASH_LENGTH + 1]; /* Once it is sealed. */
} Draft;

void draft_begin(Draft *draft, const char *data);
void draft_write(Draft *draft, const void *bytes, size_t size);

/* Waits for the disk. False if any step so far has failed. */
bool draft_seal(Draft *draft);

/* Gives it its name and its row. Call it in a transaction that writes, which keeps sweeps away. */
bool draft_keep(Draft *draft, const char *data, Db *db, const char *kind, int width, int height);

/* Removes whatever was not kept. */
void draft_discard(Draft *draft);

/* Makes the folders, and removes what a crash left half done. */
bool blobs_prepare(const char *data, Db *db, KzError *err);

/* Removes those that nothing uses, unless a backup is being made. */
void blobs_sweep(const char *data, Db *db);

/* Copies a whole data folder to a new one, checking each upload against its hash. The first may be
 * in use. It is both the backup and the restore. */
bool data_copy(const char *from, const char *to, KzError *err);
