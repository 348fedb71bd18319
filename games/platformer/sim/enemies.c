/* The acorn, the beetle and the jack-in-the-box. */
#include "sim/rules.h"

static const float BEETLE_RADIUS = 0.38f;
static const vec2s THROW = {{12, 4}};   /* m/s */
static const float DANGEROUS_SPEED = 3; /* Of a thrown beetle. */
static const vec2s JACK_SEES = {{2.4f, 2}}, JACK_REACHES = {{2.6f, 2.4f}};

enum { CLIP_GRAB, CLIP_CARRY, CLIP_THROW, LETS_GO = 1 };
enum {
    FLAT_TICKS = 30,
    KNOCKED_TICKS = 90,
    WINDING_TICKS = 16,
    DAZED_TICKS = 6 * KZ_TICK_RATE,
    THROWN_TICKS = 150
};

static const KzClipEvent THROW_EVENTS[] = {{CLIP_THROW, 0.1f, LETS_GO}};

static bool is_enemy(const Thing *thing)
{
    return thing->kind >= THING_ACORN && thing->kind <= THING_JACK;
}

void enemy_equip(Thing *thing)
{
    if (!is_enemy(thing)) return;
    KzWalkerDesc desc = {{{0.7f, 0.75f}}, .speed = thing->kind == THING_ACORN ? 1.8f : 1.3f};
    thing->walker = (KzWalker){desc, kz_vec2(thing->position.x, thing->position.y + 0.01f)};
}

void thing_patrol(Thing *thing, const KzSolids *solids)
{
    KzWalker *walker = &thing->walker;
    vec2s ahead = kz_vec2(walker->position.x + 0.45f * thing->facing, walker->position.y + 0.6f);
    bool at_ledge =
        walker->ground.found &&
        !kz_solids_sweep(solids, ahead, glms_vec2_zero(), kz_vec2(0, -1.6f)).touch.found;
    if (walker->wall.found || at_ledge) thing->facing = -thing->facing;
    kz_walker_step(walker, solids, (KzWalkerInput){kz_vec2(thing->facing, 0)}, KZ_TICK);
    thing->position = walker->position;
}

typedef struct Blow {
    Game *game;
    KzRect box;
    const Thing *except;
} Blow;

static void knock(void *user, void *actor, KzActorId id)
{
    (void)id;
    Thing *thing = actor;
    const Blow *blow = user;
    bool stands =
        thing->state == STATE_USUAL || (thing->kind == THING_JACK && thing->state != STATE_KNOCKED);
    if (!is_enemy(thing) || !stands || thing == blow->except ||
        !kz_rect_overlaps(thing_box(thing), blow->box))
        return;
    thing_become(thing, STATE_KNOCKED);
    thing->walker.velocity = kz_vec2(thing->position.x < foot_of(blow->box).x ? -3 : 3, 10);
    game_emit(blow->game, EVENT_KNOCK, thing->position);
}

void enemies_knock(Game *game, KzRect box, const Thing *except)
{
    kz_actors_each(game->level.things, knock, &(Blow){game, box, except});
}

/* The beetle */

static void pick_up(Game *game, Thing *beetle)
{
    KzHoldDesc hold = {.follower = {game->level.things, beetle->id},
                       .grip.position.y = HERO_HEIGHT - 0.05f,
                       .ease = 0.15f,
                       .start = {CLIP_GRAB, 0.15f},
                       .loop = {CLIP_CARRY, 1},
                       .release = {CLIP_THROW, 0.3f},
                       .events = THROW_EVENTS,
                       .event_count = KZ_COUNT(THROW_EVENTS),
                       .let_go = LETS_GO};
    game->hero.hold = kz_hold_begin(&hold, (KzTransform){in_3d(game->hero.walker.position)},
                                    (KzTransform){in_3d(beetle->position)});
    thing_become(beetle, STATE_HOLDING);
    game_emit(game, EVENT_GRAB, beetle->position);
}

static void lie_down(Game *game, Thing *beetle, vec2s position)
{
    kz_body2_destroy(game->level.physics, beetle->body);
    beetle->body = (KzBody2Id){0};
    beetle->position = position;
    enemy_equip(beetle);
    thing_become(beetle, STATE_DAZED);
}

/* It leaves from her middle, where it is sure to be clear of any wall. */
static void throw_beetle(Game *game, Thing *beetle)
{
    const Hero *hero = &game->hero;
    vec2s from = kz_vec2(hero->walker.position.x,
                         hero->walker.position.y + HERO_HEIGHT - BEETLE_RADIUS - 0.12f);
    KzBody2Desc desc = {
        KZ_BODY_DYNAMIC,
        {.radius = BEETLE_RADIUS},
        .position = from,
        .velocity = kz_vec2(hero->facing * THROW.x, THROW.y + 8 * fmaxf(game->input.move.y, 0)),
        .angular_velocity = -12.0f * hero->facing,
        .mass = 6,
        .restitution = 0.45f,
        .angular_damping = 0.7f,
        .fast = true};
    beetle->body = kz_body2_create(game->level.physics, &desc, NULL);
    beetle->walker.velocity = desc.velocity;
    thing_become(beetle, STATE_THROWN);
    game_emit(game, EVENT_THROW, from);
}

static void be_carried(Game *game, Thing *beetle)
{
    Hero *hero = &game->hero;
    if (hero_partner(game) == beetle) {
        vec3s place =
            kz_hold_place(&hero->hold, (KzTransform){in_3d(hero->walker.position)}).position;
        beetle->position = kz_vec2(place.x, place.y);
        if (hero->hold.phase == KZ_HOLD_LOOP && pressed_grab(game)) kz_hold_end(&hero->hold);
    } else if (hero->hold.phase == KZ_HOLD_RELEASE) {
        throw_beetle(game, beetle);
    } else {
        lie_down(game, beetle, kz_vec2(hero->previous.x, hero->previous.y));
    }
}

static void fly(Game *game, Thing *beetle)
{
    KzBody2State body = kz_body2_state(game->level.physics, beetle->body);
    beetle->position = kz_vec2(body.position.x, body.position.y - BEETLE_RADIUS);
    if (glms_vec2_norm(body.velocity) > DANGEROUS_SPEED)
        enemies_knock(game, thing_box(beetle), beetle);
    /* The whole map is one body, so a wall that it rolls into is no new contact. Its speed tells.
     */
    vec2s lost = glms_vec2_sub(beetle->walker.velocity, body.velocity);
    beetle->walker.velocity = body.velocity;
    if (glms_vec2_norm(lost) > DANGEROUS_SPEED) {
        vec2s toward = glms_vec2_normalize(lost);
        game_emit(game, EVENT_THUD,
                  glms_vec2_add(body.position, glms_vec2_scale(toward, BEETLE_RADIUS)));
        if (toward.y > -0.6f)
            blocks_strike(
                game, glms_vec2_add(body.position, glms_vec2_scale(toward, BEETLE_RADIUS + 0.3f)));
    }
    if (beetle->ticks > THROWN_TICKS || beetle->position.y < -PIT_DEPTH)
        lie_down(game, beetle, beetle->position);
}

/* The jack */

static bool is_within(const Game *game, const Thing *jack, vec2s range)
{
    vec2s offset = glms_vec2_sub(game->hero.walker.position, jack->position);
    return fabsf(offset.x) < range.x && offset.y > -0.5f && offset.y < range.y &&
           !game->hero.shielded &&
           !kz_solids_sweep(game->level.solids, kz_vec2(jack->position.x, jack->position.y + 0.9f),
                            glms_vec2_zero(), offset)
                .touch.found;
}

static void seize(Game *game, Thing *jack)
{
    Hero *hero = &game->hero;
    KzHoldDesc hold = {.anchor = {game->level.things, jack->id},
                       .grip.position.y = 1.1f,
                       .ease = 0.25f,
                       .loop = {CLIP_CARRY, 1}};
    hero->hold = kz_hold_begin(&hold, (KzTransform){in_3d(jack->position)},
                               (KzTransform){in_3d(hero->walker.position)});
    hero->walker = (KzWalker){hero->walker.desc, hero->walker.position, .jump_held = true};
    hero->struggles = 0;
    kz_state_machine_change(&hero->machine, HERO_SEIZED);
    thing_become(jack, STATE_HOLDING);
    game_emit(game, EVENT_SEIZE, jack->position);
}

static void grip(Game *game, Thing *jack)
{
    Hero *hero = &game->hero;
    bool has_her = hero_partner(game) == jack;
    if (has_her) {
        vec3s place = kz_hold_place(&hero->hold, (KzTransform){in_3d(jack->position)}).position;
        hero->walker.position = kz_vec2(place.x, place.y);
    }
    if (has_her && hero->struggles < STRUGGLES_TO_ESCAPE && jack->ticks < GRIP_TICKS) return;
    thing_become(jack, STATE_DAZED);
    if (!has_her) return;
    hero->hold = (KzHold){0};
    kz_state_machine_change(&hero->machine, HERO_FREE);
    kz_walker_bounce(&hero->walker, STOMP_BOUNCE);
    game_emit(game, EVENT_STOMP, hero->walker.position);
    if (hero->struggles < STRUGGLES_TO_ESCAPE) hero_hurt(game);
}

static void meet_jack(Game *game, Thing *jack)
{
    jack->facing = game->hero.walker.position.x < jack->position.x ? -1 : 1;
    if (jack->state == STATE_USUAL && is_within(game, jack, JACK_SEES))
        thing_become(jack, STATE_WINDING);
    if (jack->state != STATE_WINDING || jack->ticks < WINDING_TICKS) return;
    if (is_within(game, jack, JACK_REACHES))
        seize(game, jack);
    else
        thing_become(jack, STATE_USUAL);
}

/* All three */

void enemy_meet(Game *game, Thing *thing)
{
    Hero *hero = &game->hero;
    KzRect box = thing_box(thing);
    if (thing->kind == THING_JACK) meet_jack(game, thing);
    if (thing->kind == THING_BEETLE && thing->state == STATE_DAZED && pressed_grab(game) &&
        !hero->hold.phase &&
        glms_vec2_distance(thing->position, hero->walker.position) < GRAB_REACH)
        pick_up(game, thing);
    if (!thing_patrols(thing) || !kz_rect_overlaps(box, kz_walker_box(&hero->walker))) return;
    if (!is_stomp(&hero->walker, hero->previous, box)) {
        hero_hurt(game);
        return;
    }
    thing_become(thing, thing->kind == THING_ACORN ? STATE_FLAT : STATE_DAZED);
    kz_walker_bounce(&hero->walker, STOMP_BOUNCE);
    game_emit(game, EVENT_STOMP, hero->walker.position);
}

/* A level may need its beetle, so a lost one walks out of its home again. */
static void leave_stage(Game *game, Thing *thing)
{
    if (thing->kind != THING_BEETLE) {
        kz_actor_destroy(game->level.things, thing->id);
        return;
    }
    lie_down(game, thing, foot_of(thing->home));
    thing->previous = thing->position;
}

void enemy_step(Game *game, Thing *thing)
{
    if (!is_enemy(thing)) return;
    KzWalker *walker = &thing->walker;
    if (thing_patrols(thing)) {
        thing_patrol(thing, game->level.solids);
    } else if (thing->state == STATE_HOLDING) {
        (thing->kind == THING_JACK ? grip : be_carried)(game, thing);
    } else if (thing->state == STATE_THROWN) {
        fly(game, thing);
    } else if (thing->state == STATE_KNOCKED) {
        walker->velocity.y -= PROP_GRAVITY * KZ_TICK;
        thing->position =
            glms_vec2_add(thing->position, glms_vec2_scale(walker->velocity, KZ_TICK));
    } else {
        kz_walker_step(walker, game->level.solids, (KzWalkerInput){0}, KZ_TICK);
        thing->position = walker->position;
    }
    if (thing->state == STATE_DAZED && thing->ticks > DAZED_TICKS) thing_become(thing, STATE_USUAL);
    bool is_lost = thing->state == STATE_KNOCKED
                       ? thing->ticks > KNOCKED_TICKS
                       : thing->position.y < -PIT_DEPTH && thing->state != STATE_HOLDING;
    if (is_lost || (thing->state == STATE_FLAT && thing->ticks > FLAT_TICKS))
        leave_stage(game, thing);
}
