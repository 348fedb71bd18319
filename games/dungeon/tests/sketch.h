/* Maps for tests. */
#pragma once

#include "sim/room.h"
#include "support/test.h"

/* A room of 32 by 16 cells, whose floor is the map's edge, at y = -16. The player starts at x = 4.
 * `fields` is JSON with single quotes, and replaces the map's own. NULL if it is refused. */
Map *sketch_map(const char *fields, KzError *err);

/* It lasts until the next call. */
Room *sketch_play(const char *fields);

/* The maps of a new server, with made-up hashes. The caller frees the list. */
json_t *starter_maps(void);
