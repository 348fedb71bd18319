/* Memory for what a file describes: it is refused past a budget, and freed all at once. */
#pragma once

#include <stddef.h>

typedef struct KzArenaBlock KzArenaBlock;

/* Start one as (KzArena){.budget = bytes}. */
typedef struct KzArena {
    size_t budget; /* Bytes that may still be taken. */
    KzArenaBlock *blocks;
    size_t used;
} KzArena;

/* Zeroed and aligned to 16 bytes. NULL past the budget or out of memory, and only then. */
void *kz_arena_alloc(KzArena *arena, size_t count, size_t size);

/* A terminated copy of `length` bytes, or NULL. */
char *kz_arena_string(KzArena *arena, const char *text, size_t length);

void kz_arena_free(KzArena *arena);
