/* The flags that every program has. */
#pragma once

#include "app/flags.h"

enum { KZ_NO_TICK_LIMIT = -1 };

typedef struct KzOptions {
    const char *name; /* Of the program. */
    KzSettings settings;
    int tick_limit;
    int every; /* Ticks between screenshots. 0 saves only the last frame. */
    const char *screenshot, *record, *replay;
    bool report;
    bool has_seed;         /* The command line gave one. */
    bool answered;         /* --help or --version was printed, and there is nothing to run. */
    KzArguments arguments; /* Of the program's own flags too, which are not yet stored. */
} KzOptions;

/* The caller frees `arguments`, even on failure. */
bool kz_options_read(KzOptions *options, const KzAppDesc *desc, KzError *err);

/* Replaces the one %d, or %04d and the like, of --screenshot with a tick. */
bool kz_options_screenshot_path(const KzOptions *options, int tick, char path[KZ_PATH_MAX]);
