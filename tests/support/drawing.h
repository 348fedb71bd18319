/* For tests that draw: a headless app, its pictures, and ways to judge them.
 * Link kaze-test-drawing. Set KAZE_TEST_PICTURES to a folder to see what picture_keep is given. */
#pragma once

#include "support/test.h"

#include <kaze/kaze.h>

typedef void DrawFunction(KzApp *app, void *user);

typedef struct Drawing {
    KzApp *app;
    KzAssets *assets;
    KzCanvas *canvas;
    DrawFunction *draw; /* With `user`, that of the frame in progress. */
    void *user;
    KzImage picture;
} Drawing;

/* One at a time: any that a failed test left open is closed first. */
Drawing *drawing_open(int width, int height, KzQuality quality);

/* Fails the test if there was an OpenGL error, or an asset or GPU object is left. */
void drawing_close(Drawing *drawing);

/* Draws a frame. The picture lasts until the next; picture_copy keeps it longer. */
const KzImage *drawing_frame(Drawing *drawing, DrawFunction *draw, void *user);

/* sRGB bytes. */
typedef struct Pixel {
    int r, g, b, a;
} Pixel;

Pixel picture_pixel(const KzImage *picture, int x, int y);

/* The caller frees it with kz_image_free. */
KzImage picture_copy(const KzImage *picture);

/* How many pixels differ by more than `tolerance` in some channel. The sizes must match. */
int picture_count_different(const KzImage *a, const KzImage *b, int tolerance);

/* The mean difference of red, green and blue, from 0 to 255. The sizes must match. */
double picture_mean_difference(const KzImage *a, const KzImage *b);

/* How many pixels are within `tolerance` of 0xRRGGBB in every channel. */
int picture_count_color(const KzImage *picture, uint32_t rgb, int tolerance);

/* Saves NAME.png in $KAZE_TEST_PICTURES, if that is set. */
void picture_keep(const KzImage *picture, const char *name);

#define assert_pixel(picture, x, y, rgb, tolerance) \
    check_pixel(picture, x, y, rgb, tolerance, __FILE__, __LINE__)

void check_pixel(const KzImage *picture, int x, int y, uint32_t rgb, int tolerance,
                 const char *file, int line);
