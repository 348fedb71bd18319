/* The audio's life, its buses and its listener. */
#include "audio/mixer.h"

#include "core/memory.h"
#include <kaze/log.h>

KzAudio *kz_audio_create(KzAssets *assets, KzAudioOutput output)
{
    KzAudio *audio = KZ_NEW(KzAudio);
    audio->assets = assets;
    audio->output = output;
    audio->voices.item_size = sizeof(KzVoice);
    for (int bus = 0; bus < KZ_BUS_COUNT; bus++) audio->volumes[bus] = 1;
    kz_audio_listen(audio, &(KzCamera){.target = kz_vec3(0, 0, -1)}, kz_vec3(0, 0, 0));
    return audio;
}

void kz_audio_destroy(KzAudio *audio)
{
    if (!audio) return;
    kz_speaker_select(audio->speaker);
    kz_music_free(audio);
    kz_voices_free(audio);
    for (int cue = 0; cue < KZ_CUE_COUNT; cue++)
        kz_asset_release(audio->assets, &kz_sound_kind, KZ_HANDLE(audio->cues[cue]));
    kz_speaker_release(audio->speaker);
    free(audio);
}

KzSpeaker *kz_audio_speaker(KzAudio *audio)
{
    if (!audio->speaker) audio->speaker = kz_speaker_open(audio->output);
    if (!audio->speaker && audio->output == KZ_AUDIO_DEVICE)
        kz_log(KZ_LOG_INFO, "there is no sound device, so all is silent");
    audio->output = KZ_AUDIO_SILENT;
    kz_speaker_select(audio->speaker);
    return audio->speaker;
}

void kz_audio_update(KzAudio *audio, float dt)
{
    const float longest = 3600; /* Seconds. */
    dt = kz_bound(dt, 0, longest);
    kz_speaker_select(audio->speaker);
    if (audio->speaker) kz_speaker_listen(&audio->listener, audio->listener_velocity);
    kz_voices_update(audio, dt);
    kz_music_update(audio, dt);
}

void kz_audio_render(KzAudio *audio, float *samples, int frames)
{
    kz_speaker_render(audio->speaker, samples, frames);
}

void kz_audio_listen(KzAudio *audio, const KzCamera *camera, vec3s velocity)
{
    camera = KZ_OR_EMPTY(KzCamera, camera);
    audio->listener = kz_camera_resolve(*camera);
    audio->listener_velocity = velocity;
}

KzAudioStats kz_audio_stats(const KzAudio *audio)
{
    KzAudioStats stats = {audio->speaker != NULL, (int)kz_pool_count(&audio->voices),
                          .started = audio->started};
    for (int i = 0; i < KZ_VOICE_CHANNELS; i++) stats.heard += audio->channels[i].has_voice;
    return stats;
}

void kz_bus_set_volume(KzAudio *audio, KzBus bus, float volume)
{
    if (KZ_IN_RANGE(bus, KZ_BUS_COUNT)) audio->volumes[bus] = kz_bound(volume, 0, 1);
}

float kz_bus_volume(const KzAudio *audio, KzBus bus)
{
    return (unsigned)bus < KZ_BUS_COUNT ? audio->volumes[bus] : 0;
}

void kz_bus_set_paused(KzAudio *audio, KzBus bus, bool paused)
{
    if ((unsigned)bus < KZ_BUS_COUNT) audio->paused[bus] = paused;
}

float kz_bus_gain(const KzAudio *audio, KzBus bus)
{
    return audio->volumes[KZ_BUS_MASTER] * (bus == KZ_BUS_MASTER ? 1 : audio->volumes[bus]);
}

bool kz_bus_is_held(const KzAudio *audio, KzBus bus)
{
    return audio->paused[KZ_BUS_MASTER] || audio->paused[bus];
}

double kz_wrap_frame(const KzSoundFormat *format, double frame)
{
    double start = (double)format->loop_start, end = (double)format->loop_end;
    return frame < end ? frame : start + fmod(frame - start, end - start);
}

#define SHORTEST_RAMP 1e-6f /* Seconds. */

KzRamp kz_ramp_in(float seconds)
{
    return seconds > SHORTEST_RAMP ? (KzRamp){0, 1 / seconds} : (KzRamp){1, 0};
}

void kz_ramp_out(KzRamp *ramp, float seconds)
{
    /* A second stop may hurry the first, and never slows it. */
    ramp->speed = fminf(ramp->speed, -1 / fmaxf(seconds, SHORTEST_RAMP));
    if (!(seconds > 0)) ramp->level = 0;
}

bool kz_ramp_advance(KzRamp *ramp, float dt)
{
    ramp->level = kz_bound(ramp->level + ramp->speed * dt, 0, 1);
    return ramp->level > 0 || ramp->speed >= 0;
}

float kz_ramp_gain(KzRamp ramp)
{
    return sinf(ramp.level * KZ_PI / 2);
}
