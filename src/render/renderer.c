#include "render/renderer.h"

#include "core/memory.h"
#include "render/source.h"

#include <stdio.h>

static void free_effects(KzRenderer *renderer)
{
    for (int quality = KZ_QUALITY_LOW; quality <= KZ_QUALITY_HIGH; quality++)
        for (int i = 0; i < KZ_EFFECTS; i++)
            kz_gfx_program_destroy(renderer->gfx, renderer->effects[quality][i]);
}

static void destroy(KzAssets *assets, void *data)
{
    KzGfx *gfx = kz_assets_gfx(assets);
    KzRenderer *renderer = data;
    free_effects(renderer);
    kz_gfx_buffer_destroy(gfx, renderer->frame_uniforms);
    kz_gfx_buffer_destroy(gfx, renderer->pass_uniforms);
    kz_gfx_buffer_destroy(gfx, renderer->instances);
    kz_gfx_texture_destroy(gfx, renderer->white);
    kz_targets_free(&renderer->targets, gfx);
    for (int i = 0; i < KZ_SPARE_TARGETS; i++) kz_targets_free(&renderer->spares[i], gfx);
    kz_shadow_map_free(&renderer->shadows, gfx);
    kz_clusters_free(&renderer->clusters, gfx);
    kz_draw_list_free(&renderer->list);
    free(renderer);
}

static size_t count_bytes(const void *data)
{
    const KzRenderer *renderer = data;
    size_t bytes = kz_targets_bytes(&renderer->targets);
    for (int i = 0; i < KZ_SPARE_TARGETS; i++) bytes += kz_targets_bytes(&renderer->spares[i]);
    return bytes + kz_gfx_texture_bytes(renderer->shadows.texture) +
           kz_gfx_texture_bytes(renderer->shadows.kept);
}

const KzAssetKind kz_renderer_kind = {"renderer", destroy, count_bytes};

KzHandle kz_renderer_share(KzAssets *assets)
{
    const char *key = "frame buffers and shadow maps";
    KzHandle handle = kz_asset_share(assets, &kz_renderer_kind, key);
    if (handle.generation) return handle;

    static const uint8_t white[4] = {255, 255, 255, 255};
    KzGfx *gfx = kz_assets_gfx(assets);
    KzRenderer *renderer = KZ_NEW(KzRenderer);
    renderer->gfx = gfx;
    renderer->frame_uniforms =
        kz_gfx_buffer_create(gfx, KZ_GFX_UNIFORMS, NULL, sizeof(KzFrameUniforms));
    renderer->pass_uniforms =
        kz_gfx_buffer_create(gfx, KZ_GFX_UNIFORMS, NULL, sizeof(KzPassArguments));
    renderer->instances = kz_gfx_buffer_create(gfx, KZ_GFX_VERTICES, NULL, 0);
    renderer->white =
        kz_gfx_texture_create(gfx, &(KzGfxTextureDesc){.width = 1, .height = 1, .pixels = white});
    return kz_asset_add(assets, &kz_renderer_kind, key, renderer);
}

KzTargets *kz_renderer_spare(KzRenderer *renderer)
{
    if (!kz_gfx_is_redirected(renderer->gfx)) return NULL;
    int width, height;
    kz_gfx_screen_size(renderer->gfx, &width, &height);
    for (int i = 0; i < KZ_SPARE_TARGETS; i++)
        if (renderer->spares[i].screen_width == width &&
            renderer->spares[i].screen_height == height)
            return &renderer->spares[i];
    renderer->next_spare = (renderer->next_spare + 1) % KZ_SPARE_TARGETS;
    return &renderer->spares[renderer->next_spare];
}

KzGfxProgram *kz_renderer_effect(KzRenderer *renderer, KzEffect effect)
{
    static const char *const files[KZ_EFFECTS] = {
        "backdrop.glsl",  "occlusion.glsl", "deferred.glsl", "blur.glsl",
        "tone.glsl",      "antialias.glsl", "copy.glsl",     "lines.glsl",
        "sky_paint.glsl", "sky_image.glsl", "sky_blur.glsl"};
    static const char *const samplers[KZ_EFFECT_INPUTS + 1] = {"input0", "input1", "input2",
                                                               "input3", "input4", "input5"};
    KzQuality quality = effect >= KZ_EFFECT_BLUR ? KZ_QUALITY_HIGH : kz_gfx_quality(renderer->gfx);
    KzGfxProgram **program = &renderer->effects[quality][effect];
    if (*program) return *program;

    char defines[64];
    snprintf(defines, sizeof defines, "#define KZ_LAMPS\n#define KZ_QUALITY %d\n",
             quality - KZ_QUALITY_LOW);
    KzError err;
    KzCompileDesc desc = {.name = files[effect], .defines = defines, .samplers = samplers};
    *program = kz_source_compile(renderer->gfx, &desc, &err);
    if (!*program) kz_error_log(&err);
    return *program;
}

void kz_renderer_set_arguments(KzRenderer *renderer, const KzPassArguments *arguments)
{
    kz_gfx_buffer_write(renderer->gfx, renderer->pass_uniforms, arguments, sizeof *arguments);
}

void kz_renderer_fill(KzRenderer *renderer, const KzFill *fill)
{
    KzGfx *gfx = renderer->gfx;
    KzGfxProgram *program = kz_renderer_effect(renderer, fill->effect);
    kz_gfx_begin_pass(gfx, &(KzGfxPass){.target = fill->target});
    KzSampler sampler = {fill->wrap ? KZ_WRAP_REPEAT : KZ_WRAP_CLAMP, KZ_WRAP_CLAMP};
    for (int unit = 0; unit < KZ_EFFECT_INPUTS; unit++)
        if (fill->inputs[unit]) kz_gfx_bind_texture(gfx, unit, fill->inputs[unit], sampler);
    if (program)
        kz_gfx_draw(gfx, &(KzGfxDraw){.program = program, .state = fill->state, .count = 3});
}
