/* The canvas's life, its transform and clip, and the runs that its quads fall into. */
#include "canvas/quad.h"

#include "assets/texture.h"
#include "core/memory.h"
#include "core/misuse.h"

KzCanvas *kz_canvas_create(KzAssets *assets)
{
    KzCanvas *canvas = KZ_NEW(KzCanvas);
    canvas->assets = assets;
    canvas->gfx = kz_assets_gfx(assets);
    return canvas;
}

void kz_canvas_drop_runs(KzCanvas *canvas)
{
    for (uint32_t i = 0; i < canvas->runs.count; i++)
        kz_asset_release(canvas->assets, &kz_texture_kind,
                         KZ_HANDLE(canvas->runs.items[i].texture));
    canvas->runs.count = canvas->quads.count = 0;
}

static void drop_quads(KzCanvas *canvas)
{
    kz_canvas_leave_texture(canvas);
    kz_canvas_drop_runs(canvas);
    kz_canvas_drop_shadings(canvas);
    canvas->stamps.pages_used = 0;
    canvas->queue = (KzStampQueue){0};
    canvas->stamps.are_queued = false;
}

void kz_canvas_destroy(KzCanvas *canvas)
{
    if (!canvas) return;
    drop_quads(canvas);
    kz_font_release(canvas->assets, canvas->builtin_font);
    kz_atlas_free(&canvas->atlas, canvas->gfx);
    kz_gfx_buffer_destroy(canvas->gfx, canvas->quad_buffer);
    kz_gfx_buffer_destroy(canvas->gfx, canvas->screen_buffer);
    kz_gfx_buffer_destroy(canvas->gfx, canvas->shading_buffer);
    kz_pixel_shader_free(&canvas->plain, canvas->gfx);
    kz_easels_free(&canvas->easels, canvas->gfx);
    for (uint32_t i = 0; i < canvas->stamps.pages.count; i++)
        kz_gfx_buffer_destroy(canvas->gfx, canvas->stamps.pages.items[i]);
    KZ_FREE(canvas->stamps.pages);
    KZ_FREE(canvas->saved);
    KZ_FREE(canvas->quads);
    KZ_FREE(canvas->runs);
    KZ_FREE(canvas->shadings);
    KZ_FREE(canvas->aside.saved);
    KZ_FREE(canvas->aside.quads);
    KZ_FREE(canvas->aside.runs);
    KZ_FREE(canvas->corners);
    KZ_FREE(canvas->miters);
    KZ_FREE(canvas->uncut);
    KZ_FREE(canvas->formatted);
    KZ_FREE(canvas->sorted_quads);
    free(canvas);
}

void kz_canvas_begin(KzCanvas *canvas, int width, int height)
{
    drop_quads(canvas);
    kz_atlas_trim(&canvas->atlas);
    canvas->width = width;
    canvas->height = height;
    canvas->state.quads.sheet = 0;
    kz_canvas_reset(canvas);
}

void kz_canvas_expect_blank(const KzCanvas *canvas)
{
    if (canvas->quads.count) kz_misuse("KzCanvas", "what is drawn outside `draw`", "never shows");
}

void kz_canvas_reset(KzCanvas *canvas)
{
    kz_canvas_end_stamps(canvas);
    canvas->saved.count = 0;
    KzQuadState quads = {{0, 0, canvas->width, canvas->height}, .sheet = canvas->state.quads.sheet};
    /* Runs of one layer need no sorting, and so need not be parted. */
    for (uint32_t i = 0; i < canvas->runs.count; i++)
        if (canvas->runs.items[i].state.layer) quads.sheet = canvas->state.quads.sheet + 1;
    canvas->state = (KzCanvasState){.axis = kz_vec2(1, 0), .quads = quads, .opacity = 1};
}

void kz_canvas_set_time(KzCanvas *canvas, float time)
{
    canvas->time = time;
}

vec2s kz_canvas_size(const KzCanvas *canvas)
{
    return kz_vec2(canvas->width, canvas->height);
}

/* Transform and clip */

void kz_canvas_push(KzCanvas *canvas)
{
    *KZ_PUSH(canvas->saved) = canvas->state;
}

void kz_canvas_pop(KzCanvas *canvas)
{
    kz_canvas_end_stamps(canvas);
    if (canvas->saved.count > 0)
        canvas->state = canvas->saved.items[--canvas->saved.count];
    else
        KZ_MISUSE("the canvas", "has not been pushed");
}

void kz_canvas_translate(KzCanvas *canvas, vec2s offset)
{
    kz_canvas_end_stamps(canvas);
    canvas->state.origin = kz_canvas_to_pixel(canvas, offset);
}

void kz_canvas_scale(KzCanvas *canvas, float factor)
{
    kz_canvas_end_stamps(canvas);
    canvas->state.axis = glms_vec2_scale(canvas->state.axis, factor);
}

void kz_canvas_rotate(KzCanvas *canvas, float clockwise_radians)
{
    kz_canvas_end_stamps(canvas);
    vec2s turn = kz_vec2(cosf(clockwise_radians), sinf(clockwise_radians));
    canvas->state.axis = kz_vec2_turn(canvas->state.axis, turn);
}

vec2s kz_canvas_fit(KzCanvas *canvas, vec2s size)
{
    kz_canvas_end_stamps(canvas);
    float scale = fminf(canvas->width / size.x, canvas->height / size.y);
    if (!(scale > 0 && isfinite(scale))) scale = 1;
    canvas->state.origin = kz_vec2(0, 0);
    canvas->state.axis = kz_vec2(scale, 0);
    canvas->state.snaps = false;
    return glms_vec2_divs(kz_canvas_size(canvas), scale);
}

void kz_canvas_use_camera(KzCanvas *canvas, const KzCamera2 *camera, vec2s parallax)
{
    camera = KZ_OR_EMPTY(KzCamera2, camera);
    kz_canvas_end_stamps(canvas);
    KzRect view = kz_camera2_view(camera, kz_canvas_size(canvas), parallax);
    float scale = canvas->height / view.height;
    vec2s origin = kz_vec2(-view.x * scale, -view.y * scale);
    canvas->state.snaps = camera->whole_pixels;
    canvas->state.origin =
        camera->whole_pixels ? kz_vec2(roundf(origin.x), roundf(origin.y)) : origin;
    canvas->state.axis = kz_vec2(camera->whole_pixels ? roundf(scale) : scale, 0);
}

KzRect kz_canvas_view(const KzCanvas *canvas)
{
    KzGfxRect clip = canvas->state.quads.clip;
    vec2s low = kz_vec2(INFINITY, INFINITY), high = glms_vec2_negate(low);
    for (int i = 0; i < 4; i++) {
        vec2s corner = kz_canvas_from_pixel(
            canvas, kz_vec2(clip.x + (i & 1 ? clip.width : 0), clip.y + (i & 2 ? clip.height : 0)));
        low = glms_vec2_minv(low, corner);
        high = glms_vec2_maxv(high, corner);
    }
    return (KzRect){low.x, low.y, high.x - low.x, high.y - low.y};
}

vec2s kz_canvas_from_pixel(const KzCanvas *canvas, vec2s pixel)
{
    vec2s axis = canvas->state.axis;
    float squared = glms_vec2_norm2(axis);
    if (squared == 0) return kz_vec2(0, 0);
    vec2s inverse = kz_vec2(axis.x / squared, -axis.y / squared);
    return kz_vec2_turn(inverse, glms_vec2_sub(pixel, canvas->state.origin));
}

void kz_canvas_fade(KzCanvas *canvas, float opacity)
{
    kz_canvas_end_stamps(canvas);
    canvas->state.opacity *= glm_clamp_zo(opacity);
}

void kz_canvas_set_blend(KzCanvas *canvas, KzBlend blend)
{
    kz_canvas_end_stamps(canvas);
    canvas->state.quads.blend = KZ_IN_RANGE(blend, KZ_BLEND_SCREEN + 1) ? blend : KZ_BLEND_NORMAL;
}

void kz_canvas_set_layer(KzCanvas *canvas, int layer)
{
    kz_canvas_end_stamps(canvas);
    canvas->state.quads.layer = layer;
}

static int nearest_pixel_within(float value, int low, int high)
{
    return (int)roundf(fminf(fmaxf(value, low), high));
}

void kz_canvas_clip(KzCanvas *canvas, KzRect rect)
{
    kz_canvas_end_stamps(canvas);
    vec2s low = kz_canvas_to_pixel(canvas, kz_vec2(rect.x, rect.y)), high = low;
    for (int i = 1; i < 4; i++) {
        vec2s corner =
            kz_vec2(rect.x + (i & 1 ? rect.width : 0), rect.y + (i & 2 ? rect.height : 0));
        corner = kz_canvas_to_pixel(canvas, corner);
        low = glms_vec2_minv(low, corner);
        high = glms_vec2_maxv(high, corner);
    }
    KzGfxRect old = canvas->state.quads.clip;
    int left = nearest_pixel_within(low.x, old.x, old.x + old.width);
    int top = nearest_pixel_within(low.y, old.y, old.y + old.height);
    int right = nearest_pixel_within(high.x, left, old.x + old.width);
    int bottom = nearest_pixel_within(high.y, top, old.y + old.height);
    canvas->state.quads.clip = (KzGfxRect){left, top, right - left, bottom - top};
}

/* Runs */

static KzQuadRun *begin_run(KzCanvas *canvas)
{
    KzQuadRun *run = KZ_PUSH(canvas->runs);
    *run = (KzQuadRun){.first = canvas->quads.count, .state = canvas->state.quads};
    return run;
}

KzQuadRun *kz_canvas_repeat_run(KzCanvas *canvas)
{
    KzQuadRun *run = KZ_PUSH(canvas->runs);
    *run = run[-1];
    run->first = canvas->quads.count;
    run->page = NULL;
    run->stamp_count = 0;
    kz_asset_retain(canvas->assets, &kz_texture_kind, KZ_HANDLE(run->texture));
    return run;
}

static KzQuadRun *current_run(KzCanvas *canvas)
{
    kz_canvas_end_stamps(canvas);
    if (canvas->runs.count == 0) return begin_run(canvas);
    KzQuadRun *run = &canvas->runs.items[canvas->runs.count - 1];
    return memcmp(&run->state, &canvas->state.quads, sizeof run->state) == 0 ? run
                                                                             : begin_run(canvas);
}

KzQuad *kz_canvas_add_quad(KzCanvas *canvas)
{
    current_run(canvas);
    return KZ_PUSH(canvas->quads);
}

const KzQuadRun *kz_canvas_use_texture(KzCanvas *canvas, KzTextureId texture, KzSampler sampler)
{
    KzQuadRun *run = current_run(canvas);
    if (kz_run_takes(run, &canvas->state.quads, texture, &sampler)) return run;

    KzGfxTexture *image = kz_texture_gfx(canvas->assets, texture);
    if (!image) return NULL;
    if (run->image) run = begin_run(canvas);
    kz_asset_retain(canvas->assets, &kz_texture_kind, KZ_HANDLE(texture));
    const KzGfxTextureDesc *desc = kz_gfx_texture_desc(image);
    run->texture = texture;
    run->image = image;
    run->image_size = kz_vec2(desc->width, desc->height);
    run->image_kind = desc->format == KZ_GFX_RGBA8 ? KZ_QUAD_IMAGE : KZ_QUAD_LINEAR_IMAGE;
    run->sampler = sampler;
    return run;
}
