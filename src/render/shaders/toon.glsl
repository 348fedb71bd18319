// Two-tone lighting. A character keeps its painted colours: the sun and sky only tint them, and
// dim them when the whole scene is dark.
#include "lamps.glsl"
#include "shadow.glsl"
#include "sky.glsl"

// The hue of a light at unit brightness, weakened to a `share` of its strength.
vec3 kz_toon_tint(vec3 light, float share)
{
    return mix(vec3(1), (light + 1e-3) / (kz_luminance(light) + 1e-3), share);
}

float kz_toon_step(float facing)
{
    float width = max(kz_toon_softness, 0.015);
    return smoothstep(-width, width, facing + kz_toon_shift * (1.0 + width));
}

vec3 kz_light_toon(KzSurface s, vec3 position, vec3 view)
{
    vec3 ambient = kz_ambient_terms[0].rgb;
    float sun = min(kz_luminance(kz_sun_color), 1.0), level = min(sun + 2.0 * kz_luminance(ambient), 1.0);
    // A wider step off the surface keeps a garment from speckling itself along the terminator.
    float shadow = kz_sun_visibility(position + s.normal * 0.012, s.normal);
    float lit = kz_toon_step(dot(s.normal, kz_sun_direction)) * smoothstep(0.25, 0.75, shadow) * sun;
    vec3 shade = s.color * kz_toon_shade * kz_toon_tint(ambient, 0.15);
    vec3 color = mix(shade, s.color * kz_toon_tint(kz_sun_color, 0.3), lit) * level;

    // The rim favours the sun's side and the top, so that it reads as light and not as an outline.
    float edge = smoothstep(0.62, 0.72, 1.0 + dot(s.normal, view));
    float side = smoothstep(-0.15, 0.45, dot(s.normal, normalize(kz_sun_direction + kz_up * 0.7)));
    color += kz_toon_rim * (0.25 + s.color) * edge * side * level;

#ifdef KZ_LAMPS
    vec3 lamps = vec3(0);
    ivec2 list = kz_lamp_list(position);
    for (int entry = list.x; entry < list.y; entry++) {
        vec3 toward, light = kz_lamp_light(entry, position, toward);
        lamps += light * kz_toon_step(dot(s.normal, toward));
    }
    color += s.color * lamps / (1.0 + kz_luminance(lamps)) * (1.0 - 0.7 * lit);
#endif
    return color + s.emission;
}
