/* The `kaze` command, run as a user runs it, in the scratch folder. */
#include "fixtures/gltf.h"
#include "fixtures/images.h"

#include <sys/wait.h>

static char output[4096], errors[4096];

static void read_text(const char *name, char *text, size_t size)
{
    KzBytes bytes;
    assert_true(kz_files_read(NULL, scratch_path(name), &bytes, NULL));
    snprintf(text, size, "%s", (const char *)bytes.data);
    kz_bytes_free(&bytes);
}

/* Returns the exit status. */
static int kaze(const char *arguments)
{
    char command[2 * KZ_PATH_MAX];
    snprintf(command, sizeof command, "cd '%s' && '" KZ_BIN_DIR "/kaze' >output 2>errors %s",
             scratch_path("."), arguments);
    int status = system(command);
    read_text("output", output, sizeof output);
    read_text("errors", errors, sizeof errors);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void assert_fails(const char *arguments, int status, const char *message)
{
    assert_int_equal(kaze(arguments), status);
    assert_contains(errors, message);
    assert_string_equal(strchr(errors, '\n'), "\n");
    assert_string_equal(output, "");
}

static json_t *kaze_json(const char *arguments)
{
    assert_int_equal(kaze(arguments), 0);
    json_t *value = json_loads(output, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(value);
    return value;
}

static void save_rig(void)
{
    Gltf gltf = gltf_rig();
    gltf_save(&gltf, "rig.glb");
}

static void every_command_has_help_and_a_version(void **state)
{
    const char *const commands[] = {"", "view", "inspect", "pose"};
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
    assert_int_equal(kaze(""), 2);
    assert_fails("dance", 2, "no command \"dance\"");
    assert_fails("inspect", 2, "needs a file");
    assert_fails("inspect a b", 2, "second file");
    assert_fails("inspect a --jsn", 2, "--jsn is not a flag");
    assert_fails("pose a --time", 2, "needs a value");
    assert_fails("pose a --time soon", 2, "needs a number");
    assert_fails("view --headless", 2, "FILE");
}

static void bad_input_is_status_1_and_one_line_naming_the_file(void **state)
{
    save_rig();
    scratch_file("cut.glb", "glTF\2\0\0\0\x40\0\0\0", 12);
    scratch_file("cut.png", "\x89PNG", 4);
    assert_fails("inspect gone.glb", 1, "gone.glb: no such file");
    assert_fails("inspect cut.glb --json", 1, "cut.glb: the file is cut short");
    assert_fails("inspect cut.png", 1, "cut.png: the PNG image is cut short");
    assert_fails("pose rig.glb --clip 2", 1,
                 "rig.glb: no clip \"2\"; it has 0 \"slide\", 1 \"tilt\"");
    assert_fails("view cut.glb --headless", 1, "cut.glb: the file is cut short");
    assert_fails("inspect rig.glb >&-", 1, "standard output");
}

static void inspect_gives_a_models_facts_and_an_images(void **state)
{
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

static double coordinate(const json_t *pose, const char *joint, size_t axis)
{
    const json_t *position = json_object_get(json_object_get(pose, "joints"), joint);
    assert_non_null(position);
    return json_number_value(json_array_get(position, axis));
}

static void pose_lists_every_joint_even_with_odd_repeated_or_no_names(void **state)
{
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help_and_a_version),
        cmocka_unit_test(wrong_usage_is_status_2),
        cmocka_unit_test(bad_input_is_status_1_and_one_line_naming_the_file),
        cmocka_unit_test(inspect_gives_a_models_facts_and_an_images),
        cmocka_unit_test(pose_lists_every_joint_even_with_odd_repeated_or_no_names),
        cmocka_unit_test(view_frames_a_model_of_any_size_and_saves_one_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
