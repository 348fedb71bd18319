/* Sounds, music and their volumes. The app owns the audio (kz_app_audio) and sends it on after each
 * frame's `update`. With no sound device, or headless, everything here works alike and is silent.
 * Volumes are amplitudes, where 1 is as recorded. The id of what has ended by itself is ignored. */
#pragma once

#include <kaze/camera.h>
#include <kaze/error.h>

typedef struct KzAudio KzAudio;

/* Buses: each sound plays on one, and all of them pass through the master. */

typedef enum KzBus {
    KZ_BUS_EFFECTS,
    KZ_BUS_AMBIENCE,
    KZ_BUS_SPEECH,
    KZ_BUS_INTERFACE,
    KZ_BUS_MUSIC,
    KZ_BUS_MASTER,
    KZ_BUS_COUNT,
} KzBus;

/* From 0 to 1. Each starts at 1. */
void kz_bus_set_volume(KzAudio *audio, KzBus bus, float volume);
float kz_bus_volume(const KzAudio *audio, KzBus bus);

/* What plays on a paused bus waits where it is. */
void kz_bus_set_paused(KzAudio *audio, KzBus bus, bool paused);

/* Ends every voice on the bus, over `fade` seconds. Music is ended by kz_music_stop. */
void kz_bus_stop(KzAudio *audio, KzBus bus, float fade);

/* Sounds: files decoded into the resource bank, and shared like any asset. */

typedef struct KzSoundId {
    uint32_t index, generation;
} KzSoundId;

/* Loads an Ogg Vorbis or WAV file, or one of the engine's own: "stock:" and then bump, coin, jump,
 * knock, land, pop, power or throw. On failure returns a zero id. */
KzSoundId kz_sound_load(KzAudio *audio, const char *path, KzError *err);

typedef struct KzSoundDesc {
    const float *samples; /* From -1 to 1. Stereo has the left and then the right of each frame. */
    int frames;
    int rate; /* Frames a second. 0 means 44,100. */
    bool stereo;
} KzSoundDesc;

/* Copies the samples. On failure returns a zero id. */
KzSoundId kz_sound_create(KzAudio *audio, const KzSoundDesc *desc, KzError *err);

void kz_sound_release(KzAudio *audio, KzSoundId sound);

/* Seconds. 0 for a stale id. */
float kz_sound_duration(const KzAudio *audio, KzSoundId sound);

/* Voices: sounds that are playing. */

typedef struct KzVoiceId {
    uint32_t index, generation;
} KzVoiceId;

typedef struct KzVoiceDesc {
    KzBus bus;
    float volume; /* 0 means 1. To start in silence, call kz_voice_set_volume in the same frame. */
    float pitch;  /* Times as fast. 0 means 1. */
    float fade;   /* Seconds over which it swells from silence. */
    bool loop;    /* Between the file's loop points, or else over all of it, until stopped. */
    int priority; /* When too many play, the lowest give way; among equals, the quietest. */

    bool positional; /* It comes from `position`, and the rest of these count. */
    vec3s position;
    vec3s velocity; /* m/s, for the Doppler shift. */
    float radius;   /* Metres within which it is at full volume. 0 means 4. */
    float range;    /* Metres at which it has died away. 0 means 30 times the radius. */
} KzVoiceDesc;

/* Starts a voice, which is a user of its sound until it ends. `desc` may be NULL.
 * Returns a zero id if the sound is stale, or if every voice is taken by a stronger one. */
KzVoiceId kz_sound_play(KzAudio *audio, KzSoundId sound, const KzVoiceDesc *desc);

bool kz_voice_is_playing(const KzAudio *audio, KzVoiceId voice);
void kz_voice_set_volume(KzAudio *audio, KzVoiceId voice, float volume);
void kz_voice_set_pitch(KzAudio *audio, KzVoiceId voice, float pitch);
void kz_voice_move(KzAudio *audio, KzVoiceId voice, vec3s position, vec3s velocity);

/* Ends it over `fade` seconds. */
void kz_voice_stop(KzAudio *audio, KzVoiceId voice, float fade);

/* Hears positional voices from this camera, which moves at `velocity` m/s. */
void kz_audio_listen(KzAudio *audio, const KzCamera *camera, vec3s velocity);

/* Music: one piece at a time, decoded as it plays. */

typedef struct KzMusicDesc {
    const char *path; /* Ogg Vorbis or WAV. Required. */
    float volume;     /* 0 means 1. */
    float fade;       /* Seconds of cross-fade from what was playing. */
    float start;      /* Seconds into the piece. */
    bool once;        /* Play to the end of the file, and stop. */
    /* In frames: on reaching loop_end it goes on from loop_start. With both 0 it uses the file's
     * own loop points, or else all of it. A loop_end of 0 is the end of the file. */
    int64_t loop_start, loop_end;
} KzMusicDesc;

/* Asking for the loop that is playing already changes only its volume.
 * On failure, what was playing goes on. */
bool kz_music_play(KzAudio *audio, const KzMusicDesc *desc, KzError *err);

void kz_music_stop(KzAudio *audio, float fade);
bool kz_music_is_playing(const KzAudio *audio);

/* Seconds into the file, which go back at each loop. 0 if nothing plays. */
double kz_music_time(const KzAudio *audio);

/* Cues: the engine's own sounds for menus, on KZ_BUS_INTERFACE. */

typedef enum KzCue {
    KZ_CUE_MOVE,
    KZ_CUE_CONFIRM,
    KZ_CUE_BACK,
    KZ_CUE_SLIDER,
    KZ_CUE_TYPE, /* One letter of typewriter text. */
    KZ_CUE_REFUSE,
    KZ_CUE_COUNT,
} KzCue;

KzVoiceId kz_cue_play(KzAudio *audio, KzCue cue);

/* Replaces a cue, and becomes a user of the sound. A zero id restores the engine's. */
void kz_cue_set(KzAudio *audio, KzCue cue, KzSoundId sound);

typedef struct KzAudioStats {
    bool has_device; /* It is opened with the first sound or music. */
    int voices;      /* Playing or paused. */
    int heard;       /* Of those, the ones in the mix. */
    int64_t started; /* Voices so far. */
} KzAudioStats;

KzAudioStats kz_audio_stats(const KzAudio *audio);
