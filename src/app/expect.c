/* --expect. Drivers round differently, so a picture need only be nearly the same. */
#include "app/app.h"

#include <stdlib.h>

enum { TOLERANCE = 24 };     /* Of 255, in any channel. */
#define MOST_DIFFERENT 0.002 /* The share of pixels that may pass it. */

static double share_different(const KzImage *a, const KzImage *b)
{
    size_t count = (size_t)a->width * a->height, different = 0;
    const uint8_t *first = a->pixels, *second = b->pixels;
    for (size_t i = 0; i < 4 * count; i += 4) {
        int most = 0;
        for (size_t k = i; k < i + 4; k++) most = kz_int_max(most, abs(first[k] - second[k]));
        different += most > TOLERANCE;
    }
    return (double)different / (double)count;
}

bool kz_expect_picture(const KzImage *screen, const char *path, KzError *err)
{
    KzImage wanted;
    if (!kz_image_load(NULL, path, &wanted, err)) return false;
    bool ok = wanted.width == screen->width && wanted.height == screen->height &&
              wanted.format == KZ_PIXEL_RGBA8;
    double share = ok ? share_different(screen, &wanted) : 1;
    if (!ok)
        kz_error_set(err, KZ_ERROR_FORMAT, path, "it is %d x %d, but the last frame is %d x %d",
                     wanted.width, wanted.height, screen->width, screen->height);
    else if (share > MOST_DIFFERENT)
        ok = kz_error_set(err, KZ_ERROR_FORMAT, path,
                          "the last frame differs from it in %.1f%% of its pixels", 100 * share);
    kz_image_free(&wanted);
    return ok;
}
