#include "view/city/kit.h"

Kit kit_create(void)
{
    Kit kit = {0};
    for (int i = 0; i < LAYER_COUNT; i++) kit.builders[i] = kz_builder_create();
    return kit;
}

void kit_destroy(Kit *kit)
{
    for (int i = 0; i < LAYER_COUNT; i++) kz_builder_destroy(kit->builders[i]);
}

void kit_begin(Kit *kit, float reach, int seed)
{
    for (int i = 0; i < LAYER_COUNT; i++) kz_builder_clear(kit->builders[i]);
    kit->reach = reach;
    kit->random = kz_random_seed((uint64_t)seed);
}

KzBuilder *kit_builder(const Kit *kit)
{
    return kit->builders[kit->layers[kit->depth]];
}

float kit_random(Kit *kit, float low, float high)
{
    return kz_random_range(&kit->random, low, high);
}

void kit_use(Kit *kit, Surface surface, uint32_t paint)
{
    kit->layers[kit->depth] = (Layer)(surface / PATTERNS_PER_LAYER);
    kit->salt = (kit->salt + 1) % 256;
    /* city.glsl reads the flags from the alpha. */
    float alpha = paint & PAINT_ACCENT ? 0 : paint & PAINT_TINTED ? 0.5f : 1;
    kz_builder_set_color(kit_builder(kit), kz_rgba(paint, alpha));
    kz_builder_set_uv2(kit_builder(kit), kz_vec2(surface % PATTERNS_PER_LAYER, kit->salt));
}

void kit_detail(Kit *kit, Detail detail)
{
    static const float ranges[][2] = {
        [DETAIL_ALWAYS] = {0, 0}, [DETAIL_CLOSE] = {0, 0.4f}, [DETAIL_NEAR] = {0, 1},
        [DETAIL_MIDDLE] = {0, 3}, [DETAIL_DISTANT] = {0, 6},  [DETAIL_BETWEEN] = {1, 3},
        [DETAIL_FAR] = {3, 0},    [DETAIL_FADING] = {3, 8},
    };
    for (int i = 0; i < LAYER_COUNT; i++) {
        kz_builder_set_range(kit->builders[i], ranges[detail][0] * kit->reach,
                             ranges[detail][1] * kit->reach);
    }
}

void kit_push_transform(Kit *kit, KzTransform transform)
{
    for (int i = 0; i < LAYER_COUNT; i++) kz_builder_push(kit->builders[i], transform);
    kit->layers[kit->depth + 1] = kit->layers[kit->depth];
    kit->depth++;
}

void kit_push(Kit *kit, float x, float y, float z, float yaw)
{
    kit_push_transform(kit, (KzTransform){kz_vec3(x, y, z), kz_quat_from_yaw(yaw)});
}

void kit_pop(Kit *kit)
{
    for (int i = 0; i < LAYER_COUNT; i++) kz_builder_pop(kit->builders[i]);
    kit->depth--;
}

float kit_push_wall(Kit *kit, vec3s a, vec3s b)
{
    kit_push(kit, (a.x + b.x) / 2, a.y, (a.z + b.z) / 2, atan2f(a.z - b.z, b.x - a.x));
    return glms_vec3_distance(a, b);
}

void kit_quad(Kit *kit, vec3s a, vec3s b, vec3s c, vec3s d, vec2s repeats)
{
    const vec3s corners[4] = {a, b, c, d};
    const vec2s uvs[4] = {kz_vec2(0, 0), kz_vec2(repeats.x, 0), repeats, kz_vec2(0, repeats.y)};
    kz_builder_quad(kit_builder(kit), corners, uvs);
}

void kit_panel(Kit *kit, vec3s foot, float width, float height, vec2s repeats)
{
    float left = foot.x - width / 2, right = foot.x + width / 2, top = foot.y + height;
    kit_quad(kit, kz_vec3(left, foot.y, foot.z), kz_vec3(right, foot.y, foot.z),
             kz_vec3(right, top, foot.z), kz_vec3(left, top, foot.z), repeats);
}

void kit_box(Kit *kit, float x, float y, float z, float width, float height, float depth)
{
    kz_builder_box(kit_builder(kit), kz_vec3(x, y + height / 2, z), kz_vec3(width, height, depth));
}

void kit_skirt(Kit *kit, CityOutline outline, float margin0, float y0, float margin1, float y1)
{
    vec3s low[CITY_OUTLINE_MAX_POINTS], high[CITY_OUTLINE_MAX_POINTS];
    int count = city_outline_points(city_outline_grow(outline, margin0), y0, low);
    city_outline_points(city_outline_grow(outline, margin1), y1, high);
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        vec2s metres =
            kz_vec2(glms_vec3_distance(low[i], low[next]), glms_vec3_distance(low[i], high[i]));
        kit_quad(kit, low[i], low[next], high[next], high[i], metres);
    }
}

void kit_floor(Kit *kit, CityOutline outline, float y)
{
    vec3s points[CITY_OUTLINE_MAX_POINTS];
    kz_builder_polygon(kit_builder(kit), points, city_outline_points(outline, y, points));
}

void kit_ceiling(Kit *kit, CityOutline outline, float y)
{
    kz_builder_push(kit_builder(kit), (KzTransform){.scale = kz_vec3(1, -1, 1)});
    kit_floor(kit, outline, -y);
    kz_builder_pop(kit_builder(kit));
}

void kit_slab(Kit *kit, CityOutline outline, float y, float height)
{
    vec3s points[CITY_OUTLINE_MAX_POINTS];
    int count = city_outline_points(outline, y, points);
    kz_builder_prism(kit_builder(kit), points, count, kz_vec3(0, height, 0));
}

void kit_rod(Kit *kit, vec3s from, vec3s to, float from_radius, float to_radius)
{
    int sides = from_radius < 0.05f ? 3 : from_radius < 0.1f ? 4 : 6;
    kz_builder_cylinder(kit_builder(kit),
                        &(KzCylinderDesc){from, to, from_radius, to_radius, sides, .open = true});
}

void kit_bar(Kit *kit, vec3s from, vec3s to, float radius)
{
    kit_rod(kit, from, to, radius, radius);
}

void kit_ball(Kit *kit, vec3s center, float radius, float half_height, int sides)
{
    KzTransform shape = {center, .scale = kz_vec3(radius, half_height, radius)};
    kz_builder_push(kit_builder(kit), shape);
    kz_builder_sphere(kit_builder(kit), kz_vec3(0, 0, 0), 1, sides);
    kz_builder_pop(kit_builder(kit));
}
