/* 100,000 moving, alpha-blended sprites from one atlas, with one call for each. */
#include "bench.h"

enum { SIDE = 16, ATLAS = 256, CELLS = 256, RIGHT = 1280 - SIDE, BOTTOM = 720 - SIDE };

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Flags __attribute__((vector_size(16)));

typedef struct Pair {
    union {
        vec2s each[2];
        Floats both;
    } positions, velocities;
} Pair;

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
    Pair *pairs = stage->items;
    for (int i = 0; i < stage->count; i++) {
        pairs[i / 2].positions.each[i % 2] =
            kz_vec2(scene_unit(4 * i) * RIGHT, scene_unit(4 * i + 1) * BOTTOM);
        pairs[i / 2].velocities.each[i % 2] =
            kz_vec2(scene_unit(4 * i + 2) * 4 - 2, scene_unit(4 * i + 3) * 4 - 2);
    }
    KzImage image = {ATLAS, ATLAS, .pixels = pixels};
    stage->texture = kz_texture_create(kz_world_assets(stage->world),
                                       &(KzTextureDesc){.image = &image, .linear = true}, err);
    return stage->texture.generation != 0;
}

/* Two motes at a time, as the compiler does in the peer, whose count is a constant. */
static void move_two(Pair *pair)
{
    const Floats limits = {RIGHT, BOTTOM, RIGHT, BOTTOM};
    Floats at = pair->positions.both += pair->velocities.both;
    Flags bounces = (at < 0) | (at > limits);
    pair->velocities.both = (Floats)((Flags)pair->velocities.both ^ (bounces & INT32_MIN));
}

static void draw(Stage *stage, int frame)
{
    (void)frame;
    KzCanvas *canvas = stage->canvas;
    KzTextureId texture = stage->texture;
    Pair *pair = stage->items;
    for (int i = 0; stage->is_over && i < stage->count; i += 2)
        pair[i / 2].velocities.both = (Floats){0};
    for (unsigned i = 0, count = stage->count; i < count; i += 2, pair++) {
        move_two(pair);
        const KzRect *cell = &cells[i % CELLS];
        kz_canvas_stamp(canvas, texture, cell[0], pair->positions.each[0]);
        if (i + 1 < count) kz_canvas_stamp(canvas, texture, cell[1], pair->positions.each[1]);
    }
}

static void clear(Stage *stage)
{
    kz_texture_release(kz_world_assets(stage->world), stage->texture);
}

const BenchScene sprites_scene = {"sprites",    100000,        sizeof(Pair),  .draws = true,
                                  .fill = fill, .frame = draw, .clear = clear};
