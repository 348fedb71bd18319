/* Works out several poses of one model at once. */
#pragma once

#include "anim/lanes/lanes.h"
#include "anim/pose.h"
#include "core/array.h"

/* Start one as (KzPoseBatch){kz_pose_kernels(...)}. Its memory serves any number of batches. */
typedef struct KzPoseBatch {
    const KzLaneKernels *kernels;
    KzPose *poses[KZ_MAX_LANES];
    int count;
    float *nodes, *joints; /* Wide matrices, in `memory`. */
    int skin;              /* Whose those joints are, or -1. */
    KZ_ARRAY(float) memory;
    KZ_ARRAY(uint8_t) moves;
} KzPoseBatch;

/* The widest that this processor has, or the plain ones. */
const KzLaneKernels *kz_pose_kernels(bool no_avx2);

/* Places the nodes of up to `kernels->width` poses, which the calls below then read. */
void kz_pose_batch_place(KzPoseBatch *batch, KzPose *const *poses, int count);

KzAffine kz_pose_batch_node(const KzPoseBatch *batch, int lane, int node);

/* Writes each pose's list as kz_pose_skin would give it. */
void kz_pose_batch_skin(KzPoseBatch *batch, int skin, float *const lists[]);

/* Writes what kz_pose_part_bounds would give for each. */
void kz_pose_batch_bounds(KzPoseBatch *batch, const KzPartData *part, KzBox boxes[]);

void kz_pose_batch_free(KzPoseBatch *batch);
