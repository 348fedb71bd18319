// The province. Two paints are never blended: one is cut from the other along a distance.
#include "meadow.glsl"

#if defined(KZ_FRAGMENT) && KZ_QUALITY == 0
// The same map in fewer strokes, from one look at the noise.
void surface(inout KzSurface s)
{
    vec2 point = kz_position.xz;
    vec4 rough = noise(point / 40.0), first = kz_ground_edges(0, point), second = kz_ground_edges(1, point);
    float pixel = length(fwidth(point)), sharp = 1.0 / pixel, high = kz_position.y + rough.y * 6.0;
    s.normal = normalize(kz_smooth_normal);
    vec3 paint = mix(RGB(0x82aa4e), RGB(0x9cb856), clamp(rough.x * 12.0, 0.0, 1.0));
    paint = mix(paint, RGB(0xb8b862), clamp(high * 0.5 - 3.5, 0.0, 0.7));
    paint = mix(paint, mix(RGB(0x78a262), RGB(0x4f9490), clamp(high / 24.0 - 1.2, 0.0, 1.0)), clamp(high - 20.0, 0.0, 1.0));
    paint = mix(paint, RGB(0x4c7c44), clamp(0.8 - first.z * sharp, 0.0, 0.85));
    vec3 rock = mix(RGB(0xc4ac80), RGB(0x6f9fae), clamp(high / 50.0 - 0.4, 0.0, 1.0)) * (rough.x > 0.0 ? 1.0 : 0.9);
    paint = mix(paint, rock, clamp((0.63 - s.normal.y + rough.x * 0.06) * 40.0, 0.0, 1.0));

    vec2 grid = turned(0.3) * (point + rough.zw * 4.0) / vec2(12, 8);
    grid.x += floor(grid.y) * 0.37;
    vec2 inward = (0.5 - abs(fract(grid) - 0.5)) * vec2(12, 8);
    float pick = hash(floor(grid)), farmed = min(-first.y, min(second.w - 5.0, second.y - 6.0));
    vec3 crop = pick < 0.2 ? RGB(0x8cbca4) : pick < 0.42 ? RGB(0x7fb04c) : pick < 0.62 ? RGB(0xa0c050) : RGB(0xd6c05a);
    crop = mix(RGB(0xc8c484), crop, clamp((min(inward.x, inward.y) - 0.32) * sharp + 0.6, 0.0, 1.0));
    paint = mix(paint, crop, clamp(farmed * sharp, 0.0, 1.0));

    float shore = second.y + 1.1, trodden = min(second.z - clamp(pixel - 0.8, 0.0, 1.2), second.w);
    paint = mix(paint, RGB(0xe4d2a0), clamp((3.2 + rough.y * 2.4 - shore) * sharp, 0.0, 1.0));
    paint = mix(paint, second.w < -4.0 ? RGB(0xcab88f) : RGB(0xe6cc9a), clamp(0.5 - trodden * sharp, 0.0, 1.0));
    float depth = rough.x * 2.5 - shore + 0.3 * sin(kz_time);
    vec3 water = mix(RGB(0x98ccb4), RGB(0x268490), depth > 10.0 ? 1.0 : depth > 5.0 ? 0.78 : depth > 1.6 ? 0.45 : 0.0);
    s.color = kz_to_linear(mix(paint, water, clamp(0.5 - shore * sharp, 0.0, 1.0)));
    s.reflection = 0.0;
}
#elif defined(KZ_FRAGMENT)
struct Edges {
    float paddy, forest, rock, shore, road, town;
};

// They climb from ochre through malachite to azurite, as in blue-green landscape painting.
vec3 mountains(vec3 paint, inout vec4 slope, Edges edges, vec4 coarse, vec4 fine)
{
    vec2 point = kz_position.xz;
    float height = kz_position.y, high = height + coarse.x * 9.0 + fine.x * 1.5, relief = slope.w * 11.0;
    // Stepped noise breaks smooth slopes into planes, like axe-cut strokes.
    vec2 chips = noise(vec2(point.x + point.y * 0.5, height * 0.5 + point.y * 0.35) / 7.0).xy;
    slope.xyz = normalize(slope.xyz + vec3(kz_cut(0.1, chips.x) - 0.45, 0, kz_cut(0.1, chips.y) - 0.45) * min(1.0 - slope.y, 0.3) * 1.1);
    paint = mix(paint, RGB(0x86a65c), kz_cut(20.0, high));
    paint = mix(paint, RGB(0x5a9a74), kz_cut(34.0, high));
    paint = mix(paint, RGB(0x4f9490), kz_cut(52.0, high));
    paint = mix(paint, RGB(0x4c7c44), 0.85 * kz_cut(-1.0, fine.x - edges.forest));
    float strata = noise(vec2((point.x + point.y) / 26.0, height / 7.0 + coarse.z * 0.5)).x;
    float crack = noise(vec2((point.x - point.y * 0.6) / 7.0, height / 26.0)).y;
    vec3 rock = mix(mix(RGB(0xcfae78), RGB(0xa9ae98), smoothstep(15.0, 45.0, high)), RGB(0x6f9fae), smoothstep(45.0, 85.0, high));
    rock *= 0.9 + 0.08 * kz_cut(0.0, strata) + 0.12 * kz_cut(0.5, relief + crack * 2.0) - 0.22 * kz_line(crack + 0.25, 0.025);
    float bare = 1.0 - slope.y + relief * 0.035 + fine.y * 0.035 + strata * 0.06 + 0.02 * clamp(-edges.rock, -5.0, 2.0);
    return mix(paint, rock, kz_cut(0.38, bare)) * (1.0 + clamp(relief * 0.035, -0.16, 0.1) * smoothstep(3.0, 8.0, height));
}

// Courses of plots on a warped grid. A plot is farmed whole or not at all.
vec3 paddies(vec3 paint, Edges edges, vec4 fine, float pixel)
{
    const vec2 size = vec2(12, 8);
    vec2 warp = noise(kz_position.xz / 75.0).zw * 11.0, grid = turned(0.3) * (kz_position.xz + warp) / size;
    float row = floor(grid.y), stretch = 0.75 + 0.6 * hash(vec2(row, 3)), shift = hash(vec2(row, 7));
    vec2 within = vec2(grid.x * stretch + shift, grid.y), plot = floor(within);
    vec2 middle = (vec2((plot.x + 0.5 - shift) / stretch, row + 0.5) * size) * turned(0.3);
    middle -= textureLod(kz_texture0, (middle - textureLod(kz_texture0, middle / 1200.0, 0.0).zw * 11.0) / 1200.0, 0.0).zw * 11.0;
    vec2 inward = (0.5 - abs(fract(within) - 0.5)) * size / vec2(stretch, 1);
    float margin = min(min(min(inward.x, inward.y), edges.road - 1.5), min(edges.town - 5.0, edges.shore - 7.0)) + fine.x * 0.1;
    float farmed = step(kz_ground_edges(0, middle).y, 0.0) * clamp(margin / pixel + 1.0, 0.0, 1.0) * step(edges.paddy, 9.0), pick = hash(plot);
    vec3 crop = pick < 0.2 ? RGB(0x8fc0b4) : pick < 0.42 ? RGB(0x7fb04c) : pick < 0.62 ? RGB(0xa6c452) : pick < 0.85 ? RGB(0xe0c35a) : RGB(0xc9c25c);
    float tufts = noise(kz_position.xz * 3.2).x;
    float rows = kz_stripes((hash(plot + 50.0) < 0.5 ? grid.x * 13.0 : grid.y * 9.0) + tufts * 0.2, 0.2 + 0.15 * tufts);
    crop *= 1.0 + 0.05 * kz_cut(0.3, -tufts);
    crop = mix(crop, pick < 0.2 ? RGB(0x74a85c) : crop * vec3(0.82, 0.86, 0.76), rows * 0.7);
    crop = mix(crop, RGB(0xbcc45c), 0.45 * smoothstep(0.6, 2.0, pixel)) * (0.86 + 0.14 * smoothstep(0.4, 1.0, margin));
    return mix(paint, mix(RGB(0xc8c484), crop, clamp((margin - 0.32) / pixel + 0.5, 0.0, 1.0)), farmed);
}

vec3 banks_and_roads(vec3 paint, Edges edges, vec4 coarse, vec4 fine, float pixel)
{
    float beach = 3.2 + coarse.y * 2.4;
    paint = mix(paint, RGB(0x6c9048), 1.0 - kz_cut(beach + 0.7, edges.shore));
    paint = mix(paint, RGB(0xe4d2a0) * (1.0 + 0.04 * kz_cut(0.2, fine.y)), 1.0 - kz_cut(beach, edges.shore));
    paint = mix(paint, RGB(0xbfae84), 1.0 - kz_cut(0.6, edges.shore));
    // Roads widen as they recede, to stay legible.
    float trodden = min(edges.road + fine.y * 0.45 - clamp(pixel - 0.8, 0.0, 1.2), edges.town + fine.y * 0.9);
    vec3 dirt = RGB(0xe6cc9a) * (1.0 - 0.08 * kz_line(edges.road + 0.9 + fine.z * 0.2, 0.12));
    dirt *= 1.0 - 0.04 * kz_cut(0.25, noise(kz_position.xz * 1.1).x) - 0.14 * kz_cut(0.72, noise(kz_position.xz * 5.0).z);
    dirt = mix(dirt, RGB(0xcab88f), 1.0 - kz_cut(-4.0, edges.town));
    paint = mix(paint, paint * vec3(0.98, 0.92, 0.8), 1.0 - kz_cut(0.7, trodden));
    return mix(paint, dirt, 1.0 - kz_cut(0.1, trodden));
}

void surface(inout KzSurface s)
{
    vec2 point = kz_position.xz;
    vec4 coarse = noise(point / 22.0), fine = noise(point / 3.0), slope = kz_ground_slope(point);
    vec4 first = kz_ground_edges(0, point), second = kz_ground_edges(1, point);
    // The water keeps a little inside its cells, so that nobody is seen to stand in it.
    Edges edges = Edges(first.y, first.z, second.x, second.y + 1.1 + fine.x * 0.4, second.z, second.w);
    float pixel = length(fwidth(point));
    vec3 paint = mountains(meadow(point, kz_position.y), slope, edges, coarse, fine);
    paint = banks_and_roads(paddies(paint, edges, fine, pixel), edges, coarse, fine, pixel);
    s.color = kz_to_linear(paint * (1.0 - 0.1 * smoothstep(0.25, 0.55, noise(point / 210.0 + kz_time * 0.006).z)));
    s.normal = slope.xyz;
    s.reflection = 0.0;
    s.ink = 0.3;
    kz_paint_water(s, RGB(0x268490), -edges.shore, 1.0 - kz_cut(0.0, edges.shore));

    // Mist pools in far valleys, and parts one ridge from the next.
    float mist = 0.4 * smoothstep(0.0, 40.0, 12.0 - edges.rock + 45.0 * noise(point / vec2(190, 70)).x) *
                 (1.0 - smoothstep(14.0, 48.0, kz_position.y)) * smoothstep(170.0, 420.0, distance(kz_position, kz_eye)) * smoothstep(5.0, 14.0, kz_position.y);
    s.color *= 1.0 - mist;
    s.emission = mist * vec3(0.73, 0.83, 0.79);
}
#endif
