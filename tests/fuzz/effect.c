#include "render/particles/effect.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static KzEffectData effect;
    kz_effect_parse((const char *)data, size, "input", &effect, NULL);
    return 0;
}
