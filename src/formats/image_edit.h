/* Changes to RGBA8 images that are about to become sprites. */
#pragma once

#include <kaze/color.h>
#include <kaze/image.h>

/* As kz_image_load, but it refuses floats, and makes a `key` that is not zero clear. */
bool kz_image_load_sprite(const KzFiles *files, const char *path, KzColor key, KzImage *image,
                          KzError *err);

/* A copy of the part of `rect` that lies within the image, which may be empty. */
KzImage kz_image_crop(const KzImage *image, KzRect rect);

/* Gives clear pixels the colour of the nearest that is not, out to `reach` pixels, so that
 * filtering shows no dark fringe. */
void kz_image_bleed(KzImage *image, int reach);
