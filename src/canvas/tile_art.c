#include <kaze/tile_art.h>

#include "assets/bank.h"
#include "canvas/packing.h"
#include "canvas/quad.h"
#include "core/memory.h"

struct KzTileArt {
    KzAssets *assets;
    KzTilemap *map;
    uint32_t edition;
    const KzPacked **images; /* After a reload, any may be NULL. */
    int image_count;
    float overhang; /* Pixels by which any tile's picture reaches outside its cell. */
};

/* One layer, as it is being drawn. */
typedef struct Pass {
    KzCanvas *canvas;
    const KzTileArt *art;
    const KzTileDrawDesc *desc;
    int layer;
    KzRect view;
    KzSprite look;
} Pass;

static void release_images(const KzTileArt *art)
{
    for (int i = 0; i < art->image_count; i++) kz_packed_release(art->assets, art->images[i]);
    free(art->images);
}

static bool load_images(KzTileArt *art, KzError *err)
{
    const KzTileArt old = *art;
    const KzTilemap *map = art->map;
    art->edition = map->edition;
    art->images = kz_alloc(map->image_count, sizeof(const KzPacked *));
    art->image_count = map->image_count;
    bool ok = true;
    for (int i = 0; ok && i < map->image_count; i++) {
        art->images[i] = kz_packed_load(art->assets, map->images[i].path, map->images[i].key, err);
        ok = art->images[i] != NULL;
    }
    for (const KzTile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++)
        art->overhang = fmaxf(art->overhang, fmaxf(tile->box.width, tile->box.height) +
                                                 glms_vec2_norm(tile->offset));
    release_images(&old);
    return ok;
}

static bool follow_map(KzAssets *assets, void *subject, const char *path, KzError *err)
{
    (void)assets, (void)path;
    KzTileArt *art = subject;
    return art->edition == art->map->edition || load_images(art, err);
}

KzTileArt *kz_tile_art_create(KzAssets *assets, KzTilemap *map, KzError *err)
{
    if (!map) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "kz_tile_art_create needs a map");
        return NULL;
    }
    KzTileArt *art = KZ_NEW(KzTileArt);
    *art = (KzTileArt){assets, map};
    if (!load_images(art, err)) {
        kz_tile_art_destroy(art);
        return NULL;
    }
    kz_watch_tilemap(assets, &art->map);
    kz_watch_reloads(assets, follow_map, art);
    return art;
}

void kz_tile_art_destroy(KzTileArt *art)
{
    if (!art) return;
    kz_watch_forget(art->assets, &art->map);
    kz_watch_forget(art->assets, art);
    release_images(art);
    free(art);
}

/* Gives the sprite a tile's picture and a cell's flips. False if there is nothing to draw. */
static bool dress(KzSprite *sprite, const KzTileArt *art, const KzTile *tile, KzCell cell)
{
    if (tile->image < 0 || !art->images[tile->image]) return false;
    sprite->texture = art->images[tile->image]->texture;
    sprite->flip_x ^= (cell & KZ_CELL_FLIP_X) != 0;
    sprite->flip_y ^= (cell & KZ_CELL_FLIP_Y) != 0;
    return kz_packed_part(art->images[tile->image], tile->source, &sprite->source);
}

void kz_canvas_cell(KzCanvas *canvas, const KzTileArt *art, KzCell cell, double time,
                    const KzSprite *sprite)
{
    sprite = KZ_OR_EMPTY(KzSprite, sprite);
    KzSprite own = *sprite;
    if (dress(&own, art, kz_tilemap_frame(art->map, cell, time), cell))
        kz_canvas_sprite(canvas, &own);
}

static void draw_cell(const Pass *pass, int x, int y)
{
    const KzTilemap *map = pass->art->map;
    KzCell cell = kz_tilemap_cell(map, pass->layer, x, y);
    if (!cell) return;
    const KzTile *tile = kz_tilemap_frame(map, cell, pass->desc->time);
    KzSprite look = pass->look;
    if (!dress(&look, pass->art, tile, cell)) return;
    KzRect home = kz_tilemap_cell_box(map, x, y), box = tile->box;
    bool swap = cell & KZ_CELL_SWAP;
    if (map->grid == KZ_MAP_HEXAGONAL && cell & (KZ_CELL_SWAP | KZ_CELL_TURN_120)) {
        look.size = kz_vec2(box.width, box.height);
        look.pivot = kz_vec2(0.5f, 0.5f);
        look.position = kz_vec2(home.x + box.x + box.width / 2, home.y + box.y + box.height / 2);
        look.rotation = KZ_PI / 3 * (swap + (cell & KZ_CELL_TURN_120 ? 2 : 0));
        kz_canvas_sprite(pass->canvas, &look);
        return;
    }
    /* A swapped picture keeps its bottom left corner. */
    float left = home.x + box.x, bottom = home.y + box.y + box.height;
    kz_canvas_tile(pass->canvas, &look, kz_vec2(left, bottom - (swap ? box.width : box.height)),
                   kz_vec2(left + (swap ? box.height : box.width), bottom), swap);
}

/* Each diagonal is one row of the picture. */
static void draw_isometric(const Pass *pass, KzCellRange range, KzRect area)
{
    for (int sum = 0; sum < range.columns + range.rows - 1; sum++)
        for (int x = kz_int_max(0, sum - range.rows + 1); x <= kz_int_min(sum, range.columns - 1);
             x++) {
            KzRect box = kz_tilemap_cell_box(pass->art->map, range.x + x, range.y + sum - x);
            if (kz_rect_overlaps(box, area)) draw_cell(pass, range.x + x, range.y + sum - x);
        }
}

static void draw_cells(const Pass *pass)
{
    const KzTilemap *map = pass->art->map;
    float reach = pass->art->overhang;
    KzRect view = pass->view;
    KzRect area = {view.x - reach, view.y - reach, view.width + 2 * reach, view.height + 2 * reach};
    KzCellRange range = kz_tilemap_cells_in(map, area);
    if (map->grid == KZ_MAP_ISOMETRIC) {
        draw_isometric(pass, range, area);
        return;
    }
    /* Where columns are staggered, those of a row that lie higher come first. */
    bool has_halves = map->grid != KZ_MAP_ORTHOGONAL && map->stagger_x;
    for (int row = 0; row < range.rows; row++)
        for (int half = 0; half <= has_halves; half++)
            for (int column = 0; column < range.columns; column++) {
                int x = range.x + (map->from_right ? range.columns - 1 - column : column);
                if (has_halves && ((x % 2 != 0) != map->stagger_even) != half) continue;
                draw_cell(pass, x, range.y + (map->from_bottom ? range.rows - 1 - row : row));
            }
}

static void draw_image(const Pass *pass, const KzMapLayer *layer)
{
    if (layer->image < 0 || !pass->art->images[layer->image]) return;
    KzSprite sprite = pass->look;
    sprite.texture = pass->art->images[layer->image]->texture;
    sprite.source = pass->art->images[layer->image]->rect;
    sprite.size = sprite.repeat = kz_vec2(sprite.source.width, sprite.source.height);
    vec2s low = kz_vec2(pass->view.x, pass->view.y),
          size = kz_vec2(pass->view.width, pass->view.height);
    for (int i = 0; i < 2; i++) {
        if (!(i ? layer->repeat_y : layer->repeat_x)) continue;
        sprite.position.raw[i] = floorf(low.raw[i] / sprite.repeat.raw[i]) * sprite.repeat.raw[i];
        sprite.size.raw[i] *= ceilf(size.raw[i] / sprite.repeat.raw[i]) + 1;
    }
    kz_canvas_sprite(pass->canvas, &sprite);
}

static void draw_text(const Pass *pass, const KzMapObject *object)
{
    const KzMapText *own = &object->text;
    KzTextStyle style = {
        .size = own->size, .color = own->color, .align_x = (KzAlign)(2 * own->align.x)};
    char wrapped[2048];
    size_t length = 0;
    for (const char *rest = own->text; *rest && length + 2 < sizeof wrapped;) {
        KzTextLine line =
            kz_text_wrap(pass->art->assets, &style, rest, own->wrap ? object->box.width : INFINITY);
        size_t kept = (size_t)kz_int_min(line.length, (int)(sizeof wrapped - length - 2));
        memcpy(wrapped + length, rest, kept);
        length += kept;
        rest += line.next;
        if (*rest) wrapped[length++] = '\n';
    }
    wrapped[length] = 0;
    style.align_y = (KzAlign)(2 * own->align.y);
    kz_canvas_fade(pass->canvas, pass->look.tint.a);
    kz_canvas_text(pass->canvas,
                   glms_vec2_mul(own->align, kz_vec2(object->box.width, object->box.height)),
                   &style, wrapped);
}

static void draw_object(const Pass *pass, const KzMapObject *object)
{
    if (object->hidden || (object->shape != KZ_MAP_TILE && object->shape != KZ_MAP_TEXT)) return;
    vec2s place = kz_tilemap_project(pass->art->map, object->position);
    KzRect box = object->box;
    float reach = fabsf(box.width) + fabsf(box.height) + pass->art->overhang;
    if (!kz_rect_overlaps(pass->view,
                          (KzRect){place.x - reach, place.y - reach, 2 * reach, 2 * reach}))
        return;
    kz_canvas_push(pass->canvas);
    kz_canvas_translate(pass->canvas, place);
    kz_canvas_rotate(pass->canvas, object->rotation);
    kz_canvas_fade(pass->canvas, object->opacity);
    const KzTile *tile = kz_tilemap_frame(pass->art->map, object->cell, pass->desc->time);
    KzSprite look = pass->look;
    if (object->shape == KZ_MAP_TEXT) {
        draw_text(pass, object);
    } else if (dress(&look, pass->art, tile, object->cell)) {
        vec2s size = kz_vec2(box.width, box.height);
        vec2s scale = glms_vec2_div(size, kz_vec2(tile->source.width, tile->source.height));
        vec2s low = glms_vec2_add(kz_vec2(box.x, box.y), glms_vec2_mul(tile->offset, scale));
        kz_canvas_tile(pass->canvas, &look, low, glms_vec2_add(low, size),
                       object->cell & KZ_CELL_SWAP);
    }
    kz_canvas_pop(pass->canvas);
}

void kz_canvas_tilemap(KzCanvas *canvas, const KzTileArt *art, const KzTileDrawDesc *desc)
{
    desc = KZ_OR_EMPTY(KzTileDrawDesc, desc);
    const KzTilemap *map = art->map;
    KzRect view = kz_canvas_view(canvas);
    vec2s middle = kz_vec2(view.x + view.width / 2, view.y + view.height / 2);
    int end = desc->layer_count
                  ? kz_int_min(desc->first_layer + desc->layer_count, map->layer_count)
                  : map->layer_count;
    for (int i = kz_int_max(desc->first_layer, 0); i < end; i++) {
        const KzMapLayer *layer = &map->layers[i];
        if (layer->hidden || layer->tint.a <= 0) continue;
        kz_canvas_push(canvas);
        kz_canvas_translate(canvas, desc->no_parallax ? layer->offset
                                                      : kz_tilemap_layer_offset(map, i, middle));
        Pass pass = {canvas,
                     art,
                     desc,
                     i,
                     kz_canvas_view(canvas),
                     {.tint = layer->tint, .sampler.nearest = desc->nearest}};
        if (layer->kind == KZ_MAP_TILE_LAYER) draw_cells(&pass);
        if (layer->kind == KZ_MAP_IMAGE_LAYER) draw_image(&pass, layer);
        for (int k = 0; !desc->no_objects && k < layer->object_count; k++)
            draw_object(&pass, &layer->objects[k]);
        kz_canvas_pop(canvas);
    }
}
