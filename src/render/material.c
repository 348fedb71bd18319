#include "render/material.h"

#include "assets/texture.h"
#include "core/memory.h"

#include <string.h>

static const char *const unit_names[KZ_MATERIAL_UNITS] = {
    "color_map",      "metal_roughness_map", "normal_map",  "occlusion_map",
    "reflection_map", "emission_map",        "textures[0]", "textures[1]"};

static const KzMap *map_of_unit(const KzMaterialDesc *desc, int unit)
{
    const KzMap *maps[KZ_MATERIAL_UNITS] = {
        &desc->color_map,      &desc->metal_roughness_map, &desc->normal_map,  &desc->occlusion_map,
        &desc->reflection_map, &desc->emission_map,        &desc->textures[0], &desc->textures[1]};
    return maps[unit];
}

static bool check(const KzAssets *assets, const KzMaterialDesc *desc, KzError *err)
{
    if ((unsigned)desc->shading > KZ_SHADING_UNLIT)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzMaterialDesc.shading is unknown");
    if ((unsigned)desc->alpha_mode > KZ_ALPHA_ADD)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzMaterialDesc.alpha_mode is unknown");
    if (desc->shader.generation && !kz_asset_data(assets, &kz_shader_kind, KZ_HANDLE(desc->shader)))
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzMaterialDesc.shader is stale");
    for (int unit = 0; unit < KZ_MATERIAL_UNITS; unit++) {
        KzTextureId texture = map_of_unit(desc, unit)->texture;
        if (texture.generation && !kz_texture_gfx(assets, texture))
            return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzMaterialDesc.%s.texture is stale",
                                unit_names[unit]);
    }
    return true;
}

static uint32_t features_of(const KzMaterialDesc *desc)
{
    static const uint32_t shadings[] = {0, KZ_FEATURE_TOON, KZ_FEATURE_UNLIT};
    static const uint32_t alphas[] = {0, KZ_FEATURE_ALPHA_MASK, KZ_FEATURE_ALPHA_BLEND,
                                      KZ_FEATURE_ALPHA_ADD};
    uint32_t features = shadings[desc->shading] | alphas[desc->alpha_mode];
    if (desc->double_sided) features |= KZ_FEATURE_DOUBLE_SIDED;
    if (desc->outline.by_vertex_alpha) features |= KZ_FEATURE_OUTLINE_BY_ALPHA;
    for (int unit = 0; unit < KZ_MATERIAL_MAPS; unit++)
        if (map_of_unit(desc, unit)->texture.generation) features |= 1u << unit;
    return features;
}

static void write_map_rows(const KzMap *map, vec4s rows[2])
{
    vec2s scale = map->scale.x == 0 && map->scale.y == 0 ? kz_vec2(1, 1) : map->scale;
    float c = cosf(map->rotation), s = sinf(map->rotation);
    rows[0] = (vec4s){{c * scale.x, s * scale.y, map->offset.x, map->second_uvs}};
    rows[1] = (vec4s){{-s * scale.x, c * scale.y, map->offset.y, 0}};
}

static KzMaterialUniforms uniforms_of(const KzMaterialDesc *desc)
{
    KzColor color = kz_color_or(desc->color, kz_rgb(0xffffff));
    KzMaterialUniforms uniforms = {
        .base_color = glms_vec4(kz_color_to_linear(color), color.a),
        .base_srgb = {{color.r, color.g, color.b, color.a}},
        .emission =
            glms_vec3_scale(kz_color_to_linear(desc->emission), kz_or(desc->emission_strength, 1)),
        .alpha_cutoff = kz_or(desc->alpha_cutoff, 0.5f),
        .metallic = glm_clamp_zo(desc->metallic),
        .roughness = 1 - glm_clamp_zo(desc->smoothness),
        .normal_strength = kz_or(desc->normal_strength, 1),
        .occlusion_strength = kz_or(desc->occlusion_strength, 1),
        .toon_shade = kz_color_to_linear(kz_color_or(desc->toon.shade, kz_rgb(0xaba0c4))),
        .toon_shift = desc->toon.shift,
        .toon_rim = glms_vec3_scale(kz_color_to_linear(desc->toon.rim), desc->toon.rim.a),
        .toon_softness = desc->toon.softness,
        .outline_color = kz_color_to_linear(kz_color_or(desc->outline.color, kz_rgb(0x161224))),
        .outline_width = desc->outline.width,
    };
    memcpy(uniforms.params, desc->params, sizeof uniforms.params);
    for (int unit = 0; unit < KZ_MATERIAL_MAPS; unit++)
        write_map_rows(map_of_unit(desc, unit), &uniforms.map_rows[2 * unit]);
    return uniforms;
}

static void release_parts(KzAssets *assets, const KzMaterial *material)
{
    kz_shader_release(assets, material->shader_id);
    for (int unit = 0; unit < KZ_MATERIAL_UNITS; unit++)
        kz_texture_release(assets, map_of_unit(&material->desc, unit)->texture);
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
        const KzMap *map = map_of_unit(desc, unit);
        kz_asset_retain(assets, &kz_texture_kind, KZ_HANDLE(map->texture));
        material->textures[unit] = kz_texture_gfx(assets, map->texture);
        material->samplers[unit] = map->sampler;
    }
    KzMaterialUniforms uniforms = uniforms_of(desc);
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

KzMaterialId kz_material_create(KzAssets *assets, const KzMaterialDesc *desc, KzError *err)
{
    if (!check(assets, desc, err)) return (KzMaterialId){0};
    KzMaterial *material = KZ_NEW(KzMaterial);
    material->uniforms = kz_gfx_buffer_create(kz_assets_gfx(assets), KZ_GFX_UNIFORMS, NULL, 0);
    apply(assets, material, desc);
    KzHandle handle = kz_asset_add(assets, &kz_material_kind, NULL, material);
    return KZ_ID(KzMaterialId, handle);
}

bool kz_material_update(KzAssets *assets, KzMaterialId material, const KzMaterialDesc *desc,
                        KzError *err)
{
    KzMaterial *found = kz_asset_data(assets, &kz_material_kind, KZ_HANDLE(material));
    if (!found) return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "the material is stale");
    if (!check(assets, desc, err)) return false;
    apply(assets, found, desc);
    return true;
}

KzMaterialDesc kz_material_desc(const KzAssets *assets, KzMaterialId material)
{
    const KzMaterial *found = kz_asset_data(assets, &kz_material_kind, KZ_HANDLE(material));
    return found ? found->desc : (KzMaterialDesc){0};
}

void kz_material_release(KzAssets *assets, KzMaterialId material)
{
    kz_asset_release(assets, &kz_material_kind, KZ_HANDLE(material));
}
