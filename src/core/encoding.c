/* Text to and from the encodings that files use. */
#include "core/system.h"
#include "core/text.h"

#include <string.h>

void kz_string_append_character(KzString *string, uint32_t code)
{
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char bytes[4] = {(char)(leads[more] | code >> 6 * more)};
    for (int i = 1; i <= more; i++) bytes[i] = (char)(0x80 | (code >> 6 * (more - i) & 0x3f));
    kz_string_append(string, bytes, (size_t)more + 1);
}

static void decode_utf8(KzString *string, const char *bytes, size_t size)
{
    KzString terminated = {0};
    kz_string_append(&terminated, bytes, size);
    const char *text = terminated.items + kz_utf8_bom(bytes, size);
    while (*text) kz_string_append_character(string, kz_utf8_next(&text));
    KZ_FREE(terminated);
}

static void decode_utf16(KzString *string, const uint8_t *bytes, size_t size)
{
    enum { HIGH = 0xd800, LOW = 0xdc00, HALF_MASK = 0xfc00, BYTE_ORDER_MARK = 0xfeff };
    for (size_t at = 0; at + 2 <= size; at += 2) {
        uint32_t code = bytes[at] | bytes[at + 1] << 8;
        uint32_t next = at + 4 <= size ? bytes[at + 2] | bytes[at + 3] << 8 : 0;
        if (code == 0) return;
        if ((code & HALF_MASK) == HIGH && (next & HALF_MASK) == LOW) {
            code = 0x10000 + ((code - HIGH) << 10) + (next - LOW);
            at += 2;
        } else if ((code & HALF_MASK) == HIGH || (code & HALF_MASK) == LOW) {
            code = KZ_REPLACEMENT_CHARACTER;
        }
        if (code != BYTE_ORDER_MARK) kz_string_append_character(string, code);
    }
}

static void decode_shift_jis(KzString *string, const char *bytes, size_t size)
{
    const char *end = memchr(bytes, 0, size);
    kz_system_from_shift_jis(string, bytes, end ? (size_t)(end - bytes) : size);
}

void kz_string_decode(KzString *string, KzEncoding encoding, const void *bytes, size_t size)
{
    kz_string_append(string, "", 0);
    if (size == 0) return;
    switch (encoding) {
    case KZ_ENCODING_UTF8: decode_utf8(string, bytes, size); break;
    case KZ_ENCODING_UTF16: decode_utf16(string, bytes, size); break;
    case KZ_ENCODING_SHIFT_JIS: decode_shift_jis(string, bytes, size); break;
    }
}

void kz_text_to_shift_jis(const char *text, uint8_t *field, size_t size)
{
    memset(field, 0, size);
    KzString encoded = {0};
    kz_system_to_shift_jis(&encoded, text);
    if (encoded.count) memcpy(field, encoded.items, encoded.count < size ? encoded.count : size);
    KZ_FREE(encoded);
}
