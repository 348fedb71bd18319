/* Sets text in lines. Metrics are unhinted, so a layout is the same at every scale. */
#include "canvas/font.h"

#include "core/misuse.h"
#include "core/text.h"

#include <kaze/log.h>

#include FT_ADVANCES_H

static const float default_size = 24, default_line_spacing = 1.25f;
static const float tab_stop = 2; /* Ems. */

KzTypesetter kz_typesetter(const KzAssets *assets, KzFontId builtin, const KzTextStyle *style)
{
    KzTypesetter setter = {.fallback = kz_font_find(assets, builtin)};
    if (style) setter.style = *style;
    KzTextStyle *own = &setter.style;
    if (!(own->size > 0)) own->size = default_size;
    if (!(own->line_spacing > 0)) own->line_spacing = default_line_spacing;
    own->outline_width = fminf(fmaxf(own->outline_width, 0), own->size / 2);
    own->weight = fminf(fmaxf(own->weight, 0), own->size / 8);
    own->color = kz_color_or(own->color, kz_rgb(0xffffff));
    /* By default these follow the letters as they fade. */
    own->outline = kz_color_or(own->outline, kz_rgba(0x000000, own->color.a));
    own->shadow = kz_color_or(own->shadow, kz_rgba(0x000000, 0.6f * own->color.a));
    setter.font = kz_font_find(assets, own->font);
    if (!setter.font) setter.font = setter.fallback;
    return setter;
}

int kz_typesetter_layers(const KzTypesetter *setter, KzTextLayer layers[KZ_MAX_TEXT_LAYERS])
{
    const KzTextStyle *style = &setter->style;
    float edge = style->weight + style->outline_width;
    int count = 0;
    if (style->shadow_offset.x != 0 || style->shadow_offset.y != 0)
        layers[count++] = (KzTextLayer){style->shadow, style->shadow_offset, edge};
    if (style->outline_width > 0) layers[count++] = (KzTextLayer){style->outline, .stroke = edge};
    layers[count++] = (KzTextLayer){style->color, .stroke = style->weight};
    return count;
}

/* Control characters, joiners, variation selectors and the byte order mark. */
static bool is_invisible(uint32_t character)
{
    return character < ' ' || (character >= 0x200b && character <= 0x200f) ||
           (character >= 0xfe00 && character <= 0xfe0f) || character == 0xfeff;
}

static KzGlyph find_glyph(const KzTypesetter *setter, uint32_t character)
{
    KzGlyph glyph = {setter->font, FT_Get_Char_Index(setter->font->face, character)};
    if (glyph.index) return glyph;
    KzFont *fallback = setter->fallback;
    if (!FT_Get_Char_Index(fallback->face, character) && !kz_font_complete(fallback))
        character = ' ';
    return (KzGlyph){fallback, FT_Get_Char_Index(fallback->face, character)};
}

static void warn_of_missing(KzFont *fallback, uint32_t character)
{
    for (uint32_t i = 0; i < fallback->missing.count; i++)
        if (fallback->missing.items[i] == character) return;
    *KZ_PUSH(fallback->missing) = character;
    kz_log(KZ_LOG_WARNING, "the font has no glyph for U+%04X", (unsigned)character);
}

/* In ems. */
static float advance_of(KzGlyph glyph)
{
    if (glyph.index == 0) return KZ_MISSING_GLYPH_ADVANCE;
    FT_Fixed advance = 0;
    FT_Get_Advance(glyph.font->face, glyph.index, FT_LOAD_NO_SCALE, &advance);
    return (float)advance / glyph.font->face->units_per_EM;
}

/* In ems. */
static float kerning_of(KzGlyph left, KzGlyph right)
{
    if (left.font != right.font || !FT_HAS_KERNING(right.font->face)) return 0;
    FT_Vector kerning = {0};
    FT_Get_Kerning(right.font->face, left.index, right.index, FT_KERNING_UNSCALED, &kerning);
    return (float)kerning.x / right.font->face->units_per_EM;
}

/* Moves the pen, in ems, past a character. */
static float step_over(const KzTypesetter *setter, uint32_t character, KzGlyph *previous, float ems)
{
    if (character == '\t') return (floorf(ems / tab_stop) + 1) * tab_stop;
    if (is_invisible(character)) return ems;
    KzGlyph glyph = find_glyph(setter, character);
    ems += kerning_of(*previous, glyph);
    *previous = glyph;
    return ems + advance_of(glyph);
}

KzTextLine kz_typesetter_wrap(const KzTypesetter *setter, const char *text, float width)
{
    KzTextLine best = {0};
    KzGlyph glyph = {0};
    float ems = 0;
    uint32_t before = 0;
    int inked = 0; /* Bytes up to the last character that is not a space. */
    for (const char *at = text;;) {
        int here = (int)(at - text);
        uint32_t character = kz_utf8_next(&at);
        if (character == 0 || character == '\n') return (KzTextLine){inked, (int)(at - text)};
        if (inked > 0 && kz_may_break_between(before, character)) best = (KzTextLine){inked, here};
        before = character;
        ems = step_over(setter, character, &glyph, ems);
        if (character == ' ') continue;
        if (ems * setter->style.size > width && inked > 0)
            return best.next ? best : (KzTextLine){inked, here};
        inked = (int)(at - text);
    }
}

/* Steps `text` to the end of its line, and returns that line's width. `visit` may be NULL. */
static float set_line(const KzTypesetter *setter, const char **text, vec2s start,
                      KzGlyphVisitor *visit, void *user)
{
    float ems = 0, size = setter->style.size;
    KzGlyph glyph = {0};
    while (**text && **text != '\n') {
        uint32_t character = kz_utf8_next(text);
        ems = step_over(setter, character, &glyph, ems);
        if (!visit || is_invisible(character)) continue;
        if (glyph.index == 0) warn_of_missing(setter->fallback, character);
        visit(glyph, kz_vec2(start.x + (ems - advance_of(glyph)) * size, start.y), user);
    }
    return ems * size;
}

static float line_height(const KzTypesetter *setter)
{
    return setter->style.size * setter->style.line_spacing;
}

static float text_height(const KzTypesetter *setter, const char *text)
{
    size_t lines = 1;
    for (; *text; text++) lines += *text == '\n';
    return lines * line_height(setter);
}

/* Steps over the end of a line, and returns whether another follows. */
static bool next_line(const char **text)
{
    return *(*text)++ == '\n';
}

vec2s kz_typesetter_measure(const KzTypesetter *setter, const char *text)
{
    vec2s size = kz_vec2(0, text_height(setter, text));
    do {
        size.x = fmaxf(size.x, set_line(setter, &text, kz_vec2(0, 0), NULL, NULL));
    } while (next_line(&text));
    return size;
}

void kz_typesetter_visit(const KzTypesetter *setter, const char *text, KzGlyphVisitor *visit,
                         void *user)
{
    const KzTextStyle *style = &setter->style;
    FT_Face face = setter->font->face;
    /* The font's height, from descender to ascender, is centred in each line. */
    float middle = style->size * (face->ascender + face->descender) / (2.0f * face->units_per_EM);
    float top = -text_height(setter, text) * kz_align_share(style->align_y);
    vec2s start = kz_vec2(0, top + line_height(setter) / 2 + middle);
    do {
        if (style->align_x != KZ_ALIGN_START) {
            const char *line = text;
            start.x = -set_line(setter, &line, start, NULL, NULL) * kz_align_share(style->align_x);
        }
        set_line(setter, &text, start, visit, user);
        start.y += line_height(setter);
    } while (next_line(&text));
}

vec2s kz_text_measure(KzAssets *assets, const KzTextStyle *style, const char *text)
{
    text = KZ_TEXT(text);
    KzFontId builtin = kz_font_share_builtin(assets);
    KzTypesetter setter = kz_typesetter(assets, builtin, style);
    vec2s size = kz_typesetter_measure(&setter, text);
    kz_font_release(assets, builtin);
    return size;
}

KzTextLine kz_text_wrap(KzAssets *assets, const KzTextStyle *style, const char *text, float width)
{
    text = KZ_TEXT(text);
    KzFontId builtin = kz_font_share_builtin(assets);
    KzTypesetter setter = kz_typesetter(assets, builtin, style);
    KzTextLine line = kz_typesetter_wrap(&setter, text, width);
    kz_font_release(assets, builtin);
    return line;
}
