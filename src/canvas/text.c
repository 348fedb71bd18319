/* Text on the canvas. Glyphs are drawn at the size that they have on the screen. */
#include "canvas/quad.h"

#include "core/misuse.h"

#include <stdarg.h>
#include <stdio.h>

/* Small glyphs are kept at several places within a pixel, so that their spacing is even. */
enum { SMALL_GLYPH_SIZE = 48, PLACES_IN_A_PIXEL = 4 };

typedef struct Painter {
    KzCanvas *canvas;
    vec2s position;
    KzColor color;
    KzGlyphShape shape;
    vec2s axis;  /* One texel of the atlas, on the screen. */
    float reach; /* Pixels from the pen, past which a glyph cannot be seen. */
    int places;  /* In a pixel, to which the pen is snapped. 0 if it is free. */
} Painter;

static bool is_near_clip(const Painter *painter, vec2s pen)
{
    KzGfxRect clip = painter->canvas->state.quads.clip;
    return pen.x > clip.x - painter->reach && pen.x < clip.x + clip.width + painter->reach &&
           pen.y > clip.y - painter->reach && pen.y < clip.y + clip.height + painter->reach;
}

static void paint_glyph(KzGlyph glyph, vec2s offset, void *user)
{
    const Painter *painter = user;
    KzCanvas *canvas = painter->canvas;
    vec2s pen = kz_canvas_to_pixel(canvas, glms_vec2_add(painter->position, offset));
    if (!is_near_clip(painter, pen)) return;

    KzGlyphShape shape = painter->shape;
    if (painter->places) {
        float x = roundf(pen.x * painter->places) / painter->places;
        pen = kz_vec2(floorf(x), roundf(pen.y));
        shape.shift = (int)((x - pen.x) * KZ_GLYPH_UNITS);
    }
    KzAtlasEntry entry = kz_atlas_find(&canvas->atlas, canvas->gfx, glyph, shape);
    KzGfxRect rect = entry.rect;
    if (rect.width == 0) return;

    KzQuad *quad = kz_canvas_add_quad(canvas);
    *quad = (KzQuad){
        .origin = glms_vec2_add(pen, kz_vec2_turn(painter->axis, kz_vec2(entry.left, entry.top))),
        .side_x = kz_vec2_turn(painter->axis, kz_vec2(rect.width, 0)),
        .side_y = kz_vec2_turn(painter->axis, kz_vec2(0, rect.height)),
        .detail = {rect.x, rect.y, rect.x + rect.width, rect.y + rect.height},
        .kind = KZ_QUAD_GLYPH,
    };
    kz_canvas_color(canvas, painter->color, quad->color);
}

/* To the nearest quarter of a pixel, which bounds the sizes that growing text passes through. */
static int to_glyph_units(float pixels)
{
    return (int)roundf(pixels * 4) * (KZ_GLYPH_UNITS / 4);
}

void kz_canvas_text(KzCanvas *canvas, vec2s position, const KzTextStyle *style, const char *text)
{
    text = KZ_TEXT(text);
    if (!canvas->builtin_font.generation)
        canvas->builtin_font = kz_font_share_builtin(canvas->assets);
    KzTypesetter setter = kz_typesetter(canvas->assets, canvas->builtin_font, style);
    float size = setter.style.size * kz_canvas_pixels_per_unit(canvas);
    if (!(size >= 1 && isfinite(size))) return;

    float drawn_size = fminf(size, KZ_MAX_GLYPH_SIZE);
    float texels_per_unit = drawn_size / setter.style.size;
    Painter painter = {
        .canvas = canvas,
        .shape.size = to_glyph_units(drawn_size),
        .axis = glms_vec2_divs(canvas->state.axis, texels_per_unit),
        .reach = 2 * size,
    };
    if (size == drawn_size && canvas->state.axis.y == 0 && canvas->state.axis.x > 0) {
        painter.axis = kz_vec2(1, 0);
        painter.places = size < SMALL_GLYPH_SIZE ? PLACES_IN_A_PIXEL : 1;
    }

    KzTextLayer layers[KZ_MAX_TEXT_LAYERS];
    int count = kz_typesetter_layers(&setter, layers);
    for (int i = 0; i < count; i++) {
        painter.position = glms_vec2_add(position, layers[i].offset);
        painter.color = layers[i].color;
        painter.shape.stroke = to_glyph_units(layers[i].stroke * texels_per_unit);
        kz_typesetter_visit(&setter, text, paint_glyph, &painter);
    }
}

void kz_canvas_printf(KzCanvas *canvas, vec2s position, const KzTextStyle *style,
                      const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0) return;

    KZ_RESERVE(canvas->formatted, (size_t)length + 1);
    va_start(arguments, format);
    vsnprintf(canvas->formatted.items, (size_t)length + 1, format, arguments);
    va_end(arguments);
    kz_canvas_text(canvas, position, style, canvas->formatted.items);
}
