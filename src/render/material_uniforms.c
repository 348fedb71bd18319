/* A material's settings as its shader reads them, with the defaults written out. */
#include "render/material.h"

#include <string.h>

static vec4s linear_or(KzColor color, uint32_t fallback)
{
    color = kz_color_or(color, kz_rgb(fallback));
    return glms_vec4(kz_color_to_linear(color), color.a);
}

static void set_toon(KzMaterialUniforms *uniforms, const KzToon *toon)
{
    uniforms->toon_shade = glms_vec3(linear_or(toon->shade, 0xaba0c4));
    uniforms->toon_own_shade = toon->own_shade;
    uniforms->toon_shift = toon->shift;
    uniforms->toon_shift_scale = toon->shift_map_scale;
    uniforms->toon_softness = glm_clamp_zo(toon->softness);
    uniforms->toon_relief = glm_clamp_zo(toon->relief);
    uniforms->toon_rim = glms_vec3_scale(kz_color_to_linear(toon->rim), toon->rim.a);
    uniforms->toon_rim_power = toon->rim_power > 0 ? toon->rim_power : 5;
    uniforms->toon_rim_lift = toon->rim_lift;
    uniforms->toon_rim_glow = glm_clamp_zo(toon->rim_glow);
    uniforms->toon_matcap = glms_vec3(linear_or(toon->matcap, 0xffffff));
}

static void set_mmd(KzMaterialUniforms *uniforms, const KzMmdShading *mmd)
{
    const float least_shininess = 1e-3f; /* GLSL has no 0 to the power of 0. */
    uniforms->mmd_specular = kz_vec3(mmd->specular.r, mmd->specular.g, mmd->specular.b);
    uniforms->mmd_shininess = fmaxf(mmd->shininess, least_shininess);
    uniforms->mmd_sphere_adds = mmd->sphere_adds;
    uniforms->mmd_color_tint = linear_or(mmd->color_tint, 0xffffff);
    uniforms->mmd_sphere_tint = linear_or(mmd->sphere_tint, 0xffffff);
    uniforms->mmd_ramp_tint = linear_or(mmd->ramp_tint, 0xffffff);
}

static void set_outline(KzMaterialUniforms *uniforms, const KzOutline *outline)
{
    uniforms->outline_color = linear_or(outline->color, 0x161224);
    uniforms->outline_width = outline->width;
    uniforms->outline_lighting = glm_clamp_zo(outline->lighting);
    uniforms->outline_mode = (int32_t)outline->mode;
    uniforms->outline_by_alpha = outline->by_vertex_alpha;
}

KzMaterialUniforms kz_material_uniforms(const KzMaterialDesc *desc)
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
        .uv_scroll = desc->uv_motion.scroll,
        .uv_spin = desc->uv_motion.spin,
        .shadow_share = desc->takes_no_shadow ? 0 : 1,
    };
    set_toon(&uniforms, &desc->toon);
    set_mmd(&uniforms, &desc->mmd);
    set_outline(&uniforms, &desc->outline);
    memcpy(uniforms.params, desc->params, sizeof uniforms.params);
    return uniforms;
}
