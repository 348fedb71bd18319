/* Hands a frame's quads to the GPU: one upload, and one draw for each run. */
#include "canvas/quad.h"

#include "core/embedded.h"

extern const KzEmbedded kz_canvas_shaders[];

enum { IMAGE_UNIT, GLYPH_UNIT };
enum { SCREEN_SLOT };
enum { VERTICES_A_QUAD = 6 };

static const KzGfxAttribute quad_attributes[] = {
    {0, KZ_GFX_FLOAT, 2, sizeof(KzQuad), offsetof(KzQuad, origin)},
    {1, KZ_GFX_FLOAT, 4, sizeof(KzQuad), offsetof(KzQuad, side_x)},
    {2, KZ_GFX_FLOAT, 4, sizeof(KzQuad), offsetof(KzQuad, detail)},
    {3, KZ_GFX_UNORM8, 4, sizeof(KzQuad), offsetof(KzQuad, color)},
    {4, KZ_GFX_UNORM8, 4, sizeof(KzQuad), offsetof(KzQuad, outline)},
    {5, KZ_GFX_UINT32, 1, sizeof(KzQuad), offsetof(KzQuad, kind)},
    {0},
};

static bool create_gpu_objects(KzCanvas *canvas, KzError *err)
{
    const KzEmbedded *shader = kz_embedded_find(kz_canvas_shaders, "canvas.glsl");
    KzGfxProgramDesc desc = {
        .source = (const char *)shader->data,
        .files = &shader->name,
        .file_count = 1,
        .textures = {[IMAGE_UNIT] = "image", [GLYPH_UNIT] = "glyphs"},
        .blocks = {[SCREEN_SLOT] = "Screen"},
    };
    canvas->program = kz_gfx_program_create(canvas->gfx, &desc, err);
    if (!canvas->program) return false;
    canvas->quad_buffer = kz_gfx_buffer_create(canvas->gfx, KZ_GFX_VERTICES, NULL, 0);
    canvas->screen_buffer = kz_gfx_buffer_create(canvas->gfx, KZ_GFX_UNIFORMS, NULL, 0);
    return true;
}

static void draw_run(KzCanvas *canvas, const KzQuadRun *run, uint32_t end)
{
    KzGfxRect clip = run->clip;
    clip.y = canvas->height - clip.y - clip.height;
    kz_gfx_clip(canvas->gfx, &clip);
    if (run->image) kz_gfx_bind_texture(canvas->gfx, IMAGE_UNIT, run->image, run->sampler);
    KzGfxDraw draw = {
        .program = canvas->program,
        .state = {.blend = KZ_GFX_PREMULTIPLIED},
        .count = VERTICES_A_QUAD,
        .instances = canvas->quad_buffer,
        .instance_attributes = quad_attributes,
        .first_instance = run->first,
        .instance_count = end - run->first,
    };
    kz_gfx_draw(canvas->gfx, &draw);
}

bool kz_canvas_flush(KzCanvas *canvas, KzError *err)
{
    if (canvas->quads.count == 0) return true;
    if (!canvas->program && !create_gpu_objects(canvas, err)) return false;

    KzGfx *gfx = canvas->gfx;
    const float screen[4] = {canvas->width, canvas->height};
    kz_gfx_buffer_write(gfx, canvas->screen_buffer, screen, sizeof screen);
    kz_gfx_buffer_write(gfx, canvas->quad_buffer, canvas->quads.items,
                        canvas->quads.count * sizeof(KzQuad));
    KzGfxTexture *glyphs = kz_atlas_upload(&canvas->atlas, gfx);

    kz_gfx_begin_pass(gfx, &(KzGfxPass){0});
    kz_gfx_bind_uniforms(gfx, SCREEN_SLOT, canvas->screen_buffer);
    const KzSampler plain = {KZ_WRAP_CLAMP, KZ_WRAP_CLAMP, .no_mipmaps = true};
    kz_gfx_bind_texture(gfx, GLYPH_UNIT, glyphs, plain);
    /* A unit that the shader names must hold a texture even when no quad reads it. */
    kz_gfx_bind_texture(gfx, IMAGE_UNIT, glyphs, plain);
    for (uint32_t i = 0; i < canvas->runs.count; i++) {
        const KzQuadRun *run = &canvas->runs.items[i];
        draw_run(canvas, run, i + 1 < canvas->runs.count ? run[1].first : canvas->quads.count);
    }
    kz_gfx_clip(gfx, NULL);
    kz_canvas_begin(canvas, canvas->width, canvas->height);
    return true;
}
