/* Fonts, and how text is set. Glyphs are loaded when they are first drawn, at the size needed. */
#pragma once

#include <kaze/assets.h>
#include <kaze/color.h>
#include <kaze/image.h>

/* The zero id is the built-in font, which covers Latin, Greek, Cyrillic and Japanese. It also
 * stands in for any glyph that another font lacks. */
typedef struct KzFontId {
    uint32_t index, generation;
} KzFontId;

/* Which part of the text lies at its position. START is the left or the top. */
typedef enum KzAlign { KZ_ALIGN_START, KZ_ALIGN_CENTER, KZ_ALIGN_END } KzAlign;

/* Lengths are in the canvas's current units. */
typedef struct KzTextStyle {
    KzFontId font;
    float size;    /* Of the em square. 0 means 24. */
    KzColor color; /* Zero is white. */
    KzAlign align_x, align_y;
    float line_spacing;  /* From one line to the next, in sizes. 0 means 1.25. */
    float outline_width; /* Around each glyph. */
    KzColor outline;     /* Zero is black. */
    vec2s shadow_offset; /* Zero is no shadow. */
    KzColor shadow;      /* Zero is translucent black. */
    float weight;        /* Thickens each stroke by this much on either side. */
} KzTextStyle;

/* Loads a TrueType or OpenType file. On failure returns a zero id. */
KzFontId kz_font_load(KzAssets *assets, const char *path, KzError *err);

void kz_font_release(KzAssets *assets, KzFontId font);

/* The width of the longest line of UTF-8 text, and the height of all its lines, with no outline or
 * shadow. Here and wherever a style is taken, NULL is the zero style. */
vec2s kz_text_measure(KzAssets *assets, const KzTextStyle *style, const char *text);

/* One line of wrapped text, in bytes from its start. */
typedef struct KzTextLine {
    int length; /* Without the spaces or '\n' that end it. */
    int next;   /* Where the next line starts: above 0, unless the text is empty. */
} KzTextLine;

/* Finds the first line of text that is wrapped to `width`. It breaks after spaces and hyphens, and
 * between Japanese characters except where that would start a line with closing punctuation or a
 * small kana, or end one with an opening bracket. A longer word is cut between characters. */
KzTextLine kz_text_wrap(KzAssets *assets, const KzTextStyle *style, const char *text, float width);

/* Draws text into a new transparent RGBA8 image, as large as it measures plus room for its outline
 * and shadow: for a texture in the world. The caller frees it with kz_image_free. */
bool kz_text_render(KzAssets *assets, const KzTextStyle *style, const char *text, KzImage *image,
                    KzError *err);
