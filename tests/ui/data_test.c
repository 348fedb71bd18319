/* Tweens, string tables and stores, which need no window. */
#include "support/test.h"

#include <kaze/store.h>
#include <kaze/strings.h>
#include <kaze/tween.h>

static void every_ease_runs_from_0_to_1_without_a_jump(void **state)
{
    (void)state;
    for (KzEase ease = KZ_EASE_OUT; ease <= KZ_EASE_BOUNCE; ease++) {
        assert_true(kz_ease(ease, NAN) == 0 && kz_ease(ease, 0) == 0 && kz_ease(ease, 1) == 1);
        float peak = 0;
        for (int i = 1; i <= 1000; i++) {
            assert_near(kz_ease(ease, i / 1000.0f), kz_ease(ease, (i - 1) / 1000.0f), 0.03);
            peak = fmaxf(peak, kz_ease(ease, i / 1000.0f));
        }
        if (ease != KZ_EASE_ELASTIC) assert_near(peak, ease == KZ_EASE_BACK ? 1.1 : 1, 0.005);
    }
}

static void a_tween_turns_from_where_it_is(void **state)
{
    (void)state;
    KzTween tween = {.to = 2};
    for (int i = 0; i < 5; i++) {
        kz_tween_to(&tween, 12, 1, KZ_EASE_LINEAR);
        kz_tween_step(&tween, 0.1f);
    }
    kz_tween_to(&tween, 0, 0.5f, KZ_EASE_OUT);
    assert_near(kz_tween_value(&tween), 7, 1e-4);
    assert_true(kz_tween_step(&tween, 9) == 0 && kz_tween_is_finished(&tween));
}

static const char *write_text(const char *name, const char *text)
{
    return scratch_file(name, text, strlen(text));
}

static void untidy_tables_load_and_fall_back(void **state)
{
    (void)state;
    write_text("text/EN.TXT", "\xef\xbb\xbf# Words\r\n\r\nkaze-strings 1\r\n  hi =  a = b\\n#c \r\n"
                              "only = English\r\ncars = {n} cars");
    /* "hi = ソ表", in Shift-JIS: both characters end in the byte of a backslash. */
    write_text("text/ja.txt", "kaze-strings 1\nhi = \x83\x5c\x95\x5cn\ncars = {m}\n");
    KzStrings *strings = kz_strings_create();
    KzError err;
    assert_ok(kz_strings_add_folder(strings, NULL, scratch_path("text"), &err), err);
    assert_string_equal(kz_strings_text(strings, KZ_LANGUAGE_ENGLISH, "hi"), "a = b\n#c");
    assert_string_equal(kz_strings_text(strings, KZ_LANGUAGE_JAPANESE, "hi"), "ソ表n");
    assert_string_equal(kz_strings_text(strings, KZ_LANGUAGE_JAPANESE, "only"), "English");
    assert_string_equal(kz_strings_text(strings, KZ_LANGUAGE_JAPANESE, "No key"), "No key");
    assert_int_equal(kz_strings_check(strings, KZ_LANGUAGE_JAPANESE, &err), 2);
    assert_contains(err.cause, "cars has other placeholders");
    kz_strings_destroy(strings);
}

static void a_bad_table_names_its_fault_and_adds_nothing(void **state)
{
    (void)state;
    const char *const cases[][2] = {{"", "starts with"},
                                    {"a = b", "starts with"},
                                    {"kaze-strings 2\na = b", "version 2"},
                                    {"kaze-strings 1\na = b\n\noops", "line 4"},
                                    {"kaze-strings 1\na = b\na = c", "both have the key a"}};
    KzStrings *strings = kz_strings_create();
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        KzError err;
        assert_false(
            kz_strings_parse(strings, 0, "en.txt", cases[i][0], strlen(cases[i][0]), &err));
        assert_string_equal(err.file, "en.txt");
        assert_contains(err.cause, cases[i][1]);
        assert_string_equal(kz_strings_text(strings, 0, "a"), "a");
    }
    kz_strings_destroy(strings);
}

static void values_stay_text_and_are_cut_between_characters(void **state)
{
    (void)state;
    KzPhrase phrase =
        kz_phrase("{n}%s {who} {{n} {lost} {", KZ_WITH({"who", "{n}%n"}, {"n", .number = -3}));
    assert_string_equal(phrase.text, "-3%s {n}%n {n} {lost} {");
    char many[3 * 400 + 1] = "";
    for (int i = 0; i < 400; i++) memcpy(many + 3 * i, "風", 4);
    assert_int_equal(strlen(kz_phrase("a{x}b", KZ_WITH({"x", many})).text), 1 + 3 * 340);
}

static KzStore *open_store(const char *folder, int version)
{
    return kz_store_load(&(KzStoreDesc){scratch_path(folder), "save", version});
}

static void assert_file_holds(const char *name, const char *part)
{
    KzBytes bytes;
    KzError err;
    assert_ok(kz_files_read(NULL, scratch_path(name), &bytes, &err), err);
    assert_contains((const char *)bytes.data, part);
    kz_bytes_free(&bytes);
}

static void fields_come_back_from_a_folder_that_was_not_there(void **state)
{
    (void)state;
    char folder[KZ_PATH_MAX];
    snprintf(folder, sizeof folder, "%s/新しい/deeper", scratch_path("fresh"));
    KzStore *store = kz_store_load(&(KzStoreDesc){folder, "save"});
    assert_int_equal(kz_store_status(store), KZ_STORE_NEW);
    kz_store_set_int(store, "big", INT64_MAX);
    kz_store_set_number(store, "time", 0.1);
    const float written[] = {0.1f, -0.0f, 16777215, 1e-30f};
    float read[KZ_COUNT(written)];
    kz_store_set_numbers(store, "list", written, KZ_COUNT(written));
    kz_store_set_text(store, "name", "風\"\n");
    KzError err;
    assert_ok(kz_store_save(store, &err), err);
    kz_store_destroy(store);

    store = kz_store_load(&(KzStoreDesc){folder, "save"});
    assert_true(kz_store_int(store, "big", 0) == INT64_MAX &&
                kz_store_number(store, "time", 0) == 0.1);
    assert_string_equal(kz_store_text(store, "name", ""), "風\"\n");
    assert_true(kz_store_bool(store, "name", true));
    assert_true(kz_store_numbers(store, "list", read, KZ_COUNT(read)));
    assert_memory_equal(read, written, sizeof read);
    assert_false(kz_store_numbers(store, "list", read, 3) ||
                 kz_store_numbers(store, "time", read, 1));
    kz_store_destroy(store);
}

static void an_older_file_keeps_what_the_game_does_not_know(void **state)
{
    (void)state;
    write_text("old/save.json",
               "\xef\xbb\xbf{\"version\": 1,\r\n\"note\": \"mine\", \"fields\": {\"mod\": [7]}}");
    KzStore *store = open_store("old", 3);
    assert_int_equal(kz_store_version(store), 1);
    assert_true(kz_store_save(store, NULL));
    kz_store_destroy(store);
    assert_file_holds("old/save.json", "\"version\": 3");
    assert_file_holds("old/save.json", "\"mine\"");
    assert_file_holds("old/save.json", "\"mod\": [");
}

static void a_newer_file_is_never_written_over(void **state)
{
    (void)state;
    const char *newer = "{\"version\": 2, \"another layout\": 1}";
    write_text("newer/save.json", newer);
    log_capture_begin();
    KzStore *store = open_store("newer", 1);
    assert_contains(log_capture_end(), "version 2");
    assert_int_equal(kz_store_status(store), KZ_STORE_NEWER);
    assert_false(kz_store_save(store, NULL));
    kz_store_destroy(store);
    assert_file_holds("newer/save.json", newer);
}

static void a_file_cut_anywhere_is_kept_aside(void **state)
{
    (void)state;
    const char *whole = "{\"version\": 1, \"fields\": {\"a\": 1}}";
    for (size_t size = strlen(whole); size-- > 0;) {
        scratch_file("cut/save.json", whole, size);
        log_capture_begin();
        KzStore *store = open_store("cut", 1);
        assert_contains(log_capture_end(), "kept as save.json.corrupt");
        assert_int_equal(kz_store_status(store), KZ_STORE_CORRUPT);
        assert_int_equal(kz_store_int(store, "a", 5), 5);
        kz_store_destroy(store);
    }
    assert_file_holds("cut/save.json.corrupt", "{\"a\": 1}");
    assert_file_holds("cut/save.json.corrupt-2", "{\"a\": 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ease_runs_from_0_to_1_without_a_jump),
        cmocka_unit_test(a_tween_turns_from_where_it_is),
        cmocka_unit_test(untidy_tables_load_and_fall_back),
        cmocka_unit_test(a_bad_table_names_its_fault_and_adds_nothing),
        cmocka_unit_test(values_stay_text_and_are_cut_between_characters),
        cmocka_unit_test(fields_come_back_from_a_folder_that_was_not_there),
        cmocka_unit_test(an_older_file_keeps_what_the_game_does_not_know),
        cmocka_unit_test(a_newer_file_is_never_written_over),
        cmocka_unit_test(a_file_cut_anywhere_is_kept_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
