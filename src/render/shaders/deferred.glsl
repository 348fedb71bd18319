// Lights the G-buffer, with contact shade, ink and haze, and draws the sky where it is empty.
#include "screen.glsl"
#ifdef KZ_FRAGMENT
#include "finish.glsl"
#include "lighting.glsl"

uniform highp sampler2D input0; // Depth.
uniform sampler2D input1, input2, input3, input4; // The G-buffer, as fragment.glsl writes it.
uniform sampler2D input5; // Occlusion.

KzSurface read_surface(ivec2 pixel)
{
    vec4 color = texelFetch(input1, pixel, 0), normal = texelFetch(input2, pixel, 0);
    vec4 factors = texelFetch(input3, pixel, 0), emission = texelFetch(input4, pixel, 0);
    return KzSurface(color.rgb * color.rgb, 1.0, normalize(normal.xyz), factors.x, factors.y, color.a,
                     emission.rgb, factors.z, factors.w, normal.w, emission.a);
}

// The four taps cover the 4 x 4 tile over which occlusion.glsl turns its samples.
float contact_shade()
{
    vec2 d = 1.0 / vec2(textureSize(input5, 0));
    return 0.25 * (textureLod(input5, uv + d, 0.0).r + textureLod(input5, uv - d, 0.0).r +
                   textureLod(input5, uv + vec2(d.x, -d.y), 0.0).r +
                   textureLod(input5, uv - vec2(d.x, -d.y), 0.0).r);
}

float depth_at(vec2 offset) { return textureLod(input0, uv + offset, 0.0).r; }

// The depth buffer is linear across a flat surface, so ink goes where its slope bends or breaks.
float ink_line(float depth, float ahead)
{
    const float rounding = 5.0 / 16777216.0;
    vec2 d = kz_pixel * max(1.0, floor(0.5 + 1.0 / (1080.0 * kz_pixel.y)));
    float bend = abs(depth_at(vec2(d.x, 0)) + depth_at(vec2(-d.x, 0)) - 2.0 * depth) +
                 abs(depth_at(vec2(0, d.y)) + depth_at(vec2(0, -d.y)) - 2.0 * depth);
    float per_depth = kz_orthographic > 0.0 ? kz_far - kz_near : ahead / kz_near;
    float slope = max(bend - rounding, 0.0) * per_depth / (2.0 * kz_half_view.y * d.y);
    vec2 margin = min(uv, 1.0 - uv);
    float inside = step(d.x, margin.x) * step(d.y, margin.y);
    return smoothstep(0.55, 3.6, slope) * (1.0 - smoothstep(60.0, 700.0, ahead)) * inside;
}

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(input0, pixel, 0).r;
    if (depth == 1.0) {
        result = vec4(kz_scene_color(kz_backdrop(uv)), 1);
        return;
    }
    float ahead = kz_linear_depth(depth);
    vec3 position = kz_eye + kz_unproject(uv, ahead), view = kz_view_direction(position);
    KzSurface s = read_surface(pixel);

    // Contact shade takes most from the sky's light, and a little from all else.
    float shade = kz_occlusion > 0.0 ? min(contact_shade() * kz_occlusion, 1.0) * mix(0.3, 1.0, s.ink) : 0.0;
    s.occlusion *= 1.0 - 0.6 * shade;
    vec3 color = kz_light_pbr(s, position, view) * mix(vec3(1), vec3(0.55, 0.52, 0.66), shade);
    if (kz_ink > 0.0) color *= mix(vec3(1), kz_ink_color, ink_line(depth, ahead) * s.ink * kz_ink);
    color = mix(color, kz_haze_light(view), kz_haze_amount(position) * s.haze);
    result = vec4(kz_scene_color(color), 1);
}
#endif
