/* kaze view, inspect and pose. */
#include "fixtures/gltf.h"
#include "fixtures/images.h"
#include "fixtures/mmd.h"
#include "tool/command.h"

#include <kaze/image.h>

static void save_rig(void)
{
    Gltf gltf = gltf_rig();
    gltf_save(&gltf, "rig.glb");
}

static void every_command_has_help_and_a_version(void **state)
{
    (void)state;
    const char *const commands[] = {"", "view", "inspect", "pose", "convert"};
    for (int i = 0; i < KZ_COUNT(commands); i++) {
        char arguments[64];
        snprintf(arguments, sizeof arguments, "%s --help", commands[i]);
        assert_int_equal(kaze(arguments), 0);
        assert_contains(output, "usage: kaze");
        snprintf(arguments, sizeof arguments, "%s --version", commands[i]);
        assert_int_equal(kaze(arguments), 0);
        assert_contains(output, "kaze");
    }
}

static void wrong_usage_is_status_2(void **state)
{
    (void)state;
    assert_int_equal(kaze(""), 2);
    assert_fails("dance", 2, "no command \"dance\"");
    assert_fails("inspect", 2, "needs a file");
    assert_fails("inspect a b", 2, "b is one file too many");
    assert_fails("inspect a --jsn", 2, "--jsn is not a flag");
    assert_fails("pose a --time", 2, "needs a value");
    assert_fails("pose a --time soon", 2, "needs a number");
    assert_fails("view --headless", 2, "FILE");
}

static void bad_input_is_status_1_and_one_line_naming_the_file(void **state)
{
    (void)state;
    save_rig();
    scratch_file("cut.glb", "glTF\2\0\0\0\x40\0\0\0", 12);
    scratch_file("cut.png", "\x89PNG", 4);
    assert_fails("inspect gone.glb", 1, "gone.glb: no such file");
    assert_fails("inspect cut.glb --json", 1, "cut.glb: the file is cut short");
    assert_fails("inspect cut.png", 1, "cut.png: the PNG image is cut short");
    assert_fails("pose rig.glb --clip 2", 1,
                 "rig.glb: no clip \"2\"; it has 0 \"slide\", 1 \"tilt\"");
    assert_fails("view cut.glb --headless", 1, "cut.glb: the file is cut short");
#if !defined(_WIN32)
    assert_fails("inspect rig.glb >&-", 1, "standard output");
#endif
}

static void inspect_gives_a_models_facts_and_an_images(void **state)
{
    (void)state;
    save_rig();
    json_t *facts = kaze_json("inspect rig.glb --json"), *humanoid;
    int triangles, joints, materials;
    const char *name;
    double duration;
    assert_int_equal(json_unpack(facts, "{s:i, s:i, s:i, s:[{}, {s:s, s:f}!], s:o, s:[!]}",
                                 "triangles", &triangles, "joints", &joints, "materials",
                                 &materials, "clips", "name", &name, "duration", &duration,
                                 "humanoid", &humanoid, "warnings"),
                     0);
    assert_true(triangles == 4 && joints == 2 && materials == 1 && json_is_object(humanoid));
    assert_true(strcmp(name, "tilt") == 0 && duration == 2);
    json_decref(facts);
    assert_int_equal(kaze("inspect rig.glb"), 0);
    assert_contains(output, "tilt, 2.000 s");

    scratch_png("two.PNG", 0, 0);
    assert_int_equal(kaze("inspect two.PNG --json"), 0);
    assert_contains(output, "\"width\": 2, \"height\": 1");
}

static void pose_lists_every_joint_even_with_odd_repeated_or_no_names(void **state)
{
    (void)state;
    Gltf gltf = gltf_rig();
    gltf_set(&gltf, "nodes/1/name", "'a\\'b'");
    gltf_set(&gltf, "nodes/2/name", "'a\\'b'");
    gltf_remove(&gltf, "nodes/0/name");
    gltf_set(&gltf, "skins/1", "{'joints': [0]}");
    gltf_save(&gltf, "names.glb");
    json_t *pose = kaze_json("pose names.glb --clip SLIDE --time=0.5 --json");
    assert_near(coordinate(pose, "a\"b", 0), 2.5, 1e-5);
    assert_near(coordinate(pose, "a\"b#2", 1), 1.5, 1e-5);
    assert_near(coordinate(pose, "#0", 1), 0, 0);
    json_decref(pose);
}

static int count_red(const char *name)
{
    KzImage image;
    assert_true(kz_image_load(NULL, scratch_path(name), &image, NULL));
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        const uint8_t *pixel = (uint8_t *)image.pixels + 4 * i;
        count += pixel[0] > 120 && pixel[1] < pixel[0] / 2;
    }
    kz_image_free(&image);
    return count;
}

static void view_frames_a_model_of_any_size_and_saves_one_frame(void **state)
{
    (void)state;
    save_rig();
    assert_int_equal(kaze("view rig.glb --headless --size 96x96 --clip slide --time 9"), 0);
    int wanted = count_red("kaze-view.png");
    assert_in_range(wanted, 800, 2500);
    const float scales[] = {1e-4f, 1e4f};
    for (int i = 0; i < KZ_COUNT(scales); i++) {
        Gltf gltf = gltf_rig();
        gltf_set(&gltf, "nodes/0/scale", "[%g, %g, %g]", scales[i], scales[i], scales[i]);
        gltf_save(&gltf, "scaled.glb");
        assert_int_equal(kaze("view scaled.glb --headless --size 96x96 --rest --screenshot s.png"),
                         0);
        assert_near(count_red("s.png"), wanted, 40);
    }
}

static void view_makes_strips_previews_effects_and_takes_a_motions_camera(void **state)
{
    (void)state;
    save_rig();
    assert_int_equal(
        kaze("view rig.glb --headless --size 192x48 --clip tilt --strip 4 --quality low"), 0);
    assert_true(count_red("kaze-view.png") > 200);
    assert_int_equal(kaze("view stock:fire --headless --size 96x96 --quality low"), 0);
    assert_true(count_red("kaze-view.png") > 20);
    scratch_file("bad.effect", "kaze-effect 1\nemitter\nsise 2\n", 29);
    assert_fails("view bad.effect --headless", 1, "line 3");

    scratch_png("red.png", 0xff0000, 0xff0000);
    mmd_save(pmx_file((PmxDesc){"red.png", "red.png"}), "doll.pmx");
    mmd_save(vmd_file((VmdDesc){VMD_KEYS({"センター"}), .camera = true}), "shot.vmd");
    assert_int_equal(
        kaze("view doll.pmx --motion shot.vmd --time 1 --headless --size 96x96 --quality low"), 0);
    assert_in_range(count_red("kaze-view.png"), 600, 1100);
}

static void maps_and_sheets_are_viewed_and_inspected(void **state)
{
    (void)state;
    static const char map[] =
        "<map orientation='orthogonal' width='3' height='1' tilewidth='1' tileheight='1'>"
        "<tileset firstgid='1' tilewidth='1' tileheight='1'><image source='pair.png' width='2' "
        "height='1'/></tileset>"
        "<layer width='3' height='1'><data encoding='csv'>2,0,1</data></layer></map>";
    scratch_png("pair.png", 0xff0000, 0x0000ff);
    scratch_file("map.tmx", map, sizeof map - 1);
    assert_int_equal(kaze("view map.tmx --headless --screenshot map.png"), 0);
    KzImage picture;
    assert_true(kz_image_load(NULL, scratch_path("map.png"), &picture, NULL));
    assert_true(picture.width == 3 && picture.height == 1);
    assert_memory_equal(picture.pixels, ((uint8_t[]){0, 0, 255, 255, 0, 0, 0, 0, 255, 0, 0, 255}),
                        12);
    kz_image_free(&picture);
    assert_int_equal(kaze("inspect map.tmx --json"), 0);
    assert_contains(output, "\"orthogonal\"");
    assert_int_equal(kaze("view pair.png --cell 1x1 --headless --size 160x90"), 0);
    assert_int_equal(remove(scratch_path("pair.png")), 0);
    assert_fails("view map.tmx --headless", 1, "pair.png");
}

static void route_answers_a_scenario_and_names_a_bad_line(void **state)
{
    (void)state;
    static const char map[] =
        "type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n..@.\r\n..@.\r\n...@\r\n";
    static const char queries[] =
        "version 1\n0\ta b.map\t4\t3\t0\t0\t2\t2\t0\n\n0\ta.map\t4\t3\t0\t0\t3\t0\t0\n";
    scratch_file("a.map", map, sizeof map - 1);
    scratch_file("a.scen", queries, sizeof queries - 1);
    json_t *report = kaze_json("route a.map --scen a.scen --json"),
           *lengths = json_object_get(report, "lengths");
    assert_near(json_number_value(json_array_get(lengths, 0)), 2 + sqrt(2), 1e-5);
    assert_near(json_number_value(json_array_get(lengths, 1)), -1, 0);
    json_decref(report);
    scratch_file("a.scen", "0 a.map 4 3 0 0 9 0 0", 21);
    assert_fails("route a.map --scen a.scen", 1, "line 1: expected a start and a goal on the map");
    scratch_file("a.map", map, sizeof map - 7);
    assert_fails("route a.map --scen a.scen", 1, "expected row 3 of 3");
}

static void view_shows_a_heightmap(void **state)
{
    (void)state;
    assert_int_equal(kaze("view " KZ_SOURCE_DIR "/games/strategy/assets/jingzhou/heights.png "
                          "--headless --size 160x90 --screenshot land.png"),
                     0);
    KzImage picture;
    assert_true(kz_image_load(NULL, scratch_path("land.png"), &picture, NULL));
    int green = 0;
    for (const uint8_t *pixel = picture.pixels;
         pixel < (uint8_t *)picture.pixels + (size_t)4 * 160 * 90; pixel += 4)
        green += pixel[1] > pixel[2] + 25;
    assert_between(green, 1000, 160 * 90);
    kz_image_free(&picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help_and_a_version),
        cmocka_unit_test(wrong_usage_is_status_2),
        cmocka_unit_test(bad_input_is_status_1_and_one_line_naming_the_file),
        cmocka_unit_test(inspect_gives_a_models_facts_and_an_images),
        cmocka_unit_test(pose_lists_every_joint_even_with_odd_repeated_or_no_names),
        cmocka_unit_test(view_frames_a_model_of_any_size_and_saves_one_frame),
        cmocka_unit_test(view_makes_strips_previews_effects_and_takes_a_motions_camera),
        cmocka_unit_test(maps_and_sheets_are_viewed_and_inspected),
        cmocka_unit_test(route_answers_a_scenario_and_names_a_bad_line),
        cmocka_unit_test(view_shows_a_heightmap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
