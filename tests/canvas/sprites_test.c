#include "support/drawing.h"

enum { SIZE = 64, CELL = 8, SHEET = 4 * CELL };

static Drawing *drawing;
static KzTextureId quarters; /* Two by two. */

static KzTextureId make_texture(int size, void *pixels, bool linear)
{
    KzImage image = {size, size, KZ_PIXEL_RGBA8, pixels};
    KzError err;
    KzTextureId texture = kz_texture_create(
        drawing->assets, &(KzTextureDesc){.image = &image, .linear = linear}, &err);
    assert_ok(texture.generation != 0, err);
    return texture;
}

static int setup(void **state)
{
    (void)state;
    uint8_t pixels[] = {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 200, 100, 50, 128};
    drawing = drawing_open(SIZE, SIZE, KZ_QUALITY_LOW);
    quarters = make_texture(2, pixels, false);
    return 0;
}

static int teardown(void **state)
{
    (void)state;
    kz_texture_release(drawing->assets, quarters);
    drawing_close(drawing);
    return 0;
}

static void draw_sprite(KzApp *app, void *user)
{
    kz_canvas_sprite(kz_app_canvas(app), user);
}

static void every_byte_of_an_image_reaches_the_screen(void **state)
{
    (void)state;
    uint8_t ramp[16 * 16][4];
    for (int i = 0; i < 256; i++) memcpy(ramp[i], (uint8_t[]){i, 255 - i, 0, 255}, 4);
    for (int linear = 0; linear < 2; linear++) {
        KzSprite sprite = {make_texture(16, ramp, linear), kz_vec2(3, 4)};
        const KzImage *picture = drawing_frame(drawing, draw_sprite, &sprite);
        for (int i = 0; i < 256; i++)
            assert_pixel(picture, 3 + i % 16, 4 + i / 16, i << 16 | (255 - i) << 8, 1);
        kz_texture_release(drawing->assets, sprite.texture);
    }
}

static void sprites_scale_tint_flip_turn_and_wrap(void **state)
{
    (void)state;
    KzSprite sprite = {quarters, kz_vec2(32, 32), kz_vec2(40, 40), kz_vec2(0.5f, 0.5f),
                       .sampler.nearest = true};
    const KzImage *picture = drawing_frame(drawing, draw_sprite, &sprite);
    assert_int_equal(picture_count_color(picture, 0xff0000, 0), 20 * 20);
    assert_pixel(picture, 12, 12, 0xff0000, 0);
    assert_pixel(picture, 40, 40, 0x643219, 1);

    sprite.rotation = KZ_PI / 2;
    assert_pixel(drawing_frame(drawing, draw_sprite, &sprite), 40, 20, 0xff0000, 0);
    sprite.rotation = 0;
    sprite.flip_y = true;
    sprite.tint = kz_rgb(0xffff80);
    assert_pixel(drawing_frame(drawing, draw_sprite, &sprite), 20, 20, 0x000080, 1);
    sprite.source = (KzRect){0, 0, 4, 4};
    assert_pixel(drawing_frame(drawing, draw_sprite, &sprite), 35, 25, 0xff0000, 0);
}

typedef struct Map {
    KzTextureId sheet;
    float zoom, pan;
} Map;

static void draw_map(KzApp *app, void *user)
{
    const Map *map = user;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_translate(canvas, kz_vec2(-map->pan, -map->pan));
    kz_canvas_scale(canvas, map->zoom);
    KzSprite tile = {map->sheet, .source = {CELL, CELL, CELL, CELL}};
    for (int y = 0; y < 24; y++) {
        for (int x = 0; x < 24; x++) {
            tile.position = kz_vec2(x * CELL, y * CELL);
            kz_canvas_sprite(canvas, &tile);
        }
    }
}

static void no_lines_appear_between_zoomed_tiles(void **state)
{
    (void)state;
    uint8_t sheet[SHEET][SHEET][4];
    for (int y = 0; y < SHEET; y++) {
        for (int x = 0; x < SHEET; x++) {
            bool is_tile = x / CELL == 1 && y / CELL == 1;
            memcpy(sheet[y][x], is_tile ? "\x00\xff\x00\xff" : "\xff\x00\xff\xff", 4);
        }
    }
    Map map = {make_texture(SHEET, sheet, false)};
    for (int i = 0; i < 24; i++) {
        map.zoom = i % 2 ? 3.3f : 0.4f;
        map.pan = i * 0.13f;
        const KzImage *picture = drawing_frame(drawing, draw_map, &map);
        assert_int_equal(picture_count_color(picture, 0x00ff00, 0), SIZE * SIZE);
    }
    kz_texture_release(drawing->assets, map.sheet);
}

static void draw_crowd(KzApp *app, void *user)
{
    (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    for (int i = 0; i < 100000; i++) {
        KzSprite sprite = {quarters, kz_vec2(i % SIZE, i / SIZE % SIZE), .source = {1, 0, 1, 1}};
        kz_canvas_sprite(canvas, &sprite);
        if (i == 500) kz_canvas_text(canvas, kz_vec2(0, 0), NULL, "text");
        if (i == 900) kz_canvas_circle(canvas, kz_vec2(9, 9), 5, (KzPaint){kz_rgb(0xffffff)});
    }
}

static void sprites_shapes_and_text_share_one_draw(void **state)
{
    (void)state;
    const KzImage *picture = drawing_frame(drawing, draw_crowd, NULL);
    assert_int_equal(picture_count_color(picture, 0x00ff00, 0), SIZE * SIZE);
    assert_int_equal(kz_app_stats(drawing->app).draw_calls, 1);
}

static void draw_and_release(KzApp *app, void *user)
{
    (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    KzSprite white = {make_texture(1, (uint8_t[]){255, 255, 255, 255}, false),
                      .size = kz_vec2(9, 9)};
    kz_canvas_sprite(canvas, &(KzSprite){quarters});
    kz_canvas_sprite(canvas, &white);
    kz_texture_release(drawing->assets, white.texture);
    kz_canvas_sprite(canvas, &(KzSprite){quarters, kz_vec2(4, 4)});
    kz_canvas_sprite(canvas, &(KzSprite){.size = kz_vec2(SIZE, SIZE)});
}

static void textures_keep_their_order_and_outlive_a_release(void **state)
{
    (void)state;
    const KzImage *picture = drawing_frame(drawing, draw_and_release, NULL);
    assert_pixel(picture, 0, 0, 0xffffff, 0);
    assert_pixel(picture, 4, 4, 0xff0000, 0);
    assert_pixel(picture, 30, 30, 0x000000, 0);
    assert_int_equal(kz_assets_count(drawing->assets), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_byte_of_an_image_reaches_the_screen, setup, teardown),
        cmocka_unit_test_setup_teardown(sprites_scale_tint_flip_turn_and_wrap, setup, teardown),
        cmocka_unit_test_setup_teardown(no_lines_appear_between_zoomed_tiles, setup, teardown),
        cmocka_unit_test_setup_teardown(sprites_shapes_and_text_share_one_draw, setup, teardown),
        cmocka_unit_test_setup_teardown(textures_keep_their_order_and_outlive_a_release, setup,
                                        teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
