// Adds bloom and maps the scene to the screen's colours, with their brightness in alpha.
#include "screen.glsl"
#ifdef KZ_FRAGMENT
#include "finish.glsl"

uniform sampler2D input0, input1; // The scene, and its bloom.

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 color = texelFetch(input0, pixel, 0).rgb;
    if (kz_bloom > 0.0) color += textureLod(input1, uv, 0.0).rgb * kz_bloom;
    // Under half a level of dither breaks up bands in the sky, and leaves exact colours exact.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.754878, 0.569840))) - 0.5;
    color = kz_finish(color, uv) + dither * 0.9 / 255.0;
    result = vec4(color, kz_luminance(color));
}
#endif
