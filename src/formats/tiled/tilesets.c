/* Tilesets, whose tiles all go into the map's one list. */
#include "formats/tiled/reader.h"

#include <kaze/image.h>

#include <limits.h>
#include <string.h>

/* Images */

static int add_image(KzTiled *tiled, const char *path, KzColor key)
{
    for (uint32_t i = 0; i < tiled->images.count; i++) {
        const KzMapImage *image = &tiled->images.items[i];
        bool same_key = image->key.r == key.r && image->key.g == key.g && image->key.b == key.b &&
                        image->key.a == key.a;
        if (same_key && strcmp(image->path, path) == 0) return (int)i;
    }
    *KZ_PUSH(tiled->images) = (KzMapImage){kz_tiled_keep_text(tiled, path), key};
    return (int)tiled->images.count - 1;
}

int kz_tiled_image(KzTiled *tiled, const json_t *tree, vec2s *size)
{
    const char *relative = kz_tiled_text(tiled, tree, "image");
    char path[KZ_PATH_MAX];
    *size = glms_vec2_zero();
    if (json_object_get(tree, "imagedata") || strncmp(relative, "data:", strlen("data:")) == 0)
        kz_tiled_fail(tiled, KZ_ERROR_UNSUPPORTED, "an image is embedded; save it as a file");
    if (!relative[0] || !kz_tiled_find(tiled, "image", relative, path)) return -1;

    size->x = (float)kz_tiled_int(tiled, tree, "imagewidth", 0, KZ_IMAGE_MAX_SIZE);
    size->y = (float)kz_tiled_int(tiled, tree, "imageheight", 0, KZ_IMAGE_MAX_SIZE);
    KzImage image;
    if (kz_tiled_ok(tiled) && size->x * size->y == 0 &&
        kz_image_load(tiled->files, path, &image, &tiled->error)) {
        *size = kz_vec2((float)image.width, (float)image.height);
        kz_image_free(&image);
    }
    return add_image(tiled, path, kz_tiled_color(tiled, tree, "transparentcolor", (KzColor){0}));
}

/* Tiles */

static int compare_ids(const void *a, const void *b)
{
    int first = ((const KzTile *)a)->id, second = ((const KzTile *)b)->id;
    return (first > second) - (first < second);
}

/* A tile's number in the map; or 0. */
static int find_tile(const KzTiled *tiled, const KzTileset *tileset, int id)
{
    const KzTile *tiles = tiled->tiles.items, *first = tiles + tileset->first_tile;
    if (id < tileset->tile_count && first[id].id == id) return tileset->first_tile + id;
    const KzTile *found =
        bsearch(&(KzTile){.id = id}, first, tileset->tile_count, sizeof *found, compare_ids);
    return found ? (int)(found - tiles) : 0;
}

KzCell kz_tiled_cell(KzTiled *tiled, uint32_t gid)
{
    uint32_t number = gid & KZ_CELL_TILE;
    if (!number) return 0;
    const KzTilesetUse *use = NULL;
    for (int i = 0; i < tiled->numbering.count; i++) {
        const KzTilesetUse *other = &tiled->numbering.uses[i];
        if (other->first_gid <= number && (!use || other->first_gid > use->first_gid)) use = other;
    }
    int tile =
        use ? find_tile(tiled, &tiled->tilesets.items[use->tileset], (int)(number - use->first_gid))
            : 0;
    if (tile) return (gid & ~KZ_CELL_TILE) | (uint32_t)tile;
    kz_tiled_warn(tiled, "tile %u is in no tileset, and is left empty", number);
    return 0;
}

static bool has_room(KzTiled *tiled, int64_t more)
{
    if (tiled->tiles.count + more > KZ_TILED_MAX_TILES)
        kz_tiled_fail(tiled, KZ_ERROR_LIMIT, "the map has more than %d tiles in its tilesets",
                      KZ_TILED_MAX_TILES);
    return kz_tiled_ok(tiled);
}

static void cut_sheet(KzTiled *tiled, const json_t *tree, KzTile tile, vec2s sheet)
{
    int width = kz_tiled_int(tiled, tree, "tilewidth", 1, KZ_TILED_MAX_SIDE);
    int height = kz_tiled_int(tiled, tree, "tileheight", 1, KZ_TILED_MAX_SIDE);
    int margin = kz_tiled_int(tiled, tree, "margin", 0, KZ_TILED_MAX_SIDE);
    int spacing = kz_tiled_int(tiled, tree, "spacing", 0, KZ_TILED_MAX_SIDE);
    int columns = ((int)sheet.x - margin + spacing) / (width + spacing);
    int rows = ((int)sheet.y - margin + spacing) / (height + spacing);
    if (columns < 1 || rows < 1 || !has_room(tiled, (int64_t)columns * rows)) return;
    for (tile.id = 0; tile.id < columns * rows; tile.id++) {
        int column = tile.id % columns, row = tile.id / columns;
        tile.source = (KzRect){margin + column * (width + spacing),
                               margin + row * (height + spacing), width, height};
        *KZ_PUSH(tiled->tiles) = tile;
    }
}

/* In a collection each tile has an image, or a part of one. */
static void collect(KzTiled *tiled, const json_t *entries, KzTile tile)
{
    uint32_t first = tiled->tiles.count;
    for (size_t i = 0; i < json_array_size(entries) && has_room(tiled, 1); i++) {
        const json_t *entry = json_array_get(entries, i);
        vec2s size, corner = kz_tiled_pair(tiled, entry, "x", "y", 0);
        tile.id = kz_tiled_int(tiled, entry, "id", 0, KZ_CELL_TILE);
        tile.image = kz_tiled_image(tiled, entry, &size);
        tile.source =
            (KzRect){corner.x, corner.y, (float)kz_tiled_number(tiled, entry, "width", size.x),
                     (float)kz_tiled_number(tiled, entry, "height", size.y)};
        *KZ_PUSH(tiled->tiles) = tile;
    }
    qsort(tiled->tiles.items + first, tiled->tiles.count - first, sizeof tile, compare_ids);
}

static void read_frames(KzTiled *tiled, const KzTileset *tileset, const json_t *list, KzTile *tile)
{
    KzTileFrame *frames =
        json_array_size(list) ? kz_tiled_alloc(tiled, json_array_size(list), sizeof *frames) : NULL;
    if (!frames) return;
    tile->frames = frames;
    tile->frame_count = (int)json_array_size(list);
    for (int i = 0; i < tile->frame_count; i++) {
        const json_t *frame = json_array_get(list, i);
        frames[i].tile =
            find_tile(tiled, tileset, kz_tiled_int(tiled, frame, "tileid", 0, KZ_CELL_TILE));
        frames[i].duration = (float)kz_tiled_int(tiled, frame, "duration", 0, INT_MAX) / 1000;
        if (!frames[i].tile)
            kz_tiled_warn(tiled, "tile %d of \"%.80s\" has a frame that is not in its tileset",
                          tile->id, tile->tileset);
    }
}

static void describe_tile(KzTiled *tiled, const KzTileset *tileset, const json_t *entry)
{
    int number = find_tile(tiled, tileset, kz_tiled_int(tiled, entry, "id", 0, KZ_CELL_TILE));
    if (!number) return;
    KzTile tile = tiled->tiles.items[number];
    tile.type = kz_tiled_type(tiled, entry);
    tile.properties = kz_tiled_inherit(tiled, kz_tiled_properties(tiled, entry), tile.properties);
    read_frames(tiled, tileset, json_object_get(entry, "animation"), &tile);
    tile.shapes =
        kz_tiled_objects(tiled, json_object_get(entry, "objectgroup"), true, &tile.shape_count);
    tiled->tiles.items[number] = tile;
}

/* A picture stands on the bottom left of its cell, unless its tileset fits it to the grid. */
static void place_tiles(KzTiled *tiled, const KzTileset *tileset, const json_t *tree)
{
    bool fit =
        kz_tiled_choice(tiled, tree, "tilerendersize", (const char *[]){"tile", "grid", NULL});
    bool keep_aspect = kz_tiled_choice(tiled, tree, "fillmode",
                                       (const char *[]){"stretch", "preserve-aspect-fit", NULL});
    KzRect box = kz_tilemap_cell_box(&tiled->store->map, 0, 0);
    vec2s cell = kz_vec2(box.width, box.height);
    for (int i = 0; i < tileset->tile_count; i++) {
        KzTile *tile = &tiled->tiles.items[tileset->first_tile + i];
        vec2s size = kz_vec2(tile->source.width, tile->source.height),
              corner = kz_vec2(0, cell.y - size.y);
        if (fit && size.x >= 1 && size.y >= 1) {
            size =
                keep_aspect ? glms_vec2_scale(size, fminf(cell.x / size.x, cell.y / size.y)) : cell;
            corner = glms_vec2_scale(glms_vec2_sub(cell, size), 0.5f);
        }
        tile->box = (KzRect){corner.x + tile->offset.x, corner.y + tile->offset.y, size.x, size.y};
    }
}

/* Tilesets */

static vec2s read_anchor(KzTiled *tiled, const json_t *tree)
{
    static const char *const names[] = {"unspecified", "topleft",     "top",   "topright",
                                        "left",        "center",      "right", "bottomleft",
                                        "bottom",      "bottomright", NULL};
    int place = kz_tiled_choice(tiled, tree, "objectalignment", names) - 1, row = place / 3;
    if (place < 0) return kz_vec2(tiled->store->map.grid == KZ_MAP_ISOMETRIC ? 0.5f : 0, 1);
    return kz_vec2((float)(place % 3) / 2, (float)row / 2);
}

/* Before Tiled 1.2, JSON kept tiles and their properties in two objects, by id. */
static const json_t *tile_entries(KzTiled *tiled, const json_t *tree)
{
    json_t *tiles = json_object_get(tree, "tiles"),
           *properties = json_object_get(tree, "tileproperties");
    if (json_is_array(tiles)) return tiles;
    json_t *entries = json_array(), *value;
    const char *id;
    json_array_append_new(tiled->trees, entries);
    json_object_foreach(properties, id, value) if (!json_object_get(tiles, id))
        json_array_append_new(entries, json_pack("{sssO}", "id", id, "properties", value));
    json_object_foreach(tiles, id, value)
    {
        json_object_set_new(value, "id", json_string(id));
        json_object_set(value, "properties", json_object_get(properties, id));
        json_array_append(entries, value);
    }
    return entries;
}

static int read_tileset(KzTiled *tiled, const json_t *tree, const char *path)
{
    vec2s sheet;
    KzTile common = {kz_tiled_keep_text(tiled, kz_tiled_text(tiled, tree, "name")), ""};
    common.image = kz_tiled_image(tiled, tree, &sheet);
    common.offset = kz_tiled_pair(tiled, json_object_get(tree, "tileoffset"), "x", "y", 0);
    common.properties = kz_tiled_properties(tiled, tree);

    KzTileset tileset = {path, (int)tiled->tiles.count, .anchor = read_anchor(tiled, tree)};
    const json_t *entries = tile_entries(tiled, tree);
    if (common.image >= 0)
        cut_sheet(tiled, tree, common, sheet);
    else
        collect(tiled, entries, common);
    tileset.tile_count = (int)tiled->tiles.count - tileset.first_tile;
    int number = (int)tiled->tilesets.count;
    *KZ_PUSH(tiled->tilesets) = tileset;

    place_tiles(tiled, &tileset, tree);
    for (size_t i = 0; kz_tiled_ok(tiled) && i < json_array_size(entries); i++)
        describe_tile(tiled, &tileset, json_array_get(entries, i));
    return number;
}

static int load_tileset(KzTiled *tiled, const char *relative)
{
    char path[KZ_PATH_MAX];
    if (!kz_tiled_find(tiled, "tileset", relative, path)) return 0;
    for (uint32_t i = 0; i < tiled->tilesets.count; i++)
        if (tiled->tilesets.items[i].path && strcmp(tiled->tilesets.items[i].path, path) == 0)
            return (int)i;
    const char *naming_file = tiled->file;
    const json_t *tree = kz_tiled_open(tiled, path, "tileset");
    int number = tree ? read_tileset(tiled, tree, tiled->file) : 0;
    tiled->file = naming_file;
    return number;
}

KzTilesetUse kz_tiled_use_tileset(KzTiled *tiled, const json_t *tree)
{
    uint32_t first_gid = (uint32_t)kz_tiled_int(tiled, tree, "firstgid", 1, KZ_CELL_TILE);
    const char *source = kz_tiled_text(tiled, tree, "source");
    return (KzTilesetUse){first_gid, source[0] ? load_tileset(tiled, source)
                                               : read_tileset(tiled, tree, NULL)};
}
