/* 2D drawing, over the world and in the order given. Each frame starts empty, with units of one
 * pixel, the origin at the top left, and +Y down. Shapes and text are anti-aliased. A run of
 * shapes, text and sprites of one texture becomes one draw call. */
#pragma once

#include <kaze/camera2.h>
#include <kaze/font.h>
#include <kaze/texture.h>

#include <string.h>

typedef struct KzCanvas KzCanvas;

/* How a shape is painted. The outline lies inside the edge of a rectangle or circle, and astride
 * that of a polygon. */
typedef struct KzPaint {
    KzColor fill;        /* Zero is none. */
    KzColor outline;     /* Zero is none. */
    float outline_width; /* 0 means 1. */
    float corner_radius; /* Of a rectangle. */
} KzPaint;

typedef struct KzSprite {
    KzTextureId texture;
    vec2s position; /* Of the pivot. */
    vec2s size;     /* Zero is that of the source. */
    vec2s pivot;    /* From (0, 0), the top left, to (1, 1). */
    float rotation; /* Radians, clockwise about the pivot. */
    KzRect source;  /* In texels. Zero is the whole texture. Its neighbours never bleed in. */
    KzColor tint;   /* Zero is white. */
    bool flip_x, flip_y;
    KzSampler sampler;
    vec2s repeat; /* Unless zero, the source repeats at this size from the top left, to fill it. */
} KzSprite;

typedef enum KzBlend {
    KZ_BLEND_NORMAL,
    KZ_BLEND_ADD,      /* For light and fire. */
    KZ_BLEND_MULTIPLY, /* For shade and stains. */
    KZ_BLEND_SCREEN,   /* Lightens, and never passes white. */
} KzBlend;

/* Of the screen, in pixels. */
vec2s kz_canvas_size(const KzCanvas *canvas);

/* Save and restore the transform, clip, opacity, blend, layer and shading. */
void kz_canvas_push(KzCanvas *canvas);
void kz_canvas_pop(KzCanvas *canvas);

/* Each applies to what is drawn afterwards, inside the transform so far. */
void kz_canvas_translate(KzCanvas *canvas, vec2s offset);
void kz_canvas_scale(KzCanvas *canvas, float factor);
void kz_canvas_rotate(KzCanvas *canvas, float clockwise_radians);

/* Replaces the transform with the largest scale at which a layout of `size` fits on the screen.
 * Returns the screen's size in the new units, which is no less than `size` either way. */
vec2s kz_canvas_fit(KzCanvas *canvas, vec2s size);

/* Replaces the transform with a camera's, for things that scroll `parallax` times as fast as the
 * world. With whole pixels, upright sprites then keep to them too. */
void kz_canvas_use_camera(KzCanvas *canvas, const KzCamera2 *camera, vec2s parallax);

/* The upright box around the clip, in the current units: what can be seen. */
KzRect kz_canvas_view(const KzCanvas *canvas);

/* Takes a pixel, such as the mouse's position, to the current units. */
vec2s kz_canvas_from_pixel(const KzCanvas *canvas, vec2s pixel);

/* Narrows the clip to the upright box of whole pixels around a rectangle. */
void kz_canvas_clip(KzCanvas *canvas, KzRect rect);

/* Multiplies the opacity of all that is drawn afterwards. */
void kz_canvas_fade(KzCanvas *canvas, float opacity);

/* These apply to all that is drawn afterwards. Within one `draw` callback, a higher layer lies over
 * a lower one whichever is given first. They start as KZ_BLEND_NORMAL and 0. */
void kz_canvas_set_blend(KzCanvas *canvas, KzBlend blend);
void kz_canvas_set_layer(KzCanvas *canvas, int layer);

/* Until kz_canvas_end_texture, the canvas and kz_world_draw draw on a texture instead of the
 * screen, in any callback. It starts clear, with a fresh transform. These do not nest. Returns
 * false, and needs no end, unless the texture was made with a size. */
bool kz_canvas_begin_texture(KzCanvas *canvas, KzTextureId texture);

/* Gives the texture its picture, and goes back to the screen as that was left. */
void kz_canvas_end_texture(KzCanvas *canvas);

/* Covers all that is within the clip. */
void kz_canvas_fill(KzCanvas *canvas, KzColor color);

void kz_canvas_rect(KzCanvas *canvas, KzRect rect, KzPaint paint);
void kz_canvas_circle(KzCanvas *canvas, vec2s center, float radius, KzPaint paint);

/* Shades a rectangle from `color` at the side that `from` points to, to clear at the opposite one.
 * `from` is one of (-1, 0), (1, 0), (0, -1) and (0, 1). Its edges are not smoothed. */
void kz_canvas_gradient(KzCanvas *canvas, KzRect rect, vec2s from, KzColor color);

/* A band along a circle. Angles are radians clockwise from the top, and its ends are square. */
void kz_canvas_arc(KzCanvas *canvas, vec2s center, float radius, float from, float to, float width,
                   KzColor color);

/* Its ends are round. */
void kz_canvas_line(KzCanvas *canvas, vec2s from, vec2s to, float width, KzColor color);

/* Convex or concave, in either winding, with edges that do not cross. */
void kz_canvas_polygon(KzCanvas *canvas, const vec2s *points, int count, KzPaint paint);

/* A stale texture draws nothing. */
void kz_canvas_sprite(KzCanvas *canvas, const KzSprite *sprite);

/* These three are only for kz_canvas_stamp. A canvas begins with its queue. */
typedef struct KzStamp {
    KzRect source;
    vec2s position;
} KzStamp;
typedef struct KzStampQueue {
    KzStamp *next, *end;
    KzTextureId texture;
} KzStampQueue;
KzStamp *kz_canvas_make_room(KzCanvas *canvas, KzTextureId texture);

/* The cheapest sprite, for crowds: `source` upright at its own size, with square pixels and its top
 * left at `position`. */
static inline void kz_canvas_stamp(KzCanvas *canvas, KzTextureId texture, KzRect source,
                                   vec2s position)
{
    KzStampQueue *queue = (KzStampQueue *)(void *)canvas;
    KzStamp *stamp = queue->next;
    if (stamp == queue->end || memcmp(&queue->texture, &texture, sizeof texture) != 0)
        stamp = kz_canvas_make_room(canvas, texture);
    stamp->source = source;
    stamp->position = position;
    queue->next = stamp + 1;
}

/* UTF-8, with '\n' between lines. A glyph that no font has shows as a box, and warns once. */
void kz_canvas_text(KzCanvas *canvas, vec2s position, const KzTextStyle *style, const char *text);
void kz_canvas_printf(KzCanvas *canvas, vec2s position, const KzTextStyle *style,
                      const char *format, ...) KZ_PRINTF(4, 5);
