/* What happens when she touches a thing that is no enemy. */
#include "sim/rules.h"

static void take_coin(Game *game, Thing *coin)
{
    game_gain_coin(game, coin->position, false);
    kz_actor_destroy(game->level.things, coin->id);
    if (--game->level.coins == 0 && !game->level.has_goal)
        kz_state_machine_change(&game->hero.machine, HERO_CHEERING);
}

static void take_balloon(Game *game, Thing *balloon)
{
    if (game->hero.has_balloon) game_gain_coin(game, balloon->position, true);
    game->hero.has_balloon = true;
    game_emit(game, EVENT_POWER, balloon->position);
    kz_actor_destroy(game->level.things, balloon->id);
}

static void enter_pipe(Game *game, const Thing *pipe)
{
    Hero *hero = &game->hero;
    if (!pipe->period || game->input.move.y > -0.5f || !hero->walker.ground.found) return;
    hero->pipe_entry = pipe->position;
    hero->pipe_exit = pipe->travel;
    kz_state_machine_change(&hero->machine, HERO_SINKING);
}

void pickup_meet(Game *game, Thing *thing)
{
    if (thing->state == STATE_RISING && thing->ticks >= RISING_TICKS)
        thing_become(thing, STATE_USUAL);
    if (thing->state != STATE_USUAL ||
        !kz_rect_overlaps(thing_box(thing), kz_walker_box(&game->hero.walker)))
        return;
    switch (thing->kind) {
    case THING_COIN: take_coin(game, thing); break;
    case THING_BALLOON: take_balloon(game, thing); break;
    case THING_SPIKES: hero_hurt(game); break;
    case THING_PIPE: enter_pipe(game, thing); break;
    case THING_SIGN: game->sign = thing->text; break;
    case THING_CHECKPOINT:
        thing_become(thing, STATE_REACHED);
        game->checkpoint = thing->position;
        game_emit(game, EVENT_CHECKPOINT, thing->position);
        break;
    case THING_GOAL:
        thing_become(thing, STATE_REACHED);
        kz_state_machine_change(&game->hero.machine, HERO_CHEERING);
        break;
    default: break;
    }
}
