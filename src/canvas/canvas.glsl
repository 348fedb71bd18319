// Everything on the canvas is one instance of a quad. quad.h describes its fields.

const uint BOX = 0u, TRIANGLE = 1u, GLYPH = 2u, IMAGE = 3u, LINEAR_IMAGE = 4u;
const uint STAMP = 8u, SNAPS = 16u;

#ifdef KZ_VERTEX

layout(std140) uniform Screen {
    vec2 screen_size;
    float page_opacity, page_kind; // What the stamps of a page's run have in common.
    vec4 page_sides;
};

layout(location = 0) in vec2 a_origin;
layout(location = 2) in vec4 a_detail;
#if KZ_PAGED
#define a_sides page_sides
#define a_color vec4(1, 1, 1, page_opacity)
#define a_outline vec4(0)
#define a_kind (uint(page_kind) | STAMP)
#else
layout(location = 1) in vec4 a_sides;
layout(location = 3) in vec4 a_color;
layout(location = 4) in vec4 a_outline;
layout(location = 5) in uint a_kind;
#endif

out vec2 v_point; // Pixels from a box's centre; a triangle's opacity; or texels.
flat out vec4 v_detail;
flat out vec4 v_color;
flat out vec4 v_outline;
flat out uint v_kind;

void main()
{
    // Two triangles, with corners 0 1 2 and 2 1 3.
    int index = gl_VertexID < 3 ? gl_VertexID : gl_VertexID == 5 ? 3 : 5 - gl_VertexID;
    vec2 corner = vec2(index & 1, index >> 1);
    vec2 pixel;
    v_detail = a_detail;
    if (a_kind == BOX) {
        v_point = (corner * 2.0 - 1.0) * (a_detail.xy + 1.0);
        pixel = a_origin + v_point.x * a_sides.xy + v_point.y * a_sides.zw;
    } else if (a_kind == TRIANGLE) {
        index = min(index, 2);
        v_point = vec2(a_detail[index]);
        pixel = index == 0 ? a_origin : index == 1 ? a_sides.xy : a_sides.zw;
    } else if (a_kind >= STAMP) {
        mat2 turn = mat2(a_sides.xy, -a_sides.y, a_sides.x);
        pixel = a_sides.zw + turn * a_origin;
        if (a_kind >= SNAPS) pixel = floor(pixel + 0.5);
        pixel += turn * (corner * a_detail.zw);
        v_point = a_detail.xy + corner * a_detail.zw;
        v_detail.zw += a_detail.xy;
    } else {
        v_point = mix(a_detail.xy, a_detail.zw, corner);
        pixel = a_origin + corner.x * a_sides.xy + corner.y * a_sides.zw;
    }
    v_color = vec4(a_color.rgb * a_color.a, a_color.a);
    v_outline = vec4(a_outline.rgb * a_outline.a, a_outline.a);
    v_kind = a_kind % STAMP;
    gl_Position = vec4((pixel / screen_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

#else

uniform sampler2D image;
uniform sampler2D glyphs;

in vec2 v_point;
flat in vec4 v_detail;
flat in vec4 v_color;
flat in vec4 v_outline;
flat in uint v_kind;

out vec4 color;

vec4 box()
{
    float radius = v_detail.z, outline_width = v_detail.w;
    vec2 beyond = abs(v_point) - v_detail.xy + radius;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    float whole = clamp(0.5 - outside, 0.0, 1.0);
    float ring = whole - clamp(0.5 - outside - outline_width, 0.0, 1.0);
    return v_outline * ring + v_color * (whole - ring * v_outline.a);
}

vec3 encode_srgb(vec3 light)
{
    light = clamp(light, 0.0, 1.0);
    vec3 curve = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
    return mix(light * 12.92, curve, step(0.0031308, light));
}

vec4 sprite(float texels_per_pixel)
{
    vec2 size = vec2(textureSize(image, 0));
    float level = max(log2(texels_per_pixel) - 0.01, 0.0);

    // The filter must not reach past the source, unless that is meant to wrap.
    vec2 low = min(v_detail.xy, v_detail.zw), high = max(v_detail.xy, v_detail.zw);
    vec2 inset = min(vec2(0.5 * exp2(ceil(level))), 0.5 * (high - low));
    bool wraps = any(lessThan(low, vec2(0.0))) || any(greaterThan(high, size));
    vec2 texel = wraps ? v_point : min(max(v_point, low + inset), high - inset);

    vec4 found = textureLod(image, texel / size, level);
    if (v_kind == LINEAR_IMAGE) found.rgb = encode_srgb(found.rgb);
    return vec4(found.rgb * found.a, found.a) * v_color;
}

void main()
{
#if KZ_IMAGES
    float texels_per_pixel = max(length(dFdx(v_point)), length(dFdy(v_point)));
#endif
    color = v_color * v_point.x; // A triangle.
    if (v_kind == BOX) color = box();
#if KZ_GLYPHS
    if (v_kind == GLYPH) color = v_color * textureLod(glyphs, v_point / vec2(textureSize(glyphs, 0)), 0.0).r;
#endif
#if KZ_IMAGES
    if (v_kind >= IMAGE) color = sprite(max(texels_per_pixel, 1.0));
#endif
}

#endif
