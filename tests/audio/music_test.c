#include "studio.h"

#include "formats/sound.h"

#include <kaze/random.h>

enum { FRAMES = 20000, FIRST_RAMP = 1024 };

/* Noise never repeats, so a slip of one frame shows. */
static SoundSketch noise(void)
{
    static float samples[FRAMES * 2];
    KzRandom random = kz_random_seed(1);
    for (int i = 0; i < FRAMES * 2; i++) samples[i] = kz_random_range(&random, -0.4f, 0.4f);
    return (SoundSketch){samples, FRAMES, 2};
}

static void play(Studio *studio, KzMusicDesc desc)
{
    KzError err;
    assert_ok(kz_music_play(studio->audio, &desc, &err), err);
}

/* The take must be the file's frames from `first` on, round and round the loop. */
static void assert_take(const Studio *studio, const char *path, int first, int start, int end)
{
    static float decoded[FRAMES * 2];
    KzBytes file;
    assert_true(kz_files_read(NULL, path, &file, NULL));
    KzSoundDecoder *decoder = kz_sound_decoder_open(file.data, file.size, path, NULL);
    assert_int_equal(kz_sound_decoder_read(decoder, decoded, FRAMES), FRAMES);
    kz_sound_decoder_close(decoder);
    kz_bytes_free(&file);
    for (int i = FIRST_RAMP * 2; i < studio->frames * 2; i++) {
        int frame = first + i / 2;
        if (frame >= end) frame = start + (frame - start) % (end - start);
        assert_near(studio->take[i], decoded[2 * frame + i % 2], 1e-5);
    }
}

static void tagged_vorbis_loops_to_the_sample(void **state)
{
    Studio *studio = *state;
    SoundSketch sketch = noise();
    sketch.tags[0] = "LOOPSTART=3001";
    sketch.tags[1] = "LOOPLENGTH=12345";
    const char *path = save("tagged.ogg", ogg_file(sketch));
    play(studio, (KzMusicDesc){path});
    record(studio, 5);
    assert_take(studio, path, 0, 3001, 15346);
    int heard = studio->frames - RATE / KZ_TICK_RATE;
    assert_near(kz_music_time(studio->audio) * RATE, 3001 + (heard - 3001) % 12345, 1);
}

static void given_points_override_the_file(void **state)
{
    Studio *studio = *state;
    SoundSketch sketch = noise();
    sketch.loop_end = 5000;
    const char *path = save("sampler.wav", wav_file(sketch));
    play(studio, (KzMusicDesc){path, .start = 0.1f, .loop_start = 777});
    record(studio, 1.5f);
    assert_take(studio, path, RATE / 10, 777, FRAMES);
}

static void long_frames_leave_no_gap(void **state)
{
    Studio *studio = *state;
    const char *path = save("noise.wav", wav_file(noise()));
    play(studio, (KzMusicDesc){path});
    record_at(studio, 7, 3.5f);
    assert_take(studio, path, 0, 0, FRAMES);
}

static void after_a_stall_it_goes_on_from_where_it_ran_dry(void **state)
{
    Studio *studio = *state;
    const char *path = save("noise.wav", wav_file(noise()));
    play(studio, (KzMusicDesc){path});
    record_at(studio, 6, 6);
    record(studio, 1);
    assert_take(studio, path, 32 * (RATE / 8), 0, FRAMES);
}

static void a_cross_fade_keeps_its_power(void **state)
{
    Studio *studio = *state;
    play(studio, (KzMusicDesc){tone_file(400, 2)});
    record(studio, 0.2f);
    play(studio, (KzMusicDesc){tone_file(1000, 2), .fade = 1});
    record(studio, 0.45f);
    record(studio, 0.1f);
    assert_near(level(studio, LEFT, 400), 0.354, 0.03);
    assert_near(hypot(level(studio, LEFT, 400), level(studio, LEFT, 1000)), 0.5, 0.02);
    record(studio, 0.5f);
    record(studio, 0.1f);
    assert_near(level(studio, LEFT, 400), 0, 0.001);
    assert_near(level(studio, LEFT, 1000), 0.5, 0.001);

    kz_music_stop(studio->audio, 0.2f);
    assert_false(kz_music_is_playing(studio->audio));
    record(studio, 0.3f);
    assert_between(peak(studio), 0.4, 0.51);
    record(studio, 0.1f);
    assert_near(peak(studio), 0, 1e-6);
}

static void asking_again_or_failing_does_not_disturb_it(void **state)
{
    Studio *studio = *state;
    const char *path = tone_file(400, 2);
    play(studio, (KzMusicDesc){path});
    record(studio, 0.5f);
    play(studio, (KzMusicDesc){path, .volume = 0.5f});
    KzError err;
    assert_false(kz_music_play(studio->audio, &(KzMusicDesc){"absent.ogg"}, &err));
    assert_int_equal(err.code, KZ_ERROR_NOT_FOUND);
    assert_false(kz_music_play(studio->audio, &(KzMusicDesc){path, .loop_end = 99999}, &err));
    assert_contains(err.cause, "of its 44100 frames");
    record(studio, 0.3f);
    assert_near(level(studio, LEFT, 400), 0.25, 0.01);
    assert_near(kz_music_time(studio->audio), 0.8, 0.02);
}

static void a_jingle_waits_for_its_bus_and_ends(void **state)
{
    Studio *studio = *state;
    play(studio, (KzMusicDesc){tone_file(400, 1), .once = true});
    record(studio, 0.5f);
    kz_bus_set_paused(studio->audio, KZ_BUS_MASTER, true);
    record(studio, 0.1f);
    record(studio, 2);
    assert_near(peak(studio), 0, 1e-6);
    assert_near(kz_music_time(studio->audio), 0.5, 0.06);
    kz_bus_set_paused(studio->audio, KZ_BUS_MASTER, false);
    record(studio, 0.4f);
    assert_true(kz_music_is_playing(studio->audio));
    record(studio, 0.2f);
    assert_false(kz_music_is_playing(studio->audio));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        studio_test(tagged_vorbis_loops_to_the_sample),
        studio_test(given_points_override_the_file),
        studio_test(long_frames_leave_no_gap),
        studio_test(after_a_stall_it_goes_on_from_where_it_ran_dry),
        studio_test(a_cross_fade_keeps_its_power),
        studio_test(asking_again_or_failing_does_not_disturb_it),
        studio_test(a_jingle_waits_for_its_bus_and_ends),
        cmocka_unit_test_setup_teardown(a_jingle_waits_for_its_bus_and_ends, studio_open_silent,
                                        studio_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
