/* How VRM and MMD materials look. */
#include "character/scene.h"
#include "fixtures/images.h"
#include "fixtures/mmd.h"
#include "fixtures/vrm.h"

#define MTOON "materials/0/extensions/VRMC_materials_mtoon"

/* Its triangle then runs from the origin, 1 m along +X and +Y. */
static KzCharacterId add_avatar(Scene *scene, Gltf gltf, const char *name)
{
    return add(scene, (KzCharacterDesc){gltf_save(&gltf, name), .transform.position.y = -1.5f});
}

/* The avatar, white all over and with the uvs of a picture that is red and then green. */
static Gltf painted_avatar(void)
{
    Gltf gltf = vrm1_avatar();
    scratch_png("halves.png", RED, GREEN);
    gltf_set(&gltf, "meshes/0/primitives/0/attributes/TEXCOORD_0", "%d",
             GLTF_FLOATS(&gltf, "VEC2", 3, 0.25f, 0, 0.25f, 0, 0.25f, 0));
    gltf_set(&gltf, "images", "[{'uri': 'halves.png'}]");
    gltf_set(&gltf, "samplers", "[{'magFilter': 9728}]");
    gltf_set(&gltf, "textures", "[{'source': 0, 'sampler': 0}]");
    gltf_set(&gltf, "materials/0", "{'extensions': {'VRMC_materials_mtoon': {}}}");
    return gltf;
}

static Pixel middle_of_triangle(Scene *scene)
{
    return picture_pixel(look(scene), 36, 44);
}

static void both_versions_of_vrm_give_the_same_pixels(void **state)
{
    (void)state;
    Scene scene = open_scene();
    Gltf old = vrm0_avatar();
    gltf_set(&old, "meshes/0/primitives/0/attributes/POSITION", "%d",
             GLTF_FLOATS(&old, "VEC3", 3, 0, 0, 0, -1, 0, 0, 0, 1, 0));
    KzCharacterId first = add_avatar(&scene, old, "old.vrm");
    KzImage wanted = picture_copy(look(&scene));
    assert_true(picture_count_color(&wanted, BLACK, 10) < SIDE * SIDE - 100);
    kz_character_destroy(scene.world, first);
    add_avatar(&scene, vrm1_avatar(), "new.vrm");
    assert_int_equal(picture_count_different(look(&scene), &wanted, 2), 0);
    kz_image_free(&wanted);
    close_scene(&scene);
}

static void the_shift_picks_the_lit_or_the_shade_colour_and_a_matcap_adds(void **state)
{
    (void)state;
    Scene scene = open_scene();
    const char *const cases[] = {
        "{'shadeColorFactor': [0, 0, 1], 'shadingShiftFactor': -1}",
        "{'shadeColorFactor': [0, 0, 1], 'shadingShiftFactor': 1}",
        "{'shadeColorFactor': [0, 0, 0], 'shadingShiftFactor': -1, 'rimLightingMixFactor': 0,"
        " 'matcapFactor': [1, 0, 1], 'matcapTexture': {'index': 1}}",
    };
    const bool wanted[][3] = {{0, 0, 1}, {1, 1, 1}, {1, 0, 1}};
    scratch_png("white.png", 0xffffff, 0xffffff);
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        Gltf gltf = painted_avatar();
        gltf_set(&gltf, "images/1", "{'uri': 'white.png'}");
        gltf_set(&gltf, "textures/1", "{'source': 1}");
        gltf_set(&gltf, MTOON, "%s", cases[i]);
        KzCharacterId avatar = add_avatar(&scene, gltf, "tones.vrm");
        Pixel pixel = middle_of_triangle(&scene);
        const bool got[] = {pixel.r > 128, pixel.g > 128, pixel.b > 128};
        assert_memory_equal(got, wanted[i], sizeof got);
        kz_character_destroy(scene.world, avatar);
    }
    close_scene(&scene);
}

static void uvs_scroll_with_time_and_an_expression_changes_one_copy(void **state)
{
    (void)state;
    Scene scene = open_scene();
    Gltf gltf = painted_avatar();
    gltf_set(&gltf, "materials/0/pbrMetallicRoughness", "{'baseColorTexture': {'index': 0}}");
    gltf_set(&gltf, MTOON, "{'shadingShiftFactor': 1, 'uvAnimationScrollXSpeedFactor': 0.25}");
    gltf_set(&gltf, "extensions/VRMC_vrm/expressions/preset/happy",
             "{'textureTransformBinds': [{'material': 0, 'offset': [0.5, 0]}]}");
    KzCharacterId avatar = add_avatar(&scene, gltf, "scroll.vrm");
    add(&scene, (KzCharacterDesc){scratch_path("scroll.vrm"), .transform.position = {{-1, -1.5f}}});
    assert_true(middle_of_triangle(&scene).r > 200);
    scene.time = 2;
    assert_true(middle_of_triangle(&scene).g > 200);
    assert_true(kz_character_express(scene.world, avatar, "happy", 1));
    kz_character_update(scene.world, avatar, 0);
    assert_true(middle_of_triangle(&scene).r > 200);
    assert_true(picture_pixel(look(&scene), 20, 44).g > 200);
    close_scene(&scene);
}

/* Four pixels in a row, of which each half is one 0xAARRGGBB. */
static void save_tga(const char *name, uint32_t left, uint32_t right)
{
    KzString file = {0};
    put(&file, "bbb hhb hh hh bb", 0, 0, 2, 0, 0, 0, 0, 0, 4, 1, 32, 8);
    put(&file, "iiii", (int)left, (int)left, (int)right, (int)right);
    mmd_save(file, name);
}

static KzCharacterId add_doll(Scene *scene, PmxDesc desc)
{
    return add(scene, (KzCharacterDesc){mmd_save(pmx_file(desc), "doll.pmx")});
}

static void mmd_layers_draw_in_file_order_with_no_holes_or_boxes(void **state)
{
    (void)state;
    Scene scene = open_scene();
    save_tga("face.tga", 0xffff0000, 0xe0ff0000);
    save_tga("lashes.tga", 0x00000000, 0x800000ff);
    for (int lashes_first = 0; lashes_first < 2; lashes_first++) {
        KzCharacterId doll = add_doll(&scene, (PmxDesc){"face.tga", "lashes.tga", lashes_first});
        assert_shows(&scene, -0.4f, 0.8f, RED);
        /* As in MMD, what is listed first hides what lies behind it, however faint it is. */
        Pixel layered = picture_pixel(look(&scene), 38, 35);
        assert_between(layered.b, 120, 195);
        assert_between(layered.r, lashes_first ? 0 : 120, lashes_first ? 6 : 195);
        kz_character_destroy(scene.world, doll);
    }
    close_scene(&scene);
}

static void mmd_morphs_fade_a_material_and_slide_uvs(void **state)
{
    (void)state;
    Scene scene = open_scene();
    save_tga("halves.tga", 0xffff0000, 0xff00ff00);
    KzCharacterId doll = add_doll(&scene, (PmxDesc){"halves.tga"});
    assert_shows(&scene, -0.4f, 0.8f, 0xffffff);
    kz_character_express(scene.world, doll, "blink", 1);
    kz_character_update(scene.world, doll, 0);
    assert_shows(&scene, -0.4f, 0.8f, RED);
    kz_character_express(scene.world, doll, "slide", 1);
    kz_character_update(scene.world, doll, 0);
    assert_shows(&scene, -0.4f, 0.8f, GREEN);
    close_scene(&scene);
}

static void sdef_keeps_its_bulk_where_bdef_collapses(void **state)
{
    (void)state;
    Scene scene = open_scene();
    for (int spherical = 0; spherical < 2; spherical++) {
        KzCharacterId doll = add_doll(&scene, (PmxDesc){.spherical = spherical});
        assert_true(kz_character_set_mesh_hidden(scene.world, doll, "顔", true));
        kz_pose_rotate(kz_character_pose(scene.world, doll), MMD_TWIST, glms_quat(2.1f, 0, 0, 1));
        /* The square is 25.6 pixels a side, and a straight blend halves that. */
        assert_near(picture_count_color(look(&scene), 0xffffff, 128), spherical ? 655 : 162, 45);
        kz_character_destroy(scene.world, doll);
    }
    close_scene(&scene);
}

static void a_silhouette_shows_only_where_it_is_hidden(void **state)
{
    (void)state;
    Scene scene = open_scene();
    KzCharacterId doll = add_doll(&scene, (PmxDesc){0});
    add(&scene, (KzCharacterDesc){scratch_path("doll.pmx"), .transform.position = {{0.8f, 0, 3}}});
    kz_character_set_silhouette(scene.world, doll, kz_rgb(BLUE));
    assert_shows(&scene, -0.4f, 0.8f, 0xffffff);
    Pixel hidden = picture_pixel(look(&scene), 38, 35);
    assert_true(hidden.b > 128 && hidden.r < 128);
    assert_shows(&scene, 1.2f, 0.8f, 0xffffff);
    close_scene(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_versions_of_vrm_give_the_same_pixels),
        cmocka_unit_test(the_shift_picks_the_lit_or_the_shade_colour_and_a_matcap_adds),
        cmocka_unit_test(uvs_scroll_with_time_and_an_expression_changes_one_copy),
        cmocka_unit_test(mmd_layers_draw_in_file_order_with_no_holes_or_boxes),
        cmocka_unit_test(mmd_morphs_fade_a_material_and_slide_uvs),
        cmocka_unit_test(sdef_keeps_its_bulk_where_bdef_collapses),
        cmocka_unit_test(a_silhouette_shows_only_where_it_is_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
