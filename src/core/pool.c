#include "core/pool.h"

#include "core/memory.h"

#include <string.h>

static uint32_t add_slot(KzPool *pool)
{
    uint32_t capacity = pool->generations.capacity;
    *KZ_PUSH(pool->generations) = pool->first_generation;
    if (pool->generations.capacity != capacity)
        pool->items = kz_resize(pool->items, pool->generations.capacity, pool->item_size);
    return pool->generations.count - 1;
}

void *kz_pool_add(KzPool *pool, KzHandle *handle)
{
    uint32_t index = pool->vacant.count ? pool->vacant.items[--pool->vacant.count] : add_slot(pool);
    *handle = (KzHandle){index, ++pool->generations.items[index]};
    return memset(pool->items + index * pool->item_size, 0, pool->item_size);
}

void kz_pool_remove(KzPool *pool, KzHandle handle)
{
    if (!kz_pool_find(pool, handle)) return;
    pool->generations.items[handle.index]++;
    *KZ_PUSH(pool->vacant) = handle.index;
}

void kz_pool_copy_handles(KzPool *pool, const KzPool *from)
{
    for (uint32_t i = 0; i < from->generations.count; i++) {
        add_slot(pool);
        pool->generations.items[i] = from->generations.items[i];
        memset(pool->items + i * pool->item_size, 0, pool->item_size);
    }
    for (uint32_t i = 0; i < from->vacant.count; i++)
        *KZ_PUSH(pool->vacant) = from->vacant.items[i];
}

void kz_pool_free(KzPool *pool)
{
    free(pool->items);
    pool->items = NULL;
    KZ_FREE(pool->generations);
    KZ_FREE(pool->vacant);
}
