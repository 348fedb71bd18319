/* 100,000 moving, alpha-blended sprites from one atlas, with one call for each. */
#include "bench.h"

enum { SIDE = 16, ATLAS = 256, CELLS = 256, RIGHT = 1280 - SIDE, BOTTOM = 720 - SIDE };

typedef struct Mote {
    vec2s position, velocity;
} Mote;

static KzRect cells[CELLS];

static bool fill(Stage *stage, KzError *err)
{
    static uint8_t pixels[ATLAS][ATLAS][4];
    for (int y = 0; y < ATLAS; y++)
        for (int x = 0; x < ATLAS; x++) {
            int cell = y / SIDE * SIDE + x / SIDE;
            cells[cell] = (KzRect){x - x % SIDE, y - y % SIDE, SIDE, SIDE};
            float radius = hypotf(x % SIDE - 7.5f, y % SIDE - 7.5f);
            if (radius < 8)
                kz_color_to_bytes(kz_hsv(cell / 256.0f, 0.8f, 1 - radius / 16), pixels[y][x]);
        }
    Mote *motes = stage->items;
    for (int i = 0; i < stage->count; i++)
        motes[i] = (Mote){kz_vec2(scene_unit(4 * i) * RIGHT, scene_unit(4 * i + 1) * BOTTOM),
                          kz_vec2(scene_unit(4 * i + 2) * 4 - 2, scene_unit(4 * i + 3) * 4 - 2)};
    KzImage image = {ATLAS, ATLAS, .pixels = pixels};
    stage->texture = kz_texture_create(kz_world_assets(stage->world),
                                       &(KzTextureDesc){.image = &image, .linear = true}, err);
    return stage->texture.generation != 0;
}

static void draw(Stage *stage, int frame)
{
    (void)frame;
    KzCanvas *canvas = stage->canvas;
    KzTextureId texture = stage->texture;
    Mote *motes = stage->items;
    for (unsigned i = 0, count = stage->count; i < count; i++) {
        Mote *mote = &motes[i];
        vec2s at = mote->position = glms_vec2_add(mote->position, mote->velocity);
        if (at.x < 0 || at.x > RIGHT) mote->velocity.x *= -1;
        if (at.y < 0 || at.y > BOTTOM) mote->velocity.y *= -1;
        kz_canvas_stamp(canvas, texture, cells[i % CELLS], at);
    }
}

static void clear(Stage *stage)
{
    kz_texture_release(kz_world_assets(stage->world), stage->texture);
}

const BenchScene sprites_scene = {"sprites",    100000,        sizeof(Mote),  .draws = true,
                                  .fill = fill, .frame = draw, .clear = clear};
