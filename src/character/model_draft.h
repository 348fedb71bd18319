/* A model on its way from a file to the bank. Only the last two steps need the app's thread. */
#pragma once

#include "assets/mesh.h"
#include "character/model.h"

/* One of its images, which materials can read both as colours and as data. */
typedef struct KzDraftImage {
    bool is_wanted[2];       /* As sRGB, and linear. */
    KzTextureId textures[2]; /* Likewise. */
    KzImage decoded;         /* Unless it has no pixels: then it is decoded as it is uploaded. */
    bool is_shared;          /* The bank has it already. */
} KzDraftImage;

typedef struct KzDraftShape {
    bool is_wanted;
    KzSimplified simplified;
    KzMeshId mesh;
} KzDraftShape;

/* The zero value is empty. */
typedef struct KzModelDraft {
    KzModelData *data;
    KzDraftImage *images;
    KzDraftShape *shapes;
    int uploaded;     /* Of its images and then its shapes. */
    bool is_finished; /* A model in the bank owns `data`. */
} KzModelDraft;

bool kz_model_draft_read(KzModelDraft *draft, const KzFiles *files, const char *path, KzError *err);

/* Decodes its images and makes its simpler levels. `jobs` may be NULL. */
void kz_model_draft_decode(KzModelDraft *draft, const KzFiles *files, KzJobs *jobs,
                           bool simplifies);

/* Puts one more image or shape on the GPU. False once there are none left. */
bool kz_model_draft_upload(KzModelDraft *draft, KzAssets *assets);

/* Adds it to the bank under `key`, with one user; or shares a model that is there by now. */
KzModelId kz_model_draft_finish(KzModelDraft *draft, KzAssets *assets, const char *path,
                                const char *key, KzError *err);

/* At any step; or after the last, before that model is released. */
void kz_model_draft_free(KzModelDraft *draft, KzAssets *assets);

/* model_materials.c */

/* Marks the images that the materials read. */
void kz_model_want_images(KzModelDraft *draft);

/* From the draft's textures. A placeholder stands in for a colour map that is lost. */
bool kz_model_create_materials(KzModel *model, KzDraftImage *images, KzAssets *assets,
                               KzError *err);
