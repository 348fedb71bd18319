/* The open list of a search: the cheapest entry comes out first. The zero value is empty. */
#pragma once

#include "core/array.h"

typedef struct KzHeapEntry {
    double cost;
    int item;
} KzHeapEntry;

typedef KZ_ARRAY(KzHeapEntry) KzHeap;

void kz_heap_push(KzHeap *heap, KzHeapEntry entry);

/* The heap must not be empty. */
KzHeapEntry kz_heap_pop(KzHeap *heap);
