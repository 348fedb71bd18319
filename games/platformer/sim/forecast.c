#include "sim/forecast.h"

#include "sim/rules.h"

static const float SIGHT = 16;  /* Metres: about what the screen shows. */
static const float CARE = 0.2f; /* Metres that it keeps from what hurts. */
static const float EFFORT = 1;  /* Metres that it would rather walk than jump. */

enum { ESCAPE_TICKS = 12 }; /* In which it may pass closer, to get out of a tight spot. */

static void add_solid(void *solids, void *actor, KzActorId id)
{
    (void)id;
    thing_add_solid(actor, solids);
}

void forecast_open(Forecast *forecast, const Game *game)
{
    forecast_close(forecast);
    forecast->game = game;
    forecast->solids = level_make_solids(&game->level, NULL);
    kz_actors_each(game->level.things, add_solid, forecast->solids);
}

void forecast_close(Forecast *forecast)
{
    kz_solids_destroy(forecast->solids);
    forecast->solids = NULL;
}

static void notice(void *user, void *actor, KzActorId id)
{
    (void)id;
    const Thing *thing = actor;
    Forecast *forecast = user;
    const Game *game = forecast->game;
    if (!thing->awake) return;
    kz_solid_teleport(forecast->solids, thing->solid,
                      kz_solid_position(game->level.solids, thing->solid));
    kz_solid_turn_to(forecast->solids, thing->solid,
                     kz_body2_state(game->level.physics, thing->body).angle);
    bool is_seen = fabsf(thing->position.x - game->hero.walker.position.x) < SIGHT;
    bool matters =
        thing->kind == THING_LIFT || thing->kind == THING_GOAL || thing->kind == THING_SPIKES;
    bool tempts = (thing->kind == THING_COIN || thing->kind == THING_BALLOON) && is_seen &&
                  forecast->near_count < FORECAST_THINGS / 2;
    if (thing_patrols(thing) && is_seen && forecast->patrol_count < FORECAST_WALKERS) {
        Patrol *patrol = &forecast->patrols[forecast->patrol_count++];
        patrol->thing = *thing;
        patrol->path[0] = thing->position;
        patrol->count = 1;
    } else if ((matters || tempts) && forecast->near_count < FORECAST_THINGS) {
        forecast->near[forecast->near_count++] = thing;
    }
}

Prospect forecast_look(Forecast *forecast)
{
    forecast->clock = forecast->game->clock;
    forecast->near_count = forecast->patrol_count = 0;
    kz_actors_each(forecast->game->level.things, notice, forecast);
    kz_solids_step(forecast->solids);
    return (Prospect){forecast->game->hero.walker};
}

static void place_lifts(Forecast *forecast, int tick, void (*place)(KzSolids *, KzSolidId, vec2s))
{
    for (int i = 0; i < forecast->near_count; i++) {
        const Thing *lift = forecast->near[i];
        if (lift->kind == THING_LIFT)
            place(forecast->solids, lift->solid,
                  glms_vec2_sub(lift_top(lift, forecast->clock + tick),
                                kz_vec2(0, LIFT_THICKNESS / 2)));
    }
}

void forecast_rewind(Forecast *forecast, const Prospect *prospect)
{
    place_lifts(forecast, prospect->tick, kz_solid_teleport);
}

static KzRect widened(KzRect box)
{
    return (KzRect){box.x - CARE, box.y, box.width + 2 * CARE, box.height + CARE / 2};
}

static void meet_patrols(Forecast *forecast, Prospect *prospect, vec2s previous)
{
    KzRect hero = kz_walker_box(&prospect->walker);
    for (int i = 0; i < forecast->patrol_count; i++) {
        Patrol *patrol = &forecast->patrols[i];
        for (; patrol->count <= prospect->tick; patrol->count++) {
            thing_patrol(&patrol->thing, forecast->solids);
            patrol->path[patrol->count] = patrol->thing.position;
        }
        KzRect box = thing_box(&patrol->thing);
        box = box_at(patrol->path[prospect->tick], box.width, box.height);
        if (prospect->stomped >> i & 1 ||
            !kz_rect_overlaps(prospect->tick < ESCAPE_TICKS ? box : widened(box), hero))
            continue;
        if (!is_stomp(&prospect->walker, previous, box)) {
            prospect->is_lost = true;
        } else if (kz_rect_overlaps(box, hero)) {
            kz_walker_bounce(&prospect->walker, STOMP_BOUNCE);
            prospect->stomped |= 1u << i;
            prospect->gain += 4;
        }
    }
}

void forecast_step(Forecast *forecast, Prospect *prospect, Input input)
{
    vec2s previous = prospect->walker.position;
    place_lifts(forecast, ++prospect->tick, kz_solid_move_to);
    kz_solids_step(forecast->solids);
    hero_walk(&prospect->walker, forecast->solids, input, forecast->game->hero.has_balloon);
    prospect->is_lost |= prospect->walker.position.y < -1 || prospect->tick == FORECAST_TICKS;
    if (prospect->walker.jumped) prospect->gain -= EFFORT;
    meet_patrols(forecast, prospect, previous);
    KzRect hero = kz_walker_box(&prospect->walker);
    for (int i = 0; i < forecast->near_count; i++) {
        const Thing *thing = forecast->near[i];
        KzRect box = thing->kind == THING_SPIKES ? widened(thing_box(thing)) : thing_box(thing);
        if (prospect->taken >> i & 1 || thing->kind == THING_LIFT || !kz_rect_overlaps(box, hero))
            continue;
        prospect->taken |= (uint64_t)1 << i;
        prospect->is_lost |= thing->kind == THING_SPIKES;
        prospect->is_home |= thing->kind == THING_GOAL ||
                             (thing->kind == THING_COIN && !forecast->game->level.has_goal);
        prospect->gain += 2;
    }
}
