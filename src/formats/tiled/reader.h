/* What the parts of the Tiled reader share. Every file is first made into a tree of Tiled's JSON
 * form, so the rest is written once. The first fault is kept, and later calls give harmless values.
 */
#pragma once

#include "core/array.h"
#include "formats/tiled/store.h"

#include <jansson.h>

enum {
    KZ_TILED_MAX_FILE_BYTES = 32 << 20, /* Of a map with its tilesets and templates, in all. */
    KZ_TILED_MAX_MEMORY = 512 << 20,
    KZ_TILED_MAX_DEPTH = 128,        /* Of elements, groups, and properties with members. */
    KZ_TILED_MAX_ELEMENTS = 1 << 21, /* In one XML file. */
    KZ_TILED_MAX_SIDE = 16384,       /* Cells along a map, and pixels along a tile. */
    KZ_TILED_MAX_CELLS = 1 << 26,    /* Stored in all the layers, empty ones too. */
    KZ_TILED_MAX_TILES = 1 << 20,
    KZ_TILED_MAX_TILESETS = 1024,
    KZ_TILED_MAX_FILES = 16384, /* Tilesets, templates and images. */
    KZ_TILED_MAX_WARNINGS = 64,
};

typedef struct KzTileset {
    const char *path;           /* NULL if it is embedded. */
    int first_tile, tile_count; /* In the map's tiles, by rising id. */
    vec2s anchor; /* Of its tile objects: 0 is the left or top, and 1 the right or bottom. */
} KzTileset;

/* How one file numbers the tiles: the map, or a template. */
typedef struct KzTilesetUse {
    uint32_t first_gid;
    int tileset;
} KzTilesetUse;

typedef struct KzNumbering {
    const KzTilesetUse *uses;
    int count;
} KzNumbering;

typedef struct KzTemplate {
    const char *path;
    json_t *object;
    KzCell cell;
    KzProperties properties;
} KzTemplate;

typedef struct KzTiled {
    KzTileStore *store;
    const KzFiles *files;
    KzError error;
    const char *file;      /* The one being read. Faults name it, and paths start at its folder. */
    KzNumbering numbering; /* That file's. */
    size_t bytes_read;
    int64_t cells_read;
    json_t *trees; /* Owns the tree of every file. */
    KZ_ARRAY(KzTileset) tilesets;
    KZ_ARRAY(KzTemplate) templates;
    KZ_ARRAY(KzTile) tiles;
    KZ_ARRAY(KzMapImage) images;
    KZ_ARRAY(KzMapLayer) layers;
    KZ_ARRAY(json_t *) layer_trees;
    KZ_ARRAY(const char *) warnings;
} KzTiled;

/* reader.c */

static inline bool kz_tiled_ok(const KzTiled *tiled)
{
    return tiled->error.code == KZ_OK;
}

void kz_tiled_fail(KzTiled *tiled, KzErrorCode code, const char *format, ...) KZ_PRINTF(3, 4);
void kz_tiled_warn(KzTiled *tiled, const char *format, ...) KZ_PRINTF(2, 3);

/* The map's own memory. After a fault, NULL and "". */
void *kz_tiled_alloc(KzTiled *tiled, size_t count, size_t size);
void *kz_tiled_keep(KzTiled *tiled, const void *items, size_t count, size_t size);
const char *kz_tiled_keep_text(KzTiled *tiled, const char *text);
const char *kz_tiled_join(KzTiled *tiled, const char *first, char between, const char *second);

/* The true name of a file that the current one names. If it is missing, that is a fault. */
bool kz_tiled_find(KzTiled *tiled, const char *what, const char *relative, char found[KZ_PATH_MAX]);

/* Makes `path` the current file, and gives its tree, which must be of that `type`; or NULL. */
json_t *kz_tiled_open(KzTiled *tiled, const char *path, const char *type);

/* A field, which XML gives as text whatever it is. One of the wrong kind or range is a fault. */
const char *kz_tiled_text(KzTiled *tiled, const json_t *tree, const char *key);
const char *kz_tiled_type(KzTiled *tiled, const json_t *tree); /* Kept; "class" since Tiled 1.9. */
double kz_tiled_any_number(KzTiled *tiled, const json_t *tree, const char *key, double fallback);
double kz_tiled_number(KzTiled *tiled, const json_t *tree, const char *key, double fallback);
int kz_tiled_int(KzTiled *tiled, const json_t *tree, const char *key, int low, int high);
bool kz_tiled_bool(KzTiled *tiled, const json_t *tree, const char *key, bool fallback);
vec2s kz_tiled_pair(KzTiled *tiled, const json_t *tree, const char *x, const char *y,
                    float fallback);
KzColor kz_tiled_color(KzTiled *tiled, const json_t *tree, const char *key, KzColor fallback);

/* The field's place among `names`, which end in NULL. An absent one is the first. */
int kz_tiled_choice(KzTiled *tiled, const json_t *tree, const char *key, const char *const *names);

/* xml.c: the caller owns the tree. */
json_t *kz_tiled_parse_xml(KzTiled *tiled, const char *text, size_t size);

/* properties.c */
KzProperties kz_tiled_properties(KzTiled *tiled, const json_t *tree);
KzProperties kz_tiled_inherit(KzTiled *tiled, KzProperties own, KzProperties parent);

/* tilesets.c */

/* Adds a tileset to the map, unless its file is there already. */
KzTilesetUse kz_tiled_use_tileset(KzTiled *tiled, const json_t *tree);

/* A tile that the current file has no tileset for gives a warning, and an empty cell. */
KzCell kz_tiled_cell(KzTiled *tiled, uint32_t gid);

/* The image that `tree` names, and its size; or -1. */
int kz_tiled_image(KzTiled *tiled, const json_t *tree, vec2s *size);

/* objects.c: those of an object layer; or, with `shapes_only`, a tile's collision shapes, which
 * cannot lead on to other tiles. */
KzMapObject *kz_tiled_objects(KzTiled *tiled, const json_t *group, bool shapes_only, int *count);

/* layers.c */
void kz_tiled_read_layers(KzTiled *tiled, const json_t *root);

/* cells.c: once the map has its layers and tiles. */
void kz_tiled_read_cells(KzTiled *tiled, bool infinite);
