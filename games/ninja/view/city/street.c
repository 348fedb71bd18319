/* What stands on pavements. */
#include "view/city/makers.h"

void make_lamp(Kit *kit)
{
    const vec3s foot = {0}, head = LAMP_HEAD, elbow = kz_vec3(0, head.y + 0.1f, 0.7f);
    vec3s neck = kz_vec3(0, city_prop_size(CITY_PROP_LAMP).y, 0);
    kit_begin(kit, 100, 0);
    kit_detail(kit, DETAIL_MIDDLE);
    kit_use(kit, SURFACE_GLOW, PAINT_LAMPLIGHT);
    kit_box(kit, 0, head.y, head.z, 0.3f, 0.13f, 0.85f);
    kit_use(kit, SURFACE_MATT, 0x35505c);
    kit_rod(kit, foot, neck, 0.11f, 0.07f);
    kit_detail(kit, DETAIL_NEAR);
    kit_rod(kit, foot, kz_vec3(0, 1.3f, 0), 0.2f, 0.1f);
    kit_bar(kit, neck, elbow, 0.06f);
    kit_bar(kit, elbow, kz_vec3(0, head.y + 0.2f, head.z), 0.055f);
    kit_box(kit, 0, head.y + 0.13f, head.z, 0.38f, 0.13f, 1);
    kit_use(kit, SURFACE_MATT, PAINT_BRIGHT);
    kit_box(kit, 0, 4.3f, 0.48f, 0.03f, 1.7f, 0.65f);
    kit_use(kit, SURFACE_MATT, PAINT_CREAM);
    kit_box(kit, 0, 5.2f, 0.48f, 0.06f, 0.4f, 0.4f);
}

/* A blue board with arrows ahead, left and right. */
static void add_direction_board(Kit *kit, float x, float y)
{
    kit_use(kit, SURFACE_FLOODLIT, 0x2f62b8);
    kit_box(kit, x, y - 0.42f, 0.1f, 1.7f, 1, 0.05f);
    kit_use(kit, SURFACE_FLOODLIT, 0xffffff);
    for (int turn = -1; turn <= 1; turn++) {
        float tail = turn == 0 ? -0.3f : 0.05f, neck = turn == 0 ? 0.24f : 0.42f;
        const vec3s arrow[] = {{{-0.05f, tail}}, {{0.05f, tail}},     {{0.05f, neck}},
                               {{0.16f, neck}},  {{0, neck + 0.24f}}, {{-0.16f, neck}},
                               {{-0.05f, neck}}};
        kit_push_transform(
            kit, (KzTransform){kz_vec3(x, y, 0.14f), glms_quat(turn * KZ_PI / 2, 0, 0, 1)});
        kz_builder_polygon(kit_builder(kit), arrow, KZ_COUNT(arrow));
        kit_pop(kit);
    }
}

void make_signal(Kit *kit)
{
    static const uint32_t lights[] = {0x20e0b0, 0xffb020, 0xff2818};
    const float arm = 5.8f;
    vec3s top = kz_vec3(0, city_prop_size(CITY_PROP_SIGNAL).y, 0);
    kit_begin(kit, 160, 0);
    kit_detail(kit, DETAIL_NEAR);
    kit_use(kit, SURFACE_MATT, PAINT_STEEL);
    kit_bar(kit, kz_vec3(0, 0, 0), top, 0.1f);
    kit_bar(kit, kz_vec3(0, arm, 0), kz_vec3(5.2f, arm, 0), 0.07f);
    kit_box(kit, 4.6f, arm - 0.26f, 0.1f, 1.5f, 0.52f, 0.25f);
    for (int i = 0; i < 3; i++) {
        kit_use(kit, SURFACE_SIGNAL, lights[i]);
        kit_ball(kit, kz_vec3(4.15f + i * 0.45f, arm, 0.18f), 0.17f, 0.17f, 8);
    }
    add_direction_board(kit, 2.2f, arm - 0.08f);
    kit_detail(kit, DETAIL_CLOSE);
    kit_use(kit, SURFACE_MATT, PAINT_STEEL);
    kit_bar(kit, top, kz_vec3(3, arm, 0), 0.03f);
}

/* Rings of (half width, height, half depth), from the hem to the neck. */
static void add_coat(Kit *kit, bool skirt)
{
    enum { SIDES = 8, RINGS = 5 };
    const vec3s rings[RINGS] = {skirt ? kz_vec3(0.25f, 0.55f, 0.19f) : kz_vec3(0.2f, 0.8f, 0.14f),
                                kz_vec3(skirt ? 0.135f : 0.17f, 1.07f, 0.115f),
                                kz_vec3(0.19f, 1.3f, 0.13f), kz_vec3(0.2f, 1.42f, 0.1f),
                                kz_vec3(0.04f, 1.49f, 0.04f)};
    vec3s points[RINGS * SIDES];
    for (int i = 0; i < KZ_COUNT(points); i++) {
        float angle = i % SIDES * 2 * KZ_PI / SIDES;
        points[i] = glms_vec3_mul(rings[i / SIDES], kz_vec3(sinf(angle), 1, cosf(angle)));
    }
    kz_builder_loft(kit_builder(kit), &(KzLoftDesc){points, RINGS, SIDES, .closed = true});
}

void make_person(Kit *kit, int variant)
{
    const uint32_t skin = 0xf5c09a;
    bool skirt = variant % 2;
    kit_begin(kit, 110, variant);
    kit_detail(kit, DETAIL_NEAR);
    for (int side = -1; side <= 1; side += 2) {
        vec3s foot = kz_vec3(side * 0.1f, 0, side * 0.05f),
              hand = kz_vec3(side * 0.25f, 0.86f, 0.06f);
        kit_use(kit, SURFACE_MATT, PAINT_DARK);
        kit_rod(kit, foot, kz_vec3(side * 0.08f, 0.95f, 0), 0.055f, skirt ? 0.08f : 0.11f);
        kit_box(kit, foot.x, 0, foot.z + 0.05f, 0.1f, 0.08f, 0.25f);
        kit_use(kit, SURFACE_MATT, PAINT_BODY);
        kit_rod(kit, kz_vec3(side * 0.18f, 1.42f, 0), hand, 0.065f, 0.045f);
        kit_use(kit, SURFACE_MATT, skin);
        kit_ball(kit, kz_vec3(hand.x, hand.y - 0.04f, hand.z), 0.04f, 0.07f, 4);
    }
    kit_ball(kit, kz_vec3(0, 1.58f, 0.015f), 0.095f, 0.12f, 7);
    kit_use(kit, SURFACE_MATT, skirt ? 0x4a2c28 : 0x2c2430);
    kit_ball(kit, kz_vec3(0, skirt ? 1.58f : 1.63f, -0.025f), 0.112f, skirt ? 0.17f : 0.11f, 7);
    kit_use(kit, SURFACE_MATT, PAINT_BODY);
    add_coat(kit, skirt);
    kit_use(kit, SURFACE_MATT, skirt ? PAINT_BRIGHT : PAINT_TIMBER);
    kit_box(kit, 0.28f, 0.52f, 0.06f, 0.08f, 0.26f, 0.34f);
}
