#include <kaze/color.h>

KzColor kz_rgb(uint32_t hex)
{
    return kz_rgba(hex, 1);
}

KzColor kz_rgba(uint32_t hex, float alpha)
{
    return (KzColor){(hex >> 16 & 255) / 255.0f, (hex >> 8 & 255) / 255.0f, (hex & 255) / 255.0f,
                     alpha};
}

/* `sector` is where the channel's ramp starts, in sixths of a turn. */
static float hsv_channel(float sector, float hue, float saturation, float value)
{
    float k = fmodf(sector + 6 * (hue - floorf(hue)), 6);
    return value * (1 - saturation * glm_clamp_zo(fminf(k, 4 - k)));
}

KzColor kz_hsv(float hue, float saturation, float value)
{
    return (KzColor){hsv_channel(5, hue, saturation, value), hsv_channel(3, hue, saturation, value),
                     hsv_channel(1, hue, saturation, value), 1};
}

KzColor kz_color_or(KzColor color, KzColor fallback)
{
    return color.r == 0 && color.g == 0 && color.b == 0 && color.a == 0 ? fallback : color;
}

static float decode(float c)
{
    return c <= 0.04045f ? c / 12.92f : powf((c + 0.055f) / 1.055f, 2.4f);
}

static float encode(float c)
{
    return c <= 0.0031308f ? c * 12.92f : 1.055f * powf(c, 1 / 2.4f) - 0.055f;
}

vec3s kz_color_to_linear(KzColor color)
{
    return kz_vec3(decode(color.r), decode(color.g), decode(color.b));
}

KzColor kz_color_from_linear(vec3s linear, float alpha)
{
    return (KzColor){encode(linear.x), encode(linear.y), encode(linear.z), alpha};
}

void kz_color_to_bytes(KzColor color, uint8_t bytes[4])
{
    const float channels[4] = {color.r, color.g, color.b, color.a};
    for (int i = 0; i < 4; i++) {
        float scaled = channels[i] * 255 + 0.5f;
        bytes[i] = scaled >= 255 ? 255 : scaled > 0 ? (uint8_t)scaled : 0;
    }
}
