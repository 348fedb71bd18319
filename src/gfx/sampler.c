/* Binding textures, each with the sampler object that its use calls for. */
#include "gfx/device.h"

/* Low quality reads one level, and does not blend two. */
static bool blends_levels(const KzGfx *gfx)
{
    return gfx->quality > KZ_QUALITY_LOW;
}

static GLuint make_sampler(const KzGfx *gfx, KzSampler sampler)
{
    static const GLint wraps[] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    const float most_anisotropy = 8;
    GLint magnify = sampler.nearest ? GL_NEAREST : GL_LINEAR;
    GLint mipmapped = sampler.nearest ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR;
    if (!blends_levels(gfx))
        mipmapped = sampler.nearest ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_NEAREST;
    GLuint name;
    glGenSamplers(1, &name);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_S, wraps[sampler.wrap_u]);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_T, wraps[sampler.wrap_v]);
    glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, magnify);
    glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, sampler.no_mipmaps ? magnify : mipmapped);
    if (gfx->anisotropy > 1 && blends_levels(gfx) && !sampler.nearest && !sampler.no_mipmaps)
        glSamplerParameterf(name, GL_TEXTURE_MAX_ANISOTROPY_EXT,
                            fminf(gfx->anisotropy, most_anisotropy));
    return name;
}

static GLuint shadow_sampler(KzGfx *gfx)
{
    GLuint *name = &gfx->samplers[KZ_GFX_SAMPLERS - 1];
    if (*name) return *name;
    *name = make_sampler(gfx, (KzSampler){KZ_WRAP_CLAMP, KZ_WRAP_CLAMP, .no_mipmaps = true});
    glSamplerParameteri(*name, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    return *name;
}

static GLuint find_sampler(KzGfx *gfx, const KzGfxTextureDesc *texture, KzSampler sampler)
{
    KzGfxFormat format = texture->format;
    if (format == KZ_GFX_DEPTH && texture->shape == KZ_GFX_ARRAY) return shadow_sampler(gfx);
    /* ES cannot filter these formats. */
    if (format == KZ_GFX_DEPTH || format == KZ_GFX_RGBA32F || format == KZ_GFX_R32UI)
        sampler.nearest = true;
    if (texture->levels == 1) sampler.no_mipmaps = true;
    if ((unsigned)sampler.wrap_u > KZ_WRAP_MIRROR) sampler.wrap_u = KZ_WRAP_REPEAT;
    if ((unsigned)sampler.wrap_v > KZ_WRAP_MIRROR) sampler.wrap_v = KZ_WRAP_REPEAT;

    int wrap = (int)sampler.wrap_u * 3 + (int)sampler.wrap_v;
    int levels = sampler.no_mipmaps ? 0 : 1 + blends_levels(gfx);
    GLuint *name = &gfx->samplers[(wrap * 2 + sampler.nearest) * 3 + levels];
    if (!*name) *name = make_sampler(gfx, sampler);
    return *name;
}

void kz_gfx_bind_texture(KzGfx *gfx, int unit, KzGfxTexture *texture, KzSampler sampler)
{
    if (gfx->unit_textures[unit] != texture) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(texture->binding, texture->name);
        gfx->unit_textures[unit] = texture;
    }
    GLuint name = find_sampler(gfx, &texture->desc, sampler);
    if (gfx->unit_samplers[unit] != name) glBindSampler(unit, name);
    gfx->unit_samplers[unit] = name;
}
