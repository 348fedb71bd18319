/* Runs the `kaze` command as a user does, in the scratch folder. */
#pragma once

#include "support/test.h"

#include <jansson.h>

enum { OUTPUT_SIZE = 4096 };

/* Of the last run. */
extern char output[OUTPUT_SIZE], errors[OUTPUT_SIZE];

/* Returns the exit status. */
int kaze(const char *arguments);

/* The caller frees what it printed. */
json_t *kaze_json(const char *arguments);

/* It must print one line of error, and nothing else. */
void assert_fails(const char *arguments, int status, const char *message);

/* From the output of `kaze pose`. */
double coordinate(const json_t *pose, const char *joint, size_t axis);
