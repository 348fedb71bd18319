#include "anim/pose.h"

#include "anim/clip.h"
#include "anim/rig.h"
#include "core/memory.h"

#include <stdlib.h>

struct KzPose {
    const KzModelData *model;
    KzChannels now;    /* As clips and the user have set it. */
    KzChannels spare;  /* A clip is sampled into this to be blended. */
    KzChannels solved; /* After the model's rig has had its say. */
    KzMmdSolver *mmd;
    KzAffine *matrices, *joints;
    uint64_t revision, solved_revision, matrices_revision, joints_revision;
};

KzPose *kz_pose_create(const KzModelData *model)
{
    KzPose *pose = KZ_NEW(KzPose);
    pose->model = model;
    pose->now = kz_channels_create(model);
    pose->spare = kz_channels_create(model);
    pose->solved = kz_channels_create(model);
    pose->mmd = kz_mmd_solver_create(model);
    pose->matrices = kz_alloc(model->node_count, sizeof(KzAffine));
    pose->joints = kz_alloc(model->skin_joint_count, sizeof(KzAffine));
    kz_pose_sample(pose, KZ_CLIP_REST, 0);
    return pose;
}

void kz_pose_destroy(KzPose *pose)
{
    if (!pose) return;
    kz_channels_free(&pose->now);
    kz_channels_free(&pose->spare);
    kz_channels_free(&pose->solved);
    kz_mmd_solver_destroy(pose->mmd);
    free(pose->matrices);
    free(pose->joints);
    free(pose);
}

/* Setting the whole pose */

static void sample(const KzModelData *model, int clip, float time, KzChannels *into)
{
    kz_channels_rest(into, model);
    if (clip >= 0 && clip < model->clip_count)
        kz_clip_sample(model, &model->clips[clip], time, into);
}

void kz_pose_sample(KzPose *pose, int clip, float time)
{
    if (!pose) return;
    sample(pose->model, clip, time, &pose->now);
    pose->revision++;
}

void kz_pose_blend(KzPose *pose, int clip, float time, float share)
{
    if (!pose || !(share > 0)) return;
    if (share >= 1) {
        kz_pose_sample(pose, clip, time);
        return;
    }
    sample(pose->model, clip, time, &pose->spare);
    kz_channels_blend(&pose->now, &pose->spare, pose->model, share);
    pose->revision++;
}

void kz_pose_animate(KzPose *pose, const KzAnimator *animator, const int *clips)
{
    if (!pose) return;
    float total = 0;
    for (int i = 0; i < animator->track_count; i++) {
        const KzAnimatorTrack *track = &animator->tracks[i];
        if (track->weight <= 0) continue;
        int clip = clips && track->clip >= 0 ? clips[track->clip] : track->clip;
        float phase = track->duration > 0 ? track->time / track->duration : 0;
        total += track->weight;
        kz_pose_blend(pose, clip, phase * kz_model_data_clip(pose->model, clip).duration,
                      track->weight / total);
    }
    if (total == 0) kz_pose_sample(pose, KZ_CLIP_REST, 0);
}

/* Matrices and bounds */

uint64_t kz_pose_revision(const KzPose *pose)
{
    return pose->revision;
}

static KzChannels *solve(KzPose *pose)
{
    const KzModelData *model = pose->model;
    KzChannels *solved = &pose->solved;
    if (pose->solved_revision == pose->revision) return solved;
    kz_channels_copy(solved, &pose->now, model);
    kz_gaze_apply(model, solved);
    kz_expressions_apply(model, solved);
    kz_mmd_solver_apply(pose->mmd, solved);
    kz_constraints_apply(model, solved);
    pose->solved_revision = pose->revision;
    return solved;
}

const KzChannels *kz_pose_solved(KzPose *pose)
{
    return solve(pose);
}

KzChannels *kz_pose_edit(KzPose *pose)
{
    pose->revision++;
    return &pose->now;
}

KzChannels *kz_pose_edit_solved(KzPose *pose)
{
    KzChannels *solved = solve(pose);
    pose->solved_revision = ++pose->revision;
    return solved;
}

const KzModelData *kz_pose_model(const KzPose *pose)
{
    return pose->model;
}

const KzAffine *kz_pose_matrices(KzPose *pose)
{
    const KzModelData *model = pose->model;
    KzAffine *matrices = pose->matrices;
    if (pose->matrices_revision == pose->revision) return matrices;
    const KzTransform *locals = solve(pose)->locals;
    for (int i = 0; i < model->node_count; i++) {
        int node = model->order[i], parent = model->nodes[node].parent;
        KzAffine local = kz_affine_from_transform(&locals[node]);
        matrices[node] = parent < 0 ? local : kz_affine_multiply(&matrices[parent], &local);
    }
    pose->matrices_revision = pose->revision;
    return matrices;
}

static void update_joints(KzPose *pose)
{
    const KzAffine *matrices = kz_pose_matrices(pose);
    for (int i = 0; i < pose->model->skin_count; i++) {
        const KzSkinData *skin = &pose->model->skins[i];
        for (int joint = 0; joint < skin->joint_count; joint++)
            pose->joints[skin->first_joint + joint] =
                kz_affine_multiply(&matrices[skin->nodes[joint]], &skin->inverse_binds[joint]);
    }
    pose->joints_revision = pose->revision;
}

const KzAffine *kz_pose_skin(KzPose *pose, int skin)
{
    if (pose->joints_revision != pose->revision) update_joints(pose);
    return pose->joints + pose->model->skins[skin].first_joint;
}

const float *kz_pose_weights(KzPose *pose, int node)
{
    return solve(pose)->weights + pose->model->nodes[node].first_weight;
}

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

KzBox kz_pose_part_bounds(KzPose *pose, const KzPartData *part)
{
    const KzShapeData *shape = &pose->model->shapes[part->shape];
    KzBox reach = morph_reach(shape, kz_pose_weights(pose, part->node));
    if (part->skin < 0) return box_sum(shape->bounds, reach);

    /* A skinned vertex is an average of where each of its joints would put it. */
    const KzAffine *joints = kz_pose_skin(pose, part->skin);
    KzBox bounds = kz_box_empty();
    for (int i = 0; i < shape->joint_box_count; i++) {
        const KzJointBox *own = &shape->joint_boxes[i];
        bounds = kz_box_union(bounds, kz_affine_box(&joints[own->joint], box_sum(own->box, reach)));
    }
    return bounds;
}

KzBox kz_pose_bounds(KzPose *pose)
{
    KzBox bounds = kz_box_empty();
    for (int i = 0; pose && i < pose->model->part_count; i++) {
        const KzPartData *part = &pose->model->parts[i];
        KzBox box = kz_pose_part_bounds(pose, part);
        if (part->skin < 0) box = kz_affine_box(&kz_pose_matrices(pose)[part->node], box);
        bounds = kz_box_union(bounds, box);
    }
    return bounds;
}

/* Single nodes */

static bool has_node(const KzPose *pose, int node)
{
    return pose && node >= 0 && node < pose->model->node_count;
}

KzTransform kz_pose_local(const KzPose *pose, int node)
{
    return has_node(pose, node) ? kz_transform_keep_vanished(pose->now.locals[node])
                                : (KzTransform){0};
}

KzTransform kz_pose_node(KzPose *pose, int node)
{
    if (!has_node(pose, node)) return (KzTransform){0};
    return kz_transform_keep_vanished(kz_affine_to_transform(&kz_pose_matrices(pose)[node]));
}

void kz_pose_set_local(KzPose *pose, int node, KzTransform local)
{
    if (!has_node(pose, node)) return;
    local.rotation = glms_quat_normalize(local.rotation);
    pose->now.locals[node] = kz_transform_resolve(local);
    pose->revision++;
}

void kz_pose_rotate(KzPose *pose, int node, versors rotation)
{
    KzTransform local = kz_pose_local(pose, node);
    local.rotation = glms_quat_mul(local.rotation, glms_quat_normalize(rotation));
    kz_pose_set_local(pose, node, local);
}

/* The shortest turn from one direction to another. None if either is zero. */
static versors turn_between(vec3s from, vec3s to)
{
    const float opposite = 1e-6f;
    from = glms_vec3_normalize(from);
    to = glms_vec3_normalize(to);
    float w = 1 + glms_vec3_dot(from, to);
    vec3s across = fabsf(from.x) < 0.5f ? kz_vec3(1, 0, 0) : kz_vec3(0, 1, 0);
    vec3s axis = glms_vec3_cross(from, w > opposite ? to : across);
    return glms_quat_normalize(glms_quat_init(axis.x, axis.y, axis.z, w));
}

void kz_pose_aim(KzPose *pose, int node, int tip, vec3s target, float share)
{
    if (!has_node(pose, node) || !has_node(pose, tip)) return;
    /* In the parent's space, the turn is right under any scale or mirror above it. */
    const KzAffine *matrices = kz_pose_matrices(pose);
    int parent = pose->model->nodes[node].parent;
    KzAffine space = parent < 0 ? KZ_AFFINE_IDENTITY : matrices[parent];
    vec3s from, to;
    if (!kz_affine_undo(&space, kz_affine_column(&matrices[tip], 3), &from) ||
        !kz_affine_undo(&space, target, &to))
        return;
    KzTransform local = kz_pose_local(pose, node);
    versors turn =
        turn_between(glms_vec3_sub(from, local.position), glms_vec3_sub(to, local.position));
    local.rotation =
        glms_quat_mul(kz_quat_slerp(glms_quat_identity(), turn, share), local.rotation);
    kz_pose_set_local(pose, node, local);
}

static bool has_morph(const KzPose *pose, int node, int morph)
{
    return has_node(pose, node) && morph >= 0 && morph < pose->model->nodes[node].weight_count;
}

float kz_pose_morph(const KzPose *pose, int node, int morph)
{
    if (!has_morph(pose, node, morph)) return 0;
    return pose->now.weights[pose->model->nodes[node].first_weight + morph];
}

void kz_pose_set_morph(KzPose *pose, int node, int morph, float weight)
{
    if (!has_morph(pose, node, morph)) return;
    pose->now.weights[pose->model->nodes[node].first_weight + morph] = weight;
    pose->revision++;
}
