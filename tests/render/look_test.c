#include "render/stage.h"

static const vec3s axes[6] = {{{1, 0, 0}},  {{-1, 0, 0}}, {{0, 1, 0}},
                              {{0, -1, 0}}, {{0, 0, 1}},  {{0, 0, -1}}};
static const KzMaterialDesc white = {KZ_SHADING_UNLIT};

/* Saves a picture whose equal columns have these colours, over a grey bottom quarter. */
static const char *striped_png(const char *name, int width, int height, const uint32_t *colors,
                               int count)
{
    uint8_t pixels[64 * 32 * 4];
    for (int i = 0; i < width * height; i++) {
        bool low = i / width >= height * 3 / 4;
        kz_color_to_bytes(kz_rgb(low ? 0x404040 : colors[i % width * count / width]),
                          pixels + 4 * i);
    }
    const char *path = scratch_path(name);
    assert_true(kz_image_save_png(&(KzImage){width, height, KZ_PIXEL_RGBA8, pixels}, path, NULL));
    return path;
}

static const KzImage *look_toward(Stage *stage, vec3s direction, float fov)
{
    stage->camera = (KzCamera){.target = direction, .fov = fov};
    return stage_draw(stage);
}

static void a_cube_sky_shows_each_face_upright(void **state)
{
    (void)state;
    const uint32_t colors[6] = {0xff0000, 0x00ffff, 0x00ff00, 0xff00ff, 0x0000ff, 0xffff00};
    Stage stage = stage_open(KZ_QUALITY_LOW);
    KzLook look = bare_look();
    look.sky.kind = KZ_SKY_CUBE;
    for (int face = 0; face < 6; face++)
        look.sky.paths[face] =
            striped_png((char[]){(char)('0' + face), 0}, 16, 16, &colors[face], 1);
    stage_look(&stage, look);
    for (int face = 0; face < 6; face++)
        assert_over(look_toward(&stage, axes[face], KZ_PI / 2), 0, 0, colors[face], 1);
    assert_over(look_toward(&stage, axes[0], KZ_PI / 2), 0, 3, 0x404040, 1);

    KzError err;
    look.sky.paths[3] = striped_png("wide.png", 16, 8, colors, 1);
    assert_false(kz_world_set_look(stage.world, &look, &err));
    assert_contains(err.file, "wide.png");
    assert_over(look_toward(&stage, axes[3], 1), 0, 0, colors[3], 1);
    stage_close(&stage);
}

static void a_panorama_wraps_round_and_lights_the_world(void **state)
{
    (void)state;
    const uint32_t colors[8] = {0x0000ff, 0xff0000, 0xff0000, 0xffffff,
                                0xffffff, 0x00ff00, 0x00ff00, 0x0000ff};
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    KzLook look = bare_look();
    look.sun.off = true;
    look.sky = (KzSky){KZ_SKY_PANORAMA, {striped_png("round.png", 64, 32, colors, 8)}};
    stage_look(&stage, look);
    assert_over(look_toward(&stage, axes[5], 1), 0, 0, 0xffffff, 1);
    assert_over(look_toward(&stage, axes[0], 1), 0, 0, 0x00ff00, 1);
    assert_over(look_toward(&stage, axes[4], 1), 0, 0, 0x0000ff, 1);
    assert_over(look_toward(&stage, axes[3], 1), 0, 0, 0x404040, 1);

    /* Seen from above, a ball's left faces the red part of the sky, and its right the green. */
    stage.camera = (KzCamera){.position = {{0, 10, 0}}, .ortho_height = 8};
    for (int metallic = 0; metallic < 2; metallic++) {
        KzObjectId ball =
            stage_add(&stage, stage.ball,
                      (KzMaterialDesc){.metallic = (float)metallic, .smoothness = 0.8f * metallic},
                      (KzTransform){.scale = {{6, 6, 6}}});
        const KzImage *picture = stage_draw(&stage);
        Pixel left = pixel_over(picture, -2, 0), right = pixel_over(picture, 2, 0);
        assert_true(left.r > left.g + (metallic ? 180 : 40));
        assert_true(right.g > right.r + (metallic ? 180 : 40));
        kz_object_destroy(stage.world, ball);
    }
    stage_close(&stage);
}

/* Under an even sky, a white matt surface is as bright as the sky is. */
static void an_hdr_sky_keeps_light_above_one(void **state)
{
    (void)state;
    const char file[] =
        "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 2\n\x80\x40\x20\x84\x80\x40\x20\x84";
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    KzLook look = bare_look();
    look.sun.off = true;
    look.sky = (KzSky){KZ_SKY_PANORAMA, {scratch_file("even.hdr", file, sizeof file - 1)}};
    look.finish.exposure = -4;
    stage_look(&stage, look);
    stage_add(&stage, stage.tile, (KzMaterialDesc){0}, (KzTransform){0});
    const KzImage *picture = stage_draw(&stage);
    assert_near(light_of(pixel_over(picture, 3, 3).r), 0.5, 0.01);
    assert_near(light_of(pixel_over(picture, 0, 0).r), 0.5, 0.025);
    assert_near(light_of(pixel_over(picture, 0, 0).b), 0.125, 0.01);
    stage_close(&stage);
}

static void the_corpus_dawn_has_its_sun_where_the_file_does(void **state)
{
    (void)state;
    KzLook look = bare_look();
    look.sky = (KzSky){KZ_SKY_PANORAMA, {corpus_path("sky/kiara_1_dawn_1k.hdr")}};
    look.finish.exposure = -5;
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    stage_look(&stage, look);
    float bearing = (643.5f / 1024 - 0.5f) * 2 * KZ_PI, height = (0.5f - 244.5f / 512) * KZ_PI;
    vec3s sun = kz_vec3(sinf(bearing), tanf(height), -cosf(bearing));
    assert_true(pixel_over(look_toward(&stage, sun, 0.3f), 0, 0).r > 240);
    assert_true(pixel_over(look_toward(&stage, glms_vec3_negate(sun), 0.3f), 0, 0).r < 60);
    stage_close(&stage);
}

static void the_procedural_sky_has_a_gradient_a_sun_and_clouds(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    KzLook look = bare_look();
    look.sun.direction = kz_vec3(1, 0.5f, 0);
    look.sky = (KzSky){.zenith = kz_rgb(0x102080), .ground = kz_rgb(0x304010)};
    stage_look(&stage, look);
    assert_over(look_toward(&stage, axes[2], 1), 0, 0, 0x102080, 2);
    assert_over(look_toward(&stage, axes[3], 1), 0, 0, 0x304010, 2);
    assert_over(look_toward(&stage, look.sun.direction, 1), 0, 0, 0xffffff, 0);
    KzImage clear = picture_copy(look_toward(&stage, kz_vec3(-1, 0.3f, 0), 1));
    look.sky.clouds = 1;
    stage_look(&stage, look);
    assert_between(picture_count_different(&clear, stage_draw(&stage), 20), 800, 10000);
    kz_image_free(&clear);
    stage_close(&stage);
}

static void haze_thickens_with_distance(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    KzLook look = bare_look();
    look.sun.off = true;
    look.haze = (KzHaze){.density = 0.02f, .start = 15, .color = kz_rgb(0xffffff)};
    stage_look(&stage, look);
    for (int i = 0; i < 3; i++)
        stage_add(&stage, stage.tile, (KzMaterialDesc){0},
                  (KzTransform){{{2.0f * i - 2, -30.0f * i, 0}}});
    const KzImage *picture = stage_draw(&stage);
    assert_over(picture, -2, 0, 0, 1);
    assert_near(light_of(pixel_over(picture, 0, 0).g), 1 - expf(-0.02f * 25), 0.01);
    assert_near(light_of(pixel_over(picture, 2, 0).g), 1 - expf(-0.02f * 55), 0.01);
    stage_close(&stage);
}

/* Returns how many pixels a finish darkens around a box on a floor. It must brighten none. */
static int darkened_by(KzFinish finish)
{
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    KzLook look = bare_look();
    look.sun.off = true;
    look.ambient.above = kz_rgb(0xc0c0c0);
    stage_look(&stage, look);
    stage.camera = (KzCamera){.position = {{3, 5, 4}}};
    stage_add(&stage, stage.tile, (KzMaterialDesc){0}, (KzTransform){.scale = {{90, 1, 90}}});
    stage_add(&stage, stage.cube, (KzMaterialDesc){0},
              (KzTransform){{{0, 1, 0}}, .scale = {{2, 2, 2}}});
    KzImage before = picture_copy(stage_draw(&stage));
    look.finish = finish;
    stage_look(&stage, look);
    const KzImage *after = stage_draw(&stage);
    picture_keep(after, finish.ink > 0 ? "ink" : "occlusion");
    for (int y = 0; y < STAGE_SIZE; y++) {
        for (int x = 0; x < STAGE_SIZE; x++) {
            int change = picture_pixel(after, x, y).g - picture_pixel(&before, x, y).g;
            assert_between(change, x < 20 ? -2 : -255, 2); /* The open floor is left alone. */
        }
    }
    int count = picture_count_different(&before, after, 8);
    kz_image_free(&before);
    stage_close(&stage);
    return count;
}

static void occlusion_darkens_corners_and_ink_darkens_edges(void **state)
{
    (void)state;
    assert_between(darkened_by((KzFinish){KZ_TONE_NONE, .no_bloom = true}), 60, 1500);
    assert_between(
        darkened_by((KzFinish){KZ_TONE_NONE, .no_bloom = true, .no_occlusion = true, .ink = 1}),
        200, 1200);
}

static void only_light_above_one_blooms(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    KzLook look = bare_look();
    look.finish.no_bloom = false;
    stage_look(&stage, look);
    stage_add(&stage, stage.tile, white, (KzTransform){0});
    assert_over(stage_draw(&stage), 0.9f, 0, 0, 1);
    stage_add(&stage, stage.tile,
              (KzMaterialDesc){.emission = kz_rgb(0xff0000), .emission_strength = 8},
              (KzTransform){{{0, 1, 0}}});
    const KzImage *picture = stage_draw(&stage);
    assert_true(pixel_over(picture, 0.9f, 0).r > pixel_over(picture, 2, 0).r + 20);
    assert_true(pixel_over(picture, 2, 0).r > 10);
    assert_int_equal(pixel_over(picture, 0.9f, 0).g, 0);
    stage_close(&stage);
}

static void tone_maps_keep_highlights_apart(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    for (int i = 0; i < 3; i++) {
        KzMaterialDesc glow = {KZ_SHADING_UNLIT, kz_rgb(0), .emission = kz_rgb(0xffffff),
                               .emission_strength = 0.214f + 0.9f * i};
        stage_add(&stage, stage.tile, glow, (KzTransform){{{2.0f * i - 2, 0, 0}}});
    }
    for (KzToneMap map = KZ_TONE_NEUTRAL; map <= KZ_TONE_NONE; map++) {
        KzLook look = bare_look();
        look.finish.tone_map = map;
        stage_look(&stage, look);
        const KzImage *picture = stage_draw(&stage);
        assert_over(picture, -2, 0, map == KZ_TONE_FILM ? 0x8f8f8f : 0x808080, 1);
        assert_int_equal(pixel_over(picture, 0, 0).g < pixel_over(picture, 2, 0).g,
                         map != KZ_TONE_NONE);
    }
    stage_close(&stage);
}

/* How far a slanting edge strays from a straight line, in pixels, judged by each column's light. */
static double raggedness(KzQuality quality)
{
    Stage stage = stage_open(quality);
    stage_add(&stage, stage.tile, white,
              (KzTransform){{{0, 0, 10}}, kz_quat_from_yaw(0.15f), {{20, 1, 20}}});
    const KzImage *picture = stage_draw(&stage);
    double cover[STAGE_SIZE] = {0}, worst = 0;
    for (int x = 0; x < STAGE_SIZE; x++)
        for (int y = 0; y < STAGE_SIZE; y++) cover[x] += picture_pixel(picture, x, y).g / 255.0;
    for (int x = 20; x < 108; x++) worst = fmax(worst, fabs(cover[x + 1] - cover[x] - tan(0.15)));
    stage_close(&stage);
    return worst;
}

static void edges_are_smoothed_above_low_quality(void **state)
{
    (void)state;
    assert_between(raggedness(KZ_QUALITY_LOW), 0.8, 1);
    assert_between(raggedness(KZ_QUALITY_MEDIUM), 0, 0.35);
    assert_between(raggedness(KZ_QUALITY_HIGH), 0, 0.2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cube_sky_shows_each_face_upright),
        cmocka_unit_test(a_panorama_wraps_round_and_lights_the_world),
        cmocka_unit_test(an_hdr_sky_keeps_light_above_one),
        cmocka_unit_test(the_corpus_dawn_has_its_sun_where_the_file_does),
        cmocka_unit_test(the_procedural_sky_has_a_gradient_a_sun_and_clouds),
        cmocka_unit_test(haze_thickens_with_distance),
        cmocka_unit_test(occlusion_darkens_corners_and_ink_darkens_edges),
        cmocka_unit_test(only_light_above_one_blooms),
        cmocka_unit_test(tone_maps_keep_highlights_apart),
        cmocka_unit_test(edges_are_smoothed_above_low_quality),
        cmocka_unit_test(nothing_is_left_on_the_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
