#include "fixtures/sounds.h"
#include "formats/sound.h"
#include "support/test.h"

enum { FRAMES = 6001 };

typedef struct Decoded {
    KzSoundFormat format;
    float *samples; /* NULL if it was refused. */
    KzError err;
} Decoded;

static Decoded decode(KzBytes file, size_t size)
{
    Decoded result = {0};
    uint8_t *copy = malloc(size + !size); /* So that the sanitizer sees a read past the cut. */
    memcpy(copy, file.data, size);
    KzSoundDecoder *decoder = kz_sound_decoder_open(copy, size, "clip", &result.err);
    if (decoder) {
        result.format = kz_sound_decoder_format(decoder);
        int frames = (int)result.format.frames;
        result.samples = calloc((size_t)frames * result.format.channels, sizeof(float));
        assert_int_equal(kz_sound_decoder_read(decoder, result.samples, frames + 9), frames);
    }
    kz_sound_decoder_close(decoder);
    free(copy);
    return result;
}

static Decoded decode_and_free(KzBytes file)
{
    Decoded result = decode(file, file.size);
    kz_bytes_free(&file);
    assert_ok(result.samples, result.err);
    return result;
}

static void assert_refused(KzBytes file, size_t size, KzErrorCode code, const char *cause)
{
    Decoded result = decode(file, size);
    assert_null(result.samples);
    assert_int_equal(result.err.code, code);
    assert_string_equal(result.err.file, "clip");
    assert_contains(result.err.cause, cause);
}

static const float *chirp(void)
{
    static float samples[FRAMES];
    for (int i = 0; i < FRAMES; i++) samples[i] = 0.5f * sinf(0.03f * i + 4e-6f * i * i);
    return samples;
}

static void every_kind_of_wav_gives_its_samples(void **state)
{
    (void)state;
    const SoundSketch kinds[] = {{.bits = 8},
                                 {.bits = 16},
                                 {.bits = 24},
                                 {.bits = 32},
                                 {.bits = 32, .is_float = true},
                                 {.bits = 64, .is_float = true}};
    for (int i = 0; i < KZ_COUNT(kinds) * 4; i++) {
        SoundSketch sketch = kinds[i / 4];
        sketch.samples = chirp();
        sketch.frames = 301;
        sketch.channels = 1 + i % 2;
        sketch.extensible = i % 4 >= 2;
        sketch.odd_chunk = i % 3 > 0;
        sketch.no_padding = i % 3 > 1;
        Decoded got = decode_and_free(wav_file(sketch));
        assert_int_equal(got.format.frames, 301);
        assert_int_equal(got.format.channels, sketch.channels);
        for (int n = 0; n < 301 * sketch.channels; n++)
            assert_near(got.samples[n], sketch.samples[n], ldexp(1, -sketch.bits) + 1e-7);
        free(got.samples);
    }
}

static void surround_is_mixed_down_and_wild_floats_are_silenced(void **state)
{
    (void)state;
    const float surround[] = {0.1f, 0.2f, 0.1f, 0.9f, 0.3f, 0}, wild[] = {NAN, INFINITY, 1.5f};
    Decoded got = decode_and_free(wav_file((SoundSketch){surround, 1, 6, .extensible = true}));
    assert_int_equal(got.format.channels, 2);
    assert_near(got.samples[0], 0.1 + 0.7071 * 0.4, 1e-3);
    assert_near(got.samples[1], 0.2 + 0.7071 * 0.1, 1e-3);
    free(got.samples);
    got = decode_and_free(wav_file((SoundSketch){wild, 3, .bits = 32, .is_float = true}));
    assert_true(got.samples[0] == 0 && got.samples[1] == 0 && got.samples[2] == 1.5f);
    free(got.samples);
}

static void a_wav_from_a_pipe_runs_to_the_end_of_the_file(void **state)
{
    (void)state;
    KzBytes file = wav_file((SoundSketch){chirp(), 100});
    memset(file.data + 40, 0xff, 4);
    Decoded got = decode_and_free(file);
    assert_int_equal(got.format.frames, 100);
    free(got.samples);
}

static void assert_loop(KzBytes file, int start, int end)
{
    Decoded got = decode_and_free(file);
    assert_int_equal(got.format.loop_start, start);
    assert_int_equal(got.format.loop_end, end);
    free(got.samples);
}

static void loops_come_from_chunks_and_tags(void **state)
{
    (void)state;
    SoundSketch sketch = {chirp(), FRAMES, .bits = 8, .loop_start = 7, .loop_end = 900};
    assert_loop(wav_file(sketch), 7, 900);
    const struct {
        const char *first, *second;
        int start, end;
    } cases[] = {
        {"LOOPSTART=100", "LOOPLENGTH=2000", 100, 2100},
        {"loopstart=100", "TITLE=x", 100, FRAMES},
        {"LOOP_START=0:00.01", "LOOP_END=3000", 441, 3000},
        {"LOOPSTART=100", "LOOPLENGTH=999999", 100, FRAMES},
        {"LOOPSTART=999999", "LOOPLENGTH=nan", 0, FRAMES},
    };
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        sketch.tags[0] = cases[i].first;
        sketch.tags[1] = cases[i].second;
        assert_loop(ogg_file(sketch), cases[i].start, cases[i].end);
    }
}

static void vorbis_is_close_and_seeks_to_the_frame(void **state)
{
    (void)state;
    KzBytes file = ogg_file((SoundSketch){chirp(), FRAMES});
    Decoded got = decode(file, file.size);
    assert_ok(got.samples, got.err);
    assert_int_equal(got.format.frames, FRAMES);
    const float *given = chirp();
    for (int i = 0; i < FRAMES - 200; i++) assert_near(got.samples[i], given[i], 0.05);

    KzSoundDecoder *decoder = kz_sound_decoder_open(file.data, file.size, "clip", NULL);
    for (int frame = 5003; frame > 0; frame -= 1250) {
        float piece[64];
        assert_true(kz_sound_decoder_seek(decoder, frame));
        assert_int_equal(kz_sound_decoder_read(decoder, piece, 64), 64);
        assert_memory_equal(piece, got.samples + frame, sizeof piece);
    }
    kz_sound_decoder_close(decoder);
    free(got.samples);
    kz_bytes_free(&file);
}

static void a_file_cut_at_any_byte_is_refused(void **state)
{
    (void)state;
    KzBytes files[] = {wav_file((SoundSketch){chirp(), 20, .extensible = true, .odd_chunk = true}),
                       ogg_file((SoundSketch){chirp(), 2000})};
    for (int i = 0; i < KZ_COUNT(files); i++) {
        for (size_t size = 0; size < files[i].size; size++) {
            Decoded got = decode(files[i], size);
            assert_null(got.samples);
            assert_true(got.err.code != KZ_OK && got.err.cause[0]);
        }
        assert_refused(files[i], files[i].size - 5, KZ_ERROR_FORMAT, "cut short");
        kz_bytes_free(&files[i]);
    }
}

static void faults_are_named(void **state)
{
    (void)state;
    KzBytes file = ogg_file((SoundSketch){chirp(), FRAMES});
    file.data[file.size - 40] ^= 1;
    assert_refused(file, file.size, KZ_ERROR_FORMAT, "is corrupt");
    kz_bytes_free(&file);

    const struct {
        int at;
        uint8_t byte;
        KzErrorCode code;
        const char *cause;
    } cases[] = {
        {0, 'x', KZ_ERROR_FORMAT, "neither Ogg Vorbis nor WAV"},
        {3, 'X', KZ_ERROR_UNSUPPORTED, "big-endian"},
        {8, 'A', KZ_ERROR_FORMAT, "not a WAV"},
        {12, 'x', KZ_ERROR_FORMAT, "no \"fmt\" chunk"},
        {20, 2, KZ_ERROR_UNSUPPORTED, "compressed (format 2)"},
        {22, 0, KZ_ERROR_FORMAT, "no channels"},
        {22, 33, KZ_ERROR_LIMIT, "33 channels"},
        {27, 0xff, KZ_ERROR_LIMIT, "its rate is"},
        {34, 0, KZ_ERROR_UNSUPPORTED, "0 bits"},
    };
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        file = wav_file((SoundSketch){chirp(), 100});
        file.data[cases[i].at] = cases[i].byte;
        assert_refused(file, file.size, cases[i].code, cases[i].cause);
        kz_bytes_free(&file);
    }
}

static void the_corpus_reads_as_its_makers_say(void **state)
{
    (void)state;
    const struct {
        const char *name;
        KzSoundFormat format;
    } cases[] = {
        {"audio/carrousel.ogg", {2, 44100, 2233452, 14227, 14227 + 2219224}},
        {"audio/error_005.ogg", {1, 44100, 22052, 0, 22052}},
        {"audio/coin.wav", {1, 22050, 18069, 0, 18069}},
        {"audio/extensible_stereo_pcm_24_44100.wav", {2, 44100, 2240, 0, 2240}},
    };
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        KzBytes file;
        assert_true(kz_files_read(NULL, corpus_path(cases[i].name), &file, NULL));
        Decoded got = decode_and_free(file);
        assert_memory_equal(&got.format, &cases[i].format, sizeof got.format);
        if (i == 3) assert_near(fabsf(got.samples[0]), 1e6 / (1 << 23), 1e-7);
        free(got.samples);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_wav_gives_its_samples),
        cmocka_unit_test(surround_is_mixed_down_and_wild_floats_are_silenced),
        cmocka_unit_test(a_wav_from_a_pipe_runs_to_the_end_of_the_file),
        cmocka_unit_test(loops_come_from_chunks_and_tags),
        cmocka_unit_test(vorbis_is_close_and_seeks_to_the_frame),
        cmocka_unit_test(a_file_cut_at_any_byte_is_refused),
        cmocka_unit_test(faults_are_named),
        cmocka_unit_test(the_corpus_reads_as_its_makers_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
