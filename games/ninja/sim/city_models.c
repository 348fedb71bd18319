#include "sim/city_models.h"

#include <kaze/random.h>

#include <assert.h>

/* One line of the catalogue. */
typedef struct Spec {
    int floors[3]; /* Of each tier; in a tower, of each above the podium. */
    CityFacade facade;
    CityCrown crown;
    int cuts; /* Faces in each corner: 0 is square, 1 is chamfered and more are round. */
    bool balconies;
} Spec;

static const Spec SPECS[CITY_MODEL_COUNT] = {
    /* Narrow lots. */
    {{2}, CITY_FACADE_PUNCHED, CITY_CROWN_TILES},
    {{3}, CITY_FACADE_FRAMED, CITY_CROWN_DECK, .balconies = true},
    {{4}, CITY_FACADE_RIBBON, CITY_CROWN_HOARDING, .cuts = 2},
    {{5}, CITY_FACADE_PUNCHED, CITY_CROWN_DECK},
    {{6}, CITY_FACADE_PUNCHED, CITY_CROWN_DECK, .balconies = true},
    {{6}, CITY_FACADE_RIBBON, CITY_CROWN_HOARDING},
    {{7}, CITY_FACADE_FRAMED, CITY_CROWN_DECK, .balconies = true},
    {{6, 2}, CITY_FACADE_RIBBED, CITY_CROWN_DECK},
    {{8}, CITY_FACADE_RIBBON, CITY_CROWN_DECK, .cuts = 2},
    {{7, 2}, CITY_FACADE_PUNCHED, CITY_CROWN_HOARDING},
    {{10}, CITY_FACADE_FRAMED, CITY_CROWN_DECK, .balconies = true},
    {{9, 2}, CITY_FACADE_PUNCHED, CITY_CROWN_DECK, .balconies = true},
    /* Wide lots. */
    {{2}, CITY_FACADE_FRAMED, CITY_CROWN_TILES},
    {{3}, CITY_FACADE_RIBBED, CITY_CROWN_DECK},
    {{4}, CITY_FACADE_PUNCHED, CITY_CROWN_DECK, .balconies = true},
    {{5}, CITY_FACADE_RIBBON, CITY_CROWN_HOARDING},
    {{6}, CITY_FACADE_PUNCHED, CITY_CROWN_DECK},
    {{7}, CITY_FACADE_RIBBON, CITY_CROWN_DECK, .cuts = 3},
    {{7}, CITY_FACADE_FRAMED, CITY_CROWN_DECK, .balconies = true},
    {{6, 2}, CITY_FACADE_RIBBED, CITY_CROWN_HOARDING},
    {{7, 2}, CITY_FACADE_PUNCHED, CITY_CROWN_DECK},
    {{10}, CITY_FACADE_BANDED, CITY_CROWN_HOARDING, .cuts = 1},
    {{10, 2}, CITY_FACADE_PUNCHED, CITY_CROWN_DECK, .balconies = true},
    {{11, 2}, CITY_FACADE_RIBBON, CITY_CROWN_DECK, .cuts = 2},
    /* Towers. */
    {{11, 3}, CITY_FACADE_RIBBED, CITY_CROWN_CASTLE},
    {{10, 5, 3}, CITY_FACADE_BANDED, CITY_CROWN_HELIPAD, .cuts = 4},
    {{13, 5, 3}, CITY_FACADE_FINNED, CITY_CROWN_NAMEPLATE},
    {{20, 5}, CITY_FACADE_PUNCHED, CITY_CROWN_DECK, .cuts = 1},
    {{15, 9, 4}, CITY_FACADE_CURTAIN, CITY_CROWN_SPIRE},
    {{20, 8, 4}, CITY_FACADE_RIBBON, CITY_CROWN_CASTLE, .cuts = 4},
    {{28, 7}, CITY_FACADE_CURTAIN, CITY_CROWN_HELIPAD},
    {{20, 12, 7}, CITY_FACADE_RIBBED, CITY_CROWN_NAMEPLATE, .cuts = 1},
    {{34, 8}, CITY_FACADE_BANDED, CITY_CROWN_DECK, .cuts = 4},
    {{28, 12, 6}, CITY_FACADE_FINNED, CITY_CROWN_SPIRE},
    {{40, 10}, CITY_FACADE_CURTAIN, CITY_CROWN_DECK, .cuts = 1},
    {{28, 17, 10}, CITY_FACADE_CURTAIN, CITY_CROWN_SPIRE, .cuts = 1},
};

static void add_tier(CityModel *model, CityOutline outline, int floors, CityFacade facade)
{
    float top = model->height + floors * CITY_FLOOR_HEIGHT;
    model->tiers[model->tier_count++] = (CityTier){outline, model->height, top, floors, facade};
    model->height = top;
}

static void add_street_tiers(CityModel *model, const Spec *spec)
{
    CityOutline outline = city_rectangle(0, 0, model->lot == CITY_LOT_NARROW ? 7.8f : 16.8f, 16.6f);
    outline.cuts = spec->cuts;
    outline.radius = spec->cuts > 0 ? 2.4f : 0;
    add_tier(model, outline, spec->floors[0], spec->facade);
    if (spec->floors[1] == 0) return;
    /* The top floors step back from the street, behind a terrace. */
    outline.z -= 1.6f;
    outline.depth -= 5;
    outline.width -= 1.4f;
    add_tier(model, outline, spec->floors[1], spec->facade);
}

static void add_tower_tiers(CityModel *model, const Spec *spec, int index)
{
    CityOutline podium = {.width = 34, .depth = 34, .radius = 3, .cuts = 1};
    add_tier(model, podium, 3, index % 2 ? CITY_FACADE_RIBBON : CITY_FACADE_FRAMED);
    CityOutline outline = {.width = 29, .depth = spec->cuts > 0 ? 29 : 25, .cuts = spec->cuts};
    if (spec->cuts > 0) outline.radius = spec->cuts == 1 ? 4 : 12;
    for (int i = 0; i < KZ_COUNT(spec->floors) && spec->floors[i] > 0; i++) {
        add_tier(model, outline, spec->floors[i], spec->facade);
        outline.width -= 5;
        outline.depth -= 4.5f;
        outline.radius *= 0.75f;
        if (spec->facade == CITY_FACADE_FINNED) outline.x += 1.5f;
    }
}

/* Stacks a block on the crown, and returns its top. */
static float add_mass(CityModel *model, CityOutline outline, float bottom, float height)
{
    model->masses[model->mass_count++] = (CitySolid){outline, bottom, bottom + height, true};
    return bottom + height;
}

static CityTiledRoof tiled_roof(CityOutline walls, float bottom, float overhang, float rise)
{
    CityOutline eaves = city_outline_grow(walls, overhang);
    return (CityTiledRoof){eaves, bottom, rise, fminf(eaves.width, eaves.depth) / 2 - 0.3f};
}

/* Deals fixtures on to a grid over the deck. A wide deck keeps its middle free to land on. */
static void add_fixtures(CityModel *model, CityOutline deck, KzRandom *random)
{
    static const CityFixtureKind order[] = {CITY_FIXTURE_STAIRS, CITY_FIXTURE_CHILLER,
                                            CITY_FIXTURE_UNITS,  CITY_FIXTURE_TANK,
                                            CITY_FIXTURE_DUCTS,  CITY_FIXTURE_CHILLER};
    int columns = (int)glm_clamp(deck.width / 5, 1, 3), rows = (int)glm_clamp(deck.depth / 5, 1, 3);
    float width = deck.width - deck.radius * 0.6f, depth = deck.depth - deck.radius * 0.6f;
    int next = kz_random_below(random, KZ_COUNT(order));
    for (int cell = 0; cell < columns * rows; cell++) {
        int column = cell % columns, row = cell / columns;
        if (columns == 3 && column == 1 && row > 0) continue;
        model->fixtures[model->fixture_count++] = (CityFixture){
            .kind = order[next++ % KZ_COUNT(order)],
            .position = kz_vec3(deck.x + ((column + 0.5f) / columns - 0.5f) * width, model->height,
                                deck.z + ((row + 0.5f) / rows - 0.5f) * depth),
            .yaw = kz_random_below(random, 4) * KZ_PI / 2,
        };
    }
    if (kz_random_below(random, 5) == 0)
        model->fixtures[model->fixture_count - 1].kind = CITY_FIXTURE_SHRINE;
}

static void add_crown(CityModel *model, KzRandom *random)
{
    CityOutline deck = model->tiers[model->tier_count - 1].outline;
    float half = fminf(deck.width, deck.depth) / 2, y = model->height;
    CityOutline block = city_rectangle(deck.x, deck.z, deck.width - 3 - deck.radius * 0.6f,
                                       deck.depth - 3 - deck.radius * 0.6f);
    switch (model->crown) {
    case CITY_CROWN_DECK: add_fixtures(model, deck, random); break;
    case CITY_CROWN_HOARDING: {
        float width = fminf(deck.width - deck.radius, 11), front = deck.z + deck.depth / 2 - 0.5f;
        add_mass(model, city_rectangle(deck.x, front, width, 0.3f), y + 2, width * 0.6f);
        deck.z -= 1.5f;
        deck.depth -= 3;
        add_fixtures(model, deck, random);
        break;
    }
    case CITY_CROWN_TILES: model->roof = tiled_roof(deck, y, 0.55f, half * 0.4f + 0.6f); break;
    case CITY_CROWN_SPIRE:
        for (int step = 0; step < 3; step++)
            y = add_mass(model, city_outline_grow(deck, -half * (0.25f + step * 0.22f)), y, 3.5f);
        break;
    case CITY_CROWN_CASTLE:
        y = add_mass(model, block, y, 2 * CITY_FLOOR_HEIGHT);
        model->roof = tiled_roof(block, y, 3.2f, 6);
        break;
    case CITY_CROWN_HELIPAD:
        y = add_mass(model, city_outline_grow(deck, -half / 2), y, 5);
        add_mass(model, city_disc(deck.x, deck.z, half), y, 0.6f);
        break;
    case CITY_CROWN_NAMEPLATE: add_mass(model, block, y, 7); break;
    }
}

CityModel city_model(int index)
{
    assert(index >= 0 && index < CITY_MODEL_COUNT);
    const Spec *spec = &SPECS[index];
    CityModel model = {
        .lot = (CityLot)(index / CITY_MODELS_PER_LOT),
        .crown = spec->crown,
        .balconies = spec->balconies,
        .height = CITY_SHOP_HEIGHT,
    };
    if (model.lot == CITY_LOT_TOWER)
        add_tower_tiers(&model, spec, index);
    else
        add_street_tiers(&model, spec);
    KzRandom random = kz_random_seed((uint64_t)index);
    add_crown(&model, &random);
    return model;
}

vec3s city_fixture_size(CityFixtureKind kind)
{
    switch (kind) {
    case CITY_FIXTURE_STAIRS: return kz_vec3(3.6f, 3.2f, 3.4f);
    case CITY_FIXTURE_TANK: return kz_vec3(2.6f, 4, 2.6f);
    case CITY_FIXTURE_CHILLER: return kz_vec3(3.4f, 1.6f, 1.7f);
    case CITY_FIXTURE_UNITS: return kz_vec3(3.5f, 0.8f, 1);
    default: return kz_vec3(0, 0, 0);
    }
}

float city_roof_height(const CityTiledRoof *roof, float share)
{
    return roof->bottom + 0.2f + roof->rise * share * (0.45f + 0.55f * share);
}

/* One box along each side of a tier's deck. */
static int parapet_solids(const CityTier *tier, CitySolid *solids)
{
    vec3s points[CITY_OUTLINE_MAX_POINTS];
    CityOutline middle = city_outline_grow(tier->outline, CITY_PARAPET_WIDTH / 2);
    int count = city_outline_points(middle, 0, points);
    for (int i = 0; i < count; i++) {
        vec3s a = points[i], b = points[(i + 1) % count];
        CityOutline side = city_rectangle((a.x + b.x) / 2, (a.z + b.z) / 2,
                                          glms_vec3_distance(a, b), CITY_PARAPET_WIDTH);
        side.yaw = atan2f(a.z - b.z, b.x - a.x);
        solids[i] = (CitySolid){side, tier->top, tier->top + CITY_PARAPET_HEIGHT};
    }
    return count;
}

/* Steps that are low enough to walk up, each through the middle of its part of the slope. */
static int roof_solids(const CityTiledRoof *roof, CitySolid *solids)
{
    const float mean_step = 0.2f; /* Metres. */
    int count = (int)ceilf(roof->rise / mean_step);
    for (int i = 0; i < count; i++) {
        CityOutline outline = city_outline_grow(roof->eaves, -roof->run * i / count);
        solids[i] = (CitySolid){outline, roof->bottom, city_roof_height(roof, (i + 0.5f) / count)};
    }
    return count;
}

int city_model_solids(const CityModel *model, CitySolid solids[CITY_MAX_MODEL_SOLIDS])
{
    int count = 0;
    for (int i = 0; i < model->tier_count; i++) {
        const CityTier *tier = &model->tiers[i];
        CityOutline walls = city_outline_grow(tier->outline, CITY_PARAPET_WIDTH);
        solids[count++] = (CitySolid){walls, i > 0 ? tier->bottom : 0, tier->top, true};
        if (model->crown != CITY_CROWN_TILES) count += parapet_solids(tier, solids + count);
    }
    for (int i = 0; i < model->mass_count; i++) solids[count++] = model->masses[i];
    for (int i = 0; i < model->fixture_count; i++) {
        const CityFixture *fixture = &model->fixtures[i];
        vec3s size = city_fixture_size(fixture->kind);
        if (size.y == 0) continue;
        CityOutline outline = city_rectangle(0, 0, size.x, size.z);
        solids[count++] = (CitySolid){city_outline_place(outline, fixture->position, fixture->yaw),
                                      model->height, model->height + size.y};
    }
    count += roof_solids(&model->roof, solids + count);
    assert(count <= CITY_MAX_MODEL_SOLIDS);
    return count;
}
