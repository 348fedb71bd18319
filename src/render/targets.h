/* The pictures that a frame passes through. They follow the screen's size and the quality. */
#pragma once

#include "render/quality.h"

enum { KZ_BLOOM_LEVELS = 6 };

/* A texture with the target that fills it. */
typedef struct KzPicture {
    KzGfxTexture *texture;
    KzGfxTarget *target;
} KzPicture;

/* The zero value has none. A forward frame at the screen's own size needs none either. */
typedef struct KzTargets {
    const KzBudget *budget;
    int screen_width, screen_height;
    int width, height; /* Of the scene. */

    KzGfxTexture *depth;
    KzPicture scene;
    KzGfxTarget *scene_with_depth; /* NULL is the screen. */

    /* Only for deferred frames. */
    KzGfxTexture *surfaces[KZ_GFX_COLOR_TARGETS];
    KzGfxTarget *gbuffer;
    KzPicture occlusion, bloom[KZ_BLOOM_LEVELS], toned;
    KzPicture smoothed; /* Only if the scene is larger than the screen. */
} KzTargets;

void kz_targets_fit(KzTargets *targets, KzGfx *gfx);
size_t kz_targets_bytes(const KzTargets *targets);
void kz_targets_free(KzTargets *targets, KzGfx *gfx);
