/* The quick-time event: four inputs in five seconds. */
#pragma once

#include "sim/input.h"

#include <kaze/random.h>

enum { CUES_PER_EVENT = 4, CUES_TICKS = 5 * KZ_TICK_RATE };

typedef struct Cues {
    Cue wanted[CUES_PER_EVENT]; /* No two neighbours are the same. */
    int done;                   /* How many have been answered. */
    int ticks_left;
    unsigned held; /* A bit for each Cue that is down, and so cannot be pressed. */
} Cues;

typedef enum CueResult { CUE_WAITING, CUE_HIT, CUE_WRONG, CUE_TOO_LATE } CueResult;

Cues cues_deal(KzRandom *random);

/* Notes what is down, and takes none of it for a press. */
void cues_ignore(Cues *cues, const Input *input);

/* Judges one tick. After the last hit, `done` is CUES_PER_EVENT and it must not be called again. */
CueResult cues_step(Cues *cues, const Input *input);

/* The input of a player who holds just this, with the camera along `heading`. */
Input cue_input(Cue cue, float heading);
