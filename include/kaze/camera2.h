/* A camera for a flat world. It is plain data in the world's own units, which may be pixels or
 * metres. kz_canvas_use_camera draws through it. */
#pragma once

#include <kaze/math.h>

/* Fill in the first part, and leave the rest zero. */
typedef struct KzCamera2 {
    float height;      /* Units that the screen shows from top to bottom. 0 is one to a pixel. */
    bool whole_pixels; /* A unit is a whole number of pixels, so it may show more than `height`. */
    vec2s lag;         /* Seconds by which it trails a moving target, each way. 0 holds it fast. */
    vec2s slack;       /* The size of a box in the middle, within which the target moves freely. */
    KzRect bounds;     /* It shows nothing outside them. A width or a height of 0 has no limit. */

    bool started; /* Clear it to cut to the next target. */
    vec2s center, velocity;
    vec2s target, goal; /* The latest that it was given; and the point that it is heading for. */
} KzCamera2;

/* Moves on by `dt` seconds toward a target, which may be another than last time. It behaves the
 * same at any frame rate. `screen` is in pixels. */
void kz_camera2_follow(KzCamera2 *camera, vec2s target, vec2s screen, float dt);

/* What the screen shows of a layer that scrolls `parallax` times as fast as the world: (1, 1) is
 * the world itself. With whole pixels, a target that it keeps pace with holds still on the screen.
 */
KzRect kz_camera2_view(const KzCamera2 *camera, vec2s screen, vec2s parallax);
