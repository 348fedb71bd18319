// A landscape's surface() unless a game brings its own. Each type is a flat colour, cut from the next
// along a ragged edge.
#ifdef KZ_FRAGMENT
vec3 kz_wild_ground(vec4 slope, vec4 broad, vec4 fine)
{
    float height = (kz_position.y - kz_ground_heights.x) / max(kz_ground_heights.y - kz_ground_heights.x, 1e-3);
    height += 0.04 * broad.y + 0.01 * fine.y;
    vec3 paint = mix(vec3(0.42, 0.61, 0.30), vec3(0.58, 0.70, 0.33), kz_cut(0.2, height));
    paint = mix(paint, vec3(0.73, 0.72, 0.40), kz_cut(0.48, height));
    paint = mix(paint, vec3(0.66, 0.62, 0.52), max(kz_cut(0.75, height), kz_cut(0.28, 1.0 - slope.y + 0.03 * fine.x)));
    return mix(paint, vec3(0.93, 0.94, 0.95), kz_cut(0.93, height));
}

void surface(inout KzSurface s)
{
    vec2 cells = kz_position.xz / kz_ground_cell_size;
    vec4 slope = kz_ground_slope(kz_position.xz), broad = kz_ground_noise(cells / 20.0), fine = kz_ground_noise(cells / 1.5);
    vec3 wild = kz_wild_ground(slope, broad, fine), paint = wild;
    vec4 water = vec4(0, 0, 0, 1e6), edges = vec4(-1e6);
    float nearest = 1e6;
    for (int type = 0; type < kz_ground_types; type++) {
        if (type % 4 == 0 && kz_ground_types > 1) edges = kz_ground_edges(type / 4, kz_position.xz + fine.zw * 0.25 * kz_ground_cell_size);
        vec4 look = texelFetch(kz_width_map, ivec2(type, 0), 0);
        float edge = edges[type % 4];
        if (abs(look.a - 0.5) < 0.25) {
            if (edge < water.w) water = vec4(look.rgb, edge);
        } else {
            paint = mix(paint, look.a > 0.0 ? look.rgb : wild, kz_cut(0.0, nearest - edge));
            nearest = min(nearest, edge);
        }
    }
    paint *= 1.0 + 0.04 * kz_cut(0.1, broad.x + 0.2 * fine.x) - 0.04 * kz_cut(0.45, -fine.y) + clamp(0.4 * slope.w, -0.16, 0.1);
    s.color = kz_to_linear(paint);
    s.normal = slope.xyz;
    s.reflection = s.ink = 0.0;
    if (water.w < 1e6) kz_paint_water(s, water.rgb, min(-water.w, 40.0), 1.0 - kz_cut(0.0, water.w));
}
#endif
