#include "hills.h"
#include "render/stage.h"

enum { SKY = 0xff00ff };

static KzLandscape *show(Stage *stage, const KzTerrain *terrain, float tolerance)
{
    KzLook look = bare_look();
    look.sky.horizon = kz_rgb(SKY);
    look.sun.direction = kz_vec3(1, 2, 0);
    stage_look(stage, look);
    KzError err;
    KzLandscape *landscape = kz_landscape_create(
        stage->world, &(KzLandscapeDesc){terrain, .tolerance = tolerance}, &err);
    assert_ok(landscape, err);
    return landscape;
}

static void flat_land_takes_few_triangles(void **state)
{
    (void)state;
    int64_t triangles[2];
    for (int is_hilly = 0; is_hilly < 2; is_hilly++) {
        Stage stage = stage_open(KZ_QUALITY_LOW);
        KzTerrain *terrain = make_hills(512, 512, 1, is_hilly * 30);
        KzLandscape *landscape = show(&stage, terrain, 0);
        stage.camera = (KzCamera){{{10, 40, 10}}, {{256, 0, 256}}, .far_plane = 2000};
        stage_draw(&stage);
        triangles[is_hilly] = kz_world_stats(stage.world).triangles;
        assert_between(kz_app_stats(stage.drawing->app).draw_calls, 1, 8);
        kz_landscape_destroy(landscape);
        kz_terrain_destroy(terrain);
        stage_close(&stage);
    }
    assert_between(triangles[0], 2, 2500);
    assert_between(triangles[1], 4 * triangles[0], 512 * 512 / 2.0);
}

/* Even at a coarse tolerance, and whatever levels meet. */
static void no_sky_shows_through_the_ground(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    KzTerrain *terrain = make_hills(500, 333, 1, 12);
    KzLandscape *landscape = show(&stage, terrain, 6);
    for (int i = 0; i < 24; i++) {
        vec3s eye = kz_vec3(200 + 4 * i, 18 + 2 * i, 166);
        stage.camera = (KzCamera){eye, kz_vec3(eye.x + 30 * sinf(i), -10, eye.z + 30 * cosf(i)),
                                  .far_plane = 2000};
        assert_int_equal(picture_count_color(stage_draw(&stage), SKY, 60), 0);
    }
    kz_landscape_destroy(landscape);
    kz_terrain_destroy(terrain);
    stage_close(&stage);
}

static void the_drawn_ground_is_within_its_tolerance_of_the_true_one(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    KzTerrain *terrain = make_hills(400, 400, 1, 30);
    KzLandscape *landscape = show(&stage, terrain, 0);
    for (int i = 0; i < 12; i++) {
        stage.camera = (KzCamera){
            {{200, 36, 390 - 25 * i}}, {{200, 20, -100}}, .fov = 0.5f, .far_plane = 2000};
        const KzImage *picture = stage_draw(&stage);
        for (int x = 0; x < STAGE_SIZE; x += 4) {
            int drawn = 0, real = 0;
            for (int y = 0; y < STAGE_SIZE; y++) {
                vec3s hit;
                Pixel pixel = picture_pixel(picture, x, y);
                drawn += pixel.b - pixel.g < 128;
                real += kz_terrain_ray(terrain,
                                       kz_camera_ray(stage.camera, kz_vec2(STAGE_SIZE, STAGE_SIZE),
                                                     kz_vec2(x + 0.5f, y + 0.5f)),
                                       &hit);
            }
            assert_near(drawn, real, 3);
        }
    }
    kz_landscape_destroy(landscape);
    kz_terrain_destroy(terrain);
    stage_close(&stage);
}

static void draw_later(KzApp *app, void *user)
{
    (void)app;
    Stage *stage = user;
    kz_world_draw(stage->world, &stage->camera, 5);
}

static void each_type_has_its_look_and_only_water_moves(void **state)
{
    (void)state;
    uint8_t types[8 * 8];
    for (int i = 0; i < KZ_COUNT(types); i++) types[i] = i % 8 >= 4;
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    KzTerrain *terrain = kz_terrain_load(
        NULL,
        &(KzTerrainDesc){.heights = (float[9 * 9]){0}, 8, 8, 8, .types = types, .type_count = 2},
        NULL);
    KzLandscape *landscape = kz_landscape_create(
        stage.world, &(KzLandscapeDesc){terrain, {{kz_rgb(0xc02020)}, {kz_rgb(0x2040c0), true}}},
        NULL);
    KzLook look = bare_look();
    look.sun.direction = kz_vec3(1, 1, 0);
    stage_look(&stage, look);
    stage.camera = (KzCamera){{{32, 20, 32}}, {{32, 0, 32}}, .far_plane = 100, .ortho_height = 64};
    KzImage first = picture_copy(stage_draw(&stage));
    picture_keep(&first, "ground-types");
    Pixel land = picture_pixel(&first, 20, 64), water = picture_pixel(&first, 120, 64);
    assert_between(land.r - land.b, 80, 255);
    assert_between(water.b - water.r, 60, 255);
    const KzImage *later = drawing_frame(stage.drawing, draw_later, &stage);
    assert_between(picture_count_different(&first, later, 4), 50, STAGE_SIZE * STAGE_SIZE / 2.0);
    assert_int_equal(picture_pixel(later, 20, 64).r, land.r);
    kz_image_free(&first);
    kz_landscape_destroy(landscape);
    kz_terrain_destroy(terrain);
    stage_close(&stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flat_land_takes_few_triangles),
        cmocka_unit_test(no_sky_shows_through_the_ground),
        cmocka_unit_test(the_drawn_ground_is_within_its_tolerance_of_the_true_one),
        cmocka_unit_test(each_type_has_its_look_and_only_water_moves),
        cmocka_unit_test(nothing_is_left_on_the_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
