#include "render/stage.h"
#include "support/allocations.h"

static const KzMaterialDesc unlit = {KZ_SHADING_UNLIT};

static Stage open_plain(void)
{
    Stage stage = stage_open(KZ_QUALITY_HIGH);
    KzLook look = bare_look();
    look.plain = true;
    stage_look(&stage, look);
    return stage;
}

static void objects_that_share_a_mesh_and_material_are_one_draw(void **state)
{
    (void)state;
    Stage stage = open_plain();
    for (int i = 0; i < 1600; i++) {
        int column = i % 40, row = i / 40;
        KzObjectDesc desc = {
            stage.tile,
            .transform = {{{column - 19.5f, 0, row - 19.5f}}, .scale = {{0.8f, 1, 0.8f}}},
            .tint = kz_rgb(column < 20 ? 0xff0000 : 0x0000ff)};
        kz_object_create(stage.world, &desc, NULL);
    }
    const KzImage *picture = stage_draw(&stage);
    assert_over(picture, -3.5f, 3.5f, 0xff0000, 0);
    assert_over(picture, 0.5f, -3.5f, 0x0000ff, 0);
    assert_int_equal(kz_app_stats(stage.drawing->app).draw_calls, 1);
    KzWorldStats stats = kz_world_stats(stage.world);
    assert_int_equal(stats.objects, 1600);
    assert_int_equal(stats.visible_objects, 64);
    assert_int_equal(stats.triangles, 128);
    stage_close(&stage);
}

static void plain_shading_is_applied_to_the_bytes(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_HIGH);
    stage_look(&stage, (KzLook){.sun.direction = {{0.6f, 0.8f, 0}},
                                .sky.horizon = kz_rgb(0x66bfff),
                                .plain = true});
    stage_add(&stage, stage.tile, (KzMaterialDesc){.color = kz_rgb(0xc86400)}, (KzTransform){0});
    const KzImage *picture = stage_draw(&stage);
    assert_over(picture, 0, 0, 0xae5700, 1); /* 0.35 + 0.65 * 0.8 of it. */
    assert_over(picture, 3, 3, 0x66bfff, 0);
    stage_close(&stage);
}

static void objects_move_hide_change_and_go(void **state)
{
    (void)state;
    Stage stage = open_plain();
    KzObjectId object = stage_add(&stage, stage.tile, unlit, (KzTransform){{{50, 0, 0}}});
    assert_int_equal(picture_count_color(stage_draw(&stage), 0xffffff, 0), 0);
    kz_object_set_transform(stage.world, object, (KzTransform){{{2, 0, -2}}});
    assert_over(stage_draw(&stage), 2, -2, 0xffffff, 0);

    KzMaterialId yellow = kz_material_create(
        stage.assets, &(KzMaterialDesc){KZ_SHADING_UNLIT, kz_rgb(0xffff00)}, NULL);
    kz_object_set_material(stage.world, object, yellow);
    kz_object_set_tint(stage.world, object, kz_rgb(0x00ffff));
    assert_over(stage_draw(&stage), 2, -2, 0x00ff00, 0);
    assert_true(kz_material_set(stage.assets, yellow, &unlit, NULL));
    assert_over(stage_draw(&stage), 2, -2, 0x00ffff, 0);
    kz_material_release(stage.assets, yellow);

    kz_object_set_hidden(stage.world, object, true);
    assert_over(stage_draw(&stage), 2, -2, 0, 0);
    kz_object_destroy(stage.world, object);
    KzObjectId heir = stage_add(&stage, stage.tile, unlit, (KzTransform){0});
    kz_object_set_hidden(stage.world, object, true);
    kz_object_destroy(stage.world, object);
    assert_false(kz_object_exists(stage.world, object));
    assert_true(kz_object_exists(stage.world, heir));
    assert_over(stage_draw(&stage), 0, 0, 0xffffff, 0);
    stage_close(&stage);
}

static void a_mirrored_object_still_shows_its_outside(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    KzObjectId turned =
        stage_add(&stage, stage.tile, (KzMaterialDesc){0}, (KzTransform){{{2, 0, 0}}});
    stage_add(&stage, stage.tile, (KzMaterialDesc){0}, (KzTransform){.scale = {{-1, 1, 1}}});
    kz_object_set_transform(stage.world, turned, (KzTransform){{{2, 0, 0}}, .scale = {{1, 1, -1}}});
    const KzImage *picture = stage_draw(&stage);
    assert_over(picture, 0, 0, 0xffffff, 2);
    assert_over(picture, 2, 0, 0xffffff, 2);
    stage_close(&stage);
}

static void distance_picks_a_level(void **state)
{
    (void)state;
    Stage stage = open_plain();
    KzBuilder *builder = kz_builder_create();
    for (int level = 0; level < 2; level++) {
        kz_builder_set_range(builder, 20.0f * level, 20.0f * (level + 1));
        kz_builder_set_color(builder, kz_rgb(level ? 0x0000ff : 0xff0000));
        kz_builder_box(builder, kz_vec3(0, 0, 0), kz_vec3(1, 1, 1));
    }
    KzMeshData data;
    assert_true(kz_builder_finish(builder, &data, NULL));
    KzMeshId mesh = kz_mesh_create(stage.assets, &data, NULL);
    for (int i = 0; i < 3; i++)
        stage_add(&stage, mesh, unlit, (KzTransform){{{2.0f * i - 2, -20.0f * i, 0}}});
    kz_mesh_release(stage.assets, mesh);
    kz_builder_destroy(builder);
    const KzImage *picture = stage_draw(&stage);
    assert_over(picture, -2, 0, 0xff0000, 0);
    assert_over(picture, 0, 0, 0x0000ff, 0);
    assert_over(picture, 2, 0, 0, 0);
    stage_close(&stage);
}

static void debug_lines_last_one_frame_and_show_faintly_through_things(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    stage_add(&stage, stage.tile, (KzMaterialDesc){KZ_SHADING_UNLIT, kz_rgb(0)},
              (KzTransform){{{2, 3, 0}}});
    kz_debug_arrow(stage.world, kz_vec3(-3, 0, 0.03f), kz_vec3(3.5f, 0, 0.03f), kz_rgb(0x00ff00));
    kz_debug_box(stage.world, (KzBox){{{-3, 0, 2.03f}}, {{-1, 1, 3}}}, kz_rgb(0xff0000));
    kz_debug_sphere(stage.world, kz_vec3(0, 0, -2.5f), 1, kz_rgb(0x0000ff));
    const KzImage *picture = stage_draw(&stage);
    picture_keep(picture, "debug-lines");
    assert_over(picture, -2, 0.03f, 0x00ff00, 0);
    assert_between(pixel_over(picture, 1.8f, 0.03f).g, 30, 80);
    assert_over(picture, -2, 2.03f, 0xff0000, 0);
    assert_true(picture_count_color(picture, 0x0000ff, 0) > 100);
    assert_int_equal(picture_count_color(stage_draw(&stage), 0, 0), STAGE_SIZE * STAGE_SIZE);
    stage_close(&stage);
}

static void two_worlds_coexist(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW), other = stage;
    other.world = kz_world_create(stage.assets);
    KzLook look = bare_look();
    look.sky.horizon = kz_rgb(0x2040c0);
    stage_look(&other, look);
    stage_add(&stage, stage.tile, unlit, (KzTransform){0});
    assert_over(stage_draw(&other), 0, 0, 0x2040c0, 1);
    assert_over(stage_draw(&stage), 0, 0, 0xffffff, 0);
    kz_world_destroy(other.world);
    assert_over(stage_draw(&stage), 2, 2, 0, 0);
    stage_close(&stage);
}

static void any_size_and_quality_can_follow_any_other(void **state)
{
    (void)state;
    const int sizes[][2] = {{1, 1}, {1200, 500}, {3, 200}, {64, 64}};
    Stage stage = stage_open(KZ_QUALITY_LOW);
    stage_look(&stage, (KzLook){.finish.tone_map = KZ_TONE_NONE});
    stage_add(&stage, stage.tile, (KzMaterialDesc){KZ_SHADING_UNLIT, kz_rgb(0x4080c0)},
              (KzTransform){.scale = {{99, 1, 99}}});
    for (int i = 0; i < KZ_COUNT(sizes); i++) {
        kz_app_set_size(stage.drawing->app, sizes[i][0], sizes[i][1]);
        kz_app_set_quality(stage.drawing->app, (KzQuality)(KZ_QUALITY_LOW + (i + 2) % 3));
        assert_int_equal(picture_count_color(stage_draw(&stage), 0x4080c0, 1),
                         sizes[i][0] * sizes[i][1]);
    }
    stage_close(&stage);
}

static void count_allocations(KzApp *app, void *user)
{
    (void)app;
    Stage *stage = user;
    allocations_made();
    kz_debug_line(stage->world, kz_vec3(0, 0, 0), kz_vec3(1, 1, 1), kz_rgb(0xffffff));
    kz_world_draw(stage->world, &stage->camera, 0);
    assert_int_equal(allocations_made(), 0);
}

static void a_steady_frame_allocates_nothing(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    stage_look(&stage, (KzLook){0});
    KzObjectId mover = {0};
    for (int i = 0; i < 300; i++) {
        vec3s place = kz_vec3(i % 7 - 3.0f, 0, i % 5 - 2.0f);
        mover = stage_add(&stage, stage.cube,
                          (KzMaterialDesc){.alpha_mode = i % 2 ? KZ_ALPHA_BLEND : KZ_ALPHA_OPAQUE},
                          (KzTransform){place});
        kz_light_create(stage.world, &(KzLightDesc){place, .range = 1}, NULL);
    }
    kz_debug_line(stage.world, kz_vec3(0, 0, 0), kz_vec3(1, 1, 1), kz_rgb(0xffffff));
    stage_draw(&stage);
    assert_true(allocations_made() > 0);
    kz_object_set_transform(stage.world, mover, (KzTransform){{{1, 0.9f, 1}}});
    stage_draw(&stage);
    kz_object_set_transform(stage.world, mover, (KzTransform){{{1, 1, 1}}});
    drawing_frame(stage.drawing, count_allocations, &stage);
    stage_close(&stage);
}

static void low_quality_does_without_minor_objects(void **state)
{
    (void)state;
    for (KzQuality quality = KZ_QUALITY_LOW; quality <= KZ_QUALITY_MEDIUM; quality++) {
        Stage stage = stage_open(quality);
        kz_object_create(stage.world, &(KzObjectDesc){stage.cube}, NULL);
        kz_object_create(stage.world,
                         &(KzObjectDesc){stage.cube, .transform.position.x = 2, .minor = true},
                         NULL);
        const KzImage *picture = stage_draw(&stage);
        assert_true(pixel_over(picture, 0, 0).r > 100);
        assert_int_equal(pixel_over(picture, 2, 0).r > 100, quality != KZ_QUALITY_LOW);
        stage_close(&stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(low_quality_does_without_minor_objects),
        cmocka_unit_test(objects_that_share_a_mesh_and_material_are_one_draw),
        cmocka_unit_test(plain_shading_is_applied_to_the_bytes),
        cmocka_unit_test(objects_move_hide_change_and_go),
        cmocka_unit_test(a_mirrored_object_still_shows_its_outside),
        cmocka_unit_test(distance_picks_a_level),
        cmocka_unit_test(debug_lines_last_one_frame_and_show_faintly_through_things),
        cmocka_unit_test(two_worlds_coexist),
        cmocka_unit_test(any_size_and_quality_can_follow_any_other),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(nothing_is_left_on_the_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
