#include "view/city/makers.h"
#include "view/city/parts.h"

/* The flat part of a wall of the lowest tier, which is z = 0 while it is dressed. */
typedef struct Wall {
    const CityTier *tier;
    float width;
    bool flank;
} Wall;

static float floor_y(int floor)
{
    return CITY_SHOP_HEIGHT + floor * CITY_FLOOR_HEIGHT;
}

/* Washing, plants and machines, every couple of metres along a balcony. */
static void add_belongings(Kit *kit, float width, float y)
{
    kit_detail(kit, DETAIL_NEAR);
    for (int i = 0; i < (int)(width / 2.2f); i++) {
        float x = -width / 2 + 1.1f + i * 2.2f, dice = kit_random(kit, 0, 1);
        if (dice < 0.25f) {
            kit_use(kit, SURFACE_CLOTH, PAINT_BRIGHT);
            kit_panel(kit, kz_vec3(x, y + 0.35f, 1.36f), 1.3f, 0.9f, kz_vec2(4, 1));
        } else if (dice < 0.5f) {
            add_shrub(kit, kz_vec3(x, y + 1.35f, 1.05f), 0.5f);
        } else if (dice < 0.8f) {
            add_air_conditioner(kit, x, y + 2.4f, 0.55f);
        }
    }
}

static void add_balconies(Kit *kit, const Wall *wall)
{
    float width = wall->width - 2.2f;
    for (int floor = 0; floor < wall->tier->floors; floor++) {
        float y = floor_y(floor) + 0.02f;
        kit_use(kit, SURFACE_WALL, PAINT_CREAM);
        kit_detail(kit, DETAIL_BETWEEN);
        kit_box(kit, 0, y, 0.66f, width, 1.2f, 1.32f);
        kit_detail(kit, DETAIL_NEAR);
        kit_box(kit, 0, y, 0.7f, width + 0.1f, 0.2f, 1.4f);
        kit_box(kit, 0, y + 0.2f, 1.25f, width, 1, 0.14f);
        for (int side = -1; side <= 1; side += 2)
            kit_box(kit, side * (width / 2 - 0.07f), y + 0.2f, 0.59f, 0.14f, 1, 1.18f);
        kit_detail(kit, DETAIL_CLOSE);
        kit_use(kit, SURFACE_MATT, PAINT_DARK);
        kit_bar(kit, kz_vec3(-width / 2, y + 1.4f, 1.25f), kz_vec3(width / 2, y + 1.4f, 1.25f),
                0.035f);
        add_belongings(kit, width, y);
    }
}

static void add_fire_escape(Kit *kit, const Wall *wall)
{
    const uint32_t rust = 0x8a4a44;
    for (int floor = 0; floor < wall->tier->floors; floor++) {
        kit_push(kit, 1, floor_y(floor) + 0.6f, 0, 0);
        kit_detail(kit, DETAIL_NEAR);
        kit_use(kit, SURFACE_MATT, rust);
        kit_box(kit, 0, -0.12f, 0.9f, 4.4f, 0.12f, 1.2f);
        add_railing(kit, kz_vec3(-2.2f, 0, 1.48f), kz_vec3(2.2f, 0, 1.48f), 0.9f, rust);
        if (floor + 1 < wall->tier->floors) {
            kit_bar(kit, kz_vec3(-1.6f, 0, 1.4f), kz_vec3(1.7f, CITY_FLOOR_HEIGHT, 1.4f), 0.09f);
            kit_detail(kit, DETAIL_CLOSE);
            kit_bar(kit, kz_vec3(-1.6f, 0.9f, 1.4f), kz_vec3(1.7f, CITY_FLOOR_HEIGHT + 0.9f, 1.4f),
                    0.04f);
            for (int step = 1; step < 9; step++)
                kit_box(kit, -1.6f + step * 0.367f, step * 0.378f, 1.05f, 0.32f, 0.05f, 0.7f);
        }
        kit_pop(kit);
    }
}

/* Sills under separate windows, and plants or hoods on a few. */
static void add_sills(Kit *kit, const Wall *wall)
{
    int bays = facade_bays(wall->tier->facade, wall->width);
    float bay = wall->width / bays;
    for (int i = 0; i < bays * wall->tier->floors; i++) {
        float x = (i % bays + 0.5f) * bay - wall->width / 2, y = floor_y(i / bays);
        float dice = kit_random(kit, 0, 1);
        kit_detail(kit, DETAIL_CLOSE);
        kit_use(kit, SURFACE_MATT, PAINT_CREAM);
        kit_box(kit, x, y + 1.06f, 0.25f, bay - 0.65f, 0.14f, 0.5f);
        kit_detail(kit, DETAIL_NEAR);
        if (dice < 0.12f) add_shrub(kit, kz_vec3(x, y + 1.4f, 0.3f), 0.4f);
        if (dice > 0.78f)
            add_awning(kit, kz_vec3(x, y + 2.6f, 0.3f), bay - 0.65f, 0.55f, 0.7f, 0x3f8f96);
    }
}

/* The signs of upstairs tenants, and their air conditioners. */
static void add_tenants(Kit *kit, const Wall *wall)
{
    for (int floor = 0; floor < wall->tier->floors; floor++) {
        float x = kit_random(kit, -0.5f, 0.5f) * fmaxf(wall->width - 6, 0);
        float y = floor_y(floor) + 0.22f;
        if (floor < 4 && wall->width > 4.5f && kit_random(kit, 0, 1) < 0.5f) {
            add_wall_sign(kit, kz_vec3(x, y, 0.68f), 3.8f);
            continue;
        }
        for (int i = 0; i < floor % 3; i++) add_air_conditioner(kit, x + i * 1.2f, y, 0.68f);
    }
}

/* Signs stacked up one edge of the wall. */
static void add_sign_column(Kit *kit, const Wall *wall, float x, float share)
{
    float y = CITY_SHOP_HEIGHT + 0.6f, limit = fminf(wall->tier->top + 2, 42);
    for (;;) {
        float width = kit_random(kit, 1.3f, 2.3f);
        if (y + width * SIGN_ASPECT > limit) width = (limit - y) / SIGN_ASPECT;
        if (width < 1.1f) break;
        if (kit_random(kit, 0, 1) < share) add_blade_sign(kit, x, y, width);
        y += width * SIGN_ASPECT + 0.5f;
    }
}

static void dress_street_wall(Kit *kit, const CityModel *model, const Wall *wall)
{
    bool punched = wall->tier->facade == CITY_FACADE_PUNCHED;
    if (model->balconies && !wall->flank) {
        add_balconies(kit, wall);
    } else if (wall->flank && (punched || model->balconies)) {
        add_fire_escape(kit, wall);
    } else {
        add_tenants(kit, wall);
        if (wall->width > 11 && wall->tier->floors > 5)
            add_poster(kit, kz_vec3(0.5f, wall->tier->top - 7.5f, 1.1f), 10);
    }
    if (punched && (wall->flank || !model->balconies)) add_sills(kit, wall);
    add_sign_column(kit, wall, 0.3f - wall->width / 2, wall->flank ? 0.5f : 0.85f);
    kit_detail(kit, DETAIL_NEAR);
    kit_use(kit, SURFACE_MATT, PAINT_STEEL);
    float pipe = wall->width / 2 - 0.65f;
    kit_bar(kit, kz_vec3(pipe, CITY_SHOP_HEIGHT, 0.48f), kz_vec3(pipe, wall->tier->top, 0.48f),
            0.08f);
}

static void dress_podium(Kit *kit, const Wall *wall)
{
    add_poster(kit, kz_vec3(kit_random(kit, -6, 6), 7, 0.6f), 11);
    add_blade_sign(kit, -wall->width / 2, 6, 2.4f);
    add_blade_sign(kit, wall->width / 2, 6, 1.7f);
}

void make_frontage(Kit *kit, int index, bool flank)
{
    CityModel model = city_model(index);
    CityOutline outline = model.tiers[0].outline;
    Wall wall = {&model.tiers[0], (flank ? outline.depth : outline.width) - 2 * outline.radius,
                 flank};
    kit_begin(kit, 110, 2 * index + flank);
    if (flank)
        kit_push(kit, outline.width / 2, 0, 0, KZ_PI / 2);
    else
        kit_push(kit, 0, 0, outline.depth / 2, 0);
    add_shops(kit, wall.width);
    if (model.lot == CITY_LOT_TOWER)
        dress_podium(kit, &wall);
    else
        dress_street_wall(kit, &model, &wall);
    kit_pop(kit);
}
