/* Reads a PMD, PMX or VMD. A model then moves by its morphs, IK and physics; a motion binds. */
#include "fixtures/mmd.h"
#include "anim/pose.h"
#include "core/memory.h"
#include "physics/mmd_sway.h"

#include <kaze/camera_track.h>
#include <kaze/face.h>
#include <kaze/log.h>

static void ignore(void *user, KzLogLevel level, const char *line)
{
}

static void move(const KzModelData *model)
{
    KzPose *pose = kz_pose_create(model);
    kz_pose_sample(pose, 0, 0.3f);
    for (int i = 0; i < model->expression_count; i++) kz_pose_set_expression(pose, i, 0.7f);
    kz_pose_bounds(pose);
    bool *swayed = kz_alloc(model->node_count, sizeof(bool));
    void *bodies = kz_mmd_sway_solver.create(model, swayed);
    KzSwayTick tick = {kz_pose_edit_solved(pose)->locals,
                       kz_alloc(model->node_count, sizeof(KzAffine)),
                       .expressions = kz_pose_solved(pose)->expressions};
    memcpy(tick.matrices, kz_pose_matrices(pose), model->node_count * sizeof(KzAffine));
    if (bodies) {
        kz_mmd_sway_solver.reset(bodies, &tick);
        for (int i = 0; i < 3; i++) kz_mmd_sway_solver.step(bodies, &tick);
        kz_mmd_sway_solver.destroy(bodies);
    }
    free(tick.matrices);
    free(swayed);
    kz_pose_destroy(pose);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static KzString doll_file;
    if (!doll_file.count) doll_file = pmx_file((PmxDesc){0});
    kz_log_set_handler(ignore, NULL);
    KzError err = {0};
    KzModelData *model = mmd_load_bytes(data, size, &err);
    if (!model) {
        if (!err.code || !err.cause[0]) abort();
        return 0;
    }
    move(model);
    kz_camera_track_sample(model, 0.3f, &(KzCamera){0});
    if (model->clip_count) {
        KzModelData *doll = mmd_load_bytes(doll_file.items, doll_file.count, NULL);
        kz_model_data_add_clips(doll, model, "motion", NULL);
        move(doll);
        kz_model_data_destroy(doll);
    }
    kz_model_data_destroy(model);
    return 0;
}
