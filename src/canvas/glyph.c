/* Turns one glyph into pixels. */
#include "canvas/font.h"

#include "core/memory.h"

#include FT_GLYPH_H
#include FT_STROKER_H

#include <string.h>

/* No honest glyph reaches further from the pen. */
enum { MAX_REACH_IN_EMS = 4 };

/* How much of a pixel lies within [low, high]. */
static float overlap(int pixel, float low, float high)
{
    return glm_clamp_zo(fminf(pixel + 1, high) - fmaxf(pixel, low));
}

static KzGlyphBitmap draw_missing_box(KzGlyphShape shape)
{
    float em = (float)shape.size / KZ_GLYPH_UNITS, stroke = (float)shape.stroke / KZ_GLYPH_UNITS;
    float margin = 0.1f * em - stroke, wall = fmaxf(0.06f * em, 1) + 2 * stroke;
    float left = margin, right = KZ_MISSING_GLYPH_ADVANCE * em - margin;
    float top = -0.75f * em - stroke, bottom = stroke;

    KzGlyphBitmap box = {.left = (int)floorf(left), .top = (int)floorf(top)};
    box.width = (int)ceilf(right) - box.left;
    box.height = (int)ceilf(bottom) - box.top;
    uint8_t *pixel = box.coverage = kz_alloc(box.width, box.height);
    for (int y = box.top; y < box.top + box.height; y++) {
        for (int x = box.left; x < box.left + box.width; x++) {
            float whole = overlap(x, left, right) * overlap(y, top, bottom);
            float hole =
                overlap(x, left + wall, right - wall) * overlap(y, top + wall, bottom - wall);
            *pixel++ = (uint8_t)(255 * (whole - hole) + 0.5f);
        }
    }
    return box;
}

static bool thicken(FT_Glyph *outline, int stroke)
{
    FT_Stroker stroker;
    if (FT_Stroker_New((*outline)->library, &stroker) != 0) return false;
    FT_Stroker_Set(stroker, stroke, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
    bool ok = FT_Glyph_StrokeBorder(outline, stroker, false, true) == 0;
    FT_Stroker_Done(stroker);
    return ok;
}

static bool is_of_sane_size(FT_Glyph outline, KzGlyphShape shape)
{
    FT_BBox box;
    FT_Glyph_Get_CBox(outline, FT_GLYPH_BBOX_SUBPIXELS, &box);
    FT_Pos reach = MAX_REACH_IN_EMS * shape.size;
    return box.xMin > -reach && box.yMin > -reach && box.xMax < reach && box.yMax < reach;
}

static KzGlyphBitmap copy_bitmap(FT_BitmapGlyph drawn)
{
    const FT_Bitmap *from = &drawn->bitmap;
    if (from->pixel_mode != FT_PIXEL_MODE_GRAY || !from->width || !from->rows)
        return (KzGlyphBitmap){0};
    KzGlyphBitmap bitmap = {drawn->left, -drawn->top, (int)from->width, (int)from->rows,
                            kz_alloc(from->width, from->rows)};
    for (int y = 0; y < bitmap.height; y++)
        memcpy(bitmap.coverage + y * bitmap.width, from->buffer + y * from->pitch, from->width);
    return bitmap;
}

KzGlyphBitmap kz_glyph_rasterize(KzGlyph glyph, KzGlyphShape shape)
{
    enum { DOTS_PER_INCH = 72 }; /* At which a point is a pixel. */
    KzGlyphBitmap bitmap = {0};
    if (shape.size < KZ_GLYPH_UNITS) return bitmap;
    if (glyph.index == 0) return draw_missing_box(shape);

    FT_Face face = glyph.font->face;
    FT_Glyph image;
    if (FT_Set_Char_Size(face, 0, shape.size, DOTS_PER_INCH, DOTS_PER_INCH) != 0 ||
        FT_Load_Glyph(face, glyph.index, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0 ||
        FT_Get_Glyph(face->glyph, &image) != 0)
        return bitmap;
    FT_Vector shift = {shape.shift, 0};
    if (is_of_sane_size(image, shape) && (!shape.stroke || thicken(&image, shape.stroke)) &&
        FT_Glyph_To_Bitmap(&image, FT_RENDER_MODE_NORMAL, &shift, true) == 0)
        bitmap = copy_bitmap((FT_BitmapGlyph)image);
    FT_Done_Glyph(image);
    return bitmap;
}
