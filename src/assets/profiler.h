/* Divides a frame's time among its phases. */
#pragma once

#include <kaze/profile.h>

enum { KZ_MAX_PHASE_CHANGES = 128 };

typedef struct KzPhaseChange {
    KzPhase phase;
    double seconds;
} KzPhaseChange;

typedef struct KzProfiler {
    KzProfile frame; /* So far. */
    KzPhaseChange current;
    KzPhaseChange changes[KZ_MAX_PHASE_CHANGES]; /* The frame's first, for a trace. */
    int change_count;
} KzProfiler;

/* Forgets the last frame, and starts on KZ_PHASE_INPUT. */
void kz_profiler_begin(KzProfiler *profiler);

/* Ends the current phase, and returns it, so that the caller can go back to it. */
KzPhase kz_profiler_switch(KzProfiler *profiler, KzPhase phase);
