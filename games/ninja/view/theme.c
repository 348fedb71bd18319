#include "view/theme.h"

#include <stdio.h>

KzTheme ninja_theme(void)
{
    return (KzTheme){.panel = kz_rgba(INK, 0.88f),
                     .text = kz_rgb(IVORY),
                     .accent = kz_rgb(RED),
                     .heading = kz_rgb(GOLD),
                     .corner_radius = 4,
                     .slant = 0.3f};
}

KzTextStyle outlined(float size, uint32_t color, KzAlign align)
{
    return (KzTextStyle){.size = size,
                         .color = kz_rgb(color),
                         .align_x = align,
                         .align_y = KZ_ALIGN_CENTER,
                         .outline_width = 1.8f + size / 25,
                         .outline = kz_rgba(INK, 0.9f)};
}

KzCanvas *canvas_of(KzUi *ui)
{
    return kz_app_canvas(kz_ui_app(ui));
}

void draw_bold(KzUi *ui, vec2s at, KzTextStyle style, const char *text)
{
    style.weight = style.size / 45;
    kz_canvas_text(canvas_of(ui), at, &style, text);
}

Clock clock_of(int ticks)
{
    Clock clock;
    int seconds = ticks / KZ_TICK_RATE;
    snprintf(clock.text, sizeof clock.text, "%d:%02d.%02d", seconds / 60, seconds % 60,
             ticks % KZ_TICK_RATE * 100 / KZ_TICK_RATE);
    return clock;
}

const char *rank_name(Rank rank)
{
    static const char *const keys[] = {"rank.none", "rank.clear", "rank.great", "rank.perfect"};
    return keys[rank];
}
