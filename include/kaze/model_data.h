/* A model file in memory, with no GPU behind it: for tools, servers and tests.
 * To draw a model, see kaze/character.h. docs/models.md lists what each format supports.
 *
 * Nodes, clips and materials are numbered from 0 in the file's order. A number out of range gives
 * the zero value, with "" for a name, and so does a NULL model. Strings last as long as the model.
 */
#pragma once

#include <kaze/file.h>
#include <kaze/math.h>

typedef struct KzModelData KzModelData;

typedef struct KzModelFacts {
    const char *format;          /* Such as "glTF 2.0". */
    int64_t triangles, vertices; /* A mesh counts once for each node that draws it. */
    int nodes, joints, meshes, materials, images, clips, cameras, warnings;
    KzBox bounds; /* Around the rest pose, in the model's space. Empty if it draws nothing. */
} KzModelFacts;

typedef struct KzModelNode {
    const char *name; /* As in the file: it may be empty, or shared with another node. */
    int parent;       /* -1 for a root. */
    bool is_joint;    /* Some skin follows it. */
    int morph_count;  /* Of the mesh that it draws. */
} KzModelNode;

typedef struct KzModelClip {
    const char *name;
    float duration; /* Seconds. */
    bool once;      /* It has the name of a stock motion that is no loop, such as "jump". */
} KzModelClip;

/* Reads glTF, VRM, VRMA, PMD, PMX or VMD, whatever the name says. Its images are found but
 * not decoded. The caller frees the result with kz_model_data_destroy. On failure returns NULL. */
KzModelData *kz_model_data_load(const KzFiles *files, const char *path, KzError *err);

/* NULL is ignored. */
void kz_model_data_destroy(KzModelData *model);

/* Decodes each image, only to add a warning for any that is damaged. */
void kz_model_data_check_images(KzModelData *model, const KzFiles *files);

KzModelFacts kz_model_data_facts(const KzModelData *model);
KzModelNode kz_model_data_node(const KzModelData *model, int node);
KzModelClip kz_model_data_clip(const KzModelData *model, int clip);
const char *kz_model_data_material_name(const KzModelData *model, int material);
const char *kz_model_data_morph_name(const KzModelData *model, int node, int morph);

/* One line about something that was wrong with the file, and was worked round. */
const char *kz_model_data_warning(const KzModelData *model, int warning);

/* The first with that name; failing that, the first that differs only in letter case; or -1.
 * A clip that was added hides any older one of its name, and those hide the stock motions. */
int kz_model_data_find_node(const KzModelData *model, const char *name);
int kz_model_data_find_clip(const KzModelData *model, const char *name);
int kz_model_data_find_material(const KzModelData *model, const char *name);
int kz_model_data_find_morph(const KzModelData *model, int node, const char *name);
