// The vertex stage of every material in every pass: morph, skin, place, then the game's vertex().
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec4 in_normal;
layout(location = 2) in vec4 in_tangent;
layout(location = 3) in vec2 in_uv;
layout(location = 4) in vec2 in_uv2;
layout(location = 5) in vec4 in_color;
layout(location = 6) in uvec4 in_joints;
layout(location = 7) in vec4 in_weights;
layout(location = 8) in uvec4 in_deforms;
// For each instance. KzInstance in draw_list.h mirrors these.
layout(location = 9) in vec4 in_row0;
layout(location = 10) in vec4 in_row1;
layout(location = 11) in vec4 in_row2;
layout(location = 12) in vec4 in_tint;
layout(location = 13) in uint in_palette;
layout(location = 14) in vec2 in_data;

#if defined(KZ_MORPHED) || defined(KZ_SKINNED) || defined(KZ_IMPOSTOR)
#include "deform.glsl"
#endif

// Applies three rows of a matrix. Normals take its cofactors, so uneven scale does not tilt them.
void kz_move(mat3x4 rows, inout vec3 position, inout vec3 normal, inout vec4 tangent)
{
    mat3 turn = mat3(rows);
    mat3 cofactors = mat3(cross(turn[1], turn[2]), cross(turn[2], turn[0]), cross(turn[0], turn[1]));
    float handedness = dot(turn[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    position = vec4(position, 1.0) * rows;
    normal = normal * cofactors * handedness;
    tangent = vec4(tangent.xyz * turn, tangent.w * handedness);
}

#ifdef KZ_PASS_OUTLINE
const int KZ_OUTLINE_WORLD = 1, KZ_OUTLINE_SCREEN = 2;

// Metres to push the hull out.
float kz_outline_reach(vec3 position)
{
    float ahead = kz_orthographic > 0.0 ? 1.0 : max(dot(position - kz_eye, kz_forward), kz_near);
    float height = 2.0 * kz_half_view.y * ahead, pixel = height / 720.0;
    if (kz_outline_mode == KZ_OUTLINE_WORLD) return kz_outline_width;
    // Where the picture spans more than 8 m, a line of constant width would swamp a figure.
    if (kz_outline_mode == KZ_OUTLINE_SCREEN) return kz_outline_width * min(height, 8.0);
    return min(clamp(kz_outline_width, 1.1 * pixel, 4.0 * pixel), 8.0 * kz_outline_width);
}

void kz_push_hull(inout KzVertex v)
{
    kz_outline_share = in_normal.w * 16.0; // KZ_MOST_OUTLINE_SCALE
    if (kz_outline_by_alpha) kz_outline_share *= v.color.a;
#ifdef KZ_WIDTH_MAP
    kz_start_motion();
    kz_outline_share *= textureLod(kz_width_map, kz_map_uv(KZ_UNIT_WIDTH), 0.0).g;
#endif
    v.position += v.normal * kz_outline_reach(v.position) * kz_outline_share;
}
#endif

KzVertex kz_read_vertex()
{
    // An attribute that a mesh lacks reads as zero, which will do for uvs.
    KzVertex v = KzVertex(in_position, vec3(0, 1, 0), vec4(1), in_uv);
    vec4 tangent = vec4(0);
    kz_uv2 = in_uv2;
#ifdef KZ_HAS_NORMALS
    v.normal = in_normal.xyz;
#endif
#ifdef KZ_HAS_TANGENTS
    tangent = in_tangent;
#endif
#ifdef KZ_HAS_COLORS
    v.color = in_color;
#endif
#ifdef KZ_MORPHED
    kz_morph(v);
#endif
#ifdef KZ_SKINNED
    kz_move(kz_skin(), v.position, v.normal, tangent);
#endif
    kz_move(mat3x4(in_row0, in_row1, in_row2), v.position, v.normal, tangent);
    v.normal *= inversesqrt(max(dot(v.normal, v.normal), 1e-36));
    kz_tangent = tangent;
    return v;
}

void main()
{
#ifdef KZ_IMPOSTOR
    float picture = kz_impostor_is_animated ? kz_palette_texel(0).z : 0.0;
    KzVertex v = kz_impostor_corner(mat3x4(in_row0, in_row1, in_row2), picture);
#else
    KzVertex v = kz_read_vertex();
#endif
    kz_tint = in_tint;
#if defined(KZ_FADING) || defined(KZ_IMPOSTOR)
    kz_fade = in_tint.a;
    kz_tint.a = 1.0;
#endif
#if defined(KZ_PASS_CAPTURE) || defined(KZ_IMPOSTOR)
    kz_turn = mat3(in_row0.xyz, in_row1.xyz, in_row2.xyz);
#endif
#ifndef KZ_PASS_PLAIN
    kz_tint.rgb = kz_to_linear(in_tint.rgb);
#ifdef KZ_HAS_COLORS
    v.color.rgb = kz_to_linear(v.color.rgb);
#endif
#endif
    kz_flat_uv2 = kz_uv2;
    kz_data = in_data;
#ifdef KZ_GAME_VERTEX
    vertex(v);
#endif

#ifdef KZ_PASS_PLAIN
#ifdef KZ_TINT_BY_ALPHA
    v.color = vec4(v.color.rgb, 1) * kz_base_srgb * mix(vec4(1), kz_tint, v.color.a);
#else
    v.color *= kz_base_srgb * kz_tint;
#endif
#ifndef KZ_UNLIT
    v.color.rgb *= 0.35 + 0.65 * max(dot(v.normal, kz_sun_direction), 0.0);
#endif
#endif
    kz_uv = v.uv;
#if defined(KZ_PASS_OUTLINE)
    kz_push_hull(v);
#elif defined(KZ_PASS_SILHOUETTE)
    kz_overlay = in_tint;
    kz_tint = vec4(1);
#elif defined(KZ_PASS_WIREFRAME)
    // Lifted toward the eye, so that an edge wins against its own triangle.
    v.position -= kz_view_direction(v.position) * distance(v.position, kz_eye) * 0.002;
#endif

#if defined(KZ_LEAN) && defined(KZ_IMPOSTOR)
    // A card is shaded as the side of its model that is toward the sun.
    kz_prepare_lean(v.position, normalize(v.normal + vec3(0, 0.5, 0)), v.position + kz_sun_direction * length(kz_impostor_depth) * 0.9);
#elif defined(KZ_LEAN)
    kz_prepare_lean(v.position, v.normal, v.position);
#endif
    kz_position = v.position;
    kz_smooth_normal = v.normal;
    kz_color = v.color;
#ifdef KZ_PASS_SHADOW
    gl_Position = vec4(vec4(v.position, 1) * mat3x4(kz_arguments[0], kz_arguments[1], kz_arguments[2]), 1);
#else
    gl_Position = kz_view_projection * vec4(v.position, 1);
#endif
    gl_PointSize = 1.0;
}
