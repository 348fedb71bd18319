/* Questions about a model's tree of nodes, and about the humanoid's tree of bones. */
#pragma once

#include "formats/model.h"

typedef enum KzSide { KZ_SIDE_LEFT, KZ_SIDE_RIGHT, KZ_SIDE_NONE } KzSide;

/* A limb's bones are numbered in a row, from the upper one. */
enum { KZ_LIMB_UPPER, KZ_LIMB_LOWER, KZ_LIMB_END, KZ_LIMB_TOES };
enum { KZ_FINGER_COUNT = 5, KZ_FINGER_BONES = 3 };

static inline int kz_leg_bone(int side)
{
    return side == KZ_SIDE_LEFT ? KZ_BONE_LEFT_UPPER_LEG : KZ_BONE_RIGHT_UPPER_LEG;
}

/* The shoulder is the bone before it. */
static inline int kz_arm_bone(int side)
{
    return side == KZ_SIDE_LEFT ? KZ_BONE_LEFT_UPPER_ARM : KZ_BONE_RIGHT_UPPER_ARM;
}

/* The first bone of a finger, counted from the thumb. */
static inline int kz_finger_bone(int side, int finger)
{
    return KZ_BONE_LEFT_THUMB_METACARPAL + (side * KZ_FINGER_COUNT + finger) * KZ_FINGER_BONES;
}

/* In a humanoid that lacks no bone. -1 for the hips. */
int kz_bone_parent(int bone);

/* Whether `node` is under `ancestor`, and is not that node itself. False if either is -1. */
bool kz_node_is_below(const KzModelData *model, int node, int ancestor);

/* The lowest node that is, or is above, each of the two. -1 if there is none. */
int kz_nodes_fork(const KzModelData *model, int a, int b);

/* Each node's matrix at rest, untouched by any rig. The caller frees them. */
KzAffine *kz_rest_matrices(const KzModelData *model);

static inline vec3s kz_matrix_place(const KzAffine *matrix)
{
    return kz_affine_column(matrix, 3);
}

/* The identity for node -1, which stands for the model's own space. */
versors kz_node_rotation(const KzAffine *matrices, int node);

/* The shortest turn from one direction to another. None if either is zero. */
versors kz_turn_between(vec3s from, vec3s to);

/* The turn that, made before `first`, gives `both`. */
static inline versors kz_turn_after(versors first, versors both)
{
    return glms_quat_mul(glms_quat_conjugate(first), both);
}
