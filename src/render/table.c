#include "render/table.h"

#include "assets/mesh.h"

void kz_table_upload(KzTable *table, KzGfx *gfx, int unit, const void *texels, uint32_t count)
{
    int rows = (int)(count / KZ_TABLE_WIDTH), rest = (int)(count % KZ_TABLE_WIDTH);
    if (!table->texture || kz_gfx_texture_desc(table->texture)->height <= rows) {
        kz_table_free(table, gfx);
        KzGfxTextureDesc desc = {table->format, .width = KZ_TABLE_WIDTH,
                                 .height = rows + rows / 2 + 1};
        table->texture = kz_gfx_texture_create(gfx, &desc);
    }
    size_t row_size = (size_t)KZ_TABLE_WIDTH * (table->format == KZ_GFX_R32UI ? 4 : 16);
    if (rows)
        kz_gfx_texture_write(gfx, table->texture, (KzGfxRect){0, 0, KZ_TABLE_WIDTH, rows}, texels);
    if (rest)
        kz_gfx_texture_write(gfx, table->texture, (KzGfxRect){0, rows, rest, 1},
                             (const char *)texels + rows * row_size);
    kz_gfx_bind_texture(gfx, unit, table->texture, (KzSampler){0});
}

void kz_table_free(KzTable *table, KzGfx *gfx)
{
    kz_gfx_texture_destroy(gfx, table->texture);
    table->texture = NULL;
}
