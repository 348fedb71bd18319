/* Ogg Vorbis through libvorbisfile, with the loop tags that game music carries. */
#include "formats/sound_codec.h"

#include "core/memory.h"
#include "core/reader.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Vorbis {
    KzReader bytes;
    OggVorbis_File file;
    bool is_open;
    int channels;
} Vorbis;

static size_t read_bytes(void *to, size_t size, size_t count, void *user)
{
    KzReader *bytes = user;
    if (!kz_reader_holds(bytes, count, size)) count = (bytes->size - bytes->at) / size;
    memcpy(to, kz_reader_take(bytes, count * size), count * size);
    return count;
}

static int seek_bytes(void *user, ogg_int64_t offset, int whence)
{
    KzReader *bytes = user;
    if (whence != SEEK_SET) offset += (int64_t)(whence == SEEK_END ? bytes->size : bytes->at);
    if (offset < 0 || offset > (int64_t)bytes->size) return -1;
    bytes->at = (size_t)offset;
    return 0;
}

static long tell_bytes(void *user)
{
    return (long)((const KzReader *)user)->at;
}

static int read_frames(void *state, float *samples, int frames)
{
    Vorbis *vorbis = state;
    float **planes;
    long count = ov_read_float(&vorbis->file, &planes, frames, NULL);
    /* The join of two chained streams may be reported as a hole. */
    if (count == OV_HOLE) count = ov_read_float(&vorbis->file, &planes, frames, NULL);
    for (long i = 0; i < count; i++)
        for (int channel = 0; channel < vorbis->channels; channel++)
            *samples++ = planes[channel][i];
    return count > 0 ? (int)count : 0;
}

static bool seek(void *state, int64_t frame)
{
    return ov_pcm_seek(&((Vorbis *)state)->file, frame) == 0;
}

static void close_file(void *state)
{
    Vorbis *vorbis = state;
    if (vorbis->is_open) ov_clear(&vorbis->file);
    free(vorbis);
}

/* A tag, under either spelling, as frames; or 0. With a colon or a point it is a time. */
static int64_t frames_tag(Vorbis *vorbis, const char *name, const char *other_name, int rate)
{
    vorbis_comment *comments = ov_comment(&vorbis->file, 0);
    char *text = vorbis_comment_query(comments, name, 0);
    if (!text) text = vorbis_comment_query(comments, other_name, 0);
    if (!text) return 0;
    double unit = strpbrk(text, ":.") ? rate : 1, value = strtod(text, &text);
    while (*text == ':') value = value * 60 + strtod(text + 1, &text);
    return value > 0 && value * unit < 1e15 ? llround(value * unit) : 0;
}

static bool read_format(KzSoundCodec *codec, const char *name, KzError *err)
{
    static const char *const layouts[] = {[3] = "LCR", "LRlr",    "LCRlr",
                                          "LCRlr-",    "LCRlrC-", "LCRlrlr-"};
    Vorbis *vorbis = codec->state;
    const vorbis_info *info = ov_info(&vorbis->file, 0);
    for (int link = 1; link < ov_streams(&vorbis->file); link++) {
        const vorbis_info *next = ov_info(&vorbis->file, link);
        if (next->channels != info->channels || next->rate != info->rate)
            return kz_error_set(err, KZ_ERROR_UNSUPPORTED, name,
                                "its channels or rate change part of the way through");
    }
    vorbis->channels = info->channels;
    if (info->channels > 2 && info->channels <= 8)
        snprintf(codec->sides, sizeof codec->sides, "%s", layouts[info->channels]);

    int rate = info->rate < INT32_MAX ? (int)info->rate : INT32_MAX;
    int64_t start = frames_tag(vorbis, "LOOPSTART", "LOOP_START", rate);
    int64_t length = frames_tag(vorbis, "LOOPLENGTH", "LOOP_LENGTH", rate);
    int64_t end = length ? start + length : frames_tag(vorbis, "LOOPEND", "LOOP_END", rate);
    codec->format =
        (KzSoundFormat){info->channels, rate, ov_pcm_total(&vorbis->file, -1), start, end};
    return true;
}

bool kz_vorbis_open(KzSoundCodec *codec, const uint8_t *data, size_t size, const char *name,
                    KzError *err)
{
    if (!kz_ogg_check_pages(data, &size, name, err)) return false;
    Vorbis *vorbis = KZ_NEW(Vorbis);
    vorbis->bytes = (KzReader){data, size};
    *codec =
        (KzSoundCodec){.state = vorbis, .read = read_frames, .seek = seek, .close = close_file};
    ov_callbacks callbacks = {read_bytes, seek_bytes, NULL, tell_bytes};
    int status = ov_open_callbacks(&vorbis->bytes, &vorbis->file, NULL, 0, callbacks);
    vorbis->is_open = status == 0;
    if (vorbis->is_open) return read_format(codec, name, err);
    if (status == OV_ENOTVORBIS)
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, name,
                            "it is Ogg, but holds no whole Vorbis stream (Opus is not read)");
    return kz_error_set(err, KZ_ERROR_FORMAT, name, "its Vorbis headers are cut short or corrupt");
}
