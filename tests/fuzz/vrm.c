/* Reads an avatar or a motion, and then moves its face, its constraints and its springs. */
#include "anim/pose.h"
#include "anim/sway_solver.h"
#include "core/memory.h"
#include "fixtures/gltf.h"

#include <kaze/face.h>

static void swing(const KzModelData *model, KzPose *pose)
{
    bool *swayed = kz_alloc(model->node_count, sizeof(bool));
    void *springs = kz_spring_solver.create(model, swayed);
    KzSwayTick tick = {kz_pose_edit_solved(pose)->locals,
                       kz_alloc(model->node_count, sizeof(KzAffine)), .wind = kz_vec3(1, 0, 0)};
    memcpy(tick.matrices, kz_pose_matrices(pose), model->node_count * sizeof(KzAffine));
    if (springs) {
        KzSwayShape shape;
        kz_spring_solver.reset(springs, &tick);
        for (int i = 0; i < 3; i++) kz_spring_solver.step(springs, &tick);
        for (int i = 0; kz_spring_solver.shape(springs, i, &shape); i++)
            if (shape.node >= model->node_count) abort();
        kz_spring_solver.destroy(springs);
    }
    free(tick.matrices);
    free(swayed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    KzError err = {0};
    KzModelData *model = gltf_load_bytes(data, size, &err);
    if (!model) {
        if (!err.code || !err.cause[0] || strchr(err.cause, '\n')) abort();
        return 0;
    }
    KzPose *pose = kz_pose_create(model);
    kz_pose_sample(pose, 0, 0.3f);
    for (int i = 0; i < model->expression_count; i++) {
        const KzExpressionData *expression = &model->expressions[i];
        kz_pose_set_expression(pose, i, 0.7f);
        for (int bind = 0; bind < expression->material_count; bind++)
            if (expression->materials[bind].material >= model->material_count) abort();
    }
    kz_pose_look_at(pose, kz_vec3(1, 2, 3));
    kz_pose_bounds(pose);
    swing(model, pose);
    kz_pose_destroy(pose);
    kz_model_data_destroy(model);
    return 0;
}
