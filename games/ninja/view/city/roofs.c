/* What stands on top of buildings. */
#include "view/city/parts.h"

static const uint32_t PAINT_IRON = 0x6a5560, PAINT_GRILLE = 0x555b6e, PAINT_COPPER = 0x4f9c8c;

void add_tiled_roof(Kit *kit, const CityTiledRoof *roof, uint32_t paint)
{
    const int courses = 3;
    kit_push(kit, 0, 0, 0, 0);
    kit_use(kit, SURFACE_MATT, PAINT_TIMBER);
    kit_ceiling(kit, roof->eaves, roof->bottom);
    kit_use(kit, SURFACE_MATT, PAINT_CREAM);
    kit_skirt(kit, roof->eaves, 0, roof->bottom, 0, city_roof_height(roof, 0));
    kit_use(kit, SURFACE_TILES, paint);
    for (int i = 0; i < courses; i++) {
        float low = (float)i / courses, high = (i + 1.0f) / courses;
        kit_skirt(kit, roof->eaves, -roof->run * low, city_roof_height(roof, low),
                  -roof->run * high, city_roof_height(roof, high));
    }
    kit_use(kit, SURFACE_MATT, PAINT_STEEL);
    kit_slab(kit, city_outline_grow(roof->eaves, 0.1f - roof->run),
             city_roof_height(roof, 1) - 0.2f, 0.3f);
    kit_pop(kit);
}

static void add_stairs(Kit *kit, vec3s size)
{
    CityOutline walls = city_rectangle(0, 0, size.x, size.z);
    kit_detail(kit, DETAIL_ALWAYS);
    kit_use(kit, SURFACE_WALL, PAINT_BODY);
    kit_skirt(kit, walls, 0, 0, 0, size.y - 0.2f);
    kit_use(kit, SURFACE_MATT, PAINT_CREAM);
    kit_floor(kit, city_outline_grow(walls, 0.2f), size.y);
    kit_detail(kit, DETAIL_MIDDLE);
    kit_skirt(kit, walls, 0.2f, size.y - 0.2f, 0.2f, size.y);
    kit_detail(kit, DETAIL_NEAR);
    kit_ceiling(kit, city_outline_grow(walls, 0.2f), size.y - 0.2f);
    kit_use(kit, SURFACE_MATT, 0x3f7686);
    kit_box(kit, 0.6f, 0, size.z / 2, 1, 2.1f, 0.1f);
    kit_use(kit, SURFACE_GLOW, PAINT_LAMPLIGHT);
    kit_box(kit, 0.6f, 2.3f, size.z / 2, 0.4f, 0.12f, 0.25f);
    add_air_conditioner(kit, -0.9f, 0, size.z / 2 + 0.25f);
    add_mast(kit, -1, size.y, -1, 4.5f);
}

static void add_tank(Kit *kit, vec3s size)
{
    const float legs = 1.4f, rim = size.y - 0.3f;
    CityOutline tank = city_disc(0, 0, size.x / 2 + 0.1f);
    kit_use(kit, SURFACE_MATT, kit_random(kit, 0, 1) < 0.5f ? 0xeadcb8 : 0x6fb0b8);
    kz_builder_cylinder(kit_builder(kit), &(KzCylinderDesc){kz_vec3(0, legs, 0), kz_vec3(0, rim, 0),
                                                            tank.radius, tank.radius, 12});
    kz_builder_cylinder(kit_builder(kit),
                        &(KzCylinderDesc){kz_vec3(0, rim, 0), kz_vec3(0, size.y + 0.1f, 0),
                                          tank.radius + 0.05f, 0, 12, .open = true});
    kit_use(kit, SURFACE_MATT, PAINT_IRON);
    for (int i = 0; i < 4; i++) {
        kit_push(kit, 0, 0, 0, i * KZ_PI / 2);
        kit_bar(kit, kz_vec3(1, 0, 1), kz_vec3(0.9f, legs, 0.9f), 0.09f);
        kit_detail(kit, DETAIL_CLOSE);
        kit_bar(kit, kz_vec3(1, 0, 1), kz_vec3(-0.9f, legs, 0.9f), 0.04f);
        kit_pop(kit);
    }
    kit_detail(kit, DETAIL_CLOSE);
    for (int i = 0; i < 3; i++)
        kit_skirt(kit, tank, 0.06f, legs + 0.2f + i * 0.85f, 0.06f, legs + 0.3f + i * 0.85f);
}

static void add_fan(Kit *kit)
{
    CityOutline mouth = city_disc(0, 0, 0.62f);
    kit_use(kit, SURFACE_MATT, PAINT_GRILLE);
    kit_floor(kit, mouth, 0.02f);
    kit_detail(kit, DETAIL_CLOSE);
    kit_use(kit, SURFACE_MATT, 0xc9ccd2);
    kit_skirt(kit, mouth, 0.06f, 0, 0.04f, 0.14f);
    kit_skirt(kit, mouth, 0.04f, 0.14f, -0.05f, 0.02f);
    for (int i = 0; i < 5; i++) {
        kit_push(kit, 0, 0, 0, i * KZ_PI * 0.4f);
        kit_quad(kit, kz_vec3(-0.03f, 0.1f, 0), kz_vec3(-0.16f, 0.04f, 0.52f),
                 kz_vec3(0.16f, 0.12f, 0.52f), kz_vec3(0.03f, 0.1f, 0), kz_vec2(1, 1));
        kit_pop(kit);
    }
}

static void add_chiller(Kit *kit, vec3s size)
{
    kit_use(kit, SURFACE_MATT, 0xc9ccd2);
    kit_box(kit, 0, 0, 0, size.x, size.y, size.z);
    kit_detail(kit, DETAIL_NEAR);
    for (int side = -1; side <= 1; side += 2) {
        kit_push(kit, side * 0.8f, size.y, 0, side);
        add_fan(kit);
        kit_pop(kit);
    }
    kit_detail(kit, DETAIL_CLOSE);
    kit_use(kit, SURFACE_MATT, PAINT_GRILLE);
    for (int i = 0; i < 4; i++)
        kit_box(kit, 0, 0.4f + i * 0.25f, 0, size.x - 0.4f, 0.1f, size.z + 0.05f);
}

static void add_units(Kit *kit, vec3s size)
{
    for (int i = 0; i < 6; i++) {
        kit_push(kit, 0, 0, 0, i < 3 ? 0 : KZ_PI);
        add_air_conditioner(kit, (i % 3 - 1) * (size.x - 1) / 2, 0.1f, size.z / 4);
        kit_pop(kit);
    }
    kit_use(kit, SURFACE_MATT, PAINT_GRILLE);
    kit_box(kit, 0, 0, 0, size.x, 0.1f, size.z);
}

/* Low enough to run over. */
static void add_ducts(Kit *kit)
{
    kit_use(kit, SURFACE_MATT, PAINT_STEEL);
    kit_box(kit, 0, 0, 0, 3.6f, 0.22f, 0.8f);
    kit_detail(kit, DETAIL_NEAR);
    kit_box(kit, 1.5f, 0, 0, 1, 0.32f, 1);
    kit_use(kit, SURFACE_MATT, 0xc8674a);
    for (int i = 0; i < 2; i++)
        kit_bar(kit, kz_vec3(-2, 0.1f, 1 + i * 0.3f), kz_vec3(2, 0.1f, 1 + i * 0.3f), 0.09f);
}

static void add_shrine_gate(Kit *kit)
{
    kit_detail(kit, DETAIL_NEAR);
    kit_use(kit, SURFACE_MATT, PAINT_RED);
    kit_box(kit, 0, 2.05f, 0, 2.7f, 0.17f, 0.12f);
    kit_box(kit, 0, 2.55f, 0, 3.1f, 0.17f, 0.26f);
    for (int side = -1; side <= 1; side += 2) {
        vec3s foot = kz_vec3(side * 1.05f, 0, 0), bend = kz_vec3(side * 1.15f, 2.8f, 0);
        kit_use(kit, SURFACE_MATT, PAINT_RED);
        kit_rod(kit, foot, kz_vec3(side * 0.95f, 2.6f, 0), 0.13f, 0.11f);
        kit_use(kit, SURFACE_MATT, PAINT_DARK);
        kit_rod(kit, foot, kz_vec3(side * 1.035f, 0.4f, 0), 0.17f, 0.13f);
        kit_bar(kit, kz_vec3(0, 2.78f, 0), bend, 0.12f);
        kit_rod(kit, bend, kz_vec3(side * 1.8f, 2.95f, 0), 0.12f, 0.05f);
        add_lantern(kit, side * 0.55f, 1.72f, 0);
    }
    kit_box(kit, 0, 2.2f, 0, 0.24f, 0.36f, 0.16f);
}

static void add_fixture(Kit *kit, const CityFixture *fixture)
{
    vec3s at = fixture->position, size = city_fixture_size(fixture->kind);
    kit_push(kit, at.x, at.y, at.z, fixture->yaw);
    kit_detail(kit, DETAIL_MIDDLE);
    switch (fixture->kind) {
    case CITY_FIXTURE_STAIRS: add_stairs(kit, size); break;
    case CITY_FIXTURE_TANK: add_tank(kit, size); break;
    case CITY_FIXTURE_CHILLER: add_chiller(kit, size); break;
    case CITY_FIXTURE_UNITS: add_units(kit, size); break;
    case CITY_FIXTURE_DUCTS: add_ducts(kit); break;
    case CITY_FIXTURE_SHRINE: add_shrine_gate(kit); break;
    }
    kit_pop(kit);
}

static void add_hoarding(Kit *kit, const CitySolid *board)
{
    const float legs = 2;
    float width = board->outline.width, height = board->top - board->bottom;
    kit_push(kit, board->outline.x, board->bottom, board->outline.z, 0);
    add_poster(kit, kz_vec3(0, 0, 0), width);
    kit_detail(kit, DETAIL_MIDDLE);
    kit_use(kit, SURFACE_MATT, PAINT_IRON);
    for (int i = 0; i < 4; i++) {
        float x = (i / 3.0f - 0.5f) * width * 0.9f;
        kit_bar(kit, kz_vec3(x, -legs, -0.25f), kz_vec3(x, height - 0.2f, -0.25f), 0.09f);
        kit_bar(kit, kz_vec3(x, -legs, -2.2f), kz_vec3(x, height * 0.8f, -0.25f), 0.08f);
    }
    kit_pop(kit);
}

static void add_mass(Kit *kit, const CitySolid *mass, Surface surface, uint32_t paint)
{
    kit_use(kit, surface, paint);
    kit_slab(kit, mass->outline, mass->bottom, mass->top - mass->bottom);
}

static void add_helipad(Kit *kit, const CitySolid *stem, const CitySolid *pad)
{
    add_mass(kit, stem, SURFACE_MATT, PAINT_STEEL);
    add_mass(kit, pad, SURFACE_MATT, 0x4f8f88);
    kit_push(kit, pad->outline.x, pad->top, pad->outline.z, 0);
    add_mast(kit, 0.4f - pad->outline.radius, 0, 0, 12);
    kit_detail(kit, DETAIL_MIDDLE);
    kit_use(kit, SURFACE_MATT, PAINT_CREAM);
    kit_skirt(kit, city_disc(0, 0, pad->outline.radius), -1, 0.05f, -1.5f, 0.05f);
    kit_floor(kit, city_rectangle(0, 0, 2.5f, 0.7f), 0.05f);
    for (int side = -1; side <= 1; side += 2)
        kit_floor(kit, city_rectangle(side * 1.6f, 0, 0.7f, 5), 0.05f);
    kit_pop(kit);
}

static void add_nameplate(Kit *kit, const CitySolid *block)
{
    add_mass(kit, block, SURFACE_WALL, PAINT_SHADE);
    add_mast(kit, block->outline.x + 2, block->top, 2, 18);
    vec3s corners[CITY_OUTLINE_MAX_POINTS];
    int count = city_outline_points(block->outline, block->bottom, corners);
    for (int i = 0; i < count; i++) {
        float width = kit_push_wall(kit, corners[i], corners[(i + 1) % count]);
        add_wall_sign(kit, kz_vec3(0, 2, 0.4f), fminf(width - 0.5f, 17));
        kit_pop(kit);
    }
}

void add_crown(Kit *kit, const CityModel *model)
{
    const CitySolid *masses = model->masses;
    kit_push(kit, 0, 0, 0, 0);
    switch (model->crown) {
    case CITY_CROWN_DECK: break;
    case CITY_CROWN_HOARDING: add_hoarding(kit, &masses[0]); break;
    case CITY_CROWN_TILES:
        add_tiled_roof(kit, &model->roof, model->lot == CITY_LOT_WIDE ? PAINT_SLATE : PAINT_COPPER);
        break;
    case CITY_CROWN_SPIRE:
        for (int i = 0; i < model->mass_count; i++)
            add_mass(kit, &masses[i], SURFACE_WALL, PAINT_CREAM);
        add_mast(kit, masses[0].outline.x, masses[model->mass_count - 1].top, 0, 24);
        break;
    case CITY_CROWN_CASTLE:
        add_storeys(kit, &(CityTier){city_outline_grow(masses[0].outline, -0.3f), masses[0].bottom,
                                     masses[0].top, 2, CITY_FACADE_FRAMED});
        add_tiled_roof(kit, &model->roof, PAINT_COPPER);
        break;
    case CITY_CROWN_HELIPAD: add_helipad(kit, &masses[0], &masses[1]); break;
    case CITY_CROWN_NAMEPLATE: add_nameplate(kit, &masses[0]); break;
    }
    for (int i = 0; i < model->fixture_count; i++) add_fixture(kit, &model->fixtures[i]);
    kit_pop(kit);
}
