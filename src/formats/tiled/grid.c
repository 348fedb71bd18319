/* Between cells and pixels, on each kind of grid. */
#include "formats/tiled/store.h"

#include "core/misuse.h"

static bool is_staggered(const KzTilemap *map)
{
    return map->grid == KZ_MAP_STAGGERED || map->grid == KZ_MAP_HEXAGONAL;
}

/* A staggered grid's cells are an even number of pixels each way, as in Tiled. */
static vec2s box_size(const KzTilemap *map)
{
    vec2s size = map->cell_size;
    if (!is_staggered(map)) return size;
    return kz_vec2(fmaxf(2, 2 * floorf(size.x / 2)), fmaxf(2, 2 * floorf(size.y / 2)));
}

/* From one column to the next, and from one row to the next, on any grid but an isometric one. */
static vec2s pitch(const KzTilemap *map)
{
    vec2s step = box_size(map);
    int axis = map->stagger_x ? 0 : 1;
    if (is_staggered(map))
        step.raw[axis] = fmaxf(1, floorf((step.raw[axis] - map->hex_side) / 2) + map->hex_side);
    return step;
}

/* The top corner of an isometric map's cell (0, 0) is this far right, so that a map that starts
 * there lies wholly at positive pixels. */
static float isometric_origin(const KzTilemap *map)
{
    return (float)(map->cells.y + map->cells.rows) * map->cell_size.x / 2;
}

static vec2s isometric_pixel(const KzTilemap *map, float column, float row)
{
    return kz_vec2((column - row) * map->cell_size.x / 2 + isometric_origin(map),
                   (column + row) * map->cell_size.y / 2);
}

vec2s kz_tilemap_project(const KzTilemap *map, vec2s point)
{
    if (map->grid != KZ_MAP_ISOMETRIC) return point;
    return isometric_pixel(map, point.x / map->cell_size.y, point.y / map->cell_size.y);
}

vec2s kz_tilemap_to_metres(const KzTilemap *map, vec2s pixel, float pixels_per_metre)
{
    KzRect bounds = map->bounds;
    return glms_vec2_divs(kz_vec2(pixel.x - bounds.x, bounds.y + bounds.height - pixel.y),
                          pixels_per_metre);
}

vec2s kz_tilemap_to_pixels(const KzTilemap *map, vec2s point, float pixels_per_metre)
{
    KzRect bounds = map->bounds;
    point = glms_vec2_scale(point, pixels_per_metre);
    return kz_vec2(bounds.x + point.x, bounds.y + bounds.height - point.y);
}

vec2s kz_tilemap_layer_offset(const KzTilemap *map, int layer, vec2s middle)
{
    if (!KZ_IN_RANGE(layer, map->layer_count)) return (vec2s){0};
    const KzMapLayer *own = &map->layers[layer];
    vec2s lag = glms_vec2_sub(glms_vec2_one(), own->parallax);
    return glms_vec2_add(own->offset,
                         glms_vec2_mul(lag, glms_vec2_sub(middle, map->parallax_origin)));
}

KzRect kz_tilemap_object_box(const KzTilemap *map, int layer, const KzMapObject *object,
                             float pixels_per_metre)
{
    if (!KZ_IN_RANGE(layer, map->layer_count)) return (KzRect){0};
    KzRect own = object->box;
    vec2s place = glms_vec2_add(object->position, map->layers[layer].offset);
    vec2s low = kz_vec2(INFINITY, INFINITY), high = glms_vec2_negate(low);
    for (int i = 0; i < 4; i++) {
        vec2s corner = kz_vec2(own.x + (i & 1 ? own.width : 0), own.y + (i & 2 ? own.height : 0));
        if (object->rotation != 0) corner = glms_vec2_rotate(corner, object->rotation);
        corner = kz_tilemap_to_metres(map, glms_vec2_add(place, corner), pixels_per_metre);
        low = glms_vec2_minv(low, corner);
        high = glms_vec2_maxv(high, corner);
    }
    return (KzRect){low.x, low.y, high.x - low.x, high.y - low.y};
}

KzRect kz_tilemap_cell_box(const KzTilemap *map, int x, int y)
{
    vec2s size = box_size(map);
    if (map->grid == KZ_MAP_ISOMETRIC) {
        vec2s top = isometric_pixel(map, (float)x, (float)y);
        return (KzRect){top.x - size.x / 2, top.y, size.x, size.y};
    }
    vec2s corner = glms_vec2_mul(kz_vec2((float)x, (float)y), pitch(map));
    bool odd = (map->stagger_x ? x : y) % 2 != 0;
    int across = map->stagger_x ? 1 : 0;
    if (is_staggered(map) && odd != map->stagger_even) corner.raw[across] += size.raw[across] / 2;
    return (KzRect){corner.x, corner.y, size.x, size.y};
}

KzRect kz_tilemap_measure(const KzTilemap *map)
{
    /* The outermost cells are among the first two and the last two, each way. */
    KzCellRange cells = map->cells;
    const int columns[] = {0, 1, cells.columns - 2, cells.columns - 1};
    const int rows[] = {0, 1, cells.rows - 2, cells.rows - 1};
    KzBox bounds = kz_box_empty();
    for (int i = 0; i < 16; i++) {
        int column = columns[i % 4], row = rows[i / 4];
        if (column < 0 || column >= cells.columns || row < 0 || row >= cells.rows) continue;
        KzRect box = kz_tilemap_cell_box(map, cells.x + column, cells.y + row);
        bounds = kz_box_union(bounds,
                              (KzBox){{{box.x, box.y}}, {{box.x + box.width, box.y + box.height}}});
    }
    if (kz_box_is_empty(bounds)) return (KzRect){0};
    return (KzRect){bounds.min.x, bounds.min.y, kz_box_size(bounds).x, kz_box_size(bounds).y};
}

/* In cells. It is exact on an orthogonal or isometric grid, and within one on a staggered grid. */
static vec2s rough_cell(const KzTilemap *map, vec2s pixel)
{
    if (map->grid != KZ_MAP_ISOMETRIC) return glms_vec2_div(pixel, pitch(map));
    float right = (pixel.x - isometric_origin(map)) / map->cell_size.x,
          down = pixel.y / map->cell_size.y;
    return kz_vec2(down + right, down - right);
}

static int whole(float cells)
{
    const float furthest = 1 << 28;
    return (int)fminf(fmaxf(floorf(cells), -furthest), furthest);
}

/* 0 at the middle of a staggered grid's cell, and 1 on its outline. */
static float outwardness(const KzTilemap *map, int x, int y, vec2s pixel)
{
    KzRect box = kz_tilemap_cell_box(map, x, y);
    vec2s from_middle = kz_vec2(fabsf(2 * (pixel.x - box.x) / box.width - 1),
                                fabsf(2 * (pixel.y - box.y) / box.height - 1));
    int pointed = map->stagger_x ? 0 : 1;
    float along = from_middle.raw[pointed], across = from_middle.raw[1 - pointed];
    float slant = 1 - map->hex_side / box_size(map).raw[pointed];
    return fmaxf(across, along + slant * across);
}

KzSpot kz_tilemap_locate(const KzTilemap *map, vec2s pixel)
{
    vec2s rough = rough_cell(map, pixel);
    KzSpot first = {whole(rough.x), whole(rough.y)}, best = first;
    for (int i = 1; is_staggered(map) && i < 4; i++) {
        KzSpot other = {first.x - i % 2, first.y - i / 2};
        if (outwardness(map, other.x, other.y, pixel) < outwardness(map, best.x, best.y, pixel))
            best = other;
    }
    return best;
}

/* The part of the cells from `low` to `high` that lies within the `count` from `first`. */
static void clip_span(int low, int high, int *first, int *count)
{
    int end = *first + *count;
    if (low > *first) *first = low;
    if (high + 1 < end) end = high + 1;
    *count = end > *first ? end - *first : 0;
}

KzCellRange kz_tilemap_cells_in(const KzTilemap *map, KzRect area)
{
    vec2s low = kz_vec2(INFINITY, INFINITY), high = glms_vec2_negate(low);
    for (int corner = 0; corner < 4; corner++) {
        vec2s cell = rough_cell(map, kz_vec2(area.x + (corner & 1 ? area.width : 0),
                                             area.y + (corner & 2 ? area.height : 0)));
        low = glms_vec2_minv(low, cell);
        high = glms_vec2_maxv(high, cell);
    }
    /* Where cells are not rectangles, their boxes overlap their neighbours. */
    int reach = map->grid == KZ_MAP_ORTHOGONAL ? 0 : 1;
    KzCellRange range = map->cells;
    clip_span(whole(low.x) - reach, whole(high.x) + reach, &range.x, &range.columns);
    clip_span(whole(low.y) - reach, whole(high.y) + reach, &range.y, &range.rows);
    if (!range.columns || !range.rows) range.columns = range.rows = 0;
    return range;
}
