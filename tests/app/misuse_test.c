/* Mistakes that a game can make are named, and never crash. */
#include "support/drawing.h"

#define assert_warns(function, ...)                         \
    do {                                                    \
        log_capture_begin();                                \
        function(__VA_ARGS__);                              \
        assert_contains(log_capture_end(), #function ": "); \
    } while (0)

/* With a Desc that is all zero. */
#define assert_needs(call, field)                      \
    do {                                               \
        KzError err = {0};                             \
        (void)(call);                                  \
        assert_int_equal(err.code, KZ_ERROR_ARGUMENT); \
        assert_contains(err.cause, field);             \
    } while (0)

static void a_stale_id_is_named_once(void **state)
{
    (void)state;
    Drawing *drawing = drawing_open(16, 16, KZ_QUALITY_LOW);
    KzAssets *assets = drawing->assets;
    KzWorld *world = kz_world_create(assets);
    KzTextureId texture = kz_texture_create(assets, &(KzTextureDesc){.width = 1, 1}, NULL);
    kz_texture_release(assets, texture);
    assert_warns(kz_texture_release, assets, texture);
    log_capture_begin();
    kz_texture_release(assets, texture);
    assert_string_equal(log_capture_end(), "");

    assert_warns(kz_canvas_sprite, drawing->canvas, &(KzSprite){texture});
    assert_warns(kz_object_set_tint, world, (KzObjectId){7, 1}, kz_rgb(0));
    assert_warns(kz_object_destroy, world, (KzObjectId){7, 1});
    assert_warns(kz_character_update, world, (KzCharacterId){0, 9}, 0.1f);
    assert_warns(kz_sound_play, kz_app_audio(drawing->app), (KzSoundId){3, 3}, NULL);
    assert_warns(kz_particles_play, world, &(KzParticlesDesc){{3, 3}});
    assert_warns(kz_mesh_release, assets, (KzMeshId){3, 3});
    KzPhysics *physics = kz_physics_create(NULL, NULL);
    assert_warns(kz_body_destroy, physics, (KzBodyId){3, 3});
    assert_warns(kz_controller_move, physics, (KzControllerId){3, 3}, kz_vec3(0, 0, 0));
    kz_physics_destroy(physics);
    kz_world_destroy(world);
    drawing_close(drawing);
}

static void a_missing_field_is_named(void **state)
{
    (void)state;
    Drawing *drawing = drawing_open(16, 16, KZ_QUALITY_LOW);
    KzAssets *assets = drawing->assets;
    KzWorld *world = kz_world_create(assets);
    KzPhysics *physics = kz_physics_create(NULL, NULL);
    assert_needs(kz_texture_create(assets, &(KzTextureDesc){0}, &err), "path");
    assert_needs(kz_object_create(world, &(KzObjectDesc){0}, &err), "mesh");
    assert_needs(kz_character_create(world, &(KzCharacterDesc){0}, &err), "path");
    assert_needs(kz_sheet_load(assets, &(KzSheetDesc){0}, &err), "path");
    assert_needs(kz_crowd_create(world, &(KzCrowdDesc){0}, &err), "mesh");
    assert_needs(kz_stage_create(world, &(KzStageDesc){0}, &err), "map");
    assert_needs(kz_landscape_create(world, &(KzLandscapeDesc){0}, &err), "terrain");
    assert_needs(kz_terrain_load(NULL, &(KzTerrainDesc){0}, &err), "height");
    assert_needs(kz_level_load(NULL, &(KzLevelDesc){0}, &err), "path");
    assert_needs(kz_csv_load(NULL, &(KzCsvDesc){0}, &err), "path");
    assert_needs(kz_body_create(physics, &(KzBodyDesc){0}, &err), "shape");
    assert_needs(kz_music_play(kz_app_audio(drawing->app), &(KzMusicDesc){0}, &err), "path");
    assert_needs(kz_tile_art_create(assets, NULL, &err), "map");
    assert_needs(kz_scenery_load(world, NULL, &err), "path");
    assert_needs(kz_effect_load(assets, NULL, &err), "path");
    assert_needs(kz_shader_load(assets, NULL, &err), "path");
    assert_needs(kz_pixel_shader_load(assets, NULL, &err), "path");
    assert_needs(kz_font_load(assets, NULL, &err), "path");
    assert_needs(kz_sound_load(kz_app_audio(drawing->app), NULL, &err), "path");
    assert_needs(kz_tilemap_load(NULL, NULL, &err), "path");
    kz_physics_destroy(physics);
    kz_world_destroy(world);
    drawing_close(drawing);
}

static void what_would_quietly_do_nothing_is_named(void **state)
{
    (void)state;
    KzPhysics *physics = kz_physics_create(NULL, NULL);
    assert_warns(kz_shape_create, physics, &(KzShapeDesc){.radius = 0.1f}, NULL);
    KzBodyId wall = kz_body_create_with_shape(physics, &(KzShapeDesc){0}, &(KzBodyDesc){0}, NULL);
    assert_warns(kz_body_add_impulse, physics, wall, GLMS_YUP);
    kz_physics_destroy(physics);
    KzBuilder *builder = kz_builder_create();
    assert_warns(kz_builder_sphere, builder, GLMS_YUP, -1, 0);
    kz_builder_destroy(builder);

    Drawing *drawing = drawing_open(16, 16, KZ_QUALITY_LOW);
    kz_canvas_fill(drawing->canvas, kz_rgb(0xffffff));
    log_capture_begin();
    kz_app_run_frame(drawing->app, KZ_TICK);
    assert_contains(log_capture_end(), "outside `draw`");
    drawing_close(drawing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stale_id_is_named_once),
        cmocka_unit_test(a_missing_field_is_named),
        cmocka_unit_test(what_would_quietly_do_nothing_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
