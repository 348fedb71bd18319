/* The server draws it, so that it always shows what the map holds: the part round its start. */
#include "server/api/api.h"

#include <stdlib.h>
#include <string.h>

typedef struct Easel {
    const Map *map;
    KzImage pictures[MAX_ARTS]; /* Each is kept with the first art that uses it. */
    KzRect view;
    int64_t pixels_left; /* So that a pile of huge parts takes no longer. */
    uint8_t pixels[THUMBNAIL_HEIGHT][THUMBNAIL_WIDTH][4];
} Easel;

static int first_with_picture(const Map *map, const Art *art)
{
    int first = 0;
    while (strcmp(map->arts[first].image, art->image) != 0) first++;
    return first;
}

static void blend(uint8_t *to, const uint8_t *from, bool glows)
{
    for (int i = 0; i < 3; i++)
        to[i] = (uint8_t)kz_int_min(
            (from[i] * from[3] + to[i] * (glows ? 255 : 255 - from[3])) / 255, 255);
}

static void paint(Easel *easel, const Part *part, KzRect source)
{
    const KzImage *picture = &easel->pictures[first_with_picture(easel->map, part->art)];
    if (source.x + source.width > picture->width || source.y + source.height > picture->height)
        return;
    vec2s shift = glms_vec2_scale(
        kz_vec2(easel->view.x + (easel->view.width - easel->map->columns * CELL) / 2,
                easel->view.y + (easel->view.height - easel->map->rows * CELL) / 2),
        1 - easel->map->parallax[part->layer]);
    int left = (int)(part->box.x + roundf(shift.x) - easel->view.x),
        top = (int)(part->box.y + roundf(shift.y) - easel->view.y);
    int width = (int)part->box.width, height = (int)part->box.height;
    int across = part->repeats ? (int)source.width : width,
        down = part->repeats ? (int)source.height : height;
    for (int y = kz_int_max(-top, 0);
         y < kz_int_min(height, THUMBNAIL_HEIGHT - top) && easel->pixels_left > 0; y++)
        for (int x = kz_int_max(-left, 0); x < kz_int_min(width, THUMBNAIL_WIDTH - left);
             x++, easel->pixels_left--) {
            int u =
                (part->flip_x ? across - 1 - x % across : x % across) * (int)source.width / across;
            int v = (part->flip_y ? down - 1 - y % down : y % down) * (int)source.height / down;
            size_t texel = (size_t)((int)source.y + v) * picture->width + (int)source.x + u;
            blend(easel->pixels[top + y][left + x], (const uint8_t *)picture->pixels + 4 * texel,
                  part->art->glows);
        }
}

static void paint_layer(Easel *easel, int layer)
{
    const Map *map = easel->map;
    for (int y = 0; y < map->rows; y++)
        for (int x = 0; x < map->columns; x++) {
            Part tile = {map_tile(map, layer, x, y), layer, {x * CELL, y * CELL, CELL, CELL}};
            if (tile.art) paint(easel, &tile, map_tile_frame(map, layer, x, y, 0).source);
        }
    for (int i = 0; i < map->part_count; i++)
        if (map->parts[i].layer == layer && map->parts[i].art)
            paint(easel, &map->parts[i],
                  art_frame(map->parts[i].art, SEQUENCE_IDLE, 0, (unsigned)i).source);
}

static float corner_of(float middle, float size, float room)
{
    return floorf(room < size ? (room - size) / 2 : glm_clamp(middle - size / 2, 0, room - size));
}

bool thumbnail_draw(const Map *map, const char *data, Draft *draft)
{
    Easel *easel = calloc(1, sizeof *easel);
    if (!easel) return false;
    easel->map = map;
    easel->pixels_left = 200 * THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT;
    easel->view = (KzRect){corner_of(map->start.x, THUMBNAIL_WIDTH, map->columns * CELL),
                           corner_of(map->start.y - 3 * CELL, THUMBNAIL_HEIGHT, map->rows * CELL),
                           THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT};
    for (int i = 0; i < map->art_count; i++)
        if (first_with_picture(map, &map->arts[i]) == i)
            kz_image_load(NULL, path_of("%s/blobs/%s", data, map->arts[i].image).text,
                          &easel->pictures[i], NULL);
    for (int i = 0; i < THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT; i++)
        kz_color_to_bytes(kz_rgb(map->background),
                          easel->pixels[i / THUMBNAIL_WIDTH][i % THUMBNAIL_WIDTH]);
    for (int layer = 0; layer < LAYERS; layer++) paint_layer(easel, layer);
    for (int i = 0; i < map->art_count; i++) kz_image_free(&easel->pictures[i]);

    KzBytes png;
    bool ok = kz_image_encode_png(
        &(KzImage){THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, .pixels = easel->pixels}, &png, NULL);
    free(easel);
    if (!ok) return false;
    draft_begin(draft, data);
    draft_write(draft, png.data, png.size);
    kz_bytes_free(&png);
    return draft_seal(draft);
}
