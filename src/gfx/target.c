/* Targets, and the passes that draw to them. */
#include "gfx/device.h"

#include "core/memory.h"

#include <stdlib.h>

void kz_gfx_use_target(KzGfx *gfx, const KzGfxTarget *target)
{
    if (gfx->target != target) glBindFramebuffer(GL_FRAMEBUFFER, target ? target->name : 0);
    gfx->target = target;
}

static void attach(KzGfxTarget *target, GLenum point, const KzGfxTexture *texture,
                   const KzGfxTargetDesc *desc)
{
    if (texture->desc.shape == KZ_GFX_ARRAY) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, point, texture->name, desc->level, desc->layer);
    } else {
        bool cube = texture->desc.shape == KZ_GFX_CUBE;
        GLenum face = cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + desc->layer : GL_TEXTURE_2D;
        glFramebufferTexture2D(GL_FRAMEBUFFER, point, face, texture->name, desc->level);
    }
    target->width = texture->desc.width >> desc->level;
    target->height = texture->desc.height >> desc->level;
}

KzGfxTarget *kz_gfx_target_create(KzGfx *gfx, const KzGfxTargetDesc *desc)
{
    const KzGfxTarget *current = gfx->target;
    KzGfxTarget *target = KZ_NEW(KzGfxTarget);
    glGenFramebuffers(1, &target->name);
    kz_gfx_use_target(gfx, target);

    GLenum points[KZ_GFX_COLOR_TARGETS] = {GL_NONE};
    int count = 0;
    for (; count < KZ_GFX_COLOR_TARGETS && desc->colors[count]; count++) {
        points[count] = GL_COLOR_ATTACHMENT0 + count;
        attach(target, points[count], desc->colors[count], desc);
    }
    if (desc->depth) attach(target, GL_DEPTH_ATTACHMENT, desc->depth, desc);
    glDrawBuffers(count ? count : 1, points);
    glReadBuffer(points[0]);

    kz_gfx_use_target(gfx, current);
    gfx->stats.live_objects++;
    return target;
}

void kz_gfx_target_read(KzGfx *gfx, KzGfxTarget *target, float *pixels)
{
    const KzGfxTarget *current = gfx->target;
    kz_gfx_use_target(gfx, target);
    glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_FLOAT, pixels);
    kz_gfx_use_target(gfx, current);
}

void kz_gfx_copy_depth(KzGfx *gfx, const KzGfxTarget *from, KzGfxTarget *to)
{
    kz_gfx_begin_pass(gfx, &(KzGfxPass){to});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->name);
    glBlitFramebuffer(0, 0, to->width, to->height, 0, 0, to->width, to->height, GL_DEPTH_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, to->name);
}

void kz_gfx_copy_screen(KzGfx *gfx, KzGfxTarget *to)
{
    kz_gfx_begin_pass(gfx, &(KzGfxPass){0});
    kz_gfx_begin_pass(gfx, &(KzGfxPass){to});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, gfx->screen.name);
    glBlitFramebuffer(0, to->height, to->width, 0, 0, 0, to->width, to->height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, to->name);
}

void kz_gfx_redirect(KzGfx *gfx, const KzGfxTarget *target)
{
    kz_gfx_use_target(gfx, NULL);
    if (target) {
        gfx->aside.screen = *target;
        gfx->aside.cleared = false;
        gfx->aside.transparent = true;
    }
    gfx->aside.is_set = target != NULL;
    KZ_SWAP(KzGfxTarget, gfx->screen, gfx->aside.screen);
    KZ_SWAP(bool, gfx->screen_cleared, gfx->aside.cleared);
    KZ_SWAP(bool, gfx->transparent, gfx->aside.transparent);
}

bool kz_gfx_is_redirected(const KzGfx *gfx)
{
    return gfx->aside.is_set;
}

void kz_gfx_target_destroy(KzGfx *gfx, KzGfxTarget *target)
{
    if (!target) return;
    if (gfx->target == target) kz_gfx_use_target(gfx, NULL);
    glDeleteFramebuffers(1, &target->name);
    gfx->stats.live_objects--;
    free(target);
}

void kz_gfx_begin_pass(KzGfx *gfx, const KzGfxPass *pass)
{
    const float black[4] = {0, 0, 0, !gfx->transparent};
    const KzGfxTarget *target = pass->target ? pass->target : &gfx->screen;
    bool fresh_screen = !pass->target && !gfx->screen_cleared;
    if (fresh_screen) gfx->screen_cleared = true;
    kz_gfx_use_target(gfx, target);
    glViewport(0, 0, target->width, target->height);
    kz_gfx_clip(gfx, NULL);

    GLbitfield buffers = 0;
    if (pass->clear_color || fresh_screen) {
        const float *color = pass->clear_color ? pass->color : black;
        glClearColor(color[0], color[1], color[2], color[3]);
        buffers |= GL_COLOR_BUFFER_BIT;
    }
    if (pass->clear_depth) {
        kz_gfx_use_state(gfx, (KzGfxState){.depth = KZ_GFX_DEPTH_WRITE});
        buffers |= GL_DEPTH_BUFFER_BIT;
    }
    if (buffers) glClear(buffers);
}

void kz_gfx_clip(KzGfx *gfx, const KzGfxRect *rect)
{
    (void)gfx;
    if (!rect) {
        glDisable(GL_SCISSOR_TEST);
        return;
    }
    glEnable(GL_SCISSOR_TEST);
    glScissor(rect->x, rect->y, rect->width > 0 ? rect->width : 0,
              rect->height > 0 ? rect->height : 0);
}
