#include "canvas/font.h"

#include "assets/bank.h"
#include "core/memory.h"

static void destroy_font(KzAssets *assets, void *data)
{
    (void)assets;
    KzFont *font = data;
    if (font->library) FT_Done_FreeType(font->library);
    kz_bytes_free(&font->file);
    KZ_FREE(font->missing);
    free(font);
}

static const KzAssetKind font_kind = {"font", destroy_font};

/* No file has this name, as a file's key is a path. */
static const char builtin_key[] = "<built-in>";

static bool open_face(KzFont *font, const uint8_t *data, size_t size, const char *name,
                      KzError *err)
{
    if (FT_Init_FreeType(&font->library) != 0)
        return kz_error_set(err, KZ_ERROR_LIMIT, name, "out of memory");
    if (FT_New_Memory_Face(font->library, data, (FT_Long)size, 0, &font->face) != 0)
        return kz_error_set(err, KZ_ERROR_FORMAT, name,
                            "this is not a TrueType or OpenType font, or it is cut or corrupt");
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
    if (!open_face(font, kz_builtin_font_data, kz_builtin_font_size, builtin_key, &err)) {
        /* Only a broken build, or a lack of memory, comes here. */
        kz_error_log(&err);
        abort();
    }
    return add_font(assets, font, builtin_key);
}

void kz_font_release(KzAssets *assets, KzFontId font)
{
    kz_asset_release(assets, &font_kind, KZ_HANDLE(font));
}

KzFont *kz_font_find(const KzAssets *assets, KzFontId font)
{
    return kz_asset_data(assets, &font_kind, KZ_HANDLE(font));
}
