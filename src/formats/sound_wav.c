/* RIFF WAVE: integer and float samples, plain or extensible, and a sampler's loop. */
#include "formats/sound_codec.h"

#include "core/memory.h"
#include "core/reader.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TAG_INTEGER = 1, TAG_FLOAT = 3, TAG_EXTENSIBLE = 0xfffe };

typedef struct Wav {
    KzReader samples;
    size_t channels, sample_size;
    bool is_float;
} Wav;

static float read_float(KzReader *reader, size_t size)
{
    if (size == sizeof(float)) return kz_reader_f32(reader);
    uint64_t bits = kz_reader_u64(reader);
    double value;
    memcpy(&value, &bits, sizeof value);
    return fabs(value) < 1e30 ? (float)value : 0;
}

/* Samples fill their bytes from the top. Those of one byte are unsigned, and the rest signed. */
static float read_integer(KzReader *reader, size_t size)
{
    const uint32_t middle = 1u << 31;
    const uint8_t *bytes = kz_reader_take(reader, size);
    uint32_t bits = 0;
    for (size_t i = 0; i < size; i++) bits = bits >> 8 | (uint32_t)bytes[i] << 24;
    if (size > 1) bits ^= middle;
    return (float)((int64_t)bits - middle) / (float)middle;
}

static int read_frames(void *state, float *samples, int frames)
{
    Wav *wav = state;
    for (size_t i = 0; i < frames * wav->channels; i++)
        samples[i] = wav->is_float ? read_float(&wav->samples, wav->sample_size)
                                   : read_integer(&wav->samples, wav->sample_size);
    return frames;
}

static bool seek(void *state, int64_t frame)
{
    Wav *wav = state;
    wav->samples.at = (size_t)frame * wav->channels * wav->sample_size;
    return true;
}

static void place_channels(KzSoundCodec *codec, uint32_t mask)
{
    static const char speakers[] = "LRC-lrLRClrClCrlCr"; /* In the order of the mask's bits. */
    static const uint32_t usual_masks[] = {[4] = 0x33, [5] = 0x37, [7] = 0x70f, [8] = 0x63f};
    if (!mask && codec->format.channels <= 8) mask = usual_masks[codec->format.channels];
    if (!mask) mask = UINT32_MAX;
    for (int bit = 0, channel = 0; speakers[bit]; bit++)
        if (mask >> bit & 1) codec->sides[channel++] = speakers[bit];
}

static bool read_format(KzSoundCodec *codec, KzReader chunk, const char *name, KzError *err)
{
    unsigned tag = kz_reader_u16(&chunk), channels = kz_reader_u16(&chunk);
    uint32_t rate = kz_reader_u32(&chunk), mask = 0;
    kz_reader_take(&chunk, 4); /* Bytes a second. */
    unsigned frame_size = kz_reader_u16(&chunk), bits = kz_reader_u16(&chunk);
    if (tag == TAG_EXTENSIBLE) {
        kz_reader_take(&chunk, 4); /* The extension's size, and the bits that count. */
        mask = kz_reader_u32(&chunk);
        tag = kz_reader_u16(&chunk); /* The subformat's GUID begins with a plain tag. */
    }
    if (chunk.failed)
        return kz_error_set(err, KZ_ERROR_FORMAT, name, "its \"fmt\" chunk is too short");
    if (tag != TAG_INTEGER && tag != TAG_FLOAT)
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, name,
                            "it is compressed (format %u); save it as PCM or float", tag);
    if (!channels) return kz_error_set(err, KZ_ERROR_FORMAT, name, "it has no channels");

    /* 24 bits are sometimes kept in 4 bytes, which only the frame's size tells. */
    size_t size = bits == 24 && frame_size == 4 * channels ? 4 : (bits + 7) / 8;
    if (tag == TAG_FLOAT ? bits != 32 && bits != 64 : size < 1 || size > 4)
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, name, "its %s samples have %u bits",
                            tag == TAG_FLOAT ? "float" : "integer", bits);
    Wav *wav = codec->state;
    wav->channels = channels;
    wav->sample_size = size;
    wav->is_float = tag == TAG_FLOAT;
    codec->format.channels = (int)channels;
    codec->format.rate = rate < INT_MAX ? (int)rate : INT_MAX;
    place_channels(codec, mask);
    return true;
}

/* Takes the first loop of a "smpl" chunk, whose end is its last frame. */
static void read_loop(KzSoundFormat *format, KzReader chunk)
{
    kz_reader_take(&chunk, 28); /* The instrument and its tuning. */
    uint32_t loops = kz_reader_u32(&chunk);
    kz_reader_take(&chunk, 12); /* The size of extra data; the loop's id and type. */
    int64_t start = kz_reader_u32(&chunk), last = kz_reader_u32(&chunk);
    if (chunk.failed || !loops) return;
    format->loop_start = start;
    format->loop_end = last + 1;
}

static bool read_chunks(KzSoundCodec *codec, KzReader *file, bool unfinished, const char *name,
                        KzError *err)
{
    Wav *wav = codec->state;
    while (kz_reader_holds(file, 1, 8)) {
        const uint8_t *id = kz_reader_take(file, 4);
        size_t size = kz_reader_u32(file), left = file->size - file->at;
        bool is_data = memcmp(id, "data", 4) == 0 && !wav->samples.data;
        /* A recorder that wrote to a pipe could not go back to fill in the size. */
        if (is_data && (size >= INT32_MAX / 4096 * 4096 || (size == 0 && unfinished))) size = left;
        if (size > left && wav->samples.data && wav->channels) break; /* Only trailing matter. */
        if (size > left)
            return kz_error_set(err, KZ_ERROR_FORMAT, name,
                                "it is cut short: a chunk needs %zu bytes, and %zu remain", size,
                                left);
        KzReader chunk = {kz_reader_take(file, size), size};
        if (is_data) wav->samples = chunk;
        if (memcmp(id, "smpl", 4) == 0) read_loop(&codec->format, chunk);
        if (memcmp(id, "fmt ", 4) == 0 && !read_format(codec, chunk, name, err)) return false;
        /* Some writers forget the byte that pads an odd chunk. No id starts with a control code. */
        if (size % 2 && file->at < file->size && file->data[file->at] < ' ') file->at++;
    }
    if (wav->channels && wav->samples.data) return true;
    return kz_error_set(err, KZ_ERROR_FORMAT, name, "it has no \"%s\" chunk",
                        wav->channels ? "data" : "fmt");
}

bool kz_wav_open(KzSoundCodec *codec, const uint8_t *data, size_t size, const char *name,
                 KzError *err)
{
    const uint32_t bare_header = 36;
    KzReader file = {data, size};
    kz_reader_take(&file, 4);
    bool unfinished = kz_reader_u32(&file) <= bare_header;
    const uint8_t *form = kz_reader_take(&file, 4);
    if (!form) return kz_error_set(err, KZ_ERROR_FORMAT, name, "it is cut short in its header");
    if (memcmp(form, "WAVE", 4) != 0)
        return kz_error_set(err, KZ_ERROR_FORMAT, name, "it is a RIFF file, but not a WAV");

    Wav *wav = KZ_NEW(Wav);
    *codec = (KzSoundCodec){.state = wav, .read = read_frames, .seek = seek, .close = free};
    if (!read_chunks(codec, &file, unfinished, name, err)) return false;
    codec->format.frames = (int64_t)(wav->samples.size / (wav->channels * wav->sample_size));
    return true;
}
