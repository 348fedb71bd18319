/* Finds the boxes in a frustum. Boxes that keep still settle into an eight-way tree; new and
 * moving ones stay in a flat list. Both are tested eight at a time. */
#pragma once

#include "core/array.h"

#include <kaze/math.h>

/* Six planes, each with its normal pointing inward. They need not be normalised. */
typedef struct KzFrustum {
    vec4s planes[6];
} KzFrustum;

/* An empty lane has a hugely negative extent, which is outside every plane. */
typedef struct KzBoxes8 {
    float center[3][8], extent[3][8];
} KzBoxes8;

typedef KZ_ARRAY(KzBoxes8) KzBoxBlocks;
typedef KZ_ARRAY(uint32_t) KzIndexList;

enum { KZ_TREE_MAX_DEPTH = 11 };

/* Lane i of block b covers block 8 * b + i of the level below, or on level 0 that item. */
typedef struct KzBoxTree {
    KzBoxBlocks levels[KZ_TREE_MAX_DEPTH];
    int depth;
    KzIndexList items; /* KZ_NO_ITEM where one has left. */
} KzBoxTree;

#define KZ_NO_ITEM UINT32_MAX

/* The zero value is empty. Items are small numbers that the caller chooses. */
typedef struct KzSpatial {
    KzBoxTree tree;
    uint32_t holes;  /* In the tree. */
    uint64_t builds; /* Of the tree. Items join it only then. */
    KzBoxBlocks loose_boxes;
    KzBoxBlocks loose_groups; /* A lane round each of those blocks; or none, since a change. */
    KzIndexList loose;
    KzIndexList settles_at; /* For each of those: the frame from which it counts as still. */
    KzIndexList places; /* By item: its lane in the tree, or in the list with the top bit set. */
    uint32_t frame;
} KzSpatial;

void kz_spatial_add(KzSpatial *spatial, uint32_t item, KzBox box);
void kz_spatial_move(KzSpatial *spatial, uint32_t item, KzBox box);
void kz_spatial_remove(KzSpatial *spatial, uint32_t item);

/* The item must have been added, though it may have been removed since. */
bool kz_spatial_is_in_tree(const KzSpatial *spatial, uint32_t item);

/* Takes an item out of the tree, as if it had moved. */
void kz_spatial_disturb(KzSpatial *spatial, uint32_t item);

/* Call once a frame. It rebuilds the tree when enough has changed to repay that. */
void kz_spatial_settle(KzSpatial *spatial);

typedef enum KzAmong { KZ_AMONG_ALL, KZ_AMONG_STILL, KZ_AMONG_LOOSE } KzAmong;

typedef struct KzCullDesc {
    KzFrustum frustum;
    vec3s eye;
    KzAmong among;
    float least_size;              /* Smaller boxes, corner to corner, may be left out. */
    struct KzOcclusion *occlusion; /* May be NULL. It is offered occluders as they are found. */
    const KzFrustum *also;         /* May be NULL. Items must be in this too. */
} KzCullDesc;

/* Fills `found` with the items that may be seen, roughly nearest to the eye first. */
void kz_spatial_cull(const KzSpatial *spatial, const KzCullDesc *desc, KzIndexList *found);

/* Adds those of some items that are still in the tree, and may be in the frustum. */
void kz_spatial_pick(const KzSpatial *spatial, const KzIndexList *items, const KzBoxBlocks *boxes,
                     const KzFrustum *frustum, KzIndexList *found);

void kz_spatial_free(KzSpatial *spatial);

/* For building the tree. */

typedef struct KzBoxItem {
    vec3s center, extent;
    uint32_t item;
} KzBoxItem;

KzBoxItem kz_boxes_get(const KzBoxBlocks *blocks, uint32_t lane);

/* Writes a lane, adding an empty block if it is the first past the end. */
void kz_boxes_set(KzBoxBlocks *blocks, uint32_t lane, vec3s center, vec3s extent);
void kz_boxes_clear(KzBoxBlocks *blocks, uint32_t lane);

/* Writes one lane of `parents` for each block of `children`. */
void kz_boxes_enclose(KzBoxBlocks *parents, const KzBoxBlocks *children);

/* Replaces the tree's contents. Takes `items`, with room for a multiple of 8, for its own memory.
 */
void kz_box_tree_build(KzBoxTree *tree, KzBoxItem *items, uint32_t count);
