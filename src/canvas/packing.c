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
    kz_texture_release(assets, picture->packed.texture);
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

static KzHandle add_picture(KzAssets *assets, const char *path, KzColor key, const char *name,
                            KzError *err)
{
    KzImage image;
    if (!kz_image_load_sprite(kz_assets_files(assets), path, key, &image, err))
        return (KzHandle){0};
    kz_image_bleed(&image, 2);
    Picture *picture = KZ_NEW(Picture);
    if (image.width <= LARGEST_PACKED && image.height <= LARGEST_PACKED)
        pack(assets, &image, picture);
    else
        picture->packed = (KzPacked){
            kz_texture_create(
                assets, &(KzTextureDesc){.image = &image, .linear = true, .no_mipmaps = true}, err),
            {0, 0, image.width, image.height}};
    kz_image_free(&image);
    if (picture->packed.texture.generation)
        return kz_asset_add(assets, &picture_kind, name, picture);
    free(picture);
    return (KzHandle){0};
}

bool kz_packed_load(KzAssets *assets, const char *path, KzColor key, KzPacked *packed, KzError *err)
{
    char found[KZ_PATH_MAX], name[KZ_PATH_MAX + 16];
    uint8_t bytes[4];
    if (!kz_files_find(kz_assets_files(assets), path, found, err)) return false;
    kz_color_to_bytes(key, bytes);
    snprintf(name, sizeof name, "%s %02x%02x%02x%02x", found, bytes[0], bytes[1], bytes[2],
             bytes[3]);
    KzHandle handle = kz_asset_share(assets, &picture_kind, name);
    if (!handle.generation) handle = add_picture(assets, path, key, name, err);
    const Picture *picture = kz_asset_data(assets, &picture_kind, handle);
    if (!picture) return false;
    *packed = (KzPacked){
        picture->packed.texture, picture->packed.rect, {handle.index, handle.generation}};
    return true;
}

void kz_packed_release(KzAssets *assets, const KzPacked *packed)
{
    kz_asset_release(assets, &picture_kind, KZ_HANDLE(packed->asset));
}
