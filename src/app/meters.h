/* The three ways to see a profile: the overlay of F3, --trace and --bench. */
#pragma once

#include "assets/profiler.h"
#include "core/array.h"

#include <kaze/app.h>

#include <stdio.h>

enum { KZ_OVERLAY_FRAMES = 120, KZ_LISTED_ASSETS = 8 };

typedef struct KzAssetList {
    KzAssetMemory largest[KZ_LISTED_ASSETS];
    int count;
    size_t total;
} KzAssetList;

static inline KzAssetList kz_asset_list(const KzAssets *assets)
{
    KzAssetList list;
    list.count = kz_assets_memory(assets, list.largest, KZ_LISTED_ASSETS, &list.total);
    return list;
}

/* overlay.c */

#define KZ_OVERLAY_PANEL ((KzColor){0.04f, 0.05f, 0.08f, 0.88f})
#define KZ_OVERLAY_BAR ((KzColor){0.25f, 0.55f, 0.95f, 0.55f})

typedef struct KzOverlayMeter {
    bool is_shown;
    float means[KZ_PHASE_COUNT];     /* Milliseconds, smoothed so that they can be read. */
    float frames[KZ_OVERLAY_FRAMES]; /* Milliseconds, in a ring. */
    int next;
    KzAppStats last; /* Of the last whole frame. */
} KzOverlayMeter;

void kz_overlay_meter_add(KzOverlayMeter *meter, KzAppStats stats);
void kz_overlay_meter_draw(const KzOverlayMeter *meter, KzApp *app);

/* trace.c */

/* The zero value writes nothing. */
typedef struct KzTrace {
    FILE *file;
    const char *path;
    double start;
    int frames;
} KzTrace;

bool kz_trace_open(KzTrace *trace, const char *path, KzError *err);
void kz_trace_add(KzTrace *trace, KzApp *app, const KzProfiler *profiler);
bool kz_trace_close(KzTrace *trace, KzError *err);

/* timings.c */

/* Milliseconds, of each frame. */
typedef struct KzTimings {
    KZ_ARRAY(float) cpu, wall;
    double phases[KZ_PHASE_COUNT]; /* Summed. */
} KzTimings;

void kz_timings_add(KzTimings *timings, const KzProfile *profile, float cpu_milliseconds);

/* Adds their keys to the report, and frees them. */
void kz_timings_report(KzTimings *timings, KzApp *app);
