/* Sounds in the resource bank, and the cues that the engine embeds. */
#include "audio/mixer.h"

#include "core/embedded.h"
#include "core/memory.h"

extern const KzEmbedded kz_cue_files[];

enum { MAX_SAMPLES = 1 << 25 }; /* Over five minutes of stereo at 48 kHz. */

static void destroy(KzAssets *assets, void *data)
{
    (void)assets;
    KzSound *sound = data;
    kz_speaker_select(sound->speaker);
    kz_buffer_destroy(sound->buffer);
    kz_buffer_destroy(sound->mono);
    kz_speaker_release(sound->speaker);
    free(sound);
}

static size_t count_bytes(const void *data)
{
    const KzSound *sound = data;
    size_t channels = sound->format.channels + (sound->mono != 0);
    return sound->speaker ? (size_t)sound->format.frames * channels * sizeof(float) : 0;
}

const KzAssetKind kz_sound_kind = {"sound", destroy, count_bytes};

/* The caller frees the samples. */
static float *read_all(KzSoundDecoder *decoder, const char *name, KzError *err)
{
    KzSoundFormat format = kz_sound_decoder_format(decoder);
    float *samples = NULL;
    if (format.frames <= MAX_SAMPLES / format.channels)
        samples = malloc((size_t)format.frames * format.channels * sizeof *samples);
    if (!samples) {
        kz_error_set(err, KZ_ERROR_LIMIT, name,
                     "at %.0f s it is too long to hold in memory; play it as music",
                     (double)format.frames / format.rate);
        return NULL;
    }
    int count = kz_sound_decoder_read(decoder, samples, (int)format.frames);
    if (count == format.frames) return samples;
    kz_error_set(err, KZ_ERROR_FORMAT, name, "it is damaged after frame %d of %d", count,
                 (int)format.frames);
    free(samples);
    return NULL;
}

/* Overwrites the samples. */
static void upload(KzSound *sound, float *samples)
{
    KzSoundFormat format = sound->format;
    sound->buffer = kz_buffer_create();
    kz_buffer_fill(sound->buffer, samples, format);
    if (format.channels == 1) return;
    for (int64_t i = 0; i < format.frames; i++)
        samples[i] = (samples[2 * i] + samples[2 * i + 1]) / 2;
    format.channels = 1;
    sound->mono = kz_buffer_create();
    kz_buffer_fill(sound->mono, samples, format);
}

static KzSoundId decode(KzAudio *audio, const uint8_t *data, size_t size, const char *name,
                        const char *key, KzError *err)
{
    KzHandle handle = {0};
    KzSoundDecoder *decoder = kz_sound_decoder_open(data, size, name, err);
    float *samples = decoder ? read_all(decoder, name, err) : NULL;
    if (samples) {
        KzSound *sound = KZ_NEW(KzSound);
        *sound = (KzSound){kz_sound_decoder_format(decoder), kz_audio_speaker(audio)};
        kz_speaker_retain(sound->speaker);
        if (sound->speaker) upload(sound, samples);
        handle = kz_asset_add(audio->assets, &kz_sound_kind, key, sound);
    }
    free(samples);
    kz_sound_decoder_close(decoder);
    return KZ_ID(KzSoundId, handle);
}

KzSoundId kz_sound_load(KzAudio *audio, const char *path, KzError *err)
{
    const KzFiles *files = kz_assets_files(audio->assets);
    char key[KZ_PATH_MAX];
    if (!kz_files_find(files, path, key, err)) return (KzSoundId){0};
    KzHandle shared = kz_asset_share(audio->assets, &kz_sound_kind, key);
    if (shared.generation) return KZ_ID(KzSoundId, shared);

    KzBytes bytes;
    if (!kz_files_read(files, path, &bytes, err)) return (KzSoundId){0};
    KzSoundId sound = decode(audio, bytes.data, bytes.size, path, key, err);
    kz_bytes_free(&bytes);
    return sound;
}

void kz_sound_release(KzAudio *audio, KzSoundId sound)
{
    kz_asset_release(audio->assets, &kz_sound_kind, KZ_HANDLE(sound));
}

float kz_sound_duration(const KzAudio *audio, KzSoundId sound_id)
{
    const KzSound *sound = kz_asset_data(audio->assets, &kz_sound_kind, KZ_HANDLE(sound_id));
    return sound ? (float)sound->format.frames / (float)sound->format.rate : 0;
}

KzVoiceId kz_cue_play(KzAudio *audio, KzCue cue)
{
    static const char *const names[KZ_CUES] = {"move.ogg",   "confirm.ogg", "back.ogg",
                                               "slider.ogg", "type.ogg",    "refuse.ogg"};
    if ((unsigned)cue >= KZ_CUES) return (KzVoiceId){0};
    const KzEmbedded *file = kz_embedded_find(kz_cue_files, names[cue]);
    if (file && !audio->cues[cue].generation)
        audio->cues[cue] = decode(audio, file->data, file->size, file->name, NULL, NULL);
    return kz_sound_play(audio, audio->cues[cue], &(KzVoiceDesc){KZ_BUS_INTERFACE});
}

void kz_cue_set(KzAudio *audio, KzCue cue, KzSoundId sound)
{
    if ((unsigned)cue >= KZ_CUES) return;
    kz_asset_retain(audio->assets, &kz_sound_kind, KZ_HANDLE(sound));
    kz_sound_release(audio, audio->cues[cue]);
    audio->cues[cue] = sound;
}
