// Smooths stair steps. It finds the edge through a pixel, walks to both of its ends, and blends
// across it by as much as a straight line between them would cover the pixel.
#include "screen.glsl"
#ifdef KZ_FRAGMENT

uniform sampler2D input0; // Brightness is in alpha.

float brightness(vec2 at) { return textureLod(input0, at, 0.0).a; }

// Returns the pixels to where the edge ends, and how the brightness has changed there.
vec2 walk(vec2 start, vec2 stride, float on_edge, float threshold)
{
    float pixels = 0.0, change = 0.0;
    for (int i = 0; i < 6 && abs(change) < threshold; i++) {
        pixels += max(1.0, float(i));
        change = brightness(start + stride * pixels) - on_edge;
    }
    return vec2(pixels, change);
}

void main()
{
    vec2 x = vec2(kz_pixel.x, 0), y = vec2(0, kz_pixel.y);
    vec4 here = textureLod(input0, uv, 0.0);
    vec4 around = vec4(brightness(uv - x), brightness(uv + x), brightness(uv - y), brightness(uv + y));
    vec4 rise = around - here.a, size = abs(rise);
    float contrast = max(max(size.x, size.y), max(size.z, size.w));
    if (contrast < max(0.04, 0.12 * here.a)) {
        result = vec4(here.rgb, 1);
        return;
    }

    // The corners settle which way a stair's step runs.
    vec4 corners = vec4(brightness(uv - x - y), brightness(uv + x - y), brightness(uv - x + y),
                        brightness(uv + x + y));
    float across_rows = 2.0 * abs(rise.z + rise.w) + abs(corners.x + corners.z - 2.0 * around.x) +
                        abs(corners.y + corners.w - 2.0 * around.y);
    float across_columns = 2.0 * abs(rise.x + rise.y) + abs(corners.x + corners.y - 2.0 * around.z) +
                           abs(corners.z + corners.w - 2.0 * around.w);
    bool level = across_rows >= across_columns;
    vec2 sides = level ? rise.zw : rise.xy, along = level ? x : y, across = level ? y : x;
    float jump = sides.y;
    if (abs(sides.x) > abs(sides.y)) {
        jump = sides.x;
        across = -across;
    }

    vec2 start = uv + 0.5 * across;
    vec2 back = walk(start, -along, here.a + 0.5 * jump, 0.25 * abs(jump));
    vec2 ahead = walk(start, along, here.a + 0.5 * jump, 0.25 * abs(jump));
    vec2 nearer = back.x < ahead.x ? back : ahead;
    float cover = nearer.y * jump > 0.0 ? 0.5 - nearer.x / (back.x + ahead.x) : 0.0;
    float speck = smoothstep(0.3, 1.0, abs(dot(rise, vec4(0.25))) / contrast) * 0.4;
    result = vec4(textureLod(input0, uv + across * max(cover, speck), 0.0).rgb, 1);
}
#endif
