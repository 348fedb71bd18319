/* The images of sheets and tile maps, packed into shared pages so that they draw together. */
#pragma once

#include "core/pool.h"

#include <kaze/color.h>
#include <kaze/texture.h>

typedef struct KzPacked {
    KzTextureId texture;
    KzRect rect; /* Of the image, in that texture. */
    KzHandle asset;
} KzPacked;

/* A file with the same `key`, the colour that stands for clear, is packed once. The result follows
 * the file's reloads, and is NULL on failure. */
const KzPacked *kz_packed_load(KzAssets *assets, const char *path, KzColor key, KzError *err);

/* NULL is ignored. */
void kz_packed_release(KzAssets *assets, const KzPacked *packed);

/* Where a rectangle of the image is in the texture. False unless it lies within the image. */
static inline bool kz_packed_part(const KzPacked *packed, KzRect part, KzRect *source)
{
    *source = (KzRect){packed->rect.x + part.x, packed->rect.y + part.y, part.width, part.height};
    return part.x >= 0 && part.y >= 0 && part.width > 0 && part.height > 0 &&
           part.x + part.width <= packed->rect.width && part.y + part.height <= packed->rect.height;
}
