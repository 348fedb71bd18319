#include "hills.h"

#include <kaze/random.h>

KzTerrain *make_hills(int columns, int rows, float cell_size, float height)
{
    KzRandom random = kz_random_seed(1);
    float *heights = calloc((size_t)(columns + 1) * (rows + 1), sizeof *heights);
    assert_non_null(heights);
    for (int z = 0; z <= rows; z++)
        for (int x = 0; x <= columns; x++)
            heights[z * (columns + 1) + x] =
                height * (0.8f * sinf(x * 0.05f) * cosf(z * 0.04f) +
                          0.15f * sinf(x * 0.23f + z * 0.31f) + 0.02f * kz_random_unit(&random));
    KzError err;
    KzTerrain *terrain =
        kz_terrain_load(NULL, &(KzTerrainDesc){.heights = heights, columns, rows, cell_size}, &err);
    free(heights);
    assert_ok(terrain, err);
    return terrain;
}
