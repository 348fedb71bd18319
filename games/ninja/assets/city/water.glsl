// The river: ripples that drift east, and break up the sky.
#include "city.glsl"

void surface(inout KzSurface s)
{
    vec2 at = kz_position.xz, pixel = world_pixel().xz;
    float calm = blurred(max(pixel.x * 0.3, pixel.y * 0.8));
    vec2 swell = vec2(value_noise(at * vec2(0.9, 0.5) - vec2(0.25, 0.1) * kz_time),
                      value_noise(at * vec2(0.5, 1.1) + 9.0 - vec2(0.4, -0.3) * kz_time)) - 0.5;
    float ripple = mottle(at * vec2(1.3, 3.5) + 2.0 * swell - kz_time * 0.7, max(pixel.x, pixel.y) * 3.0);
    vec2 slope = 0.06 * swell * (1.0 - calm) + 0.05 * ripple;
    vec3 view = view_direction(), ray = reflect(view, normalize(vec3(slope.x, 1.0, slope.y)));
    float fresnel = 0.14 + 0.55 * pow(max(1.0 + view.y, 0.0), 4.0);
    float crest = smoothstep(0.12, 0.2, swell.x + ripple * 0.6) * (1.0 - calm);
    s.color = kz_color.rgb * (1.0 + 0.7 * crest);
    s.emission = kz_sky(vec3(ray.x, abs(ray.y), ray.z)) * vec3(0.7, 0.9, 1.0) * fresnel;
    s.reflection = 0.0;
    s.ink = 0.0;
}
