#include "fixtures/sounds.h"
#include "seed.h"

int main(void)
{
    static const float samples[600] = {0.5f, -0.5f, 0.25f};
    write_and_free("loop.wav", wav_file((SoundSketch){samples, 9, .bits = 8, .loop_end = 5}));
    write_and_free("surround.wav", wav_file((SoundSketch){samples, 4, 6, .extensible = true}));
    write_and_free("float.wav", wav_file((SoundSketch){samples, 4, .bits = 64, .is_float = true}));
    write_and_free("loop.ogg", ogg_file((SoundSketch){samples, 600, .tags = {"LOOPSTART=9"}}));
    return 0;
}
