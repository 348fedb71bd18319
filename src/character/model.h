/* A model as the bank holds it. */
#pragma once

#include "assets/bank.h"
#include "formats/model.h"

#include <kaze/mesh.h>
#include <kaze/model.h>

/* What fills one of a character's palettes. Either may be -1. */
typedef struct KzPaletteSource {
    int skin;
    int morph_node;
} KzPaletteSource;

typedef struct KzModel {
    KzModelData *data;
    KzMeshId *meshes;        /* For each shape. Zero if nothing draws it. */
    KzMaterialId *materials; /* For each of the data's. */
    KZ_ARRAY(KzPaletteSource) palettes;
    int *part_palettes; /* For each part. -1 if it is rigid. */
} KzModel;

extern const KzAssetKind kz_model_kind;

/* Makes the model's materials and their textures. An image that cannot be used is a warning. */
bool kz_model_create_materials(KzModel *model, KzAssets *assets, KzError *err);
