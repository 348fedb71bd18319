#include "assets/mesh.h"

#include "core/memory.h"
#include "core/misuse.h"

#include <string.h>

static void destroy(KzAssets *assets, void *data)
{
    KzGfx *gfx = kz_assets_gfx(assets);
    KzMesh *mesh = data;
    kz_gfx_geometry_destroy(gfx, mesh->geometry);
    kz_gfx_buffer_destroy(gfx, mesh->vertices);
    kz_gfx_buffer_destroy(gfx, mesh->indices);
    kz_gfx_texture_destroy(gfx, mesh->deforms);
    KZ_FREE(mesh->faces);
    free(mesh);
}

static size_t count_bytes(const void *data)
{
    const KzMesh *mesh = data;
    return kz_gfx_buffer_bytes(mesh->vertices) + kz_gfx_buffer_bytes(mesh->indices) +
           kz_gfx_texture_bytes(mesh->deforms);
}

const KzAssetKind kz_mesh_kind = {"mesh", destroy, count_bytes};

static KzGfxBuffer *upload_indices(KzGfx *gfx, const KzMeshData *data, bool as_shorts)
{
    if (!as_shorts)
        return kz_gfx_buffer_create(gfx, KZ_GFX_INDICES, data->indices,
                                    data->index_count * sizeof(uint32_t));
    uint16_t *shorts = kz_resize(NULL, data->index_count, sizeof *shorts);
    for (uint32_t i = 0; i < data->index_count; i++) shorts[i] = (uint16_t)data->indices[i];
    KzGfxBuffer *buffer =
        kz_gfx_buffer_create(gfx, KZ_GFX_INDICES, shorts, data->index_count * sizeof *shorts);
    free(shorts);
    return buffer;
}

static void upload(KzGfx *gfx, KzMesh *mesh, const KzMeshData *data, const KzMixedVertices *added)
{
    /* In ES the greatest index restarts the primitive, so it cannot name a vertex. */
    bool short_indices = data->vertex_count + added->count <= UINT16_MAX;
    KzPackedMesh packed = kz_mesh_pack(data, added);
    mesh->vertices =
        kz_gfx_buffer_create(gfx, KZ_GFX_VERTICES, packed.vertices, packed.vertices_size);
    mesh->indices = upload_indices(gfx, data, short_indices);
    KzGfxGeometryDesc geometry = {mesh->vertices, mesh->indices, short_indices, packed.attributes};
    mesh->geometry = kz_gfx_geometry_create(gfx, &geometry);
    for (const KzGfxAttribute *attribute = packed.attributes; attribute->count; attribute++)
        mesh->attributes |= 1u << attribute->location;
    if (packed.deforms) {
        KzGfxTextureDesc table = {KZ_GFX_RGBA32F, .width = KZ_TABLE_WIDTH,
                                  .height = packed.deform_rows, .pixels = packed.deforms};
        mesh->deforms = kz_gfx_texture_create(gfx, &table);
    }
    free(packed.vertices);
    free(packed.deforms);
}

KzMeshId kz_mesh_create_simplified(KzAssets *assets, const KzMeshData *data,
                                   const KzSimplified *simplified)
{
    KzMesh *mesh = KZ_NEW(KzMesh);
    mesh->primitive = data->primitive;
    mesh->has_morphs = data->morph_count > 0;
    mesh->has_spherical_blends = data->spherical_blend_count > 0;
    mesh->bounds = kz_box_empty();
    for (uint32_t i = 0; i < data->vertex_count; i++)
        mesh->bounds = kz_box_add_point(mesh->bounds, data->positions[i]);
    mesh->outline_scale = 1;
    for (uint32_t i = 0; data->outline_scales && i < data->vertex_count; i++)
        mesh->outline_scale =
            glm_max(mesh->outline_scale, fminf(data->outline_scales[i], KZ_MOST_OUTLINE_SCALE));
    KzMeshData own = *data;
    mesh->levels_by_pixel = simplified->level_count > 0;
    if (mesh->levels_by_pixel) {
        KzMeshLevel last = simplified->levels[simplified->level_count - 1];
        own.indices = simplified->indices;
        own.index_count = last.first_index + last.index_count;
        own.level_count = simplified->level_count;
        memcpy(own.levels, simplified->levels, sizeof own.levels);
    }
    mesh->level_count = own.level_count ? own.level_count : 1;
    mesh->levels[0].index_count = own.index_count;
    memcpy(mesh->levels, own.levels, own.level_count * sizeof *mesh->levels);
    kz_mesh_find_faces(mesh, &own);
    upload(kz_assets_gfx(assets), mesh, &own, &simplified->added);
    KzHandle handle = kz_asset_add(assets, &kz_mesh_kind, NULL, mesh);
    return KZ_ID(KzMeshId, handle);
}

KzMeshId kz_mesh_create(KzAssets *assets, const KzMeshData *data, KzError *err)
{
    data = KZ_OR_EMPTY(KzMeshData, data);
    if (!kz_mesh_check(data, err)) return (KzMeshId){0};
    KzSimplified simplified = {0};
    if (data->simplify && kz_assets_mipmaps(assets)) simplified = kz_mesh_simplify(data);
    KzMeshId mesh = kz_mesh_create_simplified(assets, data, &simplified);
    kz_simplified_free(&simplified);
    return mesh;
}

KzMeshId kz_mesh_create_from_builder(KzAssets *assets, KzBuilder *builder, KzError *err)
{
    KzMeshData data;
    return kz_builder_finish(builder, &data, err) ? kz_mesh_create(assets, &data, err)
                                                  : (KzMeshId){0};
}

void kz_mesh_release(KzAssets *assets, KzMeshId mesh)
{
    KZ_GIVE_UP(assets, &kz_mesh_kind, mesh);
}

KzBox kz_mesh_bounds(const KzAssets *assets, KzMeshId mesh)
{
    const KzMesh *found = KZ_EXPECT(kz_asset_data(assets, &kz_mesh_kind, KZ_HANDLE(mesh)), mesh);
    return found ? found->bounds : kz_box_empty();
}
