/* An array that shaders read, held as a texture of KZ_TABLE_WIDTH that grows to fit. */
#pragma once

#include "gfx/gfx.h"

/* Start one as (KzTable){.format = KZ_GFX_RGBA32F or KZ_GFX_R32UI}. */
typedef struct KzTable {
    KzGfxFormat format;
    KzGfxTexture *texture;
} KzTable;

/* Replaces its first `count` texels, and binds it. */
void kz_table_upload(KzTable *table, KzGfx *gfx, int unit, const void *texels, uint32_t count);

void kz_table_free(KzTable *table, KzGfx *gfx);
