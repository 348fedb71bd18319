#include "view/client.h"

void picture_load(KzTextureId *texture, KzAssets *assets, const Art *art)
{
    if (!texture->generation)
        *texture = kz_texture_create(assets, &(KzTextureDesc){art->image, .no_mipmaps = true},
                                     &(KzError){0});
}

bool scenery_load(Scenery *scenery, KzAssets *assets, json_t *tree, KzError *err)
{
    Map *map = map_read(tree, err);
    if (!map) return false;
    *scenery = (Scenery){map};
    for (int i = 0; i < map->art_count; i++)
        picture_load(&scenery->textures[i], assets, &map->arts[i]);
    return true;
}

void scenery_free(Scenery *scenery, KzAssets *assets)
{
    for (int i = 0; i < MAX_ARTS; i++) kz_texture_release(assets, scenery->textures[i]);
    map_free(scenery->map);
    *scenery = (Scenery){0};
}

/* The layers line up when the camera is at the middle of the map. */
void scenery_use_layer(const Scenery *scenery, Shot shot, int layer)
{
    float parallax = shot.has_parallax ? scenery->map->parallax[layer] : 1,
          lag = (parallax - 1) * CELL / 2;
    kz_canvas_use_camera(shot.canvas, shot.camera, kz_vec2(parallax, parallax));
    kz_canvas_translate(shot.canvas, kz_vec2(roundf(scenery->map->columns * lag),
                                             roundf(scenery->map->rows * lag)));
}

static void draw_art(const Scenery *scenery, KzCanvas *canvas, const Part *part, KzRect source)
{
    KzRect box = part->box;
    kz_canvas_set_blend(canvas, part->art->glows ? KZ_BLEND_ADD : KZ_BLEND_NORMAL);
    kz_canvas_sprite(
        canvas, &(KzSprite){scenery->textures[part->art - scenery->map->arts],
                            kz_vec2(box.x, box.y), kz_vec2(box.width, box.height), .source = source,
                            .flip_x = part->flip_x, .flip_y = part->flip_y, .sampler.nearest = true,
                            .repeat = part->repeats ? kz_vec2(source.width, source.height)
                                                    : glms_vec2_zero()});
    kz_canvas_set_blend(canvas, KZ_BLEND_NORMAL);
}

void scenery_draw_tiles(const Scenery *scenery, Shot shot, int layer)
{
    const Map *map = scenery->map;
    KzRect view = kz_canvas_view(shot.canvas);
    for (int y = kz_int_max((int)(view.y / CELL), 0);
         y < map->rows && y * CELL < view.y + view.height; y++)
        for (int x = kz_int_max((int)(view.x / CELL), 0);
             x < map->columns && x * CELL < view.x + view.width; x++) {
            Part tile = {map_tile(map, layer, x, y), layer, {x * CELL, y * CELL, CELL, CELL}};
            if (tile.art)
                draw_art(scenery, shot.canvas, &tile,
                         map_tile_frame(map, layer, x, y, shot.seconds).source);
        }
}

void scenery_draw_part(const Scenery *scenery, Shot shot, const Part *part, Sequence sequence,
                       int number)
{
    if (part->art && kz_rect_overlaps(part->box, kz_canvas_view(shot.canvas)))
        draw_art(scenery, shot.canvas, part,
                 art_frame(part->art, sequence, shot.seconds, (unsigned)number).source);
}

/* A strip of a doorway: so far along it, and so far in from the map's edge. */
static KzRect in_doorway(KzRect box, Side side, float along, float length, float inward,
                         float depth)
{
    float across = side == SIDE_LEFT || side == SIDE_TOP ? inward : CELL - inward - depth;
    return side < SIDE_TOP ? (KzRect){box.x + across, box.y + along, depth, length}
                           : (KzRect){box.x + along, box.y + across, length, depth};
}

/* Light spills in through an open one. A shut one is barred. */
void scenery_draw_door(const Scenery *scenery, Shot shot, const Door *door, bool is_open)
{
    const int length = DOOR_CELLS * CELL;
    KzRect box = door_box(scenery->map, door);
    for (int band = 0; is_open && band < 6; band++)
        kz_canvas_rect(shot.canvas, in_doorway(box, door->side, 0, length, 0, 3 + 4 * band),
                       (KzPaint){kz_rgba(0xffd890, 0.11f + 0.015f * (float)sin(3 * shot.seconds))});
    for (int bar = 0; !is_open && bar < 3; bar++) {
        kz_canvas_rect(shot.canvas, in_doorway(box, door->side, 0, length, 1 + 4 * bar, 2),
                       (KzPaint){kz_rgb(0x5c6078)});
        kz_canvas_rect(shot.canvas, in_doorway(box, door->side, 8 + 15 * bar, 2, 0, 12),
                       (KzPaint){kz_rgb(0x8488a0)});
    }
    for (int end = 0; end < 2; end++) {
        kz_canvas_rect(shot.canvas, in_doorway(box, door->side, end ? length : -4, 4, 0, CELL + 1),
                       (KzPaint){kz_rgb(0x54341f)});
        kz_canvas_rect(shot.canvas, in_doorway(box, door->side, end ? length : -4, 2, 0, CELL + 1),
                       (KzPaint){kz_rgb(0xb07c48)});
    }
}
