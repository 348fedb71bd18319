// Everything on the canvas is one instance of a quad. quad.h describes its fields.

const uint KZ_BOX = 0u, KZ_TRIANGLE = 1u, KZ_GLYPH = 2u, KZ_IMAGE = 3u, KZ_LINEAR_IMAGE = 4u;
const uint KZ_SCREEN = 5u;
const uint KZ_STAMP = 8u, KZ_SNAPS = 16u;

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
#define a_kind (uint(page_kind) | KZ_STAMP)
#else
layout(location = 1) in vec4 a_sides;
layout(location = 3) in vec4 a_color;
layout(location = 4) in vec4 a_outline;
layout(location = 5) in uint a_kind;
#endif

out vec2 in_point; // Pixels from a box's centre; a triangle's opacity; or texels.
flat out vec4 in_detail;
flat out vec4 in_color;
flat out vec4 in_outline;
flat out uint in_kind;

void main()
{
    // Two triangles, with corners 0 1 2 and 2 1 3.
    int index = gl_VertexID < 3 ? gl_VertexID : gl_VertexID == 5 ? 3 : 5 - gl_VertexID;
    vec2 corner = vec2(index & 1, index >> 1);
    vec2 pixel;
    in_detail = a_detail;
    if (a_kind == KZ_BOX) {
        in_point = (corner * 2.0 - 1.0) * (a_detail.xy + 1.0);
        pixel = a_origin + in_point.x * a_sides.xy + in_point.y * a_sides.zw;
    } else if (a_kind == KZ_TRIANGLE) {
        index = min(index, 2);
        in_point = vec2(a_detail[index]);
        pixel = index == 0 ? a_origin : index == 1 ? a_sides.xy : a_sides.zw;
    } else if (a_kind >= KZ_STAMP) {
        mat2 turn = mat2(a_sides.xy, -a_sides.y, a_sides.x);
        pixel = a_sides.zw + turn * a_origin;
        if (a_kind >= KZ_SNAPS) pixel = floor(pixel + 0.5);
        pixel += turn * (corner * a_detail.zw);
        in_point = a_detail.xy + corner * a_detail.zw;
        in_detail.zw += a_detail.xy;
    } else {
        in_point = mix(a_detail.xy, a_detail.zw, corner);
        pixel = a_origin + corner.x * a_sides.xy + corner.y * a_sides.zw;
    }
    in_color = vec4(a_color.rgb * a_color.a, a_color.a);
    in_outline = vec4(a_outline.rgb * a_outline.a, a_outline.a);
    in_kind = a_kind % KZ_STAMP;
    gl_Position = vec4((pixel / screen_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

#else

uniform sampler2D kz_image;
uniform sampler2D kz_glyphs;

in vec2 in_point;
flat in vec4 in_detail;
flat in vec4 in_color;
flat in vec4 in_outline;
flat in uint in_kind;

out vec4 kz_result;

vec4 kz_box()
{
    float radius = in_detail.z, outline_width = in_detail.w;
    vec2 beyond = abs(in_point) - in_detail.xy + radius;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    float whole = clamp(0.5 - outside, 0.0, 1.0);
    float ring = whole - clamp(0.5 - outside - outline_width, 0.0, 1.0);
    return in_outline * ring + in_color * (whole - ring * in_outline.a);
}

vec3 kz_encode_srgb(vec3 light)
{
    light = clamp(light, 0.0, 1.0);
    vec3 curve = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
    return mix(light * 12.92, curve, step(0.0031308, light));
}

vec4 kz_straight(vec4 color)
{
    return vec4(color.rgb / max(color.a, 1e-5), color.a);
}

vec4 kz_read_image(vec2 point, float texels_per_pixel)
{
    vec2 size = vec2(textureSize(kz_image, 0));
    float level = max(log2(texels_per_pixel) - 0.01, 0.0);

    // The filter must not reach past the source, unless that is meant to wrap.
    vec2 low = min(in_detail.xy, in_detail.zw), high = max(in_detail.xy, in_detail.zw);
    vec2 inset = min(vec2(0.5 * exp2(ceil(level))), 0.5 * (high - low));
    bool wraps = any(lessThan(low, vec2(0.0))) || any(greaterThan(high, size));
    vec2 texel = wraps ? point : min(max(point, low + inset), high - inset);

    vec4 found = textureLod(kz_image, texel / size, level);
    if (in_kind == KZ_LINEAR_IMAGE) found.rgb = kz_encode_srgb(found.rgb);
#if KZ_SHADED
    if (in_kind == KZ_SCREEN) found = kz_straight(found);
#endif
    return found;
}

#if KZ_SHADED
layout(std140) uniform KzShading {
    vec4 kz_params[4];
    vec2 kz_screen_size;
    float kz_time;
};
uniform sampler2D kz_texture0;

struct KzPixel {
    vec4 color, tint;
    vec2 uv, position;
};

vec2 kz_source_size()
{
    return in_kind >= KZ_IMAGE ? abs(in_detail.zw - in_detail.xy) : in_kind == KZ_BOX ? 2.0 * in_detail.xy : vec2(1);
}

vec4 kz_source(vec2 uv)
{
    bool is_outside = uv != clamp(uv, 0.0, 1.0) && in_kind != KZ_SCREEN;
    return in_kind < KZ_IMAGE || is_outside ? vec4(0) : kz_read_image(mix(in_detail.xy, in_detail.zw, uv), 1.0);
}

#include "(game)"

vec4 kz_shade(vec4 color)
{
    vec2 uv = vec2(0);
    if (in_kind == KZ_BOX) uv = in_point / kz_source_size() + 0.5;
    if (in_kind >= KZ_GLYPH) uv = (in_point - in_detail.xy) / (in_detail.zw - in_detail.xy);
    KzPixel p = KzPixel(kz_straight(color), kz_straight(in_color), uv,
                        vec2(gl_FragCoord.x, kz_screen_size.y - gl_FragCoord.y));
    pixel(p);
    p.color = clamp(p.color, 0.0, 1.0);
    return vec4(p.color.rgb * p.color.a, p.color.a);
}
#endif

void main()
{
#if KZ_IMAGES
    float texels_per_pixel = max(length(dFdx(in_point)), length(dFdy(in_point)));
#endif
    kz_result = in_color * in_point.x; // A triangle.
    if (in_kind == KZ_BOX) kz_result = kz_box();
#if KZ_GLYPHS
    if (in_kind == KZ_GLYPH)
        kz_result = in_color * textureLod(kz_glyphs, in_point / vec2(textureSize(kz_glyphs, 0)), 0.0).r;
#endif
#if KZ_IMAGES
    if (in_kind >= KZ_IMAGE) {
        vec4 found = kz_read_image(in_point, max(texels_per_pixel, 1.0));
        kz_result = vec4(found.rgb * found.a, found.a) * in_color;
    }
#endif
#if KZ_SHADED
    kz_result = kz_shade(kz_result);
#endif
}

#endif
