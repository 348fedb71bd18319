#include "view/city/makers.h"
#include "view/city/parts.h"

/* A wall with a pale coping, round the tier's deck. */
static void add_parapet(Kit *kit, const CityTier *tier, uint32_t paint)
{
    static const uint32_t decks[] = {0x7f9c92, 0x9a949c, 0xb39a8a, 0x7c8698};
    const float out = CITY_PARAPET_WIDTH, lip = out + 0.08f;
    float low = tier->top - 0.3f, top = tier->top + CITY_PARAPET_HEIGHT, coping = top - 0.2f;
    CityOutline outline = tier->outline;
    uint32_t deck = decks[kz_random_below(&kit->random, KZ_COUNT(decks))];

    kit_detail(kit, DETAIL_FAR);
    kit_use(kit, SURFACE_WALL, paint);
    kit_skirt(kit, outline, 0, low, out, top);
    kit_use(kit, SURFACE_DECK, deck);
    kit_floor(kit, city_outline_grow(outline, out), top);

    kit_detail(kit, DETAIL_MIDDLE);
    kit_floor(kit, outline, tier->top);
    kit_use(kit, SURFACE_WALL, paint);
    kit_skirt(kit, outline, 0, low, out, low);
    kit_skirt(kit, outline, out, low, out, coping);
    kit_use(kit, SURFACE_MATT, PAINT_CREAM);
    kit_skirt(kit, outline, out, coping, lip, top);
    kit_skirt(kit, outline, lip, top, 0, top);
    kit_skirt(kit, outline, 0, top, 0, tier->top);
    kit_detail(kit, DETAIL_ALWAYS);
}

static void add_ground_floor(Kit *kit, CityOutline outline)
{
    const float low = CITY_SHOP_HEIGHT - 0.05f, high = CITY_SHOP_HEIGHT + 0.2f, out = 0.56f;
    kit_use(kit, SURFACE_WALL, PAINT_SHADE);
    kit_skirt(kit, outline, 0, 0, 0, CITY_SHOP_HEIGHT);
    kit_detail(kit, DETAIL_MIDDLE);
    kit_use(kit, SURFACE_MATT, PAINT_CREAM);
    kit_skirt(kit, outline, out, low, out, high);
    kit_detail(kit, DETAIL_NEAR);
    kit_skirt(kit, outline, 0, low, out, low);
    kit_skirt(kit, outline, out, high, 0, high);
    kit_detail(kit, DETAIL_ALWAYS);
}

/* A line of light under the parapet, and on flat glass a matt spine that sets it off. */
static void add_tower_trim(Kit *kit, const CityTier *tier, uint32_t light)
{
    CityOutline outline = tier->outline;
    kit_use(kit, SURFACE_GLOW, light);
    kit_skirt(kit, outline, 0.7f, tier->top - 0.75f, 0.7f, tier->top - 0.35f);
    if (tier->facade != CITY_FACADE_CURTAIN && tier->facade != CITY_FACADE_FINNED) return;
    kit_use(kit, SURFACE_WALL, PAINT_CREAM);
    for (int side = -1; side <= 1; side += 2) {
        kit_box(kit, outline.x, tier->bottom, outline.z + side * (outline.depth / 2 + 0.35f), 3.5f,
                tier->top - tier->bottom + CITY_PARAPET_HEIGHT + 0.15f, 0.9f);
    }
}

void make_building(Kit *kit, int index)
{
    CityModel model = city_model(index);
    bool tower = model.lot == CITY_LOT_TOWER;
    kit_begin(kit, tower ? 150 : 100, index);
    add_ground_floor(kit, model.tiers[0].outline);
    for (int i = 0; i < model.tier_count; i++) {
        const CityTier *tier = &model.tiers[i];
        add_storeys(kit, tier);
        if (tower && i > 0) add_tower_trim(kit, tier, index % 2 ? 0xd09050 : 0x50b0c0);
        bool pale = facade_style(tier->facade)->mirror || (tower && i == 0);
        if (model.crown != CITY_CROWN_TILES)
            add_parapet(kit, tier, pale ? PAINT_CREAM : PAINT_BODY);
    }
    add_crown(kit, &model);
}
