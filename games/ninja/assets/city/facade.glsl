// The glass of a wall, with rooms behind it and the sky in it. A uv cell is one bay of one floor.
// Piers and bands are painted just where the real ones would hide it, and stand in for them far off.
#include "city.glsl"

#define WIDTHS kz_params[0].xy // Of a pier and a band, in cells,
#define DEPTHS kz_params[0].zw // and how far they stand out.
#define PIER_PAINT kz_params[1] // Alpha is 1 if it takes the wall's colour.
#define BAND_PAINT kz_params[2]
#define MIRROR kz_params[3].x

const float BAND_DROP = 0.3 / 3.4;

#if KZ_QUALITY == 0
// Lit panes among dark ones, under a sheen that warms toward the horizon.
void surface(inout KzSurface s)
{
    vec3 wall = kz_color.rgb * kz_tint.rgb * 0.94;
    vec2 pixel = uv_pixel();
    float dice = hash(vec3(kz_uv, part_seed())), share = 0.3 - 0.19 * MIRROR;
    float lit = mix(step(dice, share), share, clamp(max(pixel.x, pixel.y) * 1.8 - 0.55, 0.0, 1.0));
    float rise = clamp(view_direction().y * 2.2 + 0.35 + 0.25 * dice, 0.0, 1.0);
    vec3 sheen = mix(vec3(0.13, 0.13, 0.24), vec3(0.05, 0.2, 0.5), rise) * (0.45 + 0.55 * MIRROR);
    vec3 glass = sheen + lit * vec3(1.15, 0.55, 0.13);

    float pier = lines(kz_uv.x, WIDTHS.x + 0.5 * DEPTHS.x + 0.04, pixel.x);
    float band = lines(kz_uv.y - WIDTHS.y / 2.0 + BAND_DROP, WIDTHS.y + 0.5 * DEPTHS.y + 0.03, pixel.y);
    vec4 paint = pier > band ? PIER_PAINT : BAND_PAINT;
    float open = s.normal.y > 0.5 ? 0.0 : (1.0 - pier) * (1.0 - band);
    s.color = s.normal.y > 0.5 ? wall * 0.35 + 0.1 : paint.rgb * mix(vec3(0.94), wall, paint.a) * (1.0 - open);
    finish_matt(s);
    s.emission += glass * open;
}
#else
// A ceiling lamp, a floor, and a piece of furniture against the back wall.
vec3 furnished(vec2 at, vec3 normal, vec3 view, float dice)
{
    vec3 hit = interior(at, normal, view, vec3(2.7, 3.4, 3.5));
    vec3 color = vec3(hit.z > 0.999 ? 0.75 : 0.5) * (0.55 + 0.6 * hit.y);
    bool lamp = abs(hit.x - 0.5) < 0.28 && abs(hit.z - 0.45) < 0.1;
    if (hit.y > 0.999) color = vec3(lamp ? 2.4 : 0.55);
    if (hit.y < 0.001) color = vec3(0.3, 0.2, 0.15);
    if (hit.z > 0.999 && abs(hit.x - dice) < 0.3 && hit.y < 0.3 + 0.4 * fract(dice * 9.0))
        color *= 0.25 + 0.5 * accent(fract(dice * 31.0));
    return color;
}

vec3 room(vec3 normal, vec3 view, vec2 pixel, float dice)
{
    vec2 at = fract(kz_uv);
    float share = MIRROR > 0.5 ? 0.11 : 0.33, size = max(pixel.x, pixel.y);
    float suite = hash(vec3(floor(kz_uv.x) / 3.0, kz_uv.y, part_seed() + 1.0));
    bool lit = suite * 0.75 + dice * 0.25 < share;
    vec3 color = vec3(0.35 + 0.4 * at.y);
    color = mix(furnished(at, normal, view, dice), color, smoothstep(0.04, 0.12, size));
    color *= lit ? mix(vec3(2.0, 0.8, 0.16), vec3(1.8, 1.1, 0.38), fract(suite * 40.0))
                 : vec3(0.035, 0.05, 0.085);
    float drawn = 0.5 + fract(dice * 17.0);
    vec3 blind = lit ? vec3(1.4, 0.68, 0.18) : vec3(0.26, 0.24, 0.28) * (1.0 - 0.6 * MIRROR);
    blind *= 1.0 - 0.3 * lines(at.y * 22.0, 0.3, pixel.y * 22.0);
    color = mix(color, blind, drawn < 0.9 ? clamp((at.y - drawn) / pixel.y + 0.5, 0.0, 1.0) : 0.0);
    return mix(color, vec3(0.7, 0.42, 0.2) * share + vec3(0.02, 0.03, 0.05), blurred(size * 0.8));
}

// The sky, over an invented skyline that sinks as the glass gets higher.
vec3 mirrored(vec3 ray)
{
    vec3 sky = kz_sky(normalize(vec3(ray.x, abs(ray.y) * 1.1 + 0.13, ray.z)));
    float column = (ray.x - ray.z * 0.7) * 10.0 + (kz_position.x + kz_position.z) * 0.02;
    float dice = hash(column, 3.0), above = ray.y - (dice * dice * 0.4 + 0.14 - kz_position.y * 0.006);
    vec3 town = mix(vec3(0.07, 0.09, 0.18), vec3(0.55, 0.33, 0.24),
                    step(0.6, fract(dice * 23.0)) * smoothstep(-0.35, 0.0, above));
    return mix(town + sky * 0.1, sky, 0.15 + 0.85 * smoothstep(-0.01, 0.01, above));
}

vec3 reflection(vec3 normal, vec3 view, float dice, float blur)
{
    // No two panes lie quite in one plane.
    vec3 tilt = (fract(dice * vec3(1.0, 13.0, 57.0)) - 0.5) * 0.007 * (1.0 - blur);
    vec3 seen = mirrored(reflect(view, normal + tilt));
    float grazing = 1.0 - abs(dot(view, normal)), gloss = MIRROR > 0.5 ? 0.72 : 0.3;
    grazing *= grazing;
    vec3 coat = MIRROR < 0.5 ? vec3(0.4, 0.75, 1.0)
              : mod(object_seed(), 4.0) < 0.5 ? vec3(0.3, 0.78, 0.72) : vec3(0.22, 0.62, 0.9);
    coat = mix(coat, vec3(0.75, 0.5, 0.3), smoothstep(0.6, 1.5, seen.r)); // Gold stays gold.
    return coat * seen * (gloss + (1.0 - gloss) * 0.7 * grazing * grazing);
}

void surface(inout KzSurface s)
{
    vec3 normal = s.normal, view = view_direction(), wall = kz_color.rgb * kz_tint.rgb * 0.94;
    vec2 pixel = uv_pixel();
    float dice = hash(vec3(kz_uv, part_seed()));

    float spandrel = MIRROR * lines(kz_uv.y - 0.14, 0.28, pixel.y);
    vec3 inside = room(normal, view, pixel, dice) * mix(vec3(1.0), vec3(0.9, 0.6, 0.3), MIRROR);
    vec3 glass = inside * (1.0 - spandrel) + (1.0 - 0.22 * spandrel) *
                 reflection(normal, view, dice, blurred(max(pixel.x, pixel.y)));
    float frame = max(lines(kz_uv.x * 2.0, 0.06, pixel.x * 2.0), lines(kz_uv.y - 0.3, 0.025, pixel.y));

    // Seen at a slant, what stands out hides more.
    vec2 slant = vec2(dot(view, vec3(normal.z, 0.0, -normal.x)), view.y);
    vec2 hidden = DEPTHS * slant / max(abs(dot(view, normal)), 0.05);
    vec2 widths = min(WIDTHS + abs(hidden), 1.0), at = kz_uv - hidden / 2.0;
    float pier = lines(at.x, widths.x, pixel.x);
    float band = lines(at.y - WIDTHS.y / 2.0 + BAND_DROP, widths.y, pixel.y);
    vec3 pier_color = PIER_PAINT.rgb * mix(vec3(0.94), wall, PIER_PAINT.a);
    vec3 band_color = BAND_PAINT.rgb * mix(vec3(0.94), wall, BAND_PAINT.a);

    s.color = mix(vec3(0.005, 0.015, 0.025), vec3(0.2, 0.21, 0.25), frame);
    s.color = DEPTHS.x > DEPTHS.y ? mix(mix(s.color, band_color, band), pier_color, pier)
                                  : mix(mix(s.color, pier_color, pier), band_color, band);
    float open = (1.0 - pier) * (1.0 - band) * (1.0 - frame);
    if (normal.y > 0.5) { // The roofs and ground of suburbs.
        s.color = mix(wall, vec3(0.25, 0.3, 0.33), 0.5) * 0.7;
        open = 0.0;
    }
    finish_matt(s);
    s.emission += glass * open;
}
#endif
