/* Lives, coins and time on the pelmet; signs and banners; and the fades within a game. */
#include "view/parts.h"
#include "view/theatre.h"

#include <stdio.h>

static void draw_count(KzCanvas *canvas, float x, int count)
{
    char text[16];
    snprintf(text, sizeof text, "× %d", count);
    draw_lettering(canvas, kz_vec2(x, 29), 28, CREAM, KZ_ALIGN_START, text);
}

static const char *level_name(KzUi *ui, const Game *game)
{
    const KzTilemap *map = game->level.map;
    return kz_ui_text(ui, kz_properties_text(map->properties, "name", kz_path_name(map->path)));
}

static void draw_tallies(KzUi *ui, KzCanvas *canvas, vec2s screen, const Game *game)
{
    const vec2s cap[] = {{{31, 27}}, {{46, 6}}, {{61, 27}}};
    KzColor line = kz_rgb(PLUM);
    kz_canvas_circle(canvas, kz_vec2(46, 34), 15, (KzPaint){kz_rgb(0xffd9b3), line, 2});
    kz_canvas_polygon(canvas, cap, KZ_COUNT(cap), (KzPaint){kz_rgb(YELLOW), line, 2});
    for (int side = -1; side <= 1; side += 2)
        kz_canvas_circle(canvas, kz_vec2(46 + 5.5f * side, 36), 2.5f, (KzPaint){line});
    draw_count(canvas, 72, game->lives);
    kz_canvas_circle(canvas, kz_vec2(190, 30), 17, (KzPaint){kz_rgb(0xf2a516), line, 2});
    kz_canvas_circle(canvas, kz_vec2(190, 30), 10, (KzPaint){kz_rgb(YELLOW), kz_rgb(CREAM), 2});
    draw_count(canvas, 216, game->coins);
    draw_lettering(canvas, kz_vec2(screen.x / 2, 29), 24, CREAM, KZ_ALIGN_CENTER,
                   level_name(ui, game));
    bool blinks = game->time_left < HURRY_TICKS && game->time_left / 20 % 2;
    draw_lettering(canvas, kz_vec2(screen.x - 36, 29), 30, blinks ? YELLOW : CREAM, KZ_ALIGN_END,
                   clock_text(game->time_left).text);
}

/* A line with buttons in it, on a panel. */
static void draw_notice(KzUi *ui, vec2s at, const char *text)
{
    KzTextStyle style = kz_ui_style(ui, 1, KZ_ALIGN_CENTER);
    kz_prompt_draw_panel(ui, at, &style, text);
}

static void draw_struggle(KzUi *ui, vec2s screen, const Hero *hero)
{
    vec2s at = kz_vec2(screen.x / 2 + 3 * sinf(hero->machine.ticks), screen.y - 110);
    draw_notice(ui, at, kz_ui_text(ui, "hud.struggle"));
    kz_hud_draw_gauge(ui, (KzRect){screen.x / 2 - 130, at.y + 42, 260, 18},
                      (float)hero->struggles / STRUGGLES_TO_ESCAPE, kz_rgb(YELLOW));
}

static void draw_cleared(KzUi *ui, KzCanvas *canvas, vec2s screen, const Game *game, float seconds)
{
    float risen = kz_ease_span(KZ_EASE_BACK, seconds, 0.3f, 0.4f);
    kz_canvas_push(canvas);
    kz_canvas_translate(canvas, kz_vec2(screen.x / 2, 170));
    kz_canvas_scale(canvas, risen);
    draw_lettering(canvas, glms_vec2_zero(), 84, YELLOW, KZ_ALIGN_CENTER,
                   kz_ui_text(ui, "banner.clear"));
    KzPhrase time = clock_text(game->clock - game->hero.machine.ticks);
    draw_lettering(
        canvas, kz_vec2(0, 76), 30, CREAM, KZ_ALIGN_CENTER,
        kz_ui_phrase(ui, "banner.tally",
                     KZ_WITH({"time", time.text}, {"coins", .number = game->level_coins}))
            .text);
    kz_canvas_pop(canvas);
}

/* The curtains part as she appears, and close before she is taken anywhere else. */
static float curtains_shut(const Scene *scene, float seconds)
{
    const Game *game = scene->game;
    const float closing = 0.55f;
    int state = game->hero.machine.state;
    bool is_last_bow = state == HERO_CHEERING && game->level_index + 1 == game->level_count;
    if ((state == HERO_DYING || state == HERO_CHEERING) && !is_last_bow)
        return kz_ease_span(KZ_EASE_IN_OUT, seconds,
                            (state == HERO_DYING ? DYING_TICKS : CHEERING_TICKS) * KZ_TICK -
                                closing,
                            closing - 0.05f);
    return 1 - kz_ease_span(KZ_EASE_IN_OUT, scene->time, scene->opened, closing);
}

void hud_draw(KzUi *ui, const Scene *scene)
{
    const Game *game = scene->game;
    const Hero *hero = &game->hero;
    KzCanvas *canvas = kz_ui_push_canvas(ui);
    vec2s screen = kz_ui_screen(ui);
    float seconds = (hero->machine.ticks + scene->frame.blend) * KZ_TICK,
          piped = seconds * KZ_TICK_RATE / PIPE_TICKS;
    int state = hero->machine.state;
    if (state == HERO_SINKING || state == HERO_EMERGING)
        kz_canvas_fill(canvas, kz_rgba(PLUM, glm_clamp_zo(state == HERO_SINKING ? 2 * piped - 1
                                                                                : 1 - 2 * piped)));
    if (game->sign && *game->sign && !game->is_title)
        draw_notice(ui, kz_vec2(screen.x / 2, screen.y - 62), kz_ui_text(ui, game->sign));
    if (state == HERO_SEIZED) draw_struggle(ui, screen, hero);
    if (state == HERO_CHEERING && !game->outcome) draw_cleared(ui, canvas, screen, game, seconds);
    if (state == HERO_DYING && !game->time_left)
        draw_lettering(canvas, kz_vec2(screen.x / 2, 200), 64, CREAM, KZ_ALIGN_CENTER,
                       kz_ui_text(ui, "banner.late"));
    draw_curtains(canvas, screen,
                  fmaxf(curtains_shut(scene, seconds), game->is_title || game->outcome ? 0.2f : 0));
    draw_pelmet(canvas, screen);
    if (!game->is_title) draw_tallies(ui, canvas, screen, game);
    kz_canvas_pop(canvas);
}
