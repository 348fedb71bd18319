// The province ends in tiers of scalloped cloud, as on a painted screen: unions of discs on a grid.
// kz_params[0].xy is half its size.
#include "meadow.glsl"

#ifdef KZ_FRAGMENT
// Metres past the edge of the clearing, which draws back as the camera comes down.
float beyond(vec2 point)
{
    const float corner = 170.0;
    vec2 outside = abs(point - kz_params[0].xy) - kz_params[0].xy + corner;
    return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - corner + 26.0 * smoothstep(150.0, 600.0, kz_eye.y);
}

void surface(inout KzSurface s)
{
    vec3 paint = RGB(0xdcebea);
    float past = beyond(kz_position.xz);
    s.alpha = step(120.0, past);
    // Only the tiers that are near can reach this far.
    for (int first = max(int(past / 62.0) - 2, 0), tier = first; tier < first + 4 && past > -70.0 && past < 620.0; tier++) {
        vec2 size = vec2(62, 40) + float(min(tier, 4)) * 10.0, grid = kz_position.xz / size + 0.37 * float(tier);
        float inside = -1.0, under = -1.0;
        for (int k = 0; k < 9; k++) {
            vec2 cell = floor(grid) + vec2(k % 3, k / 3) - 1.0, middle = cell + 0.25 + 0.5 * vec2(hash(cell), hash(cell + 31.0));
            float depth = beyond((middle - 0.37 * float(tier)) * size) - float(tier) * 62.0, radius = depth < 0.0 ? -1.0 : min(0.72 + depth / 160.0, 1.0);
            inside = max(inside, radius - distance(grid, middle));
            under = max(under, radius - distance(grid - vec2(0.12, -0.3), middle));
        }
        vec3 cloud = mix(RGB(0xdcebea), RGB(0xfffdf2), min(float(tier) / 3.0, 1.0)) * (under > 0.0 ? vec3(1) : vec3(0.86, 0.91, 0.95));
        paint = inside > 0.0 ? (inside > 0.03 ? cloud : RGB(0x9fbcc4)) : paint * (1.0 - vec3(0.1, 0.076, 0.05) * smoothstep(-0.3, 0.1, inside));
        s.alpha = max(s.alpha, step(0.0, inside));
    }
    s.color = kz_to_linear(mix(paint, RGB(0xfffdf2), smoothstep(150.0, 620.0, past))) * 0.92;
    s.haze = 0.0;
}
#endif
