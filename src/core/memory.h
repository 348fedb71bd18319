/* Allocation for the engine's own state. Running out here ends the program with a message; a size
 * that comes from a file goes through an arena instead, which refuses. Free with free(). */
#pragma once

#include <stddef.h>

/* Zeroed, and never NULL. */
void *kz_alloc(size_t count, size_t size);

/* Like realloc, and never NULL. */
void *kz_resize(void *memory, size_t count, size_t size);

/* Exchanges two values of one type. */
#define KZ_SWAP(Type, a, b)  \
    do {                     \
        Type swapped_ = (a); \
        (a) = (b);           \
        (b) = swapped_;      \
    } while (0)

/* Sends for memory that is about to be used. Crowds outgrow the cache. */
static inline void kz_prefetch(const void *memory, size_t size)
{
    for (size_t at = 0; at < size; at += 64) __builtin_prefetch((const char *)memory + at, 1);
}

char *kz_strdup(const char *text);

#define KZ_NEW(Type) ((Type *)kz_alloc(1, sizeof(Type)))
