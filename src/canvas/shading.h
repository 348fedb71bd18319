/* The canvas's programs: its own, and those with a game's code in them. */
#pragma once

#include "assets/bank.h"

#include <kaze/pixel_shader.h>

enum { KZ_CANVAS_IMAGE_UNIT, KZ_CANVAS_GLYPH_UNIT, KZ_CANVAS_GAME_UNIT };
enum { KZ_CANVAS_SCREEN_SLOT, KZ_CANVAS_SHADING_SLOT };

/* What a variant of canvas.glsl can draw, besides shapes. */
enum { KZ_CANVAS_IMAGES = 1, KZ_CANVAS_GLYPHS = 2, KZ_CANVAS_PAGED = 4, KZ_CANVAS_VARIANTS = 8 };

typedef struct KzPixelShader {
    KzSource source;
    KzGfxProgram *programs[KZ_CANVAS_VARIANTS];
} KzPixelShader;

/* One call's shading. It is a user of its shader and its texture. */
typedef struct KzShadingUse {
    KzPixelShading given;
    KzPixelShader *shader;
    bool reads_screen;
} KzShadingUse;

/* Compiles one of the canvas's files. `game` may be NULL. */
KzGfxProgram *kz_canvas_compile(KzGfx *gfx, const char *name, const char *defines,
                                const KzSource *game, KzError *err);

/* Compiled on first use. NULL on failure. */
KzGfxProgram *kz_pixel_shader_variant(KzPixelShader *shader, KzGfx *gfx, unsigned variant,
                                      KzError *err);
void kz_pixel_shader_free(KzPixelShader *shader, KzGfx *gfx);

void kz_canvas_bind_shading(KzCanvas *canvas, const KzShadingUse *use);
void kz_canvas_drop_shadings(KzCanvas *canvas);
