#include "studio.h"

#include "assets/bank.h"

static int open_with(void **state, KzAudioOutput output)
{
    Studio *studio = *state = calloc(1, sizeof *studio);
    studio->assets = kz_assets_create(NULL);
    studio->audio = kz_audio_create(studio->assets, output);
    return 0;
}

int studio_open(void **state)
{
    return open_with(state, KZ_AUDIO_MEMORY);
}

int studio_open_silent(void **state)
{
    return open_with(state, KZ_AUDIO_SILENT);
}

int studio_close(void **state)
{
    Studio *studio = *state;
    kz_audio_destroy(studio->audio);
    int leaked = kz_assets_destroy(studio->assets);
    free(studio->take);
    free(studio);
    return leaked;
}

const char *save(const char *name, KzBytes file)
{
    const char *path = scratch_file(name, file.data, file.size);
    kz_bytes_free(&file);
    return path;
}

const char *tone_file(int hertz, int channels)
{
    static float samples[RATE * 2];
    for (int i = 0; i < RATE * channels; i++) {
        int frame = i / channels;
        samples[i] = (float)(0.5 * sin(2 * M_PI * hertz * frame / RATE));
    }
    char name[32];
    snprintf(name, sizeof name, "%d-%d.wav", hertz, channels);
    return save(name, wav_file((SoundSketch){samples, RATE, channels}));
}

KzVoiceId play_file(Studio *studio, const char *path, KzVoiceDesc desc)
{
    KzError err;
    KzSoundId sound = kz_sound_load(studio->audio, path, &err);
    assert_ok(sound.generation, err);
    KzVoiceId voice = kz_sound_play(studio->audio, sound, &desc);
    kz_sound_release(studio->audio, sound);
    return voice;
}

void record_at(Studio *studio, float seconds, float frame_time)
{
    int block = (int)lroundf(frame_time * RATE);
    studio->frames = (int)lroundf(seconds / frame_time) * block;
    free(studio->take);
    studio->take = calloc(studio->frames, 2 * sizeof(float));
    for (int at = 0; at < studio->frames; at += block) {
        kz_audio_update(studio->audio, frame_time);
        kz_audio_render(studio->audio, studio->take + (size_t)2 * at, block);
    }
}

void record(Studio *studio, float seconds)
{
    record_at(studio, seconds, KZ_TICK);
}

double level(const Studio *studio, int side, double hertz)
{
    double real = 0, imaginary = 0;
    for (int i = 0; i < studio->frames; i++) {
        real += studio->take[2 * i + side] * cos(2 * M_PI * hertz * i / RATE);
        imaginary += studio->take[2 * i + side] * sin(2 * M_PI * hertz * i / RATE);
    }
    return 2 * hypot(real, imaginary) / studio->frames;
}

double peak(const Studio *studio)
{
    float most = 0;
    for (int i = 0; i < 2 * studio->frames; i++) most = fmaxf(most, fabsf(studio->take[i]));
    return most;
}

double steepest(const Studio *studio)
{
    float most = 0;
    for (int i = 2; i < 2 * studio->frames; i++)
        most = fmaxf(most, fabsf(studio->take[i] - studio->take[i - 2]));
    return most;
}

double pitch(const Studio *studio)
{
    int rises = 0;
    for (int i = 2; i < 2 * studio->frames; i += 2)
        rises += studio->take[i - 2] < 0 && studio->take[i] >= 0;
    return (double)rises * RATE / studio->frames;
}
