/* Cut, corrupt and hostile glTF. The sanitizers watch for stray reads and leaks. */
#include "fixtures/gltf.h"

#include <kaze/pose.h>

static void assert_refused(Gltf *gltf, const char *cause)
{
    KzError err = {0};
    assert_null(gltf_try(gltf, &err));
    assert_string_equal(err.file, "fixture.glb");
    assert_contains(err.cause, cause);
}

static void a_file_cut_at_any_byte_is_refused_by_name(void **state)
{
    (void)state;
    Gltf gltf = gltf_rig();
    KzBytes files[] = {gltf_as_glb(&gltf), gltf_as_text(&gltf)};
    for (int i = 0; i < KZ_COUNT(files); i++) {
        for (size_t size = 0; size < files[i].size; size += i ? 7 : 1) {
            KzError err = {0};
            assert_null(gltf_load_bytes(files[i].data, size, &err));
            assert_string_equal(err.file, "fixture.glb");
            if (size >= 4 && i == 0) assert_contains(err.cause, "cut short");
        }
        kz_bytes_free(&files[i]);
    }
    gltf_free(&gltf);
}

static void load_or_refuse(KzBytes file)
{
    KzError err = {0};
    KzModelData *model = gltf_load_bytes(file.data, file.size, &err);
    assert_true(model || (err.code && err.cause[0]));
    if (!model) return;
    KzPose *pose = kz_pose_create(model);
    kz_pose_sample(pose, RIG_SLIDE, 0.5f);
    kz_pose_blend(pose, RIG_TILT, 0.5f, 0.5f);
    kz_pose_bounds(pose);
    kz_pose_destroy(pose);
    kz_model_data_destroy(model);
}

static void a_wild_word_anywhere_in_a_glb_does_no_harm(void **state)
{
    (void)state;
    Gltf gltf = gltf_rig();
    KzBytes file = gltf_as_glb(&gltf);
    for (size_t at = 0; at < file.size; at += 4) {
        uint8_t saved[4];
        memcpy(saved, file.data + at, 4);
        memcpy(file.data + at, "\xff\xff\xff\x7f", 4);
        load_or_refuse(file);
        memcpy(file.data + at, saved, 4);
    }
    kz_bytes_free(&file);
    gltf_free(&gltf);
}

static void any_whole_number_in_the_json_may_be_0x7fffffff(void **state)
{
    (void)state;
    Gltf gltf = gltf_rig();
    KzBytes file = gltf_as_text(&gltf);
    const char *text = (const char *)file.data;
    int tried = 0;
    for (const char *at = text; (at = strchr(at, ' ')); at++) {
        size_t digits = strspn(at + 1, "0123456789");
        if (!digits) continue;
        KzString wild = {0};
        kz_string_printf(&wild, "%.*s 2147483647%s", (int)(at - text), text, at + 1 + digits);
        load_or_refuse((KzBytes){(uint8_t *)wild.items, wild.count});
        KZ_FREE(wild);
        tried++;
    }
    assert_true(tried > 100);
    kz_bytes_free(&file);
    gltf_free(&gltf);
}

static void each_fault_is_named_with_its_place(void **state)
{
    (void)state;
    static const struct {
        const char *path, *value, *cause;
    } faults[] = {
        {"asset/version", "'1.0'", "needs glTF 1.0"},
        {"asset", "null", "not glTF"},
        {"extensionsRequired", "['KHR_draco_mesh_compression', 'KHR_materials_unlit', 'EXT_x']",
         "requires KHR_draco_mesh_compression, EXT_x, which"},
        {"accessors/0/count", "2147483647", "accessor 0: it has 2147483647 elements"},
        {"accessors/0/count", "9", "accessor 0: its 9 elements need 108 bytes"},
        {"accessors/0/count", "7", "mesh 0: an index names vertex 7, but there are 7"},
        {"accessors/0/count", "-1", "\"count\" is not a whole number"},
        {"accessors/0/type", "'VEC2'", "\"POSITION\" needs 3 numbers"},
        {"accessors/0/componentType", "5124", "no component type 5124"},
        {"accessors/2/count", "7", "\"WEIGHTS_0\" needs 8 elements"},
        {"accessors/3/componentType", "5120", "not a list of unsigned integers"},
        {"accessors/4/count", "7", "accessor 4: sparse index 7"},
        {"accessors/5/count", "1", "skin 0: \"inverseBindMatrices\" needs 2"},
        {"accessors/7/count", "1", "animation 0: \"output\" needs 2"},
        {"bufferViews/0/byteStride", "4", "overlap at a stride of 4"},
        {"bufferViews/0/byteOffset", "2147483647", "buffer view 0: 96 bytes from 2147483647"},
        {"buffers/0/byteLength", "100000", "buffer 0: the data is cut short"},
        {"buffers/0/uri", "'gone.bin'", "buffer 0: gone.bin: no such file"},
        {"meshes/0/primitives/0/mode", "7", "no primitive mode 7"},
        {"meshes/0/weights", "[1, 2]", "\"weights\" has 2 numbers, not 1"},
        {"materials/0/alphaMode", "'GHOST'", "material 0: \"alphaMode\" is \"GHOST\""},
        {"nodes/2/children", "[0]", "is its own ancestor"},
        {"nodes/2/children", "[3]", "node 2: its child 3 is also a child of node 0"},
        {"nodes/3/mesh", "4", "node 3: \"mesh\" names item 4, but there are 1 meshes"},
        {"nodes/1/scale", "[1e300, 1, 1]", "node 1: \"scale\" is not a number of a usable"},
        {"nodes/1", "7", "node 1: it is not an object"},
        {"skins/0/joints", "[1]", "follows joint 1, but its skin has 1"},
        {"animations/1/channels/0/sampler", "1", "animation 1: a channel names sampler 1"},
    };
    for (int i = 0; i < KZ_COUNT(faults); i++) {
        Gltf gltf = gltf_rig();
        gltf_set(&gltf, faults[i].path, "%s", faults[i].value);
        assert_refused(&gltf, faults[i].cause);
    }
}

static void numbers_that_make_no_sense_are_refused(void **state)
{
    (void)state;
    Gltf gltf = gltf_triangle();
    memcpy(gltf.binary.items + 12, &(float){NAN}, 4);
    assert_refused(&gltf, "element 1 of accessor 0 holds nan");

    gltf = gltf_rig();
    gltf_set(&gltf, "animations/0/samplers/0/input", "%d", GLTF_FLOATS(&gltf, "SCALAR", 2, 1, 0));
    assert_refused(&gltf, "key times go back");

    gltf = gltf_rig();
    gltf_set(&gltf, "nodes/0/scale", "[1e15, 1e15, 1e15]");
    gltf_set(&gltf, "nodes/1/scale", "[1e15, 1e15, 1e15]");
    assert_refused(&gltf, "node 1 is too large");
}

static void a_small_file_cannot_ask_for_much_memory(void **state)
{
    (void)state;
    Gltf gltf = gltf_triangle();
    gltf_set(&gltf, "accessors/0", "{'type': 'VEC3', 'componentType': 5126, 'count': 60000000}");
    assert_refused(&gltf, "far more memory");
}

static void absurd_depth_is_refused(void **state)
{
    (void)state;
    Gltf gltf = gltf_triangle();
    gltf_set(&gltf, "nodes", "[]");
    for (int i = 0; i < 5000; i++) gltf_set(&gltf, "nodes/9999", "{'children': [%d]}", i + 1);
    gltf_set(&gltf, "nodes/9999", "{}");
    assert_refused(&gltf, "nested more than 4096 deep");

    KzString text = {0};
    KzError err;
    for (int i = 0; i < 100000; i++) kz_string_append(&text, "{\"a\":", 5);
    assert_null(gltf_load_bytes(text.items, text.count, &err));
    assert_contains(err.cause, "depth");
    KZ_FREE(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_cut_at_any_byte_is_refused_by_name),
        cmocka_unit_test(a_wild_word_anywhere_in_a_glb_does_no_harm),
        cmocka_unit_test(any_whole_number_in_the_json_may_be_0x7fffffff),
        cmocka_unit_test(each_fault_is_named_with_its_place),
        cmocka_unit_test(numbers_that_make_no_sense_are_refused),
        cmocka_unit_test(a_small_file_cannot_ask_for_much_memory),
        cmocka_unit_test(absurd_depth_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
