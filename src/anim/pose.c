#include "anim/pose.h"

#include "anim/clip.h"
#include "anim/frames.h"
#include "anim/rig.h"
#include "anim/stock.h"
#include "core/memory.h"

#include <stdlib.h>

enum { MOST_STEPS = 4 };

/* One clip in a blend, and its share of the mix with all before it. */
typedef struct Moment {
    int clip;
    float time;
    bool in_place;
    float share;
} Moment;

/* What is not needed at once is made on first use: a member of a crowd may need none of it. */
struct KzPose {
    const KzModelData *model;
    uint64_t revision;
    int step_count; /* Unless it is 0, `now` has yet to be made from these. */
    Moment steps[MOST_STEPS];
    uint64_t solved_revision, matrices_revision, joints_revision;
    KzAffine *matrices, *joints;
    KzChannels now;    /* As clips and the user have set it. */
    KzChannels solved; /* After the model's rig has had its say; or a clip that is being blended. */
    KzMmdSolver *mmd;
    bool *mask; /* For each node: whether the layer that is being blended has it. */
};

KzPose *kz_pose_create(const KzModelData *model)
{
    if (!model) return NULL;
    KzPose *pose = KZ_NEW(KzPose);
    pose->model = model;
    pose->mmd = kz_mmd_solver_create(model);
    kz_pose_sample(pose, KZ_CLIP_REST, 0);
    return pose;
}

void kz_pose_destroy(KzPose *pose)
{
    if (!pose) return;
    kz_channels_free(&pose->now);
    kz_channels_free(&pose->solved);
    kz_mmd_solver_destroy(pose->mmd);
    free(pose->mask);
    free(pose->matrices);
    free(pose->joints);
    free(pose);
}

void kz_pose_swap(KzPose *a, KzPose *b)
{
    KZ_SWAP(KzPose, *a, *b);
}

/* Setting the whole pose */

static vec3s shift_of(const KzModelData *model, const Moment *moment)
{
    return moment->in_place
               ? glms_vec3_negate(kz_model_data_travel(model, moment->clip, moment->time))
               : glms_vec3_zero();
}

static void sample(const KzModelData *model, const Moment *moment, KzChannels *into)
{
    if (!into->locals) *into = kz_channels_create(model);
    kz_channels_rest(into, model);
    const KzClipData *clip = kz_model_clip(model, moment->clip);
    if (!clip) return;
    kz_clip_sample(model, clip, moment->time, into);
    if (moment->in_place) kz_channels_shift(into, model, shift_of(model, moment));
}

/* Takes the steps that have been put off. To a reader the pose is the same afterwards. */
static KzChannels *channels_of(const KzPose *reader)
{
    KzPose *pose = (KzPose *)reader;
    for (int i = 0; i < pose->step_count; i++) {
        sample(pose->model, &pose->steps[i], i ? &pose->solved : &pose->now);
        if (i) kz_channels_blend(&pose->now, &pose->solved, pose->model, pose->steps[i].share);
    }
    pose->step_count = 0;
    return &pose->now;
}

static inline void blend(KzPose *pose, Moment moment, const bool *mask)
{
    if (!(moment.share > 0)) return;
    pose->revision++;
    bool replaces = moment.share >= 1;
    if (!mask && (replaces || (pose->step_count && pose->step_count < MOST_STEPS))) {
        if (replaces) pose->step_count = 0;
        pose->steps[pose->step_count++] = moment;
        return;
    }
    KzChannels *now = channels_of(pose);
    sample(pose->model, &moment, &pose->solved);
    if (mask)
        kz_channels_blend_masked(now, &pose->solved, pose->model, mask, moment.share);
    else
        kz_channels_blend(now, &pose->solved, pose->model, moment.share);
}

void kz_pose_sample(KzPose *pose, int clip, float time)
{
    kz_pose_blend(pose, clip, time, 1);
}

void kz_pose_blend(KzPose *pose, int clip, float time, float share)
{
    if (pose) blend(pose, (Moment){clip, time, .share = share}, NULL);
}

/* Each clip takes its share of all that has been mixed so far, which the old pose starts. */
static void blend_animator(KzPose *pose, const KzAnimator *animator, const int *clips,
                           const bool *mask, float share)
{
    float total = 1 - share;
    for (int i = 0; i < 2 * animator->track_count; i++) {
        const KzAnimatorTrack *track = &animator->tracks[i / 2];
        bool is_run = i % 2;
        float weight = share * track->weight * (is_run ? track->run_share : 1 - track->run_share);
        if (!(weight > 0)) continue;
        int clip = is_run ? track->run : track->clip;
        if (clips && clip >= 0 && clip < KZ_MOTION_IDLE) clip = clips[clip];
        const KzClipData *data = kz_model_clip(pose->model, clip);
        float time =
            data && track->duration > 0 ? track->time / track->duration * data->duration : 0;
        total += weight;
        blend(pose, (Moment){clip, time, track->in_place, weight / total}, mask);
    }
}

void kz_pose_animate(KzPose *pose, const KzAnimator *animator, const int *clips)
{
    if (!pose) return;
    uint64_t before = pose->revision;
    blend_animator(pose, animator, clips, NULL, 1);
    if (pose->revision == before) kz_pose_sample(pose, KZ_CLIP_REST, 0);
}

void kz_pose_layer(KzPose *pose, const KzAnimator *animator, const int *clips, int node,
                   float share)
{
    if (!pose || node < 0) return;
    const KzModelData *model = pose->model;
    if (!pose->mask) pose->mask = kz_alloc(model->node_count, sizeof(bool));
    for (int i = 0; i < model->node_count; i++) {
        int own = model->order[i], parent = model->nodes[own].parent;
        pose->mask[own] = own == node || (parent >= 0 && pose->mask[parent]);
    }
    if (node < model->node_count)
        blend_animator(pose, animator, clips, pose->mask, fminf(share, 1));
}

/* The rig, and matrices */

uint64_t kz_pose_revision(const KzPose *pose)
{
    return pose->revision;
}

static KzChannels *solve(KzPose *pose)
{
    const KzModelData *model = pose->model;
    KzChannels *solved = &pose->solved;
    if (pose->solved_revision == pose->revision) return solved;
    const KzChannels *now = channels_of(pose);
    if (!solved->locals) *solved = kz_channels_create(model);
    kz_channels_copy(solved, now, model);
    kz_gaze_apply(model, solved);
    kz_expressions_apply(model, solved);
    kz_mmd_solver_apply(pose->mmd, solved);
    kz_constraints_apply(model, solved);
    pose->solved_revision = pose->revision;
    return solved;
}

static bool has_rig(const KzModelData *model)
{
    return model->vrm || model->mmd || model->expression_count;
}

const KzChannels *kz_pose_solved(KzPose *pose)
{
    const KzChannels *now = channels_of(pose);
    bool differs = has_rig(pose->model) || !glms_vec2_eq(now->gaze, 0);
    return differs || pose->solved_revision == pose->revision ? solve(pose) : now;
}

KzChannels *kz_pose_edit(KzPose *pose)
{
    pose->revision++;
    return channels_of(pose);
}

KzChannels *kz_pose_edit_solved(KzPose *pose)
{
    KzChannels *solved = solve(pose);
    pose->solved_revision = ++pose->revision;
    return solved;
}

KzMmdSolver *kz_pose_mmd_solver(KzPose *pose)
{
    return pose->mmd;
}

const KzModelData *kz_pose_model(const KzPose *pose)
{
    return pose->model;
}

void kz_pose_prepare(KzPose *pose, bool lays_out)
{
    for (int i = 0; i < pose->step_count; i++) {
        const KzClipData *clip = kz_model_clip(pose->model, pose->steps[i].clip);
        if (clip && !clip->frames && lays_out && !has_rig(pose->model))
            kz_clip_lay_out(pose->model, clip);
    }
}

KzPoseSource kz_pose_source(KzPose *pose)
{
    const KzModelData *model = pose->model;
    const Moment *moment = pose->steps;
    const KzClipData *clip = pose->step_count == 1 ? kz_model_clip(model, moment->clip) : NULL;
    const KzClipFrames *frames = clip ? clip->frames : NULL;
    if (!frames || !frames->count) {
        const KzTransform *locals = kz_pose_solved(pose)->locals;
        return (KzPoseSource){locals, locals};
    }
    KzKeySpan span = kz_key_span(frames->times, frames->count, moment->time);
    const KzTransform *from = frames->locals + (size_t)span.key * model->node_count;
    return (KzPoseSource){from, span.share > 0 ? from + model->node_count : from, frames->moves,
                          span.share, shift_of(model, moment)};
}

KzAffine *kz_pose_claim_matrices(KzPose *pose)
{
    if (!pose->matrices) pose->matrices = kz_alloc(pose->model->node_count, sizeof(KzAffine));
    pose->matrices_revision = pose->revision;
    return pose->matrices;
}

const KzAffine *kz_pose_matrices(KzPose *pose)
{
    const KzModelData *model = pose->model;
    if (pose->matrices_revision == pose->revision) return pose->matrices;
    KzAffine *matrices = kz_pose_claim_matrices(pose);
    const KzTransform *locals = kz_pose_solved(pose)->locals;
    kz_affines_from_transforms(locals, model->node_count, matrices);
    for (int i = 0; i < model->node_count; i++) {
        int node = model->order[i], parent = model->nodes[node].parent;
        if (parent >= 0) kz_affine_multiply_to(&matrices[parent], &matrices[node], &matrices[node]);
    }
    return matrices;
}

static void update_joints(KzPose *pose)
{
    const KzAffine *matrices = kz_pose_matrices(pose);
    if (!pose->joints) pose->joints = kz_alloc(pose->model->skin_joint_count, sizeof(KzAffine));
    for (int i = 0; i < pose->model->skin_count; i++) {
        const KzSkinData *skin = &pose->model->skins[i];
        for (int joint = 0; joint < skin->joint_count; joint++)
            kz_affine_multiply_to(&matrices[skin->nodes[joint]], &skin->inverse_binds[joint],
                                  &pose->joints[skin->first_joint + joint]);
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
    return kz_pose_solved(pose)->weights + pose->model->nodes[node].first_weight;
}

/* Single nodes */

static bool has_node(const KzPose *pose, int node)
{
    return pose && node >= 0 && node < pose->model->node_count;
}

KzTransform kz_pose_local(const KzPose *pose, int node)
{
    return has_node(pose, node) ? kz_transform_keep_vanished(channels_of(pose)->locals[node])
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
    kz_pose_edit(pose)->locals[node] = kz_transform_resolve(local);
}

void kz_pose_rotate(KzPose *pose, int node, versors rotation)
{
    KzTransform local = kz_pose_local(pose, node);
    local.rotation = glms_quat_mul(local.rotation, glms_quat_normalize(rotation));
    kz_pose_set_local(pose, node, local);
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
        kz_turn_between(glms_vec3_sub(from, local.position), glms_vec3_sub(to, local.position));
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
    return channels_of(pose)->weights[pose->model->nodes[node].first_weight + morph];
}

void kz_pose_set_morph(KzPose *pose, int node, int morph, float weight)
{
    if (!has_morph(pose, node, morph)) return;
    kz_pose_edit(pose)->weights[pose->model->nodes[node].first_weight + morph] = weight;
}

void kz_pose_prefetch(const KzPose *pose)
{
    kz_prefetch(pose, offsetof(KzPose, now));
}

void kz_pose_prefetch_matrices(const KzPose *pose)
{
    if (pose->matrices) kz_prefetch(pose->matrices, pose->model->node_count * sizeof(KzAffine));
}
