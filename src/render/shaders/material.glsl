// A material's settings, and what a game's surface() and vertex() work with.
// KzMaterialUniforms in uniforms.h mirrors the block.
#include "frame.glsl"
#include "sky.glsl"
#include "surface.glsl"

layout(std140) uniform KzMaterial {
    vec4 kz_base_color;
    vec4 kz_base_srgb;
    vec3 kz_emission;
    float kz_alpha_cutoff;
    float kz_metallic, kz_roughness, kz_normal_strength, kz_occlusion_strength;
    vec3 kz_toon_shade;
    float kz_toon_shift;
    vec3 kz_toon_rim;
    float kz_toon_softness;
    vec3 kz_toon_matcap;
    float kz_toon_shift_scale;
    float kz_toon_rim_power, kz_toon_rim_lift, kz_toon_rim_glow, kz_toon_relief;
    vec3 kz_mmd_specular; // sRGB.
    float kz_mmd_shininess;
    vec4 kz_mmd_color_tint, kz_mmd_sphere_tint, kz_mmd_ramp_tint;
    vec4 kz_outline_color;
    float kz_outline_width, kz_outline_lighting;
    int kz_outline_mode;
    bool kz_outline_by_alpha;
    vec2 kz_uv_scroll;
    float kz_uv_spin, kz_shadow_share;
    bool kz_toon_own_shade, kz_mmd_sphere_adds;
    vec4 kz_params[4];
    vec4 kz_map_rows[28]; // Two rows of a uv transform for each map; w picks the second uvs.
};

const int KZ_UNIT_COLOR = 0, KZ_UNIT_METAL_ROUGHNESS = 1, KZ_UNIT_NORMAL = 2, KZ_UNIT_OCCLUSION = 3;
const int KZ_UNIT_REFLECTION = 4, KZ_UNIT_EMISSION = 5, KZ_UNIT_SHADE = 6, KZ_UNIT_SHIFT = 7;
const int KZ_UNIT_RIM = 8, KZ_UNIT_SPHERE = 11, KZ_UNIT_WIDTH = 12, KZ_UNIT_MOTION = 13;

uniform sampler2D kz_color_map, kz_metal_roughness_map, kz_normal_map, kz_occlusion_map;
uniform sampler2D kz_reflection_map, kz_emission_map, kz_shade_map, kz_shift_map, kz_rim_map;
uniform sampler2D kz_matcap_map, kz_ramp_map, kz_sphere_map, kz_width_map, kz_motion_map;
uniform sampler2D kz_texture0, kz_texture1;

struct KzVertex {
    vec3 position, normal; // World space.
    vec4 color;
    vec2 uv;
};

#ifdef KZ_VERTEX
#define KZ_VARYING out
#else
#define KZ_VARYING in
#endif
KZ_VARYING vec3 kz_position, kz_smooth_normal;
KZ_VARYING vec4 kz_tangent, kz_color;
KZ_VARYING vec2 kz_uv, kz_uv2;
flat KZ_VARYING vec2 kz_flat_uv2, kz_data;
flat KZ_VARYING vec4 kz_tint;
#ifdef KZ_PASS_SILHOUETTE
flat KZ_VARYING vec4 kz_overlay; // sRGB.
#endif
#ifdef KZ_PASS_OUTLINE
KZ_VARYING float kz_outline_share; // Of the material's width.
#endif

#if defined(KZ_FADING) || defined(KZ_IMPOSTOR)
flat KZ_VARYING float kz_fade; // From 0, all mesh, to 1, all impostor.
#endif
#if defined(KZ_PASS_CAPTURE) || defined(KZ_IMPOSTOR)
flat KZ_VARYING mat3 kz_turn; // The object's rows.
#endif
#ifdef KZ_FRAGMENT
#include "paint.glsl"
#endif

float kz_motion_seconds = 0.0; // How long the uvs have moved for, once kz_start_motion has run.

vec2 kz_map_uv(int map)
{
    vec4 u = kz_map_rows[2 * map], v = kz_map_rows[2 * map + 1];
    vec2 uv = u.w > 0.0 ? kz_uv2 : kz_uv;
#ifdef KZ_UV_MOTION
    float c = cos(kz_uv_spin * kz_motion_seconds), s = sin(kz_uv_spin * kz_motion_seconds);
    uv = mat2(c, -s, s, c) * (uv - 0.5) + 0.5 + kz_uv_scroll * kz_motion_seconds;
#endif
    return vec2(dot(u.xyz, vec3(uv, 1)), dot(v.xyz, vec3(uv, 1)));
}

void kz_start_motion()
{
#ifdef KZ_MOTION_MAP
    kz_motion_seconds = kz_time * texture(kz_motion_map, kz_map_uv(KZ_UNIT_MOTION)).b;
#else
    kz_motion_seconds = kz_time;
#endif
}

vec3 kz_normal; // Unit length, and toward the side that is seen.
