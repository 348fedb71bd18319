/* Sounds in the resource bank, and those that the engine embeds. */
#include "audio/mixer.h"

#include "core/embedded.h"
#include "core/memory.h"
#include "core/text.h"

#include <stdio.h>
#include <string.h>

extern const KzEmbedded kz_cue_files[], kz_stock_sounds[];

enum { MAX_SAMPLES = 1 << 25 }; /* Over five minutes of stereo at 48 kHz. */

static void destroy(KzAssets *assets, void *data)
{
    (void)assets;
    for (KzSound *sound = data, *earlier; sound; sound = earlier) {
        earlier = sound->earlier;
        kz_speaker_select(sound->speaker);
        kz_buffer_destroy(sound->buffer);
        kz_buffer_destroy(sound->mono);
        kz_speaker_release(sound->speaker);
        free(sound);
    }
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

static bool decode(const uint8_t *data, size_t size, const char *name, KzSoundSamples *decoded,
                   KzError *err)
{
    KzSoundDecoder *decoder = kz_sound_decoder_open(data, size, name, err);
    if (!decoder) return false;
    *decoded = (KzSoundSamples){kz_sound_decoder_format(decoder), read_all(decoder, name, err)};
    kz_sound_decoder_close(decoder);
    return decoded->samples != NULL;
}

bool kz_sound_samples_load(const KzFiles *files, const char *path, KzSoundSamples *decoded,
                           KzError *err)
{
    KzBytes bytes;
    if (!kz_files_read(files, path, &bytes, err)) return false;
    bool ok = decode(bytes.data, bytes.size, path, decoded, err);
    kz_bytes_free(&bytes);
    return ok;
}

static KzSound *make(KzSpeaker *speaker, const KzSoundSamples *decoded)
{
    KzSound *sound = KZ_NEW(KzSound);
    *sound = (KzSound){decoded->format, speaker};
    kz_speaker_select(speaker);
    kz_speaker_retain(speaker);
    if (speaker) upload(sound, decoded->samples);
    return sound;
}

static bool reload(KzAssets *assets, void *subject, const char *path, KzError *err)
{
    KzSoundSamples decoded;
    if (!kz_sound_samples_load(kz_assets_files(assets), path, &decoded, err)) return false;
    KzSound *sound = subject, *other = make(sound->speaker, &decoded);
    KZ_SWAP(KzSound, *sound, *other);
    sound->earlier = other;
    free(decoded.samples);
    return true;
}

static bool is_stock(const char *path)
{
    return strncmp(path, "stock:", 6) == 0;
}

KzSoundId kz_sound_add(KzAudio *audio, KzSoundSamples *decoded, const char *key)
{
    KzHandle handle = kz_asset_share(audio->assets, &kz_sound_kind, key);
    if (!handle.generation) {
        KzSound *sound = make(kz_audio_speaker(audio), decoded);
        handle = kz_asset_add(audio->assets, &kz_sound_kind, key, sound);
        if (key && !is_stock(key)) kz_watch_file(audio->assets, key, reload, sound);
    }
    free(decoded->samples);
    decoded->samples = NULL;
    return KZ_ID(KzSoundId, handle);
}

KzSoundId kz_sound_create(KzAudio *audio, const KzSoundDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzSoundDesc, desc);
    KzSoundFormat format = {desc->stereo ? 2 : 1, desc->rate ? desc->rate : 44100, desc->frames,
                            .loop_end = desc->frames};
    const char *fault = !desc->samples ? "samples is required"
                        : format.frames < 1 || format.frames > MAX_SAMPLES / format.channels
                            ? "frames must give 1 to 33,554,432 samples"
                        : format.rate < KZ_SOUND_MIN_RATE || format.rate > KZ_SOUND_MAX_RATE
                            ? "rate must be from 1,000 to 768,000"
                            : NULL;
    if (fault) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzSoundDesc.%s", fault);
        return (KzSoundId){0};
    }
    size_t count = (size_t)format.frames * format.channels;
    KzSoundSamples copy = {format, kz_alloc(count, sizeof(float))};
    for (size_t i = 0; i < count; i++)
        if (!isnan(desc->samples[i])) copy.samples[i] = glm_clamp(desc->samples[i], -1, 1);
    return kz_sound_add(audio, &copy, NULL);
}

static void list_stock(const char *path, KzError *err)
{
    KzString names = {0};
    for (const KzEmbedded *file = kz_stock_sounds; file->name; file++)
        kz_string_printf(&names, "%s%.*s", names.count ? ", " : "", (int)strcspn(file->name, "."),
                         file->name);
    kz_error_set(err, KZ_ERROR_NOT_FOUND, path, "the stock sounds are %s", names.items);
    KZ_FREE(names);
}

static bool decode_stock(const char *path, KzSoundSamples *decoded, KzError *err)
{
    char name[32];
    snprintf(name, sizeof name, "%.24s.ogg", strchr(path, ':') + 1);
    const KzEmbedded *file = kz_embedded_find(kz_stock_sounds, name);
    if (!file) list_stock(path, err);
    return file && decode(file->data, file->size, path, decoded, err);
}

KzSoundId kz_sound_load(KzAudio *audio, const char *path, KzError *err)
{
    const KzFiles *files = kz_assets_files(audio->assets);
    bool stock = path && is_stock(path);
    char found[KZ_PATH_MAX];
    if (!stock && !kz_files_find(files, path, found, err)) return (KzSoundId){0};
    const char *key = stock ? path : found;
    KzHandle shared = kz_asset_share(audio->assets, &kz_sound_kind, key);
    if (shared.generation) return KZ_ID(KzSoundId, shared);
    KzSoundSamples decoded;
    bool ok = stock ? decode_stock(path, &decoded, err)
                    : kz_sound_samples_load(files, path, &decoded, err);
    return ok ? kz_sound_add(audio, &decoded, key) : (KzSoundId){0};
}

void kz_sound_release(KzAudio *audio, KzSoundId sound)
{
    KZ_GIVE_UP(audio->assets, &kz_sound_kind, sound);
}

float kz_sound_duration(const KzAudio *audio, KzSoundId sound_id)
{
    const KzSound *sound =
        KZ_EXPECT(kz_asset_data(audio->assets, &kz_sound_kind, KZ_HANDLE(sound_id)), sound_id);
    return sound ? (float)sound->format.frames / (float)sound->format.rate : 0;
}

KzVoiceId kz_cue_play(KzAudio *audio, KzCue cue)
{
    static const char *const names[KZ_CUE_COUNT] = {"move.ogg",   "confirm.ogg", "back.ogg",
                                                    "slider.ogg", "type.ogg",    "refuse.ogg"};
    if (!KZ_IN_RANGE(cue, KZ_CUE_COUNT)) return (KzVoiceId){0};
    const KzEmbedded *file = kz_embedded_find(kz_cue_files, names[cue]);
    KzSoundSamples decoded;
    if (file && !audio->cues[cue].generation &&
        decode(file->data, file->size, file->name, &decoded, NULL))
        audio->cues[cue] = kz_sound_add(audio, &decoded, NULL);
    return kz_sound_play(audio, audio->cues[cue], &(KzVoiceDesc){KZ_BUS_INTERFACE});
}

void kz_cue_set(KzAudio *audio, KzCue cue, KzSoundId sound)
{
    KZ_EXPECT(kz_asset_data(audio->assets, &kz_sound_kind, KZ_HANDLE(sound)), sound);
    if (!KZ_IN_RANGE(cue, KZ_CUE_COUNT)) return;
    kz_asset_retain(audio->assets, &kz_sound_kind, KZ_HANDLE(sound));
    kz_asset_release(audio->assets, &kz_sound_kind, KZ_HANDLE(audio->cues[cue]));
    audio->cues[cue] = sound;
}
