#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

uint32_t kz_utf8_next(const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (uint8_t)(*text)[0];
    if (lead == 0) return 0;
    ++*text;
    if (lead < 0x80) return lead;
    if (lead < 0xc0 || lead >= 0xf8) return KZ_REPLACEMENT_CHARACTER;

    int more = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t code = lead & (0x3fu >> more);
    for (int i = 0; i < more; i++, ++*text) {
        uint8_t next = (uint8_t)(*text)[0];
        if ((next & 0xc0) != 0x80) return KZ_REPLACEMENT_CHARACTER;
        code = code << 6 | (next & 0x3f);
    }
    bool is_surrogate = code >= 0xd800 && code < 0xe000;
    return code < least[more] || code > 0x10ffff || is_surrogate ? KZ_REPLACEMENT_CHARACTER : code;
}

size_t kz_utf8_bom(const void *text, size_t size)
{
    return size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool kz_text_same_letters(const char *a, const char *b)
{
    while (*a && lower(*a) == lower(*b)) a++, b++;
    return *a == *b;
}

/* Steps past one character of a file's name, and gives the same number for all its spellings. */
static uint32_t next_folded(const char **text)
{
    enum { WIDE_A = 0xff21, WIDE_Z = 0xff3a, VOICED = 0x3099, HALF_VOICED = 0x309a };
    enum { KANA_U = 0x30a6, KANA_VU = 0x30f4 };
    uint32_t code = kz_utf8_next(text);
    if (code < 0x80) return (uint32_t)lower((char)code);
    if (code >= WIDE_A && code <= WIDE_Z) return code + ('a' - 'A');

    const char *after = *text;
    uint32_t mark = kz_utf8_next(&after);
    if (mark != VOICED && mark != HALF_VOICED) return code;
    *text = after;
    return code == KANA_U ? KANA_VU : code + 1 + (mark == HALF_VOICED);
}

bool kz_text_same_file_name(const char *a, const char *b)
{
    if (strcmp(a, b) == 0) return true;
    for (;;) {
        uint32_t code = next_folded(&a);
        if (code != next_folded(&b) || code == KZ_REPLACEMENT_CHARACTER) return false;
        if (code == 0) return true;
    }
}

bool kz_utf8_is_valid(const char *text)
{
    while (*text)
        if (kz_utf8_next(&text) == KZ_REPLACEMENT_CHARACTER) return false;
    return true;
}

void kz_string_append(KzString *string, const char *text, size_t length)
{
    KZ_RESERVE(*string, string->count + length + 1);
    memcpy(string->items + string->count, text, length);
    string->count += (uint32_t)length;
    string->items[string->count] = 0;
}

void kz_string_printf(KzString *string, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0) return;

    KZ_RESERVE(*string, string->count + (size_t)length + 1);
    va_start(arguments, format);
    vsnprintf(string->items + string->count, (size_t)length + 1, format, arguments);
    va_end(arguments);
    string->count += (uint32_t)length;
}
