/* The bar along the top, and the panel of what is chosen. */
#include "command/command.h"

static const char *const ARMS[ARM_COUNT] = {"arm.infantry", "arm.archers", "arm.cavalry"};
static const float BAR_HEIGHT = 36, PADDING = 14;

static KzRect panel_box(const Command *command)
{
    int first = command_first_chosen(command);
    if (command->castle == NOBODY && first == NOBODY) return (KzRect){0};
    int faction = command->castle == NOBODY ? faction_of(first)
                                            : command->game->castles[command->castle].faction;
    float height = faction == command->game->player ? 168 : 100;
    return kz_ui_place(command->ui, (KzPlace){KZ_ANCHOR_BOTTOM_LEFT, {{11, 11}}, {{420, height}}});
}

bool panels_cover(const Command *command, vec2s point)
{
    return point.y < BAR_HEIGHT || kz_rect_contains(panel_box(command), point);
}

/* One of `count` along a row of the panel, counted from the bottom. */
static KzRect in_row(KzRect panel, int row, int index, int count)
{
    const float gap = 5, height = 27;
    float pitch = (panel.width - 2 * PADDING + gap) / count;
    return (KzRect){panel.x + PADDING + index * pitch,
                    panel.y + panel.height - 10 - height - row * (height + gap), pitch - gap,
                    height};
}

int panels_list_buttons(const Command *command, Button buttons[MAX_BUTTONS])
{
    static const char *const speeds[] = {"speed.pause", "×1", "×2", "×4", "×8"};
    static const char *const shapes[SHAPE_COUNT] = {"shape.auto", "shape.column", "shape.line",
                                                    "shape.wedge"};
    const Game *game = command->game;
    float right = kz_ui_screen(command->ui).x;
    int count = 0, first = command_first_chosen(command);
    for (int i = 0; i < KZ_COUNT(speeds); i++)
        buttons[count++] = (Button){{right - 262 + 42 * i - (i ? 0 : 28), 5, i ? 38 : 66, 26},
                                    speeds[i],
                                    DEED_SPEED,
                                    1 << i >> 1,
                                    command->speed == 1 << i >> 1};
    buttons[count++] = (Button){{right - 44, 5, 36, 26}, "≡", DEED_MENU};
    KzRect panel = panel_box(command);
    for (int arm = 0; command->castle != NOBODY &&
                      game->castles[command->castle].faction == game->player && arm < ARM_COUNT;
         arm++)
        buttons[count++] = (Button){in_row(panel, 0, arm, ARM_COUNT), ARMS[arm], DEED_RAISE, arm,
                                    (int)game->castles[command->castle].raising == arm};
    if (first == NOBODY || faction_of(first) != game->player) return count;
    for (int i = 0; i < SHAPE_COUNT; i++)
        buttons[count++] = (Button){in_row(panel, 1, i, SHAPE_COUNT), shapes[i], DEED_SHAPE, i,
                                    game->units[first].shape == i};
    buttons[count++] = (Button){in_row(panel, 0, 0, 3), "button.halt", DEED_HALT};
    buttons[count++] =
        (Button){in_row(panel, 0, 1, 3), "button.fence", DEED_FENCE, .is_on = command->lays_fence};
    buttons[count++] = (Button){in_row(panel, 0, 2, 3), "button.saddle", DEED_SADDLE,
                                .is_on = command->view->scene.eye.rider == first};
    return count;
}

static void draw_button(const Command *command, KzCanvas *canvas, const Button *button)
{
    bool is_under = kz_rect_contains(button->box, kz_ui_pointer(command->ui));
    kz_canvas_rect(
        canvas, button->box,
        (KzPaint){button->is_on ? kz_rgb(LACQUER) : kz_rgba(IVORY, is_under ? 0.24f : 0.09f),
                  kz_rgba(GOLD, button->is_on ? 1 : 0.4f), 1, 3});
    KzTextStyle style = kz_ui_style(command->ui, 0.68f, KZ_ALIGN_CENTER);
    kz_prompt_draw(
        command->ui,
        kz_vec2(button->box.x + button->box.width / 2, button->box.y + button->box.height / 2),
        &style, kz_ui_text(command->ui, button->label));
}

static void draw_bar(const Command *command, KzCanvas *canvas)
{
    const Game *game = command->game;
    float right = kz_ui_screen(command->ui).x;
    kz_canvas_rect(canvas, (KzRect){0, 0, right, BAR_HEIGHT}, (KzPaint){kz_rgba(INK, 0.86f)});
    kz_canvas_rect(canvas, (KzRect){0, BAR_HEIGHT - 1, right, 1}, (KzPaint){kz_rgba(GOLD, 0.7f)});
    for (int i = 0; i < FACTIONS; i++) {
        int faction = (game->player + i) % FACTIONS, held = castles_held(game, faction);
        kz_canvas_rect(canvas, (KzRect){14 + 290 * i, 9, 8, 18},
                       (KzPaint){kz_rgb(FACTION_COLORS[faction]), .corner_radius = 2});
        KzPhrase text = kz_ui_phrase(command->ui, "bar.faction",
                                     KZ_WITH({"who", kz_ui_text(command->ui, faction_key(faction))},
                                             {"castles", .number = held},
                                             {"soldiers", .number = soldiers_of(game, faction)}));
        draw_words(canvas, kz_vec2(30 + 290 * i, 18), 15,
                   !held ? 0x80787c
                   : i   ? IVORY
                         : GOLD,
                   KZ_ALIGN_START, text.text);
    }
    draw_words(canvas, kz_vec2(right - 306, 18), 17, IVORY, KZ_ALIGN_END,
               clock_text(game->ticks * KZ_TICK).text);
}

static KzPhrase doing(const Command *command, const Unit *unit)
{
    static const char *const activities[ACTIVITY_COUNT] = {
        "doing.nothing", "doing.melee", "doing.shooting", "doing.battering", "doing.building"};
    const char *key = unit->activity || !unit->formation.marching ? activities[unit->activity]
                      : unit->order.kind == ORDER_SIEGE           ? "doing.siege"
                      : unit->order.kind == ORDER_ATTACK          ? "doing.attack"
                                                                  : "doing.march";
    const char *whom = unit->order.kind == ORDER_SIEGE ? castle_name(command, unit->order.target)
                                                       : officer_name(command, unit->order.target);
    KzPhrase time = clock_text(unit_seconds_left(unit));
    return kz_ui_phrase(command->ui, key, KZ_WITH({"whom", whom}, {"time", time.text}));
}

/* A heading, with a gauge and a line under it. */
static void draw_entry(const Command *command, KzCanvas *canvas, int faction,
                       const char *const words[3], float share)
{
    KzRect panel = panel_box(command);
    kz_ui_draw_panel(command->ui, panel);
    draw_words(canvas, kz_vec2(panel.x + PADDING, panel.y + 24), 23, GOLD, KZ_ALIGN_START,
               words[0]);
    draw_words(canvas, kz_vec2(panel.x + panel.width - PADDING, panel.y + 26), 15, IVORY,
               KZ_ALIGN_END, words[1]);
    kz_hud_draw_gauge(command->ui,
                      (KzRect){panel.x + PADDING, panel.y + 46, panel.width - 2 * PADDING, 10},
                      share, kz_rgb(FACTION_COLORS[faction]));
    draw_words(canvas, kz_vec2(panel.x + PADDING, panel.y + 77), 16, IVORY, KZ_ALIGN_START,
               words[2]);
}

static void draw_units(const Command *command, KzCanvas *canvas, int first)
{
    const Unit *unit = &command->game->units[first];
    int units = 0, men = 0, full = 0;
    for (int i = first; i < MAX_UNITS; i++) {
        units += command->chosen[i];
        men += command->chosen[i] * command->game->units[i].formation.count;
        full += command->chosen[i] * arm_size(command->game->units[i].arm);
    }
    KzPhrase heading =
        kz_ui_phrase(command->ui, units > 1 ? "panel.several" : "{who}",
                     KZ_WITH({"who", officer_name(command, first)}, {"more", .number = units - 1}));
    KzPhrase size = kz_ui_phrase(
        command->ui, units > 1 ? "panel.men" : "panel.unit",
        KZ_WITH({"arm", kz_ui_text(command->ui, ARMS[unit->arm])}, {"men", .number = men},
                {"valour", .number = (int)command->game->scenario->officers[first].valour}));
    KzPhrase state = doing(command, unit);
    draw_entry(command, canvas, faction_of(first),
               (const char *[]){heading.text, size.text, state.text}, (float)men / fmaxf(full, 1));
}

static void draw_castle(const Command *command, KzCanvas *canvas)
{
    const Castle *castle = &command->game->castles[command->castle];
    const Site *site = &command->game->scenario->sites[command->castle];
    float weakest = GATE_STRENGTH;
    int gates = 0;
    for (int side = 0; side < 4; side++) {
        gates += site->has_gate[side];
        if (site->has_gate[side]) weakest = fminf(weakest, castle->gates[side]);
    }
    KzPhrase owner =
        kz_ui_phrase(command->ui, "panel.castle",
                     KZ_WITH({"who", kz_ui_text(command->ui, faction_key(castle->faction))},
                             {"gates", .number = gates}));
    KzPhrase levy = kz_ui_phrase(command->ui, castle->quiet ? "panel.levy" : "panel.besieged",
                                 KZ_WITH({"men", .number = (int)castle->levy}));
    draw_entry(command, canvas, castle->faction,
               (const char *[]){castle_name(command, command->castle), owner.text, levy.text},
               weakest / GATE_STRENGTH);
    KzRect row = in_row(panel_box(command), 1, 0, 1);
    if (castle->faction == command->game->player)
        draw_words(canvas, kz_vec2(row.x, row.y + 16), 15, GOLD, KZ_ALIGN_START,
                   kz_ui_text(command->ui, "panel.raise"));
}

void panels_draw(const Command *command, KzCanvas *canvas)
{
    draw_bar(command, canvas);
    if (command->castle != NOBODY)
        draw_castle(command, canvas);
    else if (command_first_chosen(command) != NOBODY)
        draw_units(command, canvas, command_first_chosen(command));
    Button buttons[MAX_BUTTONS];
    for (int i = 0, count = panels_list_buttons(command, buttons); i < count; i++)
        draw_button(command, canvas, &buttons[i]);
}
