/* `kaze route`: the benchmarks of the Moving AI Lab. */
#include "movingai.h"
#include "tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const char help[] =
    "usage: kaze route MAP --scen FILE [--json]\n"
    "\n"
    "Finds the shortest route for each line of a Moving AI scenario. One that has none is -1.\n"
    "\n"
    "  --json   Print one JSON object.\n";

static double seconds_now(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static Status solve(const Queries *queries, KzGrid *grid, double began, bool as_json)
{
    kz_grid_prepare(grid, 0);
    double prepare_ms = 1e3 * (seconds_now() - began), asked = seconds_now();
    json_t *lengths = json_array();
    for (int i = 0; i < queries->count; i++) {
        const Query *query = &queries->items[i];
        KzRoute route = kz_grid_route(grid, query->kind, query->start, query->goal);
        json_array_append_new(lengths, json_real(route.count ? route.cost : -1));
    }
    double each = 1e6 * (seconds_now() - asked) / fmax((double)json_array_size(lengths), 1);
    if (as_json) {
        print_json(json_pack("{s:O, s:f, s:f}", "lengths", lengths, "microseconds_per_query", each,
                             "prepare_ms", prepare_ms));
    } else {
        for (size_t i = 0; i < json_array_size(lengths); i++)
            printf("%.4f\n", json_real_value(json_array_get(lengths, i)));
        fprintf(stderr, "%.1f microseconds a query, after %.0f ms to prepare\n", each, prepare_ms);
    }
    json_decref(lengths);
    return finish_output();
}

int route_command(int argc, char **argv)
{
    bool as_json = false;
    const char *map_path, *scenario_path = NULL;
    const Option options[] = {{"--scen", .text = &scenario_path}, {"--json", .on = &as_json}, {0}};
    Status status;
    if (!read_arguments(argc, argv, &(Syntax){options, &map_path, 1, help}, &status)) return status;
    if (!scenario_path) {
        kz_error_log(&(KzError){KZ_ERROR_ARGUMENT, "", "route needs --scen FILE"});
        return STATUS_USAGE;
    }
    KzError err;
    Queries queries = {0};
    double began = seconds_now();
    KzGrid *grid = movingai_load_map(NULL, map_path, &err);
    bool ok = grid && movingai_load_queries(NULL, scenario_path, grid, &queries, &err);
    status = ok ? solve(&queries, grid, began, as_json) : fail(&err);
    free(queries.items);
    kz_grid_destroy(grid);
    return status;
}
