/* Climbs from both ends, each steered toward the other. Only the start's side crosses the core. */
#include "nav/subgoals.h"

#include "core/simd.h"

/* Breaks ties toward the end, and is far too small to outweigh a true difference of length. */
static const double EAGERNESS = 1 + 1e-8;

enum { START, END };

typedef struct Search {
    KzSubgoals *graph;
    KzSpot goals[2];            /* Of each side: the other end. */
    KzLandmarkRow landmarks[2]; /* Of those. */
    double best;                /* Of the routes so far, */
    int meeting;                /* and where its two sides meet. */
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

static float estimate(const Search *search, int side, int node)
{
    KzSpot spot = search->graph->nodes.items[node].spot;
    int across = abs(spot.x - search->goals[side].x), down = abs(spot.y - search->goals[side].y);
    const float *own = search->graph->landmarks[node].distances;
    KzFloat4 most = {(float)(KZ_STRAIGHT_UNITS * kz_int_max(across, down) +
                             (KZ_DIAGONAL_UNITS - KZ_STRAIGHT_UNITS) * kz_int_min(across, down))};
#pragma GCC unroll 8
    for (int i = 0; i < KZ_LANDMARKS; i += 4)
        most = kz_float4_max(most,
                             kz_float4_abs(kz_float4_load(own + i) -
                                           kz_float4_load(search->landmarks[side].distances + i)));
    most = kz_float4_max(most, (KzFloat4){most[2], most[3]});
    return glm_max(most[0], most[1]);
}

static double priority(const KzSubgoalMark *mark)
{
    return mark->cost + mark->estimate * EAGERNESS;
}

static void relax(Search *search, int side, const KzSubgoalLink *links, uint32_t count, int parent)
{
    KzSubgoals *graph = search->graph;
    const KzSubgoalMark from =
        parent < 0 ? (KzSubgoalMark){0} : graph->nodes.items[parent].marks[side];
    for (const KzSubgoalLink *link = links; link < links + count; link++) {
        if (link->leaves & from.barred) continue;
        KzSubgoal *node = &graph->nodes.items[link->to];
        KzSubgoalMark *mark = &node->marks[side], *other = &node->marks[!side];
        bool is_new = mark->stamp != graph->stamp;
        if (!is_new && mark->cost <= from.cost + link->length) continue;
        *mark = (KzSubgoalMark){from.cost + link->length,
                                graph->stamp,
                                parent,
                                link->middle,
                                kz_ways_barred_after(link->arrives),
                                is_new ? estimate(search, side, link->to) : mark->estimate};
        if (other->stamp == graph->stamp && mark->cost + other->cost < search->best) {
            search->best = mark->cost + other->cost;
            search->meeting = link->to;
        }
        if (priority(mark) < search->best && (side == START || !node->is_core))
            kz_heap_push(&graph->open, (KzHeapEntry){priority(mark), 2 * link->to + side});
    }
}

/* A cell that is a subgoal needs only its link to itself. */
static void append_links(KzSubgoals *graph, KzSpot spot)
{
    int cell = kz_grid_index(graph->grid, spot);
    if (graph->numbers[cell] >= 0)
        *KZ_PUSH(graph->found) = (KzSubgoalLink){graph->numbers[cell], 0, -1};
    else
        kz_subgoals_find_links(graph, cell, &graph->found);
}

static Search begin(KzSubgoals *graph, KzSpot start, KzSpot end)
{
    if (++graph->stamp == 0) {
        for (uint32_t i = 0; i < graph->nodes.count; i++)
            graph->nodes.items[i].marks[START].stamp = graph->nodes.items[i].marks[END].stamp = 0;
        graph->stamp = 1;
    }
    graph->open.count = graph->found.count = 0;
    append_links(graph, start);
    uint32_t firsts = graph->found.count;
    append_links(graph, end);
    const KzSubgoalLink *links = graph->found.items;
    uint32_t lasts = graph->found.count - firsts;
    for (uint32_t i = 0; i < graph->found.count; i++)
        __builtin_prefetch(&graph->nodes.items[links[i].to]);

    Search search = {graph, {end, start}, .best = INFINITY};
    kz_landmarks_through(graph, links + firsts, lasts, &search.landmarks[START]);
    kz_landmarks_through(graph, links, firsts, &search.landmarks[END]);
    relax(&search, START, links, firsts, -1);
    relax(&search, END, links + firsts, lasts, -1);
    return search;
}

static int find_meeting(KzSubgoals *graph, KzSpot start, KzSpot end)
{
    Search search = begin(graph, start, end);
    while (graph->open.count && graph->open.items[0].cost < search.best) {
        KzHeapEntry entry = kz_heap_pop(&graph->open);
        int side = entry.item % 2;
        const KzSubgoal *node = &graph->nodes.items[entry.item / 2];
        if (entry.cost > priority(&node->marks[side])) continue;
        relax(&search, side, graph->links.items + node->first_link, node->link_count,
              entry.item / 2);
    }
    return search.meeting;
}

static int middle_between(const KzSubgoals *graph, int lower, int upper)
{
    const KzSubgoalLink *link = graph->links.items + graph->nodes.items[lower].first_link;
    while (link->to != upper) link++;
    return link->middle;
}

static double walk_on(const KzSubgoals *graph, KzSpot to)
{
    KzSpot from = graph->grid->route.items[graph->grid->route.count - 1];
    walk(graph, from, to);
    return kz_octile(from, to);
}

/* Walks a link, or the two that its middle stands for. */
static double follow(const KzSubgoals *graph, int from, int middle, int to)
{
    if (middle < 0) return walk_on(graph, graph->nodes.items[to].spot);
    double first = follow(graph, from, middle_between(graph, middle, from), middle);
    return first + follow(graph, middle, middle_between(graph, middle, to), to);
}

double kz_subgoals_route(KzSubgoals *graph, KzSpot from, KzSpot to)
{
    *KZ_PUSH(graph->grid->route) = from;
    if (walk(graph, from, to)) return kz_octile(from, to);
    const KzSubgoal *nodes = graph->nodes.items;
    int meeting = find_meeting(graph, from, to);
    KzSubgoalLinks *back = &graph->found;
    back->count = 0;
    for (int node = meeting; node >= 0; node = nodes[node].marks[START].parent)
        *KZ_PUSH(*back) = (KzSubgoalLink){node};

    double length = 0;
    while (back->count) {
        int node = back->items[--back->count].to;
        length +=
            follow(graph, nodes[node].marks[START].parent, nodes[node].marks[START].middle, node);
    }
    for (int node = meeting; nodes[node].marks[END].parent >= 0;
         node = nodes[node].marks[END].parent)
        length += follow(graph, node, nodes[node].marks[END].middle, nodes[node].marks[END].parent);
    return length + walk_on(graph, to);
}
