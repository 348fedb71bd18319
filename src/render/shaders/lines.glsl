// Debug lines, each an instanced quad of constant width on the screen. Argument 0's x is opacity.
#include "frame.glsl"

#ifdef KZ_VERTEX
layout(location = 0) in vec3 in_from;
layout(location = 1) in vec3 in_to;
layout(location = 2) in vec4 in_color;
out vec4 color;

// Slides `end` along the line until it is in front of the near plane.
vec4 clipped(vec4 end, vec4 other)
{
    float inside = end.z + end.w, other_inside = other.z + other.w;
    return inside < 0.0 && other_inside > 0.0 ? mix(end, other, inside / (inside - other_inside)) : end;
}

void main()
{
    const vec2 corners[6] = vec2[](vec2(0, -1), vec2(1, -1), vec2(1, 1), vec2(0, -1), vec2(1, 1), vec2(0, 1));
    // Lifted toward the eye, so that a line on a surface wins against it.
    vec4 a = kz_view_projection * vec4(mix(in_from, kz_eye, 0.003), 1);
    vec4 b = kz_view_projection * vec4(mix(in_to, kz_eye, 0.003), 1);
    vec4 from = clipped(a, b), to = clipped(b, a);
    vec2 run = normalize((to.xy / to.w - from.xy / from.w) / kz_pixel + vec2(1e-6, 0));
    float pixels = max(1.5, 1.5 / (720.0 * kz_pixel.y));
    vec2 corner = corners[gl_VertexID];
    gl_Position = corner.x > 0.0 ? to : from;
    gl_Position.xy += vec2(-run.y, run.x) * corner.y * pixels * kz_pixel * gl_Position.w;
    color = in_color;
}
#else
in vec4 color;
out vec4 result;

// Argument 0's y says that the target holds linear light.
void main()
{
    vec3 shown = kz_arguments[0].y > 0.0 ? kz_to_linear(color.rgb) / kz_exposure : color.rgb;
    result = vec4(shown, 1) * color.a * kz_arguments[0].x;
}
#endif
