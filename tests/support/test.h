/* cmocka, and the helpers that every test shares. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <kaze/error.h>
#include <kaze/math.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A failed assertion never returns. The static analyser has to be told. */
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_non_null
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) assert_true(pointer)
#endif

#define assert_near(got, wanted, tolerance)                                                  \
    check_between(got, (double)(wanted) - (tolerance), (double)(wanted) + (tolerance), #got, \
                  __FILE__, __LINE__)
#define assert_between(got, low, high) check_between(got, low, high, #got, __FILE__, __LINE__)
#define assert_vec3_near(got, wanted, tolerance) \
    check_vec3(got, wanted, tolerance, #got, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/* Fails with the error's own words unless `ok`. */
#define assert_ok(ok, err) check_ok(ok, &(err), __FILE__, __LINE__)

void check_between(double got, double low, double high, const char *what, const char *file,
                   int line);
void check_vec3(vec3s got, vec3s wanted, float tolerance, const char *what, const char *file,
                int line);
void check_contains(const char *text, const char *part, const char *file, int line);
void check_ok(bool ok, const KzError *err, const char *file, int line);

/* The paths below stay valid for the next 15 calls. */

/* A file of the corpus, which lies at $KAZE_CORPUS or ../shared/corpus.
 * If it is absent, the test is skipped. */
const char *corpus_path(const char *name);

/* A path in a folder that is removed when the program ends. Its parent folders are made. */
const char *scratch_path(const char *name);

/* Writes a file at scratch_path(name), and returns that path. */
const char *scratch_file(const char *name, const void *data, size_t size);

/* A file of tests/stored, which holds what released versions wrote. */
const char *stored_path(const char *name);

/* Copies one to scratch_path(to), as opening it may write beside it. */
void copy_stored(const char *name, const char *to);

/* Collects the log, a line for each message, until log_capture_end. Its result lasts until the
 * next capture. */
void log_capture_begin(void);
const char *log_capture_end(void);

/* posix.c and windows.c */

/* It is made on the first call. On Linux, $KAZE_KEEP_SCRATCH keeps it afterwards. */
const char *scratch_folder(void);

/* Runs one of the build's programs in the scratch folder, with what it prints going to the files
 * "output" and "errors" there. Arguments may have single quotes. Returns its status, or -1. */
int run_program(const char *name, const char *arguments);

/* Call it first in main. It starts the program again on an X server of its own, or exits with 77,
 * which is a skip, where there can be none. */
void move_to_own_display(int argc, char **argv);
