#include "support/test.h"

#include <kaze/csv.h>

static KzError err;

static KzCsv *load(const char *text, size_t size)
{
    return kz_csv_load(
        NULL,
        &(KzCsvDesc){scratch_file("towns.csv", text, size), (const char *[]){"name", "size", NULL}},
        &err);
}

static void every_way_of_saving_a_table_reads_the_same(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "name,size\n江陵,1.5\n\"a,\"\"b\"\";\",2\n",
        "\xef\xbb\xbfNAME;Size\r\n江陵;1,5\r\n\"a,\"\"b\"\";\";2",
        "Towns, in 208\t\t\n\n size "
        "\tnote\tName\n１．５\t\"two\nlines\"\t　江陵\n\t\t\n2\t\t\"a,\"\"b\"\";\"\n\n",
        "name,size\r\x8d\x5d\x97\xcb,1.5\r\"a,\"\"b\"\";\",\"2\"\r",
    };
    for (int i = 0; i < KZ_COUNT(texts); i++) {
        KzCsv *csv = load(texts[i], strlen(texts[i]));
        assert_ok(csv, err);
        float size;
        assert_int_equal(kz_csv_row_count(csv), 2);
        assert_string_equal(kz_csv_text(csv, 0, kz_csv_find_column(csv, "name")), "江陵");
        assert_string_equal(kz_csv_text(csv, 1, kz_csv_find_column(csv, "name")), "a,\"b\";");
        assert_ok(kz_csv_number(csv, 0, kz_csv_find_column(csv, "size"), 0, 9, &size, &err), err);
        assert_near(size, 1.5, 0);
        assert_int_equal(kz_csv_line(csv, 1), i == 2 ? 7 : 3);
        assert_string_equal(kz_csv_text(csv, 2, kz_csv_find_column(csv, "lord")), "");
        kz_csv_destroy(csv);
    }
}

static void unicode_text_from_a_spreadsheet_is_read(void **state)
{
    (void)state;
    static const char text[] = "\xff\xfen\0a\0m\0e\0\t\0s\0i\0z\0e\0\n\0\x5f\x6c\t\0007\0";
    KzCsv *csv = load(text, sizeof text - 1);
    assert_ok(csv, err);
    assert_string_equal(kz_csv_text(csv, 0, 0), "江");
    kz_csv_destroy(csv);
}

static void a_bad_table_is_named_with_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "it is empty"},
        {"title\nname,area\n", "line 2: no column is headed \"size\""},
        {"name,size\n\n\"a,1\n", "line 3: a quote is never closed"}};
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        assert_null(load(cases[i][0], strlen(cases[i][0])));
        assert_contains(err.file, "towns.csv");
        assert_contains(err.cause, cases[i][1]);
    }
    char wide[KZ_CSV_MAX_COLUMNS + 10] = "name,size";
    memset(wide + 9, ',', KZ_CSV_MAX_COLUMNS);
    assert_null(load(wide, sizeof wide));
    assert_int_equal(err.code, KZ_ERROR_LIMIT);
}

static void a_bad_cell_is_named_with_its_line(void **state)
{
    (void)state;
    static const char text[] = "name,size\nEAST,12 men\nup,10\n";
    static const char *const ways[] = {"west", "east", NULL};
    KzCsv *csv = load(text, sizeof text - 1);
    float size;
    assert_false(kz_csv_number(csv, 0, 1, 0, 99, &size, &err));
    assert_contains(err.cause, "line 2: \"12 men\" should be a number from 0 to 99");
    assert_false(kz_csv_number(csv, 1, 1, 0, 9, &size, &err));
    assert_int_equal(kz_csv_choice(csv, 0, 0, ways, &err), 1);
    assert_int_equal(kz_csv_choice(csv, 1, 0, ways, &err), -1);
    assert_contains(err.cause, "line 3: \"up\" should be one of: west, east");
    kz_csv_destroy(csv);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_a_table_reads_the_same),
        cmocka_unit_test(unicode_text_from_a_spreadsheet_is_read),
        cmocka_unit_test(a_bad_table_is_named_with_its_line),
        cmocka_unit_test(a_bad_cell_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
