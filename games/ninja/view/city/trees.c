/* A tree is a few clumps of leaves. Each leaf takes its normal from its clump and from the whole
 * crown, so the tree shades as soft masses. The object's tint makes it blossom or green. */
#include "view/city/makers.h"

enum { CLUMPS = 11 };

static const vec3s FORK = {{0.1f, 2.7f, 0}}, CROWN = {{0, 4.5f, 0}};
static const uint32_t PAINT_BARK = 0x5c4248;

static vec3s random_direction(Kit *kit)
{
    float y = kit_random(kit, -1, 1), angle = kit_random(kit, 0, 2 * KZ_PI);
    float spread = sqrtf(1 - y * y);
    return kz_vec3(spread * sinf(angle), y, spread * cosf(angle));
}

static vec3s crown_normal(vec3s at, vec3s outward)
{
    return kz_vec3_along(outward, glms_vec3_sub(at, CROWN), 0.3f);
}

static vec3s on_clump(vec3s center, vec3s outward, float radius)
{
    outward.y *= 0.72f;
    return kz_vec3_along(center, outward, radius);
}

/* Diamonds that face roughly outward, so those behind the clump are culled. */
static void add_leaves(Kit *kit, vec3s center, float radius, int count, float size)
{
    for (int leaf = 0; leaf < count; leaf++) {
        vec3s outward = random_direction(kit);
        vec3s at = on_clump(center, outward, radius * kit_random(kit, 0.75f, 1.12f));
        vec3s facing = glms_vec3_normalize(kz_vec3_along(outward, random_direction(kit), 0.9f));
        vec3s along = glms_vec3_normalize(glms_vec3_cross(facing, random_direction(kit)));
        vec3s across = glms_vec3_cross(facing, along);
        kit_use(kit, SURFACE_LEAF, PAINT_TINTED | 0x010101 * (uint32_t)kit_random(kit, 228, 255));
        uint32_t corners[4];
        for (int i = 0; i < 4; i++) {
            vec3s corner = kz_vec3_along(at, i % 2 ? across : along,
                                         (i < 2 ? size : -size) * (i % 2 ? 0.66f : 1));
            corners[i] = kz_builder_vertex(kit_builder(kit), corner, crown_normal(at, outward),
                                           kz_vec2(0, 0));
        }
        kz_builder_triangle(kit_builder(kit), corners[0], corners[1], corners[2]);
        kz_builder_triangle(kit_builder(kit), corners[0], corners[2], corners[3]);
    }
}

static void add_clump(Kit *kit, vec3s center, float radius)
{
    kit_detail(kit, DETAIL_NEAR);
    kit_use(kit, SURFACE_BARK, PAINT_BARK);
    kit_rod(kit, FORK, center, 0.095f, 0.04f);
    kit_use(kit, SURFACE_LEAF, PAINT_TINTED | 0xdcd4dc);
    kit_ball(kit, center, radius * 0.76f, radius * 0.55f, 5);
    add_leaves(kit, center, radius, 56, 0.25f);
    kit_detail(kit, DETAIL_CLOSE);
    add_leaves(kit, center, radius * 1.08f, 130, 0.135f);
    kit_detail(kit, DETAIL_BETWEEN);
    kit_use(kit, SURFACE_LEAF, PAINT_TINTED | 0xece8ec);
    kit_ball(kit, center, radius * 1.12f, radius * 0.8f, 5);
}

void make_tree(Kit *kit, int variant)
{
    const float golden_angle = 2.4f;
    kit_begin(kit, 110, variant);
    kit_detail(kit, DETAIL_MIDDLE);
    kit_use(kit, SURFACE_BARK, PAINT_BARK);
    kit_rod(kit, kz_vec3(0, 0, 0), kz_vec3(FORK.x, FORK.y + 0.5f, 0), 0.24f, 0.14f);
    for (int i = 0; i < CLUMPS; i++) {
        float out = 2.3f * sqrtf(1 - (float)i / CLUMPS), angle = i * golden_angle;
        add_clump(kit, kz_vec3(out * cosf(angle), 3.9f + i * 0.29f, out * sinf(angle)),
                  kit_random(kit, 0.9f, 1.3f));
    }
    kit_detail(kit, DETAIL_FADING);
    kit_use(kit, SURFACE_LEAF, PAINT_TINTED | 0xe4e0e4);
    kit_ball(kit, kz_vec3(0, 4.9f, 0), 3.3f, 2.4f, 5);
}
