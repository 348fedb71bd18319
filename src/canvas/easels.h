/* Drawing on a texture, and reading what has been drawn. */
#pragma once

#include "core/array.h"
#include "gfx/gfx.h"

#include <kaze/canvas.h>

/* The zero value has nothing. */
typedef struct KzScreenCopy {
    KzGfxTexture *texture;
    KzGfxTarget *target;
} KzScreenCopy;

/* What stands for the screen while a texture is drawn on. So the texture keeps its last picture
 * meanwhile, and may show in its own. It lasts until the texture has gone. */
typedef struct KzEasel {
    KzTextureId texture;
    KzGfxTexture *color, *depth;
    KzGfxTarget *draft, *result;
    KzScreenCopy copy;
} KzEasel;

typedef struct KzEasels {
    KZ_ARRAY(KzEasel) all;
    KzEasel *current;          /* NULL is the screen. */
    KzScreenCopy copy;         /* The screen's. */
    KzGfxProgram *resolves[2]; /* Into a linear texture, and an sRGB one. */
} KzEasels;

/* The picture so far, with its top in row 0. It begins the screen's pass again. */
KzGfxTexture *kz_canvas_copy_screen(KzCanvas *canvas);

void kz_easels_free(KzEasels *easels, KzGfx *gfx);
