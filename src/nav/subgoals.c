/* Finds the subgoals, and what each reaches directly. */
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
            *KZ_PUSH(graph->nodes) = (KzSubgoal){.is_core = true, .spot = kz_grid_spot(grid, cell)};
    }
}

static void find_views(KzSubgoals *graph, int way)
{
    const KzGrid *grid = graph->grid;
    for (int i = 0; i < grid->cell_count; i++) {
        int cell = grid->offsets[way] < 0 ? i : grid->cell_count - 1 - i,
            next = cell + grid->offsets[way];
        unsigned steps = graph->kind->steps[cell];
        KzSubgoalView view = {0};
        if (steps >> way & 1) {
            view = graph->numbers[next] < 0 ? graph->views[next][way] : (KzSubgoalView){0, true};
            view.clear++;
        }
        view.slants = steps >> (4 + way) & 1;
        view.slants_to_subgoal = view.slants && graph->numbers[cell + grid->offsets[4 + way]] >= 0;
        graph->views[cell][way] = view;
    }
}

/* Looks straight from a cell that is `diagonals` out, no farther than `reach`. Returns how far the
 * next such look may go: what lies beyond a subgoal or a wall is reached through that. */
static inline int look(const KzSubgoals *graph, int cell, int way, int slant, int diagonals,
                       int reach, KzSubgoalLinks *links)
{
    KzSubgoalView view = graph->views[cell][way];
    if (!view.sees_subgoal || view.clear > reach) return kz_int_min(view.clear, reach);
    uint8_t ways = (uint8_t)(1 << 2 * way | (diagonals ? 2 << 2 * slant : 0));
    *KZ_PUSH(*links) = (KzSubgoalLink){
        cell + view.clear * graph->grid->offsets[way],
        diagonals * KZ_DIAGONAL_UNITS + view.clear * KZ_STRAIGHT_UNITS, -1, ways, ways};
    return view.clear - 1;
}

void kz_subgoals_find_links(const KzSubgoals *graph, int cell, KzSubgoalLinks *links)
{
    const int ahead = 8; /* Steps. Each is in a row of its own, and so would miss the cache. */
    uint32_t first = links->count;
    int straight[4];
    for (int way = 0; way < 4; way++)
        straight[way] = look(graph, cell, way, 0, 0, KZ_GRID_MAX_SIDE, links);
    for (int way = 0; way < 4; way++) {
        int other = (way + 1) % 4, reach = straight[way], other_reach = straight[other];
        int step = graph->grid->offsets[4 + way];
        for (int at = cell, out = 1; graph->views[at][way].slants; out++, at += step) {
            __builtin_prefetch(
                graph->views[kz_int_clamp(at + ahead * step, 0, graph->grid->cell_count - 1)]);
            if (graph->views[at][way].slants_to_subgoal) {
                uint8_t ways = (uint8_t)(2 << 2 * way);
                *KZ_PUSH(*links) =
                    (KzSubgoalLink){at + step, out * KZ_DIAGONAL_UNITS, -1, ways, ways};
                break;
            }
            reach = look(graph, at + step, way, way, out, reach, links);
            other_reach = look(graph, at + step, other, way, out, other_reach, links);
        }
    }
    /* So far they lead to cells. */
    for (uint32_t i = first; i < links->count; i++)
        links->items[i].to = graph->numbers[links->items[i].to];
}

KzSubgoals *kz_subgoals_create(KzGrid *grid, const KzGridKind *kind)
{
    KzSubgoals *graph = KZ_NEW(KzSubgoals);
    *graph = (KzSubgoals){grid, kind, kz_alloc(grid->cell_count, sizeof(int)),
                          kz_alloc(grid->cell_count, sizeof *graph->views)};
    find_nodes(graph);
    for (int way = 0; way < 4; way++) find_views(graph, way);
    uint32_t count = graph->nodes.count;
    int *order = kz_alloc(count, sizeof *order);
    graph->landmarks = kz_alloc(count, sizeof *graph->landmarks);
    kz_subgoals_place_landmarks(graph, order, kz_subgoals_contract(graph, order));
    free(order);
    return graph;
}

void kz_subgoals_destroy(KzSubgoals *graph)
{
    if (!graph) return;
    free(graph->numbers);
    free(graph->views);
    free(graph->landmarks);
    KZ_FREE(graph->nodes);
    KZ_FREE(graph->links);
    KZ_FREE(graph->found);
    KZ_FREE(graph->open);
    free(graph);
}
