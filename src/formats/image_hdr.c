/* Radiance RGBE. stb_image's decoder is not used because it never returns from a cut file. */
#include "formats/image.h"

#include "core/reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_PIXELS_PER_BYTE = 16, /* Four two-byte runs cover 127. */
    LINE_SIZE = 128,
    RUN_FLAG = 128,
    EXPONENT_BIAS = 136,
    SHORTEST_PACKED_ROW = 8,
};

/* Keeps the start of a long line. */
static void read_line(KzReader *reader, char line[LINE_SIZE])
{
    size_t length = 0;
    for (uint8_t c; (c = kz_reader_u8(reader)) != '\n' && !reader->failed;)
        if (c != '\r' && length < LINE_SIZE - 1) line[length++] = (char)c;
    line[length] = 0;
}

static bool read_header(KzReader *reader, KzImageSource source, KzImage *image, KzError *err)
{
    char line[LINE_SIZE] = "", *rest;
    do {
        read_line(reader, line);
        if (strncmp(line, "FORMAT=", 7) == 0 && !strstr(line, "32-bit_rle_rgbe") && !reader->failed)
            return kz_error_set(err, KZ_ERROR_UNSUPPORTED, source.name,
                                "the HDR image has %s, and Kaze reads only RGBE", line);
    } while (line[0]);
    read_line(reader, line);
    if (reader->failed)
        return kz_error_set(err, KZ_ERROR_FORMAT, source.name, "the HDR header is cut short");

    if (strncmp(line, "-Y ", 3) == 0) {
        long long height = strtoll(line + 3, &rest, 10);
        rest += strspn(rest, " ");
        if (strncmp(rest, "+X ", 3) == 0)
            return kz_image_set_size(image, strtoll(rest + 3, NULL, 10), height,
                                     MOST_PIXELS_PER_BYTE, source, err);
    }
    return kz_error_set(err, KZ_ERROR_FORMAT, source.name,
                        "the HDR image's size is \"%s\", not \"-Y height +X width\"", line);
}

/* Fills one of a pixel's four bytes along a row. */
static bool unpack_channel(KzReader *reader, uint8_t *channel, int width)
{
    for (int x = 0; x < width;) {
        int code = kz_reader_u8(reader);
        bool is_run = code > RUN_FLAG;
        int count = is_run ? code - RUN_FLAG : code;
        const uint8_t *values = kz_reader_take(reader, is_run ? 1 : (size_t)count);
        if (!values || count == 0 || count > width - x) return false;
        for (int i = 0; i < count; i++) channel[4 * x++] = values[is_run ? 0 : i];
    }
    return true;
}

/* The row's RGBE bytes, in the file or in `scratch`; NULL if they are damaged. */
static const uint8_t *read_row(KzReader *reader, uint8_t *scratch, int width)
{
    KzReader ahead = *reader;
    const uint8_t *mark = kz_reader_take(&ahead, 4);
    if (width < SHORTEST_PACKED_ROW || !mark || mark[0] != 2 || mark[1] != 2 || mark[2] >= RUN_FLAG)
        return kz_reader_take(reader, (size_t)width * 4);
    if ((mark[2] << 8 | mark[3]) != width) return NULL;
    *reader = ahead;
    for (int channel = 0; channel < 4; channel++)
        if (!unpack_channel(reader, scratch + channel, width)) return NULL;
    return scratch;
}

bool kz_image_decode_hdr(KzImageSource source, KzImage *image, KzError *err)
{
    KzReader reader = {source.data, source.size};
    image->format = KZ_PIXEL_RGBA32F;
    if (!read_header(&reader, source, image, err) || !kz_image_allocate(image, source, err))
        return false;
    uint8_t scratch[KZ_IMAGE_MAX_SIZE * 4] = {0};
    float *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        const uint8_t *rgbe = read_row(&reader, scratch, image->width);
        if (!rgbe)
            return kz_error_set(err, KZ_ERROR_FORMAT, source.name, "the HDR image is %s at row %d",
                                reader.failed ? "cut short" : "damaged", y);
        for (int x = 0; x < image->width; x++, rgbe += 4, pixel += 4) {
            float scale = rgbe[3] ? ldexpf(1, rgbe[3] - EXPONENT_BIAS) : 0;
            for (int i = 0; i < 3; i++) pixel[i] = rgbe[i] * scale;
            pixel[3] = 1;
        }
    }
    return true;
}
