#include "geometry/builder.h"

#include "core/memory.h"

#include <string.h>

KzBuilder *kz_builder_create(void)
{
    KzBuilder *builder = KZ_NEW(KzBuilder);
    kz_builder_clear(builder);
    return builder;
}

void kz_builder_destroy(KzBuilder *builder)
{
    if (!builder) return;
    KZ_FREE(builder->positions);
    KZ_FREE(builder->normals);
    KZ_FREE(builder->uvs);
    KZ_FREE(builder->uvs2);
    KZ_FREE(builder->colors);
    KZ_FREE(builder->indices);
    KZ_FREE(builder->level_indices);
    KZ_FREE(builder->runs);
    free(builder);
}

void kz_builder_clear(KzBuilder *builder)
{
    builder->positions.count = builder->normals.count = builder->colors.count = 0;
    builder->uvs.count = builder->uvs2.count = 0;
    builder->indices.count = builder->runs.count = 0;
    builder->error = (KzError){0};
    builder->depth = 0;
    KzBuilderState *state = &builder->stack[0];
    *state = (KzBuilderState){.color = {255, 255, 255, 255}, .to = INFINITY};
    for (int i = 0; i < 3; i++) state->axes[i].raw[i] = state->normal_axes[i].raw[i] = 1;
}

static bool check_limit(KzBuilder *builder, bool ok, int limit, const char *things)
{
    if (builder->error.code != KZ_OK) return false;
    return ok || kz_error_set(&builder->error, KZ_ERROR_LIMIT, NULL,
                              "mesh builder: more than %d %s", limit, things);
}

static vec3s apply(const vec3s axes[3], vec3s v)
{
    return kz_vec3_along(kz_vec3_along(glms_vec3_scale(axes[0], v.x), axes[1], v.y), axes[2], v.z);
}

void kz_builder_push(KzBuilder *builder, KzTransform transform)
{
    if (!check_limit(builder, builder->depth < KZ_BUILDER_MAX_DEPTH, KZ_BUILDER_MAX_DEPTH,
                     "nested pushes"))
        return;
    const KzBuilderState *outer = &builder->stack[builder->depth++];
    KzBuilderState *state = &builder->stack[builder->depth];
    *state = *outer;
    float matrix[16];
    kz_transform_to_matrix(transform, matrix);
    for (int i = 0; i < 3; i++) {
        vec3s axis = kz_vec3(matrix[4 * i], matrix[4 * i + 1], matrix[4 * i + 2]);
        state->axes[i] = apply(outer->axes, axis);
    }
    state->origin = glms_vec3_add(outer->origin, apply(outer->axes, transform.position));
    vec3s *axes = state->axes;
    state->mirrored = glms_vec3_dot(axes[0], glms_vec3_cross(axes[1], axes[2])) < 0;
    for (int i = 0; i < 3; i++) {
        vec3s cofactor = glms_vec3_cross(axes[(i + 1) % 3], axes[(i + 2) % 3]);
        state->normal_axes[i] = state->mirrored ? glms_vec3_negate(cofactor) : cofactor;
    }
}

void kz_builder_pop(KzBuilder *builder)
{
    if (kz_builder_check(builder, builder->depth > 0, "a pop has no push")) builder->depth--;
}

void kz_builder_set_color(KzBuilder *builder, KzColor color)
{
    kz_color_to_bytes(color, builder->stack[builder->depth].color);
}

void kz_builder_set_uv2(KzBuilder *builder, vec2s uv2)
{
    builder->stack[builder->depth].uv2 = uv2;
}

void kz_builder_set_range(KzBuilder *builder, float from, float to)
{
    if (to == 0) to = INFINITY;
    if (!kz_builder_check(builder, from >= 0 && from < to, "a range must rise from 0 or more"))
        return;
    builder->stack[builder->depth].from = from;
    builder->stack[builder->depth].to = to;
}

uint32_t kz_builder_vertex(KzBuilder *builder, vec3s position, vec3s normal, vec2s uv)
{
    const KzBuilderState *state = &builder->stack[builder->depth];
    uint32_t index = builder->positions.count;
    position = glms_vec3_add(state->origin, apply(state->axes, position));
    bool finite = isfinite(position.x + position.y + position.z);
    if (!check_limit(builder, index < KZ_BUILDER_MAX_VERTICES, KZ_BUILDER_MAX_VERTICES,
                     "vertices") ||
        !kz_builder_check(builder, finite, "a position is not a finite number"))
        return 0;
    normal = apply(state->normal_axes, normal);
    float length = glms_vec3_norm(normal);
    *KZ_PUSH(builder->positions) = position;
    *KZ_PUSH(builder->normals) = length > 0 ? glms_vec3_divs(normal, length) : kz_vec3(0, 1, 0);
    *KZ_PUSH(builder->uvs) = uv;
    *KZ_PUSH(builder->uvs2) = state->uv2;
    for (int i = 0; i < 4; i++) *KZ_PUSH(builder->colors) = state->color[i];
    return index;
}

void kz_builder_triangle(KzBuilder *builder, uint32_t a, uint32_t b, uint32_t c)
{
    uint32_t count = builder->positions.count;
    if (!kz_builder_check(builder, a < count && b < count && c < count,
                          "a triangle names a vertex that does not exist"))
        return;
    const KzBuilderState *state = &builder->stack[builder->depth];
    uint32_t last = builder->runs.count - 1;
    if (!builder->runs.count || builder->runs.items[last].from != state->from ||
        builder->runs.items[last].to != state->to)
        *KZ_PUSH(builder->runs) = (KzBuilderRun){builder->indices.count, 0, state->from, state->to};
    builder->runs.items[builder->runs.count - 1].count += 3;
    *KZ_PUSH(builder->indices) = a;
    *KZ_PUSH(builder->indices) = state->mirrored ? c : b;
    *KZ_PUSH(builder->indices) = state->mirrored ? b : c;
}

int kz_builder_triangle_count(const KzBuilder *builder)
{
    return (int)(builder->indices.count / 3);
}

/* Appends the level that begins at `from`. Returns where it ends, or 0 if nothing lies beyond. */
static float add_level(KzBuilder *builder, float from, KzMeshLevel *level)
{
    float to = INFINITY;
    bool needed = false;
    *level = (KzMeshLevel){.first_index = builder->level_indices.count};
    for (uint32_t i = 0; i < builder->runs.count; i++) {
        const KzBuilderRun *run = &builder->runs.items[i];
        if (run->to <= from) continue;
        needed = true;
        to = fminf(to, run->from > from ? run->from : run->to);
        if (run->from > from) continue;
        uint32_t at = builder->level_indices.count;
        KZ_RESIZE(builder->level_indices, at + run->count);
        memcpy(builder->level_indices.items + at, builder->indices.items + run->first,
               run->count * sizeof(uint32_t));
        level->index_count += run->count;
    }
    level->distance = isinf(to) ? 0 : to;
    return needed ? to : 0;
}

static bool add_levels(KzBuilder *builder, KzMeshData *mesh)
{
    builder->level_indices.count = 0;
    KzMeshLevel level;
    float to = add_level(builder, 0, &level);
    while (to > 0) {
        if (!check_limit(builder, mesh->level_count < KZ_MESH_MAX_LEVELS, KZ_MESH_MAX_LEVELS,
                         "levels of distance"))
            return false;
        mesh->levels[mesh->level_count++] = level;
        to = add_level(builder, to, &level);
    }
    return true;
}

bool kz_builder_finish(KzBuilder *builder, KzMeshData *mesh, KzError *err)
{
    *mesh = (KzMeshData){0};
    KzMeshData made = {0};
    if (builder->error.code != KZ_OK || !add_levels(builder, &made)) {
        if (err) *err = builder->error;
        return false;
    }
    if (builder->indices.count == 0)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "mesh builder: there are no triangles");
    made.vertex_count = builder->positions.count;
    made.index_count = builder->level_indices.count;
    made.indices = builder->level_indices.items;
    made.positions = builder->positions.items;
    made.normals = builder->normals.items;
    made.uvs = builder->uvs.items;
    made.uvs2 = builder->uvs2.items;
    made.colors = builder->colors.items;
    *mesh = made;
    return true;
}
