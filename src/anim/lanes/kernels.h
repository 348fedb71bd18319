/* The functions of KzLaneKernels. Whoever includes this has defined:
 *
 *   WIDTH, Wide, KERNEL       the lanes, a vector of them, and the attributes of a function
 *   load, store, spread       from and to memory, and one number in every lane
 *   madd, least, most, size   a * b + c, minimum, maximum, and absolute value
 *   read_four, write_four     four floats of lane i, and after them any of lane i + 4
 *   transpose                 turns four of those into a vector for each float, and back */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#define UNROLLED _Pragma("GCC unroll 12")
#define HELPER KERNEL static inline __attribute__((always_inline))

enum { MATRIX = 12 * WIDTH }; /* Floats in a wide one. */

/* One part of a node, mixed between each lane's two lists. */
HELPER void read_part(const KzLanePoses *poses, const Wide shares[4], size_t at, bool moves,
                      Wide part[4])
{
    if (!moves) {
        UNROLLED for (int i = 0; i < 4; i++) part[i] = spread(poses->rest[at + i]);
        return;
    }
    UNROLLED for (int i = 0; i < 4; i++)
    {
        Wide from = read_four(poses->from, i, at);
        part[i] = madd(read_four(poses->to, i, at) - from, shares[i], from);
    }
    transpose(part);
}

/* The rotation need not have unit length. */
HELPER void write_turn(const Wide q[4], Wide matrix[12])
{
    Wide twice = 2 / madd(q[0], q[0], madd(q[1], q[1], madd(q[2], q[2], q[3] * q[3])));
    Wide x = q[0] * twice, y = q[1] * twice, z = q[2] * twice;
    Wide xx = 1 - x * q[0], wx = x * q[3], wy = y * q[3], wz = z * q[3];
    matrix[0] = madd(-y, q[1], madd(-z, q[2], spread(1)));
    matrix[5] = madd(-z, q[2], xx);
    matrix[10] = madd(-y, q[1], xx);
    matrix[1] = madd(x, q[1], -wz);
    matrix[4] = madd(x, q[1], wz);
    matrix[2] = madd(x, q[2], wy);
    matrix[8] = madd(x, q[2], -wy);
    matrix[6] = madd(y, q[2], -wx);
    matrix[9] = madd(y, q[2], wx);
}

HELPER void multiply(const float *outer, const Wide inner[12], float *product)
{
    UNROLLED for (size_t row = 0; row < 12; row += 4)
    {
        const float *by = outer + row * WIDTH;
        UNROLLED for (size_t column = 0; column < 4; column++)
        {
            Wide sum = load(by) * inner[column];
            if (column == 3) sum = madd(load(by), inner[3], load(by + (size_t)3 * WIDTH));
            sum = madd(load(by + WIDTH), inner[4 + column], sum);
            store(product + (row + column) * WIDTH,
                  madd(load(by + (size_t)2 * WIDTH), inner[8 + column], sum));
        }
    }
}

KERNEL static void place(const KzLanePoses *poses, float *nodes)
{
    Wide shares[4];
    UNROLLED for (int i = 0; i < 4; i++) shares[i] = load(poses->shares);
    transpose(shares);
    for (int i = 0; i < poses->node_count; i++) {
        int node = poses->order[i], parent = poses->parents[node];
        size_t at = (size_t)node * KZ_LANE_TRANSFORM;
        unsigned moves = poses->moves ? poses->moves[node] : KZ_MOVES_ALL;
        Wide part[4], local[12];
        read_part(poses, shares, at + KZ_LANE_ROTATION, moves & KZ_MOVES_ROTATION, part);
        write_turn(part, local);
        read_part(poses, shares, at + KZ_LANE_SCALE, moves & KZ_MOVES_SCALE, part);
        UNROLLED for (int k = 0; k < 9; k++) local[k / 3 * 4 + k % 3] *= part[k % 3];
        read_part(poses, shares, at + KZ_LANE_POSITION, moves & KZ_MOVES_POSITION, part);
        UNROLLED for (int k = 0; k < 3; k++) local[4 * k + 3] = part[k];

        float *placed = nodes + (size_t)node * MATRIX;
        if (parent >= 0) {
            multiply(nodes + (size_t)parent * MATRIX, local, placed);
            continue;
        }
        UNROLLED for (int k = 0; k < 3; k++) local[4 * k + 3] += load(poses->shifts[k]);
        UNROLLED for (size_t k = 0; k < 12; k++) store(placed + k * WIDTH, local[k]);
    }
}

KERNEL static void skin(const float *nodes, const int *joint_nodes, const float *inverse_binds,
                        int count, float *joints)
{
    for (int joint = 0; joint < count; joint++, inverse_binds += 12, joints += MATRIX) {
        Wide bind[12];
        UNROLLED for (int k = 0; k < 12; k++) bind[k] = spread(inverse_binds[k]);
        multiply(nodes + (size_t)joint_nodes[joint] * MATRIX, bind, joints);
    }
}

KERNEL static void separate(const float *wide, int count, float *const lists[])
{
    float *own[WIDTH];
    UNROLLED for (int i = 0; i < WIDTH; i++) own[i] = lists[i];
    for (size_t at = 0; at < 12 * (size_t)count; at += 4) {
        Wide row[4];
        UNROLLED for (size_t i = 0; i < 4; i++) row[i] = load(wide + (at + i) * WIDTH);
        transpose(row);
        UNROLLED for (int i = 0; i < 4; i++) write_four(own, i, at, row[i]);
    }
}

/* A skinned vertex is an average of where each of its joints would put it. */
KERNEL static void enclose(const float *joints, const KzLaneJointBox *own, int count,
                           KzLaneBoxes *boxes)
{
    Wide low[3], high[3];
    UNROLLED for (int k = 0; k < 3; k++) high[k] = -(low[k] = spread(INFINITY));
    for (const KzLaneJointBox *box = own; box < own + count; box++) {
        Wide center[3], half[3];
        UNROLLED for (int k = 0; k < 3; k++)
        {
            Wide to = load(boxes->max[k]) + box->max[k];
            center[k] = (load(boxes->min[k]) + box->min[k] + to) * 0.5f;
            half[k] = to - center[k];
        }
        UNROLLED for (size_t k = 0; k < 3; k++)
        {
            const float *row = joints + (size_t)box->joint * MATRIX + 4 * k * WIDTH;
            Wide x = load(row), y = load(row + WIDTH), z = load(row + (size_t)2 * WIDTH);
            Wide middle =
                madd(x, center[0],
                     madd(y, center[1], madd(z, center[2], load(row + (size_t)3 * WIDTH))));
            Wide extent = madd(size(x), half[0], madd(size(y), half[1], size(z) * half[2]));
            low[k] = least(low[k], middle - extent);
            high[k] = most(high[k], middle + extent);
        }
    }
    UNROLLED for (int k = 0; k < 3; k++)
    {
        store(boxes->min[k], low[k]);
        store(boxes->max[k], high[k]);
    }
}

static const KzLaneKernels kernels = {WIDTH, place, skin, separate, enclose};
