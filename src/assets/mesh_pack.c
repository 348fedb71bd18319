/* Lays a mesh out for the GPU: one run of bytes for each attribute, so that a shadow pass reads
 * only positions; and its morph targets regrouped by vertex. */
#include "assets/mesh.h"

#include "core/memory.h"

#include <string.h>

static int16_t to_snorm(float value)
{
    return (int16_t)(value >= 1 ? 32767 : value > -1 ? value * 32767 : -32767);
}

/* Writes four values for each vertex, from records of `width` floats. */
static void pack_directions(int16_t *to, const float *from, int width, uint32_t count)
{
    for (size_t i = 0; i < count; i++)
        for (int k = 0; k < width; k++) to[4 * i + k] = to_snorm(from[width * i + k]);
}

/* Fills `spans` with each vertex's first entry and count, and makes the entries. */
static void pack_morphs(KzPackedMesh *packed, const KzMeshData *data, uint32_t (*spans)[2])
{
    for (uint32_t t = 0; t < data->morph_count; t++)
        for (uint32_t k = 0; k < data->morphs[t].count; k++)
            spans[data->morphs[t].vertices[k]][1]++;
    uint32_t total = 0;
    for (uint32_t v = 0; v < data->vertex_count; v++) {
        spans[v][0] = total;
        total += spans[v][1];
        spans[v][1] = 0;
    }

    packed->morph_rows = total ? (int)((2 * total + KZ_TABLE_WIDTH - 1) / KZ_TABLE_WIDTH) : 1;
    packed->morph_texels = kz_alloc((size_t)packed->morph_rows * KZ_TABLE_WIDTH, 4 * sizeof(float));
    for (uint32_t t = 0; t < data->morph_count; t++) {
        const KzMorphTarget *target = &data->morphs[t];
        for (uint32_t k = 0; k < target->count; k++) {
            uint32_t *span = spans[target->vertices[k]];
            float *entry = packed->morph_texels + 8 * (size_t)(span[0] + span[1]++);
            if (target->positions) memcpy(entry, &target->positions[k], sizeof(vec3s));
            entry[3] = (float)t;
            if (target->normals) memcpy(entry + 4, &target->normals[k], sizeof(vec3s));
        }
    }
}

KzPackedMesh kz_mesh_pack(const KzMeshData *data)
{
    const struct {
        const void *source;
        KzGfxType type;
        int count, stride;
    } streams[KZ_VERTEX_ATTRIBUTES] = {
        [KZ_VERTEX_POSITION] = {data->positions, KZ_GFX_FLOAT, 3, 12},
        [KZ_VERTEX_NORMAL] = {data->normals, KZ_GFX_SNORM16, 4, 8},
        [KZ_VERTEX_TANGENT] = {data->tangents, KZ_GFX_SNORM16, 4, 8},
        [KZ_VERTEX_UV] = {data->uvs, KZ_GFX_FLOAT, 2, 8},
        [KZ_VERTEX_UV2] = {data->uvs2, KZ_GFX_FLOAT, 2, 8},
        [KZ_VERTEX_COLOR] = {data->colors, KZ_GFX_UNORM8, 4, 4},
        [KZ_VERTEX_JOINTS] = {data->joints, KZ_GFX_UINT16, 4, 8},
        [KZ_VERTEX_WEIGHTS] = {data->weights, KZ_GFX_FLOAT, 4, 16},
        [KZ_VERTEX_MORPHS] = {data->morph_count ? data->morphs : NULL, KZ_GFX_UINT32, 2, 8},
    };
    KzPackedMesh packed = {0};
    KzGfxAttribute *next = packed.attributes;
    for (int i = 0; i < KZ_VERTEX_ATTRIBUTES; i++) {
        if (!streams[i].source) continue;
        *next++ = (KzGfxAttribute){i, streams[i].type, streams[i].count, streams[i].stride,
                                   packed.vertices_size};
        packed.vertices_size += (size_t)streams[i].stride * data->vertex_count;
    }

    packed.vertices = kz_alloc(packed.vertices_size, 1);
    for (const KzGfxAttribute *attribute = packed.attributes; attribute < next; attribute++) {
        void *to = packed.vertices + attribute->offset;
        const void *from = streams[attribute->location].source;
        switch (attribute->location) {
        case KZ_VERTEX_NORMAL: pack_directions(to, from, 3, data->vertex_count); break;
        case KZ_VERTEX_TANGENT: pack_directions(to, from, 4, data->vertex_count); break;
        case KZ_VERTEX_MORPHS: pack_morphs(&packed, data, to); break;
        default: memcpy(to, from, (size_t)attribute->stride * data->vertex_count);
        }
    }
    return packed;
}
