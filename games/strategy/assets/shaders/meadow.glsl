// Colours here are mixed as a painter sees them, in sRGB. kz_texture0 is the engine's noise.
#define RGB(hex) (vec3((hex) >> 16, ((hex) >> 8) & 255, (hex) & 255) / 255.0)

#ifdef KZ_FRAGMENT
vec4 noise(vec2 point) { return kz_noise(kz_texture0, point); }

float hash(vec2 cell)
{
    uvec2 mixed = uvec2(ivec2(cell) + 9999) * uvec2(1597334673u, 3812015801u);
    return float(((mixed.x ^ mixed.y) * 1597334673u) >> 8) / 16777216.0;
}

mat2 turned(float angle) { return mat2(cos(angle), -sin(angle), sin(angle), cos(angle)); }

// Flat washes with ragged edges, and then dabs of the brush.
vec3 meadow(vec2 point, float height)
{
    vec4 broad = noise(point / 70.0), fine = noise(turned(0.6) * point / vec2(7, 3.5));
    float tone = broad.x + fine.x * 0.16, dry = height + broad.y * 5.0 + fine.y * 1.2;
    vec3 paint = mix(RGB(0x6c9c4c), RGB(0x82aa4e), kz_cut(-0.3, tone));
    paint = mix(paint, RGB(0x98b654), kz_cut(0.1, tone));
    paint = mix(paint, RGB(0xb0bd60), kz_cut(0.5, tone));
    paint = mix(paint, RGB(0xbfbd62), 0.7 * kz_cut(7.0, dry));
    paint = mix(paint, RGB(0xc8ae66), 0.7 * kz_cut(13.0, dry));
    paint = mix(paint, RGB(0x7ca04e), 0.8 * kz_cut(0.15, fine.x + broad.w * 0.4) * smoothstep(4.0, 9.0, height));
#if KZ_QUALITY > 0
    float dab = noise(turned(0.6) * point / vec2(1.7, 0.7)).y + fine.y * 0.5, blades = noise(point * vec2(9, 4)).z + dab * 0.4;
    paint *= (1.0 + 0.05 * kz_cut(0.4, dab) - 0.06 * kz_cut(0.45, -dab)) * (1.0 + 0.06 * kz_cut(0.45, blades) - 0.07 * kz_cut(0.45, -blades));
#endif
    return paint;
}
#endif
