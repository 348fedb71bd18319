/* Free flight, and the moment at which it turns into a throw. */
#include "sim/moves.h"

static const float JUMP_CUT = 2.4f;    /* Times gravity, on a jump whose button is let go. */
static const float BOOST_FLOAT = 0.3f; /* Times gravity, as a leap begins. */
static const float SLOW_STEERING = 24, FAST_STEERING = 48; /* m/s², at a dash and at top speed. */
static const float IDLE_BRAKING = 7;      /* m/s², below a dash with the stick at rest. */
static const float DRAG = 0.12f;          /* Of the speed above a dash, each second. */
static const float OVERSPEED_DRAG = 1.5f; /* Of the speed above the top speed, each second. */

/* A held trigger throws at the top of a low flight, and waits on a high one until it is falling
 * fast. That holds a run of swings among the buildings. */
static const float LOW_FLIGHT = 20, HIGH_FLIGHT = 48;     /* Metres above the floor. */
static const float LOW_THROW_AT = 5, HIGH_THROW_AT = -16; /* m/s upward. */

enum { BOOST_RISE_TICKS = 9, BOOST_FADE_TICKS = 60 };

/* Adds this tick's part of the boost. Its lift is left for gravity to take away. */
static void apply_boost(Hero *hero)
{
    Boost *boost = &hero->boost;
    if (glms_vec3_eq(boost->velocity, 0)) return;
    if (boost->ticks < BOOST_RISE_TICKS) {
        hero->velocity = kz_vec3_along(hero->velocity, boost->velocity, 1.0f / BOOST_RISE_TICKS);
    } else {
        vec3s flat = level(hero->velocity);
        float fade = level_length(boost->velocity) / BOOST_FADE_TICKS;
        hero->velocity = raised(move_toward(flat, glms_vec3_zero(), fade), hero->velocity.y);
    }
    if (++boost->ticks == BOOST_RISE_TICKS + BOOST_FADE_TICKS) *boost = (Boost){0};
}

/* Steering turns the speed that the hero has, and adds none beyond what it could run at. */
static vec3s steer(const Game *game, vec3s flat)
{
    const Input *input = &game->input;
    float speed = glms_vec3_norm(flat);
    bool flying = speed > 1.05f * DASH_SPEED;
    if (!input_is_steering(input) && !(flying && input->dash))
        return flying ? flat : move_toward(flat, glms_vec3_zero(), IDLE_BRAKING * KZ_TICK);

    float running = glms_vec3_norm(input->move) * (input->dash ? DASH_SPEED : WALK_SPEED);
    vec3s course = flying ? sense_course(game) : input_direction(input);
    float steering = glm_lerp(SLOW_STEERING, FAST_STEERING, ramp(speed, DASH_SPEED, TOP_SPEED));
    return move_toward(flat, glms_vec3_scale(course, fmaxf(speed, running)), steering * KZ_TICK);
}

/* At a full 3 g, an upward boost would be a hop and not a leap. */
static float gravity_share(const Game *game)
{
    const Hero *hero = &game->hero;
    if (hero->jumping && !game->input.jump) return JUMP_CUT;
    float strength = ramp(hero->boost.velocity.y, 0, BOOST_SPEED / 2);
    float left = ramp(hero->boost.ticks, BOOST_RISE_TICKS + BOOST_FADE_TICKS, 0);
    return glm_lerp(1, BOOST_FLOAT, strength * left);
}

void air_accelerate(Game *game)
{
    Hero *hero = &game->hero;
    hero->jumping &= hero->velocity.y > 0;
    float gravity = gravity_share(game) * GRAVITY;
    float rise = fmaxf(hero->velocity.y - gravity * KZ_TICK, -TOP_SPEED);

    vec3s flat = steer(game, level(hero->velocity));
    float drag = DRAG * fmaxf(glms_vec3_norm(flat) - DASH_SPEED, 0);
    hero->velocity = raised(move_toward(flat, glms_vec3_zero(), drag * KZ_TICK), rise);
    float excess = fmaxf(glms_vec3_norm(hero->velocity) - TOP_SPEED, 0);
    hero->velocity =
        move_toward(hero->velocity, glms_vec3_zero(), OVERSPEED_DRAG * excess * KZ_TICK);
    apply_boost(hero);
}

static bool is_time_to_throw(const Game *game)
{
    const Hero *hero = &game->hero;
    if (!game->input.dash || !hero->has_aim) return false;
    if (hero->wants_throw) return true;
    if (hero->throw_delay > 0) return false;
    if (hero->swing.chained == 0) return true;
    float height = ramp(hero->position.y - sense_floor(game), LOW_FLIGHT, HIGH_FLIGHT);
    return hero->velocity.y < glm_lerp(LOW_THROW_AT, HIGH_THROW_AT, height);
}

void air_tick(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    air_accelerate(game);
    if (hero->jump_buffer > 0 && hero->coyote > 0) ground_jump(game);

    float fall_speed = -hero->velocity.y;
    KzControllerState body = hero_move(game);
    if (hero->machine.changing) return;
    if (body.ground.touching)
        ground_land(game, fall_speed);
    else if (is_time_to_throw(game) &&
             anchor_in_sight(&hero->aim, game->physics, hero_middle(hero), ANCHOR_SIGHT_MARGIN))
        kz_state_machine_change(&hero->machine, HERO_THROW);
}
