/* What drawing needs of a pose. Its matrices are brought up to date when they are asked for. */
#pragma once

#include "anim/channels.h"

#include <kaze/pose.h>

#include <float.h>

/* Clips hide a node by scaling it to nothing, but to the public an all-zero scale means 1. */
static inline KzTransform kz_transform_keep_vanished(KzTransform transform)
{
    if (glms_vec3_eq(transform.scale, 0)) transform.scale = glms_vec3_broadcast(FLT_MIN);
    return transform;
}

/* Changes whenever the pose does. */
uint64_t kz_pose_revision(const KzPose *pose);

/* Exchanges everything, their models too. */
void kz_pose_swap(KzPose *a, KzPose *b);

const KzModelData *kz_pose_model(const KzPose *pose);

/* NULL unless it is of an MMD model. */
struct KzMmdSolver *kz_pose_mmd_solver(KzPose *pose);

/* The channels as clips and the user have set them, to be changed. */
KzChannels *kz_pose_edit(KzPose *pose);

/* The channels once the model's rig (anim/rig.h) has been applied. */
const KzChannels *kz_pose_solved(KzPose *pose);

/* The same, for springs and physics to change. That lasts until the pose is next set. */
KzChannels *kz_pose_edit_solved(KzPose *pose);

/* For each node, the matrix from its own space to the model's. */
const KzAffine *kz_pose_matrices(KzPose *pose);

/* For each of a skin's joints, the matrix from the mesh's space to the model's. */
const KzAffine *kz_pose_skin(KzPose *pose, int skin);

/* The weights of a node's morph targets. */
const float *kz_pose_weights(KzPose *pose, int node);

/* Around every offset that a part's morph targets now give to a vertex. */
KzBox kz_pose_morph_reach(KzPose *pose, const KzPartData *part);

/* Around a part as it is deformed: in the model's space if it has a skin, else in its node's. */
KzBox kz_pose_part_bounds(KzPose *pose, const KzPartData *part);

/* For batches. Setting a pose only notes its clips, so that a batch can do the sampling. */

/* Readies those clips, after which any one thread may use the pose. `lays_out` spends memory on
 * making them quick to sample, which many poses repay. */
void kz_pose_prepare(KzPose *pose, bool lays_out);

/* The solved nodes: a `share` of the way between two lists, and then all shifted. */
typedef struct KzPoseSource {
    const KzTransform *from, *to;
    const uint8_t *moves; /* As in KzClipFrames, or NULL. */
    float share;
    vec3s shift;
} KzPoseSource;

KzPoseSource kz_pose_source(KzPose *pose);

/* As kz_prefetch: what a batch reads of it, and what it writes. */
void kz_pose_prefetch(const KzPose *pose);
void kz_pose_prefetch_matrices(const KzPose *pose);

/* Where to write what kz_pose_matrices will give. */
KzAffine *kz_pose_claim_matrices(KzPose *pose);
