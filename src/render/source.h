/* GLSL text with its #include lines expanded, and compiled against the engine's bindings. */
#pragma once

#include "core/text.h"
#include "gfx/gfx.h"

/* The zero value is empty. */
typedef struct KzSource {
    KzString text;
    KZ_ARRAY(char *) files; /* Every file in the text, in the order that its #line marks count. */
} KzSource;

/* Appends one of a game's files, and those that it includes by paths beside it. */
bool kz_source_load(KzSource *source, const KzFiles *files, const char *path, KzError *err);

/* Whether the text, outside comments, has a function `void name(`. */
bool kz_source_defines(const KzSource *source, const char *name);

/* Whether the text, outside comments, has this word. */
bool kz_source_has_word(const KzSource *source, const char *word);

void kz_source_free(KzSource *source);

typedef struct KzCompileDesc {
    const char *name;            /* Of a file in shaders/. */
    const char *defines;         /* Lines to put before it. */
    const KzSource *game;        /* What it includes as "(game)". May be NULL. */
    const char *const *samplers; /* For units 0 up, ended by NULL. */
} KzCompileDesc;

KzGfxProgram *kz_source_compile(KzGfx *gfx, const KzCompileDesc *desc, KzError *err);
