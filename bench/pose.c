/* Samples a clip and places every joint in the model's space, for 1,000 poses, and draws nothing.
 */
#include "bench.h"

static bool fill(Stage *stage, KzError *err)
{
    stage->data = kz_model_data_load(NULL, stage->model, err);
    if (!stage->data) return false;
    KzModelFacts facts = kz_model_data_facts(stage->data);
    if (!facts.joints || !(kz_model_data_clip(stage->data, scene_clip(stage->data)).duration > 0))
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, stage->model, "it needs joints and a clip");
    stage->joints = facts.joints * stage->count;
    KzPose **poses = stage->items;
    for (int i = 0; i < stage->count; i++) poses[i] = kz_pose_create(stage->data);
    return true;
}

static void pose_all(Stage *stage, int frame)
{
    KzPose **poses = stage->items;
    int clip = scene_clip(stage->data);
    float duration = kz_model_data_clip(stage->data, clip).duration;
    for (int i = 0; i < stage->count; i++) {
        float turns = scene_unit(i) + frame * KZ_TICK / duration;
        kz_pose_sample(poses[i], clip, (turns - floorf(turns)) * duration);
    }
    kz_poses_place(poses, stage->count);
}

static void clear(Stage *stage)
{
    KzPose **poses = stage->items;
    for (int i = 0; i < stage->count; i++) kz_pose_destroy(poses[i]);
}

const BenchScene pose_scene = {
    "pose",        1000, sizeof(KzPose *), .needs_model = true, .fill = fill, .frame = pose_all,
    .clear = clear};
