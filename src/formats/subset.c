#include "formats/subset.h"

#include "core/memory.h"

#include <string.h>

typedef struct Cutter {
    KzArena *arena;
    uint32_t *places; /* For each of the whole's vertices: one more than its new number, or 0. */
    uint32_t *picks;  /* Which records of the list at hand are kept. */
    uint32_t pick_count;
    bool failed;
} Cutter;

static void *allocate(Cutter *cutter, size_t count, size_t size)
{
    void *items = kz_arena_alloc(cutter->arena, count, size);
    if (!items) cutter->failed = true;
    return items;
}

/* A copy of the picked records of a list, which may be NULL. */
static void *gather(Cutter *cutter, const void *list, size_t size)
{
    char *kept = list && cutter->pick_count ? allocate(cutter, cutter->pick_count, size) : NULL;
    for (size_t i = 0; kept && i < cutter->pick_count; i++)
        memcpy(kept + i * size, (const char *)list + cutter->picks[i] * size, size);
    return kept;
}

static void cut_indices(Cutter *cutter, const uint32_t *indices, KzMeshData *part)
{
    uint32_t *renumbered = allocate(cutter, part->index_count, sizeof *renumbered);
    for (uint32_t i = 0; renumbered && i < part->index_count; i++) {
        uint32_t *place = &cutter->places[indices[i]];
        if (*place == 0) {
            cutter->picks[cutter->pick_count++] = indices[i];
            *place = cutter->pick_count;
        }
        renumbered[i] = *place - 1;
    }
    part->indices = renumbered;
    part->vertex_count = cutter->pick_count;
}

static void cut_vertices(Cutter *cutter, const KzMeshData *whole, KzMeshData *part)
{
    part->positions = gather(cutter, whole->positions, sizeof(vec3s));
    part->normals = gather(cutter, whole->normals, sizeof(vec3s));
    part->tangents = gather(cutter, whole->tangents, 4 * sizeof(float));
    part->uvs = gather(cutter, whole->uvs, sizeof(vec2s));
    part->uvs2 = gather(cutter, whole->uvs2, sizeof(vec2s));
    part->colors = gather(cutter, whole->colors, 4);
    part->joints = gather(cutter, whole->joints, 4 * sizeof(uint16_t));
    part->weights = gather(cutter, whole->weights, 4 * sizeof(float));
    part->outline_scales = gather(cutter, whole->outline_scales, sizeof(float));
}

static void cut_spherical_blends(Cutter *cutter, const KzMeshData *whole, KzMeshData *part)
{
    cutter->pick_count = 0;
    for (uint32_t i = 0; i < whole->spherical_blend_count; i++)
        if (cutter->places[whole->spherical_blends[i].vertex])
            cutter->picks[cutter->pick_count++] = i;
    KzSphericalBlend *blends = gather(cutter, whole->spherical_blends, sizeof *blends);
    for (uint32_t i = 0; blends && i < cutter->pick_count; i++)
        blends[i].vertex = cutter->places[blends[i].vertex] - 1;
    part->spherical_blends = blends;
    part->spherical_blend_count = cutter->pick_count;
}

static KzMorphTarget cut_target(Cutter *cutter, const KzMorphTarget *target)
{
    cutter->pick_count = 0;
    for (uint32_t i = 0; i < target->count; i++)
        if (cutter->places[target->vertices[i]]) cutter->picks[cutter->pick_count++] = i;
    uint32_t *vertices = gather(cutter, target->vertices, sizeof *vertices);
    for (uint32_t i = 0; vertices && i < cutter->pick_count; i++)
        vertices[i] = cutter->places[vertices[i]] - 1;
    return (KzMorphTarget){
        cutter->pick_count, vertices, gather(cutter, target->positions, sizeof(vec3s)),
        gather(cutter, target->normals, sizeof(vec3s)), gather(cutter, target->uvs, sizeof(vec2s))};
}

static void cut_morphs(Cutter *cutter, const KzMeshData *whole, KzMeshData *part)
{
    KzMorphTarget *targets = NULL;
    for (uint32_t i = 0; i < whole->morph_count && !cutter->failed; i++) {
        KzMorphTarget target = cut_target(cutter, &whole->morphs[i]);
        if (target.count && !targets)
            targets = allocate(cutter, whole->morph_count, sizeof *targets);
        if (targets) targets[i] = target;
    }
    part->morphs = targets;
    part->morph_count = targets ? whole->morph_count : 0;
}

static uint32_t longest_list(const KzMeshData *mesh)
{
    uint32_t longest = mesh->vertex_count;
    if (mesh->spherical_blend_count > longest) longest = mesh->spherical_blend_count;
    for (uint32_t i = 0; i < mesh->morph_count; i++)
        if (mesh->morphs[i].count > longest) longest = mesh->morphs[i].count;
    return longest;
}

bool kz_mesh_subset(const KzMeshData *whole, uint32_t first, uint32_t count, KzArena *arena,
                    KzMeshData *part)
{
    Cutter cutter = {arena, kz_alloc(whole->vertex_count, sizeof(uint32_t)),
                     kz_resize(NULL, longest_list(whole), sizeof(uint32_t))};
    *part = (KzMeshData){.primitive = whole->primitive, .index_count = count};
    cut_indices(&cutter, whole->indices + first, part);
    cut_vertices(&cutter, whole, part);
    cut_spherical_blends(&cutter, whole, part);
    cut_morphs(&cutter, whole, part);
    free(cutter.places);
    free(cutter.picks);
    return !cutter.failed;
}
