/* What shaders are given: std140 blocks, their slots, and texture units. */
#pragma once

#include "gfx/gfx.h"

enum { KZ_SLOT_FRAME, KZ_SLOT_PASS, KZ_SLOT_MATERIAL };

enum {
    KZ_MATERIAL_MAPS = 6, /* From unit 0, then a game's own. A screen pass's inputs go there too. */
    KZ_UNIT_PALETTES = 8,
    KZ_UNIT_MORPHS,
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
    vec3s outline_color;
    float outline_width;
    float params[16];
    vec4s map_rows[2 * KZ_MATERIAL_MAPS];
} KzMaterialUniforms;

/* In a Desc, 0 stands for a field's default. */
static inline float kz_or(float value, float fallback)
{
    return value != 0 ? value : fallback;
}
