#include "render/stage.h"

static KzLook low_sun(void)
{
    KzLook look = bare_look();
    look.sun.direction = kz_vec3(-0.8f, 0.6f, 0);
    return look;
}

static KzLook night(void)
{
    KzLook look = bare_look();
    look.sun.off = true;
    return look;
}

static void the_sun_lights_by_the_cosine_and_casts_a_shadow_without_acne(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    stage_look(&stage, low_sun());
    stage_floor(&stage, (KzMaterialDesc){0});
    /* The caster is out of the picture, and its shadow is not. */
    stage_add(&stage, stage.cube, (KzMaterialDesc){0},
              (KzTransform){{{-18, 15, 2}}, .scale = {{2, 0.1f, 2}}});
    KzObjectDesc ghost = {stage.cube, .transform.position = {{-10, 6, 2}},
                          .shadow = KZ_SHADOW_NONE};
    kz_object_create(stage.world, &ghost, NULL);
    for (KzQuality quality = KZ_QUALITY_LOW; quality <= KZ_QUALITY_HIGH; quality++) {
        kz_app_set_quality(stage.drawing->app, quality);
        const KzImage *picture = stage_draw(&stage);
        assert_over(picture, 2, 2, 0, 2);
        for (int y = 0; y < STAGE_SIZE; y++)
            for (int x = 0; x < STAGE_SIZE / 2; x++)
                assert_near(light_of(picture_pixel(picture, x, y).g), 0.6, 0.025);
    }
    stage_close(&stage);
}

/* An orthographic camera that backs away sees the same picture, but carries its cascades along. */
static void shadow_edges_hold_still_as_the_camera_moves(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    KzLook look = low_sun();
    look.sun.direction.z = 0.3f;
    stage_look(&stage, look);
    stage_floor(&stage, (KzMaterialDesc){0});
    stage_add(&stage, stage.cube, (KzMaterialDesc){0},
              (KzTransform){{{-2, 1, 0}}, kz_quat_from_yaw(0.4f), {{1, 2, 3}}});
    stage.camera.position.y = 30;
    KzImage first = picture_copy(stage_draw(&stage));
    assert_true(picture_count_color(&first, 0, 2) > 1000);
    for (int step = 0; step < 6; step++) {
        stage.camera.position.y += 0.037f;
        assert_int_equal(picture_count_different(&first, stage_draw(&stage), 6), 0);
    }
    kz_image_free(&first);
    stage_close(&stage);
}

/* The pixels that are neither lit nor dark along a line across a shadow's edges. */
static int blur_of(Stage *stage, KzShadow shadow)
{
    KzObjectDesc pole = {stage->cube, .transform = {{{-3, 1, 0}}, .scale = {{1, 2, 1}}},
                         .shadow = shadow};
    KzObjectId object = kz_object_create(stage->world, &pole, NULL);
    const KzImage *picture = stage_draw(stage);
    assert_over(picture, -1.5f, 0, 0, 2);
    int blurred = 0;
    for (int y = 0; y < STAGE_SIZE; y++) blurred += abs(picture_pixel(picture, 40, y).g - 102) < 92;
    kz_object_destroy(stage->world, object);
    return blurred;
}

static void the_heros_shadow_is_sharper_than_the_cascades(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    KzLook look = low_sun();
    look.sun.shadow_distance = 600;
    stage_look(&stage, look);
    stage.camera.position.y = 50;
    stage_floor(&stage, (KzMaterialDesc){0});
    assert_true(blur_of(&stage, KZ_SHADOW_NORMAL) >= 4);
    assert_true(blur_of(&stage, KZ_SHADOW_SHARP) <= 1);
    assert_true(pixel_over(stage_draw(&stage), -1.5f, 0).g > 190);
    stage_close(&stage);
}

static float light_from(const KzLightDesc *light, vec3s point)
{
    vec3s offset = glms_vec3_sub(light->position, point);
    float distance = glms_vec3_norm(offset),
          window = fmaxf(1 - powf(distance / light->range, 4), 0);
    return light->intensity * window * window / (distance * distance) * offset.y / distance;
}

/* Where a pixel's ray meets the floor. */
static vec3s floor_under(KzCamera camera, int x, int y)
{
    camera = kz_camera_resolve(camera);
    vec3s ahead = glms_vec3_normalize(glms_vec3_sub(camera.target, camera.position));
    float scale = 2 * tanf(camera.fov / 2) / STAGE_SIZE, middle = (STAGE_SIZE - 1) / 2.0f;
    vec3s ray = kz_vec3_along(ahead, glms_vec3_cross(ahead, camera.up), (x - middle) * scale);
    ray = kz_vec3_along(ray, camera.up, (middle - y) * scale);
    return kz_vec3_along(camera.position, ray, -camera.position.y / ray.y);
}

static void five_hundred_lights_all_reach_their_pixels(void **state)
{
    (void)state;
    enum { LIGHTS = 500 };
    Stage stage = stage_open(KZ_QUALITY_HIGH);
    stage_look(&stage, night());
    stage_add(&stage, stage.tile, (KzMaterialDesc){0}, (KzTransform){.scale = {{200, 1, 200}}});
    stage.camera = (KzCamera){.position = {{3, 9, 8}}};
    KzRandom random = kz_random_seed(3);
    KzLightDesc lights[LIGHTS];
    for (int i = 0; i < LIGHTS; i++) {
        lights[i] = (KzLightDesc){.intensity = 0.25f, .range = kz_random_range(&random, 2, 4)};
        lights[i].position = floor_under(stage.camera, kz_random_below(&random, STAGE_SIZE),
                                         kz_random_below(&random, STAGE_SIZE));
        lights[i].position.y = 1.5f;
        lights[i].intensity *=
            glms_vec3_distance2(lights[i].position, stage.camera.position) / 1000;
        kz_light_create(stage.world, &lights[i], NULL);
    }
    const KzImage *picture = stage_draw(&stage);
    picture_keep(picture, "lights");
    assert_int_equal(kz_world_stats(stage.world).visible_lights, LIGHTS);
    for (int y = 16; y < STAGE_SIZE; y += 3) {
        for (int x = 0; x < STAGE_SIZE; x += 3) {
            float wanted = 0;
            for (int i = 0; i < LIGHTS; i++)
                wanted += light_from(&lights[i], floor_under(stage.camera, x, y));
            assert_near(light_of(picture_pixel(picture, x, y).g), fminf(wanted, 1),
                        0.005f + 0.08f * wanted);
        }
    }
    stage_close(&stage);
}

static void a_spot_lights_only_its_cone(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    stage_look(&stage, night());
    stage_floor(&stage, (KzMaterialDesc){0});
    KzLightDesc spot = {{{1, 3, 0}}, kz_rgb(0xff0000), 4.5f, 30, {{0, -2, 0}}, atanf(0.5f), 0.9f};
    KzLightId light = kz_light_create(stage.world, &spot, NULL);
    const KzImage *picture = stage_draw(&stage);
    assert_over(picture, 1, 0, 0xbc0000, 3);
    assert_true(pixel_over(picture, 2.2f, 0).r > 150);
    assert_over(picture, 2.7f, 0, 0, 1);
    spot.position.x = -2;
    kz_light_set(stage.world, light, &spot);
    assert_over(stage_draw(&stage), -2, 0, 0xbc0000, 3);
    kz_light_destroy(stage.world, light);
    assert_over(stage_draw(&stage), -2, 0, 0, 1);
    stage_close(&stage);
}

static void forward_and_deferred_light_alike(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    stage_look(&stage, (KzLook){.sun.shadow_distance = 20,
                                .haze.density = 0.02f,
                                .finish = {.no_bloom = true, .no_occlusion = true}});
    stage.camera = (KzCamera){.position = {{0, 4, 6}}};
    stage_floor(&stage, (KzMaterialDesc){.color = kz_rgb(0x80a060)});
    for (int i = 0; i < 3; i++)
        stage_add(
            &stage, stage.ball,
            (KzMaterialDesc){.color = kz_rgb(0xe0a040), .metallic = i / 2.0f, .smoothness = 0.6f},
            (KzTransform){{{2.0f * i - 2, 1, 0}}, .scale = {{2, 2, 2}}});
    kz_light_create(stage.world, &(KzLightDesc){{{0, 1, 3}}, kz_rgb(0x4060ff), .intensity = 2},
                    NULL);
    KzImage forward = picture_copy(stage_draw(&stage));
    kz_app_set_quality(stage.drawing->app, KZ_QUALITY_MEDIUM);
    /* Low quality takes the sky's light at each vertex, and has one tap of shadow. */
    assert_between(picture_mean_difference(&forward, stage_draw(&stage)), 0, 3);
    kz_image_free(&forward);
    stage_close(&stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sun_lights_by_the_cosine_and_casts_a_shadow_without_acne),
        cmocka_unit_test(shadow_edges_hold_still_as_the_camera_moves),
        cmocka_unit_test(the_heros_shadow_is_sharper_than_the_cascades),
        cmocka_unit_test(five_hundred_lights_all_reach_their_pixels),
        cmocka_unit_test(a_spot_lights_only_its_cone),
        cmocka_unit_test(forward_and_deferred_light_alike),
        cmocka_unit_test(nothing_is_left_on_the_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
