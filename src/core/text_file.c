#include "core/text_file.h"

#include "core/memory.h"

static void decode_utf16(KzString *text, const uint8_t *bytes, size_t size, bool big_endian)
{
    size -= size % 2;
    uint8_t *little = kz_alloc(size, 1);
    for (size_t i = 0; i < size; i++) little[i] = bytes[i ^ big_endian];
    kz_string_decode(text, KZ_ENCODING_UTF16, little, size);
    free(little);
}

KzString kz_text_decode_file(const uint8_t *bytes, size_t size)
{
    KzString text = {0};
    kz_string_append(&text, "", 0);
    unsigned mark = size >= 2 ? (unsigned)bytes[0] << 8 | bytes[1] : 0;
    if (mark == 0xfffe || mark == 0xfeff) {
        decode_utf16(&text, bytes + 2, size - 2, mark == 0xfeff);
        return text;
    }
    size_t bom = kz_utf8_bom(bytes, size);
    kz_string_append(&text, (const char *)bytes, size);
    KzEncoding encoding =
        bom || kz_utf8_is_valid(text.items) ? KZ_ENCODING_UTF8 : KZ_ENCODING_SHIFT_JIS;
    text.items[text.count = 0] = 0;
    kz_string_decode(&text, encoding, bytes + bom, size - bom);
    return text;
}
