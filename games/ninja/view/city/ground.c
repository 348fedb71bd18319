/* Roads, pavements, the river and its bridges, and the railway. */
#include "view/city/makers.h"
#include "view/city/parts.h"

static const float BLOCK_WIDTH = CITY_PITCH - 2 * CITY_ROAD_HALF_WIDTH;

static void add_kerb(Kit *kit, CityOutline outline)
{
    kit_use(kit, SURFACE_KERB, 0xd8d0c8);
    kit_skirt(kit, outline, 0, 0, 0, CITY_KERB_HEIGHT);
    kit_skirt(kit, outline, 0, CITY_KERB_HEIGHT, -0.35f, CITY_KERB_HEIGHT);
}

static void add_pavement(Kit *kit)
{
    const CityOutline outline = {0, 0, BLOCK_WIDTH, BLOCK_WIDTH, .radius = 4, .cuts = 3};
    kit_detail(kit, DETAIL_MIDDLE);
    add_kerb(kit, outline);
    kit_use(kit, SURFACE_PAVING, 0xbfa9a0);
    kit_floor(kit, city_outline_grow(outline, -0.35f), CITY_KERB_HEIGHT);
    kit_detail(kit, DETAIL_FAR);
    kit_floor(kit, city_rectangle(0, 0, BLOCK_WIDTH, BLOCK_WIDTH), CITY_KERB_HEIGHT);
}

/* A box whose top is paved and whose sides go down to the river's bed. */
static void add_quay(Kit *kit, CityOutline outline)
{
    kit_use(kit, SURFACE_WALL, PAINT_STONE);
    kit_skirt(kit, outline, 0, CITY_RIVER_BED_Y, 0, CITY_KERB_HEIGHT);
    kit_use(kit, SURFACE_PAVING, 0xbfa9a0);
    kit_floor(kit, outline, CITY_KERB_HEIGHT);
}

static void add_river(Kit *kit)
{
    const float bank = BLOCK_WIDTH / 2 - CITY_RIVER_HALF_WIDTH;
    const float footway = CITY_BRIDGE_HALF_WIDTH - CITY_ROAD_HALF_WIDTH;
    for (int side = -1; side <= 1; side += 2) {
        add_quay(kit, city_rectangle(0, side * (BLOCK_WIDTH - bank) / 2, BLOCK_WIDTH, bank));
        add_quay(kit, city_rectangle(side * (BLOCK_WIDTH - footway) / 2, 0, footway,
                                     2 * CITY_RIVER_HALF_WIDTH));
    }
    kit_use(kit, SURFACE_WATER, 0x1c5666);
    kit_floor(kit, city_rectangle(0, 0, BLOCK_WIDTH - 2 * footway, 2 * CITY_RIVER_HALF_WIDTH),
              CITY_WATER_Y);
}

/* A block owns its half of each road round it. road.glsl draws the markings. */
void make_block_ground(Kit *kit, CityBlockKind kind)
{
    kit_begin(kit, 100, 0);
    kit_use(kit, SURFACE_ROAD, 0);
    float under_corners = kind == CITY_BLOCK_RIVER ? 0 : 1.5f;
    kit_skirt(kit, city_rectangle(0, 0, CITY_PITCH, CITY_PITCH), 0, 0,
              -CITY_ROAD_HALF_WIDTH - under_corners, 0);
    if (kind == CITY_BLOCK_BUILT) add_pavement(kit);
    if (kind == CITY_BLOCK_RIVER) add_river(kit);
}

/* In world space. */
void make_lawn(Kit *kit)
{
    kit_begin(kit, 200, 0);
    add_kerb(kit, city_park_outline());
    kit_use(kit, SURFACE_LAWN, 0x7aa24c);
    kit_floor(kit, city_outline_grow(city_park_outline(), -0.35f), CITY_KERB_HEIGHT);
}

/* A great shrine gate, from which stays fan out to the deck. */
static void add_gate(Kit *kit)
{
    const float top = CITY_GATE_HEIGHT, span = 2 * CITY_GATE_POST_X;
    kit_use(kit, SURFACE_FLOODLIT, PAINT_RED);
    kit_box(kit, 0, top - 1.6f, 0, span + 5, 1, 1.6f);
    kit_box(kit, 0, top - 5.4f, 0, span + 3.6f, 0.9f, 0.7f);
    kit_box(kit, 0, top - 4.5f, 0, 1.2f, 2.9f, 0.5f);
    kit_use(kit, SURFACE_MATT, PAINT_DARK);
    kit_box(kit, 0, top - 0.6f, 0, span + 6, 0.6f, 1.8f);
    for (int side = -1; side <= 1; side += 2) {
        float x = side * CITY_GATE_POST_X;
        kit_push(kit, x, 0, 0, 0);
        kit_use(kit, SURFACE_FLOODLIT, PAINT_RED);
        kz_builder_cylinder(kit_builder(kit),
                            &(KzCylinderDesc){kz_vec3(0, 0, 0), kz_vec3(0, top - 1.6f, 0), 0.8f,
                                              0.65f, 10, .open = true});
        kit_detail(kit, DETAIL_MIDDLE);
        kit_use(kit, SURFACE_MATT, PAINT_DARK);
        kit_slab(kit, city_disc(0, 0, 0.92f), 0, 2.2f);
        kit_rod(kit, kz_vec3(side * 2.6f, top - 0.45f, 0), kz_vec3(side * 4.8f, top + 0.5f, 0),
                0.6f, 0.1f);
        kit_detail(kit, DETAIL_NEAR);
        kit_use(kit, SURFACE_MATT, PAINT_CREAM);
        for (int i = -3; i <= 3; i++) {
            if (i == 0) continue;
            kit_bar(kit, kz_vec3(0, top - 10 + fabsf((float)i) * 1.2f, 0),
                    kz_vec3(side * 0.9f, 1, i * 5), 0.08f);
        }
        kit_pop(kit);
    }
}

/* What stands on a bridge, whose deck belongs to the blocks either side. */
void make_bridge(Kit *kit)
{
    const int posts = 23;
    const float length = 2 * CITY_RIVER_HALF_WIDTH;
    kit_begin(kit, 130, 0);
    for (int side = -1; side <= 1; side += 2) {
        float x = side * (CITY_BRIDGE_HALF_WIDTH - 0.1f);
        kit_push(kit, 0, 0, side * CITY_GATE_OFFSET, 0);
        add_gate(kit);
        kit_detail(kit, DETAIL_MIDDLE);
        kit_push(kit, x, 0, -side * CITY_GATE_OFFSET, 0);
        kit_use(kit, SURFACE_MATT, PAINT_RED);
        kit_box(kit, 0, 0.92f, 0, 0.2f, 0.18f, length);
        kit_box(kit, 0, 0.45f, 0, 0.1f, 0.14f, length);
        kit_detail(kit, DETAIL_NEAR);
        for (int i = 0; i < posts; i++) {
            float z = length * i / (posts - 1) - length / 2;
            kit_box(kit, 0, 0, z, 0.26f, 1.25f, 0.26f);
            if (i % 2 == 0) add_lantern(kit, 0, 1.55f, z);
        }
        kit_pop(kit);
        kit_pop(kit);
    }
}

/* One block's length of railway. */
void make_viaduct(Kit *kit)
{
    const float beam = CITY_RAIL_BOTTOM - 1, depth = CITY_RAIL_TOP - CITY_RAIL_BOTTOM;
    kit_begin(kit, 120, 0);
    kit_use(kit, SURFACE_DECK, 0x8c8088);
    kit_box(kit, 0, CITY_RAIL_BOTTOM, 0, CITY_PITCH, depth, 2 * CITY_RAIL_HALF_WIDTH - 0.4f);
    for (int side = -1; side <= 1; side += 2) {
        float frame = side * CITY_RAIL_FRAME_X, girder = side * (CITY_RAIL_HALF_WIDTH - 0.1f);
        kit_detail(kit, DETAIL_ALWAYS);
        kit_use(kit, SURFACE_MATT, 0x3f8f86);
        kit_box(kit, 0, CITY_RAIL_BOTTOM - 0.15f, girder, CITY_PITCH, depth + 0.3f, 0.2f);
        kit_detail(kit, DETAIL_NEAR);
        for (int i = 0; i < 32; i++) {
            kit_box(kit, (i + 0.5f) * CITY_PITCH / 32 - CITY_PITCH / 2, CITY_RAIL_BOTTOM - 0.2f,
                    girder + side * 0.1f, 0.2f, depth + 0.4f, 0.25f);
        }
        kit_use(kit, SURFACE_MATT, PAINT_DARK);
        kit_box(kit, 0, CITY_RAIL_TOP, side * (TRACK_Z - 0.6f), CITY_PITCH, 0.1f, 0.12f);
        kit_box(kit, 0, CITY_RAIL_TOP, side * (TRACK_Z + 0.6f), CITY_PITCH, 0.1f, 0.12f);
        kit_detail(kit, DETAIL_MIDDLE);
        kit_use(kit, SURFACE_WALL, PAINT_STONE);
        kit_box(kit, frame, beam, 0, 1.2f, 1, 2 * CITY_RAIL_POST_Z + 1.2f);
        kit_box(kit, frame, 0, CITY_RAIL_POST_Z, 1.2f, beam, 1.2f);
        kit_box(kit, frame, 0, -CITY_RAIL_POST_Z, 1.2f, beam, 1.2f);
    }
}
