/* The sounds and effects that ship with the game. */
#include "formats/sound.h"
#include "render/particles/effect.h"
#include "support/test.h"

#include <dirent.h>

#define ASSETS KZ_SOURCE_DIR "/games/ninja/assets"

enum { WINDOW = 2048 };

/* Writes the path of the folder's next file with that ending. */
static bool next_file(DIR *listing, const char *folder, const char *ending, char path[KZ_PATH_MAX])
{
    for (const struct dirent *entry; (entry = readdir(listing));) {
        snprintf(path, KZ_PATH_MAX, "%s/%s", folder, entry->d_name);
        if (kz_path_has_ending(path, ending)) return true;
    }
    return false;
}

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
    DIR *listing = opendir(ASSETS "/sounds");
    assert_non_null(listing);
    int loops = 0;
    for (char path[KZ_PATH_MAX]; next_file(listing, ASSETS "/sounds", ".ogg", path);) {
        KzBytes file;
        KzError err;
        assert_ok(kz_files_read(NULL, path, &file, &err), err);
        KzSoundDecoder *decoder = kz_sound_decoder_open(file.data, file.size, path, &err);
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
    closedir(listing);
}

static void every_effect_loads(void **state)
{
    (void)state;
    DIR *listing = opendir(ASSETS "/effects");
    assert_non_null(listing);
    KzAssets *assets = kz_assets_create(NULL);
    for (char path[KZ_PATH_MAX]; next_file(listing, ASSETS "/effects", ".effect", path);) {
        KzError err;
        KzEffectId effect = kz_effect_load(assets, path, &err);
        assert_ok(effect.generation, err);
        kz_effect_release(assets, effect);
    }
    kz_assets_destroy(assets);
    closedir(listing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loops_are_seamless_and_the_rest_are_at_a_usable_level),
        cmocka_unit_test(every_effect_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
