/* The audio as its owner sees it. A bank has one audio, which is destroyed before it. */
#pragma once

#include "formats/sound.h"

#include <kaze/assets.h>
#include <kaze/audio.h>

typedef enum KzAudioOutput {
    KZ_AUDIO_DEVICE, /* The system's, or silence if there is none. */
    KZ_AUDIO_SILENT,
    KZ_AUDIO_MEMORY, /* Mixed only by kz_audio_render. */
} KzAudioOutput;

enum { KZ_AUDIO_MEMORY_RATE = 44100 };

KzAudio *kz_audio_create(KzAssets *assets, KzAudioOutput output);

/* NULL is ignored. */
void kz_audio_destroy(KzAudio *audio);

/* Starts what was played since the last call, moves fades on by `dt` seconds, and feeds music. */
void kz_audio_update(KzAudio *audio, float dt);

/* Mixes the next stereo frames of a KZ_AUDIO_MEMORY audio. Any other gives silence. */
void kz_audio_render(KzAudio *audio, float *samples, int frames);

/* A whole sound, decoded. */
typedef struct KzSoundSamples {
    KzSoundFormat format;
    float *samples; /* From malloc. */
} KzSoundSamples;

/* On any thread. */
bool kz_sound_samples_load(const KzFiles *files, const char *path, KzSoundSamples *decoded,
                           KzError *err);

/* Adds a sound to the bank, or shares the one that has this key. It frees the samples. */
KzSoundId kz_sound_add(KzAudio *audio, KzSoundSamples *decoded, const char *key);
