/* Rectangles, circles and lines, which are all rounded boxes of one quad. */
#include "canvas/quad.h"

/* `direction` is that of the box's width, as a unit vector in the current units. */
static void add_box(KzCanvas *canvas, vec2s center, vec2s direction, vec2s size, KzPaint paint)
{
    float scale = kz_canvas_pixels_per_unit(canvas);
    float width = fabsf(size.x) * scale, height = fabsf(size.y) * scale;
    if (!(width > 0 && height > 0)) return;

    /* What is thinner than a pixel is drawn a pixel wide and fainter, so that it never flickers. */
    float opacity = fminf(width, 1) * fminf(height, 1);
    width = fmaxf(width, 1);
    height = fmaxf(height, 1);
    paint.fill.a *= opacity;
    paint.outline.a *= opacity;

    float radius = glm_clamp(paint.corner_radius * scale, 0, fminf(width, height) / 2);
    float outline_width = (paint.outline_width > 0 ? paint.outline_width : 1) * scale;
    vec2s axis = glms_vec2_divs(kz_vec2_turn(canvas->state.axis, direction), scale);
    KzQuad *quad = kz_canvas_add_quad(canvas);
    *quad = (KzQuad){
        .origin = kz_canvas_to_pixel(canvas, center),
        .side_x = axis,
        .side_y = kz_vec2(-axis.y, axis.x),
        .detail = {width / 2, height / 2, radius, outline_width},
        .kind = KZ_QUAD_BOX,
    };
    kz_canvas_color(canvas, paint.fill, quad->color);
    kz_canvas_color(canvas, paint.outline, quad->outline);
}

void kz_canvas_rect(KzCanvas *canvas, KzRect rect, KzPaint paint)
{
    vec2s center = kz_vec2(rect.x + rect.width / 2, rect.y + rect.height / 2);
    add_box(canvas, center, kz_vec2(1, 0), kz_vec2(rect.width, rect.height), paint);
}

void kz_canvas_circle(KzCanvas *canvas, vec2s center, float radius, KzPaint paint)
{
    if (radius <= 0) return;
    paint.corner_radius = radius;
    add_box(canvas, center, kz_vec2(1, 0), kz_vec2(2 * radius, 2 * radius), paint);
}

void kz_canvas_line(KzCanvas *canvas, vec2s from, vec2s to, float width, KzColor color)
{
    if (width <= 0) return;
    vec2s along = glms_vec2_sub(to, from);
    float length = glms_vec2_norm(along);
    vec2s direction = length > 0 ? glms_vec2_divs(along, length) : kz_vec2(1, 0);
    add_box(canvas, glms_vec2_lerp(from, to, 0.5f), direction, kz_vec2(length + width, width),
            (KzPaint){.fill = color, .corner_radius = width / 2});
}

void kz_canvas_fill(KzCanvas *canvas, KzColor color)
{
    kz_canvas_push(canvas);
    canvas->state.origin = kz_vec2(0, 0);
    canvas->state.axis = kz_vec2(1, 0);
    kz_canvas_rect(canvas, (KzRect){0, 0, canvas->width, canvas->height}, (KzPaint){color});
    kz_canvas_pop(canvas);
}
