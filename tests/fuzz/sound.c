#include "formats/sound.h"

#include <math.h>
#include <stdlib.h>

static void read_a_little(KzSoundDecoder *decoder)
{
    enum { FRAMES = 3000 };
    float samples[FRAMES * 2];
    int count = kz_sound_decoder_read(decoder, samples, FRAMES);
    for (int i = 0; i < count * kz_sound_decoder_format(decoder).channels; i++)
        if (!isfinite(samples[i])) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    KzError err = {0};
    KzSoundDecoder *decoder = kz_sound_decoder_open(data, size, "input", &err);
    if (!decoder) {
        if (!err.code || !err.cause[0]) abort();
        return 0;
    }
    KzSoundFormat format = kz_sound_decoder_format(decoder);
    if (format.loop_start >= format.loop_end || format.loop_end > format.frames) abort();
    read_a_little(decoder);
    if (kz_sound_decoder_seek(decoder, format.loop_start)) read_a_little(decoder);
    kz_sound_decoder_close(decoder);
    return 0;
}
