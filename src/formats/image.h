/* The decoders behind kaze/image.h. One that fails may leave pixels in `image` for its caller to
 * free. */
#pragma once

#include <kaze/image.h>

typedef struct KzImageSource {
    const uint8_t *data;
    size_t size;
    const char *name; /* For errors. */
} KzImageSource;

/* Sets the image's size from a header. It is refused if it is past the limit, or more than the
 * file could hold at the best compression that its format has. */
bool kz_image_set_size(KzImage *image, int64_t width, int64_t height, int most_pixels_per_byte,
                       KzImageSource source, KzError *err);

/* Allocates the pixels for the image's size and format, and leaves them undefined. */
bool kz_image_allocate(KzImage *image, KzImageSource source, KzError *err);

/* Is given an opaque RGBA8 image of `height` rows a few at a time, from the top. False stops it. */
typedef struct KzStripTaker {
    bool (*take)(void *user, const KzImage *strip, int top, int height, KzError *err);
    void *user;
} KzStripTaker;

/* Gives a JPEG image to the taker, if there is one, so that it is never whole in memory; and leaves
 * any other in `image`. Either way the caller frees that. */
bool kz_image_decode_strips(KzImageSource source, KzStripTaker taker, KzImage *image, KzError *err);

bool kz_image_decode_png(KzImageSource source, KzImage *image, KzError *err);
bool kz_image_decode_jpeg(KzImageSource source, KzStripTaker taker, KzImage *image, KzError *err);
bool kz_image_decode_dds(KzImageSource source, KzImage *image, KzError *err);
bool kz_image_decode_hdr(KzImageSource source, KzImage *image, KzError *err);

/* BMP or TGA. */
bool kz_image_decode_bitmap(KzImageSource source, KzImage *image, KzError *err);

/* An image as one 16-bit number for each pixel: its green, which in a grey image is its grey. */
typedef struct KzLevels {
    int width, height;
    uint16_t *values; /* The caller frees them, even after a failure. */
} KzLevels;

/* Keeps all 16 bits of a PNG that has them. */
bool kz_image_decode_levels(KzImageSource source, int longest_side, KzLevels *levels, KzError *err);
