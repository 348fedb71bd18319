/* The clock with the cars that are left, and the speed with the run of swings. */
#include "view/hud/parts.h"

#define GAUGE_SPEED 45.0f /* m/s that fill it. */

enum { WARNING_TICKS = 15 * KZ_TICK_RATE };

void draw_clock(KzUi *ui, const void *user, vec2s size)
{
    const Game *game = ((const Hud *)user)->game;
    KzCanvas *canvas = canvas_of(ui);
    int left = PAR_TICKS - game->hunt.ticks;
    uint32_t color = left < 0 ? 0xc4bcd4 : left < WARNING_TICKS ? GOLD : IVORY;
    draw_bold(ui, kz_vec2(0, 18), outlined(44, color, KZ_ALIGN_START),
              clock_of(game->hunt.ticks).text);
    kz_hud_draw_gauge(ui, (KzRect){0, 46, size.x - 30, 11}, (float)left / PAR_TICKS,
                      kz_rgb(left < WARNING_TICKS ? RED : GOLD));
    for (int i = 0; i < CAR_COUNT; i++) {
        vec2s at = kz_vec2(13 + 32 * i, 78);
        bool is_loose = game->cars[i].state == CAR_LOOSE;
        kz_canvas_circle(
            canvas, at, 12,
            (KzPaint){is_loose ? car_color(i) : kz_rgba(INK, 0.7f), kz_rgb(INK), 2.5f});
        for (int slant = -1; !is_loose && slant <= 1; slant += 2)
            kz_canvas_line(canvas, kz_vec2(at.x - 6, at.y - 6 * slant),
                           kz_vec2(at.x + 6, at.y + 6 * slant), 3, car_color(i));
    }
}

void draw_speed(KzUi *ui, const void *user, vec2s size)
{
    const Hud *hud = user;
    KzCanvas *canvas = canvas_of(ui);
    kz_hud_draw_gauge(ui, (KzRect){0, size.y - 11, size.x, 11}, hud->speed / GAUGE_SPEED,
                      kz_rgb(RED));
    KzTextStyle number = outlined(40, IVORY, KZ_ALIGN_END),
                small = outlined(16, IVORY, KZ_ALIGN_END);
    kz_canvas_printf(canvas, kz_vec2(size.x - 48, size.y - 36), &number, "%.0f", hud->speed * 3.6f);
    kz_canvas_text(canvas, kz_vec2(size.x, size.y - 28), &small, "km/h");

    kz_canvas_fade(canvas, hud->swings_opacity);
    number = outlined(52, GOLD, KZ_ALIGN_END);
    kz_canvas_text(canvas, kz_vec2(size.x, size.y - 74), &small, kz_ui_text(ui, "hud.swings"));
    kz_canvas_printf(canvas, kz_vec2(size.x, size.y - 110 - 16 * hud->swings_pop), &number, "×%d",
                     hud->swings);
}
