// Ambient occlusion at half size: how much of what lies near a point rises above its plane.
#include "screen.glsl"
#ifdef KZ_FRAGMENT

uniform highp sampler2D input0; // Depth.
uniform sampler2D input1;       // Normals.

// Snapped to the middle of a texel, so that points on one plane stay on it.
vec3 point_at(vec2 at)
{
    at = (floor(clamp(at, vec2(0), 1.0 - 0.5 * kz_pixel) / kz_pixel) + 0.5) * kz_pixel;
    return kz_unproject(at, kz_linear_depth(textureLod(input0, at, 0.0).r));
}

void main()
{
    const int samples = KZ_QUALITY == 2 ? 10 : 6;
    const float golden_angle = 2.39996;
    vec2 at = uv + 0.25 * kz_pixel;
    if (textureLod(input0, at, 0.0).r == 1.0) {
        result = vec4(0);
        return;
    }
    vec3 point = point_at(at), normal = texelFetch(input1, ivec2(at / kz_pixel), 0).xyz;
    float ahead = dot(point, kz_forward);
    // The radius grows with distance, so that far streets keep their depth.
    float metres_per_view = kz_orthographic > 0.0 ? 1.0 : ahead;
    float radius = min(0.7 + 0.025 * ahead, 0.2 * kz_half_view.y * metres_per_view);
    vec2 spread = 0.5 * radius / (kz_half_view * metres_per_view);

    ivec2 tile = ivec2(gl_FragCoord.xy) & 3;
    float jitter = float((tile.x * 4 + tile.y) * 7 & 15) / 16.0, sum = 0.0;
    for (int i = 0; i < samples; i++) {
        float along = (float(i) + jitter) / float(samples) + 0.05;
        float angle = float(i) * golden_angle + jitter * 2.0 * KZ_PI;
        vec3 offset = point_at(at + vec2(cos(angle), sin(angle)) * spread * along) - point;
        float gap = length(offset);
        float rise = max(dot(offset, normal) / (gap + 0.01 * radius) - 0.15, 0.0);
        sum += rise * (1.0 - smoothstep(radius, 2.5 * radius, gap));
    }
    result = vec4(2.2 * sum / float(samples));
}
#endif
