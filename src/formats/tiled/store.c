#include "formats/tiled/store.h"

#include "core/memory.h"
#include "core/misuse.h"
#include "core/text.h"

#include <kaze/hash.h>

#include <string.h>

void kz_tilemap_destroy(KzTilemap *map)
{
    for (KzTileStore *store = (KzTileStore *)map, *earlier; store; store = earlier) {
        earlier = store->earlier;
        for (uint32_t i = 0; i < store->sources.count; i++) free(store->sources.items[i]);
        KZ_FREE(store->sources);
        kz_arena_free(&store->arena);
        free(store);
    }
}

bool kz_tilemap_reload(KzTilemap *map, const KzFiles *files, KzError *err)
{
    KzTileStore *store = (KzTileStore *)map;
    KzTilemap *fresh = kz_tilemap_load(files, store->sources.items[0], err);
    if (!fresh) return false;
    if (fresh->grid != map->grid) {
        kz_tilemap_destroy(fresh);
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, map->path,
                            "its orientation cannot change while the game runs");
    }
    fresh->edition = map->edition + 1;
    fresh->revision += map->revision + 1;
    KZ_SWAP(KzTileStore, *store, *(KzTileStore *)fresh);
    store->earlier = (KzTileStore *)fresh;
    int chunks = kz_chunks_along(map->cells.columns) * kz_chunks_along(map->cells.rows);
    for (int layer = 0; layer < map->layer_count; layer++)
        for (int i = 0; map->layers[layer].kind == KZ_MAP_TILE_LAYER && i < chunks; i++)
            if (store->layers[layer][i]) store->layers[layer][i]->revision = map->revision;
    return true;
}

int kz_tilemap_find_layer(const KzTilemap *map, const char *name)
{
    name = KZ_TEXT(name);
    for (int i = 0; i < map->layer_count; i++)
        if (kz_text_same_letters(map->layers[i].name, name)) return i;
    return -1;
}

const KzMapObject *kz_tilemap_find_object(const KzTilemap *map, int id)
{
    for (int layer = 0; id && layer < map->layer_count; layer++)
        for (int i = 0; i < map->layers[layer].object_count; i++)
            if (map->layers[layer].objects[i].id == id) return &map->layers[layer].objects[i];
    return NULL;
}

/* Cells */

/* Where the chunk around a cell is kept, and the cell's place in it. NULL if there is no such cell.
 */
static KzCellChunk **find_chunk(const KzTilemap *map, int layer, int x, int y, unsigned *place)
{
    unsigned column = (unsigned)x - (unsigned)map->cells.x,
             row = (unsigned)y - (unsigned)map->cells.y;
    if (layer < 0 || layer >= map->layer_count || map->layers[layer].kind != KZ_MAP_TILE_LAYER ||
        column >= (unsigned)map->cells.columns || row >= (unsigned)map->cells.rows)
        return NULL;
    *place = row % KZ_TILEMAP_CHUNK * KZ_TILEMAP_CHUNK + column % KZ_TILEMAP_CHUNK;
    KzCellChunk **chunks = ((const KzTileStore *)map)->layers[layer];
    return &chunks[row / KZ_TILEMAP_CHUNK * kz_chunks_along(map->cells.columns) +
                   column / KZ_TILEMAP_CHUNK];
}

KzCell kz_tilemap_cell(const KzTilemap *map, int layer, int x, int y)
{
    unsigned place;
    KzCellChunk **chunk = find_chunk(map, layer, x, y, &place);
    return chunk && *chunk ? (*chunk)->cells[place] : 0;
}

bool kz_tilemap_set_cell(KzTilemap *map, int layer, int x, int y, KzCell cell)
{
    unsigned place;
    KzCellChunk **chunk = find_chunk(map, layer, x, y, &place);
    if (!chunk || (cell & KZ_CELL_TILE) >= (uint32_t)map->tile_count) return false;
    if (!(cell & KZ_CELL_TILE)) cell = 0;
    if (cell == (*chunk ? (*chunk)->cells[place] : 0)) return true;
    if (!*chunk) *chunk = kz_arena_alloc(&((KzTileStore *)map)->arena, 1, sizeof **chunk);
    if (!*chunk) return false;
    (*chunk)->cells[place] = cell;
    (*chunk)->revision = ++map->revision;
    return true;
}

uint32_t kz_tilemap_chunk_revision(const KzTilemap *map, int layer, int x, int y)
{
    unsigned place;
    KzCellChunk **chunk = find_chunk(map, layer, x, y, &place);
    return chunk && *chunk ? (*chunk)->revision : 0;
}

/* Tiles */

const KzTile *kz_tilemap_tile(const KzTilemap *map, KzCell cell)
{
    uint32_t number = cell & KZ_CELL_TILE;
    return &map->tiles[number < (uint32_t)map->tile_count ? number : 0];
}

const KzTile *kz_tilemap_frame(const KzTilemap *map, KzCell cell, double time)
{
    const KzTile *tile = kz_tilemap_tile(map, cell);
    if (!tile->frame_count) return tile;
    double total = 0;
    for (int i = 0; i < tile->frame_count; i++) total += tile->frames[i].duration;
    time = total > 0 ? time - floor(time / total) * total : -1;
    int frame = 0;
    for (; frame < tile->frame_count - 1 && time >= tile->frames[frame].duration; frame++)
        time -= tile->frames[frame].duration;
    return &map->tiles[tile->frames[frame].tile];
}

/* Hashing */

static uint64_t hash_object(uint64_t hash, const KzMapObject *object)
{
    hash = kz_hash_bytes(hash, object->type, strlen(object->type));
    hash = kz_hash_int(hash, object->cell);
    hash = kz_hash_vec3(hash, kz_vec3(object->position.x, object->position.y, object->rotation));
    hash = kz_hash_vec3(hash, kz_vec3(object->box.width, object->box.height, (float)object->shape));
    for (int i = 0; i < object->point_count; i++)
        hash = kz_hash_float(kz_hash_float(hash, object->points[i].x), object->points[i].y);
    for (int i = 0; i < object->properties.count; i++)
        hash = kz_hash_bytes(hash, &object->properties.items[i].number, sizeof(double));
    return hash;
}

static uint64_t hash_cells(uint64_t hash, const KzTilemap *map, int layer)
{
    KzCellChunk **chunks = ((const KzTileStore *)map)->layers[layer];
    int count = kz_chunks_along(map->cells.columns) * kz_chunks_along(map->cells.rows);
    for (int i = 0; i < count; i++)
        for (int place = 0; chunks[i] && place < KZ_COUNT(chunks[i]->cells); place++)
            if (chunks[i]->cells[place])
                hash =
                    kz_hash_int(kz_hash_int(hash, (int64_t)i * KZ_COUNT(chunks[i]->cells) + place),
                                chunks[i]->cells[place]);
    return hash;
}

uint64_t kz_hash_tilemap(uint64_t hash, const KzTilemap *map)
{
    for (int i = 0; i < map->layer_count; i++) {
        const KzMapLayer *layer = &map->layers[i];
        hash = kz_hash_int(hash, i);
        if (layer->kind == KZ_MAP_TILE_LAYER) hash = hash_cells(hash, map, i);
        for (int k = 0; k < layer->object_count; k++) hash = hash_object(hash, &layer->objects[k]);
    }
    return hash;
}
