/* The outlines of a map's tiles and objects. */
#include "physics/side/map_shapes.h"

enum { QUARTER_SIDES = 4 }; /* Of a round shape. */

void kz_outline_orient(KzOutline2 *outline)
{
    vec2s *points = outline->points.items;
    uint32_t count = outline->points.count;
    float area = 0;
    for (uint32_t i = 2; i < count; i++)
        area += glms_vec2_cross(glms_vec2_sub(points[i - 1], points[0]),
                                glms_vec2_sub(points[i], points[0]));
    for (uint32_t i = 0; !outline->open && area < 0 && i < count / 2; i++) {
        vec2s swapped = points[i];
        points[i] = points[count - 1 - i];
        points[count - 1 - i] = swapped;
    }
}

/* A box whose corners are quarters of an ellipse with these radii, which may be 0. */
static void trace_box(KzRect box, vec2s radii, KzOutline2 *outline)
{
    static const vec2s quarter[QUARTER_SIDES + 1] = {{{1, 0}},
                                                     {{0.9238795f, 0.3826834f}},
                                                     {{0.7071068f, 0.7071068f}},
                                                     {{0.3826834f, 0.9238795f}},
                                                     {{0, 1}}};
    static const vec2s corners[] = {{{1, 1}}, {{-1, 1}}, {{-1, -1}}, {{1, -1}}};
    vec2s half = kz_vec2(box.width / 2, box.height / 2),
          middle = kz_vec2(box.x + half.x, box.y + half.y);
    for (int corner = 0; corner < 4; corner++)
        for (int i = 0; i <= (radii.x > 0 ? QUARTER_SIDES : 0); i++) {
            vec2s arc = quarter[corner % 2 ? QUARTER_SIDES - i : i];
            vec2s point = glms_vec2_add(glms_vec2_sub(half, radii), glms_vec2_mul(arc, radii));
            point = glms_vec2_add(middle, glms_vec2_mul(point, corners[corner]));
            *KZ_PUSH(outline->points) = point;
        }
}

/* In the pixels of whatever holds the object. */
static void trace(const KzMapObject *object, KzOutline2 *outline)
{
    KzRect box = object->box;
    float end_radius = fminf(box.width, box.height) / 2;
    outline->points.count = 0;
    outline->open = object->shape == KZ_MAP_POLYLINE;
    for (int i = 0; i < object->point_count; i++) *KZ_PUSH(outline->points) = object->points[i];
    if (end_radius > 0) switch (object->shape) {
        case KZ_MAP_TILE:
        case KZ_MAP_RECTANGLE: trace_box(box, glms_vec2_zero(), outline); break;
        case KZ_MAP_ELLIPSE: trace_box(box, kz_vec2(box.width / 2, box.height / 2), outline); break;
        case KZ_MAP_CAPSULE: trace_box(box, kz_vec2(end_radius, end_radius), outline); break;
        default: break;
        }
    for (uint32_t i = 0; i < outline->points.count; i++) {
        vec2s *point = &outline->points.items[i];
        if (object->rotation != 0) *point = glms_vec2_rotate(*point, object->rotation);
        *point = glms_vec2_add(*point, object->position);
    }
}

static void to_metres(const KzMapShapes *shapes, int layer, KzOutline2 *outline)
{
    for (uint32_t i = 0; i < outline->points.count; i++) {
        vec2s pixel = glms_vec2_add(outline->points.items[i], shapes->map->layers[layer].offset);
        outline->points.items[i] =
            kz_tilemap_to_metres(shapes->map, pixel, shapes->pixels_per_metre);
    }
    kz_outline_orient(outline);
}

void kz_map_object_outline(const KzMapShapes *shapes, int layer, const KzMapObject *object,
                           KzOutline2 *outline)
{
    trace(object, outline);
    to_metres(shapes, layer, outline);
}

int kz_map_cell_shape_count(const KzMapShapes *shapes, KzCell cell)
{
    int count = kz_tilemap_tile(shapes->map, cell)->shape_count;
    return count ? count : 1;
}

void kz_map_cell_outline(const KzMapShapes *shapes, int layer, int x, int y, int shape,
                         KzOutline2 *outline)
{
    KzCell cell = kz_tilemap_cell(shapes->map, layer, x, y);
    const KzTile *tile = kz_tilemap_tile(shapes->map, cell);
    vec2s source = kz_vec2(fmaxf(tile->source.width, 1), fmaxf(tile->source.height, 1));
    trace(tile->shape_count ? &tile->shapes[shape]
                            : &(KzMapObject){.box = {0, 0, source.x, source.y}},
          outline);

    /* A swapped picture keeps its bottom left corner. */
    bool swap = cell & KZ_CELL_SWAP;
    KzRect home = kz_tilemap_cell_box(shapes->map, x, y), box = tile->box;
    vec2s size = swap ? kz_vec2(box.height, box.width) : kz_vec2(box.width, box.height);
    vec2s corner = kz_vec2(home.x + box.x, home.y + box.y + box.height - size.y);
    for (uint32_t i = 0; i < outline->points.count; i++) {
        vec2s share = glms_vec2_div(outline->points.items[i], source);
        if (swap) share = kz_vec2(share.y, share.x);
        if (cell & KZ_CELL_FLIP_X) share.x = 1 - share.x;
        if (cell & KZ_CELL_FLIP_Y) share.y = 1 - share.y;
        outline->points.items[i] = glms_vec2_add(corner, glms_vec2_mul(share, size));
    }
    to_metres(shapes, layer, outline);
}

KzCellRange kz_map_cells_near(const KzMapShapes *shapes, int layer, vec2s low, vec2s high)
{
    const KzTilemap *map = shapes->map;
    vec2s corner = kz_tilemap_to_pixels(map, kz_vec2(low.x, high.y), shapes->pixels_per_metre);
    corner = glms_vec2_subs(glms_vec2_sub(corner, map->layers[layer].offset), shapes->overhang);
    vec2s size = glms_vec2_adds(glms_vec2_scale(glms_vec2_sub(high, low), shapes->pixels_per_metre),
                                2 * shapes->overhang);
    return kz_tilemap_cells_in(map, (KzRect){corner.x, corner.y, size.x, size.y});
}
