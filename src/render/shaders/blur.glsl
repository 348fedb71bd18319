// Four filtered taps, scaled and offset: the steps of bloom, and the change to the screen's size.
// Argument 0 is the taps' offset in uv, the amount to subtract, and the gain.
#include "screen.glsl"
#ifdef KZ_FRAGMENT

uniform sampler2D input0;

// The limit keeps one glint from flashing as it crosses pixels.
vec3 tap(vec2 offset)
{
    return clamp(textureLod(input0, uv + offset, 0.0).rgb - kz_arguments[0].z, 0.0, 8.0);
}

void main()
{
    vec2 d = kz_arguments[0].xy;
    vec3 sum = tap(d) + tap(-d) + tap(vec2(d.x, -d.y)) + tap(vec2(-d.x, d.y));
    result = vec4(sum * 0.25 * kz_arguments[0].w, 1);
}
#endif
