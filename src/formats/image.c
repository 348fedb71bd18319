#include "formats/image.h"

#include <stdlib.h>
#include <string.h>

bool kz_image_set_size(KzImage *image, int64_t width, int64_t height, int most_pixels_per_byte,
                       KzImageSource source, KzError *err)
{
    if (width < 1 || height < 1)
        return kz_error_set(err, KZ_ERROR_FORMAT, source.name, "the image has no pixels");
    if (width > KZ_IMAGE_MAX_SIZE || height > KZ_IMAGE_MAX_SIZE)
        return kz_error_set(err, KZ_ERROR_LIMIT, source.name,
                            "the image is %lld x %lld pixels, and the limit is %d a side",
                            (long long)width, (long long)height, KZ_IMAGE_MAX_SIZE);
    if ((uint64_t)(width * height / most_pixels_per_byte) > source.size)
        return kz_error_set(err, KZ_ERROR_FORMAT, source.name,
                            "the image is cut short: %zu bytes cannot hold %d x %d pixels",
                            source.size, (int)width, (int)height);
    image->width = (int)width;
    image->height = (int)height;
    return true;
}

bool kz_image_allocate(KzImage *image, KzImageSource source, KzError *err)
{
    size_t pixel_size = image->format == KZ_PIXEL_RGBA32F ? 4 * sizeof(float) : 4;
    size_t pixel_count = (size_t)image->width * (size_t)image->height;
    if (pixel_count <= SIZE_MAX / pixel_size) image->pixels = malloc(pixel_count * pixel_size);
    return image->pixels || kz_error_set(err, KZ_ERROR_LIMIT, source.name, "out of memory");
}

static bool starts_with(KzImageSource source, const char *magic)
{
    return source.size >= strlen(magic) && memcmp(source.data, magic, strlen(magic)) == 0;
}

/* TGA has no signature. Its second and third bytes say whether it has a palette, and its type. */
static bool looks_like_tga(KzImageSource source)
{
    enum { RUN_LENGTH_FLAG = 8, PALETTE = 1, GREY = 3 };
    if (source.size < 3) return false;
    int type = source.data[2] & ~RUN_LENGTH_FLAG;
    return source.data[1] <= 1 && type >= PALETTE && type <= GREY;
}

bool kz_image_decode_strips(KzImageSource source, KzStripTaker taker, KzImage *image, KzError *err)
{
    *image = (KzImage){0};
    if (starts_with(source, "\x89PNG")) return kz_image_decode_png(source, image, err);
    if (starts_with(source, "DDS ")) return kz_image_decode_dds(source, image, err);
    if (starts_with(source, "#?")) return kz_image_decode_hdr(source, image, err);
    bool is_jpeg = starts_with(source, "\xff\xd8");
    if (is_jpeg || starts_with(source, "BM") || looks_like_tga(source))
#if defined(__EMSCRIPTEN__)
        return (void)taker,
               kz_error_set(err, KZ_ERROR_UNSUPPORTED, source.name,
                            "the web build reads no JPEG, BMP or TGA: convert it to PNG");
#else
        return is_jpeg ? kz_image_decode_jpeg(source, taker, image, err)
                       : kz_image_decode_bitmap(source, image, err);
#endif
    return kz_error_set(err, KZ_ERROR_FORMAT, source.name, "%s",
                        source.size ? "this is not a PNG, JPEG, BMP, TGA, DDS or Radiance HDR image"
                                    : "the file is empty");
}

bool kz_image_decode(const void *data, size_t size, const char *name, KzImage *image, KzError *err)
{
    if (kz_image_decode_strips((KzImageSource){data, size, name}, (KzStripTaker){0}, image, err))
        return true;
    kz_image_free(image);
    return false;
}

bool kz_image_load(const KzFiles *files, const char *path, KzImage *image, KzError *err)
{
    KzBytes bytes;
    *image = (KzImage){0};
    if (!kz_files_read(files, path, &bytes, err)) return false;
    bool ok = kz_image_decode(bytes.data, bytes.size, path, image, err);
    kz_bytes_free(&bytes);
    return ok;
}

void kz_image_free(KzImage *image)
{
    free(image->pixels);
    *image = (KzImage){0};
}

bool kz_image_has_alpha(const KzImage *image)
{
    enum {
        STRETCH = 64
    }; /* Pixels that are joined before each test, which the compiler can do at once. */
    const uint8_t *bytes = image->pixels;
    size_t count = image->format == KZ_PIXEL_RGBA8 ? (size_t)image->width * image->height : 0,
           i = 0;
    for (; i + STRETCH <= count; i += STRETCH) {
        uint32_t joined = UINT32_MAX, pixel;
        for (size_t k = 0; k < STRETCH; k++) {
            memcpy(&pixel, bytes + 4 * (i + k), sizeof pixel);
            joined &= pixel;
        }
        if (((const uint8_t *)&joined)[3] < UINT8_MAX) return true;
    }
    for (; i < count; i++)
        if (bytes[4 * i + 3] < UINT8_MAX) return true;
    return false;
}
