/* Inside the canvas: every call adds quads, in pixels, and a flush draws them. */
#pragma once

#include "canvas/atlas.h"
#include "canvas/canvas.h"
#include "canvas/easels.h"
#include "canvas/shading.h"
#include "core/text.h"

#include <string.h>

/* What a quad's fields mean. canvas.glsl has the same numbers. */
typedef enum KzQuadKind {
    /* Its centre and two unit axes; the detail is half its size, its radius and its outline. */
    KZ_QUAD_BOX,
    /* Three corners; the detail is the opacity of each. */
    KZ_QUAD_TRIANGLE,
    /* The rest: a corner and two sides; the detail is the texel at that corner, and opposite. */
    KZ_QUAD_GLYPH,
    KZ_QUAD_IMAGE,
    KZ_QUAD_LINEAR_IMAGE, /* Its texture reads as linear light. */
    KZ_QUAD_SCREEN,       /* A copy of the picture so far. */

    /* Flags on an image, which leave its sums to the GPU: the origin is in the canvas's units, the
     * detail is its source, and the sides are the canvas's axis and origin. */
    KZ_QUAD_STAMP = 8,
    KZ_QUAD_SNAPS = 16,
} KzQuadKind;

typedef struct KzQuad {
    vec2s origin;
    float detail[4];
    vec2s side_x, side_y; /* From here on, the stamps of a run are alike. */
    uint8_t color[4], outline[4];
    uint32_t kind;
} KzQuad;

/* What the quads of a run have in common, besides a texture. It has no padding. */
typedef struct KzQuadState {
    KzGfxRect clip; /* From the top left. */
    KzBlend blend;
    int layer;
    int sheet;   /* Counts the resets. Layers are sorted within each. */
    int shading; /* In the canvas's `shadings`, from 1. */
} KzQuadState;

/* Quads that one draw call can take. */
typedef struct KzQuadRun {
    uint32_t first;
    uint32_t count, number; /* The flush fills these in. Runs are numbered as they began. */
    KzQuadState state;
    KzTextureId texture; /* Zero until it has a sprite. The run is a user of it. */
    KzGfxTexture *image;
    vec2s image_size;
    KzQuadKind image_kind;
    KzSampler sampler;
    /* In place of quads, a run may have stamps that are on the GPU already. */
    KzGfxBuffer *page;
    uint32_t first_stamp, stamp_count;
    KzQuad like;
} KzQuadRun;

/* A point goes to origin + x * axis + y * (axis turned clockwise). */
typedef struct KzCanvasState {
    vec2s origin, axis;
    KzQuadState quads;
    float opacity;
    bool snaps; /* Upright sprites keep to whole pixels. */
} KzCanvasState;

typedef KZ_ARRAY(KzCanvasState) KzCanvasStates;
typedef KZ_ARRAY(KzQuad) KzQuads;
typedef KZ_ARRAY(KzQuadRun) KzQuadRuns;

enum { KZ_QUEUED_STAMPS = 1024 };

typedef struct KzStamps {
    KzStamp queued[KZ_QUEUED_STAMPS];
    bool are_queued;
    KzQuad like; /* What those have in common. */
    KZ_ARRAY(KzGfxBuffer *) pages;
    uint32_t pages_used, page_fill; /* In this frame; and the stamps in the last of those. */
} KzStamps;

/* What waits for the screen while a texture is drawn on. */
typedef struct KzCanvasAside {
    int width, height;
    KzCanvasState state;
    KzCanvasStates saved;
    KzQuads quads;
    KzQuadRuns runs;
} KzCanvasAside;

struct KzCanvas {
    KzStampQueue queue; /* It is full unless stamps are queued. */
    KzAssets *assets;
    KzGfx *gfx;
    int width, height;
    KzCanvasState state;
    KzCanvasStates saved;
    KzQuads quads;
    KzQuadRuns runs;
    KZ_ARRAY(KzShadingUse) shadings;
    float time; /* Seconds, for shaders. */

    KzEasels easels;
    KzCanvasAside aside;

    KzStamps stamps;
    KzAtlas atlas;
    KzFontId builtin_font; /* Held from the first text on. */

    /* Scratch, kept so that a steady frame does not allocate. */
    KZ_ARRAY(vec2s) corners, miters;
    KZ_ARRAY(uint32_t) uncut;
    KzString formatted;
    KZ_ARRAY(KzQuad) sorted_quads;

    KzPixelShader plain; /* With no source. */
    KzGfxBuffer *quad_buffer, *screen_buffer, *shading_buffer;
};

/* Forgets the quads and runs, but not what they may share with those set aside. */
void kz_canvas_drop_runs(KzCanvas *canvas);

/* Draws them, on the screen or on what stands for it. */
bool kz_canvas_draw_runs(KzCanvas *canvas, KzError *err);

/* Appends a quad, under the current clip, for the caller to fill. */
KzQuad *kz_canvas_add_quad(KzCanvas *canvas);

/* Begins a run with the state and the texture of the last. */
KzQuadRun *kz_canvas_repeat_run(KzCanvas *canvas);

void kz_canvas_empty_queue(KzCanvas *canvas);

/* Call it before the state changes, or anything else is drawn. */
static inline void kz_canvas_end_stamps(KzCanvas *canvas)
{
    if (canvas->stamps.are_queued) kz_canvas_empty_queue(canvas);
}

/* Whether a run can take a sprite as it is. */
static inline bool kz_run_takes(const KzQuadRun *run, const KzQuadState *state, KzTextureId texture,
                                const KzSampler *sampler)
{
    return run->image && KZ_SAME_ID(run->texture, texture) &&
           run->sampler.wrap_u == sampler->wrap_u && run->sampler.wrap_v == sampler->wrap_v &&
           run->sampler.nearest == sampler->nearest &&
           run->sampler.no_mipmaps == sampler->no_mipmaps &&
           memcmp(&run->state, state, sizeof *state) == 0;
}

/* Draws the look's source on the rectangle from `low` to `high`. Unless the canvas is turned, its
 * edges fall on whole pixels, so that neighbours meet exactly. With `swap`, the source's x and y
 * are exchanged before any flip. */
void kz_canvas_tile(KzCanvas *canvas, const KzSprite *look, vec2s low, vec2s high, bool swap);

/* The run for a sprite: it has this texture and sampler, and the current clip. NULL if the texture
 * is stale. The next quad joins it. */
const KzQuadRun *kz_canvas_use_texture(KzCanvas *canvas, KzTextureId texture, KzSampler sampler);

/* Writes a quad's colour, under the current opacity. */
static inline void kz_canvas_color(const KzCanvas *canvas, KzColor color, uint8_t bytes[4])
{
    color.a *= canvas->state.opacity;
    kz_color_to_bytes(color, bytes);
}

/* Turns and scales `vector` as `axis` is turned and scaled from (1, 0). */
static inline vec2s kz_vec2_turn(vec2s axis, vec2s vector)
{
    return kz_vec2(axis.x * vector.x - axis.y * vector.y, axis.y * vector.x + axis.x * vector.y);
}

static inline vec2s kz_canvas_to_pixel(const KzCanvas *canvas, vec2s point)
{
    return glms_vec2_add(canvas->state.origin, kz_vec2_turn(canvas->state.axis, point));
}

static inline float kz_canvas_pixels_per_unit(const KzCanvas *canvas)
{
    return glms_vec2_norm(canvas->state.axis);
}
