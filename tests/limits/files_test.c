/* Files that are just past each limit of docs/limits.md, and that name a device. */
#include "fixtures/bytes.h"
#include "fixtures/images.h"
#include "fixtures/mmd.h"
#include "formats/mmd_rig.h"
#include "formats/model.h"
#include "support/drawing.h"

enum { MB = 1 << 20 };

/* `head`, then `count` of `item`, then `count` of `closer`, then `tail`. An item may number itself
 * with %d. A single quote stands for a double one. */
typedef struct Recipe {
    const char *name, *cause;
    const char *head, *item;
    int count;
    const char *tail, *closer;
} Recipe;

static Drawing *drawing;

static KzError load(const char *path)
{
    KzError err = {0};
    if (!drawing) drawing = drawing_open(16, 16, KZ_QUALITY_LOW);
    if (kz_path_has_ending(path, ".csv")) {
        kz_csv_destroy(kz_csv_load(NULL, &(KzCsvDesc){path}, &err));
    } else if (kz_path_has_ending(path, ".replay")) {
        kz_replay_destroy(kz_replay_load(NULL, path, &err));
    } else if (kz_path_has_ending(path, ".tmx") || kz_path_has_ending(path, ".tmj")) {
        kz_tilemap_destroy(kz_tilemap_load(NULL, path, &err));
    } else if (kz_path_has_ending(path, ".json")) {
        kz_sheet_data_destroy(kz_sheet_data_load(NULL, &(KzSheetDesc){path}, &err));
    } else if (kz_path_has_ending(path, ".effect")) {
        kz_effect_release(drawing->assets, kz_effect_load(drawing->assets, path, &err));
    } else if (kz_path_has_ending(path, ".glsl")) {
        kz_shader_release(drawing->assets, kz_shader_load(drawing->assets, path, &err));
    } else if (kz_path_has_ending(path, ".jpg")) {
        kz_texture_release(drawing->assets, kz_texture_load(drawing->assets, path, &err));
    } else if (kz_path_has_ending(path, ".wav")) {
        kz_sound_load(kz_app_audio(drawing->app), path, &err);
    } else if (kz_path_has_ending(path, "en.txt")) {
        KzStrings *strings = kz_strings_create();
        kz_strings_add_folder(strings, NULL, scratch_folder(), &err);
        kz_strings_destroy(strings);
    } else {
        kz_model_data_destroy(kz_model_data_load(NULL, path, &err));
    }
    return err;
}

static void expect_refusal(const char *name, KzString file, const char *cause)
{
    const char *path = scratch_file(name, file.items, file.count);
    KZ_FREE(file);
    KzError err = load(path);
    if (err.code == KZ_OK || !err.file[0] || !strstr(err.cause, cause))
        fail_msg("%s: expected \"%s\", but got \"%s\"", name, cause, err.cause);
}

static void append(KzString *file, const char *text, int count)
{
    bool is_numbered = text && strchr(text, '%');
    for (int i = 0; text && i < count; i++)
        if (is_numbered)
            kz_string_printf(file, text, i + 1);
        else
            kz_string_append(file, text, strlen(text));
}

static void expect_refusals(const Recipe *recipes, int count)
{
    for (const Recipe *recipe = recipes; recipe < recipes + count; recipe++) {
        KzString file = {0};
        append(&file, recipe->head, 1);
        append(&file, recipe->item, recipe->count);
        append(&file, recipe->closer, recipe->count);
        append(&file, recipe->tail, 1);
        for (char *quote = file.items; (quote = strchr(quote, '\''));) *quote = '"';
        expect_refusal(recipe->name, file, recipe->cause);
    }
}

#define GAP "                                                                "
#define MEGABYTES(count) GAP, ((count)*MB) / 64 + 1
#define REPLAY "kaze-replay 1\ngame a\nrules 0\nseed 0\nlevel 0000000000000000\n"
#define MAP "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
#define GLTF "{'asset': {'version': '2.0'}, "
#define FRAME "{'frame':{'x':0,'y':0,'w':1,'h':1}}"

static void text_files_have_limits(void **state)
{
    (void)state;
    static const Recipe recipes[] = {
        {"a.csv", "16 MB", "a\n", MEGABYTES(16)},
        {"a.csv", "1024", "a", ",b", 1024},
        {"en.txt", "16 MB", "kaze-strings 1\n", MEGABYTES(16)},
        {"a.effect", "1 MB", "kaze-effect 1\n", MEGABYTES(1)},
        {"a.effect", "16 emitters", "kaze-effect 1\n", "emitter e%d\nburst 1\n", 17},
        {"a.effect", "1024", "kaze-effect 1\nemitter ", "a", 1024},
        {"a.glsl", "1024 KB", "", MEGABYTES(1)},
        {"a.replay", "256", REPLAY, "option --a%d 1\n", 257, "tick hash\nend\n"},
        {"a.replay", "1024", REPLAY "tick hash", " c%d", 1025, "\nend\n"},
        {"a.json", "32 MB", "{", MEGABYTES(32), "}"},
        {"a.json", "65536", "{'frames': [", FRAME ",", 65536,
         FRAME "], 'meta': {'image': 'a.png'}}"},
        {"a.json", "4096", "{'frames': [" FRAME "], 'meta': {'image': 'a.png', 'frameTags': [",
         "{'name': 'a%d', 'from': 0, 'to': 0},", 4096, "{'name': 'b', 'from': 0, 'to': 0}]}}"},
    };
    scratch_png("a.png", 0, 0);
    expect_refusals(recipes, KZ_COUNT(recipes));

    for (int depth = 0; depth <= 17; depth++) {
        char name[24], text[40];
        snprintf(name, sizeof name, "%d.glsl", depth);
        scratch_file(name, text, snprintf(text, sizeof text, "#include \"%d.glsl\"\n", depth + 1));
    }
    KzError err = load(scratch_path("0.glsl"));
    assert_contains(err.cause, "deeper than 16");
}

static void maps_have_limits(void **state)
{
    (void)state;
    static const Recipe recipes[] = {
        {"a.tmx", "32 MB", MAP, MEGABYTES(32), "</map>"},
        {"a.tmx", "128 deep", MAP, "<group>", 129, "</map>", "</group>"},
        {"a.tmx", "two million", MAP, "<a/>", 1 << 21, "</map>"},
        {"a.tmx", "16384", MAP "<layer width='16385' height='1'/></map>"},
        {"a.tmx", "cells in all", MAP "<layer width='16384' height='4097'/></map>"},
        {"a.tmx", "1024 tilesets", MAP, "<tileset firstgid='%d' tilewidth='8' tileheight='8'/>",
         1025, "</map>"},
        {"a.tmx", "1048576",
         MAP "<tileset firstgid='1' tilewidth='1' tileheight='1' tilecount='1049600' "
             "columns='1025'><image source='a.png' width='1025' height='1024'/></tileset></map>"},
    };
    expect_refusals(recipes, KZ_COUNT(recipes));
}

static void gltf_and_vrm_have_limits(void **state)
{
    (void)state;
    static const Recipe recipes[] = {
        {"a.gltf", "256 MB", GLTF, MEGABYTES(256), "}"},
        {"a.gltf", "depth", GLTF "'extras': ", "[", 2049, "}", "]"},
        {"a.gltf", "1048576", GLTF "'nodes': [", "0,", 1 << 20, "0]}"},
        {"a.gltf", "4096 deep", GLTF "'nodes': [", "{'children': [%d]},", 4097, "{}]}"},
        {"a.gltf", "67108864",
         GLTF
         "'accessors': [{'componentType': 5126, 'type': 'VEC3', 'count': 67108865}],"
         "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}], 'nodes': [{'mesh': 0}]}"},
        {"a.gltf", "of its size",
         GLTF
         "'accessors': [{'componentType': 5126, 'type': 'VEC3', 'count': 60000000}],"
         "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}], 'nodes': [{'mesh': 0}]}"},
        {"a.vrm", "8192",
         GLTF "'nodes': [{}], 'extensions': {'VRMC_vrm': {'expressions': {'custom': {",
         "'e%d': {},", 8192, "'last': {}}}}}}"},
        {"a.vrm", "8192",
         GLTF "'nodes': [{}], 'extensions': {'VRMC_vrm': {}, 'VRMC_springBone': {'colliders': [",
         "{},", 8192, "{}]}}}"},
        {"a.vrm", "8192", GLTF "'extensions': {'VRMC_vrm': {}}, 'nodes': [",
         "{'extensions': {'VRMC_node_constraint': {'constraint': {'roll': {'source': 8193}}}}},",
         8193, "{}]}"},
    };
    expect_refusals(recipes, KZ_COUNT(recipes));
}

/* Its sections are empty up to one that counts too many, and has the bytes for them. */
static KzString crowded_pmx(int empty_sections, int count)
{
    KzString file = {0};
    kz_string_printf(&file, "PMX ");
    put(&file, "f b bb bbbbbb iiii", 2.0, 8, 0, 0, 4, 4, 4, 4, 4, 4, 0, 0, 0, 0);
    put_zeros(&file, (size_t)empty_sections * 4);
    put(&file, "i", count);
    put_zeros(&file, (size_t)count * 200);
    return file;
}

static void mmd_files_have_limits(void **state)
{
    (void)state;
    enum { MATERIALS = 3, BONES, MORPHS, BODIES = 7, JOINTS, TRACKS = 8193 };
    expect_refusal("a.pmx", crowded_pmx(MATERIALS, 4097), "limit is 4096");
    expect_refusal("a.pmx", crowded_pmx(BONES, 16385), "limit is 16384");
    expect_refusal("a.pmx", crowded_pmx(MORPHS, 16385), "limit is 16384");
    expect_refusal("a.pmx", crowded_pmx(BODIES, 4097), "limit is 4096");
    expect_refusal("a.pmx", crowded_pmx(JOINTS, 16385), "limit is 16384");

    static char names[TRACKS][16];
    static VmdKey keys[TRACKS + 1];
    for (int i = 0; i < TRACKS; i++) {
        snprintf(names[i], sizeof names[i], "%d", i);
        keys[i].name = names[i];
    }
    expect_refusal("a.vmd", vmd_file((VmdDesc){.morphs = keys}), "limit is 8192");
}

static void a_jpeg_has_a_limit_on_scans(void **state)
{
    (void)state;
    KzBytes plain = jpeg_file(1, (const uint8_t[]){128}, true);
    size_t end = plain.size - 2, last = end;
    while (plain.data[last] != 0xff || plain.data[last + 1] != 0xda) last--;
    KzString file = {0};
    kz_string_append(&file, (char *)plain.data, end);
    for (int i = 0; i < 100; i++) kz_string_append(&file, (char *)plain.data + last, end - last);
    put(&file, "bb", 0xff, 0xd9);
    kz_bytes_free(&plain);
    expect_refusal("a.jpg", file, "100 scans");
}

static void a_store_and_a_path_have_limits(void **state)
{
    (void)state;
    KzString file = {0};
    append(&file, MEGABYTES(64));
    scratch_file("save.json", file.items, file.count);
    log_capture_begin();
    KzStore *store = kz_store_load(&(KzStoreDesc){scratch_folder(), "save"});
    assert_contains(log_capture_end(), "64 MB");
    assert_false(kz_store_save(store, NULL));
    kz_store_destroy(store);

    file.items[KZ_PATH_MAX] = 0;
    KzError err = load(file.items);
    assert_contains(err.cause, "1023 bytes");
    KZ_FREE(file);
}

static void a_sound_an_ik_chain_and_morphs_have_limits(void **state)
{
    (void)state;
    enum { SAMPLES = (1 << 25) + 1, IK = 0x20 };
    KzString file = {0};
    kz_string_printf(&file, "RIFF....WAVEfmt ");
    put(&file, "i hh ii hh", 16, 1, 1, 48000, 48000, 1, 8);
    kz_string_printf(&file, "data");
    put(&file, "i", SAMPLES);
    append(&file, GAP, SAMPLES / 64 + 1);
    expect_refusal("a.wav", file, "too long");

    file = crowded_pmx(4, 0);
    file.count -= 4;
    put(&file, "i ii fff iih fff iif i", 1, 0, 0, 0.0, 0.0, 0.0, -1, 0, IK, 0.0, 0.0, 0.0, 0, 1,
        1.0, 1025);
    put_zeros(&file, 8000);
    expect_refusal("a.pmx", file, "limit is 1024");

    /* Two bones, and a goal that they reach for in 1,000 rounds. */
    file = crowded_pmx(4, 0);
    file.count -= 4;
    put(&file, "i ii fff iih fff", 3, 0, 0, 0.0, 0.0, 0.0, -1, 0, 0, 0.0, 0.0, 0.0);
    put(&file, "ii fff iih fff", 0, 0, 0.0, 1.0, 0.0, 0, 0, 0, 0.0, 0.0, 0.0);
    put(&file, "ii fff iih fff iif i ib", 0, 0, 0.0, 1.0, 0.0, -1, 0, IK, 0.0, 0.0, 0.0, 1, 1000,
        1.0, 1, 0, 0);
    put_zeros(&file, 16);
    KzError err;
    KzModelData *model =
        kz_model_data_load(NULL, scratch_file("a.pmx", file.items, file.count), &err);
    assert_ok(model, err);
    assert_int_equal(model->mmd->chains[0].rounds, 256);
    kz_model_data_destroy(model);
    KZ_FREE(file);

    /* Each of 4,097 nodes draws a mesh with 1,024 morph targets. */
    file = (KzString){0};
    append(&file,
           GLTF "'accessors': [{'componentType': 5126, 'type': 'VEC3', 'count': 3}],"
                "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'targets': [",
           1);
    append(&file, "{'POSITION': 0},", 1023);
    append(&file, "{'POSITION': 0}]}]}], 'nodes': [", 1);
    expect_refusals(
        &(Recipe){"a.gltf", "4194304", file.items, "{'mesh': 0},", 4096, "{'mesh': 0}]}"}, 1);
    KZ_FREE(file);
}

static void a_vrm_has_a_limit_on_spring_joints(void **state)
{
    (void)state;
    KzString head = {0};
    append(&head, GLTF "'nodes': [{}", 1);
    for (int i = 1; i <= 8193; i++)
        kz_string_printf(&head, ", {'children': [%d]}, {'translation': [0, 1, 0]}", 2 * i);
    append(&head, "], 'extensions': {'VRM': {'secondaryAnimation': {'boneGroups': [{'bones': [1",
           1);
    for (int i = 1; i < 8193; i++)
        kz_string_printf(&head, i == 4096 ? "]}, {'bones': [%d" : ", %d", 2 * i + 1);
    expect_refusals(&(Recipe){"a.vrm", "8192 spring joints", head.items, .tail = "]}]}}}}"}, 1);
    KZ_FREE(head);
}

static void totals_are_refused_before_they_are_read(void **state)
{
    (void)state;
    KzString head = {0};
    append(&head, REPLAY "tick hash", 1);
    append(&head, " c%d", KZ_REPLAY_MAX_COLUMNS);
    KzString repeating = {0};
    kz_string_printf(&repeating, "%s\n1 0", head.items);
    append(&repeating, " 0", KZ_REPLAY_MAX_COLUMNS);
    append(&repeating, " +", 1);
    scratch_file("a.bin", GAP, 12);
    const Recipe recipes[] = {
        {"a.replay", "134217728", head.items, "\n%d", (1 << 17) + 1, "\nend\n"},
        {"a.replay", "134217728", repeating.items, " %d", 1 << 17, "\nend\n"},
        {"a.gltf", "2048 MB",
         GLTF "'buffers': [{'byteLength': 12, 'uri': 'a.bin'},"
              "{'byteLength': 2147483640, 'uri': 'a.bin'}],"
              "'bufferViews': [{'buffer': 0, 'byteLength': 12}, {'buffer': 1, 'byteLength': 12}],"
              "'accessors': [{'bufferView': 0, 'componentType': 5126, 'type': 'VEC3', 'count': 1},"
              "{'bufferView': 1, 'componentType': 5126, 'type': 'VEC3', 'count': 1}], 'meshes': ["
              "{'primitives': [{'attributes': {'POSITION': 0}}, {'attributes': {'POSITION': 1}}]}],"
              "'nodes': [{'mesh': 0}]}"},
        {"a.gltf", "translation", GLTF "'nodes': [{'translation': [2e18, 0, 0]}]}"},
    };
    expect_refusals(recipes, KZ_COUNT(recipes));
    KZ_FREE(head);
    KZ_FREE(repeating);

    /* A Zip64 end record, its locator, and the ordinary end record. */
    const int entries = (1 << 17) + 1;
    KzString zip = {0};
    put(&zip, "i", 0x04034b50);
    put(&zip, "i ii hh ii ii ii ii ii", 0x06064b50, 44, 0, 45, 45, 0, 0, entries, 0, entries, 0, 0,
        0, 4, 0);
    put(&zip, "i i ii i", 0x07064b50, 0, 4, 0, 1);
    put(&zip, "i hh hh ii h", 0x06054b50, 0, 0, 0xffff, 0xffff, -1, -1, 0);
    expect_refusal("a.zip", zip, "131072 files");
}

static void a_level_has_limits(void **state)
{
    (void)state;
    KzString file = {0};
    append(&file,
           GLTF "'accessors': [{'componentType': 5126, 'type': 'VEC3', 'count': 3},"
                "{'componentType': 5123, 'type': 'SCALAR', 'count': 196608}],"
                "'nodes': [{'mesh': 0, 'extras': ",
           1);
    append(&file, "{'a': ", 18);
    append(&file, "1", 1);
    append(&file, "}", 18);
    append(&file, "}], 'meshes': [{'primitives': [", 1);
    append(&file, "{'attributes': {'POSITION': 0}, 'indices': 1},", 128);
    append(&file, "{'attributes': {'POSITION': 0}, 'indices': 1}]}]}", 1);
    append(&file, MEGABYTES(4));
    for (char *quote = file.items; (quote = strchr(quote, '\''));) *quote = '"';
    KzLevelDesc desc = {scratch_file("level.gltf", file.items, file.count),
                        kz_physics_create(NULL, NULL)};
    KZ_FREE(file);
    KzError err;
    log_capture_begin();
    assert_null(kz_level_load(NULL, &desc, &err));
    log_capture_end();
    assert_contains(err.cause, "8388608 triangles");
    kz_physics_destroy(desc.physics);

    KzModelData *model = kz_model_data_load(NULL, desc.path, &err);
    assert_ok(model, err);
    assert_contains(model->warnings[0], "16 deep");
    kz_model_data_destroy(model);
}

static void motions_and_warnings_are_kept_up_to_a_limit(void **state)
{
    (void)state;
    for (int i = 0; i <= 1000; i++) {
        char name[32];
        snprintf(name, sizeof name, "dancer/a%03d.vmd", i);
        scratch_file(name, "cut", 3);
    }
    KzError err;
    KzModelData *model =
        kz_model_data_load(NULL, mmd_save(pmx_file((PmxDesc){0}), "dancer/a.pmx"), &err);
    assert_ok(model, err);
    assert_int_equal(model->clip_count, 1000);
    assert_int_equal(model->warning_count, 64);
    assert_string_equal(model->warnings[63], "further warnings are left out");
    kz_model_data_destroy(model);
}

static void a_vertex_follows_only_the_first_65536_joints(void **state)
{
    (void)state;
    KzString numbers = {0};
    put(&numbers, "ffff ffff", 65536.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0);
    scratch_file("skin.bin", numbers.items, numbers.count);
    KZ_FREE(numbers);
    expect_refusals(
        &(Recipe){"a.gltf", "joint 65536",
                  GLTF "'buffers': [{'byteLength': 32, 'uri': 'skin.bin'}],"
                       "'bufferViews': [{'buffer': 0, 'byteLength': 32}],"
                       "'accessors': [{'componentType': 5126, 'type': 'VEC3', 'count': 1},"
                       "{'bufferView': 0, 'componentType': 5126, 'type': 'VEC4', 'count': 1},"
                       "{'bufferView': 0, 'byteOffset': 16, 'componentType': 5126, 'type': 'VEC4',"
                       "'count': 1}], 'meshes': [{'primitives': [{'mode': 0, 'attributes':"
                       "{'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}}]}],"
                       "'skins': [{'joints': [1]}], 'nodes': [{'mesh': 0, 'skin': 0}, {}]}"},
        1);
}

#if defined(_WIN32)
#define DEVICE "nul"
#else
#define DEVICE "../../../../../../../../dev/zero"
#endif

static void a_path_inside_a_file_cannot_name_a_device(void **state)
{
    (void)state;
    static const Recipe recipes[] = {
        {"a.gltf", "device",
         GLTF
         "'buffers': [{'byteLength': 12, 'uri': '" DEVICE "'}],"
         "'bufferViews': [{'buffer': 0, 'byteLength': 12}],"
         "'accessors': [{'bufferView': 0, 'componentType': 5126, 'type': 'VEC3', 'count': 1}],"
         "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}], 'nodes': [{'mesh': 0}]}"},
        {"a.tmx", "device", MAP "<tileset firstgid='1' source='" DEVICE "'/></map>"},
        {"a.glsl", "device", "#include '" DEVICE "'\n"},
    };
    expect_refusals(recipes, KZ_COUNT(recipes));

    const char *path = mmd_save(pmx_file((PmxDesc){.face = DEVICE}), "a.pmx");
    log_capture_begin();
    kz_model_release(drawing->assets, kz_model_load(drawing->assets, path, NULL));
    assert_contains(log_capture_end(), DEVICE);
    drawing_close(drawing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_files_have_limits),
        cmocka_unit_test(maps_have_limits),
        cmocka_unit_test(gltf_and_vrm_have_limits),
        cmocka_unit_test(mmd_files_have_limits),
        cmocka_unit_test(a_jpeg_has_a_limit_on_scans),
        cmocka_unit_test(a_store_and_a_path_have_limits),
        cmocka_unit_test(a_sound_an_ik_chain_and_morphs_have_limits),
        cmocka_unit_test(a_vrm_has_a_limit_on_spring_joints),
        cmocka_unit_test(totals_are_refused_before_they_are_read),
        cmocka_unit_test(a_level_has_limits),
        cmocka_unit_test(motions_and_warnings_are_kept_up_to_a_limit),
        cmocka_unit_test(a_vertex_follows_only_the_first_65536_joints),
        cmocka_unit_test(a_path_inside_a_file_cannot_name_a_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
