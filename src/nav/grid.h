/* The inside of a grid. Its cells are numbered row by row, within a border that is impassable. */
#pragma once

#include "nav/heap.h"

#include <kaze/grid.h>

/* The first four are straight. Diagonal 4 + i lies between directions i and (i + 1) % 4. */
enum { KZ_DIRECTIONS = 8, KZ_NO_DIRECTION = KZ_DIRECTIONS };

#define KZ_DIAGONAL 1.4142135623730951

/* What one kind of unit makes of the grid. */
typedef struct KzGridKind {
    float costs[KZ_GRID_MAX_TYPES];
    uint8_t *steps; /* For each cell, a bit for each direction that is open. NULL until needed. */
    uint32_t *regions; /* Cells with a route between them share a number. */
    bool has_regions;
    struct KzSubgoals *subgoals; /* The fast path; or NULL. */
    int64_t searched;            /* Cells, since it last changed. */
    uint32_t revision;
} KzGridKind;

/* A search's marks, which need no clearing: a cell counts only if it has the search's own stamp. */
typedef struct KzGridMarks {
    double *costs;
    uint32_t *stamps, stamp;
    uint8_t *ways; /* The direction in which each cell was entered. */
    KzHeap open;
} KzGridMarks;

struct KzGrid {
    int columns, rows, stride, cell_count;
    int type_count, kind_count;
    float cell_size;
    int offsets[KZ_DIRECTIONS];
    uint8_t *types;
    int census[KZ_GRID_MAX_TYPES];
    bool roads[KZ_GRID_MAX_TYPES];
    KzGridKind *kinds;
    KzGridMarks marks;
    KZ_ARRAY(KzSpot) route;
};

static inline int kz_grid_index(const KzGrid *grid, KzSpot spot)
{
    return (spot.y + 1) * grid->stride + spot.x + 1;
}

static inline KzSpot kz_grid_spot(const KzGrid *grid, int index)
{
    return (KzSpot){index % grid->stride - 1, index / grid->stride - 1};
}

/* As the public kz_grid_type and its like, for loops that ask about every soldier. */

static inline int kz_cell_type(const KzGrid *grid, KzSpot spot)
{
    bool is_inside =
        (unsigned)spot.x < (unsigned)grid->columns && (unsigned)spot.y < (unsigned)grid->rows;
    return is_inside ? grid->types[kz_grid_index(grid, spot)] : -1;
}

static inline float kz_cell_cost(const KzGrid *grid, int kind, KzSpot spot)
{
    int type = kz_cell_type(grid, spot);
    return type >= 0 && (unsigned)kind < (unsigned)grid->kind_count ? grid->kinds[kind].costs[type]
                                                                    : 0;
}

static inline int kz_cell_number(float cells)
{
    return cells >= 0 ? (int)(cells < KZ_GRID_MAX_SIDE ? cells : KZ_GRID_MAX_SIDE) : -1;
}

static inline KzSpot kz_cell_at(const KzGrid *grid, vec2s point)
{
    return (KzSpot){kz_cell_number(point.x / grid->cell_size),
                    kz_cell_number(point.y / grid->cell_size)};
}

static inline bool kz_cell_can_step(const KzGrid *grid, int kind, KzSpot from, KzSpot to)
{
    if (kz_cell_cost(grid, kind, from) == 0 || kz_cell_cost(grid, kind, to) == 0) return false;
    if (abs(from.x - to.x) > 1 || abs(from.y - to.y) > 1) return false;
    if (from.x == to.x || from.y == to.y) return true;
    return (grid->roads[kz_cell_type(grid, from)] && grid->roads[kz_cell_type(grid, to)]) ||
           (kz_cell_cost(grid, kind, (KzSpot){from.x, to.y}) > 0 &&
            kz_cell_cost(grid, kind, (KzSpot){to.x, from.y}) > 0);
}

/* The length of the shortest way between two cells, with nothing in it. */
static inline double kz_octile(KzSpot a, KzSpot b)
{
    int across = abs(a.x - b.x), down = abs(a.y - b.y);
    return kz_int_max(across, down) + (KZ_DIAGONAL - 1) * kz_int_min(across, down);
}

/* With its steps made. */
KzGridKind *kz_grid_kind(KzGrid *grid, int kind);

/* Marks the cheapest ways out from a passable cell, until it reaches `goal`; or with NULL, all. */
void kz_grid_search(KzGrid *grid, KzGridKind *kind, KzGridMarks *marks, KzSpot from,
                    const KzSpot *goal);

void kz_grid_marks_free(KzGridMarks *marks);
