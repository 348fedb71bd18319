/* Crates, seesaws and lifts. Each is a body for Box2D, and a solid that follows it for walkers. */
#include "sim/rules.h"

static const float HERO_WEIGHT = 600; /* N */
static const float PUSH_SPEED = 2.6f;
static const float SEESAW_TILT = 0.3f, SEESAW_SPRING = 260; /* Radians; and N m that level it. */

KzRect thing_box(const Thing *thing)
{
    KzRect home = thing->home;
    switch (thing->kind) {
    case THING_ACORN:
    case THING_BEETLE:
    case THING_JACK: return box_at(thing->position, 0.7f, 0.75f);
    case THING_SPIKES: return box_at(thing->position, home.width - 0.3f, home.height / 2);
    case THING_CHECKPOINT:
    case THING_GOAL: return box_at(thing->position, home.width, fmaxf(home.height, 6));
    case THING_SIGN: return box_at(thing->position, 7, 4.5f);
    case THING_PIPE:
        return box_at(kz_vec2(thing->position.x, home.y + home.height - 0.1f),
                      fmaxf(home.width - 1.3f, 0.2f), 0.2f);
    default: return box_at(thing->position, home.width, home.height);
    }
}

vec2s lift_top(const Thing *lift, int clock)
{
    /* A cosine would round differently on Windows, where replays must match too. */
    float way = 1 - fabsf(1 - 2.0f * (clock % lift->period) / lift->period);
    float share = glm_smoothstep(0, 1, way);
    return glms_vec2_add(kz_vec2(foot_of(lift->home).x, lift->home.y + lift->home.height),
                         glms_vec2_scale(lift->travel, share));
}

static vec2s size_of(const Thing *thing)
{
    const float slack = 0.02f; /* So that a stack fits its cells. */
    float width = fminf(thing->home.width, 1000);
    if (thing->kind == THING_CRATE)
        return kz_vec2(width - slack, fminf(thing->home.height, 1000) - slack);
    return kz_vec2(width, thing->kind == THING_LIFT ? LIFT_THICKNESS : PLANK_THICKNESS);
}

/* A plank or a lift lies along the top of its box. */
static vec2s home_middle(const Thing *thing)
{
    return kz_vec2(foot_of(thing->home).x,
                   thing->home.y + thing->home.height - size_of(thing).y / 2);
}

static bool is_prop(const Thing *thing)
{
    return thing->kind >= THING_CRATE && thing->kind <= THING_LIFT;
}

KzSolidId thing_add_solid(const Thing *thing, KzSolids *solids)
{
    if (!is_prop(thing)) return (KzSolidId){0};
    return kz_solid_create(
        solids,
        &(KzSolidDesc){home_middle(thing), size_of(thing),
                       .solidity = thing->kind == THING_CRATE ? KZ_SOLID_FULL : KZ_SOLID_FLOOR},
        NULL);
}

void props_equip(Level *level, Thing *thing)
{
    if (!is_prop(thing)) return;
    bool is_crate = thing->kind == THING_CRATE;
    KzBody2Desc desc = {thing->kind == THING_LIFT ? KZ_BODY_KINEMATIC : KZ_BODY_DYNAMIC,
                        {size_of(thing)},
                        .position = home_middle(thing),
                        .mass = is_crate ? 8 : 150,
                        .friction = is_crate ? 0.4f : 0.9f,
                        .angular_damping = is_crate ? 0.3f : 0.9f};
    thing->body = kz_body2_create(level->physics, &desc, NULL);
    thing->solid = thing_add_solid(thing, level->solids);
    if (thing->kind == THING_SEESAW)
        thing->hinge =
            kz_joint2_create(level->physics,
                             &(KzJoint2Desc){KZ_JOINT2_HINGE, thing->body, .anchor = desc.position,
                                             .low = -SEESAW_TILT, .high = SEESAW_TILT},
                             NULL);
    kz_body2_set_active(level->physics, thing->body, false);
}

static void put(Game *game, Thing *thing, vec2s middle)
{
    kz_body2_teleport(game->level.physics, thing->body, middle, 0);
    kz_solid_teleport(game->level.solids, thing->solid, middle);
}

static vec2s lift_middle(const Game *game, const Thing *lift)
{
    return glms_vec2_sub(lift_top(lift, game->clock), kz_vec2(0, LIFT_THICKNESS / 2));
}

void props_wake(Game *game, Thing *thing)
{
    kz_body2_set_active(game->level.physics, thing->body, thing->awake);
    if (thing->kind == THING_LIFT) put(game, thing, lift_middle(game, thing));
}

static bool touches(KzTouch touch, const Thing *thing)
{
    return touch.found && touch.solid.generation && touch.solid.index == thing->solid.index;
}

void props_drive(Game *game, Thing *thing)
{
    if (!is_prop(thing)) return;
    KzPhysics2 *physics = game->level.physics;
    const KzWalker *hero = &game->hero.walker;
    KzBody2State body = kz_body2_state(physics, thing->body);
    if (thing->kind == THING_LIFT)
        kz_body2_move_to(physics, thing->body, lift_middle(game, thing), 0);
    if (thing->kind == THING_SEESAW) {
        kz_joint2_set_motor(physics, thing->hinge, -2 * body.angle, SEESAW_SPRING);
        if (touches(hero->ground, thing))
            kz_body2_add_impulse_at(physics, thing->body, kz_vec2(0, -HERO_WEIGHT * KZ_TICK),
                                    hero->position);
    }
    if (thing->kind == THING_CRATE && touches(hero->wall, thing) && hero->ground.found)
        kz_body2_set_velocity(physics, thing->body,
                              kz_vec2(PUSH_SPEED * game->input.move.x, body.velocity.y));
}

void props_follow(Game *game, Thing *thing)
{
    if (!is_prop(thing)) return;
    KzBody2State body = kz_body2_state(game->level.physics, thing->body);
    /* A level may need its crate, so a lost one drops back in. */
    if (body.position.y < -PIT_DEPTH && thing->kind == THING_CRATE) {
        body = (KzBody2State){home_middle(thing)};
        put(game, thing, body.position);
        kz_body2_set_velocity(game->level.physics, thing->body, glms_vec2_zero());
    }
    kz_solid_move_to(game->level.solids, thing->solid, body.position);
    kz_solid_turn_to(game->level.solids, thing->solid, body.angle);
    thing->position =
        kz_vec2(body.position.x, body.position.y + size_of(thing).y / 2 - thing->home.height);
    if (thing->kind == THING_CRATE && body.velocity.y < -6)
        enemies_knock(game, thing_box(thing), NULL);
}
