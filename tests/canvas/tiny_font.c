#include "canvas/tiny_font.h"

#include <string.h>

/* The tables, as big-endian 16-bit words. There are 1,000 units to the em. */
// clang-format off
static const int cmap[] = {
    0, 1, 3, 10, 0, 12,            /* One subtable, for all of Unicode. */
    12, 0, 0, 40, 0, 0, 0, 2,      /* Format 12, with two groups: first, last, glyph. */
    0, 'A', 0, 'A', 0, 1,
    0, 0x5907, 0, 0x5907, 0, 1,
};
static const int glyf[] = {
    1, 0, 0, 500, 500, 3, 0,       /* One contour in this box, of four points, with no hints. */
    0x0101, 0x0101,                /* All on the curve. */
    0, 0, 500, 0, 0, 500, 0, -500, /* Steps in x, then in y. */
};
static const int head[27] = {1, 0, [6] = 0x5f0f, 0x3cf5, [9] = 1000, [20] = 500, 500};
static const int hhea[18] = {1, 0, 800, -200, [17] = 2};
static const int hmtx[] = {600, 0, 600, 0};
static const int kern[] = {0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 1, -100};
static const int loca[] = {0, 0, sizeof glyf / sizeof glyf[0]};
static const int maxp[16] = {1, 0, 2, 4, 1};
// clang-format on

#define TABLE(words)                                      \
    {                                                     \
#words, words, sizeof(words) / sizeof((words)[0]) \
    }

static const struct {
    const char *tag;
    const int *words;
    size_t count;
} tables[] = {TABLE(cmap), TABLE(head), TABLE(hhea), TABLE(hmtx),
              TABLE(kern), TABLE(loca), TABLE(maxp), TABLE(glyf)};

static void put_word(uint8_t *at, size_t word)
{
    at[0] = (uint8_t)(word >> 8);
    at[1] = (uint8_t)word;
}

TinyFont tiny_font(void)
{
    enum { HEADER_SIZE = 12, ENTRY_SIZE = 16, COUNT = sizeof tables / sizeof tables[0] };
    TinyFont font = {.bytes = {0, 1, 0, 0, 0, COUNT}, .size = HEADER_SIZE + COUNT * ENTRY_SIZE};
    for (size_t i = 0; i < COUNT; i++) {
        uint8_t *entry = font.bytes + HEADER_SIZE + i * ENTRY_SIZE;
        memcpy(entry, tables[i].tag, 4);
        put_word(entry + 10, font.size);
        put_word(entry + 14, 2 * tables[i].count);
        for (size_t word = 0; word < tables[i].count; word++, font.size += 2)
            put_word(font.bytes + font.size, (size_t)tables[i].words[word]);
    }
    return font;
}
