#include "character/material_values.h"

#include "assets/texture.h"
#include "render/material.h"

#define MMD_LIGHT 0.6f        /* The grey of the light that MMD starts with. */
#define MMD_EDGE (1.0f / 600) /* An edge of size 1, as a share of the picture's height. */

KzMaterialValues kz_material_values(const KzMaterialData *material)
{
    KzMaterialValues values = {0};
    vec4s *of = values.of;
    const KzMapData *map = &material->color_map;
    const KzMToonData *mtoon = &material->mtoon;
    const KzMmdMaterialData *mmd = &material->mmd;
    of[KZ_VALUE_UV] = (vec4s){{1, 1, 0, 0}};
    if (map->image >= 0)
        of[KZ_VALUE_UV] = (vec4s){{map->scale.x, map->scale.y, map->offset.x, map->offset.y}};
    of[KZ_VALUE_TEXTURE_TINT] = of[KZ_VALUE_SPHERE_TINT] = of[KZ_VALUE_RAMP_TINT] = glms_vec4_one();
    if (material->style == KZ_STYLE_MMD) {
        of[KZ_VALUE_COLOR] = glms_vec4(mmd->diffuse, mmd->alpha);
        of[KZ_VALUE_SPECULAR] = glms_vec4(mmd->specular, mmd->shininess);
        of[KZ_VALUE_AMBIENT] = glms_vec4(mmd->ambient, 0);
        of[KZ_VALUE_OUTLINE] = glms_vec4(mmd->edge_color, mmd->edge_alpha);
        of[KZ_VALUE_OUTLINE_WIDTH].x = mmd->edge_size;
        return values;
    }
    of[KZ_VALUE_COLOR] = glms_vec4(material->color, material->alpha);
    of[KZ_VALUE_EMISSION] = glms_vec4(material->emission, 0);
    of[KZ_VALUE_SHADE] = glms_vec4(mtoon->shade, 0);
    of[KZ_VALUE_MATCAP] = glms_vec4(mtoon->matcap, 0);
    of[KZ_VALUE_RIM] = glms_vec4(mtoon->rim, 0);
    of[KZ_VALUE_OUTLINE] = glms_vec4(mtoon->outline_color, 1);
    of[KZ_VALUE_OUTLINE_WIDTH].x = mtoon->outline_width;
    return values;
}

static KzColor from_linear(vec4s value, float alpha)
{
    return kz_color_from_linear(glms_vec3_maxv(glms_vec3(value), glms_vec3_zero()),
                                kz_nonzero(alpha));
}

static KzColor from_srgb(vec4s value, float most)
{
    value = glms_vec4_clamp(value, 0, most);
    return (KzColor){value.x, value.y, value.z, kz_nonzero(fminf(value.w, 1))};
}

static bool is_opaque(const KzAssets *assets, KzTextureId id)
{
    const KzGfxTexture *texture = kz_texture_gfx(assets, id);
    return !texture || kz_gfx_texture_desc(texture)->opaque;
}

static void apply_mmd(const vec4s *of, const KzMmdMaterialData *mmd, const KzAssets *assets,
                      KzMaterialDesc *desc)
{
    const float most_tint = 4;
    vec3s lit =
        kz_vec3_along(glms_vec3(of[KZ_VALUE_AMBIENT]), glms_vec3(of[KZ_VALUE_COLOR]), MMD_LIGHT);
    desc->color = from_srgb(glms_vec4(lit, of[KZ_VALUE_COLOR].w), 1);
    desc->mmd.specular = from_srgb(glms_vec4_scale(of[KZ_VALUE_SPECULAR], MMD_LIGHT), 1);
    desc->mmd.shininess = of[KZ_VALUE_SPECULAR].w;
    desc->mmd.color_tint = from_srgb(of[KZ_VALUE_TEXTURE_TINT], most_tint);
    desc->mmd.sphere_tint = from_srgb(of[KZ_VALUE_SPHERE_TINT], most_tint);
    desc->mmd.ramp_tint = from_srgb(of[KZ_VALUE_RAMP_TINT], most_tint);
    bool has_edge = mmd->has_edge && of[KZ_VALUE_OUTLINE].w > 0;
    desc->outline.color = from_srgb(of[KZ_VALUE_OUTLINE], 1);
    desc->outline.width = has_edge ? of[KZ_VALUE_OUTLINE_WIDTH].x * MMD_EDGE : 0;
    /* MMD blends everything. What has nothing to blend is drawn with the opaque, and sooner. */
    bool solid = desc->color.a == 1 && is_opaque(assets, desc->color_map.texture) &&
                 (!has_edge || desc->outline.color.a == 1);
    desc->alpha_mode = solid ? KZ_ALPHA_OPAQUE : KZ_ALPHA_BLEND;
}

static void apply_mtoon(const vec4s *of, const KzMToonData *mtoon, KzMaterialDesc *desc)
{
    desc->toon.shade = from_linear(of[KZ_VALUE_SHADE], 1);
    desc->toon.matcap = from_linear(of[KZ_VALUE_MATCAP], 1);
    desc->toon.rim = from_linear(of[KZ_VALUE_RIM], 1);
    desc->outline.color = from_linear(of[KZ_VALUE_OUTLINE], 1);
    bool has_outline = mtoon->outline_mode != KZ_MTOON_OUTLINE_NONE;
    desc->outline.width = has_outline ? of[KZ_VALUE_OUTLINE_WIDTH].x : 0;
}

static void apply_emission(vec4s emission, const KzMaterialData *material, KzMaterialDesc *desc)
{
    /* Without its map, the factor would turn the whole surface to light. */
    bool lost_map = material->emission_map.image >= 0 && !desc->emission_map.texture.generation;
    if (lost_map || desc->shading == KZ_SHADING_UNLIT) return;
    desc->emission_strength = fmaxf(glms_vec3_max(glms_vec3(emission)), 1);
    desc->emission = from_linear(glms_vec4_divs(emission, desc->emission_strength), 1);
}

static void shift_maps(vec4s change, KzMaterialDesc *desc)
{
    for (int unit = 0; unit < KZ_MATERIAL_MAPS; unit++) {
        KzTextureMap *map = kz_material_map(desc, unit);
        map->scale =
            kz_vec2(kz_nonzero(map->scale.x + change.x), kz_nonzero(map->scale.y + change.y));
        map->offset = glms_vec2_add(map->offset, kz_vec2(change.z, change.w));
    }
}

void kz_material_values_apply(const KzMaterialValues *values, const KzMaterialData *material,
                              const KzAssets *assets, KzMaterialDesc *desc)
{
    const vec4s *of = values->of;
    vec4s uv_change = glms_vec4_sub(of[KZ_VALUE_UV], kz_material_values(material).of[KZ_VALUE_UV]);
    if (!glms_vec4_eq(uv_change, 0)) shift_maps(uv_change, desc);
    if (material->style == KZ_STYLE_MMD) {
        apply_mmd(of, &material->mmd, assets, desc);
        return;
    }
    desc->color = from_linear(of[KZ_VALUE_COLOR], glm_clamp_zo(of[KZ_VALUE_COLOR].w));
    apply_emission(of[KZ_VALUE_EMISSION], material, desc);
    if (material->style == KZ_STYLE_MTOON) apply_mtoon(of, &material->mtoon, desc);
}
