#include <kaze/scenery.h>

#include "anim/pose.h"
#include "character/model.h"
#include "core/memory.h"
#include "core/text.h"
#include "formats/extras.h"
#include "formats/lineage.h"
#include "render/deform.h"
#include "render/world.h"

struct KzScenery {
    KzWorld *world;
    KzModelId model_id;
    const KzModel *model;
    KzObjectId *objects; /* For each part. Zero for one that is never drawn. */
    bool *hidden;        /* For each part. */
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
    scenery->objects = kz_alloc(data->part_count, sizeof(KzObjectId));
    scenery->hidden = kz_alloc(data->part_count, sizeof(bool));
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

static void destroy_objects(const KzScenery *scenery)
{
    for (int i = 0; i < scenery->model->data->part_count; i++)
        kz_object_destroy(scenery->world, scenery->objects[i]);
    free(scenery->objects);
    free(scenery->hidden);
}

static bool follow_model(KzAssets *assets, void *subject, const char *path, KzError *err)
{
    (void)path;
    KzScenery *scenery = subject, old = *scenery;
    if (!old.model->newer.generation) return true;
    scenery->model = kz_model_find(assets, scenery->model_id);
    bool ok = create_objects(scenery, err);
    const KzModelData *from = old.model->data;
    for (int i = 0; i < from->part_count; i++)
        if (old.hidden[i])
            kz_scenery_set_hidden(scenery,
                                  kz_model_data_find_node(scenery->model->data,
                                                          from->nodes[from->parts[i].node].name),
                                  true);
    destroy_objects(&old);
    return ok;
}

KzScenery *kz_scenery_load(KzWorld *world, const char *path, KzError *err)
{
    KzAssets *assets = kz_world_assets(world);
    KzModelId model_id = kz_model_load(assets, path, err);
    const KzModel *model = kz_model_find(assets, model_id);
    if (!model) return NULL;
    KzScenery *scenery = KZ_NEW(KzScenery);
    world->lease.borrowers++;
    *scenery = (KzScenery){world, model_id, model};
    kz_watch_reloads(assets, follow_model, scenery);
    if (create_objects(scenery, err)) return scenery;
    kz_scenery_destroy(scenery);
    return NULL;
}

void kz_scenery_destroy(KzScenery *scenery)
{
    if (!scenery) return;
    kz_watch_forget(kz_world_assets(scenery->world), scenery);
    destroy_objects(scenery);
    kz_model_release(kz_world_assets(scenery->world), scenery->model_id);
    if (kz_lease_give_back(&scenery->world->lease)) kz_world_destroy(scenery->world);
    free(scenery);
}

KzModelId kz_scenery_model(const KzScenery *scenery)
{
    return scenery->model_id;
}

void kz_scenery_set_hidden(KzScenery *scenery, int node, bool hidden)
{
    const KzModelData *data = scenery->model->data;
    for (int i = 0; node >= 0 && i < data->part_count; i++) {
        if (data->parts[i].node != node && !kz_lineage_is_below(data, data->parts[i].node, node))
            continue;
        scenery->hidden[i] = hidden;
        kz_object_set_hidden(scenery->world, scenery->objects[i], hidden);
    }
}
