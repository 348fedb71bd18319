#include "sim/moves.h"

#include <kaze/hash.h>

enum { BUFFER_TICKS = 8, MAX_WEDGED_TICKS = 2 * KZ_TICK_RATE };

static const float TURN_HALF_LIFE = 0.045f;
static const float TURN_RATE = 16; /* rad/s */
static const float BUMP_SPEED = 6; /* m/s lost to a wall at once. */
static const float WEDGED_SPEED = 0.5f;
static const float OUT_OF_BOUNDS = 3; /* Metres. */

static const KzState STATES[] = {
    [HERO_GROUND] = {ground_enter, ground_tick},
    [HERO_AIR] = {NULL, air_tick},
    [HERO_THROW] = {throw_enter, throw_tick},
    [HERO_SWING] = {swing_enter, swing_tick},
    [HERO_ROLL] = {NULL, roll_tick},
    [HERO_WALL] = {NULL, wall_tick},
    [HERO_VAULT] = {NULL, vault_tick},
    [HERO_FLY] = {fly_enter, fly_tick},
    [HERO_RIDE] = {ride_enter, ride_tick},
    [HERO_FINISH] = {NULL, finish_tick},
    [HERO_THROWN] = {NULL, thrown_tick},
    [HERO_GET_UP] = {NULL, get_up_tick},
};

void hero_reset(Game *game, vec3s position, vec3s velocity)
{
    ride_set_solid(game, true);
    kz_controller_teleport(game->physics, game->controller, position);
    KzControllerState body = kz_controller_state(game->physics, game->controller);
    Hero *hero = &game->hero;
    *hero = (Hero){.position = body.position,
                   .velocity = velocity,
                   .facing = hero->facing,
                   .safe_place = hero->safe_place};
    kz_state_machine_change(&hero->machine, body.ground.touching ? HERO_GROUND : HERO_AIR);
    kz_state_machine_settle(&hero->machine, STATES, KZ_COUNT(STATES), game);
    animate_hero(game);
    game->previous_hero = *hero;
}

void hero_launch(Game *game, HeroState state, vec3s velocity)
{
    Hero *hero = &game->hero;
    if (hero->chain.reach > 0) game_emit(game, EVENT_RELEASE, hero->position, 0);
    hero->chain = (Chain){hero->chain.anchor};
    hero->boost = (Boost){0};
    hero->velocity = velocity;
    hero->jumping = false;
    hero->jump_buffer = hero->coyote = 0;
    kz_state_machine_change(&hero->machine, state);
}

KzControllerState hero_move(Game *game)
{
    Hero *hero = &game->hero;
    vec3s asked = hero->velocity;
    KzControllerState body = kz_controller_move(game->physics, game->controller, asked);
    hero->position = body.position;
    hero->velocity = body.velocity;
    if (hero_is_free(hero) && wall_meet(game, &body, asked)) return body;

    float lost = level_length(glms_vec3_sub(asked, body.velocity));
    if (lost > BUMP_SPEED && hero->machine.state != HERO_GROUND && hero->machine.state != HERO_FLY)
        game_emit(game, EVENT_BUMP, body.position, lost);
    /* Fading a boost that a wall has already taken would drag the hero backward. */
    if (body.wall.touching) hero->boost = (Boost){0};
    return body;
}

static void read_buttons(Game *game)
{
    Hero *hero = &game->hero;
    bool jump_pressed = game->input.jump && !game->previous_input.jump;
    bool dash_pressed = game->input.dash && !game->previous_input.dash;
    hero->jump_buffer = jump_pressed ? BUFFER_TICKS : count_down(hero->jump_buffer);
    bool fly_pressed = game->input.fly && !game->previous_input.fly;
    hero->fly_buffer = fly_pressed ? BUFFER_TICKS : count_down(hero->fly_buffer);
    hero->wall_delay = count_down(hero->wall_delay);
    hero->coyote = count_down(hero->coyote);
    hero->throw_delay = count_down(hero->throw_delay);
    hero->wants_throw =
        game->input.dash && hero->machine.state == HERO_AIR && (dash_pressed || hero->wants_throw);
}

static void take_aim(Game *game)
{
    Hero *hero = &game->hero;
    const Anchor *anchor = NULL;
    if (hero->chain.reach == 0 && hero_is_free(hero)) {
        AnchorSearch search = {hero_middle(hero), input_direction(&game->input)};
        search.speed = fmaxf(glms_vec3_dot(hero->velocity, search.forward), 0);
        anchor = anchors_choose(&game->anchors, game->physics, search);
    }
    hero->has_aim = anchor != NULL;
    hero->aim = anchor ? *anchor : (Anchor){0};
}

static float wanted_facing(const Game *game)
{
    const Hero *hero = &game->hero;
    const Vehicle *car = &game->cars[hero->ride.car].vehicle;
    float speed = level_length(hero->velocity);
    switch (hero->machine.state) {
    case HERO_WALL:
        return yaw_of(wall_is_climb(&hero->wall) ? glms_vec3_negate(hero->wall.normal)
                                                 : hero->wall.run);
    case HERO_FLY: /* Toward the car's nose, so that he arrives facing the way that it goes. */
        return yaw_of(glms_vec3_sub(kz_transform_point(vehicle_transform(car, 1), kz_vec3(0, 0, 3)),
                                    hero->position));
    case HERO_ROLL:
    case HERO_VAULT: return speed > 1 ? yaw_of(hero->velocity) : hero->facing;
    default: break;
    }
    if (!hero_is_free(hero)) return hero->facing;
    if (speed > 1.2f * DASH_SPEED) return yaw_of(hero->velocity);
    if (hero->chain.reach > 0) return hero->swing.yaw;
    /* On foot he faces the stick, which answers sooner than the velocity does. */
    return input_is_steering(&game->input) ? yaw_of(game->input.move) : hero->facing;
}

/* A level may have holes in its floor, and clefts that hold him but give no footing. */
static void rescue(Game *game)
{
    Hero *hero = &game->hero;
    KzControllerState body = kz_controller_state(game->physics, game->controller);
    if (body.ground.touching && kz_body_user_data(game->physics, body.ground.body) == BODY_WALL &&
        hero->machine.ticks % KZ_TICK_RATE == 0)
        hero->safe_place = hero->position;
    float speed = glms_vec3_distance(hero->position, game->previous_hero.position) * KZ_TICK_RATE;
    bool wedged = speed < WEDGED_SPEED && !body.ground.touching && !hero_is_on_car(hero);
    hero->wedged_ticks = wedged ? hero->wedged_ticks + 1 : 0;

    KzBox bounds = game->arena->bounds;
    bounds.max.y = FLT_MAX;
    if (hero->wedged_ticks < MAX_WEDGED_TICKS &&
        kz_box_distance(bounds, hero->position) < OUT_OF_BOUNDS)
        return;
    hero_reset(game, hero->safe_place, glms_vec3_zero());
    game_emit(game, EVENT_RESCUE, hero->position, 0);
}

void hero_step(Game *game)
{
    Hero *hero = &game->hero;
    read_buttons(game);
    if (hero->fly_buffer > 0 && game->hunt.in_reach) hero_launch(game, HERO_FLY, hero->velocity);
    kz_state_machine_step(&hero->machine, STATES, KZ_COUNT(STATES), game);
    rescue(game);
    take_aim(game);
    hero->facing = turn_toward(hero->facing, wanted_facing(game),
                               kz_smoothing(TURN_HALF_LIFE, KZ_TICK), TURN_RATE * KZ_TICK);
    animate_hero(game);
}

uint64_t hero_hash(uint64_t hash, const Hero *hero)
{
    const vec3s vectors[] = {hero->position,    hero->velocity,       hero->chain.anchor.position,
                             hero->swing.pivot, hero->boost.velocity, hero->aim.position,
                             hero->wall.normal, hero->wall.run,       hero->safe_place};
    const float numbers[] = {hero->facing,      hero->chain.reach, hero->chain.length,
                             hero->swing.yaw,   hero->swing.angle, hero->swing.gravity,
                             hero->swing.travel};
    const int counts[] = {hero->chain.attached,
                          hero->swing.chained,
                          hero->boost.ticks,
                          hero->has_aim,
                          hero->jump_buffer,
                          hero->coyote,
                          hero->throw_delay,
                          hero->jumping,
                          hero->wants_throw,
                          hero->fly_buffer,
                          hero->wall_delay,
                          hero->wedged_ticks,
                          hero->ride.car,
                          hero->ride.cues.done,
                          hero->ride.cues.ticks_left,
                          (int)hero->ride.cues.held};
    for (int i = 0; i < KZ_COUNT(vectors); i++) hash = kz_hash_vec3(hash, vectors[i]);
    for (int i = 0; i < KZ_COUNT(numbers); i++) hash = kz_hash_float(hash, numbers[i]);
    for (int i = 0; i < KZ_COUNT(counts); i++) hash = kz_hash_int(hash, counts[i]);
    hash = kz_hash_hold(hash, &hero->ride.hold);
    return kz_hash_animator(kz_hash_state_machine(hash, &hero->machine), &hero->animator);
}
