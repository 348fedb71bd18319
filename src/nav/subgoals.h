/* The fast path for a grid whose passable cells all cost the same.
 *
 * A shortest route bends only at subgoals: the cells off the corners of obstacles. Each is linked
 * to those that it can reach by the octile distance without passing another (Uras, Koenig and
 * Hernandez, 2013). Most subgoals are then contracted: shortcuts take their place, and they keep
 * links only to those that outlast them (Geisberger and others, 2008). So a route climbs from each
 * end, and crosses the core that is left, steered by exact distances to a few landmarks. */
#pragma once

#include "nav/grid.h"

enum { KZ_LANDMARKS = 16 };

/* Lengths are whole numbers, so that equal routes tie exactly. The ratio is off by 1 in 10^8. */
enum { KZ_STRAIGHT_UNITS = 5741, KZ_DIAGONAL_UNITS = 8119 };

typedef struct KzSubgoalLink {
    int to;
    int32_t length;
    int middle; /* The subgoal that a shortcut stands for, or -1. */
    /* The ways in which it can be begun and ended, as bits round the compass from straight way 0.
     */
    uint8_t leaves, arrives;
} KzSubgoalLink;

static inline uint8_t kz_ways_turn(unsigned ways, int eighths)
{
    return (uint8_t)(ways << eighths | ways >> (8 - eighths));
}

static inline KzSubgoalLink kz_link_reverse(KzSubgoalLink link, int from)
{
    return (KzSubgoalLink){from, link.length, link.middle, kz_ways_turn(link.arrives, 4),
                           kz_ways_turn(link.leaves, 4)};
}

/* The ways that cannot follow any of these on a shortest route, which never turns by more than an
 * eighth, or a quarter between straight steps. */
static inline uint8_t kz_ways_barred_after(unsigned arrives)
{
    unsigned far = kz_ways_turn(arrives, 3) | kz_ways_turn(arrives, 4) | kz_ways_turn(arrives, 5);
    return (uint8_t)(far | kz_ways_turn(arrives & 0xaa, 2) | kz_ways_turn(arrives & 0xaa, 6));
}

typedef KZ_ARRAY(KzSubgoalLink) KzSubgoalLinks;

/* How one end's search reached a subgoal. It counts only if it has the search's stamp. */
typedef struct KzSubgoalMark {
    double cost;
    uint32_t stamp;
    int parent;
    int middle;     /* Of the link that was taken, */
    uint8_t barred; /* and the ways that cannot follow it. */
    float estimate;
} KzSubgoalMark;

typedef struct KzSubgoal {
    KzSubgoalMark marks[2]; /* From the start, and from the end. */
    uint32_t first_link, link_count : 31, is_core : 1;
    KzSpot spot;
} KzSubgoal;

/* All that finding links needs of a cell and a way, so that it reads one array. */
typedef struct KzSubgoalView {
    uint16_t clear : 13;       /* Steps to the first subgoal or wall. */
    uint16_t sees_subgoal : 1; /* There. */
    uint16_t slants : 1;       /* The diagonal after this way is open, */
    uint16_t slants_to_subgoal : 1;
} KzSubgoalView;

typedef struct KzLandmarkRow {
    float distances[KZ_LANDMARKS];
} KzLandmarkRow;

typedef struct KzSubgoals {
    KzGrid *grid;
    const KzGridKind *kind;
    int *numbers;              /* For each cell: its subgoal's, or -1. */
    KzSubgoalView (*views)[4]; /* And what is along each straight way. */
    KZ_ARRAY(KzSubgoal) nodes;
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

/* Gives the nodes their links. Lists in `order` those that it contracts, and returns how many. */
uint32_t kz_subgoals_contract(KzSubgoals *graph, int *order);

void kz_subgoals_place_landmarks(KzSubgoals *graph, const int *order, uint32_t contracted);

/* The distances to the landmarks from a place that has these links. */
void kz_landmarks_through(const KzSubgoals *graph, const KzSubgoalLink *links, uint32_t count,
                          KzLandmarkRow *row);

/* Appends the cells of a shortest route, which must exist, to the grid's. Returns its length. */
double kz_subgoals_route(KzSubgoals *graph, KzSpot from, KzSpot to);
