/* The Ogg container's pages (RFC 3533). libvorbisfile steps over damage without a word, which would
 * shift every loop point, so they are checked here first. */
#include "formats/sound_codec.h"

#include "core/reader.h"

#include <string.h>

enum { FLAGS_AT = 5, CHECKSUM_AT = 22, LAST_PAGE = 4 };

static void make_table(uint32_t table[256])
{
    const uint32_t polynomial = 0x04c11db7;
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i << 24;
        for (int bit = 0; bit < 8; bit++)
            table[i] = table[i] << 1 ^ (table[i] >> 31 ? polynomial : 0);
    }
}

/* The checksum's own bytes count as zero. */
static uint32_t checksum(const uint32_t table[256], const uint8_t *page, size_t size)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        uint8_t byte = i >= CHECKSUM_AT && i < CHECKSUM_AT + 4 ? 0 : page[i];
        sum = sum << 8 ^ table[sum >> 24 ^ byte];
    }
    return sum;
}

bool kz_ogg_check_pages(const uint8_t *data, size_t *size, const char *name, KzError *err)
{
    uint32_t table[256];
    make_table(table);
    KzReader file = {data, *size};
    for (bool ended = false; file.at < file.size;) {
        size_t start = file.at;
        const uint8_t *page = data + start;
        if (ended && (file.size - start < 4 || memcmp(page, "OggS", 4) != 0)) break;

        kz_reader_take(&file, CHECKSUM_AT);
        uint32_t stated = kz_reader_u32(&file);
        size_t body = 0;
        for (int segments = kz_reader_u8(&file); segments; segments--) body += kz_reader_u8(&file);
        if (!kz_reader_take(&file, body))
            return kz_error_set(err, KZ_ERROR_FORMAT, name,
                                "it is cut short in the page at byte %zu", start);
        if (checksum(table, page, file.at - start) != stated)
            return kz_error_set(err, KZ_ERROR_FORMAT, name, "the page at byte %zu is corrupt",
                                start);
        ended = page[FLAGS_AT] & LAST_PAGE;
    }
    *size = file.at;
    return true;
}
