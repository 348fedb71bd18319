/* `kaze route`: the benchmarks of the Moving AI Lab. */
#include "tool.h"

#include <kaze/grid.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char help[] =
    "usage: kaze route MAP --scen FILE [--json]\n"
    "\n"
    "Finds the shortest route for each line of a Moving AI scenario. One that has none is -1.\n"
    "\n"
    "  --json   Print one JSON object.\n";

enum { LAND, WALL, WATER, TYPES };

typedef struct Text {
    const char *path;
    KzBytes bytes;
    char *next;
    int line;
} Text;

static bool open_text(Text *text, const char *path, KzError *err)
{
    *text = (Text){path};
    if (!kz_files_read(NULL, path, &text->bytes, err)) return false;
    text->next = (char *)text->bytes.data;
    if (strncmp(text->next, "\xef\xbb\xbf", 3) == 0) text->next += 3;
    return true;
}

/* The next that is not blank, trimmed; or NULL. */
static char *read_line(Text *text)
{
    while (*text->next) {
        char *line = text->next + strspn(text->next, " \t"), *end = line + strcspn(line, "\r\n");
        text->next = end + (*end != 0) + (end[0] == '\r' && end[1] == '\n');
        text->line++;
        while (end > line && (end[-1] == ' ' || end[-1] == '\t')) end--;
        *end = 0;
        if (*line) return line;
    }
    return NULL;
}

static int whole_number(const char *word)
{
    char *end;
    long number = strtol(word, &end, 10);
    return end > word && !*end && number >= 0 && number < INT32_MAX ? (int)number : -1;
}

static bool read_rows(Text *text, const KzGridDesc *desc, uint8_t *types, KzError *err)
{
    for (int y = 0; y < desc->rows; y++) {
        const char *line = read_line(text);
        if (!line || strlen(line) != (size_t)desc->columns)
            return kz_error_set(err, KZ_ERROR_FORMAT, text->path,
                                "line %d: expected row %d of %d, with %d cells", text->line, y + 1,
                                desc->rows, desc->columns);
        for (; *line; line++) {
            if (!strchr(".GS@OTW", *line))
                return kz_error_set(err, KZ_ERROR_FORMAT, text->path,
                                    "line %d: a cell must be one of . G S @ O T W", text->line);
            *types++ = strchr(".GS", *line) ? LAND : *line == 'W' ? WATER : WALL;
        }
    }
    return true;
}

/* Land and water cannot be entered from each other, so each has its own kind of unit. */
static KzGrid *read_map(Text *text, KzError *err)
{
    static const float costs[][TYPES] = {{[LAND] = 1}, {[WATER] = 1}};
    KzGridDesc desc = {.costs = costs[0], .type_count = TYPES, .kind_count = KZ_COUNT(costs)};
    for (char *line = read_line(text); line; line = read_line(text)) {
        for (char *at = line; *at; at++)
            *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
        if (strcmp(line, "map") == 0) break;
        if (strncmp(line, "width", 5) == 0) desc.columns = whole_number(line + 5);
        if (strncmp(line, "height", 6) == 0) desc.rows = whole_number(line + 6);
    }
    if (desc.columns < 1 || desc.rows < 1 || desc.columns > KZ_GRID_MAX_SIDE ||
        desc.rows > KZ_GRID_MAX_SIDE) {
        kz_error_set(err, KZ_ERROR_FORMAT, text->path,
                     "a Moving AI map starts with a width and a height, from 1 to %d",
                     KZ_GRID_MAX_SIDE);
        return NULL;
    }
    uint8_t *types = malloc((size_t)desc.columns * desc.rows);
    if (!types) kz_error_set(err, KZ_ERROR_LIMIT, text->path, "out of memory");
    desc.types = types;
    KzGrid *grid = types && read_rows(text, &desc, types, err) ? kz_grid_create(&desc, err) : NULL;
    free(types);
    return grid;
}

/* The map's name may hold spaces, so the words are counted from the end. */
static bool read_query(char *line, const KzGrid *grid, KzSpot ends[2])
{
    int numbers[5];
    char *end = line + strlen(line);
    for (int i = KZ_COUNT(numbers) - 1; i >= 0; i--) {
        while (end > line && !strchr(" \t", end[-1])) end--;
        numbers[i] = whole_number(end);
        while (end > line && strchr(" \t", end[-1])) *--end = 0;
    }
    ends[0] = (KzSpot){numbers[0], numbers[1]};
    ends[1] = (KzSpot){numbers[2], numbers[3]};
    return end > line && kz_grid_type(grid, ends[0]) >= 0 && kz_grid_type(grid, ends[1]) >= 0;
}

static double seconds_now(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + now.tv_nsec / 1e9;
}

static bool answer(Text *text, KzGrid *grid, json_t *lengths, double *seconds, KzError *err)
{
    for (char *line = read_line(text); line; line = read_line(text)) {
        KzSpot ends[2];
        if (line[0] == 'v' || line[0] == 'V') continue;
        if (!read_query(line, grid, ends))
            return kz_error_set(
                err, KZ_ERROR_FORMAT, text->path,
                "line %d: expected a start and a goal on the map, and then a length", text->line);
        double began = seconds_now();
        KzRoute route = kz_grid_route(grid, kz_grid_type(grid, ends[0]) == WATER, ends[0], ends[1]);
        *seconds += seconds_now() - began;
        json_array_append_new(lengths, json_real(route.count ? route.cost : -1));
    }
    return true;
}

static Status solve(Text *scenario, KzGrid *grid, double began, bool as_json)
{
    KzError err;
    kz_grid_prepare(grid, 0);
    double prepare_ms = 1e3 * (seconds_now() - began), seconds = 0;
    json_t *lengths = json_array();
    if (!answer(scenario, grid, lengths, &seconds, &err)) {
        json_decref(lengths);
        return fail(&err);
    }
    double each = 1e6 * seconds / fmax((double)json_array_size(lengths), 1);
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
    Text map, scenario = {0};
    double began = seconds_now();
    KzGrid *grid = open_text(&map, map_path, &err) && open_text(&scenario, scenario_path, &err)
                       ? read_map(&map, &err)
                       : NULL;
    status = grid ? solve(&scenario, grid, began, as_json) : fail(&err);
    kz_grid_destroy(grid);
    kz_bytes_free(&map.bytes);
    kz_bytes_free(&scenario.bytes);
    return status;
}
