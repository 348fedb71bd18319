/* The flags that every program has. */
#pragma once

#include "app/flags.h"

enum { KZ_NO_TICK_LIMIT = -1 };

typedef struct KzCommandLine {
    char name[128]; /* Of the program. */
    KzSettings settings;
    int tick_limit;
    int every; /* Ticks between screenshots. 0 saves only the last frame. */
    const char *screenshot, *expect, *record, *replay, *user_folder, *trace;
    bool report, bench, profile;
    bool has_seed, has_quality, has_language, has_fullscreen; /* The command line gave one. */
    bool answered;         /* --help or --version was printed, and there is nothing to run. */
    KzArguments arguments; /* Of the program's own flags too, which are not yet stored. */
} KzCommandLine;

/* The caller frees `arguments`, even on failure. */
bool kz_command_line_read(KzCommandLine *options, const KzAppDesc *desc, KzError *err);

/* Replaces the one %d, or %04d and the like, of --screenshot with a tick. */
bool kz_command_line_screenshot_path(const KzCommandLine *options, int tick,
                                     char path[KZ_PATH_MAX]);

/* From KZ_QUALITY_LOW up. */
extern const char *const kz_quality_names[KZ_QUALITY_HIGH];

/* Leaves `quality` alone, and returns false, if the name is of none. */
bool kz_quality_from_name(const char *text, KzQuality *quality);
