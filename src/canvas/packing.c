/* Pages fill shelf by shelf, and go with the last of their images. They have no mipmaps, in which
 * neighbours would mix. */
#include "canvas/packing.h"

#include "assets/texture.h"
#include "core/memory.h"
#include "formats/image_edit.h"

#include <stdio.h>

enum { PAGE_SIDE = 2048, LARGEST_PACKED = PAGE_SIDE / 2 };

typedef struct Page {
    KzTextureId texture;
    KZ_ARRAY(KzGfxRect) shelves; /* Each is as wide as what it holds. */
} Page;

typedef struct Picture {
    KzPacked packed; /* It is a user of the texture, */
    KzHandle page;   /* and of its page, unless it is too large for one. */
    KzColor key;
} Picture;

static void destroy_page(KzAssets *assets, void *data)
{
    Page *page = data;
    kz_texture_release(assets, page->texture);
    KZ_FREE(page->shelves);
    free(page);
}

static const KzAssetKind page_kind = {"page of sprites", destroy_page};

static void destroy_picture(KzAssets *assets, void *data)
{
    Picture *picture = data;
    kz_asset_release(assets, &kz_texture_kind, KZ_HANDLE(picture->packed.texture));
    kz_asset_release(assets, &page_kind, picture->page);
    free(picture);
}

static const KzAssetKind picture_kind = {"sprite image", destroy_picture};

/* On the lowest shelf that is tall enough, or else on a new one. */
static bool find_room(Page *page, KzGfxRect *rect)
{
    KzGfxRect *best = NULL;
    int top = 0;
    for (uint32_t i = 0; i < page->shelves.count; i++) {
        KzGfxRect *shelf = &page->shelves.items[i];
        top += shelf->height;
        if (shelf->height >= rect->height && shelf->width + rect->width <= PAGE_SIDE &&
            (!best || shelf->height < best->height))
            best = shelf;
    }
    if (!best && top + rect->height > PAGE_SIDE) return false;
    if (!best) *(best = KZ_PUSH(page->shelves)) = (KzGfxRect){0, top, 0, rect->height};
    rect->x = best->width;
    rect->y = best->y;
    best->width += rect->width;
    return true;
}

static KzHandle open_page(KzAssets *assets, int number)
{
    char key[32];
    snprintf(key, sizeof key, "number %d", number);
    KzHandle handle = kz_asset_share(assets, &page_kind, key);
    if (handle.generation) return handle;
    KzGfxTextureDesc desc = {KZ_GFX_RGBA8, .width = PAGE_SIDE, .height = PAGE_SIDE};
    handle = kz_asset_add(assets, &kz_texture_kind, NULL,
                          kz_gfx_texture_create(kz_assets_gfx(assets), &desc));
    Page *page = KZ_NEW(Page);
    page->texture = KZ_ID(KzTextureId, handle);
    return kz_asset_add(assets, &page_kind, key, page);
}

static void pack(KzAssets *assets, const KzImage *image, Picture *picture)
{
    KzGfxRect rect = {0, 0, image->width, image->height};
    Page *page;
    for (int number = 0;; number++) {
        picture->page = open_page(assets, number);
        page = kz_asset_data(assets, &page_kind, picture->page);
        if (find_room(page, &rect)) break;
        kz_asset_release(assets, &page_kind, picture->page);
    }
    kz_gfx_texture_write(kz_assets_gfx(assets), kz_texture_gfx(assets, page->texture), rect,
                         image->pixels);
    kz_asset_retain(assets, &kz_texture_kind, KZ_HANDLE(page->texture));
    picture->packed = (KzPacked){page->texture, {rect.x, rect.y, rect.width, rect.height}};
}

/* NULL on failure. An image of the size of `old`, which may be NULL, is written over it. */
static Picture *read_picture(KzAssets *assets, const char *path, KzColor key, const Picture *old,
                             KzError *err)
{
    KzImage image;
    if (!kz_image_load_sprite(kz_assets_files(assets), path, key, &image, err)) return NULL;
    kz_image_bleed(&image, 2);
    Picture *picture = KZ_NEW(Picture);
    KzRect place = old ? old->packed.rect : (KzRect){0};
    if (old && place.width == image.width && place.height == image.height) {
        *picture = *old;
        kz_asset_retain(assets, &kz_texture_kind, KZ_HANDLE(old->packed.texture));
        kz_asset_retain(assets, &page_kind, old->page);
        kz_gfx_texture_write(kz_assets_gfx(assets), kz_texture_gfx(assets, old->packed.texture),
                             (KzGfxRect){(int)place.x, (int)place.y, image.width, image.height},
                             image.pixels);
    } else if (image.width <= LARGEST_PACKED && image.height <= LARGEST_PACKED) {
        pack(assets, &image, picture);
    } else {
        KzTextureDesc whole = {.image = &image, .linear = true, .no_mipmaps = true};
        picture->packed =
            (KzPacked){kz_texture_create(assets, &whole, err), {0, 0, image.width, image.height}};
    }
    picture->key = key;
    kz_image_free(&image);
    if (picture->packed.texture.generation) return picture;
    free(picture);
    return NULL;
}

static bool reload(KzAssets *assets, void *subject, const char *path, KzError *err)
{
    Picture *picture = subject, *fresh = read_picture(assets, path, picture->key, picture, err);
    if (!fresh) return false;
    fresh->packed.asset = picture->packed.asset;
    KZ_SWAP(Picture, *picture, *fresh);
    destroy_picture(assets, fresh);
    return true;
}

const KzPacked *kz_packed_load(KzAssets *assets, const char *path, KzColor key, KzError *err)
{
    char found[KZ_PATH_MAX], name[KZ_PATH_MAX + 16];
    uint8_t bytes[4];
    if (!kz_files_find(kz_assets_files(assets), path, found, err)) return NULL;
    kz_color_to_bytes(key, bytes);
    snprintf(name, sizeof name, "%s %02x%02x%02x%02x", found, bytes[0], bytes[1], bytes[2],
             bytes[3]);
    Picture *picture =
        kz_asset_data(assets, &picture_kind, kz_asset_share(assets, &picture_kind, name));
    if (picture) return &picture->packed;
    picture = read_picture(assets, path, key, NULL, err);
    if (!picture) return NULL;
    picture->packed.asset = kz_asset_add(assets, &picture_kind, name, picture);
    kz_watch_file(assets, path, reload, picture);
    return &picture->packed;
}

void kz_packed_release(KzAssets *assets, const KzPacked *packed)
{
    if (packed) kz_asset_release(assets, &picture_kind, packed->asset);
}
