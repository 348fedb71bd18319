#include "gfx/device.h"

#include "core/memory.h"

#include <kaze/log.h>

#include <stdlib.h>
#include <string.h>

static bool is_software(const char *renderer)
{
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Basic Render"};
    for (int i = 0; renderer && i < KZ_COUNT(names); i++)
        if (strstr(renderer, names[i])) return true;
    return false;
}

KzGfx *kz_gfx_create(bool offscreen, KzError *err)
{
#if defined(__EMSCRIPTEN__)
    (void)err;
    bool has_anisotropy = false;
#else
    if (!kz_gl_load(err)) return NULL;
    bool has_anisotropy = kz_gl_has_extension("GL_EXT_texture_filter_anisotropic");
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
#endif
    KzGfx *gfx = KZ_NEW(KzGfx);
    gfx->offscreen = offscreen;
    gfx->software = is_software((const char *)glGetString(GL_RENDERER));
    kz_gfx_set_quality(gfx, KZ_QUALITY_AUTO);
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &gfx->max_texture_size);
    if (!gfx->software && has_anisotropy)
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &gfx->anisotropy);

    glGenVertexArrays(1, &gfx->no_geometry.name);
    if (offscreen) {
        glGenFramebuffers(1, &gfx->screen.name);
        glGenRenderbuffers(2, gfx->screen_storage);
    }
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPolygonOffset(1.5f, 2);
    return gfx;
}

void kz_gfx_destroy(KzGfx *gfx)
{
    if (!gfx) return;
    glDeleteSamplers(KZ_GFX_SAMPLERS, gfx->samplers);
    glDeleteVertexArrays(1, &gfx->no_geometry.name);
    glDeleteFramebuffers(1, &gfx->screen.name);
    glDeleteRenderbuffers(2, gfx->screen_storage);
    free(gfx);
}

KzGfxStats kz_gfx_stats(const KzGfx *gfx)
{
    return gfx->stats;
}

void kz_gfx_set_quality(KzGfx *gfx, KzQuality quality)
{
    if (quality < KZ_QUALITY_LOW || quality > KZ_QUALITY_HIGH)
        quality = gfx->software ? KZ_QUALITY_LOW : KZ_QUALITY_HIGH;
    gfx->quality = quality;
}

KzQuality kz_gfx_quality(const KzGfx *gfx)
{
    return gfx->quality;
}

int kz_gfx_max_texture_size(const KzGfx *gfx)
{
    return gfx->max_texture_size;
}

static void allocate_screen(KzGfx *gfx)
{
    const GLenum formats[] = {GL_RGBA8, GL_DEPTH_COMPONENT24};
    const GLenum points[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
    kz_gfx_use_target(gfx, &gfx->screen);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, gfx->screen_storage[i]);
        glRenderbufferStorage(GL_RENDERBUFFER, formats[i], gfx->screen.width, gfx->screen.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, points[i], GL_RENDERBUFFER,
                                  gfx->screen_storage[i]);
    }
}

void kz_gfx_begin_frame(KzGfx *gfx, int width, int height)
{
    gfx->stats.draw_calls = 0;
    gfx->stats.bytes_uploaded = 0;
    gfx->screen_cleared = false;
    if (width < 1) width = 1;
    if (height < 1) height = 1;
    if (width == gfx->screen.width && height == gfx->screen.height) return;
    gfx->screen.width = width;
    gfx->screen.height = height;
    if (gfx->offscreen) allocate_screen(gfx);
}

void kz_gfx_screen_size(const KzGfx *gfx, int *width, int *height)
{
    *width = gfx->screen.width;
    *height = gfx->screen.height;
}

void kz_gfx_end_frame(KzGfx *gfx)
{
    /* A lost context reports errors without end, so neither the loop nor the log may follow it. */
    enum { MOST_A_FRAME = 16, MOST_LOGGED = 8 };
    if (!gfx->screen_cleared) kz_gfx_begin_pass(gfx, &(KzGfxPass){0});
#if defined(__EMSCRIPTEN__)
    /* Asking would wait for the GPU, and a browser logs them itself. */
    if (!gfx->offscreen) return;
#endif
    for (int i = 0; i < MOST_A_FRAME; i++) {
        GLenum error = glGetError();
        if (error == GL_NO_ERROR) break;
        if (gfx->stats.errors++ < MOST_LOGGED) kz_log(KZ_LOG_ERROR, "OpenGL error 0x%04x", error);
    }
}

void kz_gfx_finish(KzGfx *gfx)
{
    (void)gfx;
    glFinish();
}

void kz_gfx_set_transparent(KzGfx *gfx, bool transparent)
{
    gfx->transparent = transparent;
}

KzImage kz_gfx_read_screen(KzGfx *gfx)
{
    kz_gfx_begin_pass(gfx, &(KzGfxPass){0});
    int width = gfx->screen.width, height = gfx->screen.height;
    size_t row = (size_t)width * 4;
    uint8_t *upside_down = kz_alloc(height, row), *pixels = kz_alloc(height, row);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, upside_down);
    for (int y = 0; y < height; y++)
        memcpy(pixels + y * row, upside_down + (height - 1 - y) * row, row);
    for (uint8_t *pixel = pixels; pixel < pixels + height * row; pixel += 4) {
        if (!gfx->transparent) pixel[3] = UINT8_MAX;
        for (int i = 0; i < 3 && pixel[3] % UINT8_MAX; i++)
            pixel[i] =
                (uint8_t)kz_int_min((pixel[i] * UINT8_MAX + pixel[3] / 2) / pixel[3], UINT8_MAX);
    }
    free(upside_down);
    return (KzImage){width, height, KZ_PIXEL_RGBA8, pixels};
}
