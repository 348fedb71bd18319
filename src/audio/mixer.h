/* The inside of the audio. */
#pragma once

#include "assets/bank.h"
#include "audio/speaker.h"
#include "core/sort.h"

enum {
    KZ_VOICES_MAX = 256,
    KZ_VOICES_HEARD = 48,
    KZ_VOICE_CHANNELS = 64, /* The spare ones carry voices that are being faded out of the mix. */
    KZ_MUSIC_TRACKS = 4,    /* The music, and what it is fading from. */
};

/* A level that moves between 0 and 1. */
typedef struct KzRamp {
    float level;
    float speed; /* Each second. Below 0, what it belongs to is ending. */
} KzRamp;

KzRamp kz_ramp_in(float seconds);
void kz_ramp_out(KzRamp *ramp, float seconds);

/* Returns false once it has run out. */
bool kz_ramp_advance(KzRamp *ramp, float dt);

/* Two that cross keep an even power between them. */
float kz_ramp_gain(KzRamp ramp);

typedef struct KzSound {
    KzSoundFormat format;
    KzSpeaker *speaker; /* It is a user. NULL in silence, and then it has no buffers. */
    uint32_t buffer;
    uint32_t mono;           /* Of a stereo sound, for positional voices. */
    struct KzSound *earlier; /* What it was before a reload, which channels may still be playing. */
} KzSound;

extern const KzAssetKind kz_sound_kind;

typedef struct KzVoiceChannel {
    uint32_t name;
    KzSoundId sound;        /* It is a user. Zero if the channel is free. */
    const KzSound *earlier; /* That sound's, when the channel started. */
    bool has_voice;
    float muted_for; /* Seconds since its voice left it. */
} KzVoiceChannel;

/* Only the strongest have channels. The rest keep time, and come back when there is room. */
typedef struct KzVoice {
    KzVoiceDesc desc; /* With the defaults written out. */
    KzSoundId sound;
    KzRamp ramp;
    double frame;
    bool begun;
    KzVoiceChannel *channel;
} KzVoice;

typedef struct KzMusicTrack KzMusicTrack;

struct KzAudio {
    KzAssets *assets;
    KzAudioOutput output; /* Becomes KZ_AUDIO_SILENT once opening has been tried. */
    KzSpeaker *speaker;
    float volumes[KZ_BUS_COUNT];
    bool paused[KZ_BUS_COUNT];
    KzCamera listener;
    vec3s listener_velocity;

    KzPool voices;
    KzVoiceChannel channels[KZ_VOICE_CHANNELS];
    KzSorter ranking;
    int64_t started;

    KzMusicTrack *tracks[KZ_MUSIC_TRACKS]; /* Newest first. Any may be NULL. */
    KzSoundId cues[KZ_CUE_COUNT];
};

/* audio.c */

/* Opens the speaker on first use, and selects it. NULL in silence. */
KzSpeaker *kz_audio_speaker(KzAudio *audio);

/* These take in the master. */
float kz_bus_gain(const KzAudio *audio, KzBus bus);
bool kz_bus_is_held(const KzAudio *audio, KzBus bus);

/* The same place in a loop, for a count of frames that has run on past its end. */
double kz_wrap_frame(const KzSoundFormat *format, double frame);

/* Within the bounds. Not a number gives the lower. */
static inline float kz_bound(float value, float least, float most)
{
    return fminf(fmaxf(value, least), most);
}

#define KZ_LOUDEST 16.0f

/* voices.c and music.c */

void kz_voices_update(KzAudio *audio, float dt);
void kz_voices_free(KzAudio *audio);
void kz_music_update(KzAudio *audio, float dt);
void kz_music_free(KzAudio *audio);
