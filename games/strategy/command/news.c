#include "command/command.h"

#include <string.h>

static const float NEWS_SECONDS = 9;

/* The key of the line that tells of an event; or NULL. */
static const char *news_of(const Game *game, const Event *event)
{
    switch (event->kind) {
    case EVENT_ROUT: return faction_of(event->subject) == game->player ? "news.rout" : NULL;
    case EVENT_RAISE: return faction_of(event->subject) == game->player ? "news.raise" : NULL;
    case EVENT_NO_WAY: return faction_of(event->subject) == game->player ? "news.no_way" : NULL;
    case EVENT_ALARM:
        return game->castles[event->subject].faction == game->player ? "news.alarm" : NULL;
    case EVENT_BREACH: return "news.breach";
    case EVENT_CAPTURE: return "news.capture";
    default: return NULL;
    }
}

void news_hear(Command *command, const Event *event)
{
    const char *key = news_of(command->game, event);
    if (!key) return;
    bool is_of_a_castle = event->kind >= EVENT_ALARM;
    const char *lord =
        is_of_a_castle
            ? kz_ui_text(command->ui, faction_key(command->game->castles[event->subject].faction))
            : "";
    memmove(command->news + 1, command->news, (MAX_NEWS - 1) * sizeof *command->news);
    command->news[0].age = 0;
    command->news[0].text = kz_ui_phrase(
        command->ui, key,
        KZ_WITH({"name", (is_of_a_castle ? castle_name : officer_name)(command, event->subject)},
                {"lord", lord}));
}

void news_update(Command *command, float dt)
{
    for (int i = 0; i < MAX_NEWS; i++) command->news[i].age += dt;
}

static const char *hint_of(const Command *command)
{
    static const char *const hints[HINT_COUNT] = {"hint.choose",  "hint.march", "hint.look",
                                                  "hint.besiege", "hint.speed", "hint.saddle"};
    bool rides = command->view->scene.eye.rider != NOBODY;
    if (command->lays_fence) return "hint.fence";
    if (rides && !command->has_ridden) return "hint.ride";
    for (Hint hint = 0; hint < HINT_COUNT; hint++)
        if (!(command->hints_done >> hint & 1) &&
            !(rides && (hint == HINT_LOOK || hint == HINT_SADDLE)))
            return hints[hint];
    return NULL;
}

void news_draw(const Command *command, KzCanvas *canvas)
{
    for (int i = 0; i < MAX_NEWS; i++) {
        kz_canvas_push(canvas);
        kz_canvas_fade(canvas, glm_clamp_zo(NEWS_SECONDS - command->news[i].age));
        draw_words(canvas, kz_vec2(16, 106 + 24 * i), 17, IVORY, KZ_ALIGN_START,
                   command->news[i].text.text);
        kz_canvas_pop(canvas);
    }
    const char *hint = hint_of(command);
    if (!hint) return;
    KzTextStyle style = kz_ui_style(command->ui, 0.8f, KZ_ALIGN_CENTER);
    kz_prompt_draw_panel(command->ui, kz_vec2(kz_ui_screen(command->ui).x / 2, 66), &style,
                         kz_ui_text(command->ui, hint));
}
