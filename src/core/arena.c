#include "core/arena.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

/* Each allocation is a block of its own, so that AddressSanitizer sees every overrun. */
struct KzArenaBlock {
    KzArenaBlock *next;
    alignas(16) unsigned char data[];
};

void *kz_arena_alloc(KzArena *arena, size_t count, size_t size)
{
    if (arena->budget < sizeof(KzArenaBlock)) return NULL;
    if (size && count > (arena->budget - sizeof(KzArenaBlock)) / size) return NULL;
    size_t bytes = sizeof(KzArenaBlock) + count * size;
    KzArenaBlock *block = calloc(1, bytes);
    if (!block) return NULL;
    arena->budget -= bytes;
    arena->used += bytes;
    block->next = arena->blocks;
    arena->blocks = block;
    return block->data;
}

char *kz_arena_string(KzArena *arena, const char *text, size_t length)
{
    char *copy = kz_arena_alloc(arena, length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

void kz_arena_free(KzArena *arena)
{
    while (arena->blocks) {
        KzArenaBlock *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    arena->used = 0;
}
