/* A grid's cells, and the steps between them. */
#include "nav/grid.h"

#include "core/memory.h"
#include "core/misuse.h"
#include "nav/subgoals.h"

#include <string.h>

static const KzSpot directions[KZ_DIRECTIONS] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                                 {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static bool check(const KzGridDesc *desc, KzError *err)
{
    if (desc->columns < 1 || desc->rows < 1 || desc->columns > KZ_GRID_MAX_SIDE ||
        desc->rows > KZ_GRID_MAX_SIDE)
        return kz_error_set(err, KZ_ERROR_LIMIT, NULL,
                            "the grid is %d x %d, but a side has from 1 to %d cells", desc->columns,
                            desc->rows, KZ_GRID_MAX_SIDE);
    if (desc->type_count < 1 || desc->type_count > KZ_GRID_MAX_TYPES || desc->kind_count < 1 ||
        desc->kind_count > KZ_GRID_MAX_KINDS)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                            "a grid has from 1 to %d types, and up to %d kinds", KZ_GRID_MAX_TYPES,
                            KZ_GRID_MAX_KINDS);
    if (!(desc->cell_size > 0) || isinf(desc->cell_size))
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzGridDesc.cell_size is %g",
                            desc->cell_size);
    const float *cost = desc->costs;
    for (int kind = 0; kind < desc->kind_count; kind++)
        for (int type = 0; type < desc->type_count; type++, cost++)
            if (!(*cost >= 0) || isinf(*cost))
                return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                                    "type %d costs kind %d %g, but a cost is 0 or more, and finite",
                                    type, kind, *cost);
    for (int i = 0; desc->types && i < desc->columns * desc->rows; i++)
        if (desc->types[i] >= desc->type_count)
            return kz_error_set(
                err, KZ_ERROR_ARGUMENT, NULL, "the cell (%d, %d) has type %d, but there are %d",
                i % desc->columns, i / desc->columns, desc->types[i], desc->type_count);
    return true;
}

KzGrid *kz_grid_create(const KzGridDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzGridDesc, desc);
    static const float open_or_wall[] = {1, 0};
    KzGridDesc own = *desc;
    if (!own.costs) {
        own.costs = open_or_wall;
        own.type_count = KZ_COUNT(open_or_wall);
        own.kind_count = 1;
        own.roads = NULL;
    }
    if (!own.kind_count) own.kind_count = 1;
    if (own.cell_size == 0) own.cell_size = 1;
    if (!check(&own, err)) return NULL;

    KzGrid *grid = KZ_NEW(KzGrid);
    *grid = (KzGrid){
        own.columns,    own.rows,       own.columns + 2, (own.columns + 2) * (own.rows + 2),
        own.type_count, own.kind_count, own.cell_size};
    for (int i = 0; i < KZ_DIRECTIONS; i++)
        grid->offsets[i] = directions[i].y * grid->stride + directions[i].x;
    grid->types = kz_alloc(grid->cell_count, 1);
    for (int i = 0; i < own.columns * own.rows; i++) {
        uint8_t type = own.types ? own.types[i] : 0;
        grid->types[kz_grid_index(grid, (KzSpot){i % own.columns, i / own.columns})] = type;
        grid->census[type]++;
    }
    if (own.roads) memcpy(grid->roads, own.roads, own.type_count * sizeof(bool));
    grid->kinds = kz_alloc(own.kind_count, sizeof *grid->kinds);
    for (size_t i = 0; i < (size_t)own.kind_count; i++)
        memcpy(grid->kinds[i].costs, own.costs + i * own.type_count,
               own.type_count * sizeof(float));
    return grid;
}

void kz_grid_destroy(KzGrid *grid)
{
    if (!grid) return;
    for (KzGridKind *kind = grid->kinds; kind < grid->kinds + grid->kind_count; kind++) {
        free(kind->steps);
        free(kind->regions);
        kz_subgoals_destroy(kind->subgoals);
    }
    kz_grid_marks_free(&grid->marks);
    KZ_FREE(grid->route);
    free(grid->kinds);
    free(grid->types);
    free(grid);
}

int kz_grid_type(const KzGrid *grid, KzSpot spot)
{
    return kz_cell_type(grid, spot);
}

float kz_grid_cost(const KzGrid *grid, int kind, KzSpot spot)
{
    return kz_cell_cost(grid, kind, spot);
}

float kz_grid_cell_size(const KzGrid *grid)
{
    return grid->cell_size;
}

KzSpot kz_grid_locate(const KzGrid *grid, vec2s point)
{
    return kz_cell_at(grid, point);
}

vec2s kz_grid_middle(const KzGrid *grid, KzSpot spot)
{
    return kz_vec2((spot.x + 0.5f) * grid->cell_size, (spot.y + 0.5f) * grid->cell_size);
}

bool kz_grid_can_step(const KzGrid *grid, int kind, KzSpot from, KzSpot to)
{
    return kz_cell_can_step(grid, kind, from, to);
}

float kz_grid_line_cost(const KzGrid *grid, int kind, vec2s from, vec2s to)
{
    const float corner = 1e-4f; /* Of the line: crossings that are this close are one. */
    KzSpot at = kz_cell_at(grid, from), end = kz_cell_at(grid, to);
    if (kz_cell_cost(grid, kind, at) == 0 || kz_cell_cost(grid, kind, end) == 0) return INFINITY;
    vec2s run = glms_vec2_sub(to, from);
    float done = 0, cost = 0;
    while (at.x != end.x || at.y != end.y) {
        float across =
            at.x == end.x ? INFINITY : ((at.x + (run.x > 0)) * grid->cell_size - from.x) / run.x;
        float down =
            at.y == end.y ? INFINITY : ((at.y + (run.y > 0)) * grid->cell_size - from.y) / run.y;
        KzSpot next = at;
        if (across < down + corner) next.x += run.x > 0 ? 1 : -1;
        if (down < across + corner || next.x == at.x) next.y += run.y > 0 ? 1 : -1;
        if (!kz_cell_can_step(grid, kind, at, next)) return INFINITY;
        float share = across < down ? across : down;
        cost += (share - done) * kz_cell_cost(grid, kind, at);
        done = share;
        at = next;
    }
    return (cost + (1 - done) * kz_cell_cost(grid, kind, end)) * glms_vec2_norm(run);
}

static void find_steps(KzGrid *grid, int kind, KzSpot spot)
{
    uint8_t steps = 0;
    for (int i = 0; i < KZ_DIRECTIONS; i++)
        steps |= kz_cell_can_step(grid, kind, spot,
                                  (KzSpot){spot.x + directions[i].x, spot.y + directions[i].y})
                 << i;
    grid->kinds[kind].steps[kz_grid_index(grid, spot)] = steps;
}

KzGridKind *kz_grid_kind(KzGrid *grid, int kind)
{
    KzGridKind *own = &grid->kinds[kind];
    if (own->steps) return own;
    own->steps = kz_alloc(grid->cell_count, 1);
    for (int y = 0; y < grid->rows; y++)
        for (int x = 0; x < grid->columns; x++) find_steps(grid, kind, (KzSpot){x, y});
    return own;
}

bool kz_grid_set_type(KzGrid *grid, KzSpot spot, int type)
{
    int old = kz_cell_type(grid, spot);
    if (old < 0 || type < 0 || type >= grid->type_count) return false;
    grid->types[kz_grid_index(grid, spot)] = (uint8_t)type;
    grid->census[old]--;
    grid->census[type]++;
    for (int i = 0; i < grid->kind_count; i++) {
        KzGridKind *kind = &grid->kinds[i];
        bool steps_change = (kind->costs[old] > 0) != (kind->costs[type] > 0) ||
                            grid->roads[old] != grid->roads[type];
        kind->revision += steps_change || kind->costs[old] != kind->costs[type];
        if (!steps_change || !kind->steps) continue;
        for (int k = 0; k < 9; k++)
            find_steps(grid, i, (KzSpot){spot.x + k % 3 - 1, spot.y + k / 3 - 1});
        kz_subgoals_destroy(kind->subgoals);
        kind->subgoals = NULL;
        kind->has_regions = false;
        kind->searched = 0;
    }
    return true;
}
