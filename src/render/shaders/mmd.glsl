// MikuMikuDance's shading, under figure_light.glsl's light. MMD works on sRGB values: a product
// comes out nearly the same in linear light, but a sum does not.
#include "figure_light.glsl"

vec3 kz_add_as_srgb(vec3 color, vec3 srgb)
{
    return kz_to_linear(min(kz_to_srgb(color) + srgb, 1.0));
}

vec3 kz_mmd_sphere(vec3 color, vec3 normal, vec3 view)
{
#ifdef KZ_SPHERE_MAP
    vec2 uv = kz_map_rows[2 * KZ_UNIT_SPHERE].w > 0.0 ? kz_uv2 : kz_ball_uv(normal, view);
    vec3 sphere = texture(kz_sphere_map, uv).rgb * kz_mmd_sphere_tint.rgb;
    if (kz_mmd_sphere_adds) return kz_add_as_srgb(color, kz_to_srgb(sphere) * kz_mmd_sphere_tint.a);
    color *= mix(vec3(1), sphere, kz_mmd_sphere_tint.a);
#endif
    return color;
}

vec3 kz_mmd_ramp(float facing)
{
#ifdef KZ_RAMP_MAP
    vec3 ramp = textureLod(kz_ramp_map, vec2(0.5, 0.5 - 0.5 * facing), 0.0).rgb;
    return mix(vec3(1), ramp * kz_mmd_ramp_tint.rgb, kz_mmd_ramp_tint.a);
#else
    return vec3(1);
#endif
}

vec3 kz_light_mmd(KzSurface s, vec3 position, vec3 view)
{
    float facing = dot(s.normal, kz_sun_direction), shadow = kz_figure_shadow(position, kz_normal);
    float lit = smoothstep(-0.1, 0.3, facing) * shadow;
    vec3 painted = kz_mmd_sphere(s.color, s.normal, view);
    vec3 color = painted * mix(kz_mmd_ramp(-1.0), kz_mmd_ramp(facing), facing > 0.0 ? shadow : 1.0);
    float highlight = pow(max(dot(s.normal, normalize(kz_sun_direction - view + 1e-6)), 1e-6), kz_mmd_shininess);
    if (kz_mmd_specular != vec3(0)) color = kz_add_as_srgb(color, kz_mmd_specular * highlight * lit);

    KzFigureLight light = kz_figure_light();
    color *= mix(light.shady, light.sunny, lit) + kz_figure_ambient(light, s.normal, 0.0);
#ifdef KZ_LAMPS
    vec3 lamps = vec3(0);
    ivec2 list = kz_lamp_list(position);
    for (int entry = list.x; entry < list.y; entry++) {
        vec3 toward, lamp = kz_lamp_light(entry, position, toward);
        lamps += lamp * smoothstep(-0.1, 0.3, dot(s.normal, toward));
    }
    color += painted * kz_ease_lamps(lamps, lit);
#endif
    return color + s.emission;
}
