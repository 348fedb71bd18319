/* Reads a model, and then uses all of it. It is mounted alone, in memory. */
#include "fixtures/gltf.h"
#include "formats/model.h"

#include <kaze/pose.h>

/* What the renderer takes on trust. */
static void check_shape(const KzMeshData *mesh)
{
    for (uint32_t i = 0; i < mesh->index_count; i++)
        if (mesh->indices[i] >= mesh->vertex_count) abort();
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        if (!glms_vec3_isvalid(mesh->positions[i])) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    KzError err = {0};
    KzModelData *model = gltf_load_bytes(data, size, &err);
    if (!model) {
        if (!err.code || !err.cause[0] || strchr(err.cause, '\n')) abort();
        return 0;
    }
    for (int i = 0; i < model->shape_count; i++) check_shape(&model->shapes[i].mesh);
    KzPose *pose = kz_pose_create(model);
    for (int clip = 0; clip < kz_model_data_facts(model).clips; clip++) {
        float duration = kz_model_data_clip(model, clip).duration;
        kz_pose_sample(pose, clip, duration * 0.3f);
        kz_pose_blend(pose, clip, duration, 0.5f);
        kz_pose_bounds(pose);
    }
    kz_pose_destroy(pose);
    kz_model_data_destroy(model);
    return 0;
}
