/* An audio that is mixed into memory, and ways to measure what comes out. */
#pragma once

#include "audio/audio.h"
#include "fixtures/sounds.h"
#include "support/test.h"

enum { RATE = KZ_AUDIO_MEMORY_RATE, LEFT = 0, RIGHT = 1 };

typedef struct Studio {
    KzAssets *assets;
    KzAudio *audio;
    float *take; /* Stereo frames of the last recording. */
    int frames;
} Studio;

/* For cmocka. The teardown fails if an asset is left. */
int studio_open(void **state);
int studio_open_silent(void **state);
int studio_close(void **state);
#define studio_test(name) cmocka_unit_test_setup_teardown(name, studio_open, studio_close)

/* Saves a file, frees it, and returns its path. */
const char *save(const char *name, KzBytes file);

/* A second of a sine at half of full scale, the same in each channel. */
const char *tone_file(int hertz, int channels);

/* The voice is the sound's only user. */
KzVoiceId play_file(Studio *studio, const char *path, KzVoiceDesc desc);

/* Runs frames of `frame_time`, each an update and then its sound, as a new take. */
void record_at(Studio *studio, float seconds, float frame_time);
void record(Studio *studio, float seconds);

/* The amplitude of one frequency in the take. */
double level(const Studio *studio, int side, double hertz);

double peak(const Studio *studio);

/* The largest step from one sample to the next. */
double steepest(const Studio *studio);

/* Hertz, by counting the times that the left side rises through zero. */
double pitch(const Studio *studio);
