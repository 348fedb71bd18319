/* Each program here writes the fixtures of one fuzz target into the working directory. */
#pragma once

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
