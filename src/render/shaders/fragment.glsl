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

#elif defined(KZ_PASS_PLAIN)

out vec4 kz_out;

void main()
{
    vec4 color = kz_color;
#ifdef KZ_COLOR_MAP
    vec4 texel = texture(kz_color_map, kz_map_uv(0));
    color *= vec4(kz_to_srgb(texel.rgb), texel.a);
#endif
#ifdef KZ_ALPHA_MASK
    if (color.a < kz_alpha_cutoff) discard;
#endif
#if defined(KZ_ALPHA_BLEND) || defined(KZ_ALPHA_ADD)
    color.rgb *= color.a;
#endif
    kz_out = color;
}

#else

#include "finish.glsl"
#include "lighting.glsl"
#include "toon.glsl"

out vec4 kz_out;

vec3 kz_shade(KzSurface s, vec3 view)
{
#if defined(KZ_PASS_OUTLINE)
    return kz_outline_color;
#elif defined(KZ_UNLIT)
    return s.color + s.emission;
#elif defined(KZ_TOON)
    return kz_light_toon(s, kz_position, view);
#else
    return kz_light_pbr(s, kz_position, view);
#endif
}

void main()
{
#if defined(KZ_PASS_OUTLINE) && defined(KZ_OUTLINE_BY_ALPHA)
    if (kz_color.a < 0.02) discard;
#endif
    KzSurface s = kz_read_surface();
    vec3 view = kz_view_direction(kz_position);
    vec3 color = kz_shade(s, view);
    float haze = kz_haze_amount(kz_position) * s.haze;
#ifdef KZ_ALPHA_ADD
    color *= 1.0 - haze; // What is behind already holds the haze's own light.
#else
    color = mix(color, kz_haze_light(view), haze);
#endif
    kz_out = vec4(kz_scene_color(color) * s.alpha, s.alpha);
}

#endif
