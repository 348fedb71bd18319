#include "canvas/atlas.h"

#include "core/memory.h"

#include <kaze/hash.h>
#include <kaze/log.h>

#include <string.h>

/* In pixels. Between frames it is emptied past TRIM_HEIGHT, so every frame has the rest to fill. */
enum { WIDTH = 2048, FIRST_HEIGHT = 64, TRIM_HEIGHT = 4096, MAX_HEIGHT = 8192 };
enum { BORDER = 1, SHELF_STEP = 8 };
enum { FIRST_CAPACITY = 256, TRIM_ENTRIES = 1 << 16 };

_Static_assert(sizeof(KzAtlasKey) == 6 * sizeof(uint32_t), "a key has no padding to compare");

/* The entry with this key, or the vacant one where it belongs. */
static KzAtlasEntry *find_entry(const KzAtlas *atlas, const KzAtlasKey *key)
{
    for (uint64_t at = kz_hash_bytes(0, key, sizeof *key);; at++) {
        KzAtlasEntry *entry = &atlas->entries[at & (atlas->entry_capacity - 1)];
        if (!entry->key.font.generation || memcmp(&entry->key, key, sizeof *key) == 0) return entry;
    }
}

static void grow_table(KzAtlas *atlas)
{
    KzAtlasEntry *old = atlas->entries;
    uint32_t old_capacity = atlas->entry_capacity;
    atlas->entry_capacity = old_capacity ? 2 * old_capacity : FIRST_CAPACITY;
    atlas->entries = kz_alloc(atlas->entry_capacity, sizeof *old);
    for (uint32_t i = 0; i < old_capacity; i++)
        if (old[i].key.font.generation) *find_entry(atlas, &old[i].key) = old[i];
    free(old);
}

static void grow_pixels(KzAtlas *atlas, int wanted_height)
{
    int height = atlas->height ? atlas->height : FIRST_HEIGHT;
    while (height < wanted_height) height *= 2;
    if (height == atlas->height) return;
    atlas->pixels = kz_resize(atlas->pixels, height, WIDTH);
    memset(atlas->pixels + atlas->height * WIDTH, 0, (size_t)(height - atlas->height) * WIDTH);
    atlas->height = height;
}

/* A shelf with room for the rectangle, or NULL if the atlas is full. */
static KzShelf *find_shelf(KzAtlas *atlas, const KzGfx *gfx, int width, int height)
{
    height = (height + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
    for (uint32_t i = 0; i < atlas->shelves.count; i++) {
        KzShelf *shelf = &atlas->shelves.items[i];
        bool suits = shelf->height >= height && shelf->height <= height + height / 2;
        if (suits && shelf->used_width + width <= WIDTH) return shelf;
    }
    int bottom = atlas->used_height + height;
    if (width > WIDTH || bottom > MAX_HEIGHT || bottom > kz_gfx_max_texture_size(gfx)) return NULL;
    grow_pixels(atlas, bottom);
    KzShelf *shelf = KZ_PUSH(atlas->shelves);
    *shelf = (KzShelf){atlas->used_height, height};
    atlas->used_height = bottom;
    return shelf;
}

static bool pack(KzAtlas *atlas, const KzGfx *gfx, const KzGlyphBitmap *bitmap, KzAtlasEntry *entry)
{
    int width = bitmap->width + 2 * BORDER, height = bitmap->height + 2 * BORDER;
    KzShelf *shelf = find_shelf(atlas, gfx, width, height);
    if (!shelf) return false;
    KzGfxRect rect = entry->rect = (KzGfxRect){shelf->used_width, shelf->y, width, height};
    entry->left = bitmap->left - BORDER;
    entry->top = bitmap->top - BORDER;
    shelf->used_width += width;

    uint8_t *corner = atlas->pixels + (rect.y + BORDER) * WIDTH + rect.x + BORDER;
    for (int y = 0; y < bitmap->height; y++)
        memcpy(corner + y * WIDTH, bitmap->coverage + y * bitmap->width, bitmap->width);
    if (atlas->changed_bottom == 0 || rect.y < atlas->changed_top) atlas->changed_top = rect.y;
    if (rect.y + height > atlas->changed_bottom) atlas->changed_bottom = rect.y + height;
    return true;
}

KzAtlasEntry kz_atlas_find(KzAtlas *atlas, KzGfx *gfx, KzGlyph glyph, KzGlyphShape shape)
{
    if (2 * atlas->entry_count >= atlas->entry_capacity) grow_table(atlas);
    KzAtlasKey key = {glyph.font->id, glyph.index, shape};
    KzAtlasEntry *entry = find_entry(atlas, &key);
    if (entry->key.font.generation) return *entry;

    *entry = (KzAtlasEntry){key};
    atlas->entry_count++;
    KzGlyphBitmap bitmap = kz_glyph_rasterize(glyph, shape);
    if (bitmap.coverage && !pack(atlas, gfx, &bitmap, entry)) {
        if (!atlas->has_warned)
            kz_log(KZ_LOG_WARNING, "a frame has too much large text, and some is left out");
        atlas->overflowed = atlas->has_warned = true;
    }
    free(bitmap.coverage);
    return *entry;
}

void kz_atlas_trim(KzAtlas *atlas)
{
    if (!atlas->overflowed && atlas->used_height <= TRIM_HEIGHT &&
        atlas->entry_count < TRIM_ENTRIES)
        return;
    memset(atlas->entries, 0, atlas->entry_capacity * sizeof *atlas->entries);
    if (atlas->pixels) memset(atlas->pixels, 0, (size_t)atlas->used_height * WIDTH);
    atlas->entry_count = atlas->shelves.count = 0;
    atlas->used_height = 0;
    atlas->overflowed = false;
}

KzGfxTexture *kz_atlas_upload(KzAtlas *atlas, KzGfx *gfx)
{
    grow_pixels(atlas, FIRST_HEIGHT);
    if (!atlas->texture || kz_gfx_texture_desc(atlas->texture)->height != atlas->height) {
        kz_gfx_texture_destroy(gfx, atlas->texture);
        KzGfxTextureDesc desc = {KZ_GFX_R8, .width = WIDTH, .height = atlas->height,
                                 .pixels = atlas->pixels};
        atlas->texture = kz_gfx_texture_create(gfx, &desc);
    } else if (atlas->changed_bottom > 0) {
        KzGfxRect rows = {0, atlas->changed_top, WIDTH, atlas->changed_bottom - atlas->changed_top};
        kz_gfx_texture_write(gfx, atlas->texture, rows, atlas->pixels + rows.y * WIDTH);
    }
    atlas->changed_top = atlas->changed_bottom = 0;
    return atlas->texture;
}

void kz_atlas_free(KzAtlas *atlas, KzGfx *gfx)
{
    kz_gfx_texture_destroy(gfx, atlas->texture);
    KZ_FREE(atlas->shelves);
    free(atlas->entries);
    free(atlas->pixels);
    *atlas = (KzAtlas){0};
}
