/* Text drawn on the CPU, into an image. */
#include "canvas/font.h"

#include "core/misuse.h"

#include <string.h>

typedef struct Painter {
    KzImage *image;
    vec2s position;
    uint8_t color[4];
    KzGlyphShape shape;
} Painter;

/* Both have straight alpha. */
static void blend(uint8_t *pixel, const uint8_t color[4], uint8_t coverage)
{
    float over = color[3] * coverage / (255.0f * 255.0f), under = pixel[3] / 255.0f * (1 - over);
    if (over == 0) return;
    for (int i = 0; i < 3; i++)
        pixel[i] = (uint8_t)((color[i] * over + pixel[i] * under) / (over + under) + 0.5f);
    pixel[3] = (uint8_t)((over + under) * 255 + 0.5f);
}

static void paint_glyph(KzGlyph glyph, vec2s offset, void *user)
{
    const Painter *painter = user;
    KzImage *image = painter->image;
    vec2s pen = glms_vec2_add(painter->position, offset);
    KzGlyphShape shape = painter->shape;
    shape.shift = (int)((pen.x - floorf(pen.x)) * KZ_GLYPH_UNITS);
    KzGlyphBitmap bitmap = kz_glyph_rasterize(glyph, shape);

    int left = (int)floorf(pen.x) + bitmap.left, top = (int)roundf(pen.y) + bitmap.top;
    const uint8_t *coverage = bitmap.coverage;
    for (int y = top; y < top + bitmap.height; y++) {
        for (int x = left; x < left + bitmap.width; x++, coverage++) {
            if (x < 0 || y < 0 || x >= image->width || y >= image->height) continue;
            uint8_t *pixel = (uint8_t *)image->pixels + 4 * ((size_t)y * image->width + x);
            blend(pixel, painter->color, *coverage);
        }
    }
    free(bitmap.coverage);
}

/* Clear pixels take the colour of the ink beside them, so that filtering shows no dark fringe. */
static bool create_clear_image(KzImage *image, vec2s size, KzColor ink, KzError *err)
{
    if (!(size.x <= KZ_IMAGE_MAX_SIZE && size.y <= KZ_IMAGE_MAX_SIZE))
        return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "the text is more than %d pixels across",
                            KZ_IMAGE_MAX_SIZE);
    int width = (int)fmaxf(ceilf(size.x), 1), height = (int)fmaxf(ceilf(size.y), 1);
    size_t count = (size_t)width * height;
    uint8_t *pixels = malloc(4 * count), clear[4];
    if (!pixels) return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory");
    ink.a = 0;
    kz_color_to_bytes(ink, clear);
    for (size_t i = 0; i < count; i++) memcpy(pixels + 4 * i, clear, sizeof clear);
    *image = (KzImage){width, height, KZ_PIXEL_RGBA8, pixels};
    return true;
}

static bool render(const KzTypesetter *setter, const char *text, KzImage *image, KzError *err)
{
    const KzTextStyle *style = &setter->style;
    if (style->size > KZ_MAX_GLYPH_SIZE)
        return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "text in an image is at most %d pixels tall",
                            KZ_MAX_GLYPH_SIZE);
    KzTextLayer layers[KZ_MAX_TEXT_LAYERS];
    int count = kz_typesetter_layers(setter, layers);
    vec2s size = kz_typesetter_measure(setter, text), shadow = style->shadow_offset;
    float margin = ceilf(style->outline_width + style->weight);
    vec2s whole =
        kz_vec2(size.x + 2 * margin + fabsf(shadow.x), size.y + 2 * margin + fabsf(shadow.y));
    if (!create_clear_image(image, whole, layers[0].color, err)) return false;

    vec2s position =
        kz_vec2(margin + fmaxf(-shadow.x, 0) + size.x * kz_align_share(style->align_x),
                margin + fmaxf(-shadow.y, 0) + size.y * kz_align_share(style->align_y));
    for (int i = 0; i < count; i++) {
        Painter painter = {
            .image = image,
            .position = glms_vec2_add(position, layers[i].offset),
            .shape = {(int)(style->size * KZ_GLYPH_UNITS),
                      (int)(layers[i].stroke * KZ_GLYPH_UNITS)},
        };
        kz_color_to_bytes(layers[i].color, painter.color);
        kz_typesetter_visit(setter, text, paint_glyph, &painter);
    }
    return true;
}

bool kz_text_render(KzAssets *assets, const KzTextStyle *style, const char *text, KzImage *image,
                    KzError *err)
{
    text = KZ_TEXT(text);
    *image = (KzImage){0};
    KzFontId builtin = kz_font_share_builtin(assets);
    KzTypesetter setter = kz_typesetter(assets, builtin, style);
    bool ok = render(&setter, text, image, err);
    kz_font_release(assets, builtin);
    return ok;
}
