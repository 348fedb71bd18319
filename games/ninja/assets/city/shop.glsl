// A lit shop behind its window. Uvs run to (2, 1) across it.
#include "city.glsl"

// A timber counter under slips of paper that list the dishes. `at` runs round the walls.
vec3 eatery(vec2 at, vec3 plaster, float seed)
{
    float x = at.x * 13.0;
    vec3 color = at.y < 0.3 ? vec3(0.8, 0.6, 0.4) : plaster * vec3(0.7, 0.5, 0.35);
    if (at.y < 0.26) color = vec3(0.2, 0.09, 0.05) * (fract(x * 2.0) < 0.85 ? 1.0 : 0.5);
    if (abs(at.y - 0.56) < 0.1 && fract(x) < 0.65)
        color = hash(x, seed) < 0.25 ? vec3(0.7, 0.1, 0.06) : vec3(0.95);
    return color;
}

vec3 shelves(vec2 at, vec3 plaster, float seed)
{
    vec2 grid = at * vec2(22.0, 5.6), cell = fract(grid);
    float dice = hash(vec3(grid, seed));
    bool goods = cell.y < 0.5 + 0.35 * fract(dice * 9.0) && cell.x < 0.8;
    vec3 color = cell.y < 0.14 ? vec3(0.16, 0.09, 0.06) : goods ? accent(dice) * 0.5 + 0.08 : plaster * 0.6;
    return at.y < 0.72 ? color : plaster;
}

void surface(inout KzSurface s)
{
    float seed = part_seed(), dice = hash(seed, 2.0);
    vec2 pixel = uv_pixel();
    vec3 hit = interior(kz_uv * vec2(0.5, 1.0), s.normal, view_direction(), vec3(4.8, 2.7, 2.2));
    vec3 plaster = vec3(0.24 + 0.48 * hit.y);
    vec2 at = vec2(hit.x + hit.z * 0.46, hit.y);
    vec3 color = fract(dice * 11.0) < 0.5 ? eatery(at, plaster, seed) : shelves(at, plaster, seed);
    bool lamp = fract(hit.x * 3.0 - 0.3) < 0.4 && abs(hit.z - 0.4) < 0.12;
    if (hit.y > 0.999) color = vec3(lamp ? 2.6 : 0.6);
    if (hit.y < 0.001) color = vec3(0.35, 0.25, 0.2);
    vec3 glow = vec3(0.42, 0.33, 0.26) * (0.55 + kz_uv.y);
    color = KZ_QUALITY == 0 ? glow : mix(color, glow, blurred(max(pixel.x, pixel.y) * 7.0));

    float frame = max(lines(kz_uv.x * 2.0, 0.06, pixel.x * 2.0), lines(kz_uv.y / 0.8, 0.04, pixel.y / 0.8));
    s.color = vec3(0.02);
    s.emission = color * mix(vec3(2.2, 0.95, 0.25), vec3(1.9, 1.4, 0.7), dice) * (1.0 - 0.93 * frame);
    s.reflection = 0.0;
}
