/* OpenAL, which no other file calls. A channel is one of its sources. The name 0 is none. */
#pragma once

#include "audio/audio.h"
#include "formats/sound.h"

typedef struct KzSpeaker KzSpeaker;

/* Has one user. NULL, with nothing printed, if there is no such device. */
KzSpeaker *kz_speaker_open(KzAudioOutput output);

/* These ignore NULL. The device closes with its last user. */
void kz_speaker_retain(KzSpeaker *speaker);
void kz_speaker_release(KzSpeaker *speaker);

/* Directs the calls below to this speaker. */
void kz_speaker_select(KzSpeaker *speaker);

void kz_speaker_render(KzSpeaker *speaker, float *samples, int frames);

/* The camera is resolved. */
void kz_speaker_listen(const KzCamera *camera, vec3s velocity);

uint32_t kz_buffer_create(void);
void kz_buffer_destroy(uint32_t buffer);
void kz_buffer_fill(uint32_t buffer, const float *samples, KzSoundFormat format);

uint32_t kz_channel_create(void);
void kz_channel_destroy(uint32_t channel);

/* Plays a buffer from one of its frames. */
void kz_channel_start(uint32_t channel, uint32_t buffer, int frame, bool loop);

/* Makes it as new: stopped, rewound, and with no buffers. */
void kz_channel_clear(uint32_t channel);

void kz_channel_set_level(uint32_t channel, float gain, float pitch);

/* Sets where it comes from. Distance only turns it and shifts its pitch: the gain is as given. */
void kz_channel_place(uint32_t channel, bool positional, vec3s position, vec3s velocity);

void kz_channel_set_playing(uint32_t channel, bool playing);
bool kz_channel_has_stopped(uint32_t channel);

/* The frame that it has reached, in its buffer or its queue. */
int kz_channel_frame(uint32_t channel);

void kz_channel_enqueue(uint32_t channel, uint32_t buffer);

/* Takes the oldest buffer off the queue, if it has been played. */
bool kz_channel_dequeue(uint32_t channel);
