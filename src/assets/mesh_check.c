#include "assets/mesh.h"

static bool check_levels(const KzMeshData *data, KzError *err)
{
    if (data->level_count > KZ_MESH_MAX_LEVELS)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzMeshData.level_count is over %d",
                            KZ_MESH_MAX_LEVELS);
    for (uint32_t i = 0; i < data->level_count; i++) {
        KzMeshLevel level = data->levels[i];
        if ((uint64_t)level.first_index + level.index_count > data->index_count)
            return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                                "KzMeshData.levels[%u] runs past the %u indices", i,
                                data->index_count);
    }
    return true;
}

static bool check_deforms(const KzMeshData *data, KzError *err)
{
    for (uint32_t i = 0; i < data->morph_count; i++) {
        const KzMorphTarget *target = &data->morphs[i];
        for (uint32_t k = 0; k < target->count; k++)
            if (target->vertices[k] >= data->vertex_count)
                return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                                    "KzMeshData.morphs[%u] moves vertex %u, but there are %u", i,
                                    target->vertices[k], data->vertex_count);
    }
    for (uint32_t i = 0; i < data->spherical_blend_count; i++)
        if (!data->weights || data->spherical_blends[i].vertex >= data->vertex_count)
            return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                                "KzMeshData.spherical_blends[%u] names no skinned vertex", i);
    /* What a table of KZ_TABLE_WIDTH squared holds, which every GPU can take. */
    const uint32_t most_texels = KZ_TABLE_WIDTH * KZ_TABLE_WIDTH;
    return kz_mesh_deform_texels(data) <= most_texels ||
           kz_error_set(err, KZ_ERROR_LIMIT, NULL, "a mesh's morph targets hold over %u offsets",
                        most_texels);
}

bool kz_mesh_check(const KzMeshData *data, KzError *err)
{
    if (!data->positions || !data->indices || !data->vertex_count || !data->index_count)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzMeshData needs positions and indices");
    if ((unsigned)data->primitive > KZ_PRIMITIVE_POINTS)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzMeshData.primitive is unknown");
    if (!data->joints != !data->weights)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzMeshData needs joints with weights");
    for (uint32_t i = 0; i < data->index_count; i++)
        if (data->indices[i] >= data->vertex_count)
            return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                                "KzMeshData.indices[%u] is %u, but there are %u vertices", i,
                                data->indices[i], data->vertex_count);
    for (uint32_t i = 0; i < data->vertex_count; i++)
        if (!glms_vec3_isvalid(data->positions[i]))
            return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                                "KzMeshData.positions[%u] is not finite", i);
    return check_levels(data, err) && check_deforms(data, err);
}
