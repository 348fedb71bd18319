#include "assets/texture.h"

#include "core/memory.h"
#include "core/misuse.h"
#include "formats/image.h"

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

/* A texture being filled, all at once or a strip at a time. */
typedef struct Upload {
    KzAssets *assets;
    const KzTextureDesc *desc;
    KzGfxTexture *texture;
} Upload;

static bool create(Upload *upload, const KzImage *image, KzError *err)
{
    KzGfx *gfx = kz_assets_gfx(upload->assets);
    const KzTextureDesc *desc = upload->desc;
    int most = kz_gfx_max_texture_size(gfx);
    if (image->width > most || image->height > most)
        return kz_error_set(err, KZ_ERROR_LIMIT, desc->path,
                            "the image is %d x %d, but this GPU takes at most %d a side",
                            image->width, image->height, most);
    float *floats = image->format == KZ_PIXEL_RGBA32F ? clamped_floats(image) : NULL;
    KzGfxFormat byte_format = desc->linear ? KZ_GFX_RGBA8 : KZ_GFX_SRGBA8;
    KzGfxTextureDesc storage = {
        .format = floats ? KZ_GFX_RGBA16F : byte_format,
        .width = image->width,
        .height = image->height,
        .levels = desc->no_mipmaps || !kz_assets_mipmaps(upload->assets) ? 1 : INT_MAX,
        .pixels = floats ? floats : image->pixels,
        .is_drawn_on = desc->width > 0,
        .opaque = !image->pixels || (!floats && !kz_image_has_alpha(image)),
    };
    upload->texture = kz_gfx_texture_create(gfx, &storage);
    free(floats);
    return true;
}

static bool take_strip(void *user, const KzImage *strip, int top, int height, KzError *err)
{
    Upload *upload = user;
    KzGfx *gfx = kz_assets_gfx(upload->assets);
    if (top == 0 && !create(upload, &(KzImage){strip->width, height}, err)) return false;
    kz_gfx_texture_write(gfx, upload->texture, (KzGfxRect){0, top, strip->width, strip->height},
                         strip->pixels);
    if (top + strip->height == height) kz_gfx_texture_make_mipmaps(gfx, upload->texture);
    return true;
}

static bool decode(Upload *upload, KzImageSource source, KzError *err)
{
    KzImage image;
    bool ok = kz_image_decode_strips(source, (KzStripTaker){take_strip, upload}, &image, err) &&
              (upload->texture || create(upload, &image, err));
    kz_image_free(&image);
    return ok;
}

static bool fill(Upload *upload, const KzTextureSource *source, KzError *err)
{
    const char *path = upload->desc->path;
    if (source->decoded.pixels) return create(upload, &source->decoded, err);
    if (!path)
        return decode(upload, (KzImageSource){source->bytes, source->size, source->name}, err);
    KzBytes bytes;
    if (!kz_files_read(kz_assets_files(upload->assets), path, &bytes, err)) return false;
    bool ok = decode(upload, (KzImageSource){bytes.data, bytes.size, path}, err);
    kz_bytes_free(&bytes);
    return ok;
}

static bool reload(KzAssets *assets, void *texture, const char *path, KzError *err)
{
    const KzGfxTextureDesc *old = kz_gfx_texture_desc(texture);
    KzTextureDesc desc = {path, .linear = old->format == KZ_GFX_RGBA8,
                          .no_mipmaps = old->levels == 1};
    Upload upload = {assets, &desc};
    bool ok = fill(&upload, &(KzTextureSource){0}, err);
    if (ok) kz_gfx_texture_swap(kz_assets_gfx(assets), texture, upload.texture);
    kz_gfx_texture_destroy(kz_assets_gfx(assets), upload.texture);
    return ok;
}

enum { KEY_SIZE = KZ_PATH_MAX + 32 };

static bool find_key(KzAssets *assets, const KzTextureDesc *desc, char key[KEY_SIZE], KzError *err)
{
    char found[KZ_PATH_MAX];
    if (!kz_files_find(kz_assets_files(assets), desc->path, found, err)) return false;
    snprintf(key, KEY_SIZE, "%s%s%s", found, desc->linear ? " (linear)" : "",
             desc->no_mipmaps || !kz_assets_mipmaps(assets) ? " (no mipmaps)" : "");
    return true;
}

bool kz_texture_is_loaded(KzAssets *assets, const KzTextureDesc *desc)
{
    char key[KEY_SIZE];
    if (!find_key(assets, desc, key, NULL)) return false;
    KzHandle shared = kz_asset_share(assets, &kz_texture_kind, key);
    kz_asset_release(assets, &kz_texture_kind, shared);
    return shared.generation != 0;
}

KzTextureId kz_texture_create_from(KzAssets *assets, const KzTextureDesc *desc,
                                   const KzTextureSource *source, KzError *err)
{
    char name[KEY_SIZE];
    const char *key = desc->path ? name : NULL;
    if (key && !find_key(assets, desc, name, err)) return (KzTextureId){0};
    KzHandle handle = key ? kz_asset_share(assets, &kz_texture_kind, key) : (KzHandle){0};
    Upload upload = {assets, desc};
    if (!handle.generation && fill(&upload, source, err)) {
        handle = kz_asset_add(assets, &kz_texture_kind, key, upload.texture);
        if (key) kz_watch_file(assets, desc->path, reload, upload.texture);
    } else {
        kz_gfx_texture_destroy(kz_assets_gfx(assets), upload.texture);
    }
    return KZ_ID(KzTextureId, handle);
}

static const char *desc_fault(const KzTextureDesc *desc)
{
    const KzImage *image = desc->image;
    if ((desc->path != NULL) + (image != NULL) + (desc->width || desc->height) != 1)
        return "KzTextureDesc needs either a path, an image or a size";
    if (image && (!image->pixels || image->width < 1 || image->height < 1))
        return "KzTextureDesc.image has no pixels";
    if (!desc->path && !image &&
        (kz_int_min(desc->width, desc->height) < 1 ||
         kz_int_max(desc->width, desc->height) > KZ_IMAGE_MAX_SIZE))
        return "KzTextureDesc.width and .height must be from 1 to 16384";
    return NULL;
}

KzTextureId kz_texture_create(KzAssets *assets, const KzTextureDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzTextureDesc, desc);
    const char *fault = desc_fault(desc);
    if (fault) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "%s", fault);
        return (KzTextureId){0};
    }
    KzImage blank = {desc->width, desc->height};
    if (blank.width) blank.pixels = kz_alloc((size_t)blank.width * blank.height, 4);
    KzTextureId texture = kz_texture_create_from(
        assets, desc, &(KzTextureSource){.decoded = desc->image ? *desc->image : blank}, err);
    kz_image_free(&blank);
    return texture;
}

KzTextureId kz_texture_load(KzAssets *assets, const char *path, KzError *err)
{
    return kz_texture_create(assets, &(KzTextureDesc){path}, err);
}

void kz_texture_release(KzAssets *assets, KzTextureId texture)
{
    KZ_GIVE_UP(assets, &kz_texture_kind, texture);
}

KzGfxTexture *kz_texture_gfx(const KzAssets *assets, KzTextureId texture)
{
    return kz_asset_data(assets, &kz_texture_kind, KZ_HANDLE(texture));
}

vec2s kz_texture_size(const KzAssets *assets, KzTextureId texture)
{
    const KzGfxTexture *found = KZ_EXPECT(kz_texture_gfx(assets, texture), texture);
    if (!found) return kz_vec2(0, 0);
    const KzGfxTextureDesc *desc = kz_gfx_texture_desc(found);
    return kz_vec2((float)desc->width, (float)desc->height);
}
