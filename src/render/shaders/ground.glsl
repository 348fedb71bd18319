// A landscape's vertex(), and what its surface() can ask of the ground. It is put before a game's own
// file. ground/maps.c makes the textures, which borrow the units of maps that PBR does not read.
#define kz_ground_cells kz_params[0].xy
#define kz_ground_cell_size kz_params[0].z
#define kz_ground_types int(kz_params[0].w)
#define kz_ground_heights kz_params[1].zw // The lowest and the highest.

#ifdef KZ_VERTEX
float kz_corner_height(ivec2 corner)
{
    uvec4 bytes = uvec4(texelFetch(kz_ramp_map, corner, 0) * 255.0 + 0.5);
    return uintBitsToFloat(bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24);
}

// Of a mesh with this many cells in a step.
float kz_ground_height_at_step(ivec2 corner, int step)
{
    ivec2 low = corner / step * step, high = min(low + step, ivec2(kz_ground_cells));
    vec2 at = vec2(corner - low) / vec2(max(high - low, 1));
    float across = kz_corner_height(ivec2(high.x, low.y)), down = kz_corner_height(ivec2(low.x, high.y));
    float beyond = at.x + at.y - 1.0;
    return beyond <= 0.0 ? across * at.x + down * at.y - kz_corner_height(low) * beyond
                         : across * (1.0 - at.y) + down * (1.0 - at.x) + kz_corner_height(high) * beyond;
}

// kz_data is the cells in a step, and how far the patch has left its parent's shape.
void vertex(inout KzVertex v)
{
    ivec2 corner = min(ivec2(v.position.xz / kz_ground_cell_size + 0.5), ivec2(kz_ground_cells));
    float height = kz_corner_height(corner);
    if (kz_data.y < 1.0) height = mix(kz_ground_height_at_step(corner, 2 * int(kz_data.x)), height, kz_data.y);
    v.position = vec3(vec2(corner) * kz_ground_cell_size, height + v.position.y).xzy;
    v.normal = normalize(textureLod(kz_shade_map, (vec2(corner) + 0.5) / (kz_ground_cells + 1.0), 0.0).xyz - 128.0 / 255.0);
}

#else
// The smooth normal; and in w the relief, which is above 0 on a crest and below it in a gully.
vec4 kz_ground_slope(vec2 point)
{
    vec4 texel = texture(kz_shade_map, (point / kz_ground_cell_size + 0.5) / (kz_ground_cells + 1.0)) - 128.0 / 255.0;
    return vec4(normalize(texel.xyz), texel.w * 2.0);
}

// Metres to the edge of the types from 4 * group on: negative inside, and up to 16 cells either way.
vec4 kz_ground_edges(int group, vec2 point)
{
    vec2 uv = point / (kz_ground_cells * kz_ground_cell_size);
    vec4 texel = group == 0 ? texture(kz_rim_map, uv) : group == 1 ? texture(kz_matcap_map, uv) : texture(kz_sphere_map, uv);
    return texel * kz_params[1].x + kz_params[1].y;
}

vec4 kz_ground_noise(vec2 point) { return kz_noise(kz_shift_map, point); }

// Paints water over a `share` of the surface, `depth` metres from its shore. `color` is sRGB.
void kz_paint_water(inout KzSurface s, vec3 color, float depth, float share)
{
    vec2 point = kz_position.xz;
    vec4 broad = kz_ground_noise(point / 26.0), ripple = kz_ground_noise(point / vec2(5, 1.5) - kz_time * vec2(0.14, 0.03));
    float band = depth + broad.x * 2.5 + ripple.z * 0.7;
    vec3 shallow = mix(color, vec3(0.68, 0.85, 0.73), 0.85), paint = mix(shallow, color, 0.45 * kz_cut(1.6, band) + 0.33 * kz_cut(5.0, band) + 0.22 * kz_cut(10.0, band));
    paint *= 1.0 - vec3(0.18, 0.15, 0.06) * kz_cut(28.0, band + broad.y * 8.0);
    // Foam follows the distance to the shore, so it bends with a river.
    float foam = kz_line(depth - 0.4 + ripple.x * 0.3 + 0.15 * sin(kz_time + broad.w * 9.0), 0.28);
    foam += 0.3 * kz_stripes(depth / 3.2 + broad.z * 1.2 + kz_time * 0.07, 0.04) * kz_cut(0.2, broad.w + ripple.w * 0.3);
    foam += 0.22 * kz_cut(0.72, ripple.y + broad.w * 0.3);
    foam = min(foam, 1.0) * 0.85;
    s.color = mix(s.color, kz_to_linear(mix(paint, vec3(0.95, 0.97, 0.93), foam)), share);
    s.normal = normalize(mix(s.normal, vec3(ripple.z * 0.03, 1, ripple.w * 0.05), share));
    s.roughness = mix(s.roughness, 0.35, share * (1.0 - foam));
    s.reflection = max(s.reflection, share);
}
#endif
