#include "widgets.h"

#define ACCENT 0xffb454
#define PADDING 9.0f

static bool reaches(const Widgets *ui, KzRect rect, vec2s point)
{
    return kz_rect_contains(rect, point) && kz_rect_contains(ui->clip, point);
}

void widget_card(const Widgets *ui, KzRect rect)
{
    if (ui->canvas)
        kz_canvas_rect(
            ui->canvas, rect,
            (KzPaint){kz_rgba(0x161a23, 0.92f), kz_rgba(0xffffff, 0.08f), .corner_radius = 10});
}

void widget_label(const Widgets *ui, KzRect rect, const char *text, Tone tone, KzAlign align,
                  float size)
{
    static const uint32_t colors[] = {0xe9edf4, 0x8f9aad, ACCENT, 0xff8a7a};
    if (!ui->canvas) return;
    KzTextStyle style = {.size = size > 0 ? size : WIDGET_TEXT_SIZE,
                         .color = kz_rgb(colors[tone]),
                         .align_x = align,
                         .align_y = KZ_ALIGN_CENTER};
    float x = rect.x + PADDING + (rect.width - 2 * PADDING) * (float)align / KZ_ALIGN_END;
    kz_canvas_push(ui->canvas);
    kz_canvas_clip(ui->canvas, rect);
    kz_canvas_text(ui->canvas, kz_vec2(x, rect.y + rect.height / 2), &style, text);
    kz_canvas_pop(ui->canvas);
}

bool widget_button(const Widgets *ui, KzRect rect, const char *text, KzAlign align, bool lit)
{
    bool hovered = reaches(ui, rect, ui->mouse);
    if (!ui->canvas) return hovered && ui->pressed;
    KzColor fill = lit ? kz_rgba(ACCENT, 0.16f) : kz_rgba(0xffffff, 0.07f);
    if (lit || hovered) kz_canvas_rect(ui->canvas, rect, (KzPaint){fill, .corner_radius = 6});
    widget_label(ui, rect, text, lit ? TONE_ACCENT : TONE_PLAIN, align, 0);
    return false;
}

bool widget_slider(const Widgets *ui, KzRect rect, float *value)
{
    const float thickness = 4, knob = 6;
    float left = rect.x + PADDING, length = rect.width - 2 * PADDING, y = rect.y + rect.height / 2;
    if (!ui->canvas) {
        bool dragged = ui->held && reaches(ui, rect, ui->grip);
        if (dragged) *value = glm_clamp_zo((ui->mouse.x - left) / length);
        return dragged;
    }
    vec2s start = kz_vec2(left, y), at = kz_vec2(left + length * glm_clamp_zo(*value), y);
    kz_canvas_line(ui->canvas, start, kz_vec2(left + length, y), thickness, kz_rgb(0x39414f));
    kz_canvas_line(ui->canvas, start, at, thickness, kz_rgb(ACCENT));
    kz_canvas_circle(ui->canvas, at, knob, (KzPaint){kz_rgb(*value > 0 ? ACCENT : 0x8f9aad)});
    return false;
}
