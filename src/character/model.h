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

typedef struct KzAddedMotion {
    char *path; /* As kz_files_find names it. */
    int first_clip;
} KzAddedMotion;

typedef struct KzModel {
    KzModelData *data;
    char *path;              /* As kz_files_find names it. NULL in a later edition. */
    KzMeshId *meshes;        /* For each shape. Zero if nothing draws it. */
    KzMaterialId *materials; /* For each of the data's. */
    KZ_ARRAY(KzPaletteSource) palettes;
    int *part_palettes; /* For each part. -1 if it is rigid. */
    KZ_ARRAY(KzAddedMotion) motions;
    uint32_t revision;    /* Changes with its clips and its bones. */
    uint32_t open_troupe; /* A cast's scratch: one more than the troupe that has room, or 0. */
    KzModelId newer;      /* What a reload has made of it. Only its data is kept, for the game. */
} KzModel;

extern const KzAssetKind kz_model_kind;

/* Its newest edition; NULL for a stale id. */
KzModel *kz_model_find(const KzAssets *assets, KzModelId model);

/* Has a model of the bank's reloaded whenever this file, its own or a motion's, is saved. */
void kz_model_watch(KzAssets *assets, KzModelId model, const char *path);

/* kz_model_data_add_motion, once for each file, with its warnings logged. */
int kz_model_add_motion(KzModel *model, const KzFiles *files, const char *path, KzError *err);
