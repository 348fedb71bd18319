/* Walking, dashing, jumping and landing. */
#include "sim/moves.h"

static const float ACCELERATION = 45; /* m/s²: a dash in under a quarter of a second. */
static const float BRAKING = 60;
static const float SKID = 32;          /* While it still has the speed of a swing. */
static const float JUMP_SPEED = 12.5f; /* It peaks at 2.6 m: over a van, or out of the river. */

enum {
    COYOTE_TICKS = 7,
    JUMP_TO_THROW_TICKS = 6,  /* The chain then attaches at the top of the jump. */
    EDGE_TO_THROW_TICKS = 15, /* A dash off a car is not a wish to swing. */
};

void ground_enter(void *user)
{
    Hero *hero = &((Game *)user)->hero;
    hero->swing.chained = 0;
    hero->boost = (Boost){0};
    hero->jumping = false;
}

void ground_jump(Game *game)
{
    Hero *hero = &game->hero;
    hero->velocity.y = JUMP_SPEED;
    hero->jumping = true;
    hero->jump_buffer = hero->coyote = 0;
    hero->throw_delay = JUMP_TO_THROW_TICKS;
    game_emit(game, EVENT_JUMP, hero->position, JUMP_SPEED);
}

void ground_land(Game *game, float fall_speed)
{
    game_emit(game, EVENT_LAND, game->hero.position, fmaxf(fall_speed, 0));
    kz_state_machine_change(&game->hero.machine, HERO_GROUND);
}

static float grip(const Game *game)
{
    if (!input_is_steering(&game->input)) return BRAKING;
    return level_length(game->hero.velocity) > 1.05f * DASH_SPEED ? SKID : ACCELERATION;
}

void ground_tick(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    vec3s wanted = glms_vec3_scale(game->input.move, game->input.dash ? DASH_SPEED : WALK_SPEED);
    hero->velocity = move_toward(level(hero->velocity), wanted, grip(game) * KZ_TICK);
    if (hero->jump_buffer > 0) ground_jump(game);
    if (hero_move(game).ground.touching) return;

    if (!hero->jumping) {
        hero->coyote = COYOTE_TICKS;
        hero->throw_delay = EDGE_TO_THROW_TICKS;
    }
    kz_state_machine_change(&hero->machine, HERO_AIR);
}
