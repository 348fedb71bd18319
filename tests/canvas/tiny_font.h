#pragma once

#include <stddef.h>
#include <stdint.h>

/* A TrueType font with one glyph: a solid square half an em wide, standing on the baseline, which
 * advances 0.6 em and is kerned by -0.1 em against itself. It stands for 'A' and for U+5907, a
 * simplified Chinese character that the built-in font lacks. */
typedef struct TinyFont {
    uint8_t bytes[512];
    size_t size;
} TinyFont;

TinyFont tiny_font(void);
