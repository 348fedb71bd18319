/* Hands a frame's quads to the GPU: one upload, and one draw for each run. */
#include "canvas/quad.h"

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

static const KzGfxAttribute stamp_attributes[] = {
    {0, KZ_GFX_FLOAT, 2, sizeof(KzStamp), offsetof(KzStamp, position)},
    {2, KZ_GFX_FLOAT, 4, sizeof(KzStamp), offsetof(KzStamp, source)},
    {0},
};

/* A software rasteriser runs every branch of a shader, so a run gets one with only those it needs.
 */
static unsigned variant_of(const KzQuadRun *run, const KzQuad *quads)
{
    if (run->page) return KZ_CANVAS_PAGED | KZ_CANVAS_IMAGES;
    unsigned variant = run->image ? KZ_CANVAS_IMAGES : 0;
    for (uint32_t i = 0; i < run->count && !(variant & KZ_CANVAS_GLYPHS); i++)
        if (quads[run->first + i].kind == KZ_QUAD_GLYPH) variant |= KZ_CANVAS_GLYPHS;
    return variant;
}

/* As the Screen block of canvas.glsl. */
static void write_screen(KzCanvas *canvas, const KzQuad *like)
{
    const float screen[] = {canvas->width,  canvas->height, like->color[3] / 255.0f,
                            like->kind,     like->side_x.x, like->side_x.y,
                            like->side_y.x, like->side_y.y};
    kz_gfx_buffer_write(canvas->gfx, canvas->screen_buffer, screen, sizeof screen);
}

static int compare_runs(const void *a, const void *b)
{
    const KzQuadRun *first = a, *second = b;
    if (first->state.sheet != second->state.sheet) return first->state.sheet - second->state.sheet;
    if (first->state.layer != second->state.layer)
        return first->state.layer < second->state.layer ? -1 : 1;
    return (first->number > second->number) - (first->number < second->number);
}

/* Counts each run's quads, and returns them all in the order of their layers. */
static const KzQuad *order_quads(KzCanvas *canvas)
{
    KzQuadRun *runs = canvas->runs.items;
    uint32_t count = canvas->runs.count;
    bool is_sorted = true;
    for (uint32_t i = 0; i < count; i++) {
        runs[i].count = (i + 1 < count ? runs[i + 1].first : canvas->quads.count) - runs[i].first;
        runs[i].number = i;
        is_sorted &= i == 0 || compare_runs(&runs[i - 1], &runs[i]) <= 0;
    }
    if (is_sorted) return canvas->quads.items;
    qsort(runs, count, sizeof *runs, compare_runs);
    KZ_RESIZE(canvas->sorted_quads, canvas->quads.count + 1);
    for (uint32_t i = 0, at = 0; i < count; at += runs[i++].count) {
        if (runs[i].count)
            memcpy(canvas->sorted_quads.items + at, canvas->quads.items + runs[i].first,
                   runs[i].count * sizeof(KzQuad));
        runs[i].first = at;
    }
    return canvas->sorted_quads.items;
}

/* Takes `next` into the same draw if it can. */
static bool join(KzQuadRun *run, const KzQuadRun *next)
{
    if (run->page || next->page) return false;
    KzQuadState state = next->state;
    state.layer = run->state.layer;
    state.sheet = run->state.sheet;
    bool both_have_images = run->image && next->image;
    if (both_have_images ? !kz_run_takes(run, &state, next->texture, &next->sampler)
                         : memcmp(&state, &run->state, sizeof state) != 0)
        return false;
    KzQuadRun joined = next->image ? *next : *run;
    joined.first = run->first;
    joined.count = run->count + next->count;
    *run = joined;
    return true;
}

static bool draw_run(KzCanvas *canvas, const KzQuadRun *run, const KzQuad *quads, KzError *err)
{
    const KzShadingUse *use =
        run->state.shading ? &canvas->shadings.items[run->state.shading - 1] : NULL;
    bool reads_screen = use && use->reads_screen;
    KzGfxProgram *program =
        kz_pixel_shader_variant(use ? use->shader : &canvas->plain, canvas->gfx,
                                reads_screen ? KZ_CANVAS_IMAGES : variant_of(run, quads), err);
    if (!program) return false;
    if (use) kz_canvas_bind_shading(canvas, use);
    static const KzGfxBlend blends[] = {KZ_GFX_PREMULTIPLIED, KZ_GFX_ADD, KZ_GFX_MULTIPLY,
                                        KZ_GFX_SCREEN};
    KzGfxRect clip = run->state.clip;
    clip.y = canvas->height - clip.y - clip.height;
    kz_gfx_clip(canvas->gfx, &clip);
    if (run->image)
        kz_gfx_bind_texture(canvas->gfx, KZ_CANVAS_IMAGE_UNIT, run->image, run->sampler);
    KzGfxDraw draw = {
        .program = program,
        .state = {.blend = reads_screen ? KZ_GFX_REPLACE : blends[run->state.blend]},
        .count = VERTICES_A_QUAD,
        .instances = canvas->quad_buffer,
        .instance_attributes = quad_attributes,
        .first_instance = run->first,
        .instance_count = run->count,
    };
    if (run->page) {
        write_screen(canvas, &run->like);
        draw.instances = run->page;
        draw.instance_attributes = stamp_attributes;
        draw.first_instance = run->first_stamp;
        draw.instance_count = run->stamp_count;
    }
    kz_gfx_draw(canvas->gfx, &draw);
    return true;
}

bool kz_canvas_draw_runs(KzCanvas *canvas, KzError *err)
{
    kz_canvas_end_stamps(canvas);
    if (canvas->runs.count == 0) return true;
    KzGfx *gfx = canvas->gfx;
    if (!canvas->quad_buffer) {
        canvas->quad_buffer = kz_gfx_buffer_create(gfx, KZ_GFX_VERTICES, NULL, 0);
        canvas->screen_buffer = kz_gfx_buffer_create(gfx, KZ_GFX_UNIFORMS, NULL, 0);
    }
    const KzQuad *quads = order_quads(canvas);
    write_screen(canvas, &(KzQuad){0});
    kz_gfx_buffer_write(gfx, canvas->quad_buffer, quads, canvas->quads.count * sizeof(KzQuad));
    KzGfxTexture *glyphs = kz_atlas_upload(&canvas->atlas, gfx);

    kz_gfx_begin_pass(gfx, &(KzGfxPass){0});
    kz_gfx_bind_uniforms(gfx, KZ_CANVAS_SCREEN_SLOT, canvas->screen_buffer);
    const KzSampler plain = {KZ_WRAP_CLAMP, KZ_WRAP_CLAMP, .no_mipmaps = true};
    kz_gfx_bind_texture(gfx, KZ_CANVAS_GLYPH_UNIT, glyphs, plain);
    KzQuadRun run = canvas->runs.items[0];
    bool ok = true;
    for (uint32_t i = 1; ok && i < canvas->runs.count; i++) {
        if (join(&run, &canvas->runs.items[i])) continue;
        ok = draw_run(canvas, &run, quads, err);
        run = canvas->runs.items[i];
    }
    ok = ok && draw_run(canvas, &run, quads, err);
    kz_gfx_clip(gfx, NULL);
    return ok;
}

bool kz_canvas_flush(KzCanvas *canvas, KzError *err)
{
    bool ok = kz_canvas_draw_runs(canvas, err);
    kz_canvas_begin(canvas, canvas->width, canvas->height);
    return ok;
}
