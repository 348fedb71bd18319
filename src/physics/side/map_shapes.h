/* Which parts of a Tiled map collide, and their outlines in metres. */
#pragma once

#include "core/array.h"

#include <kaze/solids.h>

/* A closed one runs anticlockwise. Free it with KZ_FREE on its points. */
typedef struct KzOutline2 {
    KZ_ARRAY(vec2s) points;
    bool open;
} KzOutline2;

/* Reverses a closed outline that runs clockwise. */
void kz_outline_orient(KzOutline2 *outline);

typedef struct KzMapShapes {
    const KzTilemap *map;
    float pixels_per_metre;
    uint8_t *layers, *tiles;    /* What each says of its solidity. */
    bool layers_say, tiles_say; /* Whether any is marked solid, or has a shape. */
    float overhang;             /* Pixels by which any shape reaches outside its cell. */
    uint32_t edition;           /* Of the map, as these describe it. */
} KzMapShapes;

/* Fails unless the map is orthogonal. A `pixels_per_metre` of 0 makes a cell one metre tall. */
bool kz_map_shapes_create(KzMapShapes *shapes, const KzTilemap *map, float pixels_per_metre,
                          KzError *err);
void kz_map_shapes_free(KzMapShapes *shapes);

/* If the map has been reloaded, describes it afresh and returns true. */
bool kz_map_shapes_follow(KzMapShapes *shapes);

/* False if none of a layer's cells can collide. */
bool kz_map_layer_collides(const KzMapShapes *shapes, int layer);

/* Whether it is a layer of tiles that is meant to be stood on. */
bool kz_map_layer_is_solid(const KzMapShapes *shapes, int layer);

KzSolidity kz_map_cell_solidity(const KzMapShapes *shapes, int layer, KzCell cell);
KzSolidity kz_map_object_solidity(const KzMapShapes *shapes, int layer, const KzMapObject *object);

/* The cells of a layer whose shapes may touch a box in metres. */
KzCellRange kz_map_cells_near(const KzMapShapes *shapes, int layer, vec2s low, vec2s high);

/* A tile with no shapes of its own has one: its picture's box. */
int kz_map_cell_shape_count(const KzMapShapes *shapes, KzCell cell);

/* Each replaces the outline's points. A point or a text gives none. */
void kz_map_cell_outline(const KzMapShapes *shapes, int layer, int x, int y, int shape,
                         KzOutline2 *outline);
void kz_map_object_outline(const KzMapShapes *shapes, int layer, const KzMapObject *object,
                           KzOutline2 *outline);
