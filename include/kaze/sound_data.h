/* Sound files, with no device behind them. kaze/audio.h plays them. */
#pragma once

#include <kaze/error.h>

#include <stddef.h>

/* Decodes a whole Ogg Vorbis or WAV file, as a server must before it accepts one, and says whether
 * all of it is sound. One with more samples than `most_seconds` of stereo at 48 kHz is refused
 * without decoding. `name` is for errors. */
bool kz_sound_check(const void *data, size_t size, const char *name, float most_seconds,
                    KzError *err);
