#include "view/city/makers.h"
#include "view/city/parts.h"

/* One side of one stage of the lattice. Far off, its members are thickened so that they hold a
 * pixel's width and do not flicker. */
static void add_stage(Kit *kit, int stage, float thickness)
{
    float y0 = stage * CITY_LANDMARK_STAGE, y1 = y0 + CITY_LANDMARK_STAGE;
    float low = city_landmark_half_width(y0), high = city_landmark_half_width(y1);
    float brace = fminf(0.42f * thickness, high * 0.2f);
    kit_use(kit, SURFACE_FLOODLIT, stage > 9 && stage / 2 % 2 ? PAINT_CREAM : 0xe83c18);
    kit_rod(kit, kz_vec3(low, y0, low), kz_vec3(high, y1, high), 0.7f + low * 0.04f,
            0.7f + high * 0.04f);
    if (stage > 0) kit_bar(kit, kz_vec3(-high, y1, high), kz_vec3(high, y1, high), brace * 1.3f);
    for (int side = -1; side <= 1; side += 2) {
        if (stage < 2) { /* The arch between the legs. */
            kit_bar(kit, kz_vec3(side * low * (stage ? 0.7f : 0.95f), y0, low),
                    kz_vec3(side * high * (stage ? 0 : 0.7f), y1, high), 0.8f);
            continue;
        }
        kit_bar(kit, kz_vec3(side * low, y0, low), kz_vec3(0, y1, high), brace);
        kit_bar(kit, kz_vec3(0, y0, low), kz_vec3(side * high, y1, high), brace);
    }
    kit_use(kit, SURFACE_GLOW, PAINT_LAMPLIGHT);
    kit_ball(kit, kz_vec3(high + 0.7f, y1, high + 0.7f), 0.55f, 0.55f, 4);
}

static void add_deck(Kit *kit, CitySolid deck)
{
    const float cap = 1.5f;
    int floors = (int)roundf((deck.top - cap - deck.bottom) / CITY_FLOOR_HEIGHT);
    add_storeys(kit, &(CityTier){city_outline_grow(deck.outline, -0.4f), deck.bottom,
                                 deck.top - cap, floors, CITY_FACADE_BANDED});
    kit_use(kit, SURFACE_FLOODLIT, PAINT_CREAM);
    kit_skirt(kit, deck.outline, -3.4f, deck.bottom - 4, 0.2f, deck.bottom);
    kit_ceiling(kit, city_outline_grow(deck.outline, -3.4f), deck.bottom - 4);
    kit_slab(kit, city_outline_grow(deck.outline, 0.2f), deck.top - cap, cap);
    kit_use(kit, SURFACE_GLOW, PAINT_LAMPLIGHT);
    kit_skirt(kit, deck.outline, 0.2f, deck.bottom, 0.2f, deck.bottom + 0.9f);
}

void make_landmark(Kit *kit)
{
    const float top = CITY_LANDMARK_STAGES * CITY_LANDMARK_STAGE;
    kit_begin(kit, 110, 0);
    for (int side = 0; side < 4; side++) {
        kit_push(kit, 0, 0, 0, side * KZ_PI / 2);
        kit_use(kit, SURFACE_WALL, PAINT_STONE);
        kit_slab(kit, city_landmark_footing().outline, 0, city_landmark_footing().top);
        for (int stage = 0; stage < CITY_LANDMARK_STAGES; stage++) {
            kit_detail(kit, DETAIL_MIDDLE);
            add_stage(kit, stage, 1);
            kit_detail(kit, DETAIL_FAR);
            add_stage(kit, stage, 1.6f);
        }
        kit_pop(kit);
    }
    for (int i = 0; i < CITY_LANDMARK_DECKS; i++) add_deck(kit, city_landmark_deck(i));
    float width = 2 * city_landmark_half_width(top) + 1;
    kit_use(kit, SURFACE_FLOODLIT, PAINT_CREAM);
    kit_box(kit, 0, top - 1, 0, width, 1, width);
    add_mast(kit, 0, top, 0, 48);
}

void make_pagoda(Kit *kit)
{
    kit_begin(kit, 130, 0);
    float peak = 0;
    for (int i = 0; i < CITY_PAGODA_STOREYS; i++) {
        CitySolid storey = city_pagoda_storey(i);
        bool last = i == CITY_PAGODA_STOREYS - 1;
        kit_use(kit, SURFACE_FLOODLIT, PAINT_RED);
        kit_skirt(kit, storey.outline, 0, storey.bottom, 0, storey.top - 1.5f);
        kit_use(kit, SURFACE_MATT, PAINT_CREAM);
        for (int side = 0; side < 12; side++) {
            float bay = storey.outline.width / 3;
            kit_push(kit, 0, storey.bottom, 0, side % 4 * KZ_PI / 2);
            kit_panel(kit, kz_vec3((side % 3 - 1) * bay, 1.4f, storey.outline.depth / 2 + 0.1f),
                      bay - 0.7f, 2.2f, kz_vec2(1, 1));
            kit_pop(kit);
        }
        CityTiledRoof roof = {city_outline_grow(storey.outline, 3), storey.top - 1.5f,
                              last ? 3 : 1.6f, last ? 2.7f + storey.outline.width / 2 : 3.8f};
        add_tiled_roof(kit, &roof, PAINT_SLATE);
        peak = city_roof_height(&roof, 1);
    }
    kit_use(kit, SURFACE_FLOODLIT, 0xf0b040);
    kit_rod(kit, kz_vec3(0, peak, 0), kz_vec3(0, peak + 11, 0), 0.35f, 0.1f);
    for (int i = 0; i < 6; i++) {
        kz_builder_torus(kit_builder(kit), &(KzTorusDesc){kz_vec3(0, peak + 2 + i, 0),
                                                          0.75f - i * 0.07f, 0.16f, 8, 4});
    }
}
