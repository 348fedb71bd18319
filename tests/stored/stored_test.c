#include "render/particles/effect.h"
#include "support/test.h"

#include <kaze/store.h>
#include <kaze/strings.h>

static KzBytes read_stored(const char *name)
{
    KzBytes bytes;
    KzError err;
    assert_ok(kz_files_read(NULL, stored_path(name), &bytes, &err), err);
    return bytes;
}

static void a_version_1_store_always_opens(void **state)
{
    (void)state;
    copy_stored("version1.json", "version1.json");
    KzStore *store = kz_store_load(&(KzStoreDesc){scratch_folder(), "version1"});
    float place[3];
    assert_true(kz_store_bool(store, "flag", false));
    assert_true(kz_store_int(store, "count", 0) == -9007199254740993);
    assert_near(kz_store_number(store, "volume", 0), 0.25, 0);
    assert_string_equal(kz_store_text(store, "name", ""), "風");
    assert_true(kz_store_numbers(store, "place", place, 3) && place[2] == 0.1f);
    kz_store_destroy(store);
}

static void a_version_1_string_table_always_opens(void **state)
{
    (void)state;
    KzBytes file = read_stored("version1.txt");
    KzStrings *strings = kz_strings_create();
    KzError err;
    assert_ok(kz_strings_parse(strings, KZ_LANGUAGE_ENGLISH, "en.txt", file.data, file.size, &err),
              err);
    KzPhrase phrase = kz_phrase(kz_strings_text(strings, KZ_LANGUAGE_ENGLISH, "greeting"),
                                KZ_WITH({"who", "Pip"}, {"count", .number = 3}));
    assert_string_equal(phrase.text, "Pip has 3.\nA {brace} and a \\.\fNext page");
    assert_string_equal(kz_strings_text(strings, KZ_LANGUAGE_ENGLISH, "menu.play"), "遊ぶ");
    kz_strings_destroy(strings);
    kz_bytes_free(&file);
}

static void a_version_1_effect_always_opens(void **state)
{
    (void)state;
    static KzEffectData effect;
    KzBytes file = read_stored("version1.effect");
    KzError err;
    assert_ok(kz_effect_parse((char *)file.data, file.size, "effect", &effect, &err), err);
    const KzEmitter *first = &effect.emitters[0], *second = &effect.emitters[1];
    assert_int_equal(effect.count, 2);
    assert_true(first->burst == 26 && first->life.high == 0.65f && first->origin == KZ_ORIGIN_BOX);
    assert_true(first->additive && first->flat && first->shape == KZ_SPRITE_SPARK);
    assert_vec3_near(kz_life_curve_at(&first->color, 0.25f), kz_vec3(1, 0, 0), 1e-5f);
    assert_string_equal(second->texture_path, "smoke.png");
    assert_true(second->columns == 4 && second->frame_rate == 12);
    kz_bytes_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_store_always_opens),
        cmocka_unit_test(a_version_1_string_table_always_opens),
        cmocka_unit_test(a_version_1_effect_always_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
