/* A Tiled map as a lit 3D stage, for a side view. Its cells lie in the plane z = 0, in the metres
 * of kaze/solids.h, and face +Z. A tile is extruded with its own art, or names a model.
 * docs/stages.md is the guide. */
#pragma once

#include <kaze/tilemap.h>
#include <kaze/world.h>

typedef struct KzStage KzStage;

/* One tile as it stands in the world. A call given a stale id warns, and does nothing. */
typedef struct KzPieceId {
    uint32_t index, generation;
} KzPieceId;

typedef struct KzStageDesc {
    KzTilemap *map; /* Required: orthogonal, and outliving the stage's use. Saving reloads it. */
    float pixels_per_metre; /* 0 makes a cell one metre tall. */
    float depth;            /* Metres through its solid layers. 0 means 1.5 cells. */
    bool nearest;           /* Square pixels, for pixel art. */

    /* Hands each of the map's objects to the game, with its box as kz_tilemap_object_box gives it.
     * A tile object that the game does not take stands as scenery, as does one that a reload
     * adds. May be NULL. */
    bool (*take)(void *user, int layer, const KzMapObject *object, KzRect box);
    void *user;
} KzStageDesc;

/* The caller destroys it before the world. On failure returns NULL. */
KzStage *kz_stage_create(KzWorld *world, const KzStageDesc *desc, KzError *err);

/* NULL is ignored. */
void kz_stage_destroy(KzStage *stage);

/* Call it in each frame. It stands the cells in and around `view`, whose `x` and `y` are its bottom
 * left, and clears away the rest; follows the map's changes; and animates and scrolls its layers.
 */
void kz_stage_update(KzStage *stage, KzRect view, double time);

/* Shifts, turns and scales a cell about its middle, until its chunk of the map next changes: for a
 * block that hops. */
void kz_stage_nudge(KzStage *stage, int layer, int x, int y, KzTransform nudge);

/* A tile for the game to move, such as an object that it took. Its middle is its origin, and it has
 * the size of its picture. The stage owns it. Returns a zero id for a cell that shows nothing. */
KzPieceId kz_piece_create(KzStage *stage, KzCell cell, float depth);
void kz_piece_set_transform(KzStage *stage, KzPieceId piece, KzTransform transform);
void kz_piece_destroy(KzStage *stage, KzPieceId piece);
