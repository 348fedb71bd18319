/* A Tiled map on the canvas, as Tiled draws it. docs/tilemaps.md is the guide. */
#pragma once

#include <kaze/canvas.h>
#include <kaze/tilemap.h>

typedef struct KzTileArt KzTileArt;

/* Loads a map's images. It borrows the map, shows its changes at once, and reloads it when it is
 * saved. The caller destroys the result, which is NULL on failure. */
KzTileArt *kz_tile_art_create(KzAssets *assets, KzTilemap *map, KzError *err);

/* NULL is ignored. */
void kz_tile_art_destroy(KzTileArt *art);

typedef struct KzTileDrawDesc {
    double time;                  /* Seconds, for animated tiles. */
    int first_layer, layer_count; /* A count of 0 is all the rest. */
    bool nearest;                 /* Square pixels, for pixel art. */
    bool no_parallax;
    bool no_objects; /* Leaves out tile and text objects, for a game that draws its own. */
} KzTileDrawDesc;

/* Draws what can be seen of it, one unit to a pixel of the map. Layers with parallax are shifted by
 * where the middle of the view is. */
void kz_canvas_tilemap(KzCanvas *canvas, const KzTileArt *art, const KzTileDrawDesc *desc);

/* Draws one cell's tile as kz_canvas_sprite would draw `sprite`, whose texture and source are
 * ignored: for an object that the game moves. */
void kz_canvas_cell(KzCanvas *canvas, const KzTileArt *art, KzCell cell, double time,
                    const KzSprite *sprite);
