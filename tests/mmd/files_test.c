/* MMD's files, and the folders and zips that they come in. */
#include "fixtures/images.h"
#include "fixtures/mmd.h"

#include <kaze/credits.h>

static KzString a_motion(void)
{
    return vmd_file((VmdDesc){VMD_KEYS({"センター", 30, {{1}}}), VMD_KEYS({"あ", 0, {{1}}}),
                              VMD_KEYS({"左足ＩＫ", 5}), .camera = true});
}

static KzModelData *load(const char *path)
{
    KzError err;
    KzModelData *model = kz_model_data_load(NULL, path, &err);
    assert_ok(model, err);
    kz_model_data_check_images(model, NULL);
    return model;
}

static void every_encoding_gives_the_same_names_and_size(void **state)
{
    (void)state;
    const char *const formats[] = {"PMX 2.0", "PMX 2.1", "PMD"};
    KzString files[] = {pmx_file((PmxDesc){0}), pmx_file((PmxDesc){.newer = true}), pmd_file()};
    for (int i = 0; i < KZ_COUNT(files); i++) {
        KzModelData *model = load(mmd_save(files[i], "名前が何でも.bin"));
        KzModelFacts facts = kz_model_data_facts(model);
        assert_string_equal(facts.format, formats[i]);
        assert_true(facts.triangles == 4 && facts.joints == MMD_BONES && facts.warnings == 0);
        assert_vec3_near(facts.bounds.max, kz_vec3(0.8f, 1.6f, 0.008f), 1e-4f);
        assert_int_equal(kz_model_data_find_node(model, "左足ＩＫ"), MMD_GOAL);
        assert_string_equal(kz_model_data_credit(model, 1).value, "再配布可");
        kz_model_data_destroy(model);
    }
}

/* Returns whether it was refused. */
static bool try_bytes(const void *data, size_t size)
{
    KzError err = {0};
    KzModelData *model = mmd_load_bytes(data, size, &err);
    kz_model_data_destroy(model);
    if (!model) assert_true(strcmp(err.file, "fixture.mmd") == 0 && err.cause[0]);
    return !model;
}

static void a_file_cut_at_any_byte_or_with_a_wild_count_does_no_harm(void **state)
{
    (void)state;
    const int optional_sections = 5;
    KzString files[] = {pmx_file((PmxDesc){.newer = true}), pmd_file(), a_motion()};
    for (int i = 0; i < KZ_COUNT(files); i++) {
        KzString file = files[i];
        int whole = 0;
        for (size_t size = 0; size < file.count; size++) whole += !try_bytes(file.items, size);
        assert_in_range(whole, 0, optional_sections);
        for (size_t at = 0; at + 4 <= file.count; at++) {
            char kept[4];
            memcpy(kept, file.items + at, 4);
            memcpy(file.items + at, (uint8_t[]){0xff, 0xff, 0xff, 0x7f}, 4);
            try_bytes(file.items, file.count);
            memcpy(file.items + at, kept, 4);
        }
        KZ_FREE(file);
    }
}

static void a_cycle_of_bones_or_a_lost_parent_is_an_error(void **state)
{
    (void)state;
    KzError err;
    const char *path = mmd_save(pmx_file((PmxDesc){.root_parent = MMD_KNEE}), "ring.pmx");
    assert_null(kz_model_data_load(NULL, path, &err));
    assert_contains(err.cause, "cycle");
    path = mmd_save(pmx_file((PmxDesc){.root_parent = 99}), "orphan.pmx");
    assert_null(kz_model_data_load(NULL, path, &err));
    assert_contains(err.cause, "bone 0: its parent is 99, but there are 14 bones");
}

static void a_texture_is_found_despite_case_and_backslashes_or_else_named(void **state)
{
    (void)state;
    scratch_png("case/tex/face.png", 0, 0);
    KzString file = pmx_file((PmxDesc){"Tex\\Face.PNG", "Tex\\Gone.tga"});
    KzModelData *model = load(mmd_save(file, "case/doll.pmx"));
    assert_int_equal(kz_model_data_facts(model).warnings, 1);
    assert_contains(kz_model_data_warning(model, 0), "Tex\\Gone.tga");
    kz_model_data_destroy(model);
}

static void numbered_motions_load_with_their_model(void **state)
{
    (void)state;
    mmd_save(a_motion(), "set/doll000.vmd");
    scratch_file("set/doll001.vmd", "Vocaloid Motion", 15);
    mmd_save(a_motion(), "set/DOLL002.VMD");
    KzModelData *model = load(mmd_save(pmd_file(), "set/doll.pmd"));
    assert_int_equal(kz_model_data_facts(model).clips, 3);
    assert_near(kz_model_data_clip(model, 2).duration, 1, 1e-6);
    assert_contains(kz_model_data_warning(model, 0), "doll001.vmd is left empty");
    kz_model_data_destroy(model);
}

/* As Japanese Windows packs it. */
static KzString a_download(void)
{
    const char *const names[] = {"初音/表情.pmx", "初音/TEX/顔.bmp", "初音/表情000.vmd"};
    char packed[KZ_COUNT(names)][32];
    for (int i = 0; i < KZ_COUNT(names); i++)
        kz_text_to_shift_jis(names[i], (uint8_t *)packed[i], sizeof packed[i]);
    KzString model = pmx_file((PmxDesc){"tex\\顔.BMP"}), motion = a_motion();
    ZipItem items[] = {{"readme.txt", "hello", 5},
                       {packed[0], model.items, model.count},
                       {packed[1], bmp_sample.data, bmp_sample.size},
                       {packed[2], motion.items, motion.count}};
    KzString zip = zip_file(items, KZ_COUNT(items));
    KZ_FREE(model);
    KZ_FREE(motion);
    return zip;
}

static void a_model_opens_from_its_zip_with_textures_and_motions(void **state)
{
    (void)state;
    const char *zip = mmd_save(a_download(), "配布.ZIP");
    char inner[KZ_PATH_MAX];
    snprintf(inner, sizeof inner, "%s/初音/表情.pmx", zip);
    for (int i = 0; i < 2; i++) {
        KzModelData *model = load(i ? inner : zip);
        KzModelFacts facts = kz_model_data_facts(model);
        assert_true(facts.images == 1 && facts.clips == 1 && facts.warnings == 0);
        kz_model_data_destroy(model);
    }
    KzFiles *files = kz_files_create();
    KzBytes bytes;
    assert_true(kz_files_mount_zip(files, zip, NULL) &&
                kz_files_read(files, "README.txt", &bytes, NULL));
    assert_string_equal((char *)bytes.data, "hello");
    kz_bytes_free(&bytes);
    kz_files_destroy(files);
}

static void assert_refused(const char *path, const char *cause)
{
    KzError err;
    assert_null(kz_model_data_load(NULL, path, &err));
    assert_contains(err.file, kz_path_name(path));
    assert_contains(err.cause, cause);
}

static void a_cut_damaged_empty_or_explosive_zip_is_refused(void **state)
{
    (void)state;
    KzString zip = a_download();
    assert_refused(scratch_file("cut.zip", zip.items, zip.count / 2), "cut short");
    zip.items[500] ^= 1;
    assert_refused(mmd_save(zip, "damaged.zip"), "damaged");
    assert_refused(mmd_save(zip_file(&(ZipItem){"a.txt", "a", 1}, 1), "text.zip"), "no model");
    zip = zip_file(&(ZipItem){"a.pmx", "a", 1}, 1);
    zip.items[zip.count - 22 - 5 - 46 + 27] = 0x30; /* The top byte of its size, unpacked. */
    assert_refused(mmd_save(zip, "bomb.zip"), "past the limit");
}

static void dds_blocks_decode_and_cut_ones_do_not(void **state)
{
    (void)state;
    const char *const codes[] = {"DXT1", "DXT3", "DXT5"};
    for (int i = 0; i < KZ_COUNT(codes); i++) {
        KzString file = dds_file(codes[i]);
        KzImage image;
        assert_true(kz_image_decode(file.items, file.count, "a.dds", &image, NULL));
        uint8_t alpha = i ? 0x88 : 0xff;
        const uint8_t rows[4][4] = {
            {255, 0, 0, alpha}, {0, 0, 255, alpha}, {170, 0, 85, alpha}, {85, 0, 170, alpha}};
        for (size_t row = 0; row < 4; row++)
            assert_memory_equal((uint8_t *)image.pixels + 16 * row + 4, rows[row], 4);
        kz_image_free(&image);
        for (size_t size = 0; size < file.count; size++)
            assert_false(kz_image_decode(file.items, size, "a.dds", &image, NULL));
        KZ_FREE(file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_names_and_size),
        cmocka_unit_test(a_file_cut_at_any_byte_or_with_a_wild_count_does_no_harm),
        cmocka_unit_test(a_cycle_of_bones_or_a_lost_parent_is_an_error),
        cmocka_unit_test(a_texture_is_found_despite_case_and_backslashes_or_else_named),
        cmocka_unit_test(numbered_motions_load_with_their_model),
        cmocka_unit_test(a_model_opens_from_its_zip_with_textures_and_motions),
        cmocka_unit_test(a_cut_damaged_empty_or_explosive_zip_is_refused),
        cmocka_unit_test(dds_blocks_decode_and_cut_ones_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
