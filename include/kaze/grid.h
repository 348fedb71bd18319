/* The cheapest routes over a grid of terrain types. docs/routes.md is the guide.
 *
 * A step goes to one of eight neighbours, and costs its length in cells times the mean cost of the
 * two. A grid keeps scratch memory, so even its queries belong to one thread. */
#pragma once

#include <kaze/error.h>
#include <kaze/math.h>

enum { KZ_GRID_MAX_SIDE = 4096, KZ_GRID_MAX_TYPES = 256, KZ_GRID_MAX_KINDS = 64 };

typedef struct KzGrid KzGrid;
typedef struct KzFlow KzFlow;

typedef struct KzGridDesc {
    int columns, rows;
    const uint8_t *types; /* Row by row. NULL makes every cell type 0. */
    /* A row for each kind of unit, with a cost for each type. 0 is impassable. With NULL there is
     * one kind, for which type 0 costs 1, and type 1 is a wall. */
    const float *costs;
    int type_count, kind_count; /* 0 kinds means 1. */
    const bool *roads; /* For each type, or NULL. From road to road, any diagonal step is open. */
    float cell_size;   /* Metres. 0 means 1. */
} KzGridDesc;

/* Keeps no pointer from `desc`. The caller destroys the result, which is NULL on failure. */
KzGrid *kz_grid_create(const KzGridDesc *desc, KzError *err);

/* NULL is ignored. */
void kz_grid_destroy(KzGrid *grid);

/* -1 outside the grid. */
int kz_grid_type(const KzGrid *grid, KzSpot spot);

/* False, and no change, if there is no such cell or type. */
bool kz_grid_set_type(KzGrid *grid, KzSpot spot, int type);

/* 0 if that kind cannot go there. */
float kz_grid_cost(const KzGrid *grid, int kind, KzSpot spot);

/* Between cells and metres. A point's `y` is the world's z. */
float kz_grid_cell_size(const KzGrid *grid);
KzSpot kz_grid_locate(const KzGrid *grid, vec2s point);
vec2s kz_grid_middle(const KzGrid *grid, KzSpot spot);

/* To a neighbour. A diagonal step needs both of the cells beside it to be passable. */
bool kz_grid_can_step(const KzGrid *grid, int kind, KzSpot from, KzSpot to);

/* The metres of a straight line, each times its cell's cost. Infinite if the line is blocked. */
float kz_grid_line_cost(const KzGrid *grid, int kind, vec2s from, vec2s to);

/* Whether there is any route. It takes no search. */
bool kz_grid_connects(KzGrid *grid, int kind, KzSpot from, KzSpot to);

typedef struct KzRoute {
    const KzSpot *spots; /* Both ends too. They last until the grid's next route. */
    int count;           /* 0 if there is none. */
    double cost;
} KzRoute;

KzRoute kz_grid_route(KzGrid *grid, int kind, KzSpot from, KzSpot to);

/* Does now what a kind's routes would otherwise do once they needed it. */
void kz_grid_prepare(KzGrid *grid, int kind);

/* The way to one goal from everywhere, for many units. It borrows the grid, and follows its
 * changes. The caller destroys the result, which is NULL on failure. */
KzFlow *kz_flow_create(KzGrid *grid, int kind, KzSpot goal, KzError *err);

/* NULL is ignored. */
void kz_flow_destroy(KzFlow *flow);

/* Of the cheapest route from there. Infinite if there is none. */
double kz_flow_cost(KzFlow *flow, KzSpot from);

/* The next cell of that route. At the goal, and where there is no route, it is `from`. */
KzSpot kz_flow_next(KzFlow *flow, KzSpot from);
