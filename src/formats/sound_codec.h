/* What sound.c asks of each kind of file. */
#pragma once

#include "formats/sound.h"

typedef struct KzSoundCodec {
    KzSoundFormat format; /* With the file's own channels. Its loop may be nonsense. */
    /* A letter for each channel: 'L' or 'R' in front, 'l' or 'r' elsewhere, 'C' for the middle,
     * '-' to drop it. Channels past its end count as the middle. */
    char sides[KZ_SOUND_MAX_CHANNELS + 1];

    void *state; /* Set even by an open that fails, if there is anything to close. */
    /* Reads at most `frames`, and returns how many: 0 only at the end or on damage. */
    int (*read)(void *state, float *samples, int frames);
    bool (*seek)(void *state, int64_t frame);
    void (*close)(void *state);
} KzSoundCodec;

bool kz_wav_open(KzSoundCodec *codec, const uint8_t *data, size_t size, const char *name,
                 KzError *err);
bool kz_vorbis_open(KzSoundCodec *codec, const uint8_t *data, size_t size, const char *name,
                    KzError *err);

/* Checks that Ogg pages follow each other whole, and takes what trails them off `size`. */
bool kz_ogg_check_pages(const uint8_t *data, size_t *size, const char *name, KzError *err);
