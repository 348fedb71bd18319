/* Fonts from the inside: finding glyphs, setting them in lines, and turning them into pixels. */
#pragma once

#include "core/array.h"

#include <kaze/font.h>

#include <ft2build.h>
#include FT_FREETYPE_H

/* As much of it as is at hand; or the whole, which on the web has no data until it has arrived. */
KzEmbedded kz_builtin_font(bool whole);

typedef struct KzFont {
    KzFontId id;
    FT_Library library; /* Its own, so that no state is global. */
    FT_Face face;
    KzBytes file;               /* That the face reads from. Empty for the built-in font. */
    KZ_ARRAY(uint32_t) missing; /* Characters that have been warned of. */
} KzFont;

/* Adds a user to the built-in font. */
KzFontId kz_font_share_builtin(KzAssets *assets);

/* Gives the built-in font any glyphs that it started without. False while they are on their way. */
bool kz_font_complete(KzFont *builtin);

/* NULL for a stale id. */
KzFont *kz_font_find(const KzAssets *assets, KzFontId font);

/* layout.c */

/* A style with its defaults written out, and its fonts found. */
typedef struct KzTypesetter {
    KzTextStyle style;
    KzFont *font, *fallback;
} KzTypesetter;

/* Glyph 0 of any font is the box that stands for a missing one. */
typedef struct KzGlyph {
    KzFont *font;
    uint32_t index;
} KzGlyph;

/* `pen` is on the baseline, from the text's position, in the style's units. */
typedef void KzGlyphVisitor(KzGlyph glyph, vec2s pen, void *user);

/* The share of a text's width or height that lies before its position. */
static inline float kz_align_share(KzAlign align)
{
    if (align == KZ_ALIGN_CENTER) return 0.5f;
    return align == KZ_ALIGN_END ? 1 : 0;
}

/* The caller must be a user of `builtin`. `style` may be NULL. */
KzTypesetter kz_typesetter(const KzAssets *assets, KzFontId builtin, const KzTextStyle *style);

/* The same as kz_text_wrap. */
KzTextLine kz_typesetter_wrap(const KzTypesetter *setter, const char *text, float width);

vec2s kz_typesetter_measure(const KzTypesetter *setter, const char *text);
void kz_typesetter_visit(const KzTypesetter *setter, const char *text, KzGlyphVisitor *visit,
                         void *user);

/* One of the copies of a text that are drawn in turn: shadow, outline, and the letters. */
typedef struct KzTextLayer {
    KzColor color;
    vec2s offset;
    float stroke;
} KzTextLayer;

enum { KZ_MAX_TEXT_LAYERS = 3 };

/* Returns how many there are. */
int kz_typesetter_layers(const KzTypesetter *setter, KzTextLayer layers[KZ_MAX_TEXT_LAYERS]);

/* line_break.c */

/* Accents, voicing marks and variation selectors, which belong to what they follow. */
bool kz_is_combining_mark(uint32_t character);

/* Whether a line may end between two characters. */
bool kz_may_break_between(uint32_t before, uint32_t after);

/* glyph.c */

enum { KZ_MAX_GLYPH_SIZE = 1024 }; /* Pixels to the em. */

/* The share of an em that the box for a missing glyph takes. */
#define KZ_MISSING_GLYPH_ADVANCE 0.7f

enum { KZ_GLYPH_UNITS = 64 }; /* In a pixel, as FreeType counts. */

/* In KZ_GLYPH_UNITS. */
typedef struct KzGlyphShape {
    int size;
    int stroke; /* Added all round. */
    int shift;  /* To the right. */
} KzGlyphShape;

typedef struct KzGlyphBitmap {
    int left, top; /* From the pen, with +Y down. */
    int width, height;
    uint8_t *coverage; /* Unpadded rows, or NULL for a blank. The caller frees it. */
} KzGlyphBitmap;

/* A glyph that is damaged, or far larger than its em, comes out blank. */
KzGlyphBitmap kz_glyph_rasterize(KzGlyph glyph, KzGlyphShape shape);
