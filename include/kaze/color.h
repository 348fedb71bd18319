/* Colours. */
#pragma once

#include <kaze/math.h>

/* sRGB as a paint program shows it, from 0 to 1, with straight alpha.
 * In a Desc the zero value picks the field's default; black is {0, 0, 0, 1}. */
typedef struct KzColor {
    float r, g, b, a;
} KzColor;

/* An opaque colour from 0xRRGGBB. */
KzColor kz_rgb(uint32_t hex);

KzColor kz_rgba(uint32_t hex, float alpha);

/* An opaque colour. Hue is in turns, so 0 and 1 are red. */
KzColor kz_hsv(float hue, float saturation, float value);

/* `color`, or `fallback` if it is the zero value. */
KzColor kz_color_or(KzColor color, KzColor fallback);

/* To and from linear light, in which shaders and glTF's factors work. */
vec3s kz_color_to_linear(KzColor color);
KzColor kz_color_from_linear(vec3s linear, float alpha);

/* Writes red, green, blue and alpha, each clamped and rounded to a byte. */
void kz_color_to_bytes(KzColor color, uint8_t bytes[4]);
