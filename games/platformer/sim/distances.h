/* How far each square metre of a level is from its goal, round the walls and as if one could fly.
 */
#pragma once

#include "sim/level.h"

typedef struct Distances {
    int columns, rows;
    float *metres;
    int *queue;
} Distances;

/* With no goal, they are from the nearest coin. A level of over a square kilometre has none. */
void distances_measure(Distances *distances, const Level *level);
void distances_free(Distances *distances);

/* Infinite where there is no way. */
float distances_at(const Distances *distances, vec2s feet);
