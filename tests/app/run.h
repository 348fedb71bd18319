/* Runs apps for tests. In a command line, words are parted by spaces, and one that starts with @
 * is a scratch_path. */
#pragma once

#include "support/test.h"

#include <kaze/kaze.h>

typedef struct Outcome {
    int status;
    char output[4096]; /* What went to standard output. */
    const char *log;
} Outcome;

/* Calls kz_app_run. The outcome lasts until the next. */
const Outcome *run_app(KzAppDesc desc, const char *command_line);

/* Creates a small headless app. */
KzApp *open_app(KzAppDesc desc, const char *command_line);

/* Destroys it, and fails the test unless all went well. */
KzAppResult close_app(KzApp *app);
