/* What buttons and keys do. */
#include "command/command.h"

#include <string.h>

int command_first_chosen(const Command *command)
{
    for (int i = 0; i < MAX_UNITS; i++)
        if (command->chosen[i]) return i;
    return NOBODY;
}

int command_next_unit(const Command *command, int after)
{
    for (int step = 1; step <= MAX_UNITS; step++) {
        int unit = (after + step) % MAX_UNITS;
        if (faction_of(unit) == command->game->player && command->game->units[unit].formation.count)
            return unit;
    }
    return NOBODY;
}

void command_choose_only(Command *command, int unit, int castle)
{
    memset(command->chosen, 0, sizeof command->chosen);
    if (unit != NOBODY) command->chosen[unit] = true;
    command->castle = castle;
    command->lays_fence = false;
}

void command_order(Command *command, Order order)
{
    bool has_chosen = order.chosen[0] || order.chosen[1];
    for (int i = 0; !has_chosen && i < MAX_UNITS; i++)
        if (command->chosen[i] && faction_of(i) == command->game->player) order_choose(&order, i);
    if (command->waiting_count == MAX_WAITING ||
        (!order.chosen[0] && !order.chosen[1] && order.kind != ORDER_RAISE))
        return;
    command->waiting[command->waiting_count++] = order;
    if (has_chosen) return;
    kz_cue_play(kz_app_audio(kz_ui_app(command->ui)), KZ_CUE_CONFIRM);
    command->hints_done |= (order.kind == ORDER_MARCH) << HINT_MARCH | (order.kind == ORDER_SIEGE)
                                                                           << HINT_BESIEGE;
}

static void change_saddle(Command *command)
{
    Eye *eye = &command->view->scene.eye;
    int officer = command_first_chosen(command);
    if (officer == NOBODY || faction_of(officer) != command->game->player)
        officer = command_next_unit(command, NOBODY);
    command->hints_done |= 1 << HINT_SADDLE;
    if (eye->rider == NOBODY || (officer != eye->rider && command->chosen[officer]))
        eye_mount(eye, command->game, officer);
    else if (command->game->difficulty != DIFFICULTY_SADDLE)
        eye_cut(eye, command->game->scenario, eye->focus, 110);
    else
        kz_cue_play(kz_app_audio(kz_ui_app(command->ui)), KZ_CUE_REFUSE);
}

void command_do(Command *command, Deed deed, int choice)
{
    switch (deed) {
    case DEED_SPEED:
        if (command->speed) command->speed_before_pause = command->speed;
        command->speed = choice || command->speed ? choice : command->speed_before_pause;
        command->hints_done |= 1 << HINT_SPEED;
        break;
    case DEED_SHAPE: command_order(command, (Order){ORDER_SHAPE, .choice = choice}); break;
    case DEED_HALT: command_order(command, (Order){ORDER_HALT}); break;
    case DEED_FENCE:
        command->lays_fence = !command->lays_fence && command_first_chosen(command) != NOBODY;
        break;
    case DEED_SADDLE: change_saddle(command); break;
    case DEED_RAISE:
        command_order(command, (Order){ORDER_RAISE, .target = command->castle, choice});
        break;
    case DEED_MENU: command->wants_menu = true; break;
    }
}
