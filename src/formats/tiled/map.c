/* A map's own fields, and the order in which its parts are read. */
#include "formats/tiled/reader.h"

#include "core/memory.h"

static void read_header(KzTiled *tiled, const json_t *root, KzTilemap *map)
{
    static const char *const grids[] = {"orthogonal", "isometric", "staggered", "hexagonal", NULL};
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    if (!json_object_get(root, "orientation") && !json_object_get(root, "layers"))
        kz_tiled_fail(tiled, KZ_ERROR_FORMAT,
                      "this is not a Tiled map: it has no orientation or layers");
    map->path = tiled->file;
    map->type = kz_tiled_keep_text(tiled, kz_tiled_text(tiled, root, "class"));
    map->grid = (KzMapGrid)kz_tiled_choice(tiled, root, "orientation", grids);
    map->cell_size.x = (float)kz_tiled_int(tiled, root, "tilewidth", 1, KZ_TILED_MAX_SIDE);
    map->cell_size.y = (float)kz_tiled_int(tiled, root, "tileheight", 1, KZ_TILED_MAX_SIDE);
    map->cells.columns = kz_tiled_int(tiled, root, "width", 0, KZ_TILED_MAX_SIDE);
    map->cells.rows = kz_tiled_int(tiled, root, "height", 0, KZ_TILED_MAX_SIDE);
    map->stagger_x = kz_tiled_choice(tiled, root, "staggeraxis", (const char *[]){"y", "x", NULL});
    map->stagger_even =
        kz_tiled_choice(tiled, root, "staggerindex", (const char *[]){"odd", "even", NULL});
    if (map->grid == KZ_MAP_HEXAGONAL)
        map->hex_side = (float)kz_tiled_int(tiled, root, "hexsidelength", 0, KZ_TILED_MAX_SIDE);
    int order =
        map->grid == KZ_MAP_ORTHOGONAL ? kz_tiled_choice(tiled, root, "renderorder", orders) : 0;
    map->from_right = order & 1;
    map->from_bottom = order & 2;
    map->parallax_origin = kz_tiled_pair(tiled, root, "parallaxoriginx", "parallaxoriginy", 0);
    map->background = kz_tiled_color(tiled, root, "backgroundcolor", (KzColor){0});
    map->properties = kz_tiled_properties(tiled, root);
}

static void read_tilesets(KzTiled *tiled, const json_t *list)
{
    size_t count = json_array_size(list);
    if (count > KZ_TILED_MAX_TILESETS)
        kz_tiled_fail(tiled, KZ_ERROR_LIMIT, "the map has more than %d tilesets",
                      KZ_TILED_MAX_TILESETS);
    *KZ_PUSH(tiled->tiles) = (KzTile){"", "", .id = -1, .image = -1};
    KzTilesetUse *uses = kz_tiled_alloc(tiled, count, sizeof *uses);
    for (size_t i = 0; uses && i < count; i++)
        uses[i] = kz_tiled_use_tileset(tiled, json_array_get(list, i));
    if (kz_tiled_ok(tiled)) tiled->numbering = (KzNumbering){uses, (int)count};
}

#define KEEP(array) kz_tiled_keep(tiled, (array).items, (array).count, sizeof *(array).items)

static void read_map(KzTiled *tiled, const json_t *root, KzTilemap *map)
{
    read_header(tiled, root, map);
    read_tilesets(tiled, json_object_get(root, "tilesets"));
    kz_tiled_read_layers(tiled, root);
    map->layers = KEEP(tiled->layers);
    map->tiles = KEEP(tiled->tiles);
    map->images = KEEP(tiled->images);
    map->layer_count = (int)tiled->layers.count;
    map->tile_count = (int)tiled->tiles.count;
    map->image_count = (int)tiled->images.count;

    kz_tiled_read_cells(tiled, kz_tiled_bool(tiled, root, "infinite", false));
    map->bounds = kz_tilemap_measure(map);
    map->warnings = KEEP(tiled->warnings);
    map->warning_count = (int)tiled->warnings.count;
}

KzTilemap *kz_tilemap_load(const KzFiles *files, const char *path, KzError *err)
{
    KzTileStore *store = KZ_NEW(KzTileStore);
    store->arena.budget = KZ_TILED_MAX_MEMORY;
    KzTiled tiled = {store, files, .file = path, .trees = json_array()};
    const json_t *root = kz_tiled_open(&tiled, path, "map");
    if (root) read_map(&tiled, root, &store->map);

    json_decref(tiled.trees);
    KZ_FREE(tiled.tilesets);
    KZ_FREE(tiled.templates);
    KZ_FREE(tiled.tiles);
    KZ_FREE(tiled.images);
    KZ_FREE(tiled.layers);
    KZ_FREE(tiled.layer_trees);
    KZ_FREE(tiled.warnings);
    if (kz_tiled_ok(&tiled)) return &store->map;
    if (err) *err = tiled.error;
    kz_tilemap_destroy(&store->map);
    return NULL;
}
