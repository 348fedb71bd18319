#include "canvas/quad.h"

#include "assets/texture.h"
#include "core/memory.h"

#include <stdio.h>

extern const KzEmbedded kz_canvas_shaders[];

KzGfxProgram *kz_canvas_compile(KzGfx *gfx, const char *name, const char *defines,
                                const KzSource *game, KzError *err)
{
    KzSource whole = {0};
    kz_string_printf(&whole.text, "%s", defines);
    KzGfxProgram *program = NULL;
    if (kz_source_add_own(&whole, kz_canvas_shaders, name, game, err)) {
        KzGfxProgramDesc desc = {
            .source = whole.text.items,
            .files = (const char *const *)whole.files.items,
            .file_count = (int)whole.files.count,
            .textures = {[KZ_CANVAS_IMAGE_UNIT] = "kz_image",
                         [KZ_CANVAS_GLYPH_UNIT] = "kz_glyphs",
                         [KZ_CANVAS_GAME_UNIT] = "kz_texture0"},
            .blocks = {[KZ_CANVAS_SCREEN_SLOT] = "Screen", [KZ_CANVAS_SHADING_SLOT] = "KzShading"},
        };
        program = kz_gfx_program_create(gfx, &desc, err);
    }
    kz_source_free(&whole);
    return program;
}

KzGfxProgram *kz_pixel_shader_variant(KzPixelShader *shader, KzGfx *gfx, unsigned variant,
                                      KzError *err)
{
    if (shader->programs[variant]) return shader->programs[variant];
    char defines[128];
    snprintf(defines, sizeof defines,
             "#define KZ_IMAGES %u\n#define KZ_GLYPHS %u\n#define KZ_PAGED %u\n"
             "#define KZ_SHADED %d\n",
             variant & KZ_CANVAS_IMAGES, variant & KZ_CANVAS_GLYPHS, variant & KZ_CANVAS_PAGED,
             shader->source.text.count > 0);
    shader->programs[variant] =
        kz_canvas_compile(gfx, "canvas.glsl", defines, &shader->source, err);
    return shader->programs[variant];
}

void kz_pixel_shader_free(KzPixelShader *shader, KzGfx *gfx)
{
    for (int i = 0; i < KZ_CANVAS_VARIANTS; i++) kz_gfx_program_destroy(gfx, shader->programs[i]);
    kz_source_free(&shader->source);
}

/* In the bank */

static void destroy(KzAssets *assets, void *shader)
{
    kz_pixel_shader_free(shader, kz_assets_gfx(assets));
    free(shader);
}

static const KzAssetKind shader_kind = {"pixel shader", destroy};

/* NULL on failure. One variant is compiled, so that a mistake is reported here. */
static KzPixelShader *read_shader(KzAssets *assets, const char *path, KzError *err)
{
    KzPixelShader *shader = KZ_NEW(KzPixelShader);
    if (kz_source_load(&shader->source, kz_assets_files(assets), path, err) &&
        (kz_source_defines(&shader->source, "pixel") ||
         kz_error_set(err, KZ_ERROR_FORMAT, path,
                      "it does not define void pixel(inout KzPixel p)")) &&
        kz_pixel_shader_variant(shader, kz_assets_gfx(assets), KZ_CANVAS_IMAGES, err))
        return shader;
    destroy(assets, shader);
    return NULL;
}

static bool reload(KzAssets *assets, void *subject, const char *path, KzError *err)
{
    (void)path;
    KzPixelShader *shader = subject,
                  *fresh = read_shader(assets, shader->source.files.items[0], err);
    if (!fresh) return false;
    KZ_SWAP(KzPixelShader, *shader, *fresh);
    destroy(assets, fresh);
    kz_watch_source(assets, &shader->source, reload, shader);
    return true;
}

KzPixelShaderId kz_pixel_shader_load(KzAssets *assets, const char *path, KzError *err)
{
    char key[KZ_PATH_MAX];
    if (!kz_files_find(kz_assets_files(assets), path, key, err)) return (KzPixelShaderId){0};
    KzHandle handle = kz_asset_share(assets, &shader_kind, key);
    KzPixelShader *shader = handle.generation ? NULL : read_shader(assets, path, err);
    if (shader) {
        handle = kz_asset_add(assets, &shader_kind, key, shader);
        kz_watch_source(assets, &shader->source, reload, shader);
    }
    return KZ_ID(KzPixelShaderId, handle);
}

static KzPixelShader *find(const KzAssets *assets, KzPixelShaderId shader)
{
    return kz_asset_data(assets, &shader_kind, KZ_HANDLE(shader));
}

void kz_pixel_shader_release(KzAssets *assets, KzPixelShaderId shader)
{
    KZ_GIVE_UP(assets, &shader_kind, shader);
}

/* On the canvas */

void kz_canvas_set_shading(KzCanvas *canvas, const KzPixelShading *shading)
{
    kz_canvas_end_stamps(canvas);
    KzAssets *assets = canvas->assets;
    canvas->state.quads.shading = 0;
    if (!shading || !KZ_EXPECT(find(assets, shading->shader), shading->shader)) return;
    KzShadingUse *use = KZ_PUSH(canvas->shadings);
    *use = (KzShadingUse){*shading, find(assets, shading->shader)};
    if (!KZ_EXPECT(kz_texture_gfx(assets, shading->texture), shading->texture))
        use->given.texture = (KzTextureId){0};
    kz_asset_retain(assets, &shader_kind, KZ_HANDLE(shading->shader));
    kz_asset_retain(assets, &kz_texture_kind, KZ_HANDLE(shading->texture));
    canvas->state.quads.shading = (int)canvas->shadings.count;
}

void kz_canvas_post_process(KzCanvas *canvas, const KzPixelShading *shading)
{
    kz_canvas_push(canvas);
    kz_canvas_set_shading(canvas, shading);
    if (canvas->state.quads.shading) {
        canvas->shadings.items[canvas->shadings.count - 1].reads_screen = true;
        vec2s size = kz_canvas_size(canvas);
        *kz_canvas_add_quad(canvas) =
            (KzQuad){.detail = {0, 0, size.x, size.y},
                     .side_x.x = size.x,
                     .side_y.y = size.y,
                     .color = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX},
                     .kind = KZ_QUAD_SCREEN};
    }
    kz_canvas_pop(canvas);
}

void kz_canvas_bind_shading(KzCanvas *canvas, const KzShadingUse *use)
{
    KzGfx *gfx = canvas->gfx;
    struct {
        float params[KZ_PIXEL_SHADER_PARAMS], screen_size[2], time, unused;
    } block = {.screen_size = {(float)canvas->width, (float)canvas->height}, canvas->time};
    memcpy(block.params, use->given.params, sizeof block.params);
    if (!canvas->shading_buffer)
        canvas->shading_buffer = kz_gfx_buffer_create(gfx, KZ_GFX_UNIFORMS, NULL, 0);
    kz_gfx_buffer_write(gfx, canvas->shading_buffer, &block, sizeof block);
    kz_gfx_bind_uniforms(gfx, KZ_CANVAS_SHADING_SLOT, canvas->shading_buffer);
    KzGfxTexture *texture = kz_texture_gfx(canvas->assets, use->given.texture);
    if (texture) kz_gfx_bind_texture(gfx, KZ_CANVAS_GAME_UNIT, texture, use->given.sampler);
    if (use->reads_screen)
        kz_gfx_bind_texture(gfx, KZ_CANVAS_IMAGE_UNIT, kz_canvas_copy_screen(canvas),
                            (KzSampler){KZ_WRAP_CLAMP, KZ_WRAP_CLAMP});
}

void kz_canvas_drop_shadings(KzCanvas *canvas)
{
    for (uint32_t i = 0; i < canvas->shadings.count; i++) {
        kz_asset_release(canvas->assets, &shader_kind,
                         KZ_HANDLE(canvas->shadings.items[i].given.shader));
        kz_asset_release(canvas->assets, &kz_texture_kind,
                         KZ_HANDLE(canvas->shadings.items[i].given.texture));
    }
    canvas->shadings.count = 0;
}
