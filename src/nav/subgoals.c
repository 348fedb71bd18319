/* Builds the graph. */
#include "nav/subgoals.h"

#include "core/memory.h"

static bool is_subgoal(unsigned steps)
{
    unsigned both_sides = steps & ((steps >> 1 & 7) | (steps << 3 & 8));
    return (both_sides & ~(steps >> 4)) != 0;
}

static void find_nodes(KzSubgoals *graph)
{
    const KzGrid *grid = graph->grid;
    const uint8_t *steps = graph->kind->steps;
    for (int cell = 0; cell < grid->cell_count; cell++) {
        graph->numbers[cell] = is_subgoal(steps[cell]) ? (int)graph->nodes.count : -1;
        if (graph->numbers[cell] >= 0)
            *KZ_PUSH(graph->nodes) = (KzSubgoal){.spot = kz_grid_spot(grid, cell)};
    }
    for (int way = 0; way < 4; way++)
        for (int i = 0; i < grid->cell_count; i++) {
            int cell = grid->offsets[way] < 0 ? i : grid->cell_count - 1 - i,
                next = cell + grid->offsets[way];
            if (steps[cell] >> way & 1)
                graph->clear[cell][way] =
                    1 + (graph->numbers[next] < 0 ? graph->clear[next][way] : 0);
        }
}

/* Looks straight from a cell that is `diagonals` out, no farther than `reach`. Returns how far the
 * next such look may go: what lies beyond a subgoal or a wall is reached through that. */
static int look(const KzSubgoals *graph, int cell, int way, int diagonals, int reach,
                KzSubgoalLinks *links)
{
    int clear = graph->clear[cell][way];
    if (clear > reach) return reach;
    int found = clear ? graph->numbers[cell + clear * graph->grid->offsets[way]] : -1;
    if (found < 0) return clear;
    *KZ_PUSH(*links) = (KzSubgoalLink){found, (float)(diagonals * KZ_DIAGONAL + clear)};
    return clear - 1;
}

void kz_subgoals_find_links(const KzSubgoals *graph, int cell, KzSubgoalLinks *links)
{
    int straight[4];
    for (int way = 0; way < 4; way++)
        straight[way] = look(graph, cell, way, 0, KZ_GRID_MAX_SIDE, links);
    for (int way = 0; way < 4; way++) {
        int other = (way + 1) % 4, reach = straight[way], other_reach = straight[other];
        for (int at = cell, out = 1; graph->kind->steps[at] >> (4 + way) & 1; out++) {
            at += graph->grid->offsets[4 + way];
            if (graph->numbers[at] >= 0) {
                *KZ_PUSH(*links) = (KzSubgoalLink){graph->numbers[at], (float)(out * KZ_DIAGONAL)};
                break;
            }
            reach = look(graph, at, way, out, reach, links);
            other_reach = look(graph, at, other, out, other_reach, links);
        }
    }
}

/* Measures from one node over its region into a column of the landmarks, and lists that region. */
static void measure(KzSubgoals *graph, int from, int column, KzSubgoalLinks *region)
{
    uint32_t stamp = ++graph->stamp;
    KzSubgoal *nodes = graph->nodes.items;
    region->count = 0;
    nodes[from].stamp = stamp;
    nodes[from].cost = 0;
    kz_heap_push(&graph->open, (KzHeapEntry){0, from});
    while (graph->open.count) {
        KzHeapEntry entry = kz_heap_pop(&graph->open);
        if (entry.cost > nodes[entry.item].cost) continue;
        graph->landmarks[entry.item].distances[column] = (float)entry.cost;
        *KZ_PUSH(*region) = (KzSubgoalLink){entry.item};
        for (uint32_t i = graph->first_links[entry.item]; i < graph->first_links[entry.item + 1];
             i++) {
            KzSubgoalLink link = graph->links.items[i];
            KzSubgoal *next = &nodes[link.to];
            if (next->stamp == stamp && next->cost <= entry.cost + link.length) continue;
            next->stamp = stamp;
            next->cost = entry.cost + link.length;
            kz_heap_push(&graph->open, (KzHeapEntry){next->cost, link.to});
        }
    }
}

/* Each landmark is the node that is farthest from those before it. */
static void place_landmarks(KzSubgoals *graph, int first)
{
    KzSubgoalLinks *region = &graph->found;
    int from = first;
    for (int column = 0; column < KZ_LANDMARKS; column++) {
        measure(graph, from, column, region);
        float farthest = -1;
        for (uint32_t i = 0; i < region->count; i++) {
            KzSubgoal *node = &graph->nodes.items[region->items[i].to];
            if (column == 0 || node->cost < node->estimate) node->estimate = (float)node->cost;
            if (node->estimate <= farthest) continue;
            farthest = node->estimate;
            from = region->items[i].to;
        }
    }
}

KzSubgoals *kz_subgoals_create(KzGrid *grid, const KzGridKind *kind)
{
    KzSubgoals *graph = KZ_NEW(KzSubgoals);
    *graph = (KzSubgoals){grid, kind, kz_alloc(grid->cell_count, sizeof(int)),
                          kz_alloc(grid->cell_count, sizeof *graph->clear)};
    find_nodes(graph);
    uint32_t count = graph->nodes.count;
    graph->first_links = kz_alloc(count + 1, sizeof(uint32_t));
    graph->landmarks = kz_alloc(count, sizeof *graph->landmarks);
    for (uint32_t i = 0; i < count; i++) {
        kz_subgoals_find_links(graph, kz_grid_index(grid, graph->nodes.items[i].spot),
                               &graph->links);
        graph->first_links[i + 1] = graph->links.count;
    }
    for (uint32_t i = 0; i < count; i++)
        if (!graph->nodes.items[i].stamp) place_landmarks(graph, (int)i);
    return graph;
}

void kz_subgoals_destroy(KzSubgoals *graph)
{
    if (!graph) return;
    free(graph->numbers);
    free(graph->clear);
    free(graph->first_links);
    free(graph->landmarks);
    KZ_FREE(graph->nodes);
    KZ_FREE(graph->links);
    KZ_FREE(graph->found);
    KZ_FREE(graph->open);
    free(graph);
}
