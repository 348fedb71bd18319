/* Turns the pointer into edits. It changes no map: it posts each edit as a drag ends, and the page
 * sends the map that results. */
#include "view/client.h"

#include "sim/fields.h"

#include <string.h>

static const float GRIP = 9; /* The page's pixels within which a corner is taken hold of. */

static float fitting_zoom(const Client *client)
{
    vec2s screen = glms_vec2_divs(kz_canvas_size(kz_app_canvas(client->app)), client->density);
    return 0.94f * fminf(screen.x / (client->scenery.map->columns * CELL),
                         screen.y / (client->scenery.map->rows * CELL));
}

void stage_set(Client *client, const json_t *message)
{
    static const char *const tools[] = {"select", "paint", "box",   "erase", "stamp", "place",
                                        "shape",  "door",  "start", "pan",   NULL};
    Stage *stage = &client->stage;
    Fields fields = {message, .err = &(KzError){0}};
    stage->tool = (Tool)field_word(fields, "tool", tools);
    stage->layer = field_whole(fields, "layer", 0, LAYERS - 1, PLAY_LAYER);
    stage->snap = field_whole(fields, "snap", 1, CELL, 1);
    stage->has_parallax = field_flag(fields, "parallax");
    avatar_set(&stage->brush, kz_app_assets(client->app), json_object_get(message, "brush"));
    stage->stamp_columns = field_whole(fields, "stampColumns", 1, MAX_COLUMNS, 1);
    stage->stamp_rows = field_whole(fields, "stampRows", 1, MAX_ROWS, 1);
    if (stage->tool != TOOL_SHAPE) stage->shape.point_count = 0;
    /* Times as large; or 0 to show the whole map. */
    stage->zoom *= (float)field_number(fields, "zoom", 0, 8, 1);
    const json_t *selected = field_list(fields, "selected", ITEMS);
    memset(stage->selected, 0, sizeof stage->selected);
    for (size_t i = 0; i < json_array_size(selected); i++)
        stage->selected[(size_t)json_integer_value(json_array_get(selected, i)) % ITEMS] = true;
}

static json_t *list_true(const bool *flags, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        if (flags[i]) json_array_append_new(list, json_integer(i));
    return list;
}

static void post_selection(Client *client)
{
    client_post(client, "selected",
                json_pack("{so}", "items", list_true(client->stage.selected, ITEMS)));
}

static void post_box(Client *client, const char *type, KzRect box)
{
    client_post(client, type,
                json_pack("{si, si, si, si}", "x", (int)box.x, "y", (int)box.y, "width",
                          (int)box.width, "height", (int)box.height));
}

static bool take_corner(Client *client)
{
    Stage *stage = &client->stage;
    for (int item = 0; item < client->scenery.map->part_count; item++)
        for (int corner = 0; stage->selected[item] && corner < 4; corner++) {
            KzRect box = stage_item_box(client, item);
            int right = corner % 2, bottom = corner / 2;
            float grip = fminf(GRIP / stage->zoom, fmaxf(box.width, box.height) / 4);
            if (glms_vec2_distance(stage->pointer, kz_vec2(box.x + right * box.width,
                                                           box.y + bottom * box.height)) > grip)
                continue;
            stage->held = item;
            stage->anchor = kz_vec2(box.x + !right * box.width, box.y + !bottom * box.height);
            return true;
        }
    return false;
}

static Drag begin_selecting(Client *client)
{
    Stage *stage = &client->stage;
    if (take_corner(client)) return DRAG_RESIZE;
    int item = stage_item_at_pointer(client);
    bool adds = kz_input_held(kz_app_input(client->app), "more");
    if (!adds && (item < 0 || !stage->selected[item]))
        memset(stage->selected, 0, sizeof stage->selected);
    if (item >= 0) stage->selected[item] = !adds || !stage->selected[item];
    post_selection(client);
    return item < 0 ? DRAG_BAND : DRAG_MOVE;
}

static void finish_shape(Client *client)
{
    Shape *shape = &client->stage.shape;
    json_t *points = json_array();
    for (int i = 0; i < shape->point_count; i++)
        json_array_append_new(points,
                              json_pack("[ii]", (int)shape->points[i].x, (int)shape->points[i].y));
    if (shape->point_count >= 2) client_post(client, "shaped", json_pack("{sO}", "points", points));
    json_decref(points);
    shape->point_count = 0;
}

/* A click on its first or its last point ends it. */
static void add_point(Client *client)
{
    Stage *stage = &client->stage;
    Shape *shape = &stage->shape;
    vec2s point = stage_snap(stage, stage->pointer);
    bool ends = shape->point_count &&
                fminf(glms_vec2_distance(point, shape->points[0]),
                      glms_vec2_distance(point, shape->points[shape->point_count - 1])) <
                    GRIP / 2 / stage->zoom;
    if (!ends) shape->points[shape->point_count++] = point;
    if (ends || shape->point_count == MAX_POINTS) finish_shape(client);
}

static Drag press(Client *client)
{
    Stage *stage = &client->stage;
    Door door = stage_door_at_pointer(client);
    vec2s point = stage_snap(stage, stage->pointer);
    switch (stage->tool) {
    case TOOL_SELECT: return begin_selecting(client);
    case TOOL_PAINT:
    case TOOL_ERASE: return DRAG_STROKE;
    case TOOL_BOX:
    case TOOL_STAMP: return DRAG_BOX;
    case TOOL_PAN: return DRAG_PAN;
    case TOOL_PLACE: post_box(client, "placed", stage_brush_box(stage)); break;
    case TOOL_SHAPE: add_point(client); break;
    case TOOL_DOOR:
        client_post(client, "doored", json_pack("{si, si}", "side", door.side, "at", door.at));
        break;
    case TOOL_START: post_box(client, "started", (KzRect){point.x, point.y}); break;
    }
    return DRAG_NONE;
}

static void extend_stroke(Client *client)
{
    Stage *stage = &client->stage;
    const Map *map = client->scenery.map;
    KzRect band = stage_band(stage);
    for (int i = 0; stage->drag == DRAG_BOX && i < map->columns * map->rows; i++) {
        int row = i / map->columns;
        stage->stroke[i] =
            kz_rect_overlaps(band, (KzRect){i % map->columns * CELL, row * CELL, CELL, CELL});
    }
    if (stage->drag != DRAG_STROKE) return;
    for (int step = 0, steps = 1 + (int)(band.width + band.height) / 4; step <= steps; step++) {
        vec2s at =
            glms_vec2_divs(glms_vec2_lerp(stage->from, stage->pointer, (float)step / steps), CELL);
        if (at.x >= 0 && at.y >= 0 && at.x < map->columns && at.y < map->rows)
            stage->stroke[(int)at.y * map->columns + (int)at.x] = true;
    }
    stage->from = stage->pointer;
}

static void release(Client *client)
{
    Stage *stage = &client->stage;
    vec2s shift = stage_shift(stage);
    if (shift.x != 0 || shift.y != 0) post_box(client, "moved", (KzRect){shift.x, shift.y});
    if (stage->drag == DRAG_RESIZE) {
        KzRect box = stage_item_box(client, stage->held);
        memset(stage->selected, 0, sizeof stage->selected);
        stage->selected[stage->held] = true;
        post_selection(client);
        post_box(client, "resized", box);
    }
    if (stage->drag == DRAG_BAND) {
        for (int item = 0; item < ITEMS; item++) {
            KzRect box = stage_item_box(client, item);
            stage->selected[item] |=
                box.width > 0 &&
                kz_rect_contains(stage_band(stage),
                                 kz_vec2(box.x + box.width / 2, box.y + box.height / 2));
        }
        post_selection(client);
    }
    if (stage->drag == DRAG_STROKE || stage->drag == DRAG_BOX)
        client_post(client, stage->tool == TOOL_STAMP ? "stamped" : "painted",
                    json_pack("{sb, so}", "erases", stage->erases, "cells",
                              list_true(stage->stroke, KZ_COUNT(stage->stroke))));
    memset(stage->stroke, 0, sizeof stage->stroke);
    stage->drag = DRAG_NONE;
}

static void work_camera(Client *client)
{
    const float farthest = 0.1f, nearest = 12;
    Stage *stage = &client->stage;
    KzInput *input = kz_app_input(client->app);
    vec2s screen = kz_canvas_size(kz_app_canvas(client->app)),
          mouse = kz_input_mouse_position(input);
    vec2s size = kz_vec2(client->scenery.map->columns * CELL, client->scenery.map->rows * CELL),
          *center = &stage->camera.center;
    if (stage->zoom == 0 || !stage->camera.started) {
        stage->zoom = fitting_zoom(client);
        *center = glms_vec2_scale(size, 0.5f);
    }
    vec2s aside =
        glms_vec2_divs(glms_vec2_sub(mouse, glms_vec2_scale(screen, 0.5f)), client->density);
    /* The point that was under the pointer stays there. */
    vec2s pinned = stage->drag == DRAG_PAN
                       ? stage->anchor
                       : glms_vec2_add(*center, glms_vec2_divs(aside, stage->zoom));
    stage->zoom =
        glm_clamp(stage->zoom * powf(1.25f, kz_input_mouse_wheel(input)), farthest, nearest);
    *center = glms_vec2_minv(
        glms_vec2_maxv(glms_vec2_sub(pinned, glms_vec2_divs(aside, stage->zoom)), glms_vec2_zero()),
        size);
    if (stage->drag == DRAG_NONE) stage->anchor = pinned;
    stage->camera.height = screen.y / (stage->zoom * client->density);
    stage->camera.started = true;
}

void stage_update(Client *client)
{
    Stage *stage = &client->stage;
    KzInput *input = kz_app_input(client->app);
    KzCanvas *canvas = kz_app_canvas(client->app);
    work_camera(client);
    kz_canvas_push(canvas);
    scenery_use_layer(&client->scenery, (Shot){canvas, &stage->camera, stage->has_parallax},
                      stage->layer);
    stage->pointer = kz_canvas_from_pixel(canvas, kz_input_mouse_position(input));
    kz_canvas_pop(canvas);

    bool uses = kz_input_pressed(input, "use"),
         paints = stage->tool >= TOOL_PAINT && stage->tool <= TOOL_ERASE;
    bool unpaints = kz_input_pressed(input, "undo") && paints;
    if (stage->drag == DRAG_NONE && (uses || unpaints || kz_input_pressed(input, "pan"))) {
        stage->from = stage->pointer;
        stage->erases = unpaints || stage->tool == TOOL_ERASE;
        stage->drag =
            (uses || unpaints) && !kz_input_held(input, "hand") ? press(client) : DRAG_PAN;
    }
    extend_stroke(client);
    if (stage->drag && !kz_input_held(input, "use") && !kz_input_held(input, "undo") &&
        !kz_input_held(input, "pan"))
        release(client);
    if (kz_input_pressed(input, "finish")) finish_shape(client);
    if (kz_input_pressed(input, "undo") && stage->shape.point_count) stage->shape.point_count--;
}
