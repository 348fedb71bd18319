/* Small things that hang on walls and stand on roofs. */
#include "view/city/parts.h"

/* Leaves on a spiral over a ball, and lit as the ball is. */
void add_shrub(Kit *kit, vec3s center, float radius)
{
    const float golden_angle = 2.4f;
    kit_push(kit, center.x, center.y, center.z, kit_random(kit, 0, 2 * KZ_PI));
    kit_detail(kit, DETAIL_NEAR);
    kit_use(kit, SURFACE_MATT, 0x3f7a48);
    kit_ball(kit, kz_vec3(0, 0, 0), radius * 0.8f, radius * 0.8f, 5);
    kit_detail(kit, DETAIL_CLOSE);
    kit_use(kit, SURFACE_MATT, kit_random(kit, 0, 1) < 0.25f ? 0xe87898 : PAINT_SHRUB);
    for (int leaf = 0; leaf < 24; leaf++) {
        float rise = 1 - leaf / 18.0f, spread = sqrtf(1 - rise * rise) + 0.15f;
        vec3s normal = kz_vec3(sinf(leaf * golden_angle), rise + 0.5f, cosf(leaf * golden_angle));
        uint32_t corners[3];
        for (int i = 0; i < 3; i++) {
            float angle = leaf * golden_angle + (i > 0 ? 1.5f - i : 0) * 0.9f;
            float out = radius * spread * (i > 0 ? 0.7f : 1.1f);
            vec3s at = kz_vec3(out * sinf(angle), radius * (i > 0 ? rise + 0.1f : rise - 0.3f),
                               out * cosf(angle));
            corners[i] = kz_builder_vertex(kit_builder(kit), at, normal, kz_vec2(0, 0));
        }
        kz_builder_triangle(kit_builder(kit), corners[0], corners[1], corners[2]);
    }
    kit_pop(kit);
}

/* Striped cloth that slopes down to a valance. `foot` is on the wall, level with the valance. */
void add_awning(Kit *kit, vec3s foot, float width, float fall, float reach, uint32_t paint)
{
    kit_push(kit, foot.x, foot.y, foot.z, 0);
    kit_use(kit, SURFACE_CLOTH, paint);
    vec2s stripes = kz_vec2(roundf(width * 1.6f), 1);
    for (int side = -1; side <= 1; side += 2) {
        float x = side * width / 2;
        kit_quad(kit, kz_vec3(-x, 0, reach), kz_vec3(x, 0, reach), kz_vec3(x, fall, 0),
                 kz_vec3(-x, fall, 0), stripes);
        kit_panel(kit, kz_vec3(0, -fall * 0.4f, reach), 2 * x, fall * 0.4f, stripes);
    }
    kit_pop(kit);
}

void add_air_conditioner(Kit *kit, float x, float y, float z)
{
    kit_push(kit, x, y, z, 0);
    kit_detail(kit, DETAIL_NEAR);
    kit_use(kit, SURFACE_MATT, 0xe4e0da);
    kit_box(kit, 0, 0, 0, 1, 0.7f, 0.45f);
    kit_push_transform(kit,
                       (KzTransform){kz_vec3(-0.15f, 0.35f, 0), glms_quat(KZ_PI / 2, 1, 0, 0)});
    kit_use(kit, SURFACE_MATT, 0x555b6e);
    kit_floor(kit, city_disc(0, 0, 0.26f), 0.24f);
    kit_pop(kit);
    kit_pop(kit);
}

void add_lantern(Kit *kit, float x, float y, float z)
{
    kit_push(kit, x, y, z, 0);
    kit_detail(kit, DETAIL_NEAR);
    kit_use(kit, SURFACE_GLOW, 0xd8401c);
    kit_ball(kit, kz_vec3(0, 0, 0), 0.21f, 0.28f, 8);
    kit_detail(kit, DETAIL_CLOSE);
    kit_use(kit, SURFACE_MATT, PAINT_DARK);
    kit_box(kit, 0, -0.31f, 0, 0.17f, 0.62f, 0.17f);
    kit_pop(kit);
}

/* A tall one carries a beacon. */
void add_mast(Kit *kit, float x, float y, float z, float height)
{
    bool tall = height > 9;
    kit_push(kit, x, y, z, 0);
    kit_detail(kit, tall ? DETAIL_ALWAYS : DETAIL_NEAR);
    kit_use(kit, SURFACE_MATT, PAINT_CREAM);
    kit_rod(kit, kz_vec3(0, 0, 0), kz_vec3(0, height, 0), height * 0.02f, height * 0.008f);
    if (tall) {
        kit_use(kit, SURFACE_GLOW, 0xff3020);
        kit_ball(kit, kz_vec3(0, height, 0), 0.5f, 0.5f, 4);
    }
    kit_detail(kit, DETAIL_CLOSE);
    kit_use(kit, SURFACE_MATT, PAINT_CREAM);
    for (int i = 0; i < 3; i++) {
        float at = height * 0.7f + i * 0.5f;
        kit_bar(kit, kz_vec3(-0.8f, at, 0), kz_vec3(0.8f, at, 0), 0.035f);
    }
    kit_pop(kit);
}

void add_railing(Kit *kit, vec3s from, vec3s to, float height, uint32_t paint)
{
    const vec3s up = kz_vec3(0, height, 0);
    kit_push(kit, 0, 0, 0, 0);
    kit_detail(kit, DETAIL_CLOSE);
    kit_use(kit, SURFACE_MATT, paint);
    for (int i = 1; i <= 2; i++)
        kit_bar(kit, kz_vec3_along(from, up, i / 2.0f), kz_vec3_along(to, up, i / 2.0f), 0.04f);
    int gaps = 1 + (int)(glms_vec3_distance(from, to) / 1.6f);
    for (int i = 0; i <= gaps; i++) {
        vec3s foot = glms_vec3_lerp(from, to, (float)i / gaps);
        kit_bar(kit, foot, glms_vec3_add(foot, up), 0.04f);
    }
    kit_pop(kit);
}
