/* Running on walls, vaulting over their tops, and leaping off them. */
#include "sim/moves.h"

static const float SPEED_UP = 40, SLOW_DOWN = 7; /* m/s², to WALL_SPEED from below and above. */
static const float STEERING = 70;                /* m/s² */
static const float UPRIGHT = 0.6f;               /* The most that a wall's normal tilts. */
static const float HEAD_ON = 0.5f, PULLING_AWAY = -0.6f; /* Of the stick, toward the wall. */
static const float REACH = 1.6f;                         /* Metres to a wall that steps back. */
static const float CLING = 9;                            /* m/s at which he closes that gap, */
static const float SIDESTEP = 12;                  /* and moves out round what juts from it. */
static const float MAX_PIER = 1.3f, MAX_EAVES = 8; /* Metres that he will go round. */
static const float CORNER = 0.6f;                  /* The cosine of a bend that he follows. */
static const float LEAP_OUT = 11, LEAP_RISE = 13, DROP_OUT = 2; /* m/s */
static const float VAULT_RISE = 8.5f, VAULT_MAX_RISE = 17, VAULT_SPEED = 8;
static const float VAULT_KEEPS = 0.65f; /* Of the speed up the wall. */

enum { VAULT_TICKS = 24, VAULT_MAX_TICKS = 45, WALL_AGAIN_TICKS = 14, LEAP_TO_THROW_TICKS = 10 };

static const vec3s UP = {{0, 1, 0}};

/* The wall that his head or his whole body would meet on a way. */
static bool feel(const Game *game, vec3s feet, vec3s way, bool head_only, KzHit *hit)
{
    const float radius = 0.9f * HERO_RADIUS;
    KzProbe head = {raised(feet, HERO_HEIGHT - radius), .radius = radius};
    KzProbe body = {raised(feet, HERO_HEIGHT / 2), .radius = radius, .height = 0.95f * HERO_HEIGHT};
    return kz_physics_sweep(game->physics, head_only ? head : body, way, WALLS, hit);
}

static bool is_upright(vec3s normal)
{
    return fabsf(normal.y) < UPRIGHT;
}

static vec3s outward(vec3s normal)
{
    return glms_vec3_normalize(level(normal));
}

/* The part of a velocity that goes into the wall is turned up it, and no speed is lost. */
static vec3s turn_on_to(vec3s velocity, vec3s normal)
{
    float into = fmaxf(-glms_vec3_dot(velocity, normal), 0);
    vec3s along = kz_vec3_along(level(velocity), normal, -glms_vec3_dot(velocity, normal));
    return raised(along, velocity.y > 0 ? hypotf(into, velocity.y) : into + velocity.y / 3);
}

static void begin_vault(Game *game, vec3s onward, float rise)
{
    hero_launch(game, HERO_VAULT, raised(onward, glm_clamp(rise, VAULT_RISE, VAULT_MAX_RISE)));
    game->hero.wall.run = onward;
    game_emit(game, EVENT_VAULT, game->hero.position, glms_vec3_norm(onward));
}

bool wall_meet(Game *game, const KzControllerState *body, vec3s velocity)
{
    Hero *hero = &game->hero;
    if (!game->input.dash || !body->wall.touching || hero->wall_delay > 0) return false;
    uint64_t layer = kz_body_user_data(game->physics, body->wall.body);
    if (!(layer & (BODY_WALL | BODY_VEHICLE)) || level_length(body->wall.normal) < 0.5f)
        return false;

    vec3s normal = outward(body->wall.normal);
    float into = -glms_vec3_dot(input_direction(&game->input), normal);
    bool on_foot = body->ground.touching;
    if (on_foot ? into < HEAD_ON || !input_is_steering(&game->input) : into < PULLING_AWAY / 2)
        return false;

    KzHit hit;
    vec3s toward = glms_vec3_scale(normal, -REACH / 2);
    if (feel(game, raised(hero->position, HERO_RADIUS), toward, true, &hit)) {
        vec3s run = turn_on_to(velocity, normal);
        hero_launch(game, HERO_WALL, run);
        hero->wall = (Wall){normal, run};
        game_emit(game, EVENT_WALL, body->wall.point, glms_vec3_norm(run));
        return true;
    }
    if (into < HEAD_ON || hero->machine.state == HERO_VAULT) return false;
    hero->wall.normal = normal;
    float speed = fmaxf(level_length(velocity), VAULT_SPEED);
    begin_vault(game, glms_vec3_scale(input_direction(&game->input), speed), 0);
    return true;
}

static void leave_wall(Game *game, vec3s velocity)
{
    hero_launch(game, HERO_AIR, velocity);
    game->hero.wall_delay = WALL_AGAIN_TICKS;
    game->hero.throw_delay = LEAP_TO_THROW_TICKS;
}

static void leap(Game *game)
{
    Hero *hero = &game->hero;
    vec3s velocity = kz_vec3_along(level(hero->wall.run), hero->wall.normal, LEAP_OUT);
    leave_wall(game, raised(velocity, fmaxf(hero->wall.run.y, LEAP_RISE)));
    game_emit(game, EVENT_LEAP, hero->position, glms_vec3_norm(hero->velocity));
}

/* The stick toward the wall runs up it, and the stick along the wall runs along it. */
static void steer(Wall *wall, vec3s wish)
{
    float speed = glms_vec3_norm(wall->run);
    speed += glm_clamp(WALL_SPEED - speed, -SLOW_DOWN * KZ_TICK, SPEED_UP * KZ_TICK);
    vec3s goal = glms_vec3_scale_as(turn_on_to(wish, wall->normal), speed);
    bool onward = glms_vec3_dot(wall->run, goal) > 0;
    wall->run = move_toward(wall->run, goal, STEERING * KZ_TICK);
    if (onward) wall->run = glms_vec3_scale_as(wall->run, speed);
}

/* Whether something juts out just ahead, which he would pass `depth` metres farther out. */
static bool can_go_round(const Game *game, vec3s way, float depth)
{
    const Hero *hero = &game->hero;
    vec3s out = glms_vec3_scale(hero->wall.normal, depth);
    KzHit hit;
    if (!feel(game, hero->position, way, false, &hit)) return false;
    if (feel(game, hero->position, out, false, &hit)) out = glms_vec3_scale(out, 0.9f * hit.share);
    return !feel(game, glms_vec3_add(hero->position, out), way, false, &hit);
}

static bool is_going_round(const Game *game)
{
    const float look = 0.09f; /* Seconds ahead. */
    vec3s way = glms_vec3_scale(game->hero.wall.run, look);
    return (way.y > 0.3f && can_go_round(game, glms_vec3_scale(UP, way.y), MAX_EAVES)) ||
           can_go_round(game, level(way), MAX_PIER);
}

static void turn_corner(Wall *wall, vec3s normal)
{
    float speed = glms_vec3_norm(wall->run);
    wall->normal = outward(normal);
    wall->run = glms_vec3_scale_as(turn_on_to(wall->run, wall->normal), speed);
}

/* Follows the wall round its bends. At its top he vaults, and at its end he flies on. */
static void keep_to_wall(Game *game)
{
    Hero *hero = &game->hero;
    Wall *wall = &hero->wall;
    vec3s toward = glms_vec3_scale(wall->normal, -REACH);
    KzHit hit;
    bool found = feel(game, hero->position, toward, true, &hit);
    if (found && is_upright(hit.normal)) {
        /* An edge has a normal of its own, which is not that of any face to run on. */
        vec3s head = raised(hero->position, HERO_HEIGHT - HERO_RADIUS);
        if (!kz_physics_ray(game->physics, head, glms_vec3_add(head, toward), WALLS, &hit)) return;
        float alike = glms_vec3_dot(hit.normal, wall->normal);
        if (alike > CORNER && alike < 0.9999f) turn_corner(wall, hit.normal);
        if (alike > CORNER) return;
    }
    if (found && hit.normal.y < 0) return; /* Still under the eaves. */
    bool at_top = wall->run.y > 1 && feel(game, hero->position, toward, false, &hit);
    if (at_top)
        begin_vault(game, kz_vec3_along(level(wall->run), wall->normal, -VAULT_SPEED),
                    VAULT_KEEPS * wall->run.y);
    else
        leave_wall(game, wall->run);
}

void wall_tick(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    Wall *wall = &hero->wall;
    vec3s wish = input_direction(&game->input);
    steer(wall, wish);
    bool going_round = is_going_round(game);
    vec3s velocity = kz_vec3_along(wall->run, wall->normal, going_round ? SIDESTEP : -CLING);
    KzControllerState body = kz_controller_move(game->physics, game->controller, velocity);
    hero->position = body.position;
    hero->velocity = wall->run;

    float moved = glms_vec3_distance(body.previous, body.position) * KZ_TICK_RATE;
    bool stalled = moved < 0.3f * glms_vec3_norm(wall->run) && !going_round;
    KzHit ahead;
    if (hero->jump_buffer > 0) {
        leap(game);
    } else if (!game->input.dash || -glms_vec3_dot(wish, wall->normal) < PULLING_AWAY) {
        leave_wall(game, kz_vec3_along(wall->run, wall->normal, DROP_OUT));
    } else if (body.ground.touching) {
        ground_land(game, 0);
    } else if (stalled && feel(game, hero->position, outward(wall->run), true, &ahead) &&
               is_upright(ahead.normal)) {
        turn_corner(wall, ahead.normal);
    } else if (stalled && hero->machine.ticks > WALL_AGAIN_TICKS) {
        leave_wall(game, glms_vec3_scale(wall->normal, DROP_OUT));
    } else if (!going_round) {
        keep_to_wall(game);
    }
}

/* He keeps rising for as long as the edge is in his way, and then carries on over it. */
void vault_tick(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    vec3s velocity = raised(hero->wall.run, hero->velocity.y - GRAVITY * KZ_TICK);
    KzControllerState body = kz_controller_move(game->physics, game->controller, velocity);
    hero->position = body.position;
    hero->velocity = raised(hero->wall.run, body.velocity.y);
    if (body.wall.touching) hero->velocity.y = fmaxf(hero->velocity.y, VAULT_RISE);

    int last_tick = body.wall.touching ? VAULT_MAX_TICKS : VAULT_TICKS;
    if (body.ground.touching) {
        ground_land(game, -velocity.y);
    } else if (hero->machine.ticks > WALL_AGAIN_TICKS / 2 && wall_meet(game, &body, velocity)) {
        return;
    } else if (hero->machine.ticks >= last_tick) {
        hero_launch(game, HERO_AIR, body.velocity);
        hero->throw_delay = LEAP_TO_THROW_TICKS;
    }
}
