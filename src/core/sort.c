#include "core/sort.h"

#include <string.h>

uint64_t kz_sort_key(float value, uint32_t index)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    /* Floats order as integers once negative ones are inverted and the rest gain the top bit. */
    bits = bits >> 31 ? ~bits : bits | 1u << 31;
    return (uint64_t)bits << 32 | index;
}

static void merge(const uint64_t *from, uint64_t *to, size_t start, size_t middle, size_t end)
{
    size_t left = start, right = middle;
    for (size_t i = start; i < end; i++)
        to[i] = left < middle && (right == end || from[left] <= from[right]) ? from[left++]
                                                                             : from[right++];
}

void kz_sorter_sort(KzSorter *sorter)
{
    size_t count = sorter->keys.count;
    KZ_RESERVE(sorter->scratch, count);
    uint64_t *from = sorter->keys.items, *to = sorter->scratch.items;
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t start = 0; start < count; start += 2 * run) {
            size_t middle = start + run < count ? start + run : count;
            merge(from, to, start, middle, middle + run < count ? middle + run : count);
        }
        uint64_t *merged = to;
        to = from;
        from = merged;
    }
    if (from != sorter->keys.items) memcpy(sorter->keys.items, from, count * sizeof *from);
}

void kz_sorter_free(KzSorter *sorter)
{
    KZ_FREE(sorter->keys);
    KZ_FREE(sorter->scratch);
}
