#include "render/targets.h"

static KzGfxTexture *make_texture(KzGfx *gfx, KzGfxFormat format, int width, int height)
{
    KzGfxTextureDesc desc = {format, .width = width > 0 ? width : 1,
                             .height = height > 0 ? height : 1};
    return kz_gfx_texture_create(gfx, &desc);
}

static KzPicture make_picture(KzGfx *gfx, KzGfxFormat format, int width, int height)
{
    KzGfxTexture *texture = make_texture(gfx, format, width, height);
    return (KzPicture){texture, kz_gfx_target_create(gfx, &(KzGfxTargetDesc){.colors = {texture}})};
}

static void free_picture(KzGfx *gfx, KzPicture picture)
{
    kz_gfx_target_destroy(gfx, picture.target);
    kz_gfx_texture_destroy(gfx, picture.texture);
}

static void make_deferred(KzTargets *targets, KzGfx *gfx)
{
    /* As shaders/fragment.glsl fills them: colour, normal, factors, emission. */
    static const KzGfxFormat formats[] = {KZ_GFX_RGBA8, KZ_GFX_RGBA16F, KZ_GFX_RGBA8,
                                          KZ_GFX_RGBA16F};
    int width = targets->width, height = targets->height;
    KzGfxTargetDesc gbuffer = {.depth = targets->depth};
    for (int i = 0; i < KZ_COUNT(formats); i++)
        gbuffer.colors[i] = targets->surfaces[i] = make_texture(gfx, formats[i], width, height);
    targets->gbuffer = kz_gfx_target_create(gfx, &gbuffer);
    targets->occlusion = make_picture(gfx, KZ_GFX_R8, width / 2, height / 2);
    targets->toned = make_picture(gfx, KZ_GFX_RGBA8, width, height);
    if (width != targets->screen_width)
        targets->smoothed = make_picture(gfx, KZ_GFX_RGBA8, width, height);
    for (int i = 0; i < KZ_BLOOM_LEVELS; i++)
        targets->bloom[i] = make_picture(gfx, KZ_GFX_RGBA16F, targets->screen_width >> (i + 1),
                                         targets->screen_height >> (i + 1));
}

void kz_targets_fit(KzTargets *targets, KzGfx *gfx)
{
    const KzBudget *budget = kz_budget(gfx);
    int width, height;
    kz_gfx_screen_size(gfx, &width, &height);
    if (targets->budget == budget && targets->screen_width == width &&
        targets->screen_height == height)
        return;
    kz_targets_free(targets, gfx);

    float scale = sqrtf(budget->pixels / ((float)width * (float)height));
    scale = glm_clamp(scale, budget->least_scale, budget->most_scale);
    scale = fminf(scale, (float)kz_gfx_max_texture_size(gfx) / fmaxf((float)width, (float)height));
    *targets = (KzTargets){budget, width, height, (int)fmaxf(roundf(width * scale), 1),
                           (int)fmaxf(roundf(height * scale), 1)};
    if (!budget->deferred && scale == 1) return;

    KzGfxFormat format = budget->deferred ? KZ_GFX_RGBA16F : KZ_GFX_RGBA8;
    targets->depth = make_texture(gfx, KZ_GFX_DEPTH, targets->width, targets->height);
    targets->scene = make_picture(gfx, format, targets->width, targets->height);
    KzGfxTargetDesc both = {.colors = {targets->scene.texture}, .depth = targets->depth};
    targets->scene_with_depth = kz_gfx_target_create(gfx, &both);
    if (budget->deferred) make_deferred(targets, gfx);
}

size_t kz_targets_bytes(const KzTargets *targets)
{
    const KzGfxTexture *singles[] = {targets->depth, targets->scene.texture, targets->toned.texture,
                                     targets->occlusion.texture, targets->smoothed.texture};
    size_t bytes = 0;
    for (int i = 0; i < KZ_COUNT(singles); i++) bytes += kz_gfx_texture_bytes(singles[i]);
    for (int i = 0; i < KZ_BLOOM_LEVELS; i++)
        bytes += kz_gfx_texture_bytes(targets->bloom[i].texture);
    for (int i = 0; i < KZ_GFX_COLOR_TARGETS; i++)
        bytes += kz_gfx_texture_bytes(targets->surfaces[i]);
    return bytes;
}

void kz_targets_free(KzTargets *targets, KzGfx *gfx)
{
    kz_gfx_target_destroy(gfx, targets->scene_with_depth);
    kz_gfx_target_destroy(gfx, targets->gbuffer);
    free_picture(gfx, targets->scene);
    free_picture(gfx, targets->occlusion);
    free_picture(gfx, targets->toned);
    free_picture(gfx, targets->smoothed);
    for (int i = 0; i < KZ_BLOOM_LEVELS; i++) free_picture(gfx, targets->bloom[i]);
    for (int i = 0; i < KZ_GFX_COLOR_TARGETS; i++)
        kz_gfx_texture_destroy(gfx, targets->surfaces[i]);
    kz_gfx_texture_destroy(gfx, targets->depth);
    *targets = (KzTargets){0};
}
