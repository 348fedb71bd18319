// The vertex stage of every material in every pass: morph, skin, place, then the game's vertex().
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec4 in_tangent;
layout(location = 3) in vec2 in_uv;
layout(location = 4) in vec2 in_uv2;
layout(location = 5) in vec4 in_color;
layout(location = 6) in uvec4 in_joints;
layout(location = 7) in vec4 in_weights;
layout(location = 8) in uvec2 in_morphs;
// For each instance. KzInstance in world.h mirrors these.
layout(location = 9) in vec4 in_row0;
layout(location = 10) in vec4 in_row1;
layout(location = 11) in vec4 in_row2;
layout(location = 12) in vec4 in_tint;
layout(location = 13) in uint in_palette;
layout(location = 14) in vec2 in_data;

uniform highp sampler2D kz_palettes, kz_morphs;

// A palette is a texel that says where its weights start, then its joints, then the weights.
vec4 kz_palette_texel(int offset)
{
    return texelFetch(kz_palettes, kz_table_cell(int(in_palette) + offset), 0);
}

void kz_morph(inout vec3 position, inout vec3 normal)
{
    int weights = int(kz_palette_texel(0).x);
    for (int i = int(in_morphs.x); i < int(in_morphs.x + in_morphs.y); i++) {
        vec4 entry = texelFetch(kz_morphs, kz_table_cell(2 * i), 0);
        int target = int(entry.w);
        float weight = kz_palette_texel(weights + (target >> 2))[target & 3];
        position += weight * entry.xyz;
        normal += weight * texelFetch(kz_morphs, kz_table_cell(2 * i + 1), 0).xyz;
    }
}

mat3x4 kz_joint(uint joint)
{
    int first = 1 + 3 * int(joint);
    return mat3x4(kz_palette_texel(first), kz_palette_texel(first + 1), kz_palette_texel(first + 2));
}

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

// Metres to push the hull out: its own width, but neither lost far off nor heavy close up.
float kz_outline_reach(vec3 position)
{
    float ahead = kz_orthographic > 0.0 ? 1.0 : max(dot(position - kz_eye, kz_forward), kz_near);
    float pixel = kz_half_view.y * ahead / 360.0; // Of a picture 720 tall.
    return min(clamp(kz_outline_width, 1.1 * pixel, 4.0 * pixel), 8.0 * kz_outline_width);
}

KzVertex kz_read_vertex()
{
    KzVertex v = KzVertex(in_position, vec3(0, 1, 0), vec4(1), vec2(0));
    vec4 tangent = vec4(0);
    kz_uv2 = vec2(0);
#ifdef KZ_HAS_NORMALS
    v.normal = in_normal;
#endif
#ifdef KZ_HAS_TANGENTS
    tangent = in_tangent;
#endif
#ifdef KZ_HAS_UVS
    v.uv = in_uv;
#endif
#ifdef KZ_HAS_UVS2
    kz_uv2 = in_uv2;
#endif
#ifdef KZ_HAS_COLORS
    v.color = in_color;
#endif
#ifdef KZ_MORPHED
    kz_morph(v.position, v.normal);
#endif
#ifdef KZ_SKINNED
    kz_move(in_weights.x * kz_joint(in_joints.x) + in_weights.y * kz_joint(in_joints.y) +
                in_weights.z * kz_joint(in_joints.z) + in_weights.w * kz_joint(in_joints.w),
            v.position, v.normal, tangent);
#endif
    kz_move(mat3x4(in_row0, in_row1, in_row2), v.position, v.normal, tangent);
    v.normal *= inversesqrt(max(dot(v.normal, v.normal), 1e-36));
    kz_tangent = tangent;
    return v;
}

void main()
{
    KzVertex v = kz_read_vertex();
    kz_tint = in_tint;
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
    v.color *= kz_base_srgb * in_tint;
#ifndef KZ_UNLIT
    v.color.rgb *= 0.35 + 0.65 * max(dot(v.normal, kz_sun_direction), 0.0);
#endif
#endif
#if defined(KZ_PASS_OUTLINE) && defined(KZ_OUTLINE_BY_ALPHA)
    v.position += v.normal * kz_outline_reach(v.position) * v.color.a;
#elif defined(KZ_PASS_OUTLINE)
    v.position += v.normal * kz_outline_reach(v.position);
#endif

    kz_position = v.position;
    kz_smooth_normal = v.normal;
    kz_color = v.color;
    kz_uv = v.uv;
#ifdef KZ_PASS_SHADOW
    gl_Position = vec4(vec4(v.position, 1) * mat3x4(kz_arguments[0], kz_arguments[1], kz_arguments[2]), 1);
#else
    gl_Position = kz_view_projection * vec4(v.position, 1);
#endif
    gl_PointSize = 1.0;
}
