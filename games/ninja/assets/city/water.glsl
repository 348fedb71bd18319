// The river: ripples that drift east, and break up the sky.
#include "city.glsl"

void surface(inout KzSurface s)
{
    vec2 at = kz_position.xz, pixel = world_pixel().xz;
    float calm = blurred(max(pixel.x * 0.3, pixel.y * 0.8));
    vec2 slope = vec2(value_noise(at * vec2(0.3, 1.2) - vec2(0.25, 0.1) * kz_time),
                      value_noise(at * vec2(0.4, 1.0) + 9.0 - vec2(0.4, -0.3) * kz_time)) - 0.5;
    slope *= 0.16 * (1.0 - calm);
    vec3 view = view_direction(), ray = reflect(view, normalize(vec3(slope.x, 1.0, slope.y)));
    float fresnel = 0.25 + 0.5 * pow(max(1.0 + view.y, 0.0), 4.0);
    s.color = kz_color.rgb;
    s.emission = kz_sky(vec3(ray.x, abs(ray.y), ray.z)) * vec3(0.7, 0.9, 1.0) * fresnel;
    s.reflection = 0.0;
    s.ink = 0.0;
}
