/* What lies beyond the city's bounds: suburbs of plain boxes, hills and a volcano. */
#include "view/city/makers.h"
#include "view/city/parts.h"

static void add_house(Kit *kit, CityOutline outline, int floors, uint32_t paint)
{
    float height = floors * CITY_FLOOR_HEIGHT;
    kit_use(kit, facade_surface(CITY_FACADE_PUNCHED), paint);
    vec3s corners[CITY_OUTLINE_MAX_POINTS];
    int count = city_outline_points(outline, 0, corners);
    for (int i = 0; i < count; i++) {
        vec3s a = corners[i], b = corners[(i + 1) % count];
        int bays = facade_bays(CITY_FACADE_PUNCHED, glms_vec3_distance(a, b));
        kit_quad(kit, a, b, kz_vec3(b.x, height, b.z), kz_vec3(a.x, height, a.z),
                 kz_vec2(bays, floors));
    }
    kit_floor(kit, outline, height);
}

/* One block and its ground, all in one material. */
void make_suburb(Kit *kit, int variant)
{
    static const uint32_t paints[] = {0xe6dfd6, 0xd8c4b4, 0xc89080, 0x9cc0c4,
                                      0xdcdee8, 0xa8bcd4, 0xdcc8a4, 0xd0b0b8};
    kit_begin(kit, 400, variant);
    kit_use(kit, facade_surface(CITY_FACADE_PUNCHED), 0x384060);
    kit_floor(kit, city_rectangle(0, 0, CITY_PITCH, CITY_PITCH), 0);
    for (int plot = 0; plot < 16; plot++) {
        int column = plot % 4, row = plot / 4;
        int floors = 2 + kz_random_below(&kit->random, 4 + variant);
        uint32_t paint = paints[kz_random_below(&kit->random, KZ_COUNT(paints))];
        CityOutline outline = city_rectangle(column * 18 - 27, row * 18 - 27, 17, 17);
        kit_detail(kit, DETAIL_MIDDLE);
        add_house(kit, outline, floors, paint);
        if (column % 2 || row % 2) continue;
        kit_detail(kit, DETAIL_FAR);
        add_house(kit, city_rectangle(outline.x + 9, outline.z + 9, 24 + plot, 33 - plot), floors,
                  paint);
    }
}

enum { RINGS = 9, SPOKES = 120 };

/* `shape` gives the radius and the height at an angle, and a share of the way inward. */
static void add_relief(Kit *kit, vec2s (*shape)(float angle, float share))
{
    vec3s points[RINGS * SPOKES];
    for (int i = 0; i < KZ_COUNT(points); i++) {
        int ring = i / SPOKES;
        float angle = i % SPOKES * 2 * KZ_PI / SPOKES;
        vec2s at = shape(angle, (float)ring / (RINGS - 1));
        points[i] = kz_vec3(at.x * sinf(angle), at.y - 4, at.x * cosf(angle));
    }
    kz_builder_loft(kit_builder(kit), &(KzLoftDesc){points, RINGS, SPOKES, .closed = true});
}

static float ridges(float angle, float share, float phase)
{
    float swell = 1 + 0.4f * sinf(angle * 5 + phase) + 0.25f * sinf(angle * 13 + share * 4);
    return sinf(fminf(share * 1.15f, 1) * KZ_PI) * (swell - 0.2f * fabsf(sinf(angle * 19 + phase)));
}

/* The inner slope runs out flat, under the last suburbs. */
static vec2s foothills(float angle, float share)
{
    return kz_vec2(SUBURB_RADIUS - 150 + (1 - share) * 1200, 110 * ridges(angle, share, 0));
}

static vec2s mountains(float angle, float share)
{
    return kz_vec2(3900 - share * 1100, 250 * ridges(angle, share, 2));
}

static vec2s volcano(float angle, float share)
{
    if (share == 1) return kz_vec2(0, 1040);
    share *= (RINGS - 1.0f) / (RINGS - 2);
    float gullies = 1 + 0.03f * sinf(angle * 17) + 0.02f * sinf(angle * 29);
    return kz_vec2((90 + 2000 * (1 - share) * (1 - 0.55f * share)) * gullies,
                   1080 * powf(share, 1.45f));
}

void make_hills(Kit *kit)
{
    kit_begin(kit, 1000, 0);
    kit_use(kit, SURFACE_LAND, 0x4a6a78);
    add_relief(kit, foothills);
    add_relief(kit, mountains);
    kit_push(kit, 420, 0, -4600, 0);
    add_relief(kit, volcano);
    kit_pop(kit);
}
