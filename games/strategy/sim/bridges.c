#include "sim/scenario.h"

#include <stdlib.h>

enum { FOUND = MAX_BRIDGES + 1 };

static const float APPROACH = 6; /* Metres by which a deck runs on over each bank. */

vec3s bridge_point(const Bridge *bridge, float along, float aside)
{
    float share = along / bridge->length,
          arch = fminf(0.05f * bridge->length, 3) * 4 * share * (1 - share);
    return kz_vec3(bridge->start.x + bridge->along.x * along - bridge->along.y * aside,
                   glm_lerp(bridge->heights[0], bridge->heights[1], share) + arch + 0.05f,
                   bridge->start.y + bridge->along.y * along + bridge->along.x * aside);
}

static vec2s on_deck(const Bridge *bridge, vec2s point)
{
    vec2s offset = glms_vec2_sub(point, bridge->start);
    return kz_vec2(glms_vec2_dot(offset, bridge->along), glms_vec2_cross(bridge->along, offset));
}

static int cell_at(const KzTerrain *terrain, vec2s point)
{
    return kz_int_clamp((int)(point.y / CELL_SIZE), 0, terrain->rows - 1) * terrain->columns +
           kz_int_clamp((int)(point.x / CELL_SIZE), 0, terrain->columns - 1);
}

float bridges_height(const Bridges *bridges, vec2s point)
{
    int number = bridges->numbers[cell_at(bridges->terrain, point)];
    if (!number) return -INFINITY;
    const Bridge *bridge = &bridges->all[number - 1];
    vec2s at = on_deck(bridge, point);
    return at.x >= 0 && at.x <= bridge->length && fabsf(at.y) <= bridge->half_width
               ? bridge_point(bridge, at.x, 0).y
               : -INFINITY;
}

static vec2s middle_of(const KzTerrain *terrain, int cell)
{
    int row = cell / terrain->columns;
    return kz_vec2((cell % terrain->columns + 0.5f) * CELL_SIZE, (row + 0.5f) * CELL_SIZE);
}

/* Lists the patch that a cell is in, and returns its size. `across` counts its edges with water,
 * along each axis. */
static int gather(Bridges *bridges, int first, int *cells, vec2s *across)
{
    const KzTerrain *terrain = bridges->terrain;
    int count = 0;
    bridges->numbers[cells[count++] = first] = FOUND;
    for (int done = 0; done < count; done++)
        for (int i = 0; i < 4; i++) {
            vec2s step = kz_vec2((i == 0) - (i == 1), (i == 2) - (i == 3));
            int next = cell_at(terrain, glms_vec2_add(middle_of(terrain, cells[done]),
                                                      glms_vec2_scale(step, CELL_SIZE)));
            if (terrain->types[next] == GROUND_WATER)
                *across = glms_vec2_add(*across, glms_vec2_mul(step, step));
            if (terrain->types[next] == GROUND_BRIDGE && bridges->numbers[next] != FOUND)
                bridges->numbers[cells[count++] = next] = FOUND;
        }
    return count;
}

/* The narrowest rectangle round the cells, of those whose sides face the water. */
static Bridge fit(const KzTerrain *terrain, const int *cells, int count, vec2s across)
{
    enum { ANGLES = 72 };
    Bridge best = {.half_width = INFINITY};
    for (int i = 0; i < ANGLES; i++) {
        Bridge tried = {.along = kz_vec2(cosf(KZ_PI * i / ANGLES), sinf(KZ_PI * i / ANGLES))};
        if ((fabsf(tried.along.x) - fabsf(tried.along.y)) * (across.x - across.y) > 0.01f) continue;
        vec2s low = glms_vec2_fill(INFINITY), high = glms_vec2_fill(-INFINITY);
        for (int k = 0; k < count; k++) {
            low = glms_vec2_minv(low, on_deck(&tried, middle_of(terrain, cells[k])));
            high = glms_vec2_maxv(high, on_deck(&tried, middle_of(terrain, cells[k])));
        }
        float corner = CELL_SIZE / 2 * (fabsf(tried.along.x) + fabsf(tried.along.y)),
              aside = (low.y + high.y) / 2, from = low.x - corner - APPROACH;
        tried.half_width = (high.y - low.y) / 2 + corner + 0.4f;
        tried.length = high.x + corner + APPROACH - from;
        tried.start = kz_vec2(tried.along.x * from - tried.along.y * aside,
                              tried.along.y * from + tried.along.x * aside);
        if (tried.half_width < best.half_width) best = tried;
    }
    for (int end = 0; end < 2; end++)
        best.heights[end] = kz_terrain_height(
            terrain, glms_vec2_add(best.start, glms_vec2_scale(best.along, end * best.length)));
    return best;
}

static void mark(Bridges *bridges, int number)
{
    const Bridge *bridge = &bridges->all[number];
    int across = (int)(bridge->half_width + CELL_SIZE);
    for (int along = -(int)CELL_SIZE; along < bridge->length + CELL_SIZE; along++)
        for (int aside = -across; aside <= across; aside++) {
            vec3s point = bridge_point(bridge, along, aside);
            bridges->numbers[cell_at(bridges->terrain, kz_vec2(point.x, point.z))] =
                (uint8_t)(number + 1);
        }
}

bool bridges_find(Bridges *bridges, const KzTerrain *terrain, const char *path, KzError *err)
{
    int total = terrain->columns * terrain->rows, *cells = malloc(total * sizeof *cells);
    bridges->terrain = terrain;
    bridges->numbers = calloc(total, 1);
    bool ok = cells && bridges->numbers;
    if (!ok) kz_error_set(err, KZ_ERROR_LIMIT, path, "out of memory");
    for (int i = 0; ok && i < total; i++) {
        if (terrain->types[i] != GROUND_BRIDGE || bridges->numbers[i]) continue;
        ok = bridges->count < MAX_BRIDGES ||
             kz_error_set(err, KZ_ERROR_LIMIT, path, "it has over %d bridges", MAX_BRIDGES);
        vec2s across = {0};
        int count = gather(bridges, i, cells, &across);
        if (ok) bridges->all[bridges->count++] = fit(terrain, cells, count, across);
    }
    for (int i = 0; ok && i < bridges->count; i++) mark(bridges, i);
    free(cells);
    return ok;
}

void bridges_free(Bridges *bridges)
{
    free(bridges->numbers);
}
