#include "sim/moves.h"

#include <kaze/hash.h>

enum { JUMP_BUFFER_TICKS = 8 };

static const float TURN_HALF_LIFE = 0.045f;
static const float TURN_RATE = 16; /* rad/s */
static const float BUMP_SPEED = 6; /* m/s lost to a wall at once. */

static const KzState STATES[] = {
    [HERO_GROUND] = {ground_enter, ground_tick},
    [HERO_AIR] = {NULL, air_tick},
    [HERO_THROW] = {throw_enter, throw_tick},
    [HERO_SWING] = {swing_enter, swing_tick},
};

void hero_reset(Game *game, vec3s velocity)
{
    KzControllerState body = kz_controller_state(game->physics, game->controller);
    Hero *hero = &game->hero;
    *hero = (Hero){.position = body.position, .velocity = velocity, .facing = hero->facing};
    kz_state_machine_change(&hero->machine, body.ground.touching ? HERO_GROUND : HERO_AIR);
    kz_state_machine_settle(&hero->machine, STATES, game);
    game->event_count = 0;
    animate_hero(game);
}

KzControllerState hero_move(Game *game)
{
    Hero *hero = &game->hero;
    KzControllerState body = kz_controller_move(game->physics, game->controller, hero->velocity);
    float lost = level_length(glms_vec3_sub(hero->velocity, body.velocity));
    if (lost > BUMP_SPEED && hero->machine.state != HERO_GROUND)
        game_emit(game, EVENT_BUMP, body.position, lost);
    /* Fading a boost that a wall has already taken would drag the hero backward. */
    if (body.wall.touching) hero->boost = (Boost){0};
    hero->position = body.position;
    hero->velocity = body.velocity;
    return body;
}

static int count_down(int ticks)
{
    return ticks > 0 ? ticks - 1 : 0;
}

static void read_buttons(Game *game)
{
    Hero *hero = &game->hero;
    bool jump_pressed = game->input.jump && !game->previous_input.jump;
    bool dash_pressed = game->input.dash && !game->previous_input.dash;
    hero->jump_buffer = jump_pressed ? JUMP_BUFFER_TICKS : count_down(hero->jump_buffer);
    hero->coyote = count_down(hero->coyote);
    hero->throw_delay = count_down(hero->throw_delay);
    hero->wants_throw =
        game->input.dash && hero->machine.state == HERO_AIR && (dash_pressed || hero->wants_throw);
}

static void take_aim(Game *game)
{
    Hero *hero = &game->hero;
    const Anchor *anchor = NULL;
    if (hero->chain.reach == 0) {
        AnchorSearch search = {hero_middle(hero), input_direction(&game->input)};
        search.speed = fmaxf(glms_vec3_dot(hero->velocity, search.forward), 0);
        anchor = anchors_choose(&game->anchors, game->physics, search);
    }
    hero->has_aim = anchor != NULL;
    hero->aim = anchor ? *anchor : (Anchor){0};
}

/* On foot it faces the stick, which answers sooner than the velocity does. */
static void turn(Game *game)
{
    Hero *hero = &game->hero;
    bool flying = level_length(hero->velocity) > 1.2f * DASH_SPEED;
    float wanted = hero->facing;
    if (flying)
        wanted = yaw_of(hero->velocity);
    else if (hero->chain.reach > 0)
        wanted = hero->swing.yaw;
    else if (input_is_steering(&game->input))
        wanted = yaw_of(game->input.move);
    hero->facing = turn_toward(hero->facing, wanted, kz_smoothing(TURN_HALF_LIFE, KZ_TICK),
                               TURN_RATE * KZ_TICK);
}

void hero_step(Game *game)
{
    read_buttons(game);
    kz_state_machine_tick(&game->hero.machine, STATES, game);
    take_aim(game);
    turn(game);
    animate_hero(game);
}

uint64_t hero_hash(uint64_t hash, const Hero *hero)
{
    const vec3s vectors[] = {hero->position,    hero->velocity,       hero->chain.anchor.position,
                             hero->swing.pivot, hero->boost.velocity, hero->aim.position};
    const float numbers[] = {hero->facing,      hero->chain.reach, hero->chain.length,
                             hero->swing.yaw,   hero->swing.angle, hero->swing.gravity,
                             hero->swing.travel};
    const int counts[] = {hero->chain.attached, hero->swing.chained, hero->boost.ticks,
                          hero->has_aim,        hero->jump_buffer,   hero->coyote,
                          hero->throw_delay,    hero->jumping,       hero->wants_throw};
    for (int i = 0; i < KZ_COUNT(vectors); i++) hash = kz_hash_vec3(hash, vectors[i]);
    for (int i = 0; i < KZ_COUNT(numbers); i++) hash = kz_hash_float(hash, numbers[i]);
    for (int i = 0; i < KZ_COUNT(counts); i++) hash = kz_hash_int(hash, counts[i]);
    return kz_hash_animator(kz_state_machine_hash(hash, &hero->machine), &hero->animator);
}
