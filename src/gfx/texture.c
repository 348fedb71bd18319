#include "gfx/device.h"

#include "core/memory.h"

#include <stdlib.h>

static const struct Format {
    GLint storage;
    GLenum layout, type;
    int bytes; /* Of a pixel as it is given. */
} formats[] = {
    [KZ_GFX_RGBA8] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
    [KZ_GFX_SRGBA8] = {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
    [KZ_GFX_R8] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1},
    [KZ_GFX_RGBA16F] = {GL_RGBA16F, GL_RGBA, GL_FLOAT, 16},
    [KZ_GFX_RGBA32F] = {GL_RGBA32F, GL_RGBA, GL_FLOAT, 16},
    [KZ_GFX_R32UI] = {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4},
    [KZ_GFX_DEPTH] = {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4},
};

void kz_gfx_texture_edit(const KzGfxTexture *texture)
{
    glActiveTexture(GL_TEXTURE0 + KZ_GFX_TEXTURE_UNITS);
    glBindTexture(texture->binding, texture->name);
}

static int count_levels(const KzGfxTextureDesc *desc)
{
    int levels = 1;
    while (levels < desc->levels && (desc->width >> levels || desc->height >> levels)) levels++;
    return levels;
}

static void allocate_level(const KzGfxTextureDesc *desc, int level, const void *pixels)
{
    const struct Format *format = &formats[desc->format];
    int width = desc->width >> level ? desc->width >> level : 1;
    int height = desc->height >> level ? desc->height >> level : 1;
    if (desc->shape == KZ_GFX_ARRAY) {
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, format->storage, width, height, desc->layers, 0,
                     format->layout, format->type, NULL);
        return;
    }
    bool cube = desc->shape == KZ_GFX_CUBE;
    for (int face = 0; face < (cube ? 6 : 1); face++)
        glTexImage2D(cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D, level,
                     format->storage, width, height, 0, format->layout, format->type, pixels);
}

KzGfxTexture *kz_gfx_texture_create(KzGfx *gfx, const KzGfxTextureDesc *desc)
{
    static const GLenum bindings[] = {GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_2D_ARRAY};
    KzGfxTexture *texture = KZ_NEW(KzGfxTexture);
    texture->binding = bindings[desc->shape];
    texture->desc = *desc;
    texture->desc.pixels = NULL;
    texture->desc.levels = count_levels(desc);
    glGenTextures(1, &texture->name);
    kz_gfx_texture_edit(texture);
    glTexParameteri(texture->binding, GL_TEXTURE_MAX_LEVEL, texture->desc.levels - 1);
    for (int level = 0; level < texture->desc.levels; level++)
        allocate_level(desc, level, level == 0 ? desc->pixels : NULL);
    if (desc->pixels) {
        gfx->stats.bytes_uploaded +=
            (int64_t)desc->width * desc->height * formats[desc->format].bytes;
        kz_gfx_texture_make_mipmaps(gfx, texture);
    }
    gfx->stats.live_objects++;
    return texture;
}

void kz_gfx_texture_write(KzGfx *gfx, KzGfxTexture *texture, KzGfxRect rect, const void *pixels)
{
    const struct Format *format = &formats[texture->desc.format];
    kz_gfx_texture_edit(texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, rect.x, rect.y, rect.width, rect.height, format->layout,
                    format->type, pixels);
    gfx->stats.bytes_uploaded += (int64_t)rect.width * rect.height * format->bytes;
}

static void forget_bindings(KzGfx *gfx, const KzGfxTexture *texture)
{
    for (int unit = 0; unit < KZ_GFX_TEXTURE_UNITS; unit++)
        if (gfx->unit_textures[unit] == texture) gfx->unit_textures[unit] = NULL;
}

void kz_gfx_texture_swap(KzGfx *gfx, KzGfxTexture *a, KzGfxTexture *b)
{
    forget_bindings(gfx, a);
    forget_bindings(gfx, b);
    KZ_SWAP(KzGfxTexture, *a, *b);
}

const KzGfxTextureDesc *kz_gfx_texture_desc(const KzGfxTexture *texture)
{
    return &texture->desc;
}

size_t kz_gfx_texture_bytes(const KzGfxTexture *texture)
{
    if (!texture) return 0;
    const KzGfxTextureDesc *desc = &texture->desc;
    size_t texel = desc->format == KZ_GFX_RGBA16F ? 8 : formats[desc->format].bytes;
    size_t layers = desc->shape == KZ_GFX_CUBE ? 6 : kz_int_max(desc->layers, 1);
    size_t first = texel * layers * desc->width * desc->height;
    return desc->levels > 1 ? first + first / 3 : first;
}

void kz_gfx_texture_destroy(KzGfx *gfx, KzGfxTexture *texture)
{
    if (!texture) return;
    forget_bindings(gfx, texture);
    glDeleteTextures(1, &texture->name);
    gfx->stats.live_objects--;
    free(texture);
}
