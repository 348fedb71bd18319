/* BMP and TGA, through stb_image. It reads zeros past the end of a file and calls that success, so
 * it is fed through callbacks that notice. */
#include "formats/image.h"

#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PIXELS_PER_BYTE = 64 }; /* A two-byte run in a TGA covers 128. */

typedef struct Stream {
    KzImageSource source;
    size_t at;
    const char *read_ahead; /* stb_image's own buffer, which it tops up without needing it all. */
    bool overran;
} Stream;

static size_t available(const Stream *stream, int wanted)
{
    size_t left = stream->source.size - stream->at;
    return wanted < 0 || (size_t)wanted > left ? left : (size_t)wanted;
}

static int stream_read(void *user, char *into, int wanted)
{
    Stream *stream = user;
    size_t count = available(stream, wanted);
    if (!stream->read_ahead) stream->read_ahead = into;
    if (into == stream->read_ahead ? count == 0 : count < (size_t)wanted) stream->overran = true;
    memcpy(into, stream->source.data + stream->at, count);
    stream->at += count;
    return (int)count;
}

static void stream_skip(void *user, int wanted)
{
    Stream *stream = user;
    stream->at += available(stream, wanted);
}

static int stream_ended(void *user)
{
    const Stream *stream = user;
    return stream->at == stream->source.size;
}

bool kz_image_decode_bitmap(KzImageSource source, KzImage *image, KzError *err)
{
    static const stbi_io_callbacks callbacks = {stream_read, stream_skip, stream_ended};
    const char *kind = source.data[0] == 'B' && source.data[1] == 'M' ? "BMP" : "TGA";
    int width, height, channels;
    if (!stbi_info_from_callbacks(&callbacks, &(Stream){source}, &width, &height, &channels))
        return kz_error_set(err, KZ_ERROR_FORMAT, source.name,
                            "the %s header is damaged, or of a kind that Kaze cannot read", kind);
    /* A BMP stored from the top has a negative height. */
    if (!kz_image_set_size(image, width, llabs(height), MOST_PIXELS_PER_BYTE, source, err))
        return false;

    Stream stream = {source};
    image->pixels = stbi_load_from_callbacks(&callbacks, &stream, &width, &height, &channels, 4);
    if (stream.overran)
        return kz_error_set(err, KZ_ERROR_FORMAT, source.name, "the %s image is cut short", kind);
    if (!image->pixels || width != image->width || height != image->height)
        return kz_error_set(err, KZ_ERROR_FORMAT, source.name, "the %s image is damaged", kind);
    return true;
}
