#include "support/drawing.h"

#include "assets/bank.h"

static const KzMeshData triangle = {
    .vertex_count = 3,
    .index_count = 3,
    .indices = (const uint32_t[]){0, 1, 2},
    .positions = (const vec3s[]){{{0, 0, 0}}, {{2, 0, 0}}, {{0, 3, 0}}},
};

static const char *small_png(const char *name)
{
    const char *path = scratch_path(name);
    uint8_t pixels[3 * 2 * 4] = {0};
    assert_true(kz_image_save_png(&(KzImage){3, 2, KZ_PIXEL_RGBA8, pixels}, path, NULL));
    return path;
}

static int gpu_objects(const KzAssets *assets)
{
    return kz_gfx_stats(kz_assets_gfx(assets)).live_objects;
}

static void a_file_loaded_twice_is_one_copy_freed_with_its_last_user(void **state)
{
    (void)state;
    Drawing *drawing = drawing_open(8, 8, KZ_QUALITY_LOW);
    KzAssets *assets = drawing->assets;
    int count = kz_assets_count(assets), on_gpu = gpu_objects(assets);
    kz_files_mount_folder(kz_assets_files(assets), scratch_path("art"));
    KzTextureId first =
        kz_texture_create(assets, &(KzTextureDesc){small_png("art/brick.png")}, NULL);
    KzTextureId second = kz_texture_create(assets, &(KzTextureDesc){"../art/Brick.PNG"}, NULL);
    assert_memory_equal(&first, &second, sizeof first);
    assert_int_equal(kz_assets_count(assets), count + 1);
    assert_int_equal(gpu_objects(assets), on_gpu + 1);

    kz_texture_release(assets, first);
    assert_near(kz_texture_size(assets, second).x, 3, 0);
    kz_texture_release(assets, second);
    assert_near(kz_texture_size(assets, second).x, 0, 0);
    assert_int_equal(kz_assets_count(assets), count);
    assert_int_equal(gpu_objects(assets), on_gpu);

    /* The slot is reused, and the old id cannot free its new owner. */
    KzTextureId third = kz_texture_create(assets, &(KzTextureDesc){"brick.png"}, NULL);
    kz_texture_release(assets, first);
    assert_near(kz_texture_size(assets, third).y, 2, 0);
    kz_texture_release(assets, third);
    drawing_close(drawing);
}

static void an_object_keeps_all_that_it_is_made_of(void **state)
{
    (void)state;
    Drawing *drawing = drawing_open(8, 8, KZ_QUALITY_LOW);
    KzAssets *assets = drawing->assets;
    KzWorld *world = kz_world_create(assets);
    int count = kz_assets_count(assets);
    KzTextureId texture = kz_texture_create(assets, &(KzTextureDesc){small_png("kept.png")}, NULL);
    KzObjectDesc desc = {
        kz_mesh_create(assets, &triangle, NULL),
        kz_material_create(assets, &(KzMaterialDesc){.color_map.texture = texture}, NULL)};
    KzObjectId objects[] = {kz_object_create(world, &desc, NULL),
                            kz_object_create(world, &desc, NULL)};
    kz_texture_release(assets, texture);
    kz_mesh_release(assets, desc.mesh);
    kz_material_release(assets, desc.material);
    kz_object_destroy(world, objects[0]);
    assert_int_equal(kz_assets_count(assets), count + 3);
    assert_vec3_near(kz_mesh_bounds(assets, desc.mesh).max, kz_vec3(2, 3, 0), 0);
    kz_object_destroy(world, objects[1]);
    assert_int_equal(kz_assets_count(assets), count);
    kz_world_destroy(world);
    drawing_close(drawing);
}

static void a_leak_is_counted_and_named(void **state)
{
    (void)state;
    KzApp *app = kz_app_create(&(KzAppDesc){.settings = {8, 8, .headless = true}}, NULL);
    assert_non_null(app);
    kz_texture_create(kz_app_assets(app), &(KzTextureDesc){small_png("forgotten.png")}, NULL);
    log_capture_begin();
    KzAppResult result = kz_app_destroy(app);
    assert_contains(log_capture_end(), "forgotten.png");
    assert_int_equal(result.leaked_objects, 1);
}

static void bad_files_and_meshes_are_refused_by_name(void **state)
{
    (void)state;
    Drawing *drawing = drawing_open(8, 8, KZ_QUALITY_LOW);
    KzError err;
    assert_int_equal(
        kz_texture_create(drawing->assets, &(KzTextureDesc){"absent.png"}, &err).generation, 0);
    assert_string_equal(err.file, "absent.png");
    KzTextureDesc cut = {scratch_file("cut.png", "\x89PNG\r\n\x1a\n", 8)};
    assert_int_equal(kz_texture_create(drawing->assets, &cut, &err).generation, 0);
    assert_contains(err.file, "cut.png");

    KzMeshData meshes[] = {triangle, triangle, triangle, triangle};
    const char *const causes[] = {"indices[2] is 3", "positions[1]", "levels[0]", "morphs[0]"};
    meshes[0].indices = (const uint32_t[]){0, 1, 3};
    meshes[1].positions = (const vec3s[]){{{0}}, {{NAN}}, {{0}}};
    meshes[2].levels[0] = (KzMeshLevel){2, 3};
    meshes[2].level_count = 1;
    meshes[3].morphs = &(KzMorphTarget){1, (const uint32_t[]){9}, triangle.positions};
    meshes[3].morph_count = 1;
    for (int i = 0; i < KZ_COUNT(meshes); i++) {
        assert_int_equal(kz_mesh_create(drawing->assets, &meshes[i], &err).generation, 0);
        assert_contains(err.cause, causes[i]);
    }
    drawing_close(drawing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_loaded_twice_is_one_copy_freed_with_its_last_user),
        cmocka_unit_test(an_object_keeps_all_that_it_is_made_of),
        cmocka_unit_test(a_leak_is_counted_and_named),
        cmocka_unit_test(bad_files_and_meshes_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
