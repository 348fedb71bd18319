#include "canvas/font.h"

#include "assets/bank.h"
#include "core/memory.h"
#include "core/reader.h"

static void destroy_font(KzAssets *assets, void *data)
{
    (void)assets;
    KzFont *font = data;
    if (font->library) FT_Done_FreeType(font->library);
    kz_bytes_free(&font->file);
    KZ_FREE(font->missing);
    free(font);
}

static size_t count_bytes(const void *data)
{
    return ((const KzFont *)data)->file.size;
}

static const KzAssetKind font_kind = {"font", destroy_font, count_bytes};

/* No file has this name, as a file's key is a path. */
static const char builtin_key[] = "<built-in>";

static uint32_t read_big_endian(KzReader *reader, size_t size)
{
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++) value = value << 8 | kz_reader_u8(reader);
    return value;
}

/* FreeType passes over a table that runs off the end, and the glyphs would come out blank. */
static bool is_cut(const uint8_t *data, size_t size)
{
    enum { TRUETYPE = 0x00010000, OPENTYPE = 0x4f54544f };
    KzReader reader = {data, size};
    uint32_t kind = read_big_endian(&reader, 4), tables = read_big_endian(&reader, 2);
    if (kind != TRUETYPE && kind != OPENTYPE) return false;
    kz_reader_take(&reader, 6); /* Hints for a binary search. */
    for (uint32_t i = 0; i < tables && !reader.failed; i++) {
        kz_reader_take(&reader, 8); /* The table's name and checksum. */
        uint32_t offset = read_big_endian(&reader, 4), length = read_big_endian(&reader, 4);
        if (offset > size || length > size - offset) return true;
    }
    return reader.failed;
}

static bool open_face(KzFont *font, const uint8_t *data, size_t size, const char *name,
                      KzError *err)
{
    if (is_cut(data, size))
        return kz_error_set(err, KZ_ERROR_FORMAT, name, "the font is cut short");
    if (FT_Init_FreeType(&font->library) != 0)
        return kz_error_set(err, KZ_ERROR_LIMIT, name, "out of memory");
    if (FT_New_Memory_Face(font->library, data, (FT_Long)size, 0, &font->face) != 0)
        return kz_error_set(err, KZ_ERROR_FORMAT, name,
                            "this is not a TrueType or OpenType font, or it is corrupt");
    if (!FT_IS_SCALABLE(font->face) || font->face->units_per_EM == 0)
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, name, "the font has no outlines");
    if (FT_Select_Charmap(font->face, FT_ENCODING_UNICODE) != 0)
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, name, "the font has no Unicode table");
    return true;
}

static KzFontId add_font(KzAssets *assets, KzFont *font, const char *key)
{
    KzHandle handle = kz_asset_add(assets, &font_kind, key, font);
    font->id = KZ_ID(KzFontId, handle);
    return font->id;
}

KzFontId kz_font_load(KzAssets *assets, const char *path, KzError *err)
{
    char key[KZ_PATH_MAX];
    const KzFiles *files = kz_assets_files(assets);
    if (!kz_files_find(files, path, key, err)) return (KzFontId){0};
    KzHandle shared = kz_asset_share(assets, &font_kind, key);
    if (shared.generation) return KZ_ID(KzFontId, shared);

    KzFont *font = KZ_NEW(KzFont);
    if (kz_files_read(files, path, &font->file, err) &&
        open_face(font, font->file.data, font->file.size, path, err))
        return add_font(assets, font, key);
    destroy_font(assets, font);
    return (KzFontId){0};
}

KzFontId kz_font_share_builtin(KzAssets *assets)
{
    KzHandle shared = kz_asset_share(assets, &font_kind, builtin_key);
    if (shared.generation) return KZ_ID(KzFontId, shared);

    KzFont *font = KZ_NEW(KzFont);
    KzError err;
    KzEmbedded file = kz_builtin_font(false);
    if (!open_face(font, file.data, file.size, builtin_key, &err)) {
        /* Only a broken build, or a lack of memory, comes here. */
        kz_error_log(&err);
        abort();
    }
    return add_font(assets, font, builtin_key);
}

bool kz_font_complete(KzFont *builtin)
{
    KzEmbedded whole = kz_builtin_font(true);
    FT_Face face;
    if (!whole.data) return false;
    if (builtin->face->stream->base == whole.data ||
        FT_New_Memory_Face(builtin->library, whole.data, (FT_Long)whole.size, 0, &face) != 0)
        return true;
    FT_Done_Face(builtin->face);
    builtin->face = face;
    return true;
}

void kz_font_release(KzAssets *assets, KzFontId font)
{
    KZ_GIVE_UP(assets, &font_kind, font);
}

KzFont *kz_font_find(const KzAssets *assets, KzFontId font)
{
    return kz_asset_data(assets, &font_kind, KZ_HANDLE(font));
}
