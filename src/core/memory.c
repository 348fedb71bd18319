#include "core/memory.h"

#include "core/system.h"

#include <kaze/log.h>

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void *require(void *memory, size_t count, size_t size)
{
    if (memory) return memory;
    kz_log(KZ_LOG_ERROR, "out of memory for %zu items of %zu bytes", count, size);
    kz_system_alert("Error", "The program has run out of memory.");
    abort();
}

void *kz_alloc(size_t count, size_t size)
{
    return require(calloc(count ? count : 1, size ? size : 1), count, size);
}

void *kz_resize(void *memory, size_t count, size_t size)
{
    if (count == 0 || size == 0) count = size = 1;
    return require(count > SIZE_MAX / size ? NULL : realloc(memory, count * size), count, size);
}

char *kz_strdup(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(kz_alloc(size, 1), text, size);
}
