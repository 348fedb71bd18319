#include "view/city/parts.h"

/* Each band starts this far below its floor, to hide the slab. */
static const float BAND_DROP = 0.3f;

const FacadeStyle *facade_style(CityFacade facade)
{
    static const FacadeStyle styles[CITY_FACADE_COUNT] = {
        [CITY_FACADE_PUNCHED] = {2.7f, 1.45f, 0.2f, 0.8f, 0.28f, PAINT_BODY, PAINT_BODY},
        [CITY_FACADE_RIBBON] = {2.4f, 1.5f, 0.4f, 0.1f, 0.1f, PAINT_BODY, PAINT_DARK},
        [CITY_FACADE_RIBBED] = {2.4f, 1.1f, 0.12f, 0.7f, 0.44f, PAINT_TINTED | 0x8a8494,
                                PAINT_BODY},
        [CITY_FACADE_FRAMED] = {3.8f, 1.1f, 0.38f, 0.55f, 0.22f, PAINT_CREAM, PAINT_BODY},
        [CITY_FACADE_CURTAIN] = {2.2f, .mirror = true},
        [CITY_FACADE_FINNED] = {4.4f, 0, 0, 0.4f, 0.44f, 0, PAINT_CREAM, .mirror = true},
        [CITY_FACADE_BANDED] = {2.2f, 0.8f, 0.35f, 0, 0, PAINT_CREAM, .mirror = true},
    };
    return &styles[facade];
}

Surface facade_surface(CityFacade facade)
{
    return (Surface)(SURFACE_FACADE + facade * PATTERNS_PER_LAYER);
}

int facade_bays(CityFacade facade, float width)
{
    return (int)fmaxf(1, roundf(width / facade_style(facade)->bay));
}

static void add_pier(Kit *kit, const FacadeStyle *style, float x, float height)
{
    float half = style->pier / 2, depth = style->pier_depth;
    const vec2s plan[4] = {{{-half, 0}}, {{-half, depth}}, {{half, depth}}, {{half, 0}}};
    for (int i = 0; i < 3; i++) {
        vec2s a = plan[i], b = plan[i + 1];
        kit_quad(kit, kz_vec3(x + a.x, 0, a.y), kz_vec3(x + b.x, 0, b.y),
                 kz_vec3(x + b.x, height, b.y), kz_vec3(x + a.x, height, a.y),
                 kz_vec2(i == 1 ? style->pier : depth, height));
    }
}

static void add_wall(Kit *kit, const CityTier *tier, float width)
{
    const FacadeStyle *style = facade_style(tier->facade);
    int bays = facade_bays(tier->facade, width);
    float height = tier->top - tier->bottom;
    kit_use(kit, facade_surface(tier->facade), PAINT_BODY);
    kit_panel(kit, kz_vec3(0, 0, 0), width, height, kz_vec2(bays, tier->floors));
    if (style->pier < 0.2f) return; /* Paint is enough for a mullion. */
    kit_use(kit, SURFACE_WALL, style->pier_paint);
    kit_detail(kit, DETAIL_MIDDLE);
    float post = fmaxf(style->pier, 2 * style->pier_depth) + 0.08f;
    kit_skirt(kit, city_rectangle(-width / 2, 0, post, post), 0, 0, 0, height);
    for (int i = 1; i < bays; i++) add_pier(kit, style, width * i / bays - width / 2, height);
}

static void add_bands(Kit *kit, const CityTier *tier)
{
    const FacadeStyle *style = facade_style(tier->facade);
    float out = style->band_depth;
    kit_use(kit, SURFACE_WALL, style->band_paint);
    for (int floor = 0; floor < tier->floors; floor++) {
        float y = tier->bottom + floor * CITY_FLOOR_HEIGHT;
        float low = floor > 0 ? y - BAND_DROP : y, high = y + style->band - BAND_DROP;
        kit_detail(kit, DETAIL_MIDDLE);
        kit_skirt(kit, tier->outline, out, low, out, high);
        kit_detail(kit, DETAIL_NEAR);
        kit_skirt(kit, tier->outline, out, high, 0, high);
        if (floor > 0) kit_skirt(kit, tier->outline, 0, low, out, low);
    }
}

void add_storeys(Kit *kit, const CityTier *tier)
{
    kit_push(kit, 0, 0, 0, 0);
    kit_detail(kit, DETAIL_ALWAYS);
    vec3s corners[CITY_OUTLINE_MAX_POINTS];
    int count = city_outline_points(tier->outline, tier->bottom, corners);
    for (int i = 0; i < count; i++) {
        add_wall(kit, tier, kit_push_wall(kit, corners[i], corners[(i + 1) % count]));
        kit_pop(kit);
    }
    if (facade_style(tier->facade)->band > 0) add_bands(kit, tier);
    kit_pop(kit);
}
