#include "formats/sound_codec.h"

#include "core/memory.h"

#include <kaze/sound_data.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct KzSoundDecoder {
    KzSoundCodec codec;
    KzSoundFormat format;
    int64_t at;
};

static bool starts_with(const uint8_t *data, size_t size, const char *magic)
{
    return size >= strlen(magic) && memcmp(data, magic, strlen(magic)) == 0;
}

/* Some taggers put an ID3 block before any kind of file. */
static size_t id3_size(const uint8_t *data, size_t size)
{
    const size_t header = 10;
    if (size < header || !starts_with(data, size, "ID3")) return 0;
    size_t body = 0;
    for (size_t i = 6; i < header; i++) body = body << 7 | (data[i] & 0x7f);
    return body < size - header ? header + body : 0;
}

static bool open_codec(KzSoundCodec *codec, const uint8_t *data, size_t size, const char *name,
                       KzError *err)
{
    if (!size) return kz_error_set(err, KZ_ERROR_FORMAT, name, "the file is empty");
    size_t tag = id3_size(data, size);
    data += tag;
    size -= tag;
    if (starts_with(data, size, "RIFF")) return kz_wav_open(codec, data, size, name, err);
    if (starts_with(data, size, "OggS")) return kz_vorbis_open(codec, data, size, name, err);

    const char *kind = NULL;
    if (tag || (size > 1 && data[0] == 0xff && (data[1] & 0xe6) == 0xe2)) kind = "MP3";
    if (starts_with(data, size, "fLaC")) kind = "FLAC";
    if (starts_with(data, size, "RF64")) kind = "RF64";
    if (starts_with(data, size, "RIFX")) kind = "big-endian WAV";
    if (!kind) return kz_error_set(err, KZ_ERROR_FORMAT, name, "it is neither Ogg Vorbis nor WAV");
    return kz_error_set(err, KZ_ERROR_UNSUPPORTED, name,
                        "it is %s; convert it to Ogg Vorbis or plain WAV", kind);
}

static bool check_format(KzSoundFormat format, const char *name, KzError *err)
{
    if (format.channels > KZ_SOUND_MAX_CHANNELS)
        return kz_error_set(err, KZ_ERROR_LIMIT, name, "it has %d channels, and the limit is %d",
                            format.channels, KZ_SOUND_MAX_CHANNELS);
    if (format.rate < KZ_SOUND_MIN_RATE || format.rate > KZ_SOUND_MAX_RATE)
        return kz_error_set(err, KZ_ERROR_LIMIT, name, "its rate is %d Hz, outside %d to %d",
                            format.rate, KZ_SOUND_MIN_RATE, KZ_SOUND_MAX_RATE);
    return format.frames > 0 || kz_error_set(err, KZ_ERROR_FORMAT, name, "it has no samples");
}

KzSoundDecoder *kz_sound_decoder_open(const uint8_t *data, size_t size, const char *name,
                                      KzError *err)
{
    KzSoundDecoder *decoder = KZ_NEW(KzSoundDecoder);
    KzSoundCodec *codec = &decoder->codec;
    if (!open_codec(codec, data, size, name, err) || !check_format(codec->format, name, err)) {
        kz_sound_decoder_close(decoder);
        return NULL;
    }
    KzSoundFormat format = codec->format;
    if (format.channels > 2) format.channels = 2;
    if (format.loop_end <= 0 || format.loop_end > format.frames) format.loop_end = format.frames;
    if (format.loop_start < 0 || format.loop_start >= format.loop_end) {
        format.loop_start = 0;
        format.loop_end = format.frames;
    }
    decoder->format = format;
    return decoder;
}

void kz_sound_decoder_close(KzSoundDecoder *decoder)
{
    if (decoder && decoder->codec.state) decoder->codec.close(decoder->codec.state);
    free(decoder);
}

KzSoundFormat kz_sound_decoder_format(const KzSoundDecoder *decoder)
{
    return decoder->format;
}

static void mix_down(const KzSoundCodec *codec, const float *frame, float stereo[2])
{
    const float half_power = 0.7071f;
    stereo[0] = stereo[1] = 0;
    for (int i = 0; i < codec->format.channels; i++) {
        char side = codec->sides[i];
        float sample = frame[i] * (side == 'L' || side == 'R' ? 1 : half_power);
        if (side != '-' && side != 'R' && side != 'r') stereo[0] += sample;
        if (side != '-' && side != 'L' && side != 'l') stereo[1] += sample;
    }
}

static int read_some(KzSoundCodec *codec, float *samples, int frames)
{
    enum { BLOCK = 128 };
    size_t channels = (size_t)codec->format.channels;
    if (channels <= 2) return codec->read(codec->state, samples, frames);
    float block[BLOCK * KZ_SOUND_MAX_CHANNELS];
    int count = codec->read(codec->state, block, frames < BLOCK ? frames : BLOCK);
    for (size_t i = 0; i < (size_t)count; i++)
        mix_down(codec, block + i * channels, samples + 2 * i);
    return count;
}

int kz_sound_decoder_read(KzSoundDecoder *decoder, float *samples, int frames)
{
    const float loudest = 16; /* A float file may pass 1, but an infinity would poison the mix. */
    size_t channels = (size_t)decoder->format.channels;
    int64_t left = decoder->format.frames - decoder->at;
    if (frames > left) frames = (int)left;
    int done = 0;
    for (int count = 1; count && done < frames; done += count)
        count = read_some(&decoder->codec, samples + done * channels, frames - done);
    for (size_t i = 0; i < done * channels; i++)
        if (!(fabsf(samples[i]) <= loudest)) samples[i] = 0;
    decoder->at += done;
    return done;
}

bool kz_sound_decoder_seek(KzSoundDecoder *decoder, int64_t frame)
{
    if (frame < 0 || frame > decoder->format.frames) return false;
    decoder->at = frame;
    return decoder->codec.seek(decoder->codec.state, frame);
}

bool kz_sound_check(const void *data, size_t size, const char *name, float most_seconds,
                    KzError *err)
{
    enum { BLOCK = 2048, SAMPLES_A_SECOND = 2 * 48000 };
    KzSoundDecoder *decoder = kz_sound_decoder_open(data, size, name, err);
    if (!decoder) return false;
    KzSoundFormat format = decoder->codec.format;
    bool is_long =
        (double)format.frames * format.channels > (double)most_seconds * SAMPLES_A_SECOND;
    float block[2 * BLOCK];
    while (!is_long && kz_sound_decoder_read(decoder, block, BLOCK)) continue;
    bool is_whole = decoder->at == format.frames;
    kz_sound_decoder_close(decoder);
    if (is_long)
        return kz_error_set(err, KZ_ERROR_LIMIT, name, "it is longer than %g s of stereo at 48 kHz",
                            most_seconds);
    return is_whole ||
           kz_error_set(err, KZ_ERROR_FORMAT, name, "it is damaged part of the way through");
}
