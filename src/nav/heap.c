#include "nav/heap.h"

void kz_heap_push(KzHeap *heap, KzHeapEntry entry)
{
    KZ_RESERVE(*heap, heap->count + 1);
    uint32_t at = heap->count++;
    for (; at > 0 && entry.cost < heap->items[(at - 1) / 2].cost; at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = entry;
}

KzHeapEntry kz_heap_pop(KzHeap *heap)
{
    KzHeapEntry *items = heap->items, first = items[0], last = items[--heap->count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        /* The place after the end still holds `last`, so it is safe to read. */
        child += items[child + 1].cost < items[child].cost;
        if (last.cost <= items[child].cost) break;
        items[at] = items[child];
    }
    items[at] = last;
    return first;
}
