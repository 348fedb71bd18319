/* Being thrown, and getting up again. */
#include "sim/moves.h"

static const float SLIDE = 30; /* m/s² */

enum { RECOVER_TICKS = 75, GET_UP_TICKS = 48 };

void thrown_tick(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    hero->velocity.y = fmaxf(hero->velocity.y - GRAVITY * KZ_TICK, -TOP_SPEED);
    float fall_speed = -hero->velocity.y;
    if (hero_move(game).ground.touching) {
        game_emit(game, EVENT_LAND, hero->position, fmaxf(fall_speed, 0));
        kz_state_machine_change(&hero->machine, HERO_GET_UP);
    } else if (hero->machine.ticks >= RECOVER_TICKS) {
        kz_state_machine_change(&hero->machine, HERO_AIR);
    }
}

void get_up_tick(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    hero->velocity = move_toward(level(hero->velocity), glms_vec3_zero(), SLIDE * KZ_TICK);
    if (!hero_move(game).ground.touching)
        kz_state_machine_change(&hero->machine, HERO_AIR);
    else if (hero->machine.ticks >= GET_UP_TICKS)
        kz_state_machine_change(&hero->machine, HERO_GROUND);
}
