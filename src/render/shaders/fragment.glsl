// The fragment stage of every material, with one main() for each pass.
#include "read_surface.glsl"

#if defined(KZ_PASS_SHADOW)

void main()
{
#ifdef KZ_ALPHA_MASK
    kz_read_surface();
#endif
}

#elif defined(KZ_PASS_GBUFFER)

// deferred.glsl reads these back.
layout(location = 0) out vec4 kz_out_color;
layout(location = 1) out vec4 kz_out_normal;
layout(location = 2) out vec4 kz_out_factors;
layout(location = 3) out vec4 kz_out_emission;

void main()
{
    KzSurface s = kz_read_surface();
    kz_out_color = vec4(sqrt(max(s.color, 0.0)), s.occlusion);
    kz_out_normal = vec4(s.normal, s.ink);
    kz_out_factors = vec4(s.metallic, s.roughness, s.reflection, s.wrap);
    kz_out_emission = vec4(min(s.emission, 60000.0), s.haze);
}

#elif defined(KZ_PASS_CAPTURE)
// impostor.glsl reads these back. The first argument is the radius.
layout(location = 0) out vec4 kz_out_color;
layout(location = 1) out vec4 kz_out_shape;
layout(location = 2) out vec4 kz_out_factors;

void main()
{
    KzSurface s = kz_read_surface();
#ifdef KZ_TINT_BY_ALPHA
    float tinted = kz_color.a;
#else
    float tinted = 0.0;
#endif
    kz_out_color = vec4(s.color * (1.0 - tinted), 1);
    kz_out_shape = vec4(kz_turn * s.normal, kz_position.z / kz_arguments[0].x) * 0.5 + 0.5;
    kz_out_factors = vec4(kz_luminance(s.color) * tinted, s.roughness, s.wrap, s.ink);
}

#elif defined(KZ_PASS_SILHOUETTE) || defined(KZ_PASS_WIREFRAME)

out vec4 kz_out;

// overlays.c fills the arguments. The first says that the target holds linear light.
void main()
{
#ifdef KZ_PASS_SILHOUETTE
#ifdef KZ_ALPHA_MASK
    kz_read_surface();
#endif
    // It is denser toward its edge, which shows its shape.
    float facing = abs(dot(kz_face_normal(), kz_view_direction(kz_position)));
    vec4 color = vec4(kz_overlay.rgb, mix(kz_overlay.a, kz_overlay.a * kz_overlay.a, facing));
    vec4 plane = kz_view_projection * vec4(kz_eye + kz_forward * kz_data.x, 1);
    gl_FragDepth = plane.z / plane.w * 0.5 + 0.5;
#else
    vec4 color = kz_arguments[1];
#endif
    vec3 shown = kz_arguments[0].x > 0.0 ? kz_to_linear(color.rgb) / kz_exposure : color.rgb;
    kz_out = vec4(shown, 1) * color.a;
}

#elif defined(KZ_PASS_PLAIN)

out vec4 kz_out;

void main()
{
#ifdef KZ_IMPOSTOR
    KzSurface s = kz_read_surface();
    vec4 color = vec4(kz_to_srgb(s.color) * (0.35 + 0.65 * max(dot(s.normal, kz_sun_direction), 0.0)), 1);
#else
    kz_start_motion();
    kz_dissolve();
    vec4 color = kz_color;
#endif
#ifdef KZ_COLOR_MAP
    vec4 texel = texture(kz_color_map, kz_map_uv(KZ_UNIT_COLOR));
    color *= vec4(kz_to_srgb(texel.rgb), texel.a);
#endif
#ifdef KZ_ALPHA_MASK
    if (color.a < kz_alpha_cutoff) discard;
#endif
#if defined(KZ_ALPHA_BLEND) || defined(KZ_ALPHA_ADD)
    if (color.a < KZ_LEAST_ALPHA) discard;
    color.rgb *= color.a;
#endif
    kz_out = color;
}

#else

#include "finish.glsl"
#if defined(KZ_TOON)
#include "toon.glsl"
#elif defined(KZ_MMD)
#include "mmd.glsl"
#elif !defined(KZ_UNLIT) && !defined(KZ_PASS_OUTLINE)
#include "lighting.glsl"
#endif

out vec4 kz_out;

vec3 kz_shade(KzSurface s, vec3 view)
{
#if defined(KZ_PASS_OUTLINE) && defined(KZ_TOON)
    return kz_outline_color.rgb * mix(vec3(1), kz_light_toon(s, kz_point, view), kz_outline_lighting);
#elif defined(KZ_PASS_OUTLINE)
    return kz_outline_color.rgb;
#elif defined(KZ_UNLIT)
    return s.color + s.emission;
#elif defined(KZ_TOON)
    return kz_light_toon(s, kz_point, view);
#elif defined(KZ_MMD)
    return kz_light_mmd(s, kz_point, view);
#else
    return kz_light_pbr(s, kz_point, view);
#endif
}

void main()
{
    KzSurface s = kz_read_surface();
#ifdef KZ_PASS_OUTLINE
    if (kz_outline_share < 0.02) discard;
#ifdef KZ_ALPHA_BLEND
    // Seen through a veil, a hull at full strength would be a dark patch and not a line.
    s.alpha *= s.alpha * kz_outline_color.a;
#endif
#endif
#ifdef KZ_LEAN
    vec3 view = kz_from_eye.xyz / length(kz_from_eye.xyz), air = kz_air.rgb;
    float haze = kz_lean_haze() * s.haze;
#else
    vec3 view = kz_view_direction(kz_point), air = kz_haze_light(view);
    float haze = kz_haze_amount(kz_point) * s.haze;
#endif
    vec3 color = kz_shade(s, view);
#ifdef KZ_ALPHA_ADD
    color *= 1.0 - haze; // What is behind already holds the haze's own light.
#else
    color = mix(color, air, haze);
#endif
    kz_out = vec4(kz_scene_color(color) * s.alpha, s.alpha);
}

#endif
