#include "assets/texture.h"

#include "core/memory.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static void destroy(KzAssets *assets, void *texture)
{
    kz_gfx_texture_destroy(kz_assets_gfx(assets), texture);
}

static size_t count_bytes(const void *texture)
{
    return kz_gfx_texture_bytes(texture);
}

const KzAssetKind kz_texture_kind = {"texture", destroy, count_bytes};

/* A copy within the range of 16-bit floats. An infinite texel would spread over every mipmap. */
static float *clamped_floats(const KzImage *image)
{
    const float brightest = 60000;
    size_t count = (size_t)image->width * image->height * 4;
    const float *given = image->pixels;
    float *clamped = kz_resize(NULL, count, sizeof *clamped);
    for (size_t i = 0; i < count; i++) clamped[i] = fminf(given[i], brightest);
    return clamped;
}

static bool is_opaque(const KzImage *image)
{
    if (image->format != KZ_PIXEL_RGBA8) return false;
    const uint8_t *bytes = image->pixels;
    size_t size = (size_t)image->width * image->height * 4;
    for (size_t i = 3; i < size; i += 4)
        if (bytes[i] != UINT8_MAX) return false;
    return true;
}

static KzTextureId upload(KzAssets *assets, const KzTextureDesc *desc, const KzImage *image,
                          const char *key, KzError *err)
{
    KzGfx *gfx = kz_assets_gfx(assets);
    int most = kz_gfx_max_texture_size(gfx);
    if (!image->pixels || image->width < 1 || image->height < 1) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzTextureDesc.image has no pixels");
        return (KzTextureId){0};
    }
    if (image->width > most || image->height > most) {
        kz_error_set(err, KZ_ERROR_LIMIT, desc->path,
                     "the image is %d x %d, but this GPU takes at most %d a side", image->width,
                     image->height, most);
        return (KzTextureId){0};
    }
    float *floats = image->format == KZ_PIXEL_RGBA32F ? clamped_floats(image) : NULL;
    KzGfxFormat byte_format = desc->linear ? KZ_GFX_RGBA8 : KZ_GFX_SRGBA8;
    KzGfxTextureDesc storage = {
        .format = floats ? KZ_GFX_RGBA16F : byte_format,
        .width = image->width,
        .height = image->height,
        .levels = desc->no_mipmaps ? 1 : INT_MAX,
        .pixels = floats ? floats : image->pixels,
        .opaque = is_opaque(image),
    };
    KzHandle handle =
        kz_asset_add(assets, &kz_texture_kind, key, kz_gfx_texture_create(gfx, &storage));
    free(floats);
    return KZ_ID(KzTextureId, handle);
}

static KzTextureId load(KzAssets *assets, const KzTextureDesc *desc, KzError *err)
{
    const KzFiles *files = kz_assets_files(assets);
    char found[KZ_PATH_MAX], key[KZ_PATH_MAX + 32];
    if (!kz_files_find(files, desc->path, found, err)) return (KzTextureId){0};
    snprintf(key, sizeof key, "%s%s%s", found, desc->linear ? " (linear)" : "",
             desc->no_mipmaps ? " (no mipmaps)" : "");
    KzHandle shared = kz_asset_share(assets, &kz_texture_kind, key);
    if (shared.generation) return KZ_ID(KzTextureId, shared);

    KzImage image;
    if (!kz_image_load(files, desc->path, &image, err)) return (KzTextureId){0};
    KzTextureId texture = upload(assets, desc, &image, key, err);
    kz_image_free(&image);
    return texture;
}

KzTextureId kz_texture_create(KzAssets *assets, const KzTextureDesc *desc, KzError *err)
{
    if (!desc->path == !desc->image) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzTextureDesc needs either a path or an image");
        return (KzTextureId){0};
    }
    KzTextureDesc wanted = *desc;
    if (!kz_assets_mipmaps(assets)) wanted.no_mipmaps = true;
    return desc->path ? load(assets, &wanted, err)
                      : upload(assets, &wanted, desc->image, NULL, err);
}

void kz_texture_release(KzAssets *assets, KzTextureId texture)
{
    kz_asset_release(assets, &kz_texture_kind, KZ_HANDLE(texture));
}

KzGfxTexture *kz_texture_gfx(const KzAssets *assets, KzTextureId texture)
{
    return kz_asset_data(assets, &kz_texture_kind, KZ_HANDLE(texture));
}

vec2s kz_texture_size(const KzAssets *assets, KzTextureId texture)
{
    const KzGfxTexture *found = kz_texture_gfx(assets, texture);
    if (!found) return kz_vec2(0, 0);
    const KzGfxTextureDesc *desc = kz_gfx_texture_desc(found);
    return kz_vec2((float)desc->width, (float)desc->height);
}
