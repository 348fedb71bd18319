#include "core/array.h"

#include "core/memory.h"

#include <assert.h>

void *kz_array_grow(void *items, uint32_t *capacity, size_t wanted, size_t item_size)
{
    assert(wanted <= UINT32_MAX);
    uint64_t grown = (uint64_t)*capacity + *capacity / 2 + 8;
    if (grown < wanted || grown > UINT32_MAX) grown = wanted;
    *capacity = (uint32_t)grown;
    return kz_resize(items, *capacity, item_size);
}
