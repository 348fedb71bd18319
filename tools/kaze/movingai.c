#include "movingai.h"

#include <stdlib.h>
#include <string.h>

enum { LAND, WALL, WATER, TYPES };

typedef struct Text {
    const char *path;
    KzBytes bytes;
    char *next;
    int line;
} Text;

static bool open_text(Text *text, const KzFiles *files, const char *path, KzError *err)
{
    *text = (Text){path};
    if (!kz_files_read(files, path, &text->bytes, err)) return false;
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

static bool read_queries(Text *text, const KzGrid *grid, Queries *queries, KzError *err)
{
    enum { SHORTEST_LINE = 12 };
    queries->items = calloc(text->bytes.size / SHORTEST_LINE + 1, sizeof(Query));
    if (!queries->items) return kz_error_set(err, KZ_ERROR_LIMIT, text->path, "out of memory");
    for (char *line = read_line(text); line; line = read_line(text)) {
        KzSpot ends[2];
        if (line[0] == 'v' || line[0] == 'V') continue;
        if (!read_query(line, grid, ends))
            return kz_error_set(
                err, KZ_ERROR_FORMAT, text->path,
                "line %d: expected a start and a goal on the map, and then a length", text->line);
        queries->items[queries->count++] =
            (Query){ends[0], ends[1], kz_grid_type(grid, ends[0]) == WATER};
    }
    return true;
}

KzGrid *movingai_load_map(const KzFiles *files, const char *path, KzError *err)
{
    Text text;
    KzGrid *grid = open_text(&text, files, path, err) ? read_map(&text, err) : NULL;
    kz_bytes_free(&text.bytes);
    return grid;
}

bool movingai_load_queries(const KzFiles *files, const char *path, const KzGrid *grid,
                           Queries *queries, KzError *err)
{
    Text text;
    *queries = (Queries){0};
    bool ok = open_text(&text, files, path, err) && read_queries(&text, grid, queries, err);
    kz_bytes_free(&text.bytes);
    return ok;
}
