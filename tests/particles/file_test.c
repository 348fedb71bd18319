#include "render/particles/effect.h"
#include "support/test.h"

#include <kaze/random.h>

#define HEAD "kaze-effect 1\nemitter\n"

static const char untidy[] = "\xef\xbb\xbf// 煙\r\n\r\nKaze-Effect 1\r\n# note\r\nEMITTER 煙\r\n"
                             "\tBurst 3 // three\r\n  life 2, 1\r\n  color #ff0000 0.5:0000FF\r\n"
                             "  grow 0 4 2\r\n  Shape PUFF\r\n  texture \"my art/a.png\" \r\n"
                             "emitter\r\n  rate 1e1";

static void an_untidy_file_reads_as_a_clean_one(void **state)
{
    (void)state;
    KzEffectData effect;
    KzError err;
    assert_ok(kz_effect_parse(untidy, strlen(untidy), "a.effect", &effect, &err), err);
    const KzEmitter *first = &effect.emitters[0];
    assert_int_equal(effect.count, 2);
    assert_true(first->burst == 3 && first->life.low == 1 && first->life.high == 2);
    assert_int_equal(first->shape, KZ_SPRITE_PUFF);
    assert_string_equal(first->texture_path, "my art/a.png");
    assert_vec3_near(kz_life_curve_at(&first->color, 0.25f), kz_vec3(0.5f, 0, 0.5f), 1e-6f);
    assert_vec3_near(kz_life_curve_at(&first->color, 0.9f), kz_vec3(0, 0, 1), 1e-6f);
    assert_near(kz_life_curve_at(&first->grow, 0.75f).x, 3, 1e-6);
    assert_true(effect.emitters[1].rate == 10 && effect.emitters[1].life.high == 1);
}

static void a_mistake_is_named_with_its_line(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"", "no \"emitter\""},
        {"emitter\n", "line 1: an effect begins with \"kaze-effect 1\""},
        {"kaze-effect 2\n", "version 2"},
        {"kaze-effect 1\nrate 1\n", "line 2: \"rate\" comes before any \"emitter\""},
        {HEAD "life 1\n", "line 2: this emitter needs a \"burst\""},
        {HEAD "brust 1\n", "line 3: there is no key \"brust\""},
        {HEAD "rate 1\nrate 2\n", "line 4: this emitter has \"rate\" already"},
        {HEAD "rate nan\n", "needs a number from 0 to 16384, not \"nan\""},
        {HEAD "burst 1.5\n", "needs a whole number"},
        {HEAD "life 2s\n", "not \"2s\""},
        {HEAD "offset 1 2\n", "takes 3 values, not 2"},
        {HEAD "grow 1 1 1 1 1 1 1 1 1\n", "takes 1 to 8 values, not 9"},
        {HEAD "alpha 0.6:1 0.2:0\n", "must rise"},
        {HEAD "color red\n", "looks like #ff8800"},
        {HEAD "blend screen\n", "one of alpha, add; not \"screen\""},
    };
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        KzEffectData effect;
        KzError err;
        assert_false(kz_effect_parse(cases[i][0], strlen(cases[i][0]), "a.effect", &effect, &err));
        assert_string_equal(err.file, "a.effect");
        assert_contains(err.cause, cases[i][1]);
    }
}

static void limits_are_stated(void **state)
{
    (void)state;
    char text[2048] = "kaze-effect 1\n";
    KzEffectData effect;
    KzError err;
    for (int i = 0; i <= KZ_EMITTERS_MAX; i++)
        snprintf(text + strlen(text), 32, "emitter\nburst 1\n");
    assert_false(kz_effect_parse(text, strlen(text), "a", &effect, &err));
    assert_contains(err.cause, "at most 16 emitters");
    memset(text, 'x', sizeof text);
    assert_false(kz_effect_parse(text, sizeof text, "a", &effect, &err));
    assert_contains(err.cause, "over 1024 bytes");
}

static void cut_and_scrambled_text_is_read_or_refused(void **state)
{
    (void)state;
    KzRandom random = kz_random_seed(1);
    for (size_t trial = 0; trial < 20 * sizeof untidy; trial++) {
        size_t size = 1 + trial % sizeof untidy;
        char *text = memcpy(malloc(size), untidy, size);
        if (trial >= sizeof untidy)
            text[kz_random_below(&random, (int)size)] = (char)kz_random_u32(&random);
        KzEffectData effect;
        KzError err = {0};
        assert_true(kz_effect_parse(text, size, "a", &effect, &err) ? effect.count : err.cause[0]);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_untidy_file_reads_as_a_clean_one),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(limits_are_stated),
        cmocka_unit_test(cut_and_scrambled_text_is_read_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
