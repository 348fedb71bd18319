// The hills, and the snow on the volcano.
#include "city.glsl"

void surface(inout KzSurface s)
{
#if KZ_QUALITY == 0
    float snow_line = 660.0 + 200.0 * abs(fract(kz_position.x * 0.008) - 0.5);
#else
    float snow_line = 640.0 + 140.0 * value_noise(kz_position.xz * 0.015);
#endif
    float snow = clamp((kz_position.y - snow_line) / world_pixel().y, 0.0, 1.0);
    s.color = mix(kz_color.rgb * vec3(0.5, 0.7, 1.7), vec3(1.0), snow);
    s.emission = snow * vec3(0.7, 0.5, 0.45);
    s.reflection = 0.0;
    s.ink = 0.0;
}
