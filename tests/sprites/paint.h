/* Small pictures and maps for tests that draw them, in the scratch folder. */
#pragma once

#include "support/drawing.h"

enum { GREEN = 0x00c000, MAGENTA = 0xff00ff, RED = 0xff0000, BLUE = 0x0000ff };

/* Writes tiles.png, and returns its path. It has 3 by 3 tiles of 8 pixels. The middle one, number
 * 5, is green. Number 1 is red, but blue in its top left quarter. The rest are magenta. */
const char *paint_tiles(void);

/* A map of 8-pixel cells with those tiles, of which number 9 shows 5 and then 1, for 0.1 s each.
 * `attributes` go in its <map>, and `layers` inside. The caller frees it. */
KzTilemap *paint_map(const char *attributes, const char *layers);
