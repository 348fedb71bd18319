/* Sorting that allocates nothing once its arrays have grown, unlike qsort. */
#pragma once

#include "core/array.h"

/* Push keys, sort, and read the low half of each as an index. The zero value is empty. */
typedef struct KzSorter {
    KZ_ARRAY(uint64_t) keys, scratch;
} KzSorter;

/* A key that orders by `value`, then by `index`. */
uint64_t kz_sort_key(float value, uint32_t index);

/* Puts the keys in rising order. */
void kz_sorter_sort(KzSorter *sorter);

void kz_sorter_free(KzSorter *sorter);
