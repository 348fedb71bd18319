/* Each program here writes the fixtures of one fuzz target into the working directory. */
#pragma once

#include "core/file.h"
#include "core/text.h"

#include <kaze/file.h>

#include <stdlib.h>

static inline void write_sample(const char *path, const void *data, size_t size)
{
    KzError err;
    if (kz_file_write(path, data, size, &err)) return;
    kz_error_log(&err);
    exit(1);
}

static inline void write_and_free(const char *path, KzBytes bytes)
{
    write_sample(path, bytes.data, bytes.size);
    kz_bytes_free(&bytes);
}

static inline void write_string(const char *path, KzString file)
{
    write_sample(path, file.items, file.count);
    KZ_FREE(file);
}

/* A file of the project, by its path from the root. */
static inline void copy_sample(const char *path)
{
    char whole[KZ_PATH_MAX];
    KzBytes bytes;
    KzError err;
    if (!kz_path_join(KZ_SOURCE_DIR, path, whole, &err) ||
        !kz_files_read(NULL, whole, &bytes, &err)) {
        kz_error_log(&err);
        exit(1);
    }
    write_and_free(kz_path_name(path), bytes);
}
