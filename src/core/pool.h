/* Items behind generation-checked handles. Adding may move the items, so keep handles, not
 * pointers. A slot's generation is odd while it is in use, so a zero handle is never live. */
#pragma once

#include "core/array.h"
#include "core/misuse.h"

#include <stdbool.h>

typedef struct KzHandle {
    uint32_t index, generation;
} KzHandle;

/* Converts between a handle and any of the public id types. */
#define KZ_HANDLE(id) ((KzHandle){(id).index, (id).generation})
#define KZ_ID(Type, handle) ((Type){(handle).index, (handle).generation})

/* Start one as (KzPool){.item_size = sizeof(Item)}. */
typedef struct KzPool {
    size_t item_size;
    unsigned char *items;
    KZ_ARRAY(uint32_t) generations; /* Its count is the number of slots, live or not. */
    KZ_ARRAY(uint32_t) vacant;
    uint32_t first_generation; /* Even. Pools that differ in it seldom take each other's handles. */
} KzPool;

/* Adds a zeroed item. */
void *kz_pool_add(KzPool *pool, KzHandle *handle);

/* Does nothing if the handle is stale. */
void kz_pool_remove(KzPool *pool, KzHandle handle);

/* Gives an empty pool a zeroed item for each live handle of another. */
void kz_pool_copy_handles(KzPool *pool, const KzPool *from);

void kz_pool_free(KzPool *pool);

static inline uint32_t kz_pool_slots(const KzPool *pool)
{
    return pool->generations.count;
}

static inline uint32_t kz_pool_count(const KzPool *pool)
{
    return pool->generations.count - pool->vacant.count;
}

/* The item in a slot below kz_pool_slots, or NULL if the slot is vacant. */
static inline void *kz_pool_at(const KzPool *pool, uint32_t index)
{
    return pool->generations.items[index] & 1 ? pool->items + index * pool->item_size : NULL;
}

static inline KzHandle kz_pool_handle(const KzPool *pool, uint32_t index)
{
    KzHandle handle = {index, pool->generations.items[index]};
    return handle;
}

/* The item, or NULL if the handle is stale. */
static inline void *kz_pool_find(const KzPool *pool, KzHandle handle)
{
    if (handle.index >= kz_pool_slots(pool)) return NULL;
    if (pool->generations.items[handle.index] != handle.generation) return NULL;
    return kz_pool_at(pool, handle.index);
}
