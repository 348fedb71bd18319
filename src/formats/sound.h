/* Decodes Ogg Vorbis and WAV, a piece at a time, to floats in one or two channels. */
#pragma once

#include <kaze/error.h>

#include <stddef.h>
#include <stdint.h>

enum { KZ_SOUND_MAX_CHANNELS = 32, KZ_SOUND_MIN_RATE = 1000, KZ_SOUND_MAX_RATE = 768000 };

typedef struct KzSoundFormat {
    int channels; /* 1 or 2, as a file with more is mixed down. */
    int rate;     /* Frames a second. */
    int64_t frames;
    int64_t loop_start, loop_end; /* The file's own, or else 0 and `frames`. The end is excluded. */
} KzSoundFormat;

typedef struct KzSoundDecoder KzSoundDecoder;

/* Checks the whole of the file's structure. `data` must outlive the decoder. */
KzSoundDecoder *kz_sound_decoder_open(const uint8_t *data, size_t size, const char *name,
                                      KzError *err);
void kz_sound_decoder_close(KzSoundDecoder *decoder);

KzSoundFormat kz_sound_decoder_format(const KzSoundDecoder *decoder);

/* Writes up to `frames` interleaved frames, and returns how many. It gives fewer only at the end,
 * or where the file is damaged. */
int kz_sound_decoder_read(KzSoundDecoder *decoder, float *samples, int frames);

/* Moves to exactly this frame, from 0 to the format's `frames`. */
bool kz_sound_decoder_seek(KzSoundDecoder *decoder, int64_t frame);
