/* What each tile of a stage is drawn with. A look is made when it is first asked for. */
#pragma once

#include "core/affine.h"
#include "core/array.h"

#include <kaze/mesh.h>
#include <kaze/model.h>
#include <kaze/tilemap.h>

typedef struct KzTilePart {
    KzMeshId mesh;
    KzMaterialId material;
    KzAffine place;
} KzTilePart;

/* Art is a 1 m cube about the origin, to be scaled to its picture and its layer's depth. A model
 * keeps its own size. */
typedef struct KzTileLook {
    bool is_made;
    KzModelId model; /* Zero for art, whose one part's mesh and material the look owns. */
    KZ_ARRAY(KzTilePart) parts;
} KzTileLook;

typedef struct KzTileLooks {
    KzAssets *assets;
    bool nearest;
    KzImage *images;   /* Of the map. */
    KzTileLook *looks; /* For each tile, and then for each whole image. */
    int tile_count, image_count;
} KzTileLooks;

/* Reads every image and model that the map names, so that a bad one fails here. Free it anyway. */
bool kz_tile_looks_create(KzTileLooks *looks, KzAssets *assets, const KzTilemap *map, KzError *err);
void kz_tile_looks_free(KzTileLooks *looks);

const KzTileLook *kz_tile_look(KzTileLooks *looks, const KzTilemap *map, const KzTile *tile);

/* A flat, unlit card. */
const KzTileLook *kz_image_look(KzTileLooks *looks, int image);
