#include "canvas/quad.h"

#include "assets/texture.h"
#include "core/memory.h"

static KzGfxTexture *create_texture(KzGfx *gfx, KzGfxFormat format, int width, int height)
{
    return kz_gfx_texture_create(gfx,
                                 &(KzGfxTextureDesc){format, .width = width, .height = height});
}

static void free_copy(KzGfx *gfx, KzScreenCopy copy)
{
    kz_gfx_target_destroy(gfx, copy.target);
    kz_gfx_texture_destroy(gfx, copy.texture);
}

KzGfxTexture *kz_canvas_copy_screen(KzCanvas *canvas)
{
    KzGfx *gfx = canvas->gfx;
    KzEasels *easels = &canvas->easels;
    KzScreenCopy *copy = easels->current ? &easels->current->copy : &easels->copy;
    int width, height;
    kz_gfx_screen_size(gfx, &width, &height);
    if (!copy->texture || kz_gfx_texture_desc(copy->texture)->width != width ||
        kz_gfx_texture_desc(copy->texture)->height != height) {
        free_copy(gfx, *copy);
        copy->texture = create_texture(gfx, KZ_GFX_RGBA8, width, height);
        copy->target = kz_gfx_target_create(gfx, &(KzGfxTargetDesc){{copy->texture}});
    }
    kz_gfx_copy_screen(gfx, copy->target);
    kz_gfx_begin_pass(gfx, &(KzGfxPass){0});
    return copy->texture;
}

static void free_easel(KzGfx *gfx, const KzEasel *easel)
{
    free_copy(gfx, easel->copy);
    kz_gfx_target_destroy(gfx, easel->draft);
    kz_gfx_target_destroy(gfx, easel->result);
    kz_gfx_texture_destroy(gfx, easel->color);
    kz_gfx_texture_destroy(gfx, easel->depth);
}

void kz_easels_free(KzEasels *easels, KzGfx *gfx)
{
    for (uint32_t i = 0; i < easels->all.count; i++) free_easel(gfx, &easels->all.items[i]);
    for (int i = 0; i < KZ_COUNT(easels->resolves); i++)
        kz_gfx_program_destroy(gfx, easels->resolves[i]);
    free_copy(gfx, easels->copy);
    KZ_FREE(easels->all);
}

static KzEasel *easel_for(KzCanvas *canvas, KzTextureId texture, KzGfxTexture *image)
{
    KzGfx *gfx = canvas->gfx;
    KzEasels *easels = &canvas->easels;
    for (uint32_t i = easels->all.count; i-- > 0;) {
        KzEasel *easel = &easels->all.items[i];
        if (KZ_SAME_ID(easel->texture, texture)) return easel;
        if (kz_texture_gfx(canvas->assets, easel->texture)) continue;
        free_easel(gfx, easel);
        *easel = easels->all.items[--easels->all.count];
    }
    const KzGfxTextureDesc *size = kz_gfx_texture_desc(image);
    KzEasel *easel = KZ_PUSH(easels->all);
    *easel = (KzEasel){texture, create_texture(gfx, KZ_GFX_RGBA8, size->width, size->height),
                       create_texture(gfx, KZ_GFX_DEPTH, size->width, size->height)};
    easel->draft = kz_gfx_target_create(gfx, &(KzGfxTargetDesc){{easel->color}, easel->depth});
    easel->result = kz_gfx_target_create(gfx, &(KzGfxTargetDesc){{image}});
    return easel;
}

static void swap_aside(KzCanvas *canvas)
{
    KzCanvasAside *aside = &canvas->aside;
    kz_canvas_end_stamps(canvas);
    KZ_SWAP(int, canvas->width, aside->width);
    KZ_SWAP(int, canvas->height, aside->height);
    KZ_SWAP(KzCanvasState, canvas->state, aside->state);
    KZ_SWAP(KzCanvasStates, canvas->saved, aside->saved);
    KZ_SWAP(KzQuads, canvas->quads, aside->quads);
    KZ_SWAP(KzQuadRuns, canvas->runs, aside->runs);
}

bool kz_canvas_begin_texture(KzCanvas *canvas, KzTextureId texture)
{
    KzGfxTexture *image = kz_texture_gfx(canvas->assets, texture);
    if (canvas->easels.current) {
        KZ_MISUSE("another texture", "has not been ended");
        return false;
    }
    if (!image || !kz_gfx_texture_desc(image)->is_drawn_on) {
        KZ_MISUSE("`texture`", "is stale, or was not made with a size");
        return false;
    }
    kz_asset_retain(canvas->assets, &kz_texture_kind, KZ_HANDLE(texture));
    canvas->easels.current = easel_for(canvas, texture, image);
    swap_aside(canvas);
    canvas->width = kz_gfx_texture_desc(image)->width;
    canvas->height = kz_gfx_texture_desc(image)->height;
    kz_canvas_reset(canvas);
    kz_gfx_redirect(canvas->gfx, canvas->easels.current->draft);
    kz_gfx_begin_pass(canvas->gfx, &(KzGfxPass){0});
    return true;
}

static bool resolve(KzCanvas *canvas, const KzEasel *easel, KzError *err)
{
    KzGfx *gfx = canvas->gfx;
    KzGfxTexture *image = kz_texture_gfx(canvas->assets, easel->texture);
    bool is_srgb = kz_gfx_texture_desc(image)->format == KZ_GFX_SRGBA8;
    KzGfxProgram **program = &canvas->easels.resolves[is_srgb];
    if (!*program)
        *program =
            kz_canvas_compile(gfx, "resolve.glsl",
                              is_srgb ? "#define KZ_SRGB 1\n" : "#define KZ_SRGB 0\n", NULL, err);
    if (!*program) return false;
    kz_gfx_begin_pass(gfx, &(KzGfxPass){easel->result});
    kz_gfx_bind_texture(gfx, KZ_CANVAS_IMAGE_UNIT, easel->color, (KzSampler){0});
    kz_gfx_draw(gfx, &(KzGfxDraw){.program = *program, .count = 3});
    /* WebGL draws nothing to a texture that a program's unit still holds. */
    kz_gfx_bind_texture(gfx, KZ_CANVAS_IMAGE_UNIT, image, (KzSampler){0});
    kz_gfx_texture_make_mipmaps(gfx, image);
    return true;
}

void kz_canvas_end_texture(KzCanvas *canvas)
{
    const KzEasel *easel = canvas->easels.current;
    if (!easel) {
        KZ_MISUSE("no texture", "has been begun");
        return;
    }
    KzError err;
    if (!kz_canvas_draw_runs(canvas, &err) || !resolve(canvas, easel, &err)) kz_error_log(&err);
    kz_canvas_drop_runs(canvas);
    kz_gfx_redirect(canvas->gfx, NULL);
    swap_aside(canvas);
    canvas->easels.current = NULL;
    kz_asset_release(canvas->assets, &kz_texture_kind, KZ_HANDLE(easel->texture));
}

void kz_canvas_leave_texture(KzCanvas *canvas)
{
    if (!canvas->easels.current) return;
    kz_misuse("kz_canvas_begin_texture", "the texture", "was never ended");
    kz_canvas_end_texture(canvas);
}
