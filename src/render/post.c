#include "render/post.h"

/* `spread` is how far the taps lie from the middle, in texels of `size`. */
static void set_blur(KzRenderer *renderer, const KzGfxTexture *size, float spread, float threshold,
                     float gain)
{
    const KzGfxTextureDesc *desc = kz_gfx_texture_desc(size);
    KzPassArguments arguments = {
        {{{spread / (float)desc->width, spread / (float)desc->height, threshold, gain}}}};
    kz_renderer_set_arguments(renderer, &arguments);
}

/* Halves the bright parts again and again, then adds each size back to the one above. */
static void draw_bloom(KzRenderer *renderer)
{
    const float threshold = 1.3f; /* A sunlit white wall stays under it. */
    const float falloff = 0.85f;
    const KzPicture *levels = renderer->targets.bloom;
    for (int i = 0; i < KZ_BLOOM_LEVELS; i++) {
        KzGfxTexture *source = i ? levels[i - 1].texture : renderer->targets.scene.texture;
        set_blur(renderer, levels[i].texture, 0.5f, i ? 0 : threshold, 1);
        kz_renderer_fill(renderer, &(KzFill){KZ_EFFECT_BLUR, levels[i].target, {source}});
    }
    for (int i = KZ_BLOOM_LEVELS - 1; i > 0; i--) {
        set_blur(renderer, levels[i].texture, 0.75f, 0, falloff);
        kz_renderer_fill(renderer, &(KzFill){KZ_EFFECT_BLUR,
                                             levels[i - 1].target,
                                             {levels[i].texture},
                                             .state.blend = KZ_GFX_ADD});
    }
}

void kz_post_process(KzRenderer *renderer, bool bloom)
{
    const KzTargets *targets = &renderer->targets;
    if (bloom) draw_bloom(renderer);
    kz_renderer_fill(renderer, &(KzFill){KZ_EFFECT_TONE,
                                         targets->toned.target,
                                         {targets->scene.texture, targets->bloom[0].texture}});
    kz_renderer_fill(
        renderer,
        &(KzFill){KZ_EFFECT_ANTIALIAS, targets->smoothed.target, {targets->toned.texture}});
    /* The scene is at most twice the screen's size, so one filtered tap covers a pixel. */
    if (targets->smoothed.target)
        kz_renderer_fill(renderer, &(KzFill){KZ_EFFECT_COPY, NULL, {targets->smoothed.texture}});
}
