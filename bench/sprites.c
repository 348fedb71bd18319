/* 100,000 moving, alpha-blended sprites from one atlas, with one call for each. */
#include "bench.h"

enum { SIDE = 16, ATLAS = 256, RIGHT = 1280 - SIDE, BOTTOM = 720 - SIDE };

typedef struct Mote {
    vec2s position, velocity;
} Mote;

static bool fill(Stage *stage, KzError *err)
{
    static uint8_t pixels[ATLAS][ATLAS][4];
    for (int y = 0; y < ATLAS; y++)
        for (int x = 0; x < ATLAS; x++) {
            int cell = y / SIDE * SIDE + x / SIDE;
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
    Mote *motes = stage->items;
    KzSprite sprite = {stage->texture, .sampler.nearest = true};
    for (int i = 0; i < stage->count; i++) {
        Mote *mote = &motes[i];
        mote->position = glms_vec2_add(mote->position, mote->velocity);
        if (mote->position.x < 0 || mote->position.x > RIGHT) mote->velocity.x *= -1;
        if (mote->position.y < 0 || mote->position.y > BOTTOM) mote->velocity.y *= -1;
        int column = i % SIDE, row = i / SIDE % SIDE;
        sprite.position = mote->position;
        sprite.source = (KzRect){column * SIDE, row * SIDE, SIDE, SIDE};
        kz_canvas_sprite(stage->canvas, &sprite);
    }
}

static void clear(Stage *stage)
{
    kz_texture_release(kz_world_assets(stage->world), stage->texture);
}

const BenchScene sprites_scene = {"sprites",    100000,        sizeof(Mote),  .draws = true,
                                  .fill = fill, .frame = draw, .clear = clear};
