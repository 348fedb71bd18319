/* The sounds and effects that ship with the game. */
#include "formats/sound.h"
#include "render/particles/effect.h"
#include "support/test.h"

#include <glob.h>

#define ASSETS KZ_SOURCE_DIR "/games/ninja/assets"

enum { WINDOW = 2048 };

static void read_at(KzSoundDecoder *decoder, int64_t frame, float samples[2 * WINDOW])
{
    assert_true(kz_sound_decoder_seek(decoder, frame));
    assert_int_equal(kz_sound_decoder_read(decoder, samples, WINDOW), WINDOW);
}

/* Either side of the two loop points must be the same sound, but for the encoder's noise. */
static void assert_seamless(KzSoundDecoder *decoder)
{
    KzSoundFormat format = kz_sound_decoder_format(decoder);
    float start[2 * WINDOW], end[2 * WINDOW];
    read_at(decoder, format.loop_start - WINDOW / 2, start);
    read_at(decoder, format.loop_end - WINDOW / 2, end);
    double power = 0, difference = 0;
    for (int i = 0; i < WINDOW * format.channels; i++) {
        power += start[i] * start[i];
        difference += (start[i] - end[i]) * (start[i] - end[i]);
    }
    assert_between(difference / power, 0, 0.2);
}

static void assert_loud_and_unclipped(KzSoundDecoder *decoder)
{
    float samples[2 * WINDOW], peak = 0;
    int channels = kz_sound_decoder_format(decoder).channels;
    for (int count; (count = kz_sound_decoder_read(decoder, samples, WINDOW));)
        for (int i = 0; i < count * channels; i++) peak = fmaxf(peak, fabsf(samples[i]));
    assert_between(peak, 0.25, 0.99);
}

static void loops_are_seamless_and_the_rest_are_at_a_usable_level(void **state)
{
    (void)state;
    glob_t found;
    assert_int_equal(glob(ASSETS "/sounds/*.ogg", 0, NULL, &found), 0);
    int loops = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        KzBytes file;
        KzError err;
        assert_ok(kz_files_read(NULL, found.gl_pathv[i], &file, &err), err);
        KzSoundDecoder *decoder =
            kz_sound_decoder_open(file.data, file.size, found.gl_pathv[i], &err);
        assert_ok(decoder, err);
        if (kz_sound_decoder_format(decoder).loop_start) {
            assert_seamless(decoder);
            loops++;
        } else {
            assert_loud_and_unclipped(decoder);
        }
        kz_sound_decoder_close(decoder);
        kz_bytes_free(&file);
    }
    assert_int_equal(loops, 7);
    globfree(&found);
}

static void every_effect_loads(void **state)
{
    (void)state;
    glob_t found;
    assert_int_equal(glob(ASSETS "/effects/*.effect", 0, NULL, &found), 0);
    KzAssets *assets = kz_assets_create(NULL);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        KzError err;
        KzEffectId effect = kz_effect_load(assets, found.gl_pathv[i], &err);
        assert_ok(effect.generation, err);
        kz_effect_release(assets, effect);
    }
    kz_assets_destroy(assets);
    globfree(&found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loops_are_seamless_and_the_rest_are_at_a_usable_level),
        cmocka_unit_test(every_effect_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
