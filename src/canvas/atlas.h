/* The glyphs that have been drawn lately, packed on shelves in one texture that grows downwards. */
#pragma once

#include "canvas/font.h"
#include "gfx/gfx.h"

typedef struct KzAtlasKey {
    KzFontId font; /* Zero in a vacant entry. */
    uint32_t glyph;
    KzGlyphShape shape;
} KzAtlasKey;

typedef struct KzAtlasEntry {
    KzAtlasKey key;
    KzGfxRect rect; /* With a clear border for the filter to read. Empty for a blank. */
    int left, top;  /* Of the rectangle, from the pen. */
} KzAtlasEntry;

typedef struct KzShelf {
    int y, height, used_width;
} KzShelf;

/* The zero value is empty. */
typedef struct KzAtlas {
    KzAtlasEntry *entries; /* A hash table, whose capacity is a power of two. */
    uint32_t entry_count, entry_capacity;
    KZ_ARRAY(KzShelf) shelves;
    uint8_t *pixels;
    int height, used_height;
    int changed_top, changed_bottom; /* The rows that the texture lacks. */
    bool overflowed, has_warned;
    KzGfxTexture *texture;
} KzAtlas;

/* Finds a glyph, drawing it first if need be. Its place holds until the next kz_atlas_trim. */
KzAtlasEntry kz_atlas_find(KzAtlas *atlas, KzGfx *gfx, KzGlyph glyph, KzGlyphShape shape);

/* Forgets every glyph if there are many, as there soon are when text changes size. */
void kz_atlas_trim(KzAtlas *atlas);

/* The texture, brought up to date. */
KzGfxTexture *kz_atlas_upload(KzAtlas *atlas, KzGfx *gfx);

void kz_atlas_free(KzAtlas *atlas, KzGfx *gfx);
