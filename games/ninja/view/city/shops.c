/* Shop fronts. shop.glsl paints what is behind their glass. */
#include "sim/city_map.h"
#include "view/city/parts.h"

/* Tiled eaves, a split curtain and paper lanterns. */
static void add_eatery(Kit *kit, float half_width)
{
    CityOutline ridge = city_rectangle(0, 0, 2 * half_width - 1.6f, 0.6f);
    kit_use(kit, SURFACE_TILES, 0x4b566e);
    kit_skirt(kit, ridge, 0.9f, 2.95f, 0, 3.35f);
    kit_detail(kit, DETAIL_NEAR);
    kit_use(kit, SURFACE_MATT, PAINT_TIMBER);
    kit_ceiling(kit, city_outline_grow(ridge, 0.9f), 2.95f);
    kit_use(kit, SURFACE_MATT, PAINT_ACCENT | 0xc8c8c8);
    for (int i = -2; i <= 2; i++)
        kit_panel(kit, kz_vec3(i * 0.52f, 2.15f, 0.3f), 0.48f, 0.8f, kz_vec2(1, 1));
    for (int side = -1; side <= 1; side += 2)
        add_lantern(kit, side * (half_width - 0.3f), 2.6f, 0.9f);
}

static void add_vending_machine(Kit *kit, float x)
{
    kit_use(kit, SURFACE_MATT, PAINT_BRIGHT);
    kit_box(kit, x, CITY_KERB_HEIGHT, 0.35f, 1, 1.85f, 0.6f);
    kit_use(kit, SURFACE_SHOP, 0);
    kit_panel(kit, kz_vec3(x, 0.95f, 0.67f), 0.84f, 0.9f, kz_vec2(1, 1));
}

static void add_planter(Kit *kit, float x)
{
    kit_use(kit, SURFACE_MATT, 0xa8664a);
    kit_box(kit, x, CITY_KERB_HEIGHT, 0.4f, 0.9f, 0.45f, 0.5f);
    add_shrub(kit, kz_vec3(x, 0.85f, 0.4f), 0.45f);
}

static void add_shop(Kit *kit, float width)
{
    float half = width / 2 - 0.45f;
    kit_detail(kit, DETAIL_MIDDLE);
    kit_use(kit, SURFACE_SHOP, 0);
    kit_panel(kit, kz_vec3(0, 0.5f, 0.1f), width - 0.8f, 2.7f, kz_vec2(2, 1));
    add_wall_sign(kit, kz_vec3(0, 3.45f, 0.35f), fminf(width - 1, 4.4f));
    if (kit_random(kit, 0, 1) < 0.55f)
        add_awning(kit, kz_vec3(0, 2.7f, 0.1f), 2 * half, 0.65f, 1.5f, PAINT_BRIGHT);
    else
        add_eatery(kit, half);
    kit_detail(kit, DETAIL_NEAR);
    kit_use(kit, SURFACE_WALL, PAINT_SHADE);
    for (int side = -1; side <= 1; side += 2) {
        kit_skirt(kit, city_rectangle(side * (width / 2 - 0.2f), 0.15f, 0.4f, 0.5f), 0, 0, 0,
                  CITY_SHOP_HEIGHT);
    }
    if (kit_random(kit, 0, 1) < 0.4f)
        add_vending_machine(kit, half - 0.5f);
    else
        add_planter(kit, 0.5f - half);
}

void add_shops(Kit *kit, float width)
{
    int count = (int)fmaxf(1, roundf(width / 5.6f));
    for (int i = 0; i < count; i++) {
        kit_push(kit, (i + 0.5f) * width / count - width / 2, 0, 0, 0);
        add_shop(kit, width / count);
        kit_pop(kit);
    }
}
