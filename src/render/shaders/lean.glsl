// At low quality the vertex stage works out what it can of shadow, sky light and haze. A software
// rasteriser fetches each uniform anew for every eight pixels, which costs it more than the sums.
#include "shadow.glsl"
#include "sky.glsl"

// In each of the two cascades, from -0.5 to 0.5: across, up, and along the sun. Then the map's depth.
KZ_VARYING vec4 kz_inner_place, kz_outer_place;
KZ_VARYING vec4 kz_from_eye; // And the haze's density on the way.
KZ_VARYING vec4 kz_air;      // The haze's light, and the distance at which it starts.
KZ_VARYING vec3 kz_vertex_ambient;
KZ_VARYING float kz_corner_sunlight; // Enough for an impostor, of which a forest has many deep.

float kz_look_up_sunlight()
{
    vec3 inner = abs(kz_inner_place.xyz), outer = abs(kz_outer_place.xyz);
    bool is_outer = max(inner.x, max(inner.y, inner.z)) > 0.49;
    vec3 at = is_outer ? kz_outer_place.xyw : kz_inner_place.xyw;
    float lit = texture(kz_shadow_map, vec4(at.xy + 0.5, float(is_outer), min(at.z, 1.0)));
    return max(lit, clamp(max(outer.x, max(outer.y, outer.z)) * 10.0 - 3.9, 0.0, 1.0));
}

#ifdef KZ_VERTEX
vec4 kz_place_in(vec4 layer, vec3 point, vec3 normal)
{
    point += (normal * 3.0 + vec3(0, 0, 1.4)) * (layer.w * kz_shadow_texel);
    return vec4((point - layer.xyz) * (0.5 / layer.w), point.z * kz_shadow_depth_scale + kz_shadow_depth_offset);
}

// Its shadow is taken at `shaded`.
void kz_prepare_lean(vec3 position, vec3 normal, vec3 shaded)
{
    vec3 point = kz_to_sun_axes(shaded), sunward = kz_to_sun_axes(normal);
    sunward *= clamp(sunward.z * 4.0 + 1.0, -1.0, 1.0); // Of a sheet, it is the sunny side that can show it.
    bool has_shadows = kz_cascade_count > 0;
    kz_inner_place = has_shadows ? kz_place_in(kz_shadow_layers[0], point, sunward) : vec4(1);
    kz_outer_place = has_shadows ? kz_place_in(kz_shadow_layers[1], point, sunward) : vec4(1);
#ifdef KZ_IMPOSTOR
    kz_corner_sunlight = kz_look_up_sunlight();
#endif

    vec3 offset = position - kz_eye;
    if (kz_orthographic > 0.0) offset = kz_forward * length(offset);
    float height = max(position.y + kz_eye.y, 0.0) * 0.5 * kz_haze_thinning;
    kz_from_eye = vec4(offset, kz_haze_density * kz_decay(height));
    kz_air = vec4(kz_haze_light(normalize(offset + 1e-9)), kz_haze_start);
    kz_vertex_ambient = kz_ambient(normal);
}
#else
float kz_lean_sunlight()
{
#ifdef KZ_IMPOSTOR
    return kz_corner_sunlight;
#else
    return kz_look_up_sunlight();
#endif
}

float kz_lean_haze()
{
    float depth = max(length(kz_from_eye.xyz) - kz_air.w, 0.0) * kz_from_eye.w;
    return 1.0 - kz_decay(depth);
}
#endif
