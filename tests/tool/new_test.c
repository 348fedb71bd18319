/* What `kaze new` writes, and what packing says of models. tests/package builds such games. */
#include "fixtures/images.h"
#include "fixtures/mmd.h"
#include "fixtures/vrm.h"
#include "tool/command.h"

static bool has(const char *name, const char *text)
{
    char path[KZ_PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", scratch_folder(), name);
    KzBytes bytes;
    bool found = kz_files_read(NULL, path, &bytes, NULL) && strstr((char *)bytes.data, text);
    kz_bytes_free(&bytes);
    return found;
}

static void each_template_has_its_code_assets_and_test(void **state)
{
    (void)state;
    assert_int_equal(kaze("new 'My Game'"), 0);
    assert_true(has("My Game/CMakeLists.txt", "kaze_add_replay_test(My-Game "));
    assert_true(has("My Game/assets/yard.glb", "glTF") && has("My Game/assets/hero.vrm", "glTF"));
    assert_int_equal(kaze("new side --template 2.5d"), 0);
    assert_true(has("side/assets/cave.png", "PNG") && has("side/assets/pip.vrm", "glTF"));
    assert_int_equal(kaze("new flat --template 2d --git https://example.org/kaze"), 0);
    assert_true(has("flat/assets/slime.png", "PNG") &&
                has("flat/CMakeLists.txt", "example.org/kaze"));
    assert_int_equal(kaze("new bare --template empty"), 0);
    assert_true(has("bare/main.c", ".name = \"bare\"") && has("bare/game.c", "game_step"));
    assert_true(has("bare/assets/.gitkeep", "") && !has("bare/assets/yard.glb", ""));
}

static void an_avatar_comes_with_its_textures(void **state)
{
    (void)state;
    scratch_png("模型/tex/顔.png", 0, 0);
    mmd_save(pmx_file((PmxDesc){.face = "tex\\顔.png"}), "模型/初音.pmx");
    assert_int_equal(kaze("new own --avatar 模型/初音.pmx"), 0);
    assert_true(has("own/main.c", "\"avatar/初音.pmx\""));
    assert_true(has("own/assets/avatar/tex/顔.png", "PNG"));
}

static void nothing_is_written_over_or_half_made(void **state)
{
    (void)state;
    scratch_file("old/main.c", "mine", 4);
    assert_fails("new old", 1, "there already");
    assert_true(has("old/main.c", "mine") && !has("old/CMakeLists.txt", ""));
    scratch_file("clone/README.md", "mine", 4);
    assert_int_equal(kaze("new clone --template empty"), 0);
    assert_true(has("clone/README.md", "mine") && has("clone/main.c", "kz_app_run"));
    scratch_file("bad.vrm", "glTF", 4);
    assert_fails("new broken --avatar bad.vrm", 1, "bad.vrm");
    assert_false(has("broken/CMakeLists.txt", ""));
    assert_fails("new other --template 4d", 2, "--template");
    assert_fails("new other --template empty --avatar bad.vrm", 2, "takes no --avatar");
}

static void packing_credits_a_model_and_warns_of_its_licence(void **state)
{
    (void)state;
    for (int is_free = 0; is_free < 2; is_free++) {
        Gltf gltf = vrm1_avatar();
        gltf_set(&gltf, "extensions/VRMC_vrm/meta", "{'name': 'Doll', 'allowRedistribution': %s}",
                 is_free ? "true" : "false");
        gltf_save(&gltf, "doll.vrm");
        assert_int_equal(run_program("kaze-credits", ". doll.vrm"), 0);
        assert_true(has("output", "Doll"));
        assert_int_equal(has("errors", "doll.vrm: its licence forbids redistribution"), !is_free);
    }
}

static void packing_credits_plain_gltf_and_names_what_lies_outside(void **state)
{
    (void)state;
    Gltf gltf = gltf_triangle();
    gltf_set(&gltf, "asset/copyright", "'CC-BY Somebody'");
    gltf_save(&gltf, "pack/plain.glb");
    scratch_png("outside.png", 0, 0);
    const char *map =
        "<map orientation='orthogonal' width='1' height='1' tilewidth='1' tileheight='1'>"
        "<imagelayer><image source='../outside.png'/></imagelayer></map>";
    scratch_file("pack/a.tmx", map, strlen(map));
    scratch_file("pack/other.json", "[]", 2);
    assert_int_equal(run_program("kaze-credits", "pack plain.glb a.tmx other.json"), 0);
    assert_true(has("output", "copyright: CC-BY Somebody"));
    assert_true(has("errors", "outside.png, which is not in the pack"));
    assert_false(has("errors", "plain.glb") || has("errors", "other.json"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_template_has_its_code_assets_and_test),
        cmocka_unit_test(an_avatar_comes_with_its_textures),
        cmocka_unit_test(nothing_is_written_over_or_half_made),
        cmocka_unit_test(packing_credits_a_model_and_warns_of_its_licence),
        cmocka_unit_test(packing_credits_plain_gltf_and_names_what_lies_outside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
