/* Zip archives, through minizip. */
#pragma once

#include "core/array.h"

#include <kaze/file.h>

enum { KZ_ZIP_MAX_ENTRIES = 1 << 17 };

typedef struct KzZipEntry {
    char *name; /* UTF-8, tidied as by kz_path_tidy. */
    uint64_t size, packed_size;
    uint64_t offset, number; /* Of its record in the archive's directory. */
    bool is_encrypted;
} KzZipEntry;

/* The list of an archive's files. It holds nothing open. */
typedef struct KzZip {
    char path[KZ_PATH_MAX];
    const uint8_t *data; /* The whole archive, if it is in memory and not on the disk. */
    size_t size;
    KZ_ARRAY(KzZipEntry) entries;
} KzZip;

/* Lists the archive in `data`, which must outlive it; or with NULL, the one at exactly `path`. */
bool kz_zip_open(KzZip *zip, const char *path, const void *data, size_t size, KzError *err);
void kz_zip_close(KzZip *zip);

/* Forgives what kz_files_find does. NULL if there is none. */
const KzZipEntry *kz_zip_find(const KzZip *zip, const char *path);

/* Errors are reported under `name`. */
bool kz_zip_read(const KzZip *zip, const KzZipEntry *entry, const char *name, KzBytes *bytes,
                 KzError *err);

/* Lists the archive that kz_files_find would name. */
bool kz_files_open_zip(const KzFiles *files, const char *path, KzZip *zip, KzError *err);
