/* The fast path for a grid whose passable cells all cost the same.
 *
 * A shortest route bends only at subgoals: the cells off the corners of obstacles. Each is linked
 * to those that it can reach by the octile distance without passing another (Uras, Koenig and
 * Hernandez, 2013). The search of that graph is steered by exact distances to a few landmarks. */
#pragma once

#include "nav/grid.h"

enum { KZ_LANDMARKS = 16 };

typedef struct KzSubgoalLink {
    int to;
    float length;
} KzSubgoalLink;

typedef KZ_ARRAY(KzSubgoalLink) KzSubgoalLinks;

typedef struct KzSubgoal {
    double cost;
    uint32_t stamp, goal_stamp; /* The latter says that it is linked to the search's goal. */
    int parent;
    float estimate;
    KzSpot spot;
} KzSubgoal;

typedef struct KzLandmarkRow {
    float distances[KZ_LANDMARKS];
} KzLandmarkRow;

typedef struct KzSubgoals {
    KzGrid *grid;
    const KzGridKind *kind;
    int *numbers;         /* For each cell: its subgoal's, or -1. */
    uint16_t (*clear)[4]; /* And the straight steps to the first subgoal or wall, each way. */
    KZ_ARRAY(KzSubgoal) nodes;
    uint32_t *first_links; /* For each, and one more. */
    KzSubgoalLinks links, found;
    KzLandmarkRow *landmarks; /* For each. Every region has landmarks of its own. */
    KzHeap open;
    uint32_t stamp;
} KzSubgoals;

/* The kind must have its steps and its regions. */
KzSubgoals *kz_subgoals_create(KzGrid *grid, const KzGridKind *kind);

/* NULL is ignored. */
void kz_subgoals_destroy(KzSubgoals *graph);

/* Appends links to the subgoals that a cell reaches directly. */
void kz_subgoals_find_links(const KzSubgoals *graph, int cell, KzSubgoalLinks *links);

/* Appends the cells of a shortest route, which must exist, to the grid's. Returns its length. */
double kz_subgoals_route(KzSubgoals *graph, KzSpot from, KzSpot to);
