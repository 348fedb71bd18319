/* Mistakes that a game can make are named, and never crash. */
#include "fixtures/gltf.h"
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

static void a_null_desc_is_an_empty_one_and_null_text_is_named(void **state)
{
    (void)state;
    Drawing *drawing = drawing_open(16, 16, KZ_QUALITY_LOW);
    KzAssets *assets = drawing->assets;
    KzWorld *world = kz_world_create(assets);
    KzPhysics *physics = kz_physics_create(NULL, NULL);
    assert_needs(kz_texture_create(assets, NULL, &err), "path");
    assert_needs(kz_object_create(world, NULL, &err), "mesh");
    assert_needs(kz_character_create(world, NULL, &err), "path");
    assert_needs(kz_crowd_create(world, NULL, &err), "mesh");
    assert_needs(kz_body_create(physics, NULL, &err), "shape");
    assert_needs(kz_block_create(world, NULL, NULL, &err), "physics");
    KzPhysics2 *flat = kz_physics2_create(NULL, NULL);
    assert_true(kz_body2_create(flat, NULL, NULL).generation);
    assert_needs(kz_joint2_create(flat, NULL, &err), "two bodies");
    kz_physics2_destroy(flat);
    assert_needs(kz_model_data_load(NULL, NULL, &err), "path");
    assert_needs(kz_file_write(NULL, "a", 1, &err), "path");
    assert_true(kz_light_create(world, NULL, NULL).generation &&
                kz_world_set_look(world, NULL, NULL));
    assert_true(kz_controller_create(physics, NULL, NULL).generation);
    assert_warns(kz_canvas_text, drawing->canvas, kz_vec2(0, 0), NULL, NULL);
    assert_warns(kz_phrase, NULL, NULL);
    assert_false(kz_input_held(kz_app_input(drawing->app), NULL));
    assert_false(kz_animator_is_finished(kz_character_animator(world, (KzCharacterId){0})));
    assert_null(kz_pose_create(kz_character_data(world, (KzCharacterId){0})));
    kz_physics_destroy(physics);
    kz_world_destroy(world);
    drawing_close(drawing);
}

static void values_out_of_range_are_named(void **state)
{
    (void)state;
    Drawing *drawing = drawing_open(16, 16, KZ_QUALITY_LOW);
    KzWorld *world = kz_world_create(drawing->assets);
    assert_needs(kz_light_create(world, &(KzLightDesc){.cone = 45}, &err), "KzLightDesc.cone");
    assert_needs(kz_trail_create(world, &(KzTrailDesc){.life = -1}, &err), "KzTrailDesc.life");
    assert_needs(
        kz_material_create(drawing->assets, &(KzMaterialDesc){.color = {255, 0, 0, 255}}, &err),
        "color");
    KzGrid *grid = kz_grid_create(&(KzGridDesc){2, 2}, NULL);
    assert_needs(kz_flow_create(grid, 0, (KzSpot){2, 0}, &err), "goal");
    kz_grid_destroy(grid);
    assert_warns(kz_tilemap_layer_offset, &(KzTilemap){0}, -1, kz_vec2(0, 0));
    assert_warns(kz_world_draw, world, &(KzCamera){.fov = 60}, 0);
    assert_warns(kz_bus_set_volume, kz_app_audio(drawing->app), 99, 1);

    Gltf rig = gltf_rig();
    KzCharacterId figure =
        kz_character_create(world, &(KzCharacterDesc){gltf_save(&rig, "rig.glb")}, NULL);
    assert_warns(kz_character_perform, world, figure, "wlak");
    assert_warns(kz_character_attach, world, figure, &(KzAttachDesc){.node = "head"});
    kz_world_destroy(world);
    drawing_close(drawing);

    const KzState states[2] = {0};
    KzStateMachine machine = {0};
    kz_state_machine_change(&machine, 2);
    assert_warns(kz_state_machine_settle, &machine, states, KZ_COUNT(states), NULL);
    assert_true(machine.entered && machine.state == 0 && !machine.changing);
}

static void a_release_too_many_leaves_an_asset_to_its_users(void **state)
{
    (void)state;
    Drawing *drawing = drawing_open(16, 16, KZ_QUALITY_LOW);
    KzAssets *assets = drawing->assets;
    KzWorld *world = kz_world_create(assets);
    Gltf rig = gltf_rig();
    KzModelId model = kz_model_load(assets, gltf_save(&rig, "rig.glb"), NULL);
    KzCharacterId figure = kz_character_create(world, &(KzCharacterDesc){.model = model}, NULL);
    kz_model_release(assets, model);
    int count = kz_assets_count(assets);
    assert_warns(kz_model_release, assets, model);
    assert_warns(kz_material_release, assets, kz_character_material(world, figure, 0));
    assert_int_equal(kz_assets_count(assets), count);
    kz_world_draw(world, NULL, 0);
    kz_world_destroy(world);
    drawing_close(drawing);
}

static void an_owner_that_goes_too_soon_waits_for_its_borrowers(void **state)
{
    (void)state;
    Drawing *drawing = drawing_open(16, 16, KZ_QUALITY_LOW);
    Gltf rig = gltf_rig();
    const char *path = gltf_save(&rig, "rig.glb");
    KzWorld *world = kz_world_create(drawing->assets);
    KzScenery *scenery = kz_scenery_load(world, path, NULL);
    KzCrowd *crowd = kz_crowd_create(world, &(KzCrowdDesc){path}, NULL);
    assert_warns(kz_world_destroy, world);
    kz_scenery_destroy(scenery);
    kz_crowd_destroy(crowd);

    KzPhysics *physics = kz_physics_create(NULL, NULL);
    KzLevel *level = kz_level_load(NULL, &(KzLevelDesc){path, .physics = physics}, NULL);
    assert_warns(kz_physics_destroy, physics);
    kz_level_destroy(level);
    drawing_close(drawing);
}

static void an_id_of_another_world_is_stale(void **state)
{
    (void)state;
    Drawing *drawing = drawing_open(16, 16, KZ_QUALITY_LOW);
    KzWorld *first = kz_world_create(drawing->assets);
    KzLightId old = kz_light_create(first, NULL, NULL);
    kz_world_destroy(first);
    KzWorld *second = kz_world_create(drawing->assets);
    assert_int_equal(kz_light_create(second, NULL, NULL).index, old.index);
    assert_warns(kz_light_destroy, second, old);
    kz_world_destroy(second);
    drawing_close(drawing);
}

static void blunder(KzApp *app, void *user)
{
    (void)user;
    KzWorld *world = kz_world_create(kz_app_assets(app));
    assert_warns(kz_world_draw, world, NULL, 0);
    kz_world_destroy(world);
    assert_warns(kz_app_destroy, app);
}

static void a_tick_can_neither_draw_nor_destroy_its_app(void **state)
{
    (void)state;
    KzApp *app = kz_app_create(&(KzAppDesc){.settings = {.headless = true}, .tick = blunder}, NULL);
    assert_false(kz_app_run_frame(app, KZ_TICK));
    assert_int_equal(kz_app_destroy(app).ticks, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stale_id_is_named_once),
        cmocka_unit_test(a_missing_field_is_named),
        cmocka_unit_test(what_would_quietly_do_nothing_is_named),
        cmocka_unit_test(a_null_desc_is_an_empty_one_and_null_text_is_named),
        cmocka_unit_test(values_out_of_range_are_named),
        cmocka_unit_test(a_release_too_many_leaves_an_asset_to_its_users),
        cmocka_unit_test(an_owner_that_goes_too_soon_waits_for_its_borrowers),
        cmocka_unit_test(an_id_of_another_world_is_stale),
        cmocka_unit_test(a_tick_can_neither_draw_nor_destroy_its_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
