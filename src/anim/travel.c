/* How far and how fast a clip moves over the ground. */
#include "anim/clip.h"
#include "anim/pose.h"
#include "anim/stock.h"

#include <stdlib.h>

enum { GAIT_SAMPLES = 64 };

/* The hips; or in any other model, the topmost node that the clip moves. */
static int find_root(const KzModelData *model, const KzClipData *clip)
{
    if (model->figure) return model->humanoid[KZ_BONE_HIPS];
    int root = -1;
    for (int i = 0; i < clip->track_count; i++) {
        const KzTrackData *track = &clip->tracks[i];
        if (track->path != KZ_TRACK_POSITION || track->key_count < 2) continue;
        if (root < 0 || kz_node_is_below(model, root, track->node)) root = track->node;
    }
    return root;
}

vec3s kz_model_data_travel(const KzModelData *model, int clip, float time)
{
    const KzClipData *data = model ? kz_model_clip(model, clip) : NULL;
    if (!data) return glms_vec3_zero();
    int root = find_root(model, data);
    vec3s moved =
        glms_vec3_sub(kz_clip_place(model, data, time, root), kz_clip_place(model, data, 0, root));
    return kz_vec3(moved.x, 0, moved.z);
}

static int compare_floats(const void *a, const void *b)
{
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

/* The usual speed at which the ball of the left foot goes backward, while it is near its lowest. */
static float measure_ground_speed(const KzModelData *model, int clip, float duration)
{
    const float down = 0.015f; /* In leg lengths. */
    KzPose *pose = kz_pose_create(model);
    vec3s balls[GAIT_SAMPLES + 1];
    float lowest = INFINITY, step = duration / GAIT_SAMPLES;
    for (int i = 0; i <= GAIT_SAMPLES; i++) {
        kz_pose_sample(pose, clip, i * step);
        balls[i] = kz_transform_point(kz_pose_bone(pose, KZ_BONE_LEFT_FOOT),
                                      model->figure->balls[KZ_SIDE_LEFT]);
        lowest = fminf(lowest, balls[i].y);
    }
    kz_pose_destroy(pose);

    float speeds[GAIT_SAMPLES], highest = lowest + down * model->figure->leg_length;
    int count = 0;
    for (int i = 0; i < GAIT_SAMPLES; i++)
        if (fminf(balls[i].y, balls[i + 1].y) < highest && balls[i + 1].z < balls[i].z)
            speeds[count++] = (balls[i].z - balls[i + 1].z) / step;
    qsort(speeds, count, sizeof *speeds, compare_floats);
    return count ? speeds[count / 2] : 0;
}

KzGait kz_model_data_gait(const KzModelData *model, int clip)
{
    const float least_travel = 0.2f; /* In leg lengths, for a clip not to be made in place. */
    KzGait gait = {clip, kz_model_data_clip(model, clip).duration};
    if (!(gait.duration > 0) || !model->figure) return gait;
    float travel = glms_vec3_norm(kz_model_data_travel(model, clip, gait.duration));
    gait.in_place = travel > least_travel * model->figure->leg_length;
    if (clip >= KZ_MOTION_IDLE)
        gait.speed = kz_motion_facts(clip).speed * model->figure->stock_scale;
    else if (gait.in_place)
        gait.speed = travel / gait.duration;
    else
        gait.speed = measure_ground_speed(model, clip, gait.duration);
    return gait;
}
