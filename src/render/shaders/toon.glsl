// MToon, as VRMC_materials_mtoon 1.0 specifies it, under figure_light.glsl's light.
#include "figure_light.glsl"

// 0 is the shade and 1 the lit colour. The edge is never finer than a pixel or so.
float kz_toon_step(float shifted)
{
    return clamp(shifted * 0.5 / max(kz_toon_softness, 0.012) + 0.5, 0.0, 1.0);
}

vec3 kz_toon_shade_color(KzSurface s)
{
    vec3 shade = kz_toon_shade * (kz_toon_own_shade ? kz_tint.rgb : s.color);
#ifdef KZ_SHADE_MAP
    shade *= texture(kz_shade_map, kz_map_uv(KZ_UNIT_SHADE)).rgb;
#endif
    return shade;
}

vec3 kz_toon_rim_color(vec3 normal, vec3 view)
{
    float edge = clamp(1.0 + dot(normal, view) + kz_toon_rim_lift, 1e-6, 1.0);
    vec3 rim = kz_toon_rim * pow(edge, kz_toon_rim_power);
#ifdef KZ_MATCAP_MAP
    rim += kz_toon_matcap * texture(kz_matcap_map, kz_ball_uv(normal, view)).rgb;
#endif
#ifdef KZ_RIM_MAP
    rim *= texture(kz_rim_map, kz_map_uv(KZ_UNIT_RIM)).rgb;
#endif
    return rim;
}

vec3 kz_light_toon(KzSurface s, vec3 position, vec3 view)
{
    float shift = kz_toon_shift;
#ifdef KZ_SHIFT_MAP
    shift += texture(kz_shift_map, kz_map_uv(KZ_UNIT_SHIFT)).r * kz_toon_shift_scale;
#endif
    // A surface that is shifted to be lit from behind must not then be shaded by its own far side.
    float facing = dot(s.normal, kz_sun_direction);
    vec3 probe = position + kz_sun_direction * 0.35 * smoothstep(0.25, -0.1, facing) * clamp(shift * 4.0, 0.0, 1.0);
    float lit = kz_toon_step(facing + shift) * kz_figure_shadow(probe, kz_normal);

    KzFigureLight light = kz_figure_light();
    vec3 fill = kz_figure_ambient(light, s.normal, kz_toon_relief);
#ifdef KZ_LAMPS
    vec3 lamps = vec3(0);
    ivec2 list = kz_lamp_list(position);
    for (int entry = list.x; entry < list.y; entry++) {
        vec3 toward, lamp = kz_lamp_light(entry, position, toward);
        lamps += lamp * kz_toon_step(dot(s.normal, toward) + shift);
    }
    fill += kz_ease_lamps(lamps, lit);
#endif
    vec3 color = mix(kz_toon_shade_color(s) * light.shady, s.color * light.sunny, lit) + s.color * fill;
#ifndef KZ_PASS_OUTLINE
    vec3 lighting = mix(light.shady, light.sunny, lit) + fill;
    color += kz_toon_rim_color(s.normal, view) * mix(lighting, vec3(1), kz_toon_rim_glow);
#endif
    return color + s.emission;
}
