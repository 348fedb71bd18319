#include "movingai.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The first half is a map, and the second its scenario. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    KzFiles *files = kz_files_create();
    kz_files_mount_memory(files, "map", data, size / 2);
    kz_files_mount_memory(files, "scenario", data + size / 2, size - size / 2);
    KzGrid *grid = movingai_load_map(files, "map", NULL);
    Queries queries = {0};
    if (grid) movingai_load_queries(files, "scenario", grid, &queries, NULL);
    for (int i = 0; i < queries.count; i++)
        kz_grid_route(grid, queries.items[i].kind, queries.items[i].start, queries.items[i].goal);
    free(queries.items);
    kz_grid_destroy(grid);
    kz_files_destroy(files);
    return 0;
}
