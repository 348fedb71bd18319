/* The renderer's GLSL, compiled against its bindings. */
#pragma once

#include "gfx/gfx.h"

extern const KzEmbedded kz_render_shaders[];

typedef struct KzCompileDesc {
    const char *name;            /* Of a file in shaders/. */
    const char *defines;         /* Lines to put before it. */
    const KzSource *game;        /* What it includes as "(game)". May be NULL. */
    const char *const *samplers; /* For units 0 up, ended by NULL. */
} KzCompileDesc;

KzGfxProgram *kz_source_compile(KzGfx *gfx, const KzCompileDesc *desc, KzError *err);
