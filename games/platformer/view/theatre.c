#include "view/theatre.h"

#include <stdio.h>

KzTheme theatre_theme(void)
{
    return (KzTheme){.panel = kz_rgba(PLUM, 0.94f),
                     .border = kz_rgb(YELLOW),
                     .text = kz_rgb(CREAM),
                     .accent = kz_rgb(RED),
                     .heading = kz_rgb(YELLOW),
                     .corner_radius = 16};
}

void draw_lettering(KzCanvas *canvas, vec2s at, float size, uint32_t color, KzAlign align,
                    const char *text)
{
    bool is_japanese = (unsigned char)text[0] >= 0xe3; /* Its strokes lie too close to be plump. */
    KzTextStyle style = {.size = size,
                         .color = kz_rgb(color),
                         .align_x = align,
                         .align_y = KZ_ALIGN_CENTER,
                         .weight = size / (is_japanese ? 90 : 32),
                         .outline_width = 1 + size / 16,
                         .outline = kz_rgb(PLUM),
                         .shadow = kz_rgb(PLUM),
                         .shadow_offset = {{0, size / 18}}};
    kz_canvas_text(canvas, at, &style, text);
}

void draw_pelmet(KzCanvas *canvas, vec2s screen)
{
    const float height = 46, radius = 40, pitch = 64;
    int count = (int)(screen.x / 2 / pitch) + 1;
    for (int pass = 0; pass < 3; pass++)
        for (int i = -count; i <= count; i++) {
            const KzColor colors[] = {kz_rgba(PLUM, 0.25f), kz_rgb(YELLOW),
                                      kz_rgb(i % 2 ? VELVET : 0xd63444)};
            float drop = 9 - 4.5f * pass;
            kz_canvas_rect(canvas,
                           (KzRect){screen.x / 2 + (i - 0.5f) * pitch - 0.5f, -radius, pitch + 1,
                                    radius + height + 18 + drop},
                           (KzPaint){colors[pass], .corner_radius = 26});
        }
}

void draw_curtains(KzCanvas *canvas, vec2s screen, float shut)
{
    enum { FOLDS = 8 };
    float reach = screen.x / 2 * shut, width = fmaxf(reach / FOLDS, 26);
    for (int side = -1; shut > 0 && side <= 1; side += 2)
        for (int fold = 0; fold < FOLDS; fold++) {
            float inner = screen.x / 2 + side * (screen.x / 2 - reach + fold * width);
            KzRect strip = {side < 0 ? inner - width : inner, 0, width, screen.y};
            kz_canvas_rect(canvas, (KzRect){strip.x - 0.5f, 0, width + 1, screen.y},
                           (KzPaint){kz_rgb(VELVET)});
            kz_canvas_gradient(canvas, strip, kz_vec2(side, 0), kz_rgba(PLUM, 0.55f));
            if (!fold)
                kz_canvas_rect(canvas, (KzRect){inner - 3, 0, 6, screen.y},
                               (KzPaint){kz_rgb(YELLOW)});
        }
}

KzPhrase clock_text(int ticks)
{
    KzPhrase clock;
    int seconds = (ticks + KZ_TICK_RATE - 1) / KZ_TICK_RATE;
    snprintf(clock.text, sizeof clock.text, "%d:%02d", seconds / 60, seconds % 60);
    return clock;
}
