// Morphing and skinning. KzVertexDeforms in assets/mesh.h describes in_deforms and its table.
uniform highp sampler2D kz_palettes, kz_deforms;

// A palette is a texel that says where its weights start and how many there are, then its joints,
// then a target's number and its weight for each that is not 0, by rising number.
vec4 kz_palette_texel(int offset)
{
    return texelFetch(kz_palettes, kz_table_cell(int(in_palette) + offset), 0);
}

vec4 kz_deform_texel(int index) { return texelFetch(kz_deforms, kz_table_cell(index), 0); }

// A face has hundreds of targets and shows a few, so each of those is looked up by halving.
void kz_morph(inout KzVertex v)
{
    vec4 head = kz_palette_texel(0);
    int first = int(in_deforms.x), count = int(in_deforms.y), stride = int(in_deforms.z), low = 0;
    for (int i = 0; i < int(head.y) && low < count; i++) {
        vec4 pairs = kz_palette_texel(int(head.x) + (i >> 1));
        vec2 shown = (i & 1) == 0 ? pairs.xy : pairs.zw;
        for (int high = count; low < high;) {
            int middle = (low + high) >> 1, at = first + middle * stride;
            vec4 offset = kz_deform_texel(at);
            if (offset.w > shown.x) high = middle;
            else low = middle + 1;
            if (offset.w != shown.x) continue;
            v.position += shown.y * offset.xyz;
            if (stride > 1) v.normal += shown.y * kz_deform_texel(at + 1).xyz;
            if (stride > 2) v.uv += shown.y * kz_deform_texel(at + 2).xy;
            break;
        }
    }
}

mat3x4 kz_joint(uint joint)
{
    int first = 1 + 3 * int(joint);
    return mat3x4(kz_palette_texel(first), kz_palette_texel(first + 1), kz_palette_texel(first + 2));
}

// The rows of a turn that is a `share` of the way from one joint's to another's.
mat3 kz_turn_between(mat3 from, mat3 to, float share)
{
    mat3 whole = to * transpose(from) / max(length(from[0]) * length(to[0]), 1e-12);
    vec3 skew = vec3(whole[2][1] - whole[1][2], whole[0][2] - whole[2][0], whole[1][0] - whole[0][1]);
    float angle = share * atan(length(skew), whole[0][0] + whole[1][1] + whole[2][2] - 1.0);
    vec3 axis = skew / max(length(skew), 1e-12);
    mat3 cross_axis = mat3(0, -axis.z, axis.y, axis.z, 0, -axis.x, -axis.y, axis.x, 0);
    return (mat3(1) + cross_axis * sin(angle) + cross_axis * cross_axis * (1.0 - cos(angle))) * from;
}

// SDEF: the vertex turns rigidly about a centre, which the two joints carry by their pivots.
mat3x4 kz_spherical_blend(mat3x4 a, mat3x4 b, int first)
{
    mat3 turn = kz_turn_between(mat3(a), mat3(b), in_weights.y);
    vec3 shift = in_weights.x * kz_deform_texel(first + 1) * a + in_weights.y * kz_deform_texel(first + 2) * b -
                 kz_deform_texel(first).xyz * turn;
    return mat3x4(turn[0], shift.x, turn[1], shift.y, turn[2], shift.z);
}

mat3x4 kz_skin()
{
    mat3x4 a = kz_joint(in_joints.x), b = kz_joint(in_joints.y);
#ifdef KZ_SPHERICAL
    if (in_deforms.w > 0u) return kz_spherical_blend(a, b, int(in_deforms.w) - 1);
#endif
    mat3x4 rows = in_weights.x * a + in_weights.y * b;
    if (in_weights.zw != vec2(0))
        rows += in_weights.z * kz_joint(in_joints.z) + in_weights.w * kz_joint(in_joints.w);
    return rows;
}
