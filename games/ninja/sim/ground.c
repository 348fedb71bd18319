/* Walking, dashing, jumping, landing and rolling. */
#include "sim/moves.h"

static const float ACCELERATION = 45; /* m/s²: a dash in under a quarter of a second. */
static const float BRAKING = 60;
static const float SKID = 32;          /* While it still has the speed of a swing. */
static const float JUMP_SPEED = 12.5f; /* It peaks at 2.6 m: over a van, or out of the river. */
static const float ROLL_FALL = 15,
                   ROLL_SPEED = 15;   /* m/s down or along that make a landing a roll. */
static const float ROLL_KEEPS = 0.4f; /* Of the speed of the fall. */
static const float ROLL_DRAG = 8, ROLL_STEERING = 30; /* m/s² */

enum {
    ROLL_TICKS = 30,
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
    Hero *hero = &game->hero;
    float speed = level_length(hero->velocity);
    game_emit(game, EVENT_LAND, hero->position, fmaxf(fall_speed, 0));
    if (!input_is_steering(&game->input) || (fall_speed < ROLL_FALL && speed < ROLL_SPEED)) {
        kz_state_machine_change(&hero->machine, HERO_GROUND);
        return;
    }
    vec3s onward = speed > WALK_SPEED ? level(hero->velocity) : game->input.move;
    speed = hypotf(speed, ROLL_KEEPS * fall_speed);
    /* A jump pressed just before the landing still counts. */
    int jump_buffer = hero->jump_buffer;
    hero_launch(game, HERO_ROLL, glms_vec3_scale_as(onward, speed));
    hero->jump_buffer = jump_buffer;
    game_emit(game, EVENT_ROLL, hero->position, speed);
}

static float grip(const Game *game)
{
    if (!input_is_steering(&game->input)) return BRAKING;
    return level_length(game->hero.velocity) > 1.05f * DASH_SPEED ? SKID : ACCELERATION;
}

/* Returns whether he is still on the ground afterwards. */
static bool move_on_ground(Game *game)
{
    Hero *hero = &game->hero;
    if (hero->jump_buffer > 0) ground_jump(game);
    KzControllerState body = hero_move(game);
    if (hero->machine.changing) return false;
    if (body.ground.touching) return true;

    if (!hero->jumping) {
        hero->coyote = COYOTE_TICKS;
        hero->throw_delay = EDGE_TO_THROW_TICKS;
    }
    hero->velocity = glms_vec3_add(hero->velocity, level(body.carried));
    kz_state_machine_change(&hero->machine, HERO_AIR);
    return false;
}

void ground_tick(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    vec3s wanted = glms_vec3_scale(game->input.move, game->input.dash ? DASH_SPEED : WALK_SPEED);
    hero->velocity = move_toward(level(hero->velocity), wanted, grip(game) * KZ_TICK);
    move_on_ground(game);
}

void roll_tick(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    float speed = fmaxf(level_length(hero->velocity) - ROLL_DRAG * KZ_TICK, 0);
    vec3s wanted = glms_vec3_scale(game->input.move, speed);
    vec3s turned = move_toward(level(hero->velocity), wanted, ROLL_STEERING * KZ_TICK);
    hero->velocity = glms_vec3_scale_as(turned, speed);
    if (move_on_ground(game) && hero->machine.ticks + 1 >= ROLL_TICKS)
        kz_state_machine_change(&hero->machine, HERO_GROUND);
}
