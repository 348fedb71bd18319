#include <kaze/scenery.h>

#include "anim/pose.h"
#include "character/model.h"
#include "core/memory.h"
#include "core/text.h"
#include "formats/extras.h"
#include "formats/lineage.h"
#include "render/deform.h"

struct KzScenery {
    KzWorld *world;
    KzModelId model_id;
    const KzModel *model;
    KzObjectId *objects; /* For each part. Zero for one that is never drawn. */
};

static bool is_visible(KzProperties visible, KzProperties collision)
{
    const char *kind = kz_properties_text(collision, "collision", "");
    return kz_properties_bool(visible, "visible", !kz_text_same_letters(kind, "trigger"));
}

/* An object that is never moved is the cheapest to cull, so only a shear is set afterwards. */
static KzObjectId create_object(KzWorld *world, KzObjectDesc desc, const KzAffine *place,
                                KzError *err)
{
    const float tolerance = 1e-4f;
    desc.transform = kz_transform_keep_vanished(kz_affine_to_transform(place));
    KzObjectId object = kz_object_create(world, &desc, err);
    float wanted[16], made[16], error = 0;
    kz_affine_to_matrix(place, wanted);
    kz_transform_to_matrix(desc.transform, made);
    for (int i = 0; i < 16; i++) error = fmaxf(error, fabsf(wanted[i] - made[i]));
    if (error > tolerance * glms_vec3_norm(desc.transform.scale))
        kz_object_place(world, object, wanted, NULL);
    return object;
}

static bool create_objects(KzScenery *scenery, KzError *err)
{
    const KzModelData *data = scenery->model->data;
    KzProperties *visible = kz_extras_inherit(data, "visible");
    KzProperties *shadow = kz_extras_inherit(data, "shadow");
    KzProperties *collision = kz_extras_inherit(data, "collision");
    KzPose *rest = kz_pose_create(data);
    bool ok = true;
    for (int i = 0; ok && i < data->part_count; i++) {
        const KzPartData *part = &data->parts[i];
        int node = part->node;
        if (!is_visible(visible[node], collision[node])) continue;
        bool casts = kz_properties_bool(shadow[node], "shadow", true);
        KzObjectDesc desc = {.mesh = scenery->model->meshes[part->shape],
                             .material = scenery->model->materials[part->material],
                             .shadow = casts ? KZ_SHADOW_NORMAL : KZ_SHADOW_NONE};
        /* A skinned mesh stands as it was bound, where its first joint puts it at rest. */
        const KzAffine *place =
            part->skin < 0 ? &kz_pose_matrices(rest)[node] : kz_pose_skin(rest, part->skin);
        scenery->objects[i] = create_object(scenery->world, desc, place, err);
        ok = scenery->objects[i].generation != 0;
    }
    kz_pose_destroy(rest);
    free(visible);
    free(shadow);
    free(collision);
    return ok;
}

KzScenery *kz_scenery_create(KzWorld *world, const char *path, KzError *err)
{
    KzAssets *assets = kz_world_assets(world);
    KzModelId model_id = kz_model_load(assets, path, err);
    const KzModel *model = kz_asset_data(assets, &kz_model_kind, KZ_HANDLE(model_id));
    if (!model) return NULL;
    KzScenery *scenery = KZ_NEW(KzScenery);
    *scenery =
        (KzScenery){world, model_id, model, kz_alloc(model->data->part_count, sizeof(KzObjectId))};
    if (create_objects(scenery, err)) return scenery;
    kz_scenery_destroy(scenery);
    return NULL;
}

void kz_scenery_destroy(KzScenery *scenery)
{
    if (!scenery) return;
    for (int i = 0; i < scenery->model->data->part_count; i++)
        kz_object_destroy(scenery->world, scenery->objects[i]);
    kz_model_release(kz_world_assets(scenery->world), scenery->model_id);
    free(scenery->objects);
    free(scenery);
}

KzModelId kz_scenery_model(const KzScenery *scenery)
{
    return scenery->model_id;
}

void kz_scenery_set_hidden(KzScenery *scenery, int node, bool hidden)
{
    const KzModelData *data = scenery->model->data;
    for (int i = 0; node >= 0 && i < data->part_count; i++)
        if (data->parts[i].node == node || kz_lineage_is_below(data, data->parts[i].node, node))
            kz_object_set_hidden(scenery->world, scenery->objects[i], hidden);
}
