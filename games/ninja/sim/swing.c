/* The throw and the swing. The script (arc.h) says where the hero wants to go; the floor and the
 * chain's length say where it may. */
#include "sim/arc.h"
#include "sim/moves.h"

static const float PLANE_HALF_LIFE = 0.1f; /* Seconds, for the plane to follow the stick. */
static const float PLANE_TURN_RATE = 2.2f; /* rad/s */
static const float STEER_HALF_LIFE = 0.07f;
static const float STEERING = 60;                                  /* m/s², across the path. */
static const float SPEED_UP = 28, SLOW_DOWN = 14, HARD_BRAKE = 50; /* m/s², along it. */
static const float GRIP_TIME = 0.15f; /* Seconds in which the script takes over from the fall. */
static const float TAUT_DIVE = 0.3f;  /* Radians past the tangent that keep the chain taut. */
static const float MAX_PULL = 130;    /* m/s², from the chain. */
static const float MAX_LIFT = 90;     /* m/s², to miss the floor. */
static const float EASY_PULL = 80;    /* m/s². A tighter arc than this allows is braked hard. */

static const float CLEARANCE = 5;    /* Metres between the feet and the floor, at the least. */
static const float FLARE = 30;       /* m/s² with which a dive levels out above that. */
static const float LIFT_RATE = 2.5f; /* m/s upward for each metre below it. */

/* A held swing lets go later when it is low, to climb, and sooner when it is high, to run on. */
static const float LOW_SWING = 18, HIGH_SWING = 45; /* Metres above the floor. */
static const float LOW_RELEASE_ANGLE = 0.92f, HIGH_RELEASE_ANGLE = 0.62f; /* Radians. */
static const float LOW_RELEASE_RISE = 22, HIGH_RELEASE_RISE = 16;         /* m/s */
static const float RUN_ON_PITCH = 0.1f, LEAP_PITCH = 0.9f;                /* Of a boost, radians. */

static const float WRAP = 3;          /* Metres at the anchor's end that may lie round a corner. */
static const float MAX_STRAIN = 0.2f; /* Metres past its length at which the chain slips. */
static const float STALL_SPEED = 5;

enum { RETHROW_TICKS = 16, MAX_SWING_TICKS = 5 * KZ_TICK_RATE };

static void let_go(Game *game, float boost, float pitch)
{
    Hero *hero = &game->hero;
    float speed = boost * ramp(hero->swing.travel, 0, SWING_COUNTS_AT);
    vec3s direction =
        raised(glms_vec3_scale(direction_of(hero->swing.yaw), cosf(pitch)), sinf(pitch));
    hero->boost = (Boost){glms_vec3_scale(direction, speed)};
    hero->chain = (Chain){hero->chain.anchor};
    hero->throw_delay = RETHROW_TICKS;
    hero->jump_buffer = 0;
    game_emit(game, EVENT_RELEASE, hero->position, speed);
    kz_state_machine_change(&hero->machine, HERO_AIR);
}

static void drop_chain(Game *game)
{
    let_go(game, 0, 0);
}

static void find_pivot(Hero *hero)
{
    vec3s middle = hero_middle(hero), forward = direction_of(hero->swing.yaw);
    hero->swing.pivot = arc_pivot(hero->chain.anchor.position, middle, forward);
    hero->swing.angle = arc_angle(hero->swing.pivot, middle, forward);
}

static void turn_plane(Game *game)
{
    Swing *swing = &game->hero.swing;
    swing->yaw = turn_toward(swing->yaw, yaw_of(sense_course(game)),
                             kz_smoothing(PLANE_HALF_LIFE, KZ_TICK), PLANE_TURN_RATE * KZ_TICK);
    find_pivot(&game->hero);
}

static float anchor_distance(const Hero *hero)
{
    return glms_vec3_distance(hero_middle(hero), hero->chain.anchor.position);
}

/* The least upward speed with which the hero still levels out `room` metres lower. */
static float least_rise(float room)
{
    return room < 0 ? -LIFT_RATE * room : -fminf(sqrtf(2 * FLARE * room), 2 * LIFT_RATE * room);
}

static void miss_floor(Hero *hero, float room)
{
    float lacking = least_rise(room) - hero->velocity.y;
    hero->velocity.y += glm_clamp(lacking, 0, MAX_LIFT * KZ_TICK);
}

/* The change of velocity that stops the hero moving away from the anchor. It points at the pivot,
 * so that the chain never draws the hero toward the wall. */
static vec3s tension(const Hero *hero, float length)
{
    vec3s middle = hero_middle(hero);
    vec3s next = kz_vec3_along(middle, hero->velocity, KZ_TICK);
    vec3s chain = glms_vec3_sub(hero->chain.anchor.position, next);
    vec3s inward = glms_vec3_normalize(glms_vec3_sub(hero->swing.pivot, middle));
    float excess = fmaxf(glms_vec3_norm(chain) - length, 0);
    float leverage = fmaxf(glms_vec3_dot(inward, glms_vec3_normalize(chain)), 0.1f);
    return glms_vec3_scale(inward, excess / leverage / KZ_TICK);
}

static void pull(Hero *hero, vec3s change)
{
    hero->velocity =
        move_toward(hero->velocity, glms_vec3_add(hero->velocity, change), MAX_PULL * KZ_TICK);
}

void throw_enter(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    hero->chain = (Chain){hero->aim, .reach = FLT_EPSILON};
    hero->chain.length = anchor_distance(hero);
    hero->swing =
        (Swing){.yaw = yaw_of(input_direction(&game->input)), .chained = hero->swing.chained};
    hero->jumping = false;
    hero->coyote = 0;
    find_pivot(hero);
    game_emit(game, EVENT_THROW, hero->chain.anchor.position, 0);
}

/* While the chain flies, the hero gathers itself, so that the chain takes its weight with no jerk.
 */
void throw_tick(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    int ticks_left = CHAIN_FLIGHT_TICKS - hero->machine.ticks;
    air_accelerate(game);
    turn_plane(game);
    pull(hero, glms_vec3_divs(tension(hero, anchor_distance(hero)), (ticks_left + 1) / 2.0f));
    float room = hero->position.y - sense_floor(game);
    miss_floor(hero, fmaxf(room - HERO_MIDDLE, 0));
    hero_move(game);
    if (hero->machine.changing) return;

    hero->chain.reach = (hero->machine.ticks + 1.0f) / CHAIN_FLIGHT_TICKS;
    hero->chain.length = anchor_distance(hero);
    bool arrived = ticks_left == 1;
    if (!game->input.dash || (arrived && !anchor_in_sight(&hero->chain.anchor, game->physics,
                                                          hero_middle(hero), ANCHOR_SIGHT_MARGIN)))
        drop_chain(game);
    else if (arrived)
        kz_state_machine_change(&hero->machine, HERO_SWING);
}

void swing_enter(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    hero->chain.attached = true;
    hero->boost = (Boost){0};
    hero->jump_buffer = 0;
    hero->swing.gravity = arc_gravity(level_length(hero->velocity), hero->swing.chained);
    game_emit(game, EVENT_ATTACH, hero->chain.anchor.position, 0);
}

/* The scripted direction, no steeper than the chain and the floor allow. */
static vec3s scripted_direction(const Hero *hero, float speed, float room)
{
    float angle = hero->swing.angle;
    float dive = fminf(arc_dive(angle), TAUT_DIVE - angle);
    float steepest = asinf(glm_clamp(-least_rise(room) / fmaxf(speed, DASH_SPEED), -0.7f, 1));
    dive = fminf(dive, steepest);
    /* Short of room, it takes the parabola that bottoms out under the pivot, and not a flat run. */
    float ahead = level_length(glms_vec3_sub(hero->swing.pivot, hero->position));
    if (angle < 0 && room > 0) dive = fminf(dive, atan2f(2 * room, ahead));
    return raised(glms_vec3_scale(direction_of(hero->swing.yaw), cosf(dive)), -sinf(dive));
}

/* Direction and speed are steered apart, so that a turn costs no speed. */
static void follow_script(Hero *hero, float room)
{
    float radius = glms_vec3_distance(hero->swing.pivot, hero_middle(hero));
    float speed = glms_vec3_norm(hero->velocity);
    float wanted = arc_speed(hero->swing.gravity, radius, hero->swing.angle);
    float grip = ramp(kz_state_machine_seconds(&hero->machine) + KZ_TICK, 0, GRIP_TIME);
    bool too_fast = speed > TOP_SPEED || speed * speed > EASY_PULL * radius;
    float brake = too_fast ? HARD_BRAKE : SLOW_DOWN;
    speed += glm_clamp(wanted - speed, -brake * KZ_TICK, grip * SPEED_UP * KZ_TICK);

    vec3s goal = glms_vec3_scale(scripted_direction(hero, speed, room), speed);
    goal = glms_vec3_lerp(hero->velocity, goal, kz_smoothing(STEER_HALF_LIFE, KZ_TICK));
    vec3s turned = move_toward(hero->velocity, goal, glm_lerp(GRAVITY, STEERING, grip) * KZ_TICK);
    /* Heading the wrong way, it brakes and comes about instead. */
    bool onward = glms_vec3_dot(hero->velocity, direction_of(hero->swing.yaw)) >= 0;
    hero->velocity = onward ? glms_vec3_scale_as(turned, speed) : turned;
}

static void count_travel(Game *game, float metres)
{
    Swing *swing = &game->hero.swing;
    if (swing->travel < SWING_COUNTS_AT && swing->travel + metres >= SWING_COUNTS_AT) {
        game->swings++;
        swing->chained++;
    }
    swing->travel += metres;
}

static bool has_failed(const Game *game, const KzControllerState *body)
{
    const Hero *hero = &game->hero;
    bool blocked = body->wall.touching || body->ceiling.touching;
    return (blocked && level_length(hero->velocity) < STALL_SPEED) ||
           anchor_distance(hero) > hero->chain.length + MAX_STRAIN ||
           hero->machine.ticks > MAX_SWING_TICKS;
}

static bool is_at_top(const Hero *hero, float height)
{
    float high = ramp(height, LOW_SWING, HIGH_SWING);
    return hero->swing.angle > glm_lerp(LOW_RELEASE_ANGLE, HIGH_RELEASE_ANGLE, high) ||
           hero->velocity.y > glm_lerp(LOW_RELEASE_RISE, HIGH_RELEASE_RISE, high);
}

static void consider_release(Game *game, const KzControllerState *body, float height)
{
    const Hero *hero = &game->hero;
    /* The sooner it lets go, the more of the boost goes into height. */
    float pitch = glm_lerp(RUN_ON_PITCH, LEAP_PITCH, ramp(hero->swing.angle, LOW_RELEASE_ANGLE, 0));
    if (has_failed(game, body))
        drop_chain(game);
    else if (hero->jump_buffer > 0)
        let_go(game, BOOST_SPEED, LEAP_PITCH);
    else if (!game->input.dash)
        let_go(game, BOOST_SPEED, pitch);
    else if (is_at_top(hero, height))
        let_go(game, BOOST_SPEED, RUN_ON_PITCH);
    else if (!anchor_in_sight(&hero->chain.anchor, game->physics, hero_middle(hero), WRAP))
        let_go(game, BOOST_SPEED, glm_lerp(pitch, RUN_ON_PITCH, ramp(height, 0, LOW_SWING)));
}

void swing_tick(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    float height = hero->position.y - sense_floor(game);
    turn_plane(game);
    follow_script(hero, height - CLEARANCE);
    miss_floor(hero, fmaxf(height - HERO_MIDDLE, 0));
    pull(hero, tension(hero, hero->chain.length));

    KzControllerState body = hero_move(game);
    count_travel(game, glms_vec3_distance(body.previous, body.position));
    if (hero->machine.changing) return;
    hero->chain.length = fminf(hero->chain.length, anchor_distance(hero));
    find_pivot(hero);
    consider_release(game, &body, height);
}
