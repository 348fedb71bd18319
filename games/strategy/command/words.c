/* Names, in the player's language. Nameplates alone are always in kanji. */
#include "command/command.h"

#include <stdio.h>

static bool is_japanese(const Command *command)
{
    return kz_app_settings(kz_ui_app(command->ui)).language == KZ_LANGUAGE_JAPANESE;
}

const char *officer_name(const Command *command, int officer)
{
    const Officer *own = &command->game->scenario->officers[officer];
    return is_japanese(command) ? own->name : own->reading;
}

const char *castle_name(const Command *command, int castle)
{
    const Site *site = &command->game->scenario->sites[castle];
    return is_japanese(command) ? site->name : site->reading;
}

const char *faction_key(int faction)
{
    static const char *const keys[FACTIONS] = {"faction.liu", "faction.cao", "faction.sun"};
    return keys[faction];
}

KzPhrase clock_text(float seconds)
{
    KzPhrase clock;
    int whole = (int)ceilf(seconds);
    snprintf(clock.text, sizeof clock.text, "%d:%02d", whole / 60, whole % 60);
    return clock;
}

void draw_words(KzCanvas *canvas, vec2s at, float size, uint32_t color, KzAlign align,
                const char *text)
{
    KzTextStyle style = {.size = size,
                         .color = kz_rgb(color),
                         .align_x = align,
                         .align_y = KZ_ALIGN_CENTER,
                         .weight = size / 90,
                         .outline_width = 0.8f + size / 22,
                         .outline = kz_rgba(INK, 0.85f)};
    kz_canvas_text(canvas, at, &style, text);
}
