/* What shaders are given: std140 blocks, their slots, and texture units. */
#pragma once

#include "gfx/gfx.h"

enum { KZ_SLOT_FRAME, KZ_SLOT_PASS, KZ_SLOT_MATERIAL };

/* A material's maps, each on the unit of its number, as shaders/material.glsl names them. A screen
 * pass's inputs go on these units too. */
enum {
    KZ_UNIT_COLOR,
    KZ_UNIT_METAL_ROUGHNESS,
    KZ_UNIT_NORMAL,
    KZ_UNIT_OCCLUSION,
    KZ_UNIT_REFLECTION,
    KZ_UNIT_EMISSION,
    KZ_UNIT_SHADE,
    KZ_UNIT_SHIFT,
    KZ_UNIT_RIM,
    KZ_UNIT_MATCAP,
    KZ_UNIT_RAMP,
    KZ_UNIT_SPHERE,
    KZ_UNIT_WIDTH,
    KZ_UNIT_MOTION,
    KZ_MATERIAL_MAPS, /* A game's own two follow. */
};

enum {
    KZ_UNIT_PALETTES = KZ_MATERIAL_MAPS + 2,
    KZ_UNIT_DEFORMS,
    KZ_UNIT_SKY,
    KZ_UNIT_SHADOW,
    KZ_UNIT_LAMPS,
    KZ_UNIT_CLUSTERS,
};

enum { KZ_MAX_CASCADES = 4, KZ_AMBIENT_TERMS = 9, KZ_PASS_ARGUMENTS = 8 };

/* Mirrors KzFrame in shaders/frame.glsl, which describes the fields. */
typedef struct KzFrameUniforms {
    float view_projection[16];
    vec3s eye;
    float time;
    vec3s right;
    float near_plane;
    vec3s up;
    float far_plane;
    vec3s forward;
    float orthographic;
    vec2s half_view, pixel;

    vec3s sun_direction;
    float sun_hardness;
    vec3s sun_color;
    float sun_disc;
    vec4s ambient_terms[KZ_AMBIENT_TERMS];
    float sky_intensity, sky_rough_level, haze_thinning, occlusion;
    vec3s haze_color;
    float haze_density;
    vec3s haze_sunward;
    float haze_start;

    vec3s shadow_right;
    float shadow_depth_scale;
    vec3s shadow_up;
    float shadow_depth_offset;
    vec4s shadow_layers[KZ_MAX_CASCADES + 1];
    vec4s shadow_cubes[KZ_MAX_CASCADES];
    float shadow_texel;
    int32_t cascade_count;
    vec2s cluster_depth;

    vec3s ink_color;
    float ink;
    float exposure, contrast, vignette, bloom;
    int32_t tone_map, unused[3];
} KzFrameUniforms;

/* Mirrors KzPass in shaders/frame.glsl. Each pass says what they mean. */
typedef struct KzPassArguments {
    vec4s values[KZ_PASS_ARGUMENTS];
} KzPassArguments;

/* Mirrors KzMaterial in shaders/material.glsl. */
typedef struct KzMaterialUniforms {
    vec4s base_color, base_srgb;
    vec3s emission;
    float alpha_cutoff;
    float metallic, roughness, normal_strength, occlusion_strength;
    vec3s toon_shade;
    float toon_shift;
    vec3s toon_rim;
    float toon_softness;
    vec3s toon_matcap;
    float toon_shift_scale;
    float toon_rim_power, toon_rim_lift, toon_rim_glow, toon_relief;
    vec3s mmd_specular;
    float mmd_shininess;
    vec4s mmd_color_tint, mmd_sphere_tint, mmd_ramp_tint;
    vec4s outline_color;
    float outline_width, outline_lighting;
    int32_t outline_mode, outline_by_alpha;
    vec2s uv_scroll;
    float uv_spin, shadow_share;
    int32_t toon_own_shade, mmd_sphere_adds, unused[2];
    float params[16];
    vec4s map_rows[2 * KZ_MATERIAL_MAPS];
} KzMaterialUniforms;

/* In a Desc, 0 stands for a field's default. */
static inline float kz_or(float value, float fallback)
{
    return value != 0 ? value : fallback;
}
