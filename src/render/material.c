#include "render/material.h"

#include "assets/texture.h"
#include "core/memory.h"
#include "core/misuse.h"

#include <stddef.h>

#define MAP(field)                              \
    {                                           \
        offsetof(KzMaterialDesc, field), #field \
    }

/* By unit. */
static const struct {
    size_t offset;
    const char *name;
} maps[KZ_MATERIAL_UNITS] = {
    MAP(color_map),         MAP(metal_roughness_map), MAP(normal_map),     MAP(occlusion_map),
    MAP(reflection_map),    MAP(emission_map),        MAP(toon.shade_map), MAP(toon.shift_map),
    MAP(toon.rim_map),      MAP(toon.matcap_map),     MAP(mmd.ramp_map),   MAP(mmd.sphere_map),
    MAP(outline.width_map), MAP(uv_motion.mask_map),  MAP(textures[0]),    MAP(textures[1]),
};

KzTextureMap *kz_material_map(KzMaterialDesc *desc, int unit)
{
    return (KzTextureMap *)(void *)((char *)desc + maps[unit].offset);
}

static const KzTextureMap *map_of_unit(const KzMaterialDesc *desc, int unit)
{
    return (const KzTextureMap *)(const void *)((const char *)desc + maps[unit].offset);
}

static bool check(const KzAssets *assets, const KzMaterialDesc *desc, KzError *err)
{
    if ((unsigned)desc->shading > KZ_SHADING_MMD)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzMaterialDesc.shading is unknown");
    if ((unsigned)desc->alpha_mode > KZ_ALPHA_ADD)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzMaterialDesc.alpha_mode is unknown");
    if (desc->shader.generation && !kz_asset_data(assets, &kz_shader_kind, KZ_HANDLE(desc->shader)))
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzMaterialDesc.shader is stale");
    for (int unit = 0; unit < KZ_MATERIAL_UNITS; unit++) {
        KzTextureId texture = map_of_unit(desc, unit)->texture;
        if (texture.generation && !kz_texture_gfx(assets, texture))
            return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzMaterialDesc.%s.texture is stale",
                                maps[unit].name);
    }
    return kz_field_is_within(desc->metallic, "KzMaterialDesc.metallic", 0, 1, err) &&
           kz_field_is_within(desc->smoothness, "KzMaterialDesc.smoothness", 0, 1, err) &&
           kz_field_is_within(desc->color.a, "KzMaterialDesc.color.a", 0, 1, err);
}

static uint32_t features_of(const KzMaterialDesc *desc)
{
    enum {
        ANY = 1 << KZ_UNIT_COLOR | 1 << KZ_UNIT_NORMAL | 1 << KZ_UNIT_EMISSION |
              1 << KZ_UNIT_WIDTH | 1 << KZ_UNIT_MOTION,
        PBR = 1 << KZ_UNIT_METAL_ROUGHNESS | 1 << KZ_UNIT_OCCLUSION | 1 << KZ_UNIT_REFLECTION,
        TOON = 1 << KZ_UNIT_SHADE | 1 << KZ_UNIT_SHIFT | 1 << KZ_UNIT_RIM | 1 << KZ_UNIT_MATCAP,
        MMD = 1 << KZ_UNIT_RAMP | 1 << KZ_UNIT_SPHERE,
    };
    static const uint32_t maps_read[] = {ANY | PBR, ANY | TOON, ANY, ANY | MMD};
    static const uint32_t shadings[] = {0, KZ_FEATURE_TOON, KZ_FEATURE_UNLIT, KZ_FEATURE_MMD};
    static const uint32_t alphas[] = {0, KZ_FEATURE_ALPHA_MASK, KZ_FEATURE_ALPHA_BLEND,
                                      KZ_FEATURE_ALPHA_ADD};
    uint32_t features = shadings[desc->shading] | alphas[desc->alpha_mode];
    if (desc->shading == KZ_SHADING_PBR && (desc->metallic > 0.5f || desc->smoothness > 0.85f))
        features |= KZ_FEATURE_GLOSSY;
    if (desc->tint_by_alpha) features |= KZ_FEATURE_TINT_BY_ALPHA;
    if (desc->uv_motion.spin != 0 || !glms_vec2_eq(desc->uv_motion.scroll, 0))
        features |= KZ_FEATURE_UV_MOTION;
    for (int unit = 0; unit < KZ_MATERIAL_MAPS; unit++)
        if (map_of_unit(desc, unit)->texture.generation)
            features |= 1u << unit & maps_read[desc->shading];
    return features;
}

static void write_map_rows(const KzTextureMap *map, vec4s rows[2])
{
    vec2s scale = map->scale.x == 0 && map->scale.y == 0 ? kz_vec2(1, 1) : map->scale;
    float c = cosf(map->rotation), s = sinf(map->rotation);
    rows[0] = (vec4s){{c * scale.x, s * scale.y, map->offset.x, map->second_uvs}};
    rows[1] = (vec4s){{-s * scale.x, c * scale.y, map->offset.y, 0}};
}

static void release_parts(KzAssets *assets, const KzMaterial *material)
{
    kz_asset_release(assets, &kz_shader_kind, KZ_HANDLE(material->shader_id));
    for (int unit = 0; unit < KZ_MATERIAL_UNITS; unit++) {
        KzTextureId texture = map_of_unit(&material->desc, unit)->texture;
        kz_asset_release(assets, &kz_texture_kind, KZ_HANDLE(texture));
    }
}

static void note_habits(KzMaterial *material)
{
    const float usual_reach = 0.5f, widest_outline = 8; /* As kz_outline_reach in vertex.glsl. */
    const KzMaterialDesc *desc = &material->desc;
    KzShaderHabits habits = kz_shader_habits(material->shader);
    bool has_holes = desc->alpha_mode != KZ_ALPHA_OPAQUE;
    material->is_solid = !has_holes && !habits.moves_vertices && !habits.discards;
    material->has_moving_holes =
        has_holes && (habits.reads_time || material->features & KZ_FEATURE_UV_MOTION);
    material->vertex_reach = desc->vertex_reach > 0 ? desc->vertex_reach : usual_reach;
    if (!habits.moves_vertices) material->vertex_reach = 0;
    material->outline_reach = fmaxf(desc->outline.width, 0) *
                              (desc->outline.mode == KZ_OUTLINE_WORLD ? 1 : widest_outline);
}

/* Takes the new parts before it lets go of the old, which may be the same ones. */
static void apply(KzAssets *assets, KzMaterial *material, const KzMaterialDesc *desc)
{
    const KzMaterial old = *material;
    material->desc = *desc;
    material->features = features_of(desc);
    kz_asset_retain(assets, &kz_shader_kind, KZ_HANDLE(desc->shader));
    material->shader_id = desc->shader.generation ? desc->shader : kz_shader_standard(assets);
    material->shader = kz_asset_data(assets, &kz_shader_kind, KZ_HANDLE(material->shader_id));
    for (int unit = 0; unit < KZ_MATERIAL_UNITS; unit++) {
        const KzTextureMap *map = map_of_unit(desc, unit);
        kz_asset_retain(assets, &kz_texture_kind, KZ_HANDLE(map->texture));
        material->textures[unit] = kz_texture_gfx(assets, map->texture);
        material->samplers[unit] = map->sampler;
    }
    KzMaterialUniforms uniforms = kz_material_uniforms(desc);
    for (size_t unit = 0; unit < KZ_MATERIAL_MAPS; unit++)
        write_map_rows(map_of_unit(desc, (int)unit), &uniforms.map_rows[2 * unit]);
    bool translucent = kz_material_is_translucent(material);
    material->casts_shadow = !desc->no_shadow && (!translucent || desc->writes_depth);
    material->invisible =
        translucent && !desc->shader.generation && uniforms.base_color.w < 0.5f / UINT8_MAX;
    note_habits(material);
    if (old.shader && (old.casts_shadow != material->casts_shadow ||
                       (old.casts_shadow && !(old.is_solid && material->is_solid))))
        material->caster_edits++;
    kz_gfx_buffer_write(kz_assets_gfx(assets), material->uniforms, &uniforms, sizeof uniforms);
    release_parts(assets, &old);
}

static void destroy(KzAssets *assets, void *data)
{
    KzMaterial *material = data;
    release_parts(assets, material);
    kz_gfx_buffer_destroy(kz_assets_gfx(assets), material->uniforms);
    free(material);
}

const KzAssetKind kz_material_kind = {"material", destroy};

void kz_materials_follow_shader(KzAssets *assets, const KzShader *shader)
{
    uint32_t slot = 0;
    for (KzMaterial *material; (material = kz_assets_next(assets, &kz_material_kind, &slot));) {
        if (material->shader != shader) continue;
        note_habits(material);
        material->caster_edits++;
    }
}

KzMaterialId kz_material_create(KzAssets *assets, const KzMaterialDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzMaterialDesc, desc);
    if (!check(assets, desc, err)) return (KzMaterialId){0};
    KzMaterial *material = KZ_NEW(KzMaterial);
    material->uniforms = kz_gfx_buffer_create(kz_assets_gfx(assets), KZ_GFX_UNIFORMS, NULL, 0);
    apply(assets, material, desc);
    KzHandle handle = kz_asset_add(assets, &kz_material_kind, NULL, material);
    return KZ_ID(KzMaterialId, handle);
}

bool kz_material_set(KzAssets *assets, KzMaterialId material, const KzMaterialDesc *desc,
                     KzError *err)
{
    desc = KZ_OR_EMPTY(KzMaterialDesc, desc);
    KzMaterial *found = kz_asset_data(assets, &kz_material_kind, KZ_HANDLE(material));
    if (!found) return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "the material is stale");
    if (!check(assets, desc, err)) return false;
    apply(assets, found, desc);
    return true;
}

KzMaterialDesc kz_material_desc(const KzAssets *assets, KzMaterialId material)
{
    const KzMaterial *found =
        KZ_EXPECT(kz_asset_data(assets, &kz_material_kind, KZ_HANDLE(material)), material);
    return found ? found->desc : (KzMaterialDesc){0};
}

void kz_material_release(KzAssets *assets, KzMaterialId material)
{
    KZ_GIVE_UP(assets, &kz_material_kind, material);
}
