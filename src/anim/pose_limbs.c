/* A pose's humanoid bones, and IK on its arms and legs. */
#include "anim/figure.h"
#include "anim/limb.h"
#include "anim/pose.h"

static const KzFigure *figure_of(const KzPose *pose)
{
    return pose ? kz_pose_model(pose)->figure : NULL;
}

KzTransform kz_pose_bone(KzPose *pose, KzBone bone)
{
    const KzFigure *figure = figure_of(pose);
    if (!figure || (unsigned)bone >= KZ_BONE_COUNT || figure->nodes[bone] < 0)
        return (KzTransform){0};
    const KzAffine *matrices = kz_pose_matrices(pose);
    return (KzTransform){kz_matrix_place(&matrices[figure->nodes[bone]]),
                         kz_figure_turn(figure, matrices, bone), glms_vec3_one()};
}

/* Has the legs hold, by themselves, the angles that an MMD model's IK now gives them. */
static void take_over_from_rig(KzPose *pose, const KzFigure *figure)
{
    const KzModelData *model = kz_pose_model(pose);
    if (!model->mmd) return;
    const KzChannels *solved = kz_pose_solved(pose);
    KzChannels *channels = kz_pose_edit(pose);
    for (int bone = KZ_BONE_LEFT_UPPER_LEG; bone <= KZ_BONE_RIGHT_TOES; bone++) {
        int node = figure->nodes[bone];
        if (node >= 0) channels->locals[node].rotation = solved->locals[node].rotation;
    }
    for (int node = 0; node < model->node_count; node++) channels->ik[node] = 0;
}

/* Moves the end of the limb whose upper bone is `first` to `goal`. With an `end_turn`, the end is
 * turned by that alone; with NULL it follows the lower bone. */
static void bend_limb(KzPose *pose, int first, vec3s goal, const versors *end_turn)
{
    const KzModelData *model = kz_pose_model(pose);
    const int *nodes = model->figure->nodes + first;
    const KzAffine *matrices = kz_pose_matrices(pose);
    vec3s joints[3];
    for (int i = KZ_LIMB_UPPER; i <= KZ_LIMB_END; i++)
        joints[i] = kz_matrix_place(&matrices[nodes[i]]);
    /* Knees point ahead, and elbows behind. */
    vec3s bend = glms_quat_rotatev(kz_figure_turn(model->figure, matrices, first),
                                   kz_vec3(0, 0, first < KZ_BONE_LEFT_SHOULDER ? 1 : -1));
    KzLimbTurns bent = kz_limb_solve(joints, goal, bend);

    versors turns[] = {bent.upper, kz_turn_after(bent.upper, bent.lower),
                       kz_turn_after(bent.lower, end_turn ? *end_turn : bent.lower)};
    KzTransform *locals = kz_pose_edit(pose)->locals;
    for (int i = KZ_LIMB_UPPER; i <= KZ_LIMB_END; i++) {
        versors parent = kz_node_rotation(matrices, model->nodes[nodes[i]].parent);
        versors turn = kz_turn_after(parent, glms_quat_mul(turns[i], parent));
        versors *rotation = &locals[nodes[i]].rotation;
        *rotation = glms_quat_normalize(glms_quat_mul(turn, *rotation));
    }
}

void kz_pose_reach(KzPose *pose, KzBone end, vec3s target, float share)
{
    bool is_foot = end == KZ_BONE_LEFT_FOOT || end == KZ_BONE_RIGHT_FOOT;
    bool is_hand = end == KZ_BONE_LEFT_HAND || end == KZ_BONE_RIGHT_HAND;
    if (!figure_of(pose) || !(is_foot || is_hand)) return;
    if (!(share > 0) || !isfinite(glms_vec3_norm2(target))) return;
    if (is_foot) take_over_from_rig(pose, figure_of(pose));
    versors unturned = glms_quat_identity();
    vec3s goal = glms_vec3_lerp(kz_pose_bone(pose, end).position, target, fminf(share, 1));
    bend_limb(pose, (int)end - KZ_LIMB_END, goal, is_foot ? &unturned : NULL);
}

void kz_pose_plant_feet(KzPose *pose, KzFooting left, KzFooting right)
{
    const float airborne = 0.25f; /* The lift, in leg lengths, at which a foot ignores the slope. */
    const KzFigure *figure = figure_of(pose);
    float slopes = glms_vec3_norm2(left.normal) + glms_vec3_norm2(right.normal);
    if (!figure || !isfinite(left.height + right.height + slopes)) return;
    take_over_from_rig(pose, figure);
    float sink = fminf(fminf(left.height, right.height), 0);
    kz_channels_shift(kz_pose_edit(pose), kz_pose_model(pose), kz_vec3(0, sink, 0));
    for (int side = KZ_SIDE_LEFT; side <= KZ_SIDE_RIGHT; side++) {
        KzFooting ground = side == KZ_SIDE_LEFT ? left : right;
        int foot = kz_leg_bone(side) + KZ_LIMB_END;
        vec3s goal = kz_pose_bone(pose, foot).position;
        float lift = (goal.y - sink - figure->places[foot].y) / (airborne * figure->leg_length);
        versors tilt =
            kz_quat_slerp(glms_quat_identity(), kz_turn_between(kz_vec3(0, 1, 0), ground.normal),
                          glm_clamp_zo(2 - 2 * lift));
        goal.y += ground.height - sink;
        bend_limb(pose, kz_leg_bone(side), goal, &tilt);
    }
}
