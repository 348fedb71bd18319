#include <kaze/camera_track.h>

#include "anim/clip.h"
#include "formats/mmd_rig.h"

enum { ANGLES = 3, DISTANCE, FOV };

/* The last key at or before the frame, or else the first. */
static int find_key(const KzMmdRig *rig, float frame)
{
    int low = 0, high = rig->camera_key_count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if ((float)rig->camera_keys[middle].frame <= frame)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static KzMmdCameraKey sample(const KzMmdRig *rig, float frame)
{
    int index = find_key(rig, frame);
    KzMmdCameraKey key = rig->camera_keys[index];
    if (index + 1 == rig->camera_key_count || !(frame > (float)key.frame)) return key;

    /* Keys on neighbouring frames are a cut, which a faster display must not smear. */
    const KzMmdCameraKey *next = &rig->camera_keys[index + 1];
    if (next->frame - key.frame == 1) return key;

    float share = (frame - (float)key.frame) / (float)(next->frame - key.frame);
    float eased[KZ_COUNT(key.easing)];
    for (int i = 0; i < KZ_COUNT(eased); i++) eased[i] = kz_easing_share(next->easing[i], share);
    for (int axis = 0; axis < 3; axis++)
        key.target.raw[axis] = glm_lerp(key.target.raw[axis], next->target.raw[axis], eased[axis]);
    key.angles = glms_vec3_lerp(key.angles, next->angles, eased[ANGLES]);
    key.distance = glm_lerp(key.distance, next->distance, eased[DISTANCE]);
    key.fov = glm_lerp(key.fov, next->fov, eased[FOV]);
    return key;
}

bool kz_camera_track_sample(const KzModelData *motion, float time, KzCamera *camera)
{
    const float least_distance = 0.1f; /* Metres: a camera needs something ahead to look at. */
    if (!motion || !motion->mmd || motion->mmd->camera_key_count == 0) return false;
    KzMmdCameraKey key = sample(motion->mmd, time * KZ_MMD_FRAME_RATE);
    versors rotation = kz_mmd_rotation(key.angles);
    vec3s back = glms_quat_rotatev(rotation, GLMS_ZUP);
    float reach = fmaxf(fabsf(key.distance), least_distance);
    camera->position = kz_vec3_along(key.target, back, key.distance);
    camera->target = kz_vec3_along(camera->position, back, -reach);
    camera->up = glms_quat_rotatev(rotation, GLMS_YUP);
    camera->fov = key.fov;
    camera->ortho_height = key.is_orthographic ? 2 * reach * tanf(key.fov / 2) : 0;
    return true;
}
