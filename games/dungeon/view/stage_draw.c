#include "view/client.h"

#include "sim/behaviour.h"

enum { GUIDE = 0x58c8ff, CHOSEN = 0xffd050, COLLISION = 0xff6878 };

static void draw_brush(const Stage *stage, KzCanvas *canvas, KzRect box, float opacity)
{
    if (stage->brush.texture.generation)
        kz_canvas_sprite(
            canvas,
            &(KzSprite){stage->brush.texture, kz_vec2(box.x, box.y), kz_vec2(box.width, box.height),
                        .source = art_frame(&stage->brush.art, SEQUENCE_IDLE, 0, 0).source,
                        .tint = kz_rgba(0xffffff, opacity), .sampler.nearest = true});
}

static void draw_layer(const Client *client, Shot shot, int layer)
{
    const Stage *stage = &client->stage;
    const Map *map = client->scenery.map;
    kz_canvas_push(shot.canvas);
    scenery_use_layer(&client->scenery, shot, layer);
    if (layer > stage->layer) kz_canvas_fade(shot.canvas, 0.4f);
    scenery_draw_tiles(&client->scenery, shot, layer);
    for (int i = 0; i < map->part_count; i++) {
        if (map->parts[i].layer != layer) continue;
        Part part = map->parts[i];
        if (layer == stage->layer) part.box = stage_item_box(client, i);
        scenery_draw_part(&client->scenery, shot, &part, SEQUENCE_IDLE, i);
    }
    for (int i = 0; layer == PLAY_LAYER && i < map->door_count; i++)
        scenery_draw_door(&client->scenery, shot, &map->doors[i],
                          map->doors[i].is_public || map->doors[i].to_map);
    if (layer == PLAY_LAYER)
        avatar_draw(client->play.own.texture.generation ? &client->play.own : &client->play.usual,
                    shot, (Place){map->start});
    kz_canvas_pop(shot.canvas);
}

static void draw_grid(const Client *client, KzCanvas *canvas, float pixel)
{
    const Map *map = client->scenery.map;
    KzPaint line = {kz_rgba(0xffffff, 0.07f)};
    for (int x = 1; pixel < 1.5f && x < map->columns; x++)
        kz_canvas_rect(canvas, (KzRect){x * CELL, 0, pixel, map->rows * CELL}, line);
    for (int y = 1; pixel < 1.5f && y < map->rows; y++)
        kz_canvas_rect(canvas, (KzRect){0, y * CELL, map->columns * CELL, pixel}, line);
    kz_canvas_rect(
        canvas,
        (KzRect){-pixel, -pixel, map->columns * CELL + 2 * pixel, map->rows * CELL + 2 * pixel},
        (KzPaint){.outline = kz_rgba(0xffffff, 0.4f), pixel});
}

static void draw_shape(KzCanvas *canvas, const Shape *shape, vec2s shift, bool closes, float pixel)
{
    for (int i = 0; i < shape->point_count; i++) {
        vec2s point = glms_vec2_add(shape->points[i], shift);
        if (i + 1 < shape->point_count || closes)
            kz_canvas_line(canvas, point,
                           glms_vec2_add(shape->points[(i + 1) % shape->point_count], shift),
                           2 * pixel, kz_rgb(COLLISION));
        kz_canvas_circle(canvas, point, 3 * pixel, (KzPaint){kz_rgb(COLLISION)});
    }
}

/* Where a part's behaviours take it, as a lift's does. */
static void draw_travel(KzCanvas *canvas, const Part *part, KzRect box, float pixel)
{
    for (const Attachment *own = part->attachments;
         own < part->attachments + part->attachment_count; own++) {
        if (!own->behaviour->travel) continue;
        vec2s run = to_pixels(own->behaviour->travel(own->settings)),
              middle = kz_vec2(box.x + box.width / 2, box.y + box.height / 2);
        kz_canvas_line(canvas, middle, glms_vec2_add(middle, run), pixel, kz_rgb(GUIDE));
        kz_canvas_rect(canvas, (KzRect){box.x + run.x, box.y + run.y, box.width, box.height},
                       (KzPaint){kz_rgba(GUIDE, 0.15f), kz_rgb(GUIDE), pixel});
    }
}

static void draw_items(const Client *client, KzCanvas *canvas, float pixel)
{
    const Stage *stage = &client->stage;
    const Map *map = client->scenery.map;
    for (int item = 0; item < ITEMS; item++) {
        KzRect box = stage_item_box(client, item);
        if (box.width == 0) continue;
        const Part *part = item < FIRST_SHAPE ? &map->parts[item] : NULL;
        const Shape *shape = !part && item < FIRST_DOOR ? &map->shapes[item - FIRST_SHAPE] : NULL;
        if (shape)
            draw_shape(canvas, shape, stage->selected[item] ? stage_shift(stage) : glms_vec2_zero(),
                       shape->solidity == KZ_SOLID_FULL, pixel);
        if (part && (!part->art || part->attachment_count))
            kz_canvas_rect(
                canvas, box,
                (KzPaint){kz_rgba(GUIDE, part->art ? 0 : 0.12f), kz_rgba(GUIDE, 0.7f), pixel});
        if (part) draw_travel(canvas, part, box, pixel);
        if (!stage->selected[item]) continue;
        kz_canvas_rect(canvas, box, (KzPaint){.outline = kz_rgb(CHOSEN), 2 * pixel});
        for (int corner = 0; part && corner < 4; corner++)
            kz_canvas_circle(canvas,
                             kz_vec2(box.x + (corner % 2 ? box.width : 0),
                                     box.y + (corner / 2 ? box.height : 0)),
                             4 * pixel, (KzPaint){kz_rgb(0xffffff), kz_rgb(CHOSEN), pixel});
    }
}

static void draw_tool(const Client *client, KzCanvas *canvas, float pixel)
{
    const Stage *stage = &client->stage;
    const Map *map = client->scenery.map;
    KzPaint guide = {kz_rgba(CHOSEN, 0.12f), kz_rgb(CHOSEN), pixel};
    for (int i = 0; i < map->columns * map->rows; i++) {
        int row = i / map->columns;
        KzRect cell = {i % map->columns * CELL, row * CELL, CELL, CELL};
        if (!stage->stroke[i]) continue;
        if (stage->tool == TOOL_STAMP)
            kz_canvas_rect(canvas, cell, (KzPaint){kz_rgba(CHOSEN, 0.35f)});
        else if (stage->erases)
            kz_canvas_rect(canvas, cell, (KzPaint){kz_rgba(COLLISION, 0.45f)});
        else
            draw_brush(stage, canvas, cell, 1);
    }
    Door door = stage_door_at_pointer(client);
    vec2s point = stage_snap(stage, stage->pointer);
    if (stage->drag == DRAG_BAND) kz_canvas_rect(canvas, stage_band(stage), guide);
    KzRect under = {floorf(stage->pointer.x / CELL) * CELL, floorf(stage->pointer.y / CELL) * CELL,
                    CELL, CELL};
    if (stage->tool >= TOOL_PAINT && stage->tool <= TOOL_ERASE)
        kz_canvas_rect(canvas, under, guide);
    if (stage->tool == TOOL_STAMP && stage->drag == DRAG_NONE)
        kz_canvas_rect(
            canvas,
            (KzRect){under.x, under.y, stage->stamp_columns * CELL, stage->stamp_rows * CELL},
            guide);
    if (stage->tool == TOOL_PLACE) draw_brush(stage, canvas, stage_brush_box(stage), 0.7f);
    if (stage->tool == TOOL_PLACE) kz_canvas_rect(canvas, stage_brush_box(stage), guide);
    if (stage->tool == TOOL_DOOR) kz_canvas_rect(canvas, door_box(map, &door), guide);
    if (stage->tool == TOOL_SHAPE || stage->tool == TOOL_START)
        kz_canvas_circle(canvas, point, 4 * pixel, guide);
    draw_shape(canvas, &stage->shape, glms_vec2_zero(), false, pixel);
    if (stage->shape.point_count)
        kz_canvas_line(canvas, stage->shape.points[stage->shape.point_count - 1], point, pixel,
                       kz_rgb(COLLISION));
}

void stage_draw(Client *client, KzFrame frame)
{
    (void)frame;
    const Stage *stage = &client->stage;
    const Map *map = client->scenery.map;
    KzCanvas *canvas = kz_app_canvas(client->app);
    Shot shot = {canvas, &stage->camera, stage->has_parallax, client->now};
    float pixel = 1 / stage->zoom;
    scenery_use_layer(&client->scenery, shot, PLAY_LAYER);
    kz_canvas_rect(canvas, (KzRect){0, 0, map->columns * CELL, map->rows * CELL},
                   (KzPaint){kz_rgb(map->background)});
    for (int layer = 0; layer < LAYERS; layer++) draw_layer(client, shot, layer);
    scenery_use_layer(&client->scenery, shot, stage->layer);
    draw_grid(client, canvas, pixel);
    draw_items(client, canvas, pixel);
    draw_tool(client, canvas, pixel);
}
