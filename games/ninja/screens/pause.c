/* The pause menu, with the missions and the controls beside it. */
#include "screens/program.h"

#include "view/hud/hud.h"

#include <kaze/prompts.h>

enum { RESUME, RESTART, OPTIONS, TITLE };

void pause_show(Program *program)
{
    const KzMenuItem items[] = {[RESUME] = {"menu.resume"},
                                [RESTART] = {"menu.restart"},
                                [OPTIONS] = {"ui.options"},
                                [TITLE] = {"menu.title"},
                                {0}};
    program_show(program, SCREEN_PAUSE,
                 &(KzMenu){items, "pause.title", {.margin.x = -260, .size.x = 380}});
}

void pause_choose(Program *program, KzMenuEvent event)
{
    if (event.kind == KZ_MENU_BACK || event.item == RESUME)
        program_show(program, SCREEN_PLAY, NULL);
    if (event.item == RESTART)
        program_begin(program, program->game->mode == GAME_HUNT ? START_HUNT : START_ROAM,
                      program->races);
    if (event.item == OPTIONS) program_open_options(program);
    if (event.item == TITLE) program_begin(program, START_DEMO, false);
}

/* Returns where the next line goes. */
static float draw_heading(KzUi *ui, KzRect panel, float y, const char *key, const char *value)
{
    KzTextStyle style = kz_ui_style(ui, 0.8f, KZ_ALIGN_START);
    style.color = kz_rgb(GOLD);
    kz_canvas_text(canvas_of(ui), kz_vec2(panel.x + 28, y + 14), &style, kz_ui_text(ui, key));
    style.align_x = KZ_ALIGN_END;
    kz_canvas_text(canvas_of(ui), kz_vec2(panel.x + panel.width - 28, y + 14), &style, value);
    return y + 32;
}

void pause_draw(const Program *program)
{
    static const char *const controls[] = {"help.move", "help.jump", "help.dash", "help.sonar",
                                           "help.fly"};
    const float row = 40;
    KzUi *ui = program->ui;
    bool is_hunt = program->game->mode == GAME_HUNT;
    int rows = is_hunt ? KZ_COUNT(controls) : 3;
    kz_canvas_fill(canvas_of(ui), kz_rgba(INK, 0.45f));
    KzRect panel =
        kz_ui_place(ui, (KzPlace){.margin.x = 200,
                                  .size = {{500, 72 + rows * row + is_hunt * (44 + 3 * row)}}});
    kz_ui_draw_panel(ui, panel);
    float y = panel.y + 20;
    if (is_hunt) {
        y = draw_heading(ui, panel, y, "mission.heading", clock_of(program->game->hunt.ticks).text);
        draw_missions(ui, &program->game->hunt,
                      (KzRect){panel.x + 28, y, panel.width - 56, 3 * row});
        y += 3 * row + 12;
    }
    y = draw_heading(ui, panel, y, "ui.controls", "");
    KzTextStyle style = kz_ui_style(ui, 0.85f, KZ_ALIGN_START);
    for (int i = 0; i < rows; i++)
        kz_prompt_draw(ui, kz_vec2(panel.x + 28, y + (i + 0.5f) * row), &style,
                       kz_ui_text(ui, controls[i]));
}
