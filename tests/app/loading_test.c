#include "app/run.h"

#include <unistd.h>

#define NINJA KZ_SOURCE_DIR "/games/ninja/assets/"

static const char *copy_to_scratch(const char *path)
{
    KzBytes bytes;
    assert_true(kz_files_read(NULL, path, &bytes, NULL));
    const char *copy = scratch_file(kz_path_name(path), bytes.data, bytes.size);
    kz_bytes_free(&bytes);
    return copy;
}

static KzLoadState finish(KzApp *app, const KzLoading *loading, KzError *err)
{
    float progress = kz_loading_progress(loading);
    assert_near(progress, 0, 0);
    while (kz_loading_state(loading, err) == KZ_LOAD_BUSY) {
        assert_true(progress < 1);
        assert_true(kz_app_run_frame(app, KZ_TICK));
        assert_true(kz_loading_progress(loading) >= progress);
        progress = kz_loading_progress(loading);
    }
    assert_near(progress, 1, 0);
    return kz_loading_state(loading, err);
}

static void what_has_loaded_is_found_in_the_bank(void **state)
{
    (void)state;
    KzApp *app = open_app((KzAppDesc){0}, "");
    KzAssets *assets = kz_app_assets(app);
    uint8_t pixels[3 * 2 * 4] = {0};
    const char *paths[] = {copy_to_scratch(NINJA "hero.vrm"),
                           copy_to_scratch(NINJA "sounds/go.ogg"), scratch_path("絵.PNG"),
                           NINJA "title.replay"};
    assert_true(kz_image_save_png(&(KzImage){3, 2, .pixels = pixels}, paths[2], NULL));
    int before = kz_assets_count(assets);
    KzLoading *loading = kz_loading_create(app, paths, KZ_COUNT(paths));
    assert_int_equal(finish(app, loading, NULL), KZ_LOAD_READY);

    /* So any load that read them again would fail. */
    for (int i = 0; i < 3; i++) assert_int_equal(truncate(paths[i], 0), 0);
    KzModelId model = kz_model_load(assets, paths[0], NULL);
    KzSoundId sound = kz_sound_load(kz_app_audio(app), paths[1], NULL);
    KzTextureId texture = kz_texture_create(assets, &(KzTextureDesc){paths[2]}, NULL);
    kz_loading_destroy(loading);
    assert_true(kz_model_data_facts(kz_model_data(assets, model)).joints > 20);
    assert_true(kz_sound_duration(kz_app_audio(app), sound) > 0.1f);
    assert_near(kz_texture_size(assets, texture).x, 3, 0);
    kz_model_release(assets, model);
    kz_sound_release(kz_app_audio(app), sound);
    kz_texture_release(assets, texture);
    assert_int_equal(kz_assets_count(assets), before);
    close_app(app);
}

static void the_first_bad_file_is_named_and_the_rest_still_load(void **state)
{
    (void)state;
    KzApp *app = open_app((KzAppDesc){0}, "");
    const char *paths[] = {scratch_file("cut.glb", "glTF", 4), "absent.png",
                           scratch_file("cut.ogg", "OggS", 4), NINJA "sounds/go.ogg"};
    int before = kz_assets_count(kz_app_assets(app));
    KzLoading *loading = kz_loading_create(app, paths, KZ_COUNT(paths));
    KzError err;
    assert_int_equal(finish(app, loading, &err), KZ_LOAD_FAILED);
    assert_contains(err.file, "cut.glb");
    assert_int_equal(kz_assets_count(kz_app_assets(app)), before + 1);
    kz_loading_destroy(loading);
    close_app(app);
}

static void it_can_be_given_up_or_overtaken_at_any_point(void **state)
{
    (void)state;
    KzApp *app = open_app((KzAppDesc){0}, "");
    const char *paths[] = {NINJA "hero.vrm", NINJA "sounds/go.ogg", NINJA "hero.vrm"};
    for (int stop = 0; stop <= 4; stop++) {
        KzLoading *loading = kz_loading_create(app, paths, KZ_COUNT(paths));
        kz_app_run_frame(app, KZ_TICK);
        KzModelId model =
            stop % 2 ? kz_model_load(kz_app_assets(app), paths[0], NULL) : (KzModelId){0};
        kz_files_mount_folder(kz_assets_files(kz_app_assets(app)), "elsewhere");
        while (kz_loading_progress(loading) < stop / 4.0f) kz_app_run_frame(app, KZ_TICK);
        kz_loading_destroy(loading);
        kz_model_release(kz_app_assets(app), model);
    }
    assert_int_equal(close_app(app).leaked_objects, 0);
}

static void waiting_finishes_it_with_no_frame(void **state)
{
    (void)state;
    KzApp *app = open_app((KzAppDesc){0}, "");
    const char *paths[] = {NINJA "hero.vrm",        NINJA "sounds/go.ogg",   NINJA "sounds/hit.ogg",
                           NINJA "sounds/horn.ogg", NINJA "sounds/jump.ogg", "absent.png"};
    for (int count = 5; count <= 6; count++) {
        KzLoading *loading = kz_loading_create(app, paths, count);
        KzError err = {0};
        assert_int_equal(kz_loading_wait(loading, &err), count == 5);
        assert_string_equal(err.file, count == 5 ? "" : "absent.png");
        assert_near(kz_loading_progress(loading), 1, 0);
        kz_loading_destroy(loading);
    }
    close_app(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_has_loaded_is_found_in_the_bank),
        cmocka_unit_test(the_first_bad_file_is_named_and_the_rest_still_load),
        cmocka_unit_test(it_can_be_given_up_or_overtaken_at_any_point),
        cmocka_unit_test(waiting_finishes_it_with_no_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
