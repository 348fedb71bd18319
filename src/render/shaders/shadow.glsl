// How much of the sun reaches a point. cascades.c lays out the layers.
#include "frame.glsl"

uniform highp sampler2DArrayShadow kz_shadow_map;

vec3 kz_to_sun_axes(vec3 v)
{
    return vec3(dot(v, kz_shadow_right), dot(v, kz_shadow_up), dot(v, kz_sun_direction));
}

#if KZ_QUALITY == 0
// One look-up, in one of two cascades. A loop, or an index that varies, would cost more than it.
float kz_sun_visibility(vec3 position, vec3 normal)
{
    vec3 point = kz_to_sun_axes(position);
    vec3 inner = abs(point - kz_shadow_cubes[0].xyz), outer = abs(point - kz_shadow_cubes[1].xyz);
    bool is_outer = max(inner.x, max(inner.y, inner.z)) > 0.98 * kz_shadow_cubes[0].w;
    float fade = max(outer.x, max(outer.y, outer.z)) / kz_shadow_cubes[1].w * 8.0 - 6.84;
    vec3 box = is_outer ? kz_shadow_layers[1].xyw : kz_shadow_layers[0].xyw;
    point += (kz_to_sun_axes(normal) * 3.0 + vec3(0, 0, 1.4)) * (box.z * kz_shadow_texel);
    float lit = texture(kz_shadow_map, vec4((point.xy - box.xy) * (0.5 / box.z) + 0.5, float(is_outer),
                                            min(point.z * kz_shadow_depth_scale + kz_shadow_depth_offset, 1.0)));
    return kz_cascade_count == 0 ? 1.0 : mix(lit, 1.0, clamp(fade, 0.0, 1.0));
}
#else
// `point` and `normal` are in the sun's axes. The point steps off its surface by about a texel,
// which is what keeps a surface from shadowing itself.
float kz_sample_shadow(int layer, vec3 point, vec3 normal)
{
    vec4 box = kz_shadow_layers[layer];
    point += (normal * 1.5 + vec3(0, 0, 0.7)) * (2.0 * box.w * kz_shadow_texel);
    vec4 at = vec4((point.xy - box.xy) / box.w * 0.5 + 0.5, float(layer),
                   min(point.z * kz_shadow_depth_scale + kz_shadow_depth_offset, 1.0));
    vec4 d = vec4(0.5, -0.5, 0, 0) * kz_shadow_texel;
    return 0.25 * (texture(kz_shadow_map, at + d.xxzz) + texture(kz_shadow_map, at + d.xyzz) +
                   texture(kz_shadow_map, at + d.yxzz) + texture(kz_shadow_map, at + d.yyzz));
}

// 0 in the middle of a cascade, and 1 at its edge.
float kz_cascade_reach(int layer, vec3 point)
{
    vec3 offset = abs(point - kz_shadow_cubes[layer].xyz);
    return max(offset.x, max(offset.y, offset.z)) / kz_shadow_cubes[layer].w;
}

float kz_cascade_shadow(vec3 point, vec3 normal)
{
    const float fade_start = 0.85, edge = 0.98;
    int layer = 0;
    float reach = kz_cascade_reach(0, point);
    while (reach > edge && layer + 1 < kz_cascade_count) reach = kz_cascade_reach(++layer, point);
    if (reach > edge) return 1.0;

    float lit = kz_sample_shadow(layer, point, normal), fade = smoothstep(fade_start, edge, reach);
    if (layer + 1 == kz_cascade_count) return mix(lit, 1.0, fade);
    if (fade > 0.0) lit = mix(lit, kz_sample_shadow(layer + 1, point, normal), fade);
    return lit;
}

float kz_sun_visibility(vec3 position, vec3 normal)
{
    if (kz_cascade_count == 0) return 1.0;
    vec3 point = kz_to_sun_axes(position);
    normal = kz_to_sun_axes(normal);
    float lit = kz_cascade_shadow(point, normal);
    vec4 sharp = kz_shadow_layers[kz_cascade_count];
    if (all(lessThan(abs(point.xy - sharp.xy), vec2(sharp.w))))
        lit = min(lit, kz_sample_shadow(kz_cascade_count, point, normal));
    return lit;
}
#endif
