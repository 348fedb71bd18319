/* Inside a stage. stage.c decides what stands where, and pieces.c stands it. */
#pragma once

#include "character/tile_looks.h"
#include "core/pool.h"
#include "physics/side/map_shapes.h"

#include <kaze/stage.h>

typedef struct KzPiece {
    KzCell cell; /* Or 0, for the image of its layer. */
    int layer;   /* -1 for one of the game's. */
    vec2s size;  /* Metres, before any swap. Zero is that of its picture. */
    float depth;
    KzTransform transform; /* Of its middle, before parallax. */
    KzTransform nudge;
    bool is_cell, is_stale;
    int x, y; /* Of a cell. */

    const KzTileLook *look; /* As it is shown. */
    uint32_t first_object;  /* A list through the stage's `links`, from 1. */
} KzPiece;

typedef struct KzPieceLink {
    KzObjectId object;
    uint32_t next;
} KzPieceLink;

typedef struct KzStageLayer {
    float z, depth; /* Of its middle, and through it. */
    vec2s scroll;   /* Metres, from parallax. */
    bool has_scrolled;
} KzStageLayer;

/* A chunk of a layer whose cells are standing. */
typedef struct KzStageChunk {
    int layer, x, y; /* Its first cell. */
    uint32_t revision;
    bool is_wanted;
} KzStageChunk;

struct KzStage {
    KzWorld *world;
    KzTilemap *map;
    float depth;
    KZ_ARRAY(int) taken; /* The ids of the objects that the game took. */
    KzMapShapes shapes;
    KzTileLooks looks;
    KzStageLayer *layers;
    KzPool pieces;
    KZ_ARRAY(KzPieceLink) links;
    uint32_t vacant_link;
    KZ_ARRAY(KzStageChunk) chunks;
    double time;
};

KzPieceId kz_stage_add(KzStage *stage, KzPiece piece);

/* Until it is next shown. */
void kz_piece_hide(KzStage *stage, KzPiece *piece);

/* Brings a piece's objects up to date with its frame, its place and its layer's scroll. */
void kz_piece_show(KzStage *stage, KzPiece *piece);
