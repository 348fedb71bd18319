/* A map made in Tiled, in memory and with no GPU behind it. docs/tilemaps.md is the guide.
 *
 * Lengths are the map's pixels, with +Y down, and angles are radians, clockwise. Groups, templates
 * and tilesets are resolved as it loads. Everything here lasts as long as the map. */
#pragma once

#include <kaze/file.h>
#include <kaze/properties.h>

/* A tile's number in the map's `tiles`, with the flips below. 0 is empty. */
typedef uint32_t KzCell;

/* The swap of x and y comes first. On a hexagonal map it is a turn by 60 degrees instead. */
#define KZ_CELL_FLIP_X 0x80000000u
#define KZ_CELL_FLIP_Y 0x40000000u
#define KZ_CELL_SWAP 0x20000000u
#define KZ_CELL_TURN_120 0x10000000u /* Only on a hexagonal map. */
#define KZ_CELL_TILE 0x0fffffffu     /* Masks the tile's number. */

/* A block of cells. Its corner is negative where an infinite map grew up or left. */
typedef struct KzCellRange {
    int x, y, columns, rows;
} KzCellRange;

typedef enum KzMapShape {
    KZ_MAP_RECTANGLE,
    KZ_MAP_ELLIPSE,
    KZ_MAP_POINT,
    KZ_MAP_POLYGON,
    KZ_MAP_POLYLINE,
    KZ_MAP_TILE,
    KZ_MAP_TEXT,
    KZ_MAP_CAPSULE,
} KzMapShape;

typedef struct KzMapText {
    const char *text;
    float size;
    KzColor color;
    vec2s align; /* Within the object's box: 0 is its left or top, and 1 its right or bottom. */
    bool wrap;
} KzMapText;

/* On an isometric map its place and shape are on the ground: see kz_tilemap_project. */
typedef struct KzMapObject {
    int id;
    const char *name, *type; /* Tiled also calls the type a class. A tile lends its own. */
    KzMapShape shape;
    vec2s position; /* What it turns about, before its layer's offset. */
    float rotation;
    KzRect box;          /* Around it before it turns, measured from `position`. */
    const vec2s *points; /* Of a polygon or polyline, measured from `position`. */
    int point_count;
    KzCell cell; /* Of a tile. */
    KzMapText text;
    float opacity;
    bool hidden;
    KzProperties properties; /* Its own, and then its template's and its tile's. */
} KzMapObject;

typedef struct KzMapImage {
    const char *path; /* The file was there when the map loaded. */
    KzColor key;      /* A colour that stands for clear; or zero. */
} KzMapImage;

typedef struct KzTileFrame {
    int tile;
    float duration; /* Seconds. */
} KzTileFrame;

typedef struct KzTile {
    const char *tileset, *type;
    int id;        /* Within its tileset. */
    int image;     /* In the map's `images`; or -1. */
    KzRect source; /* In that image. */
    KzRect box;    /* Where it is drawn, measured from the top left of its cell's box. */
    vec2s offset;  /* The part of that which its tileset asks for. A tile object takes it too. */
    const KzTileFrame *frames;
    int frame_count;
    const KzMapObject *shapes; /* For collision, measured from the top left of its picture. */
    int shape_count;
    KzProperties properties; /* Its own, and then its tileset's. */
} KzTile;

typedef enum KzMapLayerKind {
    KZ_MAP_TILE_LAYER,
    KZ_MAP_OBJECT_LAYER,
    KZ_MAP_IMAGE_LAYER
} KzMapLayerKind;

/* What its groups add to its offset, tint, parallax and hiding is counted in. */
typedef struct KzMapLayer {
    const char *name, *type;
    const char *group; /* The groups around it, as in "Sky/Far"; or "". */
    KzMapLayerKind kind;
    bool hidden;
    vec2s offset;
    vec2s parallax;             /* 1 scrolls with the map, and 0 stays with the camera. */
    KzColor tint;               /* Its alpha is the opacity, and may be 0. */
    const KzMapObject *objects; /* In the order of drawing. */
    int object_count;
    int image; /* In the map's `images`; or -1. */
    vec2s image_size;
    bool repeat_x, repeat_y;
    KzProperties properties; /* Its own, and then its groups'. */
} KzMapLayer;

typedef enum KzMapGrid {
    KZ_MAP_ORTHOGONAL,
    KZ_MAP_ISOMETRIC,
    KZ_MAP_STAGGERED,
    KZ_MAP_HEXAGONAL,
} KzMapGrid;

/* Read its fields freely. Its cells change through kz_tilemap_set_cell, and all of it when its file
 * is saved while a KzTileArt or a KzStage shows it. */
typedef struct KzTilemap {
    const char *path, *type;
    KzMapGrid grid;
    vec2s cell_size;
    float hex_side;
    bool stagger_x, stagger_even; /* Which lines are shifted: odd rows, unless these say. */
    bool from_right, from_bottom; /* Where an orthogonal map's drawing starts. */
    KzCellRange cells;            /* An infinite map's is around its chunks. */
    KzRect bounds;                /* Around those cells. */
    vec2s parallax_origin;
    KzColor background;
    const KzMapLayer *layers; /* Back to front. */
    const KzTile *tiles;      /* The first stands for an empty cell. */
    const KzMapImage *images;
    const char *const *warnings; /* What was wrong with the files, and was worked round. */
    int layer_count, tile_count, image_count, warning_count;
    KzProperties properties;
    uint32_t revision; /* Counts the changes to its cells. */
    uint32_t edition;  /* Counts its reloads. What was read from an earlier one stays readable. */
} KzTilemap;

/* Reads a map in XML or JSON, whatever its name says, with the tilesets and templates that it
 * names. The caller frees the result with kz_tilemap_destroy. On failure returns NULL. */
KzTilemap *kz_tilemap_load(const KzFiles *files, const char *path, KzError *err);

/* NULL is ignored. */
void kz_tilemap_destroy(KzTilemap *map);

/* The first with that name, in any letter case; or -1. */
int kz_tilemap_find_layer(const KzTilemap *map, const char *name);

/* By its id, as a property of KZ_PROPERTY_OBJECT gives it; or NULL. */
const KzMapObject *kz_tilemap_find_object(const KzTilemap *map, int id);

/* 0 outside the map, and for a layer that has no tiles. */
KzCell kz_tilemap_cell(const KzTilemap *map, int layer, int x, int y);

/* False, and no change, if there is no such cell or no such tile. */
bool kz_tilemap_set_cell(KzTilemap *map, int layer, int x, int y, KzCell cell);

enum { KZ_TILEMAP_CHUNK = 16 }; /* Cells along the side of a chunk, counted from `cells`' corner. */

/* For the chunk around a cell: 0 if it has never held a tile, and otherwise a number that grows
 * whenever it changes. What is built from a chunk need only be rebuilt then. */
uint32_t kz_tilemap_chunk_revision(const KzTilemap *map, int layer, int x, int y);

/* Never NULL. */
const KzTile *kz_tilemap_tile(const KzTilemap *map, KzCell cell);

/* The tile whose picture a cell shows at `time` seconds: its own, unless that is animated. */
const KzTile *kz_tilemap_frame(const KzTilemap *map, KzCell cell, double time);

/* The upright box around a cell. */
KzRect kz_tilemap_cell_box(const KzTilemap *map, int x, int y);

/* The cell under a pixel, which may lie outside the map. */
KzSpot kz_tilemap_locate(const KzTilemap *map, vec2s pixel);

/* The map's cells whose boxes may touch `area`. It has none if they all lie outside. */
KzCellRange kz_tilemap_cells_in(const KzTilemap *map, KzRect area);

/* The pixel at which a point of an object is seen. It differs only on an isometric map. */
vec2s kz_tilemap_project(const KzTilemap *map, vec2s point);

/* A layer's offset with its parallax, while the middle of the view is at this pixel. */
vec2s kz_tilemap_layer_offset(const KzTilemap *map, int layer, vec2s middle);

/* Between pixels and a side view in metres, with +Y up from the bottom left of the map's bounds. */
vec2s kz_tilemap_to_metres(const KzTilemap *map, vec2s pixel, float pixels_per_metre);
vec2s kz_tilemap_to_pixels(const KzTilemap *map, vec2s point, float pixels_per_metre);

/* The upright box around one of a layer's objects, in those metres: `x` and `y` are its bottom
 * left. */
KzRect kz_tilemap_object_box(const KzTilemap *map, int layer, const KzMapObject *object,
                             float pixels_per_metre);

/* Of its cells and objects, for a replay to tell one level from another. */
uint64_t kz_hash_tilemap(uint64_t hash, const KzTilemap *map);
