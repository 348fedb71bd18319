/* The maps and scenarios of the Moving AI Lab. */
#pragma once

#include <kaze/file.h>
#include <kaze/grid.h>

typedef struct Query {
    KzSpot start, goal;
    int kind; /* Of the unit that can stand at the start. */
} Query;

typedef struct Queries {
    Query *items;
    int count;
} Queries;

/* The caller destroys the result, which is NULL on failure. */
KzGrid *movingai_load_map(const KzFiles *files, const char *path, KzError *err);

/* The caller frees the items, even on failure. */
bool movingai_load_queries(const KzFiles *files, const char *path, const KzGrid *grid,
                           Queries *queries, KzError *err);
