/* The quick-time event: the four inputs in a row, with the one that is due drawn large. */
#include "view/hud/parts.h"

#include "view/controls.h"

static void draw_cue(const Hud *hud, vec2s at, int index)
{
    const Cues *cues = &hud->game->hero.ride.cues;
    KzCanvas *canvas = canvas_of(hud->ui);
    bool is_due = index == cues->done, is_done = index < cues->done;
    float radius = is_due ? 54 + 14 * hud->cue_pop : 36;
    kz_canvas_circle(canvas, at, radius,
                     (KzPaint){is_done ? kz_rgb(GOLD) : kz_rgba(INK, 0.82f),
                               kz_rgba(is_due ? GOLD : IVORY, is_due ? 1 : 0.4f), is_due ? 5 : 2});
    if (is_done) {
        draw_check(canvas, at, 16, kz_rgb(INK));
        return;
    }
    KzControl control = kz_prompt_binding(hud->ui, cue_prompt(cues->wanted[index])).positive;
    float height = 1.1f * radius, width = kz_prompt_control_width(hud->ui, height, control);
    kz_prompt_draw_control(hud->ui, at, height * fminf(1.6f * radius / width, 1), control);
}

void draw_cues(KzUi *ui, const void *user, vec2s size)
{
    const Hud *hud = user;
    float left = (float)hud->game->hero.ride.cues.ticks_left / CUES_TICKS;
    for (int i = 0; i < CUES_PER_EVENT; i++)
        draw_cue(hud, kz_vec2(size.x * (i + 0.5f) / CUES_PER_EVENT, 48), i);
    kz_hud_draw_gauge(ui, (KzRect){30, size.y - 14, size.x - 60, 14}, left,
                      kz_rgb(left < 0.3f ? RED : GOLD));
}
