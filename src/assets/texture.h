#pragma once

#include "assets/bank.h"

#include <kaze/texture.h>

/* Its data is a KzGfxTexture: KZ_GFX_SRGBA8, or KZ_GFX_RGBA8 if linear, or KZ_GFX_RGBA16F. */
extern const KzAssetKind kz_texture_kind;

/* NULL for a stale id. */
KzGfxTexture *kz_texture_gfx(const KzAssets *assets, KzTextureId texture);

/* Pixels that are at hand: decoded, or failing that encoded. With neither, the desc's path is read.
 */
typedef struct KzTextureSource {
    const uint8_t *bytes;
    size_t size;
    const char *name; /* For errors. */
    KzImage decoded;
} KzTextureSource;

/* kz_texture_create, for a desc with no image. Any path still names it in the bank. */
KzTextureId kz_texture_create_from(KzAssets *assets, const KzTextureDesc *desc,
                                   const KzTextureSource *source, KzError *err);

bool kz_texture_is_loaded(KzAssets *assets, const KzTextureDesc *desc);
