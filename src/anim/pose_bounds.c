#include "anim/pose.h"

/* The box of every sum of a point in `a` and a point in `b`. */
static KzBox box_sum(KzBox a, KzBox b)
{
    return (KzBox){glms_vec3_add(a.min, b.min), glms_vec3_add(a.max, b.max)};
}

KzBox kz_pose_morph_reach(KzPose *pose, const KzPartData *part)
{
    const KzShapeData *shape = &kz_pose_model(pose)->shapes[part->shape];
    const float *weights = shape->mesh.morph_count ? kz_pose_weights(pose, part->node) : NULL;
    KzBox reach = {0};
    for (uint32_t i = 0; i < shape->mesh.morph_count; i++) {
        if (weights[i] == 0) continue;
        vec3s low = glms_vec3_scale(shape->morph_boxes[i].min, weights[i]);
        vec3s high = glms_vec3_scale(shape->morph_boxes[i].max, weights[i]);
        reach = box_sum(reach, weights[i] > 0 ? (KzBox){low, high} : (KzBox){high, low});
    }
    return reach;
}

static KzFloat4 widen(vec3s v)
{
    return (KzFloat4){v.x, v.y, v.z};
}

/* A skinned vertex is an average of where each of its joints would put it. */
static KzBox skinned_bounds(const KzShapeData *shape, const KzAffine *joints, KzBox reach)
{
    KzBox bounds = kz_box_empty();
    KzFloat4 least = widen(bounds.min), most = widen(bounds.max);
    KzFloat4 reach_low = widen(reach.min), reach_high = widen(reach.max);
    for (int i = 0; i < shape->joint_box_count; i++) {
        const KzJointBox *own = &shape->joint_boxes[i];
        KzFloat4 low = kz_float4_load(&own->box.min) + reach_low;
        KzFloat4 high = kz_float4_load(&own->box.max) + reach_high;
        KzFloat4 center = (low + high) * 0.5f, half = high - center;

        const KzAffine *joint = &joints[own->joint];
        KzFloat4 axes[4] = {kz_float4_load(joint->rows[0]), kz_float4_load(joint->rows[1]),
                            kz_float4_load(joint->rows[2])};
        kz_float4_transpose(axes);
        KzFloat4 middle =
            (axes[0] * center[0] + axes[1] * center[1]) + (axes[2] * center[2] + axes[3]);
        KzFloat4 extent = kz_float4_abs(axes[0]) * half[0] + kz_float4_abs(axes[1]) * half[1] +
                          kz_float4_abs(axes[2]) * half[2];
        least = kz_float4_min(least, middle - extent);
        most = kz_float4_max(most, middle + extent);
    }
    return (KzBox){kz_vec3(least[0], least[1], least[2]), kz_vec3(most[0], most[1], most[2])};
}

KzBox kz_pose_part_bounds(KzPose *pose, const KzPartData *part)
{
    const KzShapeData *shape = &kz_pose_model(pose)->shapes[part->shape];
    KzBox reach = kz_pose_morph_reach(pose, part);
    if (part->skin < 0) return box_sum(shape->bounds, reach);
    return skinned_bounds(shape, kz_pose_skin(pose, part->skin), reach);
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
