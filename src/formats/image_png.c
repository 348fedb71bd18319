#include "formats/image.h"

#include <math.h>
#include <spng.h>
#include <stdlib.h>

enum {
    MOST_PIXELS_PER_BYTE = 8 * 1032, /* One bit a pixel, at deflate's best ratio. */
    MAX_METADATA_BYTES = 64 << 20,
    FASTEST_COMPRESSION = 1,
};

static bool damaged(int status, KzImageSource source, KzError *err)
{
    if (status == SPNG_IO_EOF)
        return kz_error_set(err, KZ_ERROR_FORMAT, source.name, "the PNG image is cut short");
    return kz_error_set(err, KZ_ERROR_FORMAT, source.name, "the PNG image is damaged: %s",
                        spng_strerror(status));
}

static bool decode(spng_ctx *png, KzImageSource source, KzImage *image, KzError *err)
{
    struct spng_ihdr header;
    spng_set_chunk_limits(png, MAX_METADATA_BYTES, MAX_METADATA_BYTES);
    spng_set_png_buffer(png, source.data, source.size);
    int status = spng_get_ihdr(png, &header);
    if (status) return damaged(status, source, err);
    if (!kz_image_set_size(image, header.width, header.height, MOST_PIXELS_PER_BYTE, source, err) ||
        !kz_image_allocate(image, source, err))
        return false;
    size_t size = (size_t)header.width * header.height * 4;
    status = spng_decode_image(png, image->pixels, size, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    return !status || damaged(status, source, err);
}

bool kz_image_decode_png(KzImageSource source, KzImage *image, KzError *err)
{
    /* Each chunk has its own checksum, so zlib's second one only costs time. */
    spng_ctx *png = spng_ctx_new(SPNG_CTX_IGNORE_ADLER32);
    if (!png) return kz_error_set(err, KZ_ERROR_LIMIT, source.name, "out of memory");
    bool ok = decode(png, source, image, err);
    spng_ctx_free(png);
    return ok;
}

static bool decode_deep(spng_ctx *png, KzImageSource source, KzLevels *levels, KzError *err)
{
    size_t count = (size_t)levels->width * levels->height;
    levels->values = calloc(count, 4 * sizeof(uint16_t));
    if (!levels->values) return kz_error_set(err, KZ_ERROR_LIMIT, source.name, "out of memory");
    int status =
        spng_decode_image(png, levels->values, count * 4 * sizeof(uint16_t), SPNG_FMT_RGBA16, 0);
    for (size_t i = 0; !status && i < count; i++) levels->values[i] = levels->values[4 * i + 1];
    return !status || damaged(status, source, err);
}

static bool decode_shallow(KzImageSource source, KzLevels *levels, KzError *err)
{
    KzImage image;
    if (!kz_image_decode(source.data, source.size, source.name, &image, err)) return false;
    size_t count = (size_t)image.width * image.height;
    *levels = (KzLevels){image.width, image.height, malloc(count * sizeof(uint16_t))};
    for (size_t i = 0; levels->values && i < count; i++)
        levels->values[i] =
            image.format == KZ_PIXEL_RGBA8
                ? ((uint8_t *)image.pixels)[4 * i + 1] * 257
                : (uint16_t)(fminf(((float *)image.pixels)[4 * i + 1], 1) * UINT16_MAX);
    kz_image_free(&image);
    return levels->values || kz_error_set(err, KZ_ERROR_LIMIT, source.name, "out of memory");
}

bool kz_image_decode_levels(KzImageSource source, int longest_side, KzLevels *levels, KzError *err)
{
    spng_ctx *png = spng_ctx_new(SPNG_CTX_IGNORE_ADLER32);
    if (!png) return kz_error_set(err, KZ_ERROR_LIMIT, source.name, "out of memory");
    struct spng_ihdr header;
    spng_set_chunk_limits(png, MAX_METADATA_BYTES, MAX_METADATA_BYTES);
    bool ok, is_png = !spng_set_png_buffer(png, source.data, source.size) &&
                      !spng_get_ihdr(png, &header);
    if (is_png) *levels = (KzLevels){(int)header.width, (int)header.height};
    if (is_png && (levels->width > longest_side || levels->height > longest_side))
        ok = kz_error_set(err, KZ_ERROR_LIMIT, source.name,
                          "it is %d x %d, but a side has at most %d pixels", levels->width,
                          levels->height, longest_side);
    else
        ok = is_png && header.bit_depth == 16 ? decode_deep(png, source, levels, err)
                                              : decode_shallow(source, levels, err);
    spng_ctx_free(png);
    return ok;
}

static int encode(spng_ctx *png, const KzImage *image, KzBytes *bytes)
{
    struct spng_ihdr header = {.width = (uint32_t)image->width,
                               .height = (uint32_t)image->height,
                               .bit_depth = 8,
                               .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    /* A game saves screenshots while it runs, so time matters more than size. */
    spng_set_option(png, SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_option(png, SPNG_IMG_COMPRESSION_LEVEL, FASTEST_COMPRESSION);
    spng_set_option(png, SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);
    int status = spng_set_ihdr(png, &header);
    size_t size = (size_t)header.width * header.height * 4;
    if (!status)
        status = spng_encode_image(png, image->pixels, size, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    if (!status) bytes->data = spng_get_png_buffer(png, &bytes->size, &status);
    return status;
}

static bool encode_named(const KzImage *image, const char *path, KzBytes *bytes, KzError *err)
{
    *bytes = (KzBytes){0};
    if (image->format != KZ_PIXEL_RGBA8 || !image->pixels || image->width < 1 || image->height < 1)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, path, "only RGBA8 pixels can be saved as PNG");
    spng_ctx *png = spng_ctx_new(SPNG_CTX_ENCODER);
    if (!png) return kz_error_set(err, KZ_ERROR_LIMIT, path, "out of memory");
    int status = encode(png, image, bytes);
    spng_ctx_free(png);
    return !status ||
           kz_error_set(err, KZ_ERROR_LIMIT, path, "cannot encode: %s", spng_strerror(status));
}

bool kz_image_encode_png(const KzImage *image, KzBytes *bytes, KzError *err)
{
    return encode_named(image, NULL, bytes, err);
}

bool kz_image_save_png(const KzImage *image, const char *path, KzError *err)
{
    KzBytes bytes;
    bool ok =
        encode_named(image, path, &bytes, err) && kz_file_write(path, bytes.data, bytes.size, err);
    kz_bytes_free(&bytes);
    return ok;
}
