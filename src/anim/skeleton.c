#include "anim/skeleton.h"

#include "core/memory.h"

int kz_bone_parent(int bone)
{
    switch (bone) {
    case KZ_BONE_RIGHT_EYE:
    case KZ_BONE_JAW: return KZ_BONE_HEAD;
    case KZ_BONE_LEFT_UPPER_LEG:
    case KZ_BONE_RIGHT_UPPER_LEG: return KZ_BONE_HIPS;
    case KZ_BONE_LEFT_SHOULDER:
    case KZ_BONE_RIGHT_SHOULDER: return KZ_BONE_UPPER_CHEST;
    default: break;
    }
    int in_fingers = bone - KZ_BONE_LEFT_THUMB_METACARPAL;
    if (in_fingers < 0 || in_fingers % KZ_FINGER_BONES) return bone - 1;
    return bone < KZ_BONE_RIGHT_THUMB_METACARPAL ? KZ_BONE_LEFT_HAND : KZ_BONE_RIGHT_HAND;
}

bool kz_node_is_below(const KzModelData *model, int node, int ancestor)
{
    while (node >= 0 && ancestor >= 0) {
        node = model->nodes[node].parent;
        if (node == ancestor) return true;
    }
    return false;
}

int kz_nodes_fork(const KzModelData *model, int a, int b)
{
    while (a >= 0 && a != b && !kz_node_is_below(model, b, a)) a = model->nodes[a].parent;
    return a;
}

KzAffine *kz_rest_matrices(const KzModelData *model)
{
    KzAffine *matrices = kz_alloc(model->node_count, sizeof(KzAffine));
    for (int i = 0; i < model->node_count; i++) {
        int node = model->order[i], parent = model->nodes[node].parent;
        KzAffine local = kz_affine_from_transform(&model->rest[node]);
        matrices[node] = parent < 0 ? local : kz_affine_multiply(&matrices[parent], &local);
    }
    return matrices;
}

versors kz_node_rotation(const KzAffine *matrices, int node)
{
    return node < 0 ? glms_quat_identity() : kz_affine_to_transform(&matrices[node]).rotation;
}

versors kz_turn_between(vec3s from, vec3s to)
{
    const float opposite = 1e-6f;
    from = glms_vec3_normalize(from);
    to = glms_vec3_normalize(to);
    float w = 1 + glms_vec3_dot(from, to);
    vec3s across = fabsf(from.x) < 0.5f ? kz_vec3(1, 0, 0) : kz_vec3(0, 1, 0);
    vec3s axis = glms_vec3_cross(from, w > opposite ? to : across);
    return glms_quat_normalize(glms_quat_init(axis.x, axis.y, axis.z, w));
}
