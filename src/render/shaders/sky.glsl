// The sky as light, and the air between things.
#include "frame.glsl"

uniform samplerCube kz_sky_map;

vec3 kz_sky(vec3 direction)
{
    return textureLod(kz_sky_map, direction, 0.0).rgb * kz_sky_intensity;
}

// From kz_sky_rough_level on, each level of the map is blurred for a quarter more roughness.
vec3 kz_sky_reflection(vec3 direction, float roughness)
{
    float steps = roughness * 4.0;
    float level = kz_sky_rough_level * min(steps, 1.0) + max(steps - 1.0, 0.0);
    return textureLod(kz_sky_map, direction, level).rgb * kz_sky_intensity;
}

// The diffuse light on a surface that faces n, from spherical harmonics.
vec3 kz_ambient(vec3 n)
{
    vec3 light = kz_ambient_terms[0].rgb + kz_ambient_terms[1].rgb * n.x +
                 kz_ambient_terms[2].rgb * n.y + kz_ambient_terms[3].rgb * n.z;
#if KZ_QUALITY > 0
    light += kz_ambient_terms[4].rgb * (n.x * n.y) + kz_ambient_terms[5].rgb * (n.y * n.z) +
             kz_ambient_terms[6].rgb * (n.z * n.x) + kz_ambient_terms[7].rgb * (3.0 * n.y * n.y - 1.0) +
             kz_ambient_terms[8].rgb * (n.x * n.x - n.z * n.z);
#endif
    return max(light, 0.0);
}

// The sky behind everything. The sun's disc is not in the map, which would light things twice.
vec3 kz_backdrop(vec2 uv)
{
    vec2 side = (uv * 2.0 - 1.0) * kz_half_view / (kz_orthographic > 0.0 ? 2.0 * kz_half_view.y : 1.0);
    vec3 direction = normalize(kz_forward + kz_right * side.x + kz_up * side.y);
    float disc = smoothstep(0.9997, 0.9998, dot(direction, kz_sun_direction)) * step(0.0, direction.y);
    return kz_sky(direction) + kz_sun_color * kz_sun_disc * disc;
}

float kz_haze_amount(vec3 position)
{
    float depth = max(distance(position, kz_eye) - kz_haze_start, 0.0);
    float height = max(position.y + kz_eye.y, 0.0) * 0.5;
    height *= kz_haze_thinning;
    depth *= kz_haze_density * kz_decay(height);
    return 1.0 - kz_decay(depth);
}

vec3 kz_haze_light(vec3 view)
{
    float sunward = dot(view, kz_sun_direction) * 0.5 + 0.5;
    return mix(kz_haze_color, kz_haze_sunward, sunward * sunward * sunward);
}
