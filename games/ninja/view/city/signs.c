/* The boards of signs. sign.glsl picks what each says, and how it is lit. */
#include "view/city/parts.h"

static const float THICKNESS = 0.3f;

/* A board that stands on the origin. Its faces are the sides of its box, and not laid over them,
 * so they cannot fight for depth far off. */
static void add_board(Kit *kit, Surface face, float width, float height, bool two_faced)
{
    kit_detail(kit, DETAIL_DISTANT);
    kit_use(kit, face, 0);
    kit_panel(kit, kz_vec3(0, 0, THICKNESS / 2), width, height, kz_vec2(1, 1));
    kit_push(kit, 0, 0, 0, KZ_PI);
    if (!two_faced) kit_use(kit, SURFACE_SIGN_FRAME, PAINT_STEEL);
    kit_panel(kit, kz_vec3(0, 0, THICKNESS / 2), width, height, kz_vec2(1, 1));
    kit_pop(kit);

    kit_push_transform(kit,
                       (KzTransform){kz_vec3(0, height / 2, 0), glms_quat(KZ_PI / 2, 1, 0, 0)});
    kit_detail(kit, DETAIL_MIDDLE);
    kit_use(kit, SURFACE_SIGN_FRAME, PAINT_DARK);
    kit_skirt(kit, city_rectangle(0, 0, width, height), 0, -THICKNESS / 2, 0, THICKNESS / 2);
    kit_pop(kit);
}

void add_blade_sign(Kit *kit, float x, float y, float width)
{
    const float gap = 0.6f;
    float height = width * SIGN_ASPECT;
    kit_push(kit, x, y, gap + width / 2, KZ_PI / 2);
    add_board(kit, SURFACE_SIGN_DOWN, width, height, true);
    kit_detail(kit, DETAIL_NEAR);
    kit_use(kit, SURFACE_SIGN_FRAME, PAINT_DARK);
    for (int i = 0; i < 2; i++)
        kit_box(kit, (width + gap) / 2, height * (0.15f + 0.7f * i), 0, gap, 0.12f, 0.12f);
    kit_pop(kit);
}

void add_wall_sign(Kit *kit, vec3s foot, float width)
{
    kit_push(kit, foot.x, foot.y, foot.z, 0);
    add_board(kit, SURFACE_SIGN_ACROSS, width, width / SIGN_ASPECT, false);
    kit_pop(kit);
}

void add_poster(Kit *kit, vec3s foot, float width)
{
    kit_push(kit, foot.x, foot.y, foot.z, 0);
    add_board(kit, SURFACE_POSTER, width, width * 0.6f, false);
    kit_pop(kit);
}
