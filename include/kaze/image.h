/* Pictures in memory. */
#pragma once

#include <kaze/file.h>

enum { KZ_IMAGE_MAX_SIZE = 16384 }; /* Pixels along either side. */

typedef enum KzPixelFormat {
    KZ_PIXEL_RGBA8,   /* Four bytes, straight alpha. */
    KZ_PIXEL_RGBA32F, /* Four floats of linear light, from a Radiance .hdr file. */
} KzPixelFormat;

typedef struct KzImage {
    int width, height;
    KzPixelFormat format;
    void *pixels; /* Rows from the top, with no padding. From malloc. */
} KzImage;

/* Decodes PNG, JPEG, BMP, TGA, DDS or Radiance HDR, whatever the name says. `name` is for errors.
 * The caller frees the result with kz_image_free. */
bool kz_image_decode(const void *data, size_t size, const char *name, KzImage *image, KzError *err);

/* Reads as kz_files_read does, and decodes. */
bool kz_image_load(const KzFiles *files, const char *path, KzImage *image, KzError *err);

/* Encodes an RGBA8 image. The caller frees the result with kz_bytes_free. */
bool kz_image_encode_png(const KzImage *image, KzBytes *bytes, KzError *err);

/* The same, into a file. */
bool kz_image_save_png(const KzImage *image, const char *path, KzError *err);

/* Whether any pixel is less than opaque. */
bool kz_image_has_alpha(const KzImage *image);

/* Leaves the zero value, which it ignores. */
void kz_image_free(KzImage *image);
