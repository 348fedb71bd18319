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
    vec3 kz_outline_color;
    float kz_outline_width;
    vec4 kz_params[4];
    vec4 kz_map_rows[12]; // Two rows of a uv transform for each map; w picks the second uvs.
};

uniform sampler2D kz_color_map, kz_metal_roughness_map, kz_normal_map, kz_occlusion_map;
uniform sampler2D kz_reflection_map, kz_emission_map, kz_texture0, kz_texture1;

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

vec2 kz_map_uv(int map)
{
    vec4 u = kz_map_rows[2 * map], v = kz_map_rows[2 * map + 1];
    vec3 uv = vec3(u.w > 0.0 ? kz_uv2 : kz_uv, 1.0);
    return vec2(dot(u.xyz, uv), dot(v.xyz, uv));
}

vec3 kz_normal; // Unit length, and toward the side that is seen.
