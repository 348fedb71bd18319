#include "formats/expression.h"

#include "core/text.h"

enum { MAX_SPELLINGS = 4 };

/* VRM 1.0's name, then any of VRM 0.x's and MMD's. */
static const char *const spellings[KZ_PRESET_COUNT][MAX_SPELLINGS] = {
    [KZ_PRESET_NONE] = {""},
    [KZ_PRESET_HAPPY] = {"happy", "joy", "笑い"},
    [KZ_PRESET_ANGRY] = {"angry", "怒り"},
    [KZ_PRESET_SAD] = {"sad", "sorrow", "困る"},
    [KZ_PRESET_RELAXED] = {"relaxed", "fun", "なごみ"},
    [KZ_PRESET_SURPRISED] = {"surprised", "びっくり"},
    [KZ_PRESET_NEUTRAL] = {"neutral"},
    [KZ_PRESET_AA] = {"aa", "a", "あ"},
    [KZ_PRESET_IH] = {"ih", "i", "い"},
    [KZ_PRESET_OU] = {"ou", "u", "う"},
    [KZ_PRESET_EE] = {"ee", "e", "え"},
    [KZ_PRESET_OH] = {"oh", "o", "お"},
    [KZ_PRESET_BLINK] = {"blink", "まばたき"},
    [KZ_PRESET_BLINK_LEFT] = {"blinkLeft", "blink_l", "ウィンク２", "ウィンク2"},
    [KZ_PRESET_BLINK_RIGHT] = {"blinkRight", "blink_r", "ｳｨﾝｸ２右", "ウィンク２右"},
    [KZ_PRESET_LOOK_UP] = {"lookUp"},
    [KZ_PRESET_LOOK_DOWN] = {"lookDown"},
    [KZ_PRESET_LOOK_LEFT] = {"lookLeft"},
    [KZ_PRESET_LOOK_RIGHT] = {"lookRight"},
};

const char *kz_preset_name(KzPreset preset)
{
    return (unsigned)preset < KZ_PRESET_COUNT ? spellings[preset][0] : "";
}

KzPreset kz_preset_find(const char *name)
{
    for (int preset = 0; preset < KZ_PRESET_COUNT; preset++)
        for (int i = 0; i < MAX_SPELLINGS && spellings[preset][i]; i++)
            if (kz_text_same_letters(name, spellings[preset][i])) return preset;
    return KZ_PRESET_NONE;
}
