// How a scene's light falls on a painted figure. Its maker chose its colours under a white light
// of strength 1, so the sun and sky only tint them, and dim them when the whole scene is dark.
#include "lamps.glsl"
#include "material.glsl"
#include "shadow.glsl"

// The hue of a light at unit brightness, weakened to a `share` of its strength.
vec3 kz_hue(vec3 light, float share)
{
    return mix(vec3(1), (light + 1e-3) / (kz_luminance(light) + 1e-3), share);
}

struct KzFigureLight {
    vec3 sunny, shady; // The sun's part, on what is toward it and on what is not.
    float sky;         // The sky's part. With the sun's, at most 1.
};

KzFigureLight kz_figure_light()
{
    vec3 ambient = kz_ambient_terms[0].rgb;
    float sun = kz_luminance(kz_sun_color), sky = kz_luminance(ambient);
    float level = min(sun + 2.0 * sky, 1.0), direct = level * sun / (sun + sky / 3.0 + 1e-6);
    return KzFigureLight(kz_hue(kz_sun_color, 0.3) * direct, kz_hue(ambient, 0.15) * direct, level - direct);
}

// The sky's part on a surface. At a `relief` of 0 it is the same on every side.
vec3 kz_figure_ambient(KzFigureLight light, vec3 normal, float relief)
{
    vec3 even = kz_ambient_terms[0].rgb, ambient = mix(even, kz_ambient(normal), relief);
    return kz_hue(ambient, 0.5) * light.sky * kz_luminance(ambient) / (kz_luminance(even) + 1e-6);
}

float kz_figure_shadow(vec3 position, vec3 normal)
{
#ifdef KZ_PASS_OUTLINE
    return 1.0;
#else
    // A wider step off the surface keeps a garment from speckling itself along the terminator.
    float lit = kz_sun_visibility(position + normal * 0.012, normal);
    return mix(1.0, smoothstep(0.25, 0.75, lit), kz_shadow_share);
#endif
}

// What is left of the lamps' light once it is eased toward 1, and gives way to a `sunlit` side.
vec3 kz_ease_lamps(vec3 lamps, float sunlit)
{
    return lamps / (1.0 + kz_luminance(lamps)) * (1.0 - 0.7 * sunlit * min(kz_luminance(kz_sun_color), 1.0));
}

// Where a picture of a ball shows this normal.
vec2 kz_ball_uv(vec3 normal, vec3 view)
{
    vec3 right = normalize(cross(view, kz_up)), up = cross(right, view);
    return vec2(dot(right, normal), -dot(up, normal)) * 0.495 + 0.5;
}
