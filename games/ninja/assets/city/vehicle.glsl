// Cars and trains.
#include "city.glsl"

const int PAINT = 0, TRIM = 1, SCREEN = 2, HEADLAMP = 3;

void surface(inout KzSurface s)
{
    int kind = pattern();
    float slant = kz_uv.x - kz_uv.y * 0.3, pixel = uv_pixel().x;
    s.color = paint();
    finish_matt(s);
    if (kind == PAINT || kind == SCREEN) {
        s.roughness = 0.3;
        s.reflection = 0.7;
    }
    if (kind == SCREEN) {
        float glint = within(slant - 0.2, 0.07, pixel) + within(slant - 0.34, 0.015, pixel);
        s.emission = vec3(0.06, 0.16, 0.28) * (kz_uv.y * kz_uv.y + glint);
    }
    if (kind == HEADLAMP) {
        s.emission = s.color * (s.color.g < 0.05 ? 1.8 + 7.0 * kz_data.y : 3.5); // y: braking.
        s.ink = 0.0;
    }
}
