/* A far copy is judged against the same copy drawn whole. */
#include "render/stage.h"

#define MODELS KZ_SOURCE_DIR "/games/strategy/assets/models/"

static const float FOV = 1.2f;

static KzCrowd *gather(Stage *stage, KzCrowdDesc desc)
{
    KzLook look = bare_look();
    look.sun.direction = kz_vec3(-1, 1, 0.6f);
    look.sky.horizon = kz_rgb(0xff00ff);
    look.ambient = (KzAmbient){kz_rgb(0x808080), kz_rgb(0x808080)};
    stage_look(stage, look);
    KzError err;
    desc.material = kz_material_create(
        stage->assets, &(KzMaterialDesc){.double_sided = true, .tint_by_alpha = true}, NULL);
    KzCrowd *crowd = kz_crowd_create(stage->world, &desc, &err);
    kz_material_release(stage->assets, desc.material);
    assert_ok(crowd, err);
    return crowd;
}

typedef struct Figure {
    float area;
    vec2s middle;
    vec3s color;
    int64_t triangles;
} Figure;

static Figure measure(Stage *stage)
{
    const KzImage *picture = stage_draw(stage);
    Figure figure = {.triangles = kz_world_stats(stage->world).triangles};
    for (int y = 0; y < STAGE_SIZE; y++)
        for (int x = 0; x < STAGE_SIZE; x++) {
            Pixel pixel = picture_pixel(picture, x, y);
            if (pixel.b - pixel.g > 100) continue;
            figure.area++;
            figure.middle = glms_vec2_add(figure.middle, kz_vec2(x, y));
            figure.color = glms_vec3_add(figure.color, kz_vec3(pixel.r, pixel.g, pixel.b));
        }
    figure.middle = glms_vec2_divs(figure.middle, figure.area);
    figure.color = glms_vec3_divs(figure.color, figure.area);
    return figure;
}

static void check_alike(Figure got, Figure wanted, float area_share)
{
    assert_near(got.area, wanted.area, area_share * wanted.area);
    assert_near(glms_vec2_distance(got.middle, wanted.middle), 0, 2);
    assert_vec3_near(got.color, wanted.color, 22);
}

/* `pitch` is from eye level, and `aside` turns the camera until the origin is at its edge. */
static KzCamera view_from(float distance, float yaw, float pitch, float aside)
{
    vec3s back = kz_vec3(sinf(yaw) * cosf(pitch), sinf(pitch), cosf(yaw) * cosf(pitch));
    return (KzCamera){glms_vec3_scale(back, distance),
                      glms_vec3_scale(kz_vec3(cosf(yaw), 0, -sinf(yaw)), aside * distance),
                      .fov = FOV, .far_plane = 1000};
}

static void compare_all_round(KzCrowdDesc desc, KzCopy copy, float distance, float area_share)
{
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    KzCrowd *crowds[2];
    for (int i = 0; i < 2; i++) {
        desc.impostor_size = i ? 64 : 8;
        crowds[i] = gather(&stage, desc);
    }
    for (int view = 0; view < 12; view++) {
        static const float pitches[] = {0.02f, 0.7f, 1.56f};
        stage.camera = view_from(distance, view * 1.1f, pitches[view % 3], view % 2 * 0.45f);
        Figure figures[2];
        for (int i = 0; i < 2; i++) {
            KzCopyId id = kz_copy_create(crowds[i], &copy, NULL);
            figures[i] = measure(&stage);
            kz_copy_destroy(crowds[i], id);
        }
        assert_true(figures[0].triangles > 50 && figures[1].triangles == 2);
        check_alike(figures[1], figures[0], area_share);
    }
    for (int i = 0; i < 2; i++) kz_crowd_destroy(crowds[i]);
    stage_close(&stage);
}

static void an_impostor_matches_its_model_from_overhead_and_eye_level_at_the_edge_too(void **state)
{
    (void)state;
    compare_all_round((KzCrowdDesc){MODELS "tower.glb"},
                      (KzCopy){{.rotation = kz_quat_from_yaw(0.4f)}}, 62, 0.15f);
}

static void an_impostor_plays_its_clip_in_its_tint(void **state)
{
    (void)state;
    for (int clip = 0; clip < 2; clip++)
        compare_all_round((KzCrowdDesc){MODELS "horseman.glb", .clips = {"gallop", "fall"}},
                          (KzCopy){.tint = kz_rgb(0xd02010), .clip = clip, 1}, 14, 0.3f);
}

static void a_copy_recedes_through_its_levels_with_no_jump(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    KzCrowd *crowd = gather(&stage, (KzCrowdDesc){MODELS "horseman.glb", .impostor_size = 32});
    kz_copy_create(crowd, &(KzCopy){{.position.y = -1.5f}, kz_rgb(0x20a040)}, NULL);
    Figure last = {0};
    int changes = 0;
    for (int step = 0; step < 160; step++) {
        stage.camera = view_from(4.5f * powf(1.01f, step), 1.3f, 0.3f, 0);
        Figure figure = measure(&stage);
        if (step) check_alike(figure, last, 0.16f);
        changes += figure.triangles < last.triangles;
        last = figure;
    }
    assert_true(changes >= 1 && last.triangles == 2);
    kz_crowd_destroy(crowd);
    stage_close(&stage);
}

static void an_army_takes_a_few_draw_calls(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    KzCrowd *crowd = gather(&stage, (KzCrowdDesc){MODELS "spearman.glb", .clips = {"walk"}});
    for (int x = 0; x < 50; x++)
        for (int z = 0; z < 100; z++)
            kz_copy_create(crowd, &(KzCopy){{{{x - 25, 0, -z}}}, .phase = 0.37f * (x + z)}, NULL);
    stage.camera = (KzCamera){{{0, 2, 3}}, {{0, 0, -20}}};
    stage_draw(&stage);
    stage_draw(&stage);
    assert_between(kz_world_stats(stage.world).visible_objects, 3000, 5100);
    assert_between(kz_app_stats(stage.drawing->app).draw_calls, 2, 16);
    kz_crowd_destroy(crowd);
    stage_close(&stage);
}

static void any_kind_of_model_makes_a_crowd_and_a_bad_desc_is_named(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_LOW);
    KzError err;
    KzCrowd *crowd = kz_crowd_create(
        stage.world,
        &(KzCrowdDesc){KZ_SOURCE_DIR "/games/ninja/assets/hero.vrm", .clips = {"run"}, 64}, &err);
    assert_ok(crowd, err);
    KzLook look = bare_look();
    look.sky.horizon = kz_rgb(0xff00ff);
    stage_look(&stage, look);
    kz_copy_create(crowd, &(KzCopy){.phase = 0.3f}, NULL);
    stage.camera = view_from(8, 1, 0.2f, 0);
    Figure figure = measure(&stage);
    assert_true(figure.triangles == 2 && figure.area > 30);
    kz_crowd_destroy(crowd);

    assert_null(
        kz_crowd_create(stage.world, &(KzCrowdDesc){MODELS "tree.glb", .clips = {"sway"}}, &err));
    assert_contains(err.cause, "no clip named \"sway\"");
    assert_null(
        kz_crowd_create(stage.world, &(KzCrowdDesc){MODELS "tree.glb", .impostor_size = 48}, &err));
    assert_contains(err.cause, "impostor_size is 48");
    stage_close(&stage);
}

static void a_fine_mesh_is_simplified_where_it_looks_the_same(void **state)
{
    (void)state;
    Stage stage = stage_open(KZ_QUALITY_MEDIUM);
    KzBuilder *builder = kz_builder_create();
    kz_builder_sphere(builder, kz_vec3(0, 0, 0), 1, 96);
    KzMeshData data;
    assert_true(kz_builder_finish(builder, &data, NULL));
    KzObjectId balls[2];
    for (int i = 0; i < 2; i++) {
        data.simplify = i;
        KzMeshId mesh = kz_mesh_create(stage.assets, &data, NULL);
        balls[i] = stage_add(&stage, mesh, (KzMaterialDesc){0}, (KzTransform){0});
        kz_mesh_release(stage.assets, mesh);
    }
    kz_builder_destroy(builder);
    for (int step = 0; step < 6; step++) {
        stage.camera = view_from(2 << step, 0.3f, 0.6f, 0);
        kz_object_set_hidden(stage.world, balls[0], false);
        kz_object_set_hidden(stage.world, balls[1], true);
        KzImage whole = picture_copy(stage_draw(&stage));
        kz_object_set_hidden(stage.world, balls[0], true);
        kz_object_set_hidden(stage.world, balls[1], false);
        assert_between(picture_mean_difference(&whole, stage_draw(&stage)), 0, 0.5);
        assert_between(kz_world_stats(stage.world).triangles, 1,
                       data.index_count / (step < 3 ? 3.0 : 20.0));
        kz_image_free(&whole);
    }
    stage_close(&stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_impostor_matches_its_model_from_overhead_and_eye_level_at_the_edge_too),
        cmocka_unit_test(an_impostor_plays_its_clip_in_its_tint),
        cmocka_unit_test(a_copy_recedes_through_its_levels_with_no_jump),
        cmocka_unit_test(an_army_takes_a_few_draw_calls),
        cmocka_unit_test(any_kind_of_model_makes_a_crowd_and_a_bad_desc_is_named),
        cmocka_unit_test(a_fine_mesh_is_simplified_where_it_looks_the_same),
        cmocka_unit_test(nothing_is_left_on_the_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
