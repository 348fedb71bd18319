#include "view.h"

static const char *verdict(const Game *game)
{
    static const char *const names[] = {"Eagle!", "Birdie!",      "Par",
                                        "Bogey",  "Double bogey", "Keep at it"};
    int strokes = game->strokes[game->hole];
    return strokes == 1 ? "Hole in one!"
                        : names[kz_int_clamp(strokes - HOLES[game->hole].par + 2, 0, 5)];
}

static void draw_row(KzUi *ui, KzCanvas *canvas, vec2s at, const char *name, int par, int strokes)
{
    KzTextStyle left = kz_ui_style(ui, 1.15f, KZ_ALIGN_START),
                right = kz_ui_style(ui, 1.15f, KZ_ALIGN_END);
    kz_canvas_text(canvas, at, &left, name);
    kz_canvas_printf(canvas, kz_vec2(at.x + 290, at.y), &right, "%d", par);
    if (strokes != par) right.color = kz_rgb(strokes < par ? 0x8cf0a0 : 0xff9c8c);
    kz_canvas_printf(canvas, kz_vec2(at.x + 420, at.y), &right, "%d", strokes);
}

static void draw_card(KzUi *ui, KzCanvas *canvas, const Game *game, int best, bool new_best)
{
    KzRect card = kz_ui_place(ui, (KzPlace){.size = kz_vec2(520, 280 + 46 * HOLE_COUNT)});
    kz_ui_draw_panel(ui, card);
    KzTextStyle title = kz_ui_style(ui, 1.7f, KZ_ALIGN_CENTER),
                head = kz_ui_style(ui, 0.9f, KZ_ALIGN_END);
    title.color = head.color = kz_ui_theme(ui)->heading;
    vec2s at = kz_vec2(card.x + 50, card.y + 110);
    kz_canvas_text(canvas, kz_vec2(at.x + 210, card.y + 52), &title, "Score card");
    kz_canvas_text(canvas, kz_vec2(at.x + 290, at.y), &head, "Par");
    kz_canvas_text(canvas, kz_vec2(at.x + 420, at.y), &head, "Strokes");
    int par = 0, total = game_total(game);
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        at.y += 46;
        par += HOLES[hole].par;
        draw_row(ui, canvas, at, HOLES[hole].name, HOLES[hole].par, game->strokes[hole]);
    }
    kz_canvas_line(canvas, kz_vec2(at.x, at.y + 30), kz_vec2(at.x + 420, at.y + 30), 2, head.color);
    draw_row(ui, canvas, kz_vec2(at.x, at.y + 60), "Total", par, total);
    title.size = 28;
    at = kz_vec2(at.x + 210, at.y + 122);
    if (best)
        kz_canvas_printf(canvas, at, &title, "%s: %d", new_best ? "A new best" : "Best", best);
}

static void draw_play(KzUi *ui, KzCanvas *canvas, const Game *game)
{
    KzTextStyle large = kz_ui_style(ui, 1.25f, KZ_ALIGN_START),
                small = kz_ui_style(ui, 1, KZ_ALIGN_START);
    large.color = kz_ui_theme(ui)->heading;
    kz_ui_draw_panel(ui, (KzRect){24, 24, 370, 100});
    kz_canvas_printf(canvas, kz_vec2(44, 56), &large, "%d/%d  %s", game->hole + 1, HOLE_COUNT,
                     HOLES[game->hole].name);
    kz_canvas_printf(canvas, kz_vec2(44, 96), &small, "Par %d    Strokes %d    Total %d",
                     HOLES[game->hole].par, game->strokes[game->hole], game_total(game));
    if (game->phase == CHARGING) {
        KzRect bar = kz_ui_place(ui, (KzPlace){KZ_ANCHOR_BOTTOM, kz_vec2(0, 84), kz_vec2(420, 30)});
        kz_ui_draw_panel(ui, bar);
        kz_canvas_rect(canvas, (KzRect){bar.x + 5, bar.y + 5, 410 * game->power, 20},
                       (KzPaint){kz_hsv(0.3f * (1 - game->power), 0.75f, 1), .corner_radius = 10});
    }
    if (game->phase != HOLE_OVER) return;
    KzTextStyle cheer = kz_ui_style(ui, 3.2f, KZ_ALIGN_CENTER);
    cheer.outline_width = 4;
    kz_canvas_text(canvas, kz_vec2(kz_ui_screen(ui).x / 2, 90), &cheer, verdict(game));
}

void hud_draw(KzUi *ui, const Game *game, int best, bool new_best)
{
    KzCanvas *canvas = kz_ui_push_canvas(ui);
    if (game->phase == SCORE_CARD)
        draw_card(ui, canvas, game, best, new_best);
    else
        draw_play(ui, canvas, game);
    KzTextStyle hint = kz_ui_style(ui, 1, KZ_ALIGN_CENTER);
    const char *text = game->phase == AIMING
                           ? "[aim] Aim     [fine] Fine aim     Hold [putt] to charge"
                       : game->phase == CHARGING ? "Let go to putt"
                                                 : "[putt] Play again     [quit] Quit";
    vec2s screen = kz_ui_screen(ui);
    if (game->phase != ROLLING && game->phase != HOLE_OVER)
        kz_prompt_draw_panel(ui, kz_vec2(screen.x / 2, screen.y - 46), &hint, text);
    kz_canvas_pop(canvas);
    kz_ui_draw(ui);
}
