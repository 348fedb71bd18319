/* What all worlds of an app share while they draw: targets, programs, buffers and scratch. */
#pragma once

#include "render/clusters.h"
#include "render/draw_list.h"
#include "render/occlusion.h"
#include "render/shadows.h"
#include "render/targets.h"

/* The engine's programs that draw no mesh. Each is a file in shaders/. */
typedef enum KzEffect {
    KZ_EFFECT_BACKDROP,
    KZ_EFFECT_OCCLUSION,
    KZ_EFFECT_DEFERRED,
    KZ_EFFECT_BLUR, /* From here on, they are the same at every quality. */
    KZ_EFFECT_TONE,
    KZ_EFFECT_ANTIALIAS,
    KZ_EFFECT_COPY,
    KZ_EFFECT_LINES,
    KZ_EFFECT_SKY_PAINT,
    KZ_EFFECT_SKY_IMAGE,
    KZ_EFFECT_SKY_BLUR,
    KZ_EFFECTS,
} KzEffect;

enum { KZ_EFFECT_INPUTS = 6, KZ_SPARE_TARGETS = 4 };

typedef struct KzRenderer {
    KzGfx *gfx;
    KzGfxBuffer *frame_uniforms, *pass_uniforms, *instances;
    KzGfxTexture *white; /* Read by a game's shader where its material gives no texture. */
    KzGfxProgram *effects[KZ_QUALITY_HIGH + 1][KZ_EFFECTS];
    KzTargets targets;
    KzTargets spares[KZ_SPARE_TARGETS]; /* For textures that are drawn on, one for each size. */
    int next_spare;
    KzShadowMap shadows;
    KzClusters clusters;
    KzOcclusion occlusion;
    KzDrawList list; /* The camera's. */
} KzRenderer;

extern const KzAssetKind kz_renderer_kind;

/* Adds a user to the bank's one renderer. */
KzHandle kz_renderer_share(KzAssets *assets);

/* The targets to use in place of the screen's; NULL unless a texture is being drawn on. */
KzTargets *kz_renderer_spare(KzRenderer *renderer);

/* Compiled on first use. NULL, after logging why, if the driver refuses it. */
KzGfxProgram *kz_renderer_effect(KzRenderer *renderer, KzEffect effect);

void kz_renderer_set_arguments(KzRenderer *renderer, const KzPassArguments *arguments);

typedef struct KzFill {
    KzEffect effect;
    KzGfxTarget *target; /* NULL for the screen. */
    KzGfxTexture *inputs[KZ_EFFECT_INPUTS];
    bool wrap; /* The inputs repeat sideways, as a panorama does. */
    KzGfxState state;
} KzFill;

/* Begins a pass, and runs an effect on every pixel of it. */
void kz_renderer_fill(KzRenderer *renderer, const KzFill *fill);
