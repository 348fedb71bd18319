/* The cells of tile layers, in each of their encodings. */
#include "formats/tiled/reader.h"

#include "core/memory.h"
#include "core/number.h"
#include "core/reader.h"
#include "formats/base64.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

enum { FURTHEST_CHUNK = 1 << 24 };

/* A whole layer, or one chunk of an infinite map's. */
typedef struct Block {
    int layer;
    const json_t *tree;
    KzCellRange range;
} Block;

typedef KZ_ARRAY(Block) Blocks;

/* Each decoder fills at most `room` numbers, and returns how many the data holds; or `broken`. A
 * compressed stream stops there, and so cannot grow past the size that its layer declares. */
static const size_t broken = SIZE_MAX;

static size_t decode_list(KzTiled *tiled, const json_t *list, uint32_t *gids, size_t room)
{
    for (size_t i = 0; i < json_array_size(list) && i < room; i++) {
        const json_t *item = json_array_get(list, i);
        double gid = json_is_number(item)
                         ? json_number_value(item)
                         : kz_tiled_number(tiled, item, "gid", json_is_object(item) ? 0 : -1);
        if (gid < 0 || gid > UINT32_MAX) return broken;
        gids[i] = (uint32_t)gid;
    }
    return json_array_size(list);
}

static size_t decode_csv(const char *text, uint32_t *gids, size_t room)
{
    size_t count = 0;
    for (double gid; *(text += strspn(text, ", \t\r\n")); count++) {
        if (!kz_number_next(&text, &gid) || gid < 0 || gid > UINT32_MAX) return broken;
        if (count < room) gids[count] = (uint32_t)gid;
    }
    return count;
}

/* Takes both zlib and gzip. Returns the bytes written. */
static size_t inflate_into(KzBytes packed, void *out, size_t room)
{
    const int either_header = 32;
    z_stream stream = {.next_in = packed.data,
                       .avail_in = (uInt)packed.size,
                       .next_out = out,
                       .avail_out = (uInt)room};
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) return broken;
    bool ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended ? stream.total_out : broken;
}

static size_t decode_base64(KzTiled *tiled, const json_t *layer, const char *text, uint32_t *gids,
                            size_t room)
{
    enum { NONE, ZLIB, GZIP, ZSTD };
    int compression = kz_tiled_choice(tiled, layer, "compression",
                                      (const char *[]){"none", "zlib", "gzip", "zstd", NULL});
    KzBytes packed = {(uint8_t *)kz_strdup(text), strlen(text)};
    size_t size = kz_base64_decode(&packed) ? packed.size : broken,
           room_bytes = room * sizeof *gids;
    if (size != broken && compression == ZSTD) {
        size = ZSTD_decompress(gids, room_bytes, packed.data, packed.size);
        if (ZSTD_isError(size)) size = broken;
    } else if (size != broken && compression != NONE) {
        size = inflate_into(packed, gids, room_bytes);
    } else if (size <= room_bytes) {
        memcpy(gids, packed.data, size);
    }
    kz_bytes_free(&packed);
    if (size % sizeof *gids) return broken;

    KzReader reader = {(const uint8_t *)gids, room_bytes};
    for (size_t i = 0; i < room; i++) gids[i] = kz_reader_u32(&reader);
    return size / sizeof *gids;
}

static size_t decode(KzTiled *tiled, const Block *block, uint32_t *gids, size_t room)
{
    const json_t *layer = tiled->layer_trees.items[block->layer];
    const json_t *list = json_object_get(block->tree, "gids"),
                 *data = json_object_get(block->tree, "data");
    if (list || json_is_array(data)) return decode_list(tiled, list ? list : data, gids, room);
    const char *text = kz_tiled_text(tiled, block->tree, "data");
    if (!text[strspn(text, " \t\r\n")]) return room; /* Nothing has been painted. */
    if (kz_tiled_choice(tiled, layer, "encoding", (const char *[]){"csv", "base64", NULL}))
        return decode_base64(tiled, layer, text, gids, room);
    return decode_csv(text, gids, room);
}

static void read_block(KzTiled *tiled, const Block *block)
{
    KzTilemap *map = &tiled->store->map;
    KzCellRange range = block->range;
    size_t room = (size_t)range.columns * range.rows;
    uint32_t *gids = kz_alloc(room, sizeof *gids);
    size_t count = decode(tiled, block, gids, room);
    const char *name = map->layers[block->layer].name;
    if (count == broken)
        kz_tiled_fail(tiled, KZ_ERROR_FORMAT,
                      "the cells of layer \"%s\" are damaged, or more than its %zu", name, room);
    else if (count != room)
        kz_tiled_fail(tiled, KZ_ERROR_FORMAT, "layer \"%s\" has %zu cells, and not %zu", name,
                      count, room);

    for (size_t i = 0; kz_tiled_ok(tiled) && i < room; i++) {
        int x = range.x + (int)(i % range.columns), y = range.y + (int)(i / range.columns);
        if (gids[i] && !kz_tilemap_set_cell(map, block->layer, x, y, kz_tiled_cell(tiled, gids[i])))
            kz_tiled_fail(tiled, KZ_ERROR_LIMIT, "the map needs more than %d MB",
                          KZ_TILED_MAX_MEMORY >> 20);
    }
    free(gids);
}

static void add_block(KzTiled *tiled, Blocks *blocks, int layer, const json_t *tree)
{
    KzCellRange range = {kz_tiled_int(tiled, tree, "x", -FURTHEST_CHUNK, FURTHEST_CHUNK),
                         kz_tiled_int(tiled, tree, "y", -FURTHEST_CHUNK, FURTHEST_CHUNK),
                         kz_tiled_int(tiled, tree, "width", 0, KZ_TILED_MAX_SIDE),
                         kz_tiled_int(tiled, tree, "height", 0, KZ_TILED_MAX_SIDE)};
    if (json_object_get(tree, "data") &&
        !(json_object_get(tree, "width") && json_object_get(tree, "height")))
        kz_tiled_fail(tiled, KZ_ERROR_FORMAT, "the layer \"%s\" has cells, but no width or height",
                      tiled->layers.items[layer].name);
    tiled->cells_read += (int64_t)range.columns * range.rows;
    if (tiled->cells_read > KZ_TILED_MAX_CELLS)
        kz_tiled_fail(tiled, KZ_ERROR_LIMIT, "the layers have more than %d cells in all",
                      KZ_TILED_MAX_CELLS);
    if (range.columns && range.rows) *KZ_PUSH(*blocks) = (Block){layer, tree, range};
}

static void list_blocks(KzTiled *tiled, bool infinite, Blocks *blocks)
{
    for (uint32_t layer = 0; layer < tiled->layers.count; layer++) {
        if (tiled->layers.items[layer].kind != KZ_MAP_TILE_LAYER) continue;
        const json_t *tree = tiled->layer_trees.items[layer],
                     *chunks = json_object_get(tree, "chunks");
        if (!chunks && !infinite) add_block(tiled, blocks, (int)layer, tree);
        for (size_t i = 0; i < json_array_size(chunks); i++)
            add_block(tiled, blocks, (int)layer, json_array_get(chunks, i));
    }
}

static void widen(int *first, int *count, int other_first, int other_count)
{
    int end =
        *first + *count > other_first + other_count ? *first + *count : other_first + other_count;
    if (other_first < *first) *first = other_first;
    *count = end - *first;
}

static void make_room(KzTiled *tiled, bool infinite, const Blocks *blocks)
{
    KzTileStore *store = tiled->store;
    KzCellRange *cells = &store->map.cells;
    if (infinite && blocks->count) *cells = blocks->items[0].range;
    for (uint32_t i = 0; i < blocks->count; i++) {
        KzCellRange range = blocks->items[i].range;
        widen(&cells->x, &cells->columns, range.x, range.columns);
        widen(&cells->y, &cells->rows, range.y, range.rows);
    }
    if (cells->columns > KZ_TILED_MAX_SIDE || cells->rows > KZ_TILED_MAX_SIDE)
        kz_tiled_fail(tiled, KZ_ERROR_LIMIT, "the map is more than %d cells across",
                      KZ_TILED_MAX_SIDE);

    size_t chunks = (size_t)kz_chunks_along(cells->columns) * kz_chunks_along(cells->rows);
    store->layers = kz_tiled_alloc(tiled, tiled->layers.count, sizeof *store->layers);
    for (uint32_t i = 0; store->layers && i < tiled->layers.count; i++)
        if (tiled->layers.items[i].kind == KZ_MAP_TILE_LAYER)
            store->layers[i] = kz_tiled_alloc(tiled, chunks, sizeof(KzCellChunk *));
}

void kz_tiled_read_cells(KzTiled *tiled, bool infinite)
{
    Blocks blocks = {0};
    list_blocks(tiled, infinite, &blocks);
    make_room(tiled, infinite, &blocks);
    for (uint32_t i = 0; kz_tiled_ok(tiled) && i < blocks.count; i++)
        read_block(tiled, &blocks.items[i]);
    KZ_FREE(blocks);
}
