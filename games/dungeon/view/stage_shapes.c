/* Where things are on the editor's stage, and where a drag would put them. */
#include "view/client.h"

vec2s stage_snap(const Stage *stage, vec2s point)
{
    return kz_vec2(roundf(point.x / stage->snap) * stage->snap,
                   roundf(point.y / stage->snap) * stage->snap);
}

vec2s stage_shift(const Stage *stage)
{
    return stage->drag == DRAG_MOVE ? stage_snap(stage, glms_vec2_sub(stage->pointer, stage->from))
                                    : glms_vec2_zero();
}

static KzRect between(vec2s a, vec2s b)
{
    return (KzRect){fminf(a.x, b.x), fminf(a.y, b.y), fmaxf(fabsf(a.x - b.x), 1),
                    fmaxf(fabsf(a.y - b.y), 1)};
}

KzRect stage_band(const Stage *stage)
{
    return between(stage->from, stage->pointer);
}

static KzRect shape_box(const Shape *shape)
{
    const float margin = 2;
    vec2s low = shape->points[0], high = low;
    for (int i = 1; i < shape->point_count; i++) {
        low = glms_vec2_minv(low, shape->points[i]);
        high = glms_vec2_maxv(high, shape->points[i]);
    }
    return between(glms_vec2_subs(low, margin), glms_vec2_adds(high, margin));
}

KzRect stage_item_box(const Client *client, int item)
{
    const Stage *stage = &client->stage;
    const Map *map = client->scenery.map;
    bool has_collision = stage->layer == PLAY_LAYER;
    KzRect box = {0};
    if (item < map->part_count && map->parts[item].layer == stage->layer)
        box = map->parts[item].box;
    if (has_collision && item >= FIRST_SHAPE && item < FIRST_SHAPE + map->shape_count)
        box = shape_box(&map->shapes[item - FIRST_SHAPE]);
    if (has_collision && item >= FIRST_DOOR && item < FIRST_DOOR + map->door_count)
        box = door_box(map, &map->doors[item - FIRST_DOOR]);
    if (stage->drag == DRAG_RESIZE && item == stage->held)
        return between(stage->anchor, stage_snap(stage, stage->pointer));
    vec2s shift = stage->selected[item] ? stage_shift(stage) : glms_vec2_zero();
    return (KzRect){box.x + shift.x, box.y + shift.y, box.width, box.height};
}

/* The smallest wins, so that a torch can be picked through its own glow. */
int stage_item_at_pointer(const Client *client)
{
    int found = -1;
    float least = INFINITY;
    for (int item = 0; item < ITEMS; item++) {
        KzRect box = stage_item_box(client, item);
        if (box.width == 0 || !kz_rect_contains(box, client->stage.pointer) ||
            box.width * box.height > least)
            continue;
        least = box.width * box.height;
        found = item;
    }
    return found;
}

/* It is snapped by its bottom edge, so that it stands on a floor. */
KzRect stage_brush_box(const Stage *stage)
{
    KzRect size = *stage->brush.art.image ? art_frame(&stage->brush.art, SEQUENCE_IDLE, 0, 0).source
                                          : (KzRect){0, 0, 2 * CELL, 2 * CELL};
    vec2s corner = stage_snap(
        stage, kz_vec2(stage->pointer.x - size.width / 2, stage->pointer.y + size.height / 2));
    return (KzRect){corner.x, corner.y - size.height, size.width, size.height};
}

Door stage_door_at_pointer(const Client *client)
{
    const Map *map = client->scenery.map;
    vec2s at = glms_vec2_divs(client->stage.pointer, CELL);
    const float gaps[] = {at.x, map->columns - at.x, at.y, map->rows - at.y};
    Door door = {0};
    for (Side side = SIDE_RIGHT; side <= SIDE_BOTTOM; side++)
        if (gaps[side] < gaps[door.side]) door.side = side;
    bool is_upright = door.side < SIDE_TOP;
    door.at = kz_int_clamp((int)(is_upright ? at.y : at.x) - DOOR_CELLS / 2, 0,
                           (is_upright ? map->rows : map->columns) - DOOR_CELLS);
    return door;
}
