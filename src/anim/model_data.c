#include <kaze/model_data.h>

#include "anim/pose.h"
#include "anim/recognize.h"
#include "anim/stock.h"
#include "anim/tracks.h"
#include "core/memory.h"
#include "core/misuse.h"
#include "core/text.h"
#include "formats/model_read.h"

#include <string.h>

/* Nested scales can overflow though each one is finite. */
static bool measure_rest_pose(KzModelData *model, const char *path, KzError *err)
{
    const float max_magnitude = 1e18f;
    KzPose *pose = kz_pose_create(model);
    const KzAffine *matrices = kz_pose_matrices(pose);
    int wild = -1;
    for (int node = 0; node < model->node_count && wild < 0; node++)
        for (int column = 0; column < 4; column++)
            if (!(glms_vec3_norm(kz_affine_column(&matrices[node], column)) < max_magnitude))
                wild = node;
    model->bounds = kz_pose_bounds(pose);
    kz_pose_destroy(pose);
    if (wild >= 0)
        return kz_error_set(err, KZ_ERROR_FORMAT, path, "node %d is too large or too far away",
                            wild);
    if (model->part_count && !isfinite(glms_vec3_norm(kz_box_size(model->bounds))))
        return kz_error_set(err, KZ_ERROR_FORMAT, path, "the model is too large to measure");
    return true;
}

KzModelData *kz_model_data_load(const KzFiles *files, const char *path, KzError *err)
{
    KzModelData *model = KZ_NEW(KzModelData);
    for (int bone = 0; bone < KZ_BONE_COUNT; bone++) model->humanoid[bone] = -1;
    bool ok = kz_model_read(model, files, path, err) && kz_model_finish(model, path, err) &&
              measure_rest_pose(model, path, err);
    if (!ok) {
        kz_model_data_destroy(model);
        return NULL;
    }
    for (int i = 0; i < model->clip_count; i++) kz_clip_streamline(model, &model->clips[i]);
    kz_humanoid_recognize(model);
    model->figure = kz_figure_create(model, false);
    return model;
}

void kz_model_data_destroy(KzModelData *model)
{
    if (!model) return;
    kz_figure_destroy(model->figure);
    kz_arena_free(&model->arena);
    free(model);
}

void kz_model_data_check_images(KzModelData *model, const KzFiles *files)
{
    for (int i = 0; i < model->image_count; i++) {
        KzImageData *source = &model->images[i];
        KzImage image;
        KzError fault;
        if (!source->path && !source->bytes) continue;
        bool ok = source->path
                      ? kz_image_load(files, source->path, &image, &fault)
                      : kz_image_decode(source->bytes, source->size, source->label, &image, &fault);
        if (ok)
            kz_image_free(&image);
        else
            kz_model_lose_image(model, source, fault.cause);
    }
}

KzModelFacts kz_model_data_facts(const KzModelData *model)
{
    if (!model) return (KzModelFacts){.format = "", .bounds = kz_box_empty()};
    KzModelFacts facts = {.format = model->format,
                          .nodes = model->node_count,
                          .meshes = model->mesh_count,
                          .materials = model->material_count,
                          .images = model->image_count,
                          .clips = model->clip_count,
                          .cameras = model->camera_count,
                          .warnings = model->warning_count,
                          .bounds = model->bounds};
    for (int i = 0; i < model->node_count; i++) facts.joints += model->nodes[i].is_joint;
    for (int i = 0; i < model->part_count; i++) {
        const KzMeshData *mesh = &model->shapes[model->parts[i].shape].mesh;
        facts.vertices += mesh->vertex_count;
        if (mesh->primitive == KZ_PRIMITIVE_TRIANGLES) facts.triangles += mesh->index_count / 3;
    }
    return facts;
}

KzModelNode kz_model_data_node(const KzModelData *model, int node)
{
    if (!model || node < 0 || node >= model->node_count) return (KzModelNode){"", -1};
    const KzNodeData *data = &model->nodes[node];
    return (KzModelNode){data->name, data->parent, data->is_joint, data->weight_count};
}

KzModelClip kz_model_data_clip(const KzModelData *model, int clip)
{
    const KzClipData *data = model ? kz_model_clip(model, clip) : NULL;
    if (!data) return (KzModelClip){""};
    return (KzModelClip){data->name, data->duration,
                         kz_motion_facts(kz_stock_find(data->name)).once};
}

const char *kz_model_data_material_name(const KzModelData *model, int material)
{
    if (!model || material < 0 || material >= model->material_count) return "";
    return model->materials[material].name;
}

const char *kz_model_data_morph_name(const KzModelData *model, int node, int morph)
{
    if (morph < 0 || morph >= kz_model_data_node(model, node).morph_count) return "";
    return model->meshes[model->nodes[node].mesh].morph_names[morph];
}

const char *kz_model_data_warning(const KzModelData *model, int warning)
{
    return model && warning >= 0 && warning < model->warning_count ? model->warnings[warning] : "";
}

/* Searches an array of items that each begin with their name. */
static int find_name(const void *items, int count, size_t item_size, const char *name)
{
    int alike = -1;
    for (int i = 0; i < count; i++) {
        const char *own = *(const char *const *)((const char *)items + i * item_size);
        if (strcmp(own, name) == 0) return i;
        if (alike < 0 && kz_text_same_letters(own, name)) alike = i;
    }
    return alike;
}

int kz_model_data_find_node(const KzModelData *model, const char *name)
{
    name = KZ_TEXT(name);
    return model ? find_name(model->nodes, model->node_count, sizeof *model->nodes, name) : -1;
}

int kz_model_data_find_clip(const KzModelData *model, const char *name)
{
    name = KZ_TEXT(name);
    if (!model) return -1;
    for (int i = model->clip_count - 1; i >= model->clip_count - model->added_clip_count; i--)
        if (kz_text_same_letters(model->clips[i].name, name)) return i;
    int own = find_name(model->clips, model->clip_count, sizeof *model->clips, name);
    return own < 0 && model->figure ? kz_stock_find(name) : own;
}

int kz_model_data_find_material(const KzModelData *model, const char *name)
{
    name = KZ_TEXT(name);
    if (!model) return -1;
    return find_name(model->materials, model->material_count, sizeof *model->materials, name);
}

int kz_model_data_find_morph(const KzModelData *model, int node, const char *name)
{
    name = KZ_TEXT(name);
    int count = kz_model_data_node(model, node).morph_count;
    if (!count) return -1;
    return find_name(model->meshes[model->nodes[node].mesh].morph_names, count, sizeof(char *),
                     name);
}
