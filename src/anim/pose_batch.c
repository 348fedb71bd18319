#include "anim/pose_batch.h"

#include <assert.h>
#include <stdalign.h>

static_assert(sizeof(KzTransform) == KZ_LANE_TRANSFORM * sizeof(float) &&
                  offsetof(KzTransform, rotation) == KZ_LANE_ROTATION * sizeof(float) &&
                  offsetof(KzTransform, scale) == KZ_LANE_SCALE * sizeof(float),
              "lanes.h mirrors KzTransform");
static_assert(sizeof(KzJointBox) == sizeof(KzLaneJointBox), "lanes.h mirrors KzJointBox");

enum { MATRIX = 12 * KZ_MAX_LANES, ALIGNMENT = 64 };

const KzLaneKernels *kz_pose_kernels(bool no_avx2)
{
    const KzLaneKernels *wide = no_avx2 ? NULL : kz_lanes_avx2();
    return wide ? wide : kz_lanes_plain();
}

/* `joined` has room for a byte for each node. Spare lanes repeat the first. */
static void place(const KzLaneKernels *kernels, KzPose *const *poses, int count, uint8_t *joined,
                  float *nodes)
{
    const KzModelData *model = kz_pose_model(poses[0]);
    KzLanePoses lanes = {model->node_count, model->order, model->parents,
                         model->rest->position.raw};
    KzPoseSource first = kz_pose_source(poses[0]);
    lanes.moves = first.moves;
    for (int lane = 0; lane < kernels->width; lane++) {
        KzPoseSource source = lane && lane < count ? kz_pose_source(poses[lane]) : first;
        lanes.from[lane] = source.from->position.raw;
        lanes.to[lane] = source.to->position.raw;
        lanes.shares[lane] = source.share;
        for (int k = 0; k < 3; k++) lanes.shifts[k][lane] = source.shift.raw[k];
        if (!lanes.moves || source.moves == first.moves) continue;
        for (int i = 0; source.moves && i < model->node_count; i++)
            joined[i] = lanes.moves[i] | source.moves[i];
        lanes.moves = source.moves ? joined : NULL;
    }
    kernels->place(&lanes, nodes);
}

void kz_pose_batch_place(KzPoseBatch *batch, KzPose *const *poses, int count)
{
    const KzModelData *model = kz_pose_model(poses[0]);
    int joints = 0;
    for (int i = 0; i < model->skin_count; i++)
        joints = kz_int_max(joints, model->skins[i].joint_count);
    KZ_RESERVE(batch->memory, ((size_t)model->node_count + joints + 1) * MATRIX);
    KZ_RESERVE(batch->moves, model->node_count);
    batch->nodes =
        batch->memory.items + -(uintptr_t)batch->memory.items % ALIGNMENT / sizeof(float);
    batch->joints = batch->nodes + (size_t)model->node_count * MATRIX;
    batch->skin = -1;
    batch->count = count;
    for (int i = 0; i < count; i++) batch->poses[i] = poses[i];
    place(batch->kernels, poses, count, batch->moves.items, batch->nodes);
}

KzAffine kz_pose_batch_node(const KzPoseBatch *batch, int lane, int node)
{
    KzAffine matrix;
    for (int i = 0; i < 12; i++)
        matrix.rows[i / 4][i % 4] =
            batch->nodes[(12 * (size_t)node + i) * batch->kernels->width + lane];
    return matrix;
}

static const KzSkinData *use_skin(KzPoseBatch *batch, int skin)
{
    const KzSkinData *data = &kz_pose_model(batch->poses[0])->skins[skin];
    if (batch->skin != skin)
        batch->kernels->skin(batch->nodes, data->nodes, (const float *)data->inverse_binds,
                             data->joint_count, batch->joints);
    batch->skin = skin;
    return data;
}

void kz_pose_batch_skin(KzPoseBatch *batch, int skin, float *const lists[])
{
    float *all[KZ_MAX_LANES];
    for (int i = 0; i < KZ_MAX_LANES; i++) all[i] = lists[i < batch->count ? i : 0];
    batch->kernels->separate(batch->joints, use_skin(batch, skin)->joint_count, all);
}

void kz_pose_batch_bounds(KzPoseBatch *batch, const KzPartData *part, KzBox boxes[])
{
    if (part->skin < 0) {
        for (int i = 0; i < batch->count; i++)
            boxes[i] = kz_pose_part_bounds(batch->poses[i], part);
        return;
    }
    const KzShapeData *shape = &kz_pose_model(batch->poses[0])->shapes[part->shape];
    KzLaneBoxes lanes = {0};
    for (int i = 0; shape->mesh.morph_count && i < batch->count; i++) {
        KzBox reach = kz_pose_morph_reach(batch->poses[i], part);
        for (int k = 0; k < 3; k++) {
            lanes.min[k][i] = reach.min.raw[k];
            lanes.max[k][i] = reach.max.raw[k];
        }
    }
    use_skin(batch, part->skin);
    batch->kernels->enclose(batch->joints, (const KzLaneJointBox *)shape->joint_boxes,
                            shape->joint_box_count, &lanes);
    for (int i = 0; i < batch->count; i++)
        boxes[i] = (KzBox){kz_vec3(lanes.min[0][i], lanes.min[1][i], lanes.min[2][i]),
                           kz_vec3(lanes.max[0][i], lanes.max[1][i], lanes.max[2][i])};
}

void kz_pose_batch_free(KzPoseBatch *batch)
{
    KZ_FREE(batch->memory);
    KZ_FREE(batch->moves);
}

void kz_poses_place(KzPose *const *poses, int count)
{
    enum { MOST_NODES = 256 }; /* A larger model's are placed when they are asked for. */
    alignas(ALIGNMENT) float nodes[MOST_NODES * MATRIX];
    uint8_t moves[MOST_NODES];
    const KzLaneKernels *kernels = kz_pose_kernels(false);
    for (int first = 0, run; first < count; first += run) {
        KzPose *const *group = poses + first;
        const KzModelData *model = group[0] ? kz_pose_model(group[0]) : NULL;
        for (run = 1; run < kernels->width && first + run < count; run++)
            if (!group[run] || kz_pose_model(group[run]) != model) break;
        if (!model || !model->node_count || model->node_count > MOST_NODES) continue;
        for (int i = 0; i < run; i++) {
            if (first + run + i < count && group[run + i]) kz_pose_prefetch(group[run + i]);
            kz_pose_prefetch_matrices(group[i]);
            kz_pose_prepare(group[i], count >= KZ_MAX_LANES);
        }
        place(kernels, group, run, moves, nodes);
        float *lists[KZ_MAX_LANES];
        for (int i = 0; i < KZ_MAX_LANES; i++)
            lists[i] = i < run ? (float *)kz_pose_claim_matrices(group[i]) : lists[0];
        kernels->separate(nodes, model->node_count, lists);
    }
}
