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

/* Around a part as it is deformed: in the model's space if it has a skin, else in its node's. */
KzBox kz_pose_part_bounds(KzPose *pose, const KzPartData *part);
