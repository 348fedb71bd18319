/* Searches the graph, from the goal back to the start so that parents lead forward. */
#include "nav/subgoals.h"

#include "core/simd.h"

/* Breaks ties toward the end, and is far too small to outweigh a true difference of length. */
static const float EAGERNESS = 1.000001f;

typedef struct Search {
    KzSubgoals *graph;
    KzSpot end;
    KzLandmarkRow landmarks; /* Of the end. */
} Search;

static int sign_of(int value)
{
    return (value > 0) - (value < 0);
}

static int way_of(int x, int y)
{
    static const int ways[3][3] = {{6, 3, 7}, {2, KZ_NO_DIRECTION, 0}, {5, 1, 4}};
    return ways[y + 1][x + 1];
}

/* Appends the cells after `from` on the way that takes its diagonals first, or last, if it is open.
 */
static bool try_walk(const KzSubgoals *graph, KzSpot from, KzSpot to, bool diagonals_first)
{
    KzGrid *grid = graph->grid;
    int across = abs(to.x - from.x), down = abs(to.y - from.y), cell = kz_grid_index(grid, from);
    KzSpot slant = {sign_of(to.x - from.x), sign_of(to.y - from.y)};
    KzSpot straight = {across > down ? slant.x : 0, across > down ? 0 : slant.y};
    KZ_RESERVE(grid->route, grid->route.count + kz_int_max(across, down));
    KzSpot *next = grid->route.items + grid->route.count;
    for (int leg = 0; leg < 2; leg++) {
        bool slants = diagonals_first == (leg == 0);
        KzSpot step = slants ? slant : straight;
        int way = way_of(step.x, step.y);
        for (int left = slants ? kz_int_min(across, down) : abs(across - down); left > 0; left--) {
            if (!(graph->kind->steps[cell] >> way & 1)) return false;
            cell += grid->offsets[way];
            *next++ = from = (KzSpot){from.x + step.x, from.y + step.y};
        }
    }
    grid->route.count = (uint32_t)(next - grid->route.items);
    return true;
}

static bool walk(const KzSubgoals *graph, KzSpot from, KzSpot to)
{
    return try_walk(graph, from, to, true) || try_walk(graph, from, to, false);
}

static KzFloat4 larger(KzFloat4 a, KzFloat4 b)
{
    KzInt4 picks = a > b;
    return (KzFloat4)(((KzInt4)a & picks) | ((KzInt4)b & ~picks));
}

static float estimate(const Search *search, int node)
{
    const float *own = search->graph->landmarks[node].distances;
    KzFloat4 most = {(float)kz_octile(search->graph->nodes.items[node].spot, search->end)};
    for (int i = 0; i < KZ_LANDMARKS; i += 4) {
        KzFloat4 gap = kz_float4_load(own + i) - kz_float4_load(search->landmarks.distances + i);
        most = larger(most, (KzFloat4)((KzInt4)gap & INT32_MAX));
    }
    most = larger(most, (KzFloat4){most[2], most[3]});
    return (most[0] > most[1] ? most[0] : most[1]) * EAGERNESS;
}

static void reach(const Search *search, int number, int parent, double cost)
{
    const double rounding = 1e-4;
    KzSubgoals *graph = search->graph;
    KzSubgoal *node = &graph->nodes.items[number];
    if (node->stamp == graph->stamp && node->cost <= cost + rounding) return;
    if (node->stamp != graph->stamp) node->estimate = estimate(search, number);
    node->stamp = graph->stamp;
    node->cost = cost;
    node->parent = parent;
    kz_heap_push(&graph->open, (KzHeapEntry){cost + node->estimate, number});
}

/* A cell that is a subgoal needs only its link to itself. */
static const KzSubgoalLinks *links_of(KzSubgoals *graph, KzSpot spot)
{
    int cell = kz_grid_index(graph->grid, spot);
    graph->found.count = 0;
    if (graph->numbers[cell] >= 0)
        *KZ_PUSH(graph->found) = (KzSubgoalLink){graph->numbers[cell]};
    else
        kz_subgoals_find_links(graph, cell, &graph->found);
    return &graph->found;
}

static Search begin(KzSubgoals *graph, KzSpot start, KzSpot end)
{
    if (++graph->stamp == 0) {
        for (uint32_t i = 0; i < graph->nodes.count; i++)
            graph->nodes.items[i].stamp = graph->nodes.items[i].goal_stamp = 0;
        graph->stamp = 1;
    }
    graph->open.count = 0;
    Search search = {graph, end};
    const KzSubgoalLinks *links = links_of(graph, end);
    for (uint32_t i = 0; i < links->count; i++) {
        KzSubgoalLink link = links->items[i];
        graph->nodes.items[link.to].goal_stamp = graph->stamp;
        for (int k = 0; k < KZ_LANDMARKS; k++) {
            float distance = graph->landmarks[link.to].distances[k] + link.length;
            if (i == 0 || distance < search.landmarks.distances[k])
                search.landmarks.distances[k] = distance;
        }
    }
    links = links_of(graph, start);
    for (uint32_t i = 0; i < links->count; i++)
        reach(&search, links->items[i].to, -1, links->items[i].length);
    return search;
}

/* Returns the last subgoal before the end. */
static int run(const Search *search)
{
    KzSubgoals *graph = search->graph;
    double best = INFINITY;
    int last = -1;
    while (graph->open.count && graph->open.items[0].cost < best) {
        KzHeapEntry entry = kz_heap_pop(&graph->open);
        const KzSubgoal *node = &graph->nodes.items[entry.item];
        if (entry.cost > node->cost + node->estimate) continue;
        if (node->goal_stamp == graph->stamp &&
            node->cost + kz_octile(node->spot, search->end) < best) {
            best = node->cost + kz_octile(node->spot, search->end);
            last = entry.item;
        }
        for (uint32_t i = graph->first_links[entry.item]; i < graph->first_links[entry.item + 1];
             i++)
            reach(search, graph->links.items[i].to, entry.item,
                  node->cost + graph->links.items[i].length);
    }
    return last;
}

double kz_subgoals_route(KzSubgoals *graph, KzSpot from, KzSpot to)
{
    *KZ_PUSH(graph->grid->route) = from;
    if (walk(graph, from, to)) return kz_octile(from, to);
    Search search = begin(graph, to, from);
    double length = 0;
    for (int node = run(&search);; node = graph->nodes.items[node].parent) {
        KzSpot next = node < 0 ? to : graph->nodes.items[node].spot;
        walk(graph, from, next);
        length += kz_octile(from, next);
        from = next;
        if (node < 0) return length;
    }
}
