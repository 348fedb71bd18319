#include "nav/grid.h"

#include "core/memory.h"
#include "core/misuse.h"

struct KzFlow {
    KzGrid *grid;
    int kind;
    KzSpot goal;
    KzGridMarks marks;
    uint32_t revision; /* Of the kind, when the marks were made. */
};

KzFlow *kz_flow_create(KzGrid *grid, int kind, KzSpot goal, KzError *err)
{
    if (!kz_field_is_within(kind, "`kind`", 0, grid->kind_count - 1, err) ||
        !kz_field_is_within(goal.x, "`goal.x`", 0, grid->columns - 1, err) ||
        !kz_field_is_within(goal.y, "`goal.y`", 0, grid->rows - 1, err))
        return NULL;
    KzFlow *flow = KZ_NEW(KzFlow);
    *flow = (KzFlow){grid, kind, goal};
    return flow;
}

void kz_flow_destroy(KzFlow *flow)
{
    if (flow) kz_grid_marks_free(&flow->marks);
    free(flow);
}

/* Says whether there is a route, and if so brings the marks up to date. */
static bool leads_from(KzFlow *flow, KzSpot from)
{
    if (!kz_grid_connects(flow->grid, flow->kind, from, flow->goal)) return false;
    KzGridKind *kind = &flow->grid->kinds[flow->kind];
    if (!flow->marks.stamps || flow->revision != kind->revision)
        kz_grid_search(flow->grid, kind, &flow->marks, flow->goal, NULL);
    flow->revision = kind->revision;
    return true;
}

double kz_flow_cost(KzFlow *flow, KzSpot from)
{
    return leads_from(flow, from) ? flow->marks.costs[kz_grid_index(flow->grid, from)] : INFINITY;
}

KzSpot kz_flow_next(KzFlow *flow, KzSpot from)
{
    if (!leads_from(flow, from)) return from;
    int cell = kz_grid_index(flow->grid, from), way = flow->marks.ways[cell];
    return way == KZ_NO_DIRECTION ? from
                                  : kz_grid_spot(flow->grid, cell - flow->grid->offsets[way]);
}
