/* Small side views, drawn in text with one character to a metre. */
#pragma once

#include <kaze/walker.h>

typedef struct Course {
    KzTilemap *map;
    KzSolids *solids;
} Course;

/* '#' is solid; 'A' a ramp up to the right and 'B' one down; '-' a one-way floor; 'H' a ladder;
 * '<' and '>' one-way walls. Rows end in '|'. */
Course course_create(const char *picture);

/* From what goes inside a <map> of 8-pixel cells, after a tileset with the tiles above, 1 to 6. */
Course course_from_xml(int columns, int rows, const char *inside);

void course_destroy(Course course);

/* Steps the solids and the walker. */
void play(Course course, KzWalker *walker, KzWalkerInput input, int ticks);
