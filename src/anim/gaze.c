/* From where a model looks to how its eyes show it. */
#include "anim/pose.h"
#include "anim/rig.h"
#include "formats/lineage.h"
#include "formats/vrm.h"

#include <kaze/face.h>

static KzGazeData gaze_of(const KzModelData *model)
{
    return model->vrm ? model->vrm->gaze : kz_gaze_defaults();
}

/* `positive` and `negative` are the ranges on each side of zero. The result keeps the sign. */
static float map_angle(float angle, KzGazeRange positive, KzGazeRange negative)
{
    const float least_input = 1e-5f;
    KzGazeRange range = angle > 0 ? positive : negative;
    return glm_clamp(angle / fmaxf(range.input, least_input), -1, 1) * range.output;
}

static void turn_eye(const KzModelData *model, int node, float left, float up, KzTransform *locals)
{
    if (node < 0) return;
    versors turn = glms_quat_mul(kz_quat_from_yaw(left), glms_quatv(-up, kz_vec3(1, 0, 0)));
    /* The turn is about the model's axes, however the eye's own lie at rest. */
    versors rest = kz_lineage_rotation(model, model->rest, node);
    versors own = glms_quat_mul(glms_quat_conjugate(rest), glms_quat_mul(turn, rest));
    locals[node].rotation = glms_quat_mul(locals[node].rotation, own);
}

static void weight_expressions(const KzModelData *model, float left, float up, float *weights)
{
    for (int i = 0; i < model->expression_count; i++) {
        switch (model->expressions[i].preset) {
        case KZ_PRESET_LOOK_LEFT: weights[i] += fmaxf(left, 0); break;
        case KZ_PRESET_LOOK_RIGHT: weights[i] += fmaxf(-left, 0); break;
        case KZ_PRESET_LOOK_UP: weights[i] += fmaxf(up, 0); break;
        case KZ_PRESET_LOOK_DOWN: weights[i] += fmaxf(-up, 0); break;
        default: break;
        }
    }
}

void kz_gaze_apply(const KzModelData *model, KzChannels *channels)
{
    if (channels->gaze.x == 0 && channels->gaze.y == 0) return;
    KzGazeData gaze = gaze_of(model);
    float left = kz_angle_wrap(channels->gaze.x);
    float up = map_angle(channels->gaze.y, gaze.up, gaze.down);
    if (gaze.by_expressions) {
        weight_expressions(model, map_angle(left, gaze.outer, gaze.outer), up,
                           channels->expressions);
        return;
    }
    turn_eye(model, model->humanoid[KZ_BONE_LEFT_EYE], map_angle(left, gaze.outer, gaze.inner), up,
             channels->locals);
    turn_eye(model, model->humanoid[KZ_BONE_RIGHT_EYE], map_angle(left, gaze.inner, gaze.outer), up,
             channels->locals);
}

void kz_pose_set_gaze(KzPose *pose, float left, float up)
{
    if (pose && isfinite(left + up)) kz_pose_edit(pose)->gaze = kz_vec2(left, up);
}

static vec3s between_eyes(const KzModelData *model, const KzAffine *matrices)
{
    int left = model->humanoid[KZ_BONE_LEFT_EYE], right = model->humanoid[KZ_BONE_RIGHT_EYE];
    vec3s origin = gaze_of(model).origin;
    if (!glms_vec3_eq(origin, 0) || left < 0 || right < 0)
        return kz_affine_point(&matrices[model->humanoid[KZ_BONE_HEAD]], origin);
    return glms_vec3_center(kz_affine_column(&matrices[left], 3),
                            kz_affine_column(&matrices[right], 3));
}

void kz_pose_look_at(KzPose *pose, vec3s target)
{
    const KzModelData *model = pose ? kz_pose_model(pose) : NULL;
    int head = model ? model->humanoid[KZ_BONE_HEAD] : -1;
    if (head < 0) return;
    vec3s toward = glms_vec3_sub(target, between_eyes(model, kz_pose_matrices(pose)));
    versors now = kz_lineage_rotation(model, kz_pose_solved(pose)->locals, head);
    versors rest = kz_lineage_rotation(model, model->rest, head);
    toward = glms_quat_rotatev(glms_quat_mul(rest, glms_quat_conjugate(now)), toward);
    kz_pose_set_gaze(pose, atan2f(toward.x, toward.z),
                     atan2f(toward.y, hypotf(toward.x, toward.z)));
}
