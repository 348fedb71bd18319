/* Makes a mesh's simpler levels, each with about a third of the triangles of the one before. */
#include "assets/mesh_seams.h"

#include "core/memory.h"

#include <meshoptimizer.h>
#include <string.h>

enum { LEAST_TRIANGLES = 64 };

static const float TOLERANCE = 0.6f;    /* Pixels by which a level may differ from the whole. */
static const float MOST_ERROR = 0.05f;  /* Of the mesh's size. */
static const float LEAST_SAVING = 0.3f; /* Of the level before. */

typedef struct Level {
    uint32_t *indices;
    size_t count;
    float error; /* From the level before, as a share of the mesh's size. */
} Level;

static Level thin(const KzMeshData *data, const uint32_t *from, size_t count, uint32_t *to)
{
    const float *points = data->positions[0].raw;
    size_t wanted = count / 9 * 3;
    Level made = {to};
    made.count = meshopt_simplify(to, from, count, points, data->vertex_count, sizeof(vec3s),
                                  wanted, MOST_ERROR, 0, &made.error);
    /* Seams can hold every edge fast. Ignoring them would also weld limbs that are only near at
     * rest. */
    if ((float)made.count <= (1 - LEAST_SAVING) * (float)count || data->joints || data->morph_count)
        return made;
    made.count = meshopt_simplifySloppy(to, from, count, points, data->vertex_count, sizeof(vec3s),
                                        wanted, MOST_ERROR, &made.error);
    made.error *= 2.5f; /* It does not count the holes that it makes. */
    return made;
}

/* Crossing seams smears the texture, so it must gain much. `welded` is scratch. */
static Level thin_skinned(const KzSeams *seams, KzSimplified *whole, Level last, uint32_t *welded)
{
    const float smear = 1.5f, least_gain = 1.5f;
    const KzMeshData *data = seams->data;
    Level kept = {last.indices + last.count, .error = INFINITY};
    if (!whole->added.count) kept = thin(data, last.indices, last.count, kept.indices);
    for (size_t i = 0; i < last.count; i++) {
        uint32_t v = last.indices[i];
        if (whole->added.count && v >= data->vertex_count)
            v = whole->added.items[v - data->vertex_count].shape;
        welded[i] = seams->points[v];
    }
    Level crossed = thin(&seams->welded, welded, last.count, welded + last.count);
    crossed.error *= smear;
    if (kept.error * (float)kept.count <= least_gain * crossed.error * (float)crossed.count)
        return kept;
    meshopt_optimizeVertexCache(kept.indices, crossed.indices, crossed.count, data->vertex_count);
    kz_seams_restore(seams, kept.indices, crossed.count, &whole->added);
    return (Level){kept.indices, crossed.count, crossed.error};
}

static bool is_worth_it(const KzMeshData *data)
{
    bool has_levels = data->level_count > 1 ||
                      (data->level_count && (data->levels[0].distance > 0 ||
                                             data->levels[0].index_count < data->index_count));
    return data->primitive == KZ_PRIMITIVE_TRIANGLES && !has_levels &&
           data->index_count >= 3 * LEAST_TRIANGLES && data->index_count % 3 == 0;
}

static void add_levels(const KzMeshData *data, KzSimplified *whole)
{
    bool is_skinned = data->joints && data->weights;
    KzSeams seams = is_skinned ? kz_seams_find(data) : (KzSeams){0};
    uint32_t *scratch = kz_resize(NULL, is_skinned ? data->index_count : 0, 2 * sizeof *scratch);
    float size = meshopt_simplifyScale(data->positions[0].raw, data->vertex_count, sizeof(vec3s));
    float total = size / 1000; /* Normals and colours change even where the shape does not. */
    Level last = {whole->indices, data->index_count};
    for (; size > 0 && whole->level_count < KZ_MESH_MAX_LEVELS; whole->level_count++) {
        Level made = is_skinned ? thin_skinned(&seams, whole, last, scratch)
                                : thin(data, last.indices, last.count, last.indices + last.count);
        if (!made.count || (float)made.count > (1 - LEAST_SAVING) * (float)last.count) break;
        meshopt_optimizeVertexCache(made.indices, made.indices, made.count,
                                    data->vertex_count + whole->added.count);
        total += made.error * size;
        whole->levels[whole->level_count - 1].distance = total / TOLERANCE;
        whole->levels[whole->level_count] =
            (KzMeshLevel){(uint32_t)(made.indices - whole->indices), (uint32_t)made.count};
        last = made;
    }
    kz_seams_free(&seams);
    free(scratch);
}

KzSimplified kz_mesh_simplify(const KzMeshData *data)
{
    if (!is_worth_it(data)) return (KzSimplified){0};
    KzSimplified whole = {kz_resize(NULL, data->index_count, KZ_MESH_MAX_LEVELS * sizeof(uint32_t)),
                          {{0, data->index_count}},
                          1};
    memcpy(whole.indices, data->indices, data->index_count * sizeof(uint32_t));
    add_levels(data, &whole);
    if (whole.level_count == 1) kz_simplified_free(&whole);
    return whole;
}

void kz_simplified_free(KzSimplified *simplified)
{
    free(simplified->indices);
    KZ_FREE(simplified->added);
    *simplified = (KzSimplified){0};
}
