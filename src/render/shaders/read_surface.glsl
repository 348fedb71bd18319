// Fills a KzSurface from the material's factors and maps, then from the game's surface().

const float KZ_LEAST_ALPHA = 0.5 / 255.0; // What is clearer than this must not write depth.

vec3 kz_face_normal()
{
#ifdef KZ_HAS_NORMALS
    vec3 normal = kz_smooth_normal * inversesqrt(max(dot(kz_smooth_normal, kz_smooth_normal), 1e-12));
#ifndef KZ_PASS_OUTLINE
    if (!gl_FrontFacing) normal = -normal;
#endif
    return normal;
#else
    return normalize(cross(dFdx(kz_position), dFdy(kz_position)));
#endif
}

// The directions in which a normal map's red and green lean.
mat2x3 kz_tangent_frame(vec2 uv)
{
#ifdef KZ_HAS_TANGENTS
    vec3 right = normalize(kz_tangent.xyz - kz_normal * dot(kz_normal, kz_tangent.xyz));
    vec3 up = cross(kz_normal, right) * kz_tangent.w;
    return mat2x3(gl_FrontFacing ? right : -right, up);
#else
    vec3 across = cross(dFdy(kz_position), kz_normal), along = cross(kz_normal, dFdx(kz_position));
    vec3 right = across * dFdx(uv.x) + along * dFdy(uv.x);
    vec3 up = -(across * dFdx(uv.y) + along * dFdy(uv.y)); // v runs down the image.
    float scale = inversesqrt(max(max(dot(right, right), dot(up, up)), 1e-36));
    return mat2x3(right, up) * (gl_FrontFacing ? scale : -scale);
#endif
}

// A mesh and its impostor share out the pixels while one gives way to the other.
void kz_dissolve()
{
#if defined(KZ_FADING) || defined(KZ_IMPOSTOR)
    float grain = fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403)));
#ifdef KZ_IMPOSTOR
    if (grain >= kz_fade) discard;
#else
    if (grain < kz_fade) discard;
#endif
#endif
}

vec3 kz_point; // Of the surface. An impostor's is off its card.

#ifdef KZ_IMPOSTOR
KzSurface kz_read_surface()
{
    KzSurface s = kz_impostor_surface(kz_point);
    kz_normal = s.normal;
    kz_dissolve();
    return s;
}
#else
KzSurface kz_read_surface()
{
    kz_point = kz_position;
    kz_normal = kz_face_normal();
    kz_start_motion();
#ifdef KZ_TINT_BY_ALPHA
    vec4 color = kz_base_color * vec4(kz_color.rgb, 1) * mix(vec4(1), kz_tint, kz_color.a);
#else
    vec4 color = kz_base_color * kz_color * kz_tint;
#endif
#ifdef KZ_COLOR_MAP
    vec4 texel = texture(kz_color_map, kz_map_uv(KZ_UNIT_COLOR));
#ifdef KZ_MMD
    texel.rgb = mix(vec3(1), texel.rgb * kz_mmd_color_tint.rgb, kz_mmd_color_tint.a);
#endif
    color *= texel;
#endif
    KzSurface s = KzSurface(color.rgb, color.a, kz_normal, kz_metallic, kz_roughness, 1.0,
                            kz_emission, 1.0, 0.0, 1.0, 1.0);
#ifdef KZ_METAL_ROUGHNESS_MAP
    vec2 factors = texture(kz_metal_roughness_map, kz_map_uv(KZ_UNIT_METAL_ROUGHNESS)).bg;
    s.metallic *= factors.x;
    s.roughness *= factors.y;
#endif
#ifdef KZ_NORMAL_MAP
    vec3 lean = texture(kz_normal_map, kz_map_uv(KZ_UNIT_NORMAL)).xyz * 2.0 - 1.0;
    mat2x3 frame = kz_tangent_frame(kz_map_uv(KZ_UNIT_NORMAL));
    s.normal = normalize(frame * lean.xy * kz_normal_strength + kz_normal * lean.z);
#endif
#ifdef KZ_OCCLUSION_MAP
    s.occlusion = mix(1.0, texture(kz_occlusion_map, kz_map_uv(KZ_UNIT_OCCLUSION)).r, kz_occlusion_strength);
#endif
#ifdef KZ_REFLECTION_MAP
    s.reflection = texture(kz_reflection_map, kz_map_uv(KZ_UNIT_REFLECTION)).r;
#endif
#ifdef KZ_EMISSION_MAP
    s.emission *= texture(kz_emission_map, kz_map_uv(KZ_UNIT_EMISSION)).rgb;
#endif
#ifdef KZ_GAME_SURFACE
    surface(s);
#endif
#ifdef KZ_ALPHA_MASK
    if (s.alpha < kz_alpha_cutoff) discard;
#endif
#if defined(KZ_ALPHA_BLEND) || defined(KZ_ALPHA_ADD)
    s.alpha = min(s.alpha, 1.0);
    if (s.alpha < KZ_LEAST_ALPHA) discard;
#else
    s.alpha = 1.0;
#endif
    kz_dissolve();
    return s;
}
#endif
