/* The list of missions, and the banner that sweeps across the screen. */
#include "view/hud/parts.h"

#define BANNER_SECONDS 1.7f

void draw_check(KzCanvas *canvas, vec2s at, float size, KzColor color)
{
    vec2s bottom = kz_vec2(at.x - 0.3f * size, at.y + 0.7f * size);
    kz_canvas_line(canvas, kz_vec2(at.x - size, at.y), bottom, 0.4f * size, color);
    kz_canvas_line(canvas, bottom, kz_vec2(at.x + size, at.y - 0.7f * size), 0.4f * size, color);
}

void draw_missions(KzUi *ui, const Hunt *hunt, KzRect rect)
{
    static const char *const keys[MISSION_COUNT] = {"mission.all", "mission.time", "mission.clean"};
    KzCanvas *canvas = canvas_of(ui);
    for (Mission mission = 0; mission < MISSION_COUNT; mission++) {
        Outcome outcome = hunt_mission(hunt, mission);
        vec2s at = kz_vec2(rect.x + 12, rect.y + rect.height * (mission + 0.5f) / MISSION_COUNT);
        KzTextStyle style = kz_ui_style(ui, 0.85f, KZ_ALIGN_START);
        style.color.a = outcome == OUTCOME_LOST ? 0.45f : 1;
        kz_canvas_circle(canvas, at, 12,
                         outcome == OUTCOME_WON ? (KzPaint){kz_rgb(GOLD)}
                                                : (KzPaint){.outline = style.color, 2});
        if (outcome == OUTCOME_WON) draw_check(canvas, at, 6.5f, kz_rgb(INK));
        if (outcome == OUTCOME_LOST)
            kz_canvas_line(canvas, kz_vec2(at.x - 9, at.y + 9), kz_vec2(at.x + 9, at.y - 9), 3,
                           kz_rgb(RED));
        KzPhrase text = kz_ui_phrase(ui, keys[mission], KZ_WITH({"count", .number = hunt->caught}));
        kz_canvas_text(canvas, kz_vec2(at.x + 26, at.y), &style, text.text);
    }
}

void draw_briefing(KzUi *ui, const void *user, vec2s size)
{
    const Hud *hud = user;
    kz_ui_draw_panel(ui, (KzRect){0, 0, size.x, size.y});
    KzTextStyle heading = kz_ui_style(ui, 0.8f, KZ_ALIGN_START);
    heading.color = kz_rgb(GOLD);
    kz_canvas_text(canvas_of(ui), kz_vec2(22, 28), &heading, kz_ui_text(ui, "mission.heading"));
    draw_missions(ui, &hud->game->hunt, (KzRect){22, 46, size.x - 44, size.y - 60});
}

void draw_banner(KzUi *ui, const void *user, vec2s size)
{
    const Banner *banner = &((const Hud *)user)->banner;
    if (!banner->key || banner->age > BANNER_SECONDS) return;
    const float width = 560, height = 84, sweep = 0.22f;
    float in = kz_ease_span(KZ_EASE_OUT, banner->age, 0, sweep);
    float out = kz_ease_span(KZ_EASE_IN, banner->age, BANNER_SECONDS - sweep, sweep);
    KzCanvas *canvas = canvas_of(ui);
    kz_canvas_fade(canvas, in - out);
    kz_canvas_translate(
        canvas,
        kz_vec2(size.x / 2 + size.x / 2 * (1 - in - out) - 14 * (banner->age - 1), 0.38f * size.y));
    kz_canvas_rotate(canvas, -0.05f);
    kz_ui_draw_bar(ui, (KzRect){-width / 2 + 14, -height / 2 + 9, width, height},
                   kz_rgba(INK, 0.85f));
    kz_ui_draw_bar(ui, (KzRect){-width / 2, -height / 2, width, height}, kz_rgb(banner->color));
    KzPhrase text = kz_ui_phrase(ui, banner->key, KZ_WITH({"count", .number = banner->count}));
    draw_bold(ui, kz_vec2(0, 0), outlined(50, IVORY, KZ_ALIGN_CENTER), text.text);
}
