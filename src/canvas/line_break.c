/* Where a line may end: English words, and the Japanese rules of kinsoku. */
#include "canvas/font.h"

#include "core/text.h"

static const char never_first[] = ",.!?:;)]}%’”、。，．・：；？！‼）］｝〕〉》」』】〙〗｣｡､％℃"
                                  "ー～〜‐…‥々ゝゞヽヾ゛゜ﾞﾟｰ"
                                  "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｯｬｭｮ";
static const char never_last[] = "([{‘“（［｛〔〈《「『【〘〖｢￥＄＃";

static bool is_among(uint32_t character, const char *list)
{
    while (*list)
        if (kz_utf8_next(&list) == character) return true;
    return false;
}

/* Kana, kanji and full-width forms, which are written with no spaces. */
static bool is_japanese(uint32_t character)
{
    return (character >= 0x2e80 && character <= 0x9fff) ||
           (character >= 0xf900 && character <= 0xfaff) ||
           (character >= 0xff00 && character <= 0xffef) ||
           (character >= 0x20000 && character <= 0x3ffff);
}

bool kz_is_combining_mark(uint32_t character)
{
    return (character >= 0x300 && character <= 0x36f) || character == 0x3099 ||
           character == 0x309a || (character >= 0xfe00 && character <= 0xfe0f) ||
           (character >= 0xe0100 && character <= 0xe01ef);
}

bool kz_may_break_between(uint32_t before, uint32_t after)
{
    if (after == ' ' || kz_is_combining_mark(after)) return false;
    if (before == ' ') return true;
    bool is_hyphenated = before == '-' && !(after >= '0' && after <= '9');
    if (!is_hyphenated && !is_japanese(before) && !is_japanese(after)) return false;
    return !is_among(after, never_first) && !is_among(before, never_last);
}
