// Physically based lighting, shared by the deferred and forward passes. A light's brightness is
// that of a white wall facing it, so the diffuse term has no 1 / pi and the specular gains a pi.
#include "lamps.glsl"
#include "shadow.glsl"
#include "sky.glsl"
#include "surface.glsl"

// Low quality leaves out of a surface that is not glossy all that it would mirror, but for a glint.
#if KZ_QUALITY == 0 && !defined(KZ_GLOSSY)
#define KZ_DULL
#endif

// What lean.glsl works out for each vertex is good only if that has a normal.
#if defined(KZ_LEAN) && (defined(KZ_HAS_NORMALS) || defined(KZ_GAME_VERTEX) || defined(KZ_IMPOSTOR))
#define KZ_LEAN_LIGHT
#endif

// GGX with a height-correlated visibility term and Schlick's Fresnel, times the cosine.
vec3 kz_highlight(vec3 head_on, float roughness, vec3 normal, vec3 view, vec3 toward)
{
#ifdef KZ_DULL
    float width = max(roughness * roughness, 0.03), along = max(dot(reflect(view, normal), toward), 0.0);
    float peak = width / (width * width * along + 0.5 - 0.5 * along);
    return head_on * min(peak * peak * 0.25 * max(dot(normal, toward), 0.0), 24.0);
#endif
    vec3 halfway = normalize(toward - view + 1e-6);
    float n_l = max(dot(normal, toward), 0.0), n_v = max(-dot(normal, view), 1e-3);
    float n_h = max(dot(normal, halfway), 0.0), grazing = 1.0 - max(dot(toward, halfway), 0.0);
    float alpha = max(roughness * roughness, 0.012);
    float spread = alpha / (n_h * n_h * (alpha * alpha - 1.0) + 1.0);
    float visibility = 0.5 / mix(2.0 * n_l * n_v, n_l + n_v, alpha);
    vec3 fresnel = mix(head_on, vec3(1), grazing * grazing * grazing * grazing * grazing);
    return fresnel * min(spread * spread * visibility * n_l, 24.0);
}

// The share of the sky that a surface reflects. Rough ones mirror less at grazing angles.
vec3 kz_sky_response(vec3 head_on, float roughness, float n_v)
{
    float smoothness = 1.0 - roughness, grazing = 1.0 - n_v;
    grazing *= grazing * grazing * grazing * grazing;
    vec3 fresnel = mix(head_on, max(head_on, vec3(smoothness * smoothness)), grazing);
    return fresnel * (1.0 - 0.45 * roughness * roughness);
}

vec3 kz_sun_light(KzSurface s, vec3 diffuse, vec3 head_on, vec3 position, vec3 view)
{
    float facing = dot(s.normal, kz_sun_direction) + s.wrap;
    if (facing <= 0.0) return vec3(0);
    float soft = facing / (1.0 + s.wrap);
    float hard = smoothstep(0.0, 0.1, facing) * (0.55 + 0.45 * min(facing, 1.0));
#ifdef KZ_LEAN_LIGHT
    float lit = kz_lean_sunlight();
#else
    // Light passes a little way into leaves and cloth before they shadow it.
    float lit = kz_sun_visibility(position + kz_sun_direction * min(s.wrap * 6.0, 1.0), s.normal);
#endif
    vec3 reflected = diffuse * mix(soft, hard, kz_sun_hardness);
#ifdef KZ_DULL
    head_on *= s.reflection; // So a surface() that sets that to 0 compiles to less.
#endif
    reflected += kz_highlight(head_on, s.roughness, s.normal, view, kz_sun_direction);
    return kz_sun_color * reflected * lit;
}

vec3 kz_light_pbr(KzSurface s, vec3 position, vec3 view)
{
    vec3 diffuse = s.color * (1.0 - s.metallic), head_on = mix(vec3(0.04), s.color, s.metallic);
#ifdef KZ_LEAN_LIGHT
    vec3 mirrored = kz_vertex_ambient;
#else
    vec3 mirrored = kz_ambient(s.normal);
#endif
    vec3 color = diffuse * mirrored;
#ifdef KZ_DULL
    color += mirrored * head_on * ((1.0 - 0.45 * s.roughness * s.roughness) * s.reflection);
#else
    if (s.reflection > 0.0) mirrored = kz_sky_reflection(reflect(view, s.normal), s.roughness);
    float n_v = clamp(-dot(s.normal, view), 0.0, 1.0);
    color += mirrored * kz_sky_response(head_on, s.roughness, n_v) * s.reflection;
#endif
    color = color * s.occlusion + kz_sun_light(s, diffuse, head_on, position, view);

#ifdef KZ_LAMPS
    ivec2 list = kz_lamp_list(position);
    for (int entry = list.x; entry < list.y; entry++) {
        vec3 toward, light = kz_lamp_light(entry, position, toward);
        color += light * diffuse * max(dot(s.normal, toward) + s.wrap, 0.0) / (1.0 + s.wrap);
#if KZ_QUALITY > 0
        color += light * kz_highlight(head_on, s.roughness, s.normal, view, toward);
#endif
    }
#endif
    return color + s.emission;
}
