/* Measures every subgoal's distance to each landmark of its region. */
#include "nav/subgoals.h"

/* Measures from one node of the core over its region into a column, and lists that region. */
static void measure(KzSubgoals *graph, int from, int column, KzSubgoalLinks *region)
{
    uint32_t stamp = ++graph->stamp;
    KzSubgoal *nodes = graph->nodes.items;
    region->count = 0;
    nodes[from].marks->stamp = stamp;
    nodes[from].marks->cost = 0;
    kz_heap_push(&graph->open, (KzHeapEntry){0, from});
    while (graph->open.count) {
        KzHeapEntry entry = kz_heap_pop(&graph->open);
        const KzSubgoal *node = &nodes[entry.item];
        if (entry.cost > node->marks->cost) continue;
        graph->landmarks[entry.item].distances[column] = (float)entry.cost;
        *KZ_PUSH(*region) = (KzSubgoalLink){entry.item};
        for (uint32_t i = 0; i < node->link_count; i++) {
            KzSubgoalLink link = graph->links.items[node->first_link + i];
            KzSubgoalMark *next = nodes[link.to].marks;
            if (next->stamp == stamp && next->cost <= entry.cost + link.length) continue;
            next->stamp = stamp;
            next->cost = entry.cost + link.length;
            kz_heap_push(&graph->open, (KzHeapEntry){next->cost, link.to});
        }
    }
}

/* Each landmark is the node that is farthest from those before it. */
static void place_in_core(KzSubgoals *graph, int first)
{
    KzSubgoalLinks *region = &graph->found;
    int from = first;
    for (int column = 0; column < KZ_LANDMARKS; column++) {
        measure(graph, from, column, region);
        float farthest = -1;
        for (uint32_t i = 0; i < region->count; i++) {
            KzSubgoalMark *mark = graph->nodes.items[region->items[i].to].marks;
            if (column == 0 || mark->cost < mark->estimate) mark->estimate = (float)mark->cost;
            if (mark->estimate <= farthest) continue;
            farthest = mark->estimate;
            from = region->items[i].to;
        }
    }
}

void kz_subgoals_place_landmarks(KzSubgoals *graph, const int *order, uint32_t contracted)
{
    for (uint32_t i = 0; i < graph->nodes.count; i++)
        if (graph->nodes.items[i].is_core && !graph->nodes.items[i].marks->stamp)
            place_in_core(graph, (int)i);
    /* The way to the core only climbs. A region with none takes its last node for every landmark.
     */
    while (contracted--) {
        const KzSubgoal *node = &graph->nodes.items[order[contracted]];
        kz_landmarks_through(graph, graph->links.items + node->first_link, node->link_count,
                             &graph->landmarks[order[contracted]]);
    }
}

void kz_landmarks_through(const KzSubgoals *graph, const KzSubgoalLink *links, uint32_t count,
                          KzLandmarkRow *row)
{
    KzLandmarkRow least;
    for (int k = 0; k < KZ_LANDMARKS; k++) least.distances[k] = count ? INFINITY : 0;
    for (uint32_t i = 0; i < count; i++)
        for (int k = 0; k < KZ_LANDMARKS; k++)
            least.distances[k] =
                glm_min(least.distances[k],
                        graph->landmarks[links[i].to].distances[k] + (float)links[i].length);
    *row = least;
}
