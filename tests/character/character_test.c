#include "character/scene.h"
#include "fixtures/gltf.h"
#include "fixtures/images.h"

static const char *save_unlit(Gltf gltf, const char *name)
{
    gltf_set(&gltf, "materials/0/extensions", "{'KHR_materials_unlit': {}}");
    return gltf_save(&gltf, name);
}

/* The triangle, with uvs that equal its positions. */
static Gltf textured_triangle(const char *image)
{
    Gltf gltf = gltf_triangle();
    gltf_set(&gltf, "meshes/0/primitives/0/attributes/TEXCOORD_0", "%d",
             GLTF_FLOATS(&gltf, "VEC2", 3, 0, 0, 1, 0, 0, 1));
    gltf_texture(&gltf, image);
    gltf_set(&gltf, "samplers", "[{'magFilter': 9728}]");
    gltf_set(&gltf, "textures/0/sampler", "0");
    return gltf;
}

static void a_skinned_figure_stands_upright_and_follows_its_clips_and_morphs(void **state)
{
    (void)state;
    Scene scene = open_scene();
    KzCharacterId rig = add(&scene, (KzCharacterDesc){save_unlit(gltf_rig(), "rig.glb")});
    assert_shows(&scene, 0, 1.75, RED);
    assert_shows(&scene, 0, 2.5, BLACK);
    kz_character_play(scene.world, rig,
                      &(KzPlayDesc){kz_character_find_clip(scene.world, rig, "slide")});
    kz_character_update(scene.world, rig, 1.2f);
    kz_pose_set_morph(kz_character_pose(scene.world, rig), RIG_BODY, 0, 1);
    assert_shows(&scene, 0, 1.75, BLACK);
    assert_shows(&scene, 1, 2.5, RED);
    kz_character_set_hidden(scene.world, rig, true);
    kz_character_set_transform(scene.world, rig, (KzTransform){kz_vec3(-2, 0, 0)});
    assert_shows(&scene, -1, 1, BLACK);
    kz_character_set_hidden(scene.world, rig, false);
    assert_shows(&scene, -1, 1, RED);
    close_scene(&scene);
}

/* A white wall behind the figure, on which its shadow falls 1 m lower than it stands. */
static void add_wall(Scene *scene)
{
    Gltf gltf = gltf_triangle();
    gltf_set(&gltf, "nodes/0", "{'mesh': 0, 'translation': [-10, -10, -1], 'scale': [50, 50, 50]}");
    add(scene, (KzCharacterDesc){gltf_save(&gltf, "wall.glb"), .shadow = KZ_SHADOW_NONE});
}

static void hips_that_move_5_m_are_culled_neither_in_the_picture_nor_in_its_shadows(void **state)
{
    (void)state;
    const KzShadow shadows[] = {KZ_SHADOW_NORMAL, KZ_SHADOW_SHARP};
    for (int i = 0; i < KZ_COUNT(shadows); i++) {
        Scene scene = open_scene();
        add_wall(&scene);
        /* Only the head is framed, and past it the wall where its shadow lies. */
        scene.camera = (KzCamera){kz_vec3(5.8f, 2.75f, 0.8f), kz_vec3(5, 1.75f, 0), .fov = 1.2f,
                                  .far_plane = 50};
        KzCharacterId rig =
            add(&scene, (KzCharacterDesc){save_unlit(gltf_rig(), "rig.glb"), .shadow = shadows[i]});
        KzImage nobody = picture_copy(look(&scene));
        kz_pose_sample(kz_character_pose(scene.world, rig), RIG_SLIDE, 1);
        KzImage posed = picture_copy(look(&scene));
        picture_keep(&posed, "hips");

        /* Carried there at rest, it is where its bounds are whatever they follow. */
        kz_pose_sample(kz_character_pose(scene.world, rig), KZ_CLIP_REST, 0);
        kz_character_set_transform(scene.world, rig, (KzTransform){kz_vec3(5, 0, 0)});
        assert_in_range(picture_count_different(&posed, look(&scene), 8), 0, 8);
        int figure = picture_count_color(&posed, RED, 6);
        assert_true(figure > 100);
        assert_true(picture_count_different(&posed, &nobody, 60) - figure > 200);
        kz_image_free(&nobody);
        kz_image_free(&posed);
        close_scene(&scene);
    }
}

static void a_model_loaded_twice_is_one_copy_and_goes_with_its_last_user(void **state)
{
    (void)state;
    Scene scene = open_scene();
    int before = kz_assets_count(scene.assets);
    KzModelId model = kz_model_load(scene.assets, save_unlit(gltf_rig(), "rig.glb"), NULL);
    int loaded = kz_assets_count(scene.assets);
    KzCharacterId first = add(&scene, (KzCharacterDesc){scratch_path("./RIG.glb")});
    KzCharacterId second = add(&scene, (KzCharacterDesc){.model = model});
    assert_int_equal(kz_assets_count(scene.assets), loaded);
    assert_ptr_equal(kz_character_data(scene.world, first), kz_model_data(scene.assets, model));

    kz_model_release(scene.assets, model);
    kz_character_destroy(scene.world, first);
    assert_shows(&scene, 0, 1, RED);
    kz_character_destroy(scene.world, second);
    assert_null(kz_model_data(scene.assets, model));
    assert_int_equal(kz_assets_count(scene.assets), before);
    close_scene(&scene);
}

static void copies_in_different_poses_share_their_draws(void **state)
{
    (void)state;
    Scene scene = open_scene();
    const char *path = save_unlit(gltf_rig(), "rig.glb");
    add(&scene, (KzCharacterDesc){path});
    look(&scene);
    look(&scene);
    int draws = kz_app_stats(scene.drawing->app).draw_calls;
    for (int i = 1; i <= 20; i++)
        kz_pose_sample(kz_character_pose(scene.world, add(&scene, (KzCharacterDesc){path})),
                       RIG_SLIDE, 0.01f * i);
    assert_shows(&scene, 1.1, 1, RED);
    assert_int_equal(kz_app_stats(scene.drawing->app).draw_calls, draws);
    close_scene(&scene);
}

static void two_models_share_an_image_file_whatever_its_case_and_slashes(void **state)
{
    (void)state;
    Scene scene = open_scene();
    scratch_png("tex/face.png", GREEN, BLUE);
    KzCharacterId a = add(
        &scene, (KzCharacterDesc){save_unlit(textured_triangle("{'uri': 'tex/face.png'}"), "a.glb"),
                                  .hidden = true});
    KzCharacterId b = add(&scene, (KzCharacterDesc){save_unlit(
                                      textured_triangle("{'uri': 'Tex\\\\Face.PNG'}"), "b.glb")});
    KzTextureId first =
        kz_material_desc(scene.assets, kz_character_material(scene.world, a, 0)).color_map.texture;
    KzTextureId second =
        kz_material_desc(scene.assets, kz_character_material(scene.world, b, 0)).color_map.texture;
    assert_memory_equal(&first, &second, sizeof first);
    assert_shows(&scene, 0.2, 0.15, GREEN);
    assert_shows(&scene, 0.65, 0.15, BLUE);
    close_scene(&scene);
}

static void a_missing_or_damaged_texture_gives_a_placeholder_and_a_warning(void **state)
{
    (void)state;
    const char *const images[][2] = {{"{'uri': 'tex/gone.png'}", "tex/gone.png: no such file"},
                                     {"{'bufferView': 0}", "image 0: this is not a PNG"}};
    Scene scene = open_scene();
    for (int i = 0; i < KZ_COUNT(images); i++) {
        log_capture_begin();
        KzCharacterId lost =
            add(&scene, (KzCharacterDesc){save_unlit(textured_triangle(images[i][0]), "lost.glb")});
        assert_contains(log_capture_end(), images[i][1]);
        KzMaterialDesc desc =
            kz_material_desc(scene.assets, kz_character_material(scene.world, lost, 0));
        assert_true(kz_texture_size(scene.assets, desc.color_map.texture).x > 0);
        assert_true(picture_count_color(look(&scene), 0xc0c0c0, 50) > 80);
        kz_character_destroy(scene.world, lost);
    }
    close_scene(&scene);
}

static void a_texture_transform_turns_as_the_khronos_viewer_does(void **state)
{
    (void)state;
    /* A quarter turn gives u' = v, so the colour changes going up and not going across. */
    Scene scene = open_scene();
    scratch_png("two.png", GREEN, BLUE);
    Gltf gltf = textured_triangle("{'uri': 'two.png'}");
    gltf_set(&gltf, "materials/0/pbrMetallicRoughness/baseColorTexture/extensions",
             "{'KHR_texture_transform': {'rotation': 1.5707963}}");
    add(&scene, (KzCharacterDesc){save_unlit(gltf, "turned.glb")});
    assert_shows(&scene, 0.65, 0.15, GREEN);
    assert_shows(&scene, 0.15, 0.65, BLUE);
    close_scene(&scene);
}

static void factors_are_linear_and_a_factor_of_zero_means_zero(void **state)
{
    (void)state;
    static const struct {
        const char *mode, *color;
        float cutoff;
        uint32_t shown;
    } cases[] = {
        {"OPAQUE", "0.2159, 0, 0, 0", 0.5f, 0x800000}, {"OPAQUE", "0, 0, 0, 0", 0.5f, BLACK},
        {"BLEND", "0, 0, 0, 0", 0.5f, BLUE},           {"MASK", "0, 1, 0, 0", 0, GREEN},
        {"MASK", "0, 1, 0, 0.4", 0.5f, BLUE},
    };
    Scene scene = open_scene();
    Gltf behind = gltf_triangle();
    gltf_set(&behind, "materials/0/pbrMetallicRoughness/baseColorFactor", "[0, 0, 1, 1]");
    add(&scene, (KzCharacterDesc){save_unlit(behind, "behind.glb"), .transform.position.z = -1});
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        Gltf gltf = gltf_triangle();
        gltf_set(&gltf, "materials/0",
                 "{'alphaMode': '%s', 'alphaCutoff': %g, 'pbrMetallicRoughness': "
                 "{'baseColorFactor': [%s]}}",
                 cases[i].mode, cases[i].cutoff, cases[i].color);
        KzCharacterId front = add(&scene, (KzCharacterDesc){save_unlit(gltf, "front.glb")});
        assert_shows(&scene, 0.25, 0.25, cases[i].shown);
        kz_character_destroy(scene.world, front);
    }
    close_scene(&scene);
}

static void a_mirrored_node_keeps_its_front(void **state)
{
    (void)state;
    Scene scene = open_scene();
    Gltf gltf = gltf_triangle();
    gltf_set(&gltf, "nodes/0/scale", "[-1, 1, 1]");
    add(&scene, (KzCharacterDesc){save_unlit(gltf, "mirrored.glb")});
    assert_shows(&scene, -0.25, 0.25, 0xffffff);
    close_scene(&scene);
}

static void a_swapped_material_is_one_characters_own(void **state)
{
    (void)state;
    Scene scene = open_scene();
    const char *path = save_unlit(gltf_rig(), "rig.glb");
    add(&scene, (KzCharacterDesc){path});
    KzCharacterId other = add(&scene, (KzCharacterDesc){path, .transform.position.x = 1});
    int skin = kz_character_find_material(scene.world, other, "skin");
    KzMaterialDesc desc =
        kz_material_desc(scene.assets, kz_character_material(scene.world, other, skin));
    desc.color = kz_rgb(GREEN);
    KzMaterialId green = kz_material_create(scene.assets, &desc, NULL);
    kz_character_set_material(scene.world, other, skin, green);
    kz_material_release(scene.assets, green);
    assert_shows(&scene, 0, 1, RED);
    assert_shows(&scene, 1, 1, GREEN);
    kz_character_set_material(scene.world, other, skin, (KzMaterialId){0});
    assert_shows(&scene, 1, 1, RED);
    close_scene(&scene);
}

static void nodes_bounds_and_aim_are_in_the_world_at_the_height_asked_for(void **state)
{
    (void)state;
    Scene scene = open_scene();
    Gltf gltf = gltf_rig();
    gltf_set(&gltf, "nodes/0/translation", "[40, -7, 0]");
    KzTransform transform = {kz_vec3(10, 1, 0), kz_quat_from_yaw(KZ_PI / 2)};
    KzCharacterId rig = add(&scene, (KzCharacterDesc){gltf_save(&gltf, "far.glb"),
                                                      .transform = transform, .height = 4});
    int head = kz_character_find_node(scene.world, rig, "Head");
    assert_vec3_near(kz_character_node(scene.world, rig, head).position, kz_vec3(10, 4, 0), 1e-4f);
    assert_vec3_near(kz_character_bounds(scene.world, rig).max, kz_vec3(10, 5, 0.5f), 1e-4f);
    kz_character_aim(scene.world, rig, RIG_HIPS, head, kz_vec3(0, 3, 0), 1);
    assert_vec3_near(kz_character_node(scene.world, rig, head).position, kz_vec3(9, 3, 0), 1e-4f);
    close_scene(&scene);
}

static void a_bad_file_or_a_stale_id_leaves_nothing_behind(void **state)
{
    (void)state;
    Scene scene = open_scene();
    KzError err;
    int before = kz_assets_count(scene.assets);
    KzCharacterDesc cut = {scratch_file("cut.glb", "glTF\2", 5)};
    assert_int_equal(kz_character_create(scene.world, &cut, &err).generation, 0);
    assert_contains(err.file, "cut.glb");
    assert_int_equal(kz_character_create(scene.world, &(KzCharacterDesc){0}, &err).generation, 0);
    assert_int_equal(err.code, KZ_ERROR_ARGUMENT);
    assert_int_equal(kz_assets_count(scene.assets), before);

    const char *path = save_unlit(gltf_rig(), "rig.glb");
    KzCharacterId stale = add(&scene, (KzCharacterDesc){path});
    kz_character_destroy(scene.world, stale);
    add(&scene, (KzCharacterDesc){path});
    kz_character_set_hidden(scene.world, stale, true);
    kz_pose_sample(kz_character_pose(scene.world, stale), RIG_SLIDE, 1);
    kz_character_destroy(scene.world, stale);
    assert_false(kz_character_exists(scene.world, stale));
    assert_int_equal(kz_character_find_clip(scene.world, stale, "slide"), -1);
    assert_shows(&scene, 0, 1, RED);
    close_scene(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skinned_figure_stands_upright_and_follows_its_clips_and_morphs),
        cmocka_unit_test(hips_that_move_5_m_are_culled_neither_in_the_picture_nor_in_its_shadows),
        cmocka_unit_test(a_model_loaded_twice_is_one_copy_and_goes_with_its_last_user),
        cmocka_unit_test(copies_in_different_poses_share_their_draws),
        cmocka_unit_test(two_models_share_an_image_file_whatever_its_case_and_slashes),
        cmocka_unit_test(a_missing_or_damaged_texture_gives_a_placeholder_and_a_warning),
        cmocka_unit_test(a_texture_transform_turns_as_the_khronos_viewer_does),
        cmocka_unit_test(factors_are_linear_and_a_factor_of_zero_means_zero),
        cmocka_unit_test(a_mirrored_node_keeps_its_front),
        cmocka_unit_test(a_swapped_material_is_one_characters_own),
        cmocka_unit_test(nodes_bounds_and_aim_are_in_the_world_at_the_height_asked_for),
        cmocka_unit_test(a_bad_file_or_a_stale_id_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
