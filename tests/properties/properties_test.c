#include "support/test.h"

#include "core/number.h"

#include <kaze/properties.h>

static const KzProperty items[] = {
    {"Speed", KZ_PROPERTY_NUMBER, "", 2},   {"speed", KZ_PROPERTY_TEXT, " -1.5e1 "},
    {"solid", KZ_PROPERTY_TEXT, "TRUE"},    {"hidden", KZ_PROPERTY_TEXT, "false"},
    {"name", KZ_PROPERTY_TEXT, "12 gates"}, {"glow", KZ_PROPERTY_COLOR, "", 0, {1, 0, 0, 1}},
};
static const KzProperties properties = {items, KZ_COUNT(items)};

static void an_exact_name_comes_before_one_of_another_case(void **state)
{
    (void)state;
    assert_ptr_equal(kz_properties_find(properties, "speed"), &items[1]);
    assert_ptr_equal(kz_properties_find(properties, "SPEED"), &items[0]);
    assert_null(kz_properties_find((KzProperties){0}, "speed"));
}

static void text_counts_as_what_it_spells_and_otherwise_the_fallback_does(void **state)
{
    (void)state;
    assert_near(kz_properties_number(properties, "speed", 0), -15, 0);
    assert_true(kz_properties_bool(properties, "solid", false));
    assert_false(kz_properties_bool(properties, "hidden", true));
    assert_near(kz_properties_number(properties, "name", 7), 7, 0);
    assert_near(kz_properties_number(properties, "glow", 7), 7, 0);
    assert_string_equal(kz_properties_text(properties, "Speed", "none"), "none");
    assert_string_equal(kz_properties_text(properties, "name", NULL), "12 gates");
    assert_near(kz_properties_color(properties, "glow", (KzColor){0}).r, 1, 0);
}

static void numbers_are_read_exactly_or_not_at_all(void **state)
{
    (void)state;
    double number;
    assert_true(kz_number_parse("4294967295", &number) && number == 4294967295.0);
    assert_true(kz_number_parse("+.1", &number) && number == 0.1);
    const char *const bad[] = {"", "-", ".", "1e", "1,5", "nan", "inf", "1e999", "0x10"};
    for (int i = 0; i < KZ_COUNT(bad); i++) assert_false(kz_number_parse(bad[i], &number));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exact_name_comes_before_one_of_another_case),
        cmocka_unit_test(text_counts_as_what_it_spells_and_otherwise_the_fallback_does),
        cmocka_unit_test(numbers_are_read_exactly_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
