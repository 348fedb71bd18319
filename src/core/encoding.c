/* Text to and from the encodings that files use. It is all that knows about iconv. */
#include "core/text.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#define SHIFT_JIS "CP932"

#if defined(__EMSCRIPTEN__)
/* Its tables would add a fifth to a page's download. */
#define iconv_open(to, from) ((iconv_t)-1)
#define iconv(converter, from, left, to, room) \
    ((void)(from), (void)(left), (void)(to), (void)(room), (size_t)-1)
#endif

static void append_character(KzString *string, uint32_t code)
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
    while (*text) append_character(string, kz_utf8_next(&text));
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
        if (code != BYTE_ORDER_MARK) append_character(string, code);
    }
}

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

static void decode_shift_jis(KzString *string, const char *bytes, size_t size)
{
    const char *end = memchr(bytes, 0, size);
    size_t left = end ? (size_t)(end - bytes) : size;
    char *from = (char *)bytes;
    iconv_t converter = iconv_open("UTF-8", SHIFT_JIS);
    while (left) {
        char chunk[256], *to = chunk;
        size_t room = sizeof chunk;
        int fault = EILSEQ;
        if (is_open(converter))
            fault = iconv(converter, &from, &left, &to, &room) == (size_t)-1 ? errno : 0;
        kz_string_append(string, chunk, (size_t)(to - chunk));
        if (fault == EINVAL) break;
        if (fault != EILSEQ) continue;
        append_character(string, (uint8_t)*from < 0x80 ? (uint8_t)*from : KZ_REPLACEMENT_CHARACTER);
        from++, left--;
    }
    if (is_open(converter)) iconv_close(converter);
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
    iconv_t converter = iconv_open(SHIFT_JIS, "UTF-8");
    for (size_t filled = 0; *text && filled < size;) {
        char *from = (char *)text, encoded[2] = {'?'}, *to = encoded;
        uint32_t code = kz_utf8_next(&text);
        size_t left = (size_t)(text - from), room = sizeof encoded;
        if (code < 0x80)
            encoded[0] = (char)code;
        else if (is_open(converter))
            iconv(converter, &from, &left, &to, &room);
        field[filled++] = (uint8_t)encoded[0];
        if (room == 0 && filled < size) field[filled++] = (uint8_t)encoded[1];
    }
    if (is_open(converter)) iconv_close(converter);
}
