/* Sheets as data: reading them, and playing their sequences. */
#include "fixtures/aseprite.h"
#include "fixtures/tiled.h"
#include "support/test.h"

#include <kaze/image.h>
#include <kaze/sheet_data.h>

static KzSheetData *try_sheet(const char *json, size_t size, KzSheetDesc desc, KzError *err)
{
    KzFiles *files = tiled_files();
    kz_files_mount_memory(files, "sets/hero.json", json, size);
    desc.path = "sets/hero.json";
    KzSheetData *sheet = kz_sheet_data_load(files, &desc, err);
    kz_files_destroy(files);
    return sheet;
}

static KzSheetData *load(const char *json, KzSheetDesc desc)
{
    KzError err;
    KzSheetData *sheet = try_sheet(json, strlen(json), desc, &err);
    assert_ok(sheet, err);
    return sheet;
}

/* A digit for the frame in each tenth of a second, after '*' for an event and '.' for an end. */
static void assert_plays(const KzSheetData *sheet, const char *name, const char *wanted)
{
    char got[64] = "";
    KzSheetPlayer player = {0};
    for (size_t length = 0; length < strlen(wanted);) {
        if (length == 0) assert_true(kz_sheet_player_play(&player, sheet, name));
        KzSheetEvents events = kz_sheet_player_step(&player, sheet, length ? 0.1f : 0);
        if (events.ended) got[length++] = '.';
        if (events.count) got[length++] = '*';
        got[length++] = (char)('0' + player.frame);
    }
    assert_string_equal(got, wanted);
}

static void a_hash_and_an_array_give_the_same_sheet(void **state)
{
    (void)state;
    for (int i = 0; i < 2; i++) {
        KzSheetData *sheet = load(i ? aseprite_array : aseprite_hash, (KzSheetDesc){0});
        assert_int_equal(sheet->frame_count, 4);
        KzSheetFrame trimmed = sheet->frames[1];
        assert_true(trimmed.source.x == 2 && trimmed.size.x == 8 && trimmed.offset.x == 3);
        assert_null(kz_sheet_data_find_slice(sheet, "fist", 0));
        assert_true(kz_sheet_data_find_slice(sheet, "fist", 2)->pivot.x == 1);
        assert_true(kz_sheet_data_find_slice(sheet, "fist", 3)->bounds.x == 5);
        assert_plays(sheet, "walk", "011*211011*21");
        assert_plays(sheet, "HIT", "3*23*2.011*2");
        kz_sheet_data_destroy(sheet);
    }
}

static void a_desc_adds_sequences_and_changes_the_files(void **state)
{
    (void)state;
    const KzSequence sequences[] = {{"walk", .plays = 1}, {"blink", 2, 2}, {0}};
    const KzFrameEvent events[] = {{"shut", 3}, {0}};
    KzSheetData *sheet =
        load(aseprite_hash, (KzSheetDesc){.sequences = sequences, .events = events});
    assert_plays(sheet, "walk", "011*2.222");
    assert_plays(sheet, "blink", "*2*3*2*3");
    assert_false(kz_sheet_player_play(&(KzSheetPlayer){0}, sheet, "fly"));
    kz_sheet_data_destroy(sheet);
}

static void one_long_advance_is_as_many_short_ones(void **state)
{
    (void)state;
    KzSheetData *sheet = load(aseprite_hash, (KzSheetDesc){0});
    KzSheetPlayer slow = {0}, quick = {0};
    int fired = 0;
    for (int tick = 0; tick < 123; tick++) {
        kz_sheet_player_play(&quick, sheet, "walk");
        fired += kz_sheet_player_step(&quick, sheet, KZ_TICK).count;
    }
    assert_int_equal(kz_sheet_player_step(&slow, sheet, 123 * KZ_TICK).count, fired);
    assert_int_equal(fired, 3);
    assert_int_equal(slow.frame, quick.frame);
    kz_sheet_data_destroy(sheet);
}

static void a_grid_is_cut_row_by_row_inside_its_margin(void **state)
{
    (void)state;
    uint32_t pixels[19 * 11] = {0};
    const char *path = scratch_path("grid.png");
    assert_true(kz_image_save_png(&(KzImage){19, 11, .pixels = pixels}, path, NULL));
    KzSheetData *sheet =
        kz_sheet_data_load(NULL, &(KzSheetDesc){path, {{5, 4}}, .margin = 1, .spacing = 1}, NULL);
    assert_non_null(sheet);
    assert_int_equal(sheet->frame_count, 6);
    assert_true(sheet->frames[4].source.x == 7 && sheet->frames[4].source.y == 6);
    assert_plays(sheet, "all", "01234501");
    kz_sheet_data_destroy(sheet);
}

static void a_bad_sheet_says_what_is_wrong(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{\"frames\": []}", "not an Aseprite sheet"},
        {"{\"frames\": [{}], \"meta\": {}}", "frame 0 has no rectangle"},
        {"{\"frames\": [{\"frame\": {}, \"rotated\": true}], \"meta\": {}}", "rotated"},
        {"{\"frames\": [{\"frame\": {}}], \"meta\": {\"image\": \"gone.png\"}}",
         "\"gone.png\" is missing"},
        {"{\"frames\": [{\"frame\": {}}], \"meta\": {\"image\": \"sheet.png\", \"frameTags\": "
         "[{\"to\": 4}]}}",
         "there are 1"},
    };
    KzError err;
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        assert_null(try_sheet(cases[i][0], strlen(cases[i][0]), (KzSheetDesc){0}, &err));
        assert_contains(err.file, "hero.json");
        assert_contains(err.cause, cases[i][1]);
    }
    for (size_t size = 0; size < strlen(aseprite_hash); size++)
        assert_null(try_sheet(aseprite_hash, size, (KzSheetDesc){0}, &err));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hash_and_an_array_give_the_same_sheet),
        cmocka_unit_test(a_desc_adds_sequences_and_changes_the_files),
        cmocka_unit_test(one_long_advance_is_as_many_short_ones),
        cmocka_unit_test(a_grid_is_cut_row_by_row_inside_its_margin),
        cmocka_unit_test(a_bad_sheet_says_what_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
