#include "anim/pose.h"

/* The box of every sum of a point in `a` and a point in `b`. */
static KzBox box_sum(KzBox a, KzBox b)
{
    return (KzBox){glms_vec3_add(a.min, b.min), glms_vec3_add(a.max, b.max)};
}

/* Around every offset that the morph targets now give to a vertex. */
static KzBox morph_reach(const KzShapeData *shape, const float *weights)
{
    KzBox reach = {0};
    for (uint32_t i = 0; i < shape->mesh.morph_count; i++) {
        if (weights[i] == 0) continue;
        vec3s low = glms_vec3_scale(shape->morph_boxes[i].min, weights[i]);
        vec3s high = glms_vec3_scale(shape->morph_boxes[i].max, weights[i]);
        reach = box_sum(reach, weights[i] > 0 ? (KzBox){low, high} : (KzBox){high, low});
    }
    return reach;
}

/* kz_box_union with kz_affine_box of box_sum, written out: a crowd does it for every joint. */
static inline void grow(KzBox *bounds, const KzAffine *joint, const KzBox *box, const KzBox *reach)
{
    vec3s low = glms_vec3_add(box->min, reach->min), high = glms_vec3_add(box->max, reach->max);
    vec4 least = {joint->rows[0][3], joint->rows[1][3], joint->rows[2][3]}, most;
    glm_vec4_copy(least, most);
    for (int i = 0; i < 3; i++) {
        vec4 axis = {joint->rows[0][i], joint->rows[1][i], joint->rows[2][i]}, a, b;
        glm_vec4_scale(axis, low.raw[i], a);
        glm_vec4_scale(axis, high.raw[i], b);
        glm_vec4_minadd(a, b, least);
        glm_vec4_maxadd(a, b, most);
    }
    glm_vec3_minv(bounds->min.raw, least, bounds->min.raw);
    glm_vec3_maxv(bounds->max.raw, most, bounds->max.raw);
}

KzBox kz_pose_part_bounds(KzPose *pose, const KzPartData *part)
{
    const KzShapeData *shape = &kz_pose_model(pose)->shapes[part->shape];
    KzBox reach = morph_reach(shape, kz_pose_weights(pose, part->node));
    if (part->skin < 0) return box_sum(shape->bounds, reach);

    /* A skinned vertex is an average of where each of its joints would put it. */
    const KzAffine *joints = kz_pose_skin(pose, part->skin);
    KzBox bounds = kz_box_empty();
    for (int i = 0; i < shape->joint_box_count; i++) {
        const KzJointBox *own = &shape->joint_boxes[i];
        grow(&bounds, &joints[own->joint], &own->box, &reach);
    }
    return bounds;
}

KzBox kz_pose_bounds(KzPose *pose)
{
    KzBox bounds = kz_box_empty();
    for (int i = 0; pose && i < kz_pose_model(pose)->part_count; i++) {
        const KzPartData *part = &kz_pose_model(pose)->parts[i];
        KzBox box = kz_pose_part_bounds(pose, part);
        if (part->skin < 0) box = kz_affine_box(&kz_pose_matrices(pose)[part->node], box);
        bounds = kz_box_union(bounds, box);
    }
    return bounds;
}
