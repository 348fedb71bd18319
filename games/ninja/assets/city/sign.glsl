// Neon signs, light boxes and posters. Texture 0 holds the words, as letters.h describes.
#include "city.glsl"
#include "dissolve.glsl"

const int FRAME = 0, ACROSS = 1, DOWN = 2, POSTER = 3;
const float WORDS = 16.0;
const vec2 BOARD = vec2(4.4, 1.2); // In letters, along the word and across it.
const vec2 SHEET = vec2(1.67, 1.0);
const vec3 PAPER = vec3(1.0, 0.86, 0.62);

// The distance to a stroke, in twelfths of a letter. `at` runs to 4 along the word and 1 across.
float stroke_distance(vec2 at, bool down, float word)
{
    vec2 cell = down ? vec2(4.0 + floor(at.x) + at.y, fract(at.x)) : at;
    vec2 uv = vec2(cell.x / 8.0, (word + clamp(cell.y, 0.02, 0.98)) / WORDS);
    bool inside = abs(at.x - 2.0) < 2.0 && abs(at.y - 0.5) < 0.5;
    return inside ? 2.0 * textureLod(kz_texture0, uv, 0.0).r : 2.0;
}

// Once letters are too small to read, they fade to the share of the board that they cover.
float lettering(float stroke, float weight, float pixel)
{
    return mix(within(stroke, weight, pixel * 10.0), weight * 0.45, smoothstep(0.14, 0.45, pixel));
}

vec3 signboard(vec2 at, float stroke, float pixel, vec3 color, float style)
{
    vec2 edges = min(at, BOARD - at);
    float edge = min(edges.x, edges.y);
    bool neon = style < 0.4;
    float ink = max(lettering(stroke, neon ? 0.42 : 0.62, pixel), within(edge - 0.075, 0.016, pixel));
    float halo = mix(1.0 - stroke / 2.0, 0.4, blurred(pixel * 2.0));
    // Far off, tubes are dimmed so that their sparkle does not flicker in the bloom.
    vec3 tubes = (color * 9.0 + 0.5) * mix(1.0, 0.45, smoothstep(0.03, 0.2, pixel));
#if KZ_QUALITY == 0
    // No bloom will spread the tubes' colour, so more of it is painted.
    halo = 0.25 + 1.8 * halo;
    tubes = color * 3.0 + 0.6;
#endif
    vec3 light = neon ? vec3(0.015, 0.012, 0.04) + color * 0.45 * halo + tubes * ink
               : style < 0.75 ? mix(color * 1.35, vec3(2.0, 1.8, 1.4), ink)
                              : mix(vec3(1.25, 1.08, 0.8), color * 0.45, ink);
    return light * (1.0 - within(edge, 0.03, pixel));
}

// A sun over a peak or over waves, and a word.
vec3 poster(vec2 at, float stroke, float pixel, float hue, float style)
{
    float from_sun = length(at - vec2(0.45 + 0.8 * style, 0.66));
    vec3 color = mix(accent(hue), PAPER, KZ_QUALITY == 0 ? 0.15 : 0.3 * lines(from_sun * 6.0, 0.5, pixel * 6.0));
    color = mix(color, PAPER * 1.2, within(from_sun, 0.23, pixel));
#if KZ_QUALITY == 0
    return at.y < 0.36 ? mix(color * 0.15, PAPER * 1.4, lettering(stroke, 0.65, pixel / 0.32)) : color;
#endif
    float peak = min(0.76, 0.36 + 0.55 * exp(-3.0 * abs(at.x - 1.1)));
    float wave = 2.0 * fract(at.x * 2.2) - 1.0, snow = 0.6 + 0.1 * abs(fract(at.x * 9.0) - 0.5);
    float skyline = style < 0.5 ? peak : 0.52 - 0.1 * wave * wave;
    vec3 land = mix(accent(fract(hue + 0.45)) * 0.3 + vec3(0.0, 0.01, 0.06), PAPER,
                    clamp((at.y - snow) / pixel + 0.5, 0.0, 1.0));
    color = mix(color, land, clamp((skyline - at.y) / pixel + 0.5, 0.0, 1.0));
    color = mix(color, PAPER * 1.4, at.y < 0.36 ? lettering(stroke, 0.65, pixel / 0.32) : 0.0);
    vec2 edges = min(at, SHEET - at);
    return mix(color, PAPER, within(min(edges.x, edges.y), 0.025, pixel));
}

void surface(inout KzSurface s)
{
    int kind = pattern();
    float dice = hash(part_seed(), 3.0), hue = hash(part_seed(), 5.0), style = fract(dice * 61.0);
    vec2 pixel = uv_pixel(), sheet = kz_uv * SHEET;
    vec2 board = BOARD * (kind == DOWN ? vec2(1.0 - kz_uv.y, kz_uv.x) : vec2(kz_uv.x, 1.0 - kz_uv.y));
    vec2 letters = kind == POSTER ? vec2(sheet.x - 0.19, 0.36 - sheet.y) / 0.32 : board - vec2(0.2, 0.1);
    float stroke = stroke_distance(letters, kind == DOWN, floor(dice * WORDS));

    clear_the_view();
    s.reflection = 0.0;
    s.color = kz_color.rgb;
    if (kind == POSTER) {
        s.color = 0.45 * poster(sheet, stroke, max(pixel.x * SHEET.x, pixel.y), hue, style);
        s.emission = s.color * 1.4;
    } else if (kind != FRAME) {
        pixel = BOARD * (kind == DOWN ? pixel.yx : pixel);
        s.color = vec3(0.02);
        s.emission = signboard(board, stroke, max(pixel.x, pixel.y), accent(hue), style);
        s.ink = 0.3;
    }
}
