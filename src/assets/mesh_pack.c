/* Lays a mesh out for the GPU: one run of bytes for each attribute, so that a shadow pass reads
 * only positions; and its morph targets regrouped by vertex. */
#include "assets/mesh.h"

#include "core/memory.h"

#include <string.h>

static int16_t to_snorm(float value)
{
    return (int16_t)(value >= 1 ? 32767 : value > -1 ? value * 32767 : -32767);
}

static void pack_normals(int16_t (*to)[4], const KzMeshData *data)
{
    for (uint32_t i = 0; i < data->vertex_count; i++) {
        for (int k = 0; k < 3; k++) to[i][k] = to_snorm(data->normals[i].raw[k]);
        float scale = data->outline_scales ? fmaxf(data->outline_scales[i], 0) : 1;
        to[i][3] = to_snorm(scale / KZ_MOST_OUTLINE_SCALE);
    }
}

static void pack_tangents(int16_t *to, const KzMeshData *data)
{
    for (size_t i = 0; i < 4 * (size_t)data->vertex_count; i++) to[i] = to_snorm(data->tangents[i]);
}

static uint32_t offset_stride(const KzMeshData *data)
{
    uint32_t stride = 1;
    for (uint32_t i = 0; i < data->morph_count; i++) {
        if (data->morphs[i].uvs) return 3;
        if (data->morphs[i].normals) stride = 2;
    }
    return stride;
}

uint64_t kz_mesh_deform_texels(const KzMeshData *data)
{
    uint64_t offsets = 0;
    for (uint32_t i = 0; i < data->morph_count; i++) offsets += data->morphs[i].count;
    return offsets * offset_stride(data) + 3 * (uint64_t)data->spherical_blend_count;
}

/* Makes room for each vertex's offsets, and returns the texel after the last. */
static uint32_t place_offsets(const KzMeshData *data, KzVertexDeforms *vertices)
{
    for (uint32_t t = 0; t < data->morph_count; t++)
        for (uint32_t k = 0; k < data->morphs[t].count; k++)
            vertices[data->morphs[t].vertices[k]].offset_count++;
    uint32_t next = 0, stride = offset_stride(data);
    for (uint32_t v = 0; v < data->vertex_count; v++) {
        uint32_t count = vertices[v].offset_count;
        vertices[v] = (KzVertexDeforms){.first_offset = next, .stride = stride};
        next += count * stride;
    }
    return next;
}

static void add_to_texel(vec4s *texel, vec3s offset)
{
    *texel = glms_vec4_add(*texel, glms_vec4(offset, 0));
}

static void pack_target(vec4s *texels, KzVertexDeforms *vertices, const KzMorphTarget *target,
                        float number)
{
    for (uint32_t k = 0; k < target->count; k++) {
        KzVertexDeforms *vertex = &vertices[target->vertices[k]];
        vec4s *entry = &texels[vertex->first_offset + vertex->offset_count * vertex->stride];
        /* A target that lists a vertex twice has one entry for it. */
        if (vertex->offset_count && (entry - vertex->stride)->w == number)
            entry -= vertex->stride;
        else
            vertex->offset_count++;
        entry->w = number;
        if (target->positions) add_to_texel(entry, target->positions[k]);
        if (target->normals) add_to_texel(entry + 1, target->normals[k]);
        if (target->uvs) add_to_texel(entry + 2, kz_vec3(target->uvs[k].x, target->uvs[k].y, 0));
    }
}

/* The pivots are shifted so that their weighted mean is the centre, which keeps the rest pose. */
static void pack_spherical_blend(vec4s texels[3], const KzSphericalBlend *blend, float weight)
{
    vec3s mean = glms_vec3_lerp(blend->r1, blend->r0, weight);
    texels[0] = glms_vec4(blend->center, 1);
    texels[1] = glms_vec4(kz_vec3_along(blend->center, glms_vec3_sub(blend->r0, mean), 0.5f), 1);
    texels[2] = glms_vec4(kz_vec3_along(blend->center, glms_vec3_sub(blend->r1, mean), 0.5f), 1);
}

static void pack_deforms(KzPackedMesh *packed, const KzMeshData *data, KzVertexDeforms *vertices)
{
    uint64_t count = kz_mesh_deform_texels(data);
    packed->deform_rows = count ? (int)((count + KZ_TABLE_WIDTH - 1) / KZ_TABLE_WIDTH) : 1;
    packed->deforms = kz_alloc((size_t)packed->deform_rows * KZ_TABLE_WIDTH, sizeof(vec4s));
    uint32_t next = place_offsets(data, vertices);
    for (uint32_t t = 0; t < data->morph_count; t++)
        pack_target(packed->deforms, vertices, &data->morphs[t], (float)t);
    for (uint32_t i = 0; i < data->spherical_blend_count; i++, next += 3) {
        const KzSphericalBlend *blend = &data->spherical_blends[i];
        pack_spherical_blend(&packed->deforms[next], blend,
                             data->weights[4 * (size_t)blend->vertex]);
        vertices[blend->vertex].spherical_blend = next + 1;
    }
}

static void pack_added(uint8_t *stream, const KzGfxAttribute *attribute, uint32_t first,
                       const KzMixedVertices *added)
{
    bool is_paint = attribute->location >= KZ_VERTEX_UV && attribute->location <= KZ_VERTEX_COLOR;
    size_t stride = attribute->stride;
    for (uint32_t i = 0; i < added->count; i++)
        memcpy(stream + (first + i) * stride,
               stream + (is_paint ? added->items[i].paint : added->items[i].shape) * stride,
               stride);
}

KzPackedMesh kz_mesh_pack(const KzMeshData *data, const KzMixedVertices *added)
{
    bool deforms = data->morph_count || data->spherical_blend_count;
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
        [KZ_VERTEX_DEFORMS] = {deforms ? data : NULL, KZ_GFX_UINT32, 4, sizeof(KzVertexDeforms)},
    };
    KzPackedMesh packed = {0};
    KzGfxAttribute *next = packed.attributes;
    for (int i = 0; i < KZ_VERTEX_ATTRIBUTES; i++) {
        if (!streams[i].source) continue;
        *next++ = (KzGfxAttribute){i, streams[i].type, streams[i].count, streams[i].stride,
                                   packed.vertices_size};
        packed.vertices_size += (size_t)streams[i].stride * (data->vertex_count + added->count);
    }

    packed.vertices = kz_alloc(packed.vertices_size, 1);
    for (const KzGfxAttribute *attribute = packed.attributes; attribute < next; attribute++) {
        void *to = packed.vertices + attribute->offset;
        const void *from = streams[attribute->location].source;
        switch (attribute->location) {
        case KZ_VERTEX_NORMAL: pack_normals(to, data); break;
        case KZ_VERTEX_TANGENT: pack_tangents(to, data); break;
        case KZ_VERTEX_DEFORMS: pack_deforms(&packed, data, to); break;
        default: memcpy(to, from, (size_t)attribute->stride * data->vertex_count);
        }
        pack_added(to, attribute, data->vertex_count, added);
    }
    return packed;
}
