/* One lesson at a time, during the first minute. Each goes once it has been tried. */
#include "view/hud/parts.h"

typedef enum Hint {
    HINT_RUN,
    HINT_SWING,
    HINT_CHAIN,
    HINT_WALL,
    HINT_SONAR,
    HINT_FLY,
    HINT_COUNT
} Hint;

static const float SHORTEST = 2.5f, LONGEST = 10, GAP = 0.5f; /* Seconds. */

static bool is_tried(Hint hint, const Game *game)
{
    switch (hint) {
    case HINT_RUN: return level_length(game->hero.velocity) > 0.9f * DASH_SPEED;
    case HINT_SWING: return game->swings > 0;
    case HINT_CHAIN: return game->hero.swing.chained >= 3;
    case HINT_WALL: return game->hero.machine.state == HERO_WALL;
    case HINT_SONAR: return game->hunt.sonar.ticks_left > 0;
    default: return hero_is_on_car(&game->hero);
    }
}

bool update_hints(Hud *hud, float dt)
{
    const Game *game = hud->game;
    if (hud->hint >= (game->mode == GAME_HUNT ? HINT_COUNT : HINT_SONAR)) return false;
    /* The first waits for a player who has yet to move. */
    if (game->distance > 0 || hud->hint_age < SHORTEST) hud->hint_age += dt;
    if (hud->hint_age > LONGEST || (hud->hint_age > SHORTEST && is_tried((Hint)hud->hint, game))) {
        hud->hint++;
        hud->hint_age = 0;
    }
    if (hud->hint_age > GAP) hud->shown_hint = hud->hint;
    return hud->hint_age > GAP;
}

void draw_hint(KzUi *ui, const void *user, vec2s size)
{
    static const char *const keys[HINT_COUNT] = {"hint.run",  "hint.swing", "hint.chain",
                                                 "hint.wall", "hint.sonar", "hint.fly"};
    const char *text = kz_ui_text(ui, keys[((const Hud *)user)->shown_hint]);
    KzTextStyle style = kz_ui_style(ui, 0.9f, KZ_ALIGN_CENTER);
    float width = kz_prompt_measure(ui, &style, text) + size.y;
    kz_ui_draw_bar(ui, (KzRect){(size.x - width) / 2, 0, width, size.y}, kz_rgba(INK, 0.8f));
    kz_prompt_draw(ui, glms_vec2_scale(size, 0.5f), &style, text);
}
