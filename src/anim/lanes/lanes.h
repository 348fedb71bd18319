/* The sums of posing, for several poses of one model at once: each has a lane of every vector.
 *
 * kernels.h has the sums, and is compiled twice: by plain.c, and by avx2.c. So nothing here may
 * include cglm, whose types change under AVX. A wide matrix is its top three rows, as twelve
 * vectors. */
#pragma once

#include <stdint.h>

enum { KZ_MAX_LANES = 8 };

/* A KzTransform is 12 floats, with its parts at these. */
enum { KZ_LANE_POSITION = 0, KZ_LANE_ROTATION = 4, KZ_LANE_SCALE = 8, KZ_LANE_TRANSFORM = 12 };

/* The parts of a node that are not at rest. */
enum { KZ_MOVES_POSITION = 1, KZ_MOVES_ROTATION = 2, KZ_MOVES_SCALE = 4, KZ_MOVES_ALL = 7 };

/* Each lane is a `share` of the way between two lists of transforms, whose rotations are close. */
typedef struct KzLanePoses {
    int node_count;
    const int *order, *parents; /* As the model has them. */
    const float *rest;
    const uint8_t *moves; /* For each node, in any lane. NULL if all may. */
    const float *from[KZ_MAX_LANES], *to[KZ_MAX_LANES];
    float shares[KZ_MAX_LANES];
    float shifts[3][KZ_MAX_LANES]; /* Of the whole model. */
} KzLanePoses;

/* Mirrors KzJointBox. */
typedef struct KzLaneJointBox {
    float min[3], max[3], padding;
    int joint;
} KzLaneJointBox;

typedef struct KzLaneBoxes {
    float min[3][KZ_MAX_LANES], max[3][KZ_MAX_LANES];
} KzLaneBoxes;

typedef struct KzLaneKernels {
    int width; /* How many lanes. Every one of them must be filled. */
    /* Writes a wide matrix for each node, in the model's space. */
    void (*place)(const KzLanePoses *poses, float *nodes);
    /* Writes one for each joint: its node's, after its inverse bind. */
    void (*skin)(const float *nodes, const int *joint_nodes, const float *inverse_binds, int count,
                 float *joints);
    /* Writes each lane's own list of matrices. */
    void (*separate)(const float *wide, int count, float *const lists[]);
    /* Takes how far morph targets reach, and gives the box around the joints' boxes grown by that.
     */
    void (*enclose)(const float *joints, const KzLaneJointBox *own, int count, KzLaneBoxes *boxes);
} KzLaneKernels;

const KzLaneKernels *kz_lanes_plain(void);

/* NULL unless this processor has AVX2 and FMA. */
const KzLaneKernels *kz_lanes_avx2(void);
