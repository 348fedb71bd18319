/* Sheets and maps on the canvas, and the canvas's layers and blends. */
#include "sprites/paint.h"

enum { SIZE = 64, ALL = SIZE * SIZE };

static Drawing *drawing;

static int setup(void **state)
{
    (void)state;
    drawing = drawing_open(SIZE, SIZE, KZ_QUALITY_LOW);
    return 0;
}

static int teardown(void **state)
{
    (void)state;
    drawing_close(drawing);
    return 0;
}

typedef struct Scene {
    KzTileArt *art;
    KzCamera2 camera;
    KzTileDrawDesc desc;
    KzSheetId sheet;
    int frame;
    KzSprite sprite;
} Scene;

static void draw_scene(KzApp *app, void *user)
{
    const Scene *scene = user;
    KzCanvas *canvas = kz_app_canvas(app);
    if (scene->camera.height > 0) kz_canvas_use_camera(canvas, &scene->camera, kz_vec2(1, 1));
    if (scene->art) kz_canvas_tilemap(canvas, scene->art, &scene->desc);
    kz_canvas_frame(canvas, scene->sheet, scene->frame, &scene->sprite);
}

static KzTilemap *green_map(int side, Scene *scene)
{
    char attributes[80], layer[200];
    snprintf(attributes, sizeof attributes,
             "orientation='orthogonal' infinite='1' width='%d' height='1'", side);
    snprintf(layer, sizeof layer,
             "<layer><data encoding='csv'><chunk width='1' height='1'>5</chunk>"
             "<chunk x='%d' y='%d' width='1' height='1'>5</chunk></data></layer>",
             side - 1, side - 1);
    KzTilemap *map = paint_map(attributes, layer);
    for (int i = 0; i < side * side; i++) kz_tilemap_set_cell(map, 0, i % side, i / side, 5);
    scene->art = kz_tile_art_create(drawing->assets, map, NULL);
    return map;
}

static void free_scene(Scene *scene, KzTilemap *map)
{
    kz_sheet_release(drawing->assets, scene->sheet);
    kz_tile_art_destroy(scene->art);
    kz_tilemap_destroy(map);
}

static void no_lines_appear_in_a_map_at_any_zoom(void **state)
{
    (void)state;
    const float zooms[] = {3.3f, 1, 0.71f, 0.23f};
    Scene scene = {0};
    KzTilemap *map = green_map(64, &scene);
    for (int i = 0; i < 40; i++) {
        scene.camera =
            (KzCamera2){SIZE / zooms[i % 4], .center = {{250 + 0.137f * i, 250 - 0.29f * i}}};
        scene.desc.nearest = i / 4 % 2;
        assert_int_equal(picture_count_color(drawing_frame(drawing, draw_scene, &scene), GREEN, 1),
                         ALL);
    }
    free_scene(&scene, map);
}

static void a_big_map_costs_what_a_small_one_does(void **state)
{
    (void)state;
    int64_t uploaded[2];
    for (int i = 0; i < 2; i++) {
        Scene scene = {0};
        KzTilemap *map = green_map(i ? 600 : 16, &scene);
        drawing_frame(drawing, draw_scene, &scene);
        drawing_frame(drawing, draw_scene, &scene);
        uploaded[i] = kz_app_stats(drawing->app).bytes_uploaded;
        free_scene(&scene, map);
    }
    assert_int_equal(uploaded[0], uploaded[1]);
}

static void cells_flip_and_animate_over_a_repeating_image(void **state)
{
    (void)state;
    KzTilemap *map = paint_map(
        "orientation='orthogonal' width='8' height='8'",
        "<imagelayer repeatx='1' offsety='40'><image source='tiles.png' width='24' "
        "height='24'/></imagelayer>"
        "<layer width='4' height='1'><data encoding='csv'>1,2147483649,1073741825,9</data></layer>"
        "<group offsety='16' opacity='0.5'><layer width='1' height='1'><data "
        "encoding='csv'>5</data></layer></group>");
    Scene scene = {kz_tile_art_create(drawing->assets, map, NULL)};
    const KzImage *picture = drawing_frame(drawing, draw_scene, &scene);
    assert_pixel(picture, 1, 1, BLUE, 1);
    assert_pixel(picture, 14, 1, BLUE, 1);
    assert_pixel(picture, 17, 6, BLUE, 1);
    assert_pixel(picture, 30, 6, GREEN, 1);
    assert_pixel(picture, 4, 20, 0x006000, 2);
    assert_pixel(picture, 60, 52, GREEN, 1);
    scene.desc.time = 0.15;
    assert_pixel(drawing_frame(drawing, draw_scene, &scene), 30, 6, RED, 1);
    free_scene(&scene, map);
}

static void a_frame_repeats_across_a_rectangle_in_the_same_draw_as_a_map(void **state)
{
    (void)state;
    Scene scene = {
        .frame = 4,
        .sprite = {.position = {{-1.3f, -0.6f}}, .size = {{70, 70}}, .repeat = {{11.7f, 9.1f}}}};
    scene.sheet = kz_sheet_load(drawing->assets, &(KzSheetDesc){paint_tiles(), {{8, 8}}}, NULL);
    assert_int_equal(picture_count_color(drawing_frame(drawing, draw_scene, &scene), GREEN, 1),
                     ALL);
    int draws = kz_app_stats(drawing->app).draw_calls;

    KzTilemap *map = green_map(8, &scene);
    scene.frame = 0;
    scene.sprite = (KzSprite){.size = {{40, 16}}, .repeat = {{16, 16}}};
    const KzImage *picture = drawing_frame(drawing, draw_scene, &scene);
    assert_pixel(picture, 35, 3, BLUE, 1);
    assert_pixel(picture, 28, 3, RED, 1);
    assert_pixel(picture, 42, 3, GREEN, 1);
    assert_int_equal(kz_app_stats(drawing->app).draw_calls, draws);
    free_scene(&scene, map);
}

static void a_trimmed_frame_keeps_its_place_when_it_flips(void **state)
{
    (void)state;
    static const char json[] =
        "{\"frames\": [{\"frame\": {\"x\": 8, \"y\": 8, \"w\": 8, \"h\": 8}, \"sourceSize\": "
        "{\"w\": 32, \"h\": 16},"
        "\"spriteSourceSize\": {\"x\": 4, \"y\": 8}}], \"meta\": {\"image\": \"tiles.png\"}}";
    paint_tiles();
    Scene scene = {.sheet = kz_sheet_load(
                       drawing->assets,
                       &(KzSheetDesc){scratch_file("one.json", json, sizeof json - 1)}, NULL)};
    for (int flip = 0; flip < 2; flip++) {
        scene.sprite = (KzSprite){.position = {{32, 32}}, .pivot = {{0.5f, 1}}, .flip_x = flip};
        const KzImage *picture = drawing_frame(drawing, draw_scene, &scene);
        assert_int_equal(picture_count_color(picture, GREEN, 1), 64);
        assert_pixel(picture, flip ? 43 : 20, 31, GREEN, 1);
    }
    free_scene(&scene, NULL);
}

static void draw_blends(KzApp *app, void *texture)
{
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_set_layer(canvas, 2);
    kz_canvas_stamp(canvas, *(KzTextureId *)texture, (KzRect){8, 8, 8, 8}, kz_vec2(4, 20));
    for (KzBlend blend = 0; blend <= KZ_BLEND_SCREEN; blend++) {
        kz_canvas_set_blend(canvas, blend);
        kz_canvas_rect(canvas, (KzRect){16.0f * blend, 0, 16, 16}, (KzPaint){kz_rgb(0x8000ff)});
    }
    kz_canvas_set_blend(canvas, KZ_BLEND_NORMAL);
    kz_canvas_set_layer(canvas, -1);
    kz_canvas_fill(canvas, kz_rgb(0x408040));
}

typedef struct Stamping {
    KzTextureId texture;
    int count;
    bool as_sprites;
} Stamping;

/* Long runs and short, among shapes, stale textures, and changes of state. */
static void draw_stamps(KzApp *app, void *user)
{
    const Stamping *stamping = user;
    KzCanvas *canvas = kz_app_canvas(app);
    KzRandom random = kz_random_seed(1);
    for (int run = 0; run < 6; run++) {
        kz_canvas_translate(canvas, kz_vec2(run ? 10 : 0, 0));
        kz_canvas_set_layer(canvas, run == 3 ? -1 : 0);
        if (run == 4) kz_canvas_fade(canvas, 0.5f);
        for (int i = 0, count = run == 1  ? stamping->count
                                : run % 2 ? 1500
                                          : 1024 + run;
             i < count; i++) {
            KzTextureId texture = run == 2 && i < 3 ? (KzTextureId){0} : stamping->texture;
            KzRect source = {kz_random_below(&random, 15), kz_random_below(&random, 15), 1, 1};
            vec2s at = kz_vec2(kz_random_below(&random, 14), kz_random_below(&random, SIZE));
            if (stamping->as_sprites)
                kz_canvas_sprite(
                    canvas, &(KzSprite){texture, at, .source = source, .sampler.nearest = true});
            else
                kz_canvas_stamp(canvas, texture, source, at);
            if (i == 1100)
                kz_canvas_rect(canvas, (KzRect){0, 8, 14, 30}, (KzPaint){kz_rgb(0x123456)});
        }
    }
}

static void any_number_of_stamps_look_as_sprites_do(void **state)
{
    (void)state;
    KzTextureId texture =
        kz_texture_create(drawing->assets, &(KzTextureDesc){.path = paint_tiles()}, NULL);
    const int counts[] = {5, 2048, 140000};
    for (int i = 0; i < KZ_COUNT(counts); i++) {
        KzImage sprites = picture_copy(
            drawing_frame(drawing, draw_stamps, &(Stamping){texture, counts[i], true}));
        const KzImage *stamps =
            drawing_frame(drawing, draw_stamps, &(Stamping){texture, counts[i]});
        assert_true(picture_count_color(stamps, GREEN, 1) > 100);
        assert_int_equal(picture_count_different(&sprites, stamps, 1), 0);
        kz_image_free(&sprites);
    }
    kz_texture_release(drawing->assets, texture);
}

static void higher_layers_blend_over_lower_ones_that_come_later(void **state)
{
    (void)state;
    KzTextureId texture =
        kz_texture_create(drawing->assets, &(KzTextureDesc){.path = paint_tiles()}, NULL);
    const KzImage *picture = drawing_frame(drawing, draw_blends, &texture);
    const uint32_t wanted[] = {0x8000ff, 0xc080ff, 0x200040, 0xa080ff};
    for (int i = 0; i < KZ_COUNT(wanted); i++) assert_pixel(picture, 16 * i + 8, 8, wanted[i], 2);
    assert_int_equal(picture_count_color(picture, GREEN, 1), 64);
    assert_pixel(picture, 4, 20, GREEN, 1);
    kz_texture_release(drawing->assets, texture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_lines_appear_in_a_map_at_any_zoom),
        cmocka_unit_test(a_big_map_costs_what_a_small_one_does),
        cmocka_unit_test(cells_flip_and_animate_over_a_repeating_image),
        cmocka_unit_test(a_frame_repeats_across_a_rectangle_in_the_same_draw_as_a_map),
        cmocka_unit_test(a_trimmed_frame_keeps_its_place_when_it_flips),
        cmocka_unit_test(any_number_of_stamps_look_as_sprites_do),
        cmocka_unit_test(higher_layers_blend_over_lower_ones_that_come_later),
    };
    return cmocka_run_group_tests(tests, setup, teardown);
}
