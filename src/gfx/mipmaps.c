/* Mipmaps. A software rasteriser spends a tenth of a second compiling its own filter for each
 * format, in every run, so there they are made here. */
#include "gfx/device.h"

#include "core/memory.h"

#include <kaze/color.h>

#if !defined(__EMSCRIPTEN__)

enum { LINEAR_STEPS = 4095 };

/* Between sRGB bytes and linear light, in which they are averaged. */
typedef struct Curve {
    uint16_t linear[UINT8_MAX + 1];
    uint8_t encoded[LINEAR_STEPS + 1];
} Curve;

typedef struct Level {
    int width, height;
    void *texels; /* Of four bytes or four floats. */
} Level;

static void fill_curve(Curve *curve)
{
    for (int i = 0; i <= UINT8_MAX; i++)
        curve->linear[i] =
            (uint16_t)lroundf(kz_color_to_linear((KzColor){i / 255.0f}).x * LINEAR_STEPS);
    for (int i = 0, byte = 0; i <= LINEAR_STEPS; i++) {
        if (byte < UINT8_MAX && 2 * i > curve->linear[byte] + curve->linear[byte + 1]) byte++;
        curve->encoded[i] = (uint8_t)byte;
    }
}

/* `right` and `below` are the steps to the other three texels. `curve` is NULL for linear bytes. */
static void mix_bytes(uint8_t *out, const uint8_t *in, size_t right, size_t below,
                      const Curve *curve)
{
    for (int i = 0; i < 4; i++, in++) {
        uint8_t a = in[0], b = in[right], c = in[below], d = in[below + right];
        const uint16_t *linear = curve && i < 3 ? curve->linear : NULL;
        out[i] = linear ? curve->encoded[(linear[a] + linear[b] + linear[c] + linear[d] + 2) / 4]
                        : (uint8_t)((a + b + c + d + 2) / 4);
    }
}

static void mix_floats(float *out, const float *in, size_t right, size_t below)
{
    for (int i = 0; i < 4; i++, in++)
        out[i] = (in[0] + in[right] + in[below] + in[below + right]) / 4;
}

/* In place: each texel is written before any that is still to be read. */
static void halve(Level *level, bool is_float, const Curve *curve)
{
    int width = kz_int_max(level->width / 2, 1), height = kz_int_max(level->height / 2, 1);
    size_t row = 4 * (size_t)level->width, right = level->width > 1 ? 4 : 0,
           below = level->height > 1 ? row : 0, to = 0;
    for (int y = 0; y < height; y++) {
        /* An odd side skips its middle texel, so that the picture stays centred. */
        size_t top = (size_t)(2 * y + (level->height & 1 && 2 * y >= height)) * row;
        for (int x = 0; x < width; x++, to += 4) {
            size_t from = top + 4 * (size_t)(2 * x + (level->width & 1 && 2 * x >= width));
            if (is_float)
                mix_floats((float *)level->texels + to, (float *)level->texels + from, right,
                           below);
            else
                mix_bytes((uint8_t *)level->texels + to, (uint8_t *)level->texels + from, right,
                          below, curve);
        }
    }
    level->width = width;
    level->height = height;
}

static void make_on_processor(const KzGfxTextureDesc *desc)
{
    bool is_float = desc->format == KZ_GFX_RGBA16F || desc->format == KZ_GFX_RGBA32F,
         is_srgb = desc->format == KZ_GFX_SRGBA8, is_cube = desc->shape == KZ_GFX_CUBE;
    GLenum type = is_float ? GL_FLOAT : GL_UNSIGNED_BYTE;
    Curve curve;
    if (is_srgb) fill_curve(&curve);
    void *texels = kz_alloc((size_t)desc->width * desc->height, is_float ? 16 : 4);
    for (int face = 0; face < (is_cube ? 6 : 1); face++) {
        GLenum target = is_cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D;
        Level level = {desc->width, desc->height, texels};
        glGetTexImage(target, 0, GL_RGBA, type, texels);
        for (int i = 1; i < desc->levels; i++) {
            halve(&level, is_float, is_srgb ? &curve : NULL);
            glTexSubImage2D(target, i, 0, 0, level.width, level.height, GL_RGBA, type, texels);
        }
    }
    free(texels);
}

#endif

void kz_gfx_texture_make_mipmaps(KzGfx *gfx, KzGfxTexture *texture)
{
    if (texture->desc.levels == 1) return;
    kz_gfx_texture_edit(texture);
#if defined(__EMSCRIPTEN__)
    (void)gfx;
#else
    if (gfx->software && texture->desc.shape != KZ_GFX_ARRAY) {
        make_on_processor(&texture->desc);
        return;
    }
#endif
    glGenerateMipmap(texture->binding);
}
