#include "assets/profiler.h"

#include "platform/platform.h"

const char *kz_phase_name(KzPhase phase)
{
    static const char *const names[KZ_PHASE_COUNT] = {"input", "loading", "simulation", "update",
                                                      "sound", "poses",   "culling",    "shadows",
                                                      "scene", "canvas",  "present"};
    return (unsigned)phase < KZ_PHASE_COUNT ? names[phase] : "";
}

void kz_profiler_begin(KzProfiler *profiler)
{
    profiler->frame = (KzProfile){0};
    profiler->current = (KzPhaseChange){KZ_PHASE_INPUT, kz_platform_seconds()};
    profiler->changes[0] = profiler->current;
    profiler->change_count = 1;
}

KzPhase kz_profiler_switch(KzProfiler *profiler, KzPhase phase)
{
    KzPhaseChange ended = profiler->current;
    profiler->current = (KzPhaseChange){phase, kz_platform_seconds()};
    profiler->frame.milliseconds[ended.phase] +=
        (float)(1000 * (profiler->current.seconds - ended.seconds));
    if (profiler->change_count < KZ_MAX_PHASE_CHANGES)
        profiler->changes[profiler->change_count++] = profiler->current;
    return ended.phase;
}
