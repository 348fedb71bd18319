/* The logo and the first menu, over a run that is playing. */
#include "screens/program.h"

#include "view/theme.h"

#include <kaze/tween.h>

enum { HUNT, RACE, ROAM, OPTIONS, QUIT };

#define LEFT 64.0f

void title_show(Program *program)
{
    bool has_cars = program->game->mode == GAME_HUNT, has_ghost = program->records.ghost.count > 0;
    const KzMenuItem items[] = {
        [HUNT] = {"menu.hunt", has_cars ? "menu.hunt.help" : "menu.hunt.none",
                  .disabled = !has_cars},
        [RACE] = {"menu.race", has_ghost ? "menu.race.help" : "menu.race.none",
                  .disabled = !has_ghost},
        [ROAM] = {"menu.roam", "menu.roam.help"},
        [OPTIONS] = {"ui.options"},
        [QUIT] = {"menu.quit"},
        {0},
    };
    program_show(program, SCREEN_TITLE,
                 &(KzMenu){items, .place = {KZ_ANCHOR_BOTTOM_LEFT, {{LEFT - 18, 44}}, {{420, 0}}},
                           .no_panel = true, .no_back = true});
}

void title_choose(Program *program, KzMenuEvent event)
{
    if (event.kind != KZ_MENU_CHOSEN) return;
    if (event.item <= ROAM)
        program_begin(program, event.item == ROAM ? START_ROAM : START_HUNT, event.item == RACE);
    if (event.item == OPTIONS) program_open_options(program);
    if (event.item == QUIT) kz_app_quit(program->app);
}

/* The sun, the character for wind, and gusts across them. */
static void draw_logo(KzUi *ui, float time)
{
    static const KzRect gusts[] = {
        {-150, 52, 150, 7}, {-128, 68, 230, 5}, {40, -78, 150, 6}, {74, -63, 80, 4}};
    KzCanvas *canvas = canvas_of(ui);
    float rise = kz_ease_span(KZ_EASE_BACK, time, 0.1f, 0.5f);
    kz_canvas_circle(canvas, kz_vec2(0, 0), 104 * rise, (KzPaint){kz_rgb(RED)});
    for (int i = 0; i < KZ_COUNT(gusts); i++) {
        KzRect gust = gusts[i];
        gust.x += 8 * sinf(1.3f * time + 2 * i) -
                  300 * (1 - kz_ease_span(KZ_EASE_OUT, time, 0.3f + 0.06f * i, 0.4f));
        kz_ui_draw_bar(ui, gust, kz_rgba(IVORY, 0.9f * glm_clamp_zo(rise)));
    }
    kz_canvas_fade(canvas, kz_ease_span(KZ_EASE_OUT, time, 0.3f, 0.4f));
    kz_canvas_rotate(canvas, -0.06f);
    draw_bold(ui, kz_vec2(0, -4), outlined(150, IVORY, KZ_ALIGN_CENTER), "風");
    draw_bold(ui, kz_vec2(122, -6), outlined(80, IVORY, KZ_ALIGN_START), "KAZE");
    draw_bold(ui, kz_vec2(126, 54), outlined(41, GOLD, KZ_ALIGN_START), "N I N J A");
}

void title_draw(const Program *program)
{
    KzUi *ui = program->ui;
    KzCanvas *canvas = canvas_of(ui);
    vec2s screen = kz_ui_screen(ui);
    kz_canvas_gradient(canvas, (KzRect){0, 0, 680, screen.y}, kz_vec2(-1, 0), kz_rgba(INK, 0.92f));
    if (program->records.ticks) {
        KzTextStyle style = outlined(22, IVORY, KZ_ALIGN_END);
        Clock best = clock_of(program->records.ticks);
        KzPhrase text =
            kz_ui_phrase(ui, "title.best",
                         KZ_WITH({"time", best.text},
                                 {"rank", kz_ui_text(ui, rank_name(program->records.rank))}));
        kz_canvas_text(canvas, kz_vec2(screen.x - MARGIN, screen.y - MARGIN - 10), &style,
                       text.text);
    }
    kz_canvas_translate(canvas, kz_vec2(LEFT + 112, screen.y / 2 - 180));
    draw_logo(ui, program->screen_time);
}
