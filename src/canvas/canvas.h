/* The loop's side of the canvas. */
#pragma once

#include <kaze/canvas.h>

/* The bank must outlive it. It takes nothing of the GPU until something is drawn. */
KzCanvas *kz_canvas_create(KzAssets *assets);

/* NULL is ignored. */
void kz_canvas_destroy(KzCanvas *canvas);

/* Empties it, for a screen of this many pixels. */
void kz_canvas_begin(KzCanvas *canvas, int width, int height);

/* Warns if it holds anything that has not been flushed. */
void kz_canvas_expect_blank(const KzCanvas *canvas);

/* Seconds, for a game's shaders. */
void kz_canvas_set_time(KzCanvas *canvas, float time);

/* Ends a texture that the game did not. */
void kz_canvas_leave_texture(KzCanvas *canvas);

/* Forgets the transform, the clip and all that was pushed. */
void kz_canvas_reset(KzCanvas *canvas);

/* Draws all that it was given on the screen. It fails only if the driver refuses its shader. */
bool kz_canvas_flush(KzCanvas *canvas, KzError *err);
