/* A game's own GLSL for the canvas: on sprites, shapes and text, or over the whole picture.
 * docs/shaders.md is the guide. */
#pragma once

#include <kaze/canvas.h>

typedef struct KzPixelShaderId {
    uint32_t index, generation;
} KzPixelShaderId;

enum { KZ_PIXEL_SHADER_PARAMS = 16 };

/* A shader, with what it is given. */
typedef struct KzPixelShading {
    KzPixelShaderId shader;               /* Zero is none. */
    float params[KZ_PIXEL_SHADER_PARAMS]; /* As kz_params[0] to [3]. */
    KzTextureId texture;                  /* As kz_texture0, if the shader reads that. */
    KzSampler sampler;
} KzPixelShading;

/* Loads GLSL that defines `void pixel(inout KzPixel p)`. A compile error names the file and line.
 * On failure returns a zero id. */
KzPixelShaderId kz_pixel_shader_load(KzAssets *assets, const char *path, KzError *err);

void kz_pixel_shader_release(KzAssets *assets, KzPixelShaderId shader);

/* Applies to all that is drawn afterwards, until it is set again or popped. Keeps no pointer from
 * `shading`, which may be NULL for none. */
void kz_canvas_set_shading(KzCanvas *canvas, const KzPixelShading *shading);

/* Runs a shader on the picture so far, within the clip: the world, and what is on the canvas up to
 * here. Whatever is drawn afterwards, such as a HUD, lies over it untouched. */
void kz_canvas_post_process(KzCanvas *canvas, const KzPixelShading *shading);
