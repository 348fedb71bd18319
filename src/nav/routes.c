/* Regions, and the search that serves any grid. */
#include "nav/grid.h"

#include "core/memory.h"
#include "core/misuse.h"
#include "nav/subgoals.h"

static uint32_t root_of(uint32_t *parents, uint32_t cell)
{
    while (parents[cell] != cell) cell = parents[cell] = parents[parents[cell]];
    return cell;
}

/* Joins each cell to its neighbours that come before it. A region's number is its first cell. */
static void find_regions(const KzGrid *grid, KzGridKind *kind)
{
    static const int earlier[] = {2, 3, 6, 7};
    if (!kind->regions) kind->regions = kz_resize(NULL, grid->cell_count, sizeof *kind->regions);
    uint32_t *regions = kind->regions;
    for (int cell = 0; cell < grid->cell_count; cell++) {
        uint32_t own = regions[cell] = (uint32_t)cell;
        for (int i = 0; i < KZ_COUNT(earlier); i++) {
            int other = cell + grid->offsets[earlier[i]];
            if (!(kind->steps[cell] >> earlier[i] & 1) || regions[other] == own) continue;
            uint32_t root = root_of(regions, (uint32_t)other), least = root < own ? root : own;
            own = regions[own] = regions[root] = regions[cell] = least;
        }
    }
    for (int cell = 0; cell < grid->cell_count; cell++) regions[cell] = regions[regions[cell]];
    kind->has_regions = true;
}

bool kz_grid_connects(KzGrid *grid, int kind, KzSpot from, KzSpot to)
{
    if (kz_grid_cost(grid, kind, from) == 0 || kz_grid_cost(grid, kind, to) == 0) return false;
    KzGridKind *own = kz_grid_kind(grid, kind);
    if (!own->has_regions) find_regions(grid, own);
    return own->regions[kz_grid_index(grid, from)] == own->regions[kz_grid_index(grid, to)];
}

/* Over the cells that are there now. */
typedef struct Prices {
    float least;
    bool are_uniform;
} Prices;

static Prices prices_of(const KzGrid *grid, const KzGridKind *kind)
{
    Prices prices = {INFINITY, true};
    for (int type = 0; type < grid->type_count; type++) {
        float cost = kind->costs[type];
        if (!grid->census[type] || cost == 0) continue;
        if (grid->roads[type] || (cost != prices.least && isfinite(prices.least)))
            prices.are_uniform = false;
        if (cost < prices.least) prices.least = cost;
    }
    return prices;
}

static void begin_marks(const KzGrid *grid, KzGridMarks *marks)
{
    /* A stamp that is one higher says that the cell is finished with. */
    if (!marks->stamps || marks->stamp > UINT32_MAX - 4) {
        kz_grid_marks_free(marks);
        *marks = (KzGridMarks){kz_alloc(grid->cell_count, sizeof(double)),
                               kz_alloc(grid->cell_count, sizeof(uint32_t)),
                               .ways = kz_alloc(grid->cell_count, 1)};
    }
    marks->stamp += 2;
    marks->open.count = 0;
}

void kz_grid_marks_free(KzGridMarks *marks)
{
    free(marks->costs);
    free(marks->stamps);
    free(marks->ways);
    KZ_FREE(marks->open);
}

void kz_grid_search(KzGrid *grid, KzGridKind *kind, KzGridMarks *marks, KzSpot from,
                    const KzSpot *goal)
{
    begin_marks(grid, marks);
    const uint32_t seen = marks->stamp, finished = seen + 1;
    double least = prices_of(grid, kind).least;
    int start = kz_grid_index(grid, from), end = goal ? kz_grid_index(grid, *goal) : -1;
    marks->costs[start] = 0;
    marks->ways[start] = KZ_NO_DIRECTION;
    kz_heap_push(&marks->open, (KzHeapEntry){0, start});
    while (marks->open.count) {
        int cell = kz_heap_pop(&marks->open).item;
        if (marks->stamps[cell] == finished) continue;
        if (cell == end) return;
        marks->stamps[cell] = finished;
        kind->searched++;
        double here = kind->costs[grid->types[cell]];
        for (unsigned steps = kind->steps[cell]; steps; steps &= steps - 1) {
            int way = __builtin_ctz(steps), next = cell + grid->offsets[way];
            if (marks->stamps[next] == finished) continue;
            double cost = marks->costs[cell] + (here + kind->costs[grid->types[next]]) *
                                                   (way < 4 ? 0.5 : KZ_DIAGONAL / 2);
            if (marks->stamps[next] == seen && marks->costs[next] <= cost) continue;
            marks->stamps[next] = seen;
            marks->costs[next] = cost;
            marks->ways[next] = (uint8_t)way;
            if (goal) cost += least * kz_octile(kz_grid_spot(grid, next), *goal);
            kz_heap_push(&marks->open, (KzHeapEntry){cost, next});
        }
    }
}

void kz_grid_prepare(KzGrid *grid, int kind)
{
    if (kind < 0 || kind >= grid->kind_count) return;
    KzGridKind *own = kz_grid_kind(grid, kind);
    if (!own->has_regions) find_regions(grid, own);
    if (!own->subgoals && prices_of(grid, own).are_uniform)
        own->subgoals = kz_subgoals_create(grid, own);
}

KzRoute kz_grid_route(KzGrid *grid, int kind, KzSpot from, KzSpot to)
{
    if (!KZ_IN_RANGE(kind, grid->kind_count) || !kz_grid_connects(grid, kind, from, to))
        return (KzRoute){0};
    KzGridKind *own = &grid->kinds[kind];
    Prices prices = prices_of(grid, own);
    /* The fast path is built once plain searches have cost about as much as building it does. */
    if (prices.are_uniform && own->searched > grid->cell_count) kz_grid_prepare(grid, kind);
    grid->route.count = 0;
    if (prices.are_uniform && own->subgoals) {
        double length = kz_subgoals_route(own->subgoals, from, to);
        return (KzRoute){grid->route.items, (int)grid->route.count, length * prices.least};
    }
    /* From the far end, so that the marks lead forward. */
    kz_grid_search(grid, own, &grid->marks, to, &from);
    int start = kz_grid_index(grid, from);
    for (int cell = start;; cell -= grid->offsets[grid->marks.ways[cell]]) {
        *KZ_PUSH(grid->route) = kz_grid_spot(grid, cell);
        if (grid->marks.ways[cell] == KZ_NO_DIRECTION) break;
    }
    return (KzRoute){grid->route.items, (int)grid->route.count, grid->marks.costs[start]};
}
