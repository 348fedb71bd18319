/* Voices, and which of them have a channel in the mix. */
#include "audio/mixer.h"

#define INAUDIBLE 1e-4f
#define LOWEST_PITCH 0.02f
#define HIGHEST_PITCH 16.0f
#define MUTE_TIME 0.06f /* Seconds: long enough for the device to ramp a channel down. */

static KzVoice *find(const KzAudio *audio, KzVoiceId id)
{
    return kz_pool_find(&audio->voices, KZ_HANDLE(id));
}

static const KzSound *sound_of(const KzAudio *audio, const KzVoice *voice)
{
    return kz_asset_data(audio->assets, &kz_sound_kind, KZ_HANDLE(voice->sound));
}

/* It halves as the distance doubles, and over the last half of the range it eases to nothing. */
static float distance_gain(const KzAudio *audio, const KzVoiceDesc *desc)
{
    if (!desc->positional) return 1;
    float distance = glms_vec3_distance(desc->position, audio->listener.position);
    return desc->radius / fmaxf(distance, desc->radius) *
           kz_bound(2 - 2 * distance / desc->range, 0, 1);
}

static float loudness(const KzAudio *audio, const KzVoiceDesc *desc)
{
    return kz_bound(desc->volume * distance_gain(audio, desc) * kz_bus_gain(audio, desc->bus), 0,
                    KZ_LOUDEST);
}

/* Priority first, then loudness. One that has a channel is favoured, so that two do not trade. */
static float strength(const KzAudio *audio, const KzVoice *voice)
{
    float level = loudness(audio, &voice->desc) * (voice->channel ? 1.25f : 1);
    if (voice->ramp.speed < 0) level *= voice->ramp.level;
    return (float)voice->desc.priority + level / (1 + level);
}

/* Cutting a channel off would click, so it is muted now and freed a moment later. */
static void leave_channel(KzVoice *voice)
{
    if (!voice->channel) return;
    kz_channel_set_level(voice->channel->name, 0, voice->desc.pitch);
    voice->channel->has_voice = false;
    voice->channel->muted_for = 0;
    voice->channel = NULL;
}

static void free_channel(KzAudio *audio, KzVoiceChannel *channel)
{
    if (!channel->sound.generation) return;
    kz_channel_clear(channel->name);
    kz_asset_release(audio->assets, &kz_sound_kind, KZ_HANDLE(channel->sound));
    channel->sound = (KzSoundId){0};
}

static void end_voice(KzAudio *audio, uint32_t slot)
{
    KzVoice *voice = kz_pool_at(&audio->voices, slot);
    leave_channel(voice);
    kz_asset_release(audio->assets, &kz_sound_kind, KZ_HANDLE(voice->sound));
    kz_pool_remove(&audio->voices, kz_pool_handle(&audio->voices, slot));
}

/* Ends the weakest voice, unless it is stronger than the newcomer. Among equal priorities a loop
 * outlasts any other, as a game starts it only once. */
static bool steal(KzAudio *audio, const KzVoice *newcomer)
{
    const KzVoice *weakest = newcomer;
    uint32_t weakest_slot = 0;
    for (uint32_t slot = 0; slot < kz_pool_slots(&audio->voices); slot++) {
        const KzVoice *voice = kz_pool_at(&audio->voices, slot);
        bool by_loop = voice->desc.priority == weakest->desc.priority &&
                       voice->desc.loop != weakest->desc.loop;
        if (by_loop ? voice->desc.loop : strength(audio, voice) > strength(audio, weakest))
            continue;
        weakest = voice;
        weakest_slot = slot;
    }
    if (weakest == newcomer) return false;
    kz_speaker_select(audio->speaker);
    end_voice(audio, weakest_slot);
    return true;
}

KzVoiceId kz_sound_play(KzAudio *audio, KzSoundId sound, const KzVoiceDesc *given_desc)
{
    KzVoice voice = {.sound = sound};
    if (!KZ_EXPECT(kz_asset_data(audio->assets, &kz_sound_kind, KZ_HANDLE(sound)), sound))
        return (KzVoiceId){0};
    KzVoiceDesc *desc = &voice.desc;
    if (given_desc) *desc = *given_desc;
    if (!KZ_IN_RANGE(desc->bus, KZ_BUS_COUNT)) desc->bus = KZ_BUS_EFFECTS;
    if (desc->volume == 0) desc->volume = 1;
    desc->pitch = desc->pitch == 0 ? 1 : kz_bound(desc->pitch, LOWEST_PITCH, HIGHEST_PITCH);
    if (!(desc->radius > 0)) desc->radius = 4;
    if (!(desc->range > 0)) desc->range = 30 * desc->radius;
    voice.ramp = kz_ramp_in(desc->fade);
    if (kz_pool_count(&audio->voices) == KZ_VOICES_MAX && !steal(audio, &voice))
        return (KzVoiceId){0};

    KzHandle handle;
    kz_asset_retain(audio->assets, &kz_sound_kind, KZ_HANDLE(sound));
    *(KzVoice *)kz_pool_add(&audio->voices, &handle) = voice;
    audio->started++;
    return KZ_ID(KzVoiceId, handle);
}

bool kz_voice_is_playing(const KzAudio *audio, KzVoiceId voice)
{
    return find(audio, voice) != NULL;
}

void kz_voice_set_volume(KzAudio *audio, KzVoiceId voice_id, float volume)
{
    KzVoice *voice = find(audio, voice_id);
    if (voice) voice->desc.volume = volume;
}

void kz_voice_set_pitch(KzAudio *audio, KzVoiceId voice_id, float pitch)
{
    KzVoice *voice = find(audio, voice_id);
    if (voice) voice->desc.pitch = kz_bound(pitch, LOWEST_PITCH, HIGHEST_PITCH);
}

void kz_voice_move(KzAudio *audio, KzVoiceId voice_id, vec3s position, vec3s velocity)
{
    KzVoice *voice = find(audio, voice_id);
    if (!voice) return;
    voice->desc.position = position;
    voice->desc.velocity = velocity;
}

void kz_voice_stop(KzAudio *audio, KzVoiceId voice_id, float fade)
{
    KzVoice *voice = find(audio, voice_id);
    if (voice) kz_ramp_out(&voice->ramp, fade);
}

void kz_bus_stop(KzAudio *audio, KzBus bus, float fade)
{
    for (uint32_t slot = 0; slot < kz_pool_slots(&audio->voices); slot++) {
        KzVoice *voice = kz_pool_at(&audio->voices, slot);
        if (voice && (bus == KZ_BUS_MASTER || voice->desc.bus == bus))
            kz_ramp_out(&voice->ramp, fade);
    }
}

/* Returns false if it is over. */
static bool keep_time(const KzAudio *audio, KzVoice *voice, float dt)
{
    const KzSoundFormat *format = &sound_of(audio, voice)->format;
    bool held = kz_bus_is_held(audio, voice->desc.bus);
    if (held && voice->ramp.speed < 0) return false;
    if (held || !voice->begun) dt = 0;
    voice->begun = !held;
    if (voice->channel && voice->channel->earlier != sound_of(audio, voice)->earlier)
        leave_channel(voice);
    if (voice->channel) {
        voice->frame = kz_channel_frame(voice->channel->name);
        if (kz_channel_has_stopped(voice->channel->name)) return false;
    } else {
        voice->frame += (double)dt * format->rate * voice->desc.pitch;
        if (voice->desc.loop) voice->frame = kz_wrap_frame(format, voice->frame);
    }
    return kz_ramp_advance(&voice->ramp, dt) && voice->frame < (double)format->frames;
}

/* A free one, or else the one that has been muted longest. */
static KzVoiceChannel *take_channel(KzAudio *audio)
{
    KzVoiceChannel *best = NULL;
    for (int i = 0; i < KZ_VOICE_CHANNELS && (!best || best->sound.generation); i++) {
        KzVoiceChannel *channel = &audio->channels[i];
        if (channel->has_voice) continue;
        if (!best || !channel->sound.generation || channel->muted_for > best->muted_for)
            best = channel;
    }
    if (!best) return NULL;
    free_channel(audio, best);
    if (!best->name) best->name = kz_channel_create();
    return best->name ? best : NULL;
}

static void sound_voice(KzAudio *audio, KzVoice *voice)
{
    const KzVoiceDesc *desc = &voice->desc;
    bool joins = !voice->channel;
    if (joins) voice->channel = take_channel(audio);
    if (!voice->channel) return;

    /* One that joins in mid-wave starts muted, and the next update ramps it up. */
    float gain = joins && voice->frame > 0 ? 0 : loudness(audio, desc) * kz_ramp_gain(voice->ramp);
    kz_channel_set_level(voice->channel->name, gain, desc->pitch);
    kz_channel_place(voice->channel->name, desc->positional, desc->position, desc->velocity);
    if (!joins) return;

    const KzSound *sound = sound_of(audio, voice);
    kz_asset_retain(audio->assets, &kz_sound_kind, KZ_HANDLE(voice->sound));
    voice->channel->sound = voice->sound;
    voice->channel->earlier = sound->earlier;
    voice->channel->has_voice = true;
    kz_channel_start(voice->channel->name,
                     desc->positional && sound->mono ? sound->mono : sound->buffer,
                     (int)voice->frame, desc->loop);
}

void kz_voices_update(KzAudio *audio, float dt)
{
    for (int i = 0; i < KZ_VOICE_CHANNELS; i++) {
        KzVoiceChannel *channel = &audio->channels[i];
        channel->muted_for += dt;
        if (!channel->has_voice && channel->muted_for > MUTE_TIME) free_channel(audio, channel);
    }
    KzSorter *ranking = &audio->ranking;
    ranking->keys.count = 0;
    for (uint32_t slot = 0; slot < kz_pool_slots(&audio->voices); slot++) {
        KzVoice *voice = kz_pool_at(&audio->voices, slot);
        if (!voice) continue;
        if (!keep_time(audio, voice, dt))
            end_voice(audio, slot);
        else if (audio->speaker && voice->begun && loudness(audio, &voice->desc) > INAUDIBLE)
            *KZ_PUSH(ranking->keys) = kz_sort_key(-strength(audio, voice), slot);
        else
            leave_channel(voice);
    }
    kz_sorter_sort(ranking);
    /* Weakest first, so that channels are given up before they are asked for. */
    for (uint32_t rank = ranking->keys.count; rank--;) {
        KzVoice *voice = kz_pool_at(&audio->voices, (uint32_t)ranking->keys.items[rank]);
        if (rank < KZ_VOICES_HEARD)
            sound_voice(audio, voice);
        else
            leave_channel(voice);
    }
}

void kz_voices_free(KzAudio *audio)
{
    for (uint32_t slot = 0; slot < kz_pool_slots(&audio->voices); slot++)
        if (kz_pool_at(&audio->voices, slot)) end_voice(audio, slot);
    for (int i = 0; i < KZ_VOICE_CHANNELS; i++) {
        free_channel(audio, &audio->channels[i]);
        kz_channel_destroy(audio->channels[i].name);
    }
    kz_pool_free(&audio->voices);
    kz_sorter_free(&audio->ranking);
}
