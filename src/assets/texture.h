#pragma once

#include "assets/bank.h"

#include <kaze/texture.h>

/* Its data is a KzGfxTexture: KZ_GFX_SRGBA8, or KZ_GFX_RGBA8 if linear, or KZ_GFX_RGBA16F. */
extern const KzAssetKind kz_texture_kind;

/* NULL for a stale id. */
KzGfxTexture *kz_texture_gfx(const KzAssets *assets, KzTextureId texture);
