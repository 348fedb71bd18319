#include "assets/mesh.h"

#include "core/memory.h"

#include <meshoptimizer.h>
#include <string.h>

enum { LEAST_TRIANGLES = 256 };

static const float TOLERANCE = 0.6f;    /* Pixels by which a level may differ from the whole. */
static const float MOST_ERROR = 0.05f;  /* Of the mesh's size. */
static const float LEAST_SAVING = 0.3f; /* Of the level before. */

/* Returns how many indices it wrote. `error` is a share of the mesh's size. */
static size_t thin(const KzMeshData *data, const uint32_t *from, size_t count, uint32_t *to,
                   float *error)
{
    const float *points = data->positions[0].raw;
    size_t wanted = count / 9 * 3;
    size_t made = meshopt_simplify(to, from, count, points, data->vertex_count, sizeof(vec3s),
                                   wanted, MOST_ERROR, 0, error);
    /* Seams can hold every edge fast. Ignoring them would also weld limbs that are only near at
     * rest. */
    if ((float)made > (1 - LEAST_SAVING) * (float)count && !data->joints && !data->morph_count)
        made = meshopt_simplifySloppy(to, from, count, points, data->vertex_count, sizeof(vec3s),
                                      wanted, MOST_ERROR, error);
    return made;
}

uint32_t *kz_mesh_simplify(KzMeshData *data)
{
    bool has_levels = data->level_count > 1 ||
                      (data->level_count && (data->levels[0].distance > 0 ||
                                             data->levels[0].index_count < data->index_count));
    if (data->primitive != KZ_PRIMITIVE_TRIANGLES || has_levels ||
        data->index_count < 3 * LEAST_TRIANGLES || data->index_count % 3)
        return NULL;
    uint32_t *indices = kz_resize(NULL, data->index_count, KZ_MESH_MAX_LEVELS * sizeof *indices);
    memcpy(indices, data->indices, data->index_count * sizeof *indices);
    float size = meshopt_simplifyScale(data->positions[0].raw, data->vertex_count, sizeof(vec3s));
    float total = size / 1000; /* Normals and colours change even where the shape does not. */
    KzMeshLevel levels[KZ_MESH_MAX_LEVELS] = {{0, data->index_count}}, *last = levels;
    for (; size > 0 && last < levels + KZ_MESH_MAX_LEVELS - 1; last++) {
        float error = 0;
        uint32_t end = last->first_index + last->index_count;
        size_t count =
            thin(data, indices + last->first_index, last->index_count, indices + end, &error);
        if (!count || (float)count > (1 - LEAST_SAVING) * last->index_count) break;
        total += error * size;
        last->distance = total / TOLERANCE;
        last[1] = (KzMeshLevel){end, (uint32_t)count};
    }
    if (last == levels) {
        free(indices);
        return NULL;
    }
    memcpy(data->levels, levels, sizeof levels);
    data->level_count = (uint32_t)(last - levels) + 1;
    data->indices = indices;
    data->index_count = last->first_index + last->index_count;
    return indices;
}
