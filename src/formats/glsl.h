/* GLSL text with its #include lines expanded. */
#pragma once

#include "core/text.h"

#include <kaze/file.h>

/* Line N of file F is marked `#line F * KZ_SOURCE_FILE_LINES + N`, as some drivers lose GLSL's own
 * file numbers. */
enum { KZ_SOURCE_FILE_LINES = 100000 };

/* The zero value is empty. */
typedef struct KzSource {
    KzString text;
    KZ_ARRAY(char *) files; /* Every file in the text, in the order that its #line marks count. */
} KzSource;

/* Appends one of a game's files, and those that it includes by paths beside it. */
bool kz_source_load(KzSource *source, const KzFiles *files, const char *path, KzError *err);

/* Appends one of the engine's files. Where that includes "(game)", it gets `game`, or nothing.
 * With a `game`, the source must have no files yet. */
bool kz_source_add_own(KzSource *source, const KzEmbedded *own, const char *name,
                       const KzSource *game, KzError *err);

/* Whether the text, outside comments, has a function `void name(`. */
bool kz_source_defines(const KzSource *source, const char *name);

/* Whether the text, outside comments, has this word. */
bool kz_source_has_word(const KzSource *source, const char *word);

void kz_source_free(KzSource *source);
