/* Makes a model into parts that one transform places, and its clips into poses that copies share.
 */
#include "character/crowd.h"

#include "character/merge.h"
#include "core/memory.h"

enum {
    POSES_A_SECOND = 60,
    MOST_POSES = 240,
    PICTURES_A_SECOND = 8,
    MOST_PICTURES = 8 /* Of a clip. */
};

static bool add_part(KzCrowd *crowd, KzMeshData mesh, KzMaterialId material, KzError *err)
{
    KzAssets *assets = crowd->world->assets;
    mesh.simplify = true;
    KzMeshId made = kz_mesh_create(assets, &mesh, err);
    if (!made.generation) return false;
    KzMaterialDesc settings = kz_material_desc(assets, material);
    *KZ_PUSH(crowd->meshes) = made;
    *KZ_PUSH(crowd->materials) = kz_material_create(assets, &settings, NULL);
    for (uint32_t i = 0; !crowd->clip_count && i < mesh.vertex_count; i++)
        *KZ_PUSH(crowd->points) = mesh.positions[i];
    return true;
}

static void add_clip(KzCrowd *crowd, KzPose *pose, int clip, const KzMerged *whole)
{
    const KzModelData *model = kz_pose_model(pose);
    float duration = kz_model_data_clip(model, clip).duration;
    int steps = (int)glm_clamp(duration * POSES_A_SECOND, 1, MOST_POSES),
        pictures = (int)glm_clamp(duration * PICTURES_A_SECOND, 1, MOST_PICTURES);
    crowd->clips[crowd->clip_count++] = (KzCrowdClip){crowd->poses.count, (uint32_t)steps + 1};
    for (int step = 0, shown = -1; step <= steps; step++) {
        KzPalette palette = *KZ_PUSH(crowd->poses) =
            kz_palette_create(crowd->world, (uint32_t)kz_merged_joint_count(model), 0);
        kz_palettes_touch(crowd->world);
        KzAffine *joints = (KzAffine *)(void *)kz_palette_joints(crowd->world, palette);
        kz_pose_sample(pose, clip, duration * step / steps);
        kz_merged_find_joints(pose, joints);
        /* Each picture is the last pose of its share, so that one of them is the clip's end. */
        int picture = kz_int_max(step - 1, 0) * pictures / steps;
        if (picture != shown) *KZ_PUSH(crowd->pictured) = palette;
        shown = picture;
        crowd->pictured.items[crowd->pictured.count - 1] = palette;
        kz_palette_set_picture(crowd->world, palette, (int)crowd->pictured.count - 1);
        if (step < steps && step * pictures / steps == picture) continue;
        for (uint32_t i = 0; i < whole->positions.count; i++)
            *KZ_PUSH(crowd->points) = kz_merged_point(whole, i, joints);
    }
}

static bool add_clips(KzCrowd *crowd, KzPose *pose, const KzCrowdDesc *desc, KzError *err)
{
    const KzModelData *model = kz_pose_model(pose);
    KzMerged whole = kz_merge(model, -1);
    bool ok = true;
    for (int i = 0; ok && i < KZ_CROWD_MAX_CLIPS && desc->clips[i]; i++) {
        int clip = kz_model_data_find_clip(model, desc->clips[i]);
        ok = clip >= 0 || kz_error_set(err, KZ_ERROR_NOT_FOUND, desc->path,
                                       "it has no clip named \"%s\"", desc->clips[i]);
        if (ok) add_clip(crowd, pose, clip, &whole);
    }
    kz_merged_free(&whole);
    return ok;
}

static bool add_model(KzCrowd *crowd, KzModelId id, const KzCrowdDesc *desc, KzError *err)
{
    KzAssets *assets = crowd->world->assets;
    const KzModelData *model = kz_model_data(assets, id);
    if (kz_merged_joint_count(model) > UINT16_MAX)
        return kz_error_set(err, KZ_ERROR_LIMIT, desc->path,
                            "a crowd's model has at most %d joints and parts", UINT16_MAX);
    KzPose *pose = kz_pose_create(model);
    KzAffine *rest = kz_alloc(kz_merged_joint_count(model), sizeof *rest);
    kz_merged_find_joints(pose, rest);
    bool ok = !desc->clips[0] || add_clips(crowd, pose, desc, err),
         is_one = desc->material.generation != 0;
    for (int i = 0; ok && i < (is_one ? 1 : model->material_count); i++) {
        KzMerged merged = kz_merge(model, is_one ? -1 : i);
        if (!crowd->clip_count) kz_merged_freeze(&merged, rest);
        ok = !merged.indices.count ||
             add_part(crowd, kz_merged_mesh(&merged),
                      is_one ? desc->material : kz_model_material(assets, id, i), err);
        kz_merged_free(&merged);
    }
    free(rest);
    kz_pose_destroy(pose);
    return ok && (crowd->meshes.count ||
                  kz_error_set(err, KZ_ERROR_FORMAT, desc->path, "it has no triangles"));
}

bool kz_crowd_bake(KzCrowd *crowd, const KzCrowdDesc *desc, KzError *err)
{
    if (!desc->path && (!desc->mesh || desc->mesh->primitive != KZ_PRIMITIVE_TRIANGLES))
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                            "KzCrowdDesc needs a path, or a mesh of triangles");
    if (!desc->path) return add_part(crowd, *desc->mesh, desc->material, err);
    KzModelId model = kz_model_load(crowd->world->assets, desc->path, err);
    bool ok = model.generation && add_model(crowd, model, desc, err);
    kz_model_release(crowd->world->assets, model);
    return ok;
}
