#include "sim/autopilot.h"

#include "sim/distances.h"
#include "sim/forecast.h"
#include "sim/rules.h"

#include <stdlib.h>

enum {
    MAX_NODES = 2048,
    MAX_EXPANSIONS = 400,
    MAX_MOVE_TICKS = 150,
    MAX_FAILURES = 4,
    MASH_TICKS = 5
};

static const float PROGRESS = 10; /* Metres nearer that make a plan. */
static const float STRAY = 0.15f; /* Metres off the plan at which it thinks again. */

/* It lasts `ticks`, and then until she is on her feet. */
typedef struct Move {
    int x, y;
    int from, to; /* The ticks between which the stick is pushed. */
    int jump;     /* Ticks for which that is held. */
    int ticks;
} Move;

#define BOTH_WAYS(...)     \
    {1, 0, __VA_ARGS__},   \
    {                      \
        -1, 0, __VA_ARGS__ \
    }

static const Move MOVES[] = {
    {1, 0, 0, MAX_MOVE_TICKS, 0, 48},
    BOTH_WAYS(0, MAX_MOVE_TICKS, 0, 12),
    BOTH_WAYS(0, 5, 0, 12),
    BOTH_WAYS(0, MAX_MOVE_TICKS, 26, 2),
    BOTH_WAYS(0, 30, 26, 2),
    BOTH_WAYS(0, 16, 26, 2),
    BOTH_WAYS(12, MAX_MOVE_TICKS, 26, 2),
    BOTH_WAYS(0, MAX_MOVE_TICKS, 7, 2),
    {.jump = 26, .ticks = 2},
    {.ticks = 20},
    {0, 1, 0, 20, 0, 20},
    {0, -1, 0, 20, 0, 20},
};

typedef struct Node {
    Prospect prospect;
    float distance, cost;
    int parent, move;
    int spot[4]; /* Nodes that agree in these are as good as the same. */
    bool is_open;
} Node;

struct Autopilot {
    int serial, coins; /* Of the level, when its distances were measured. */
    Forecast forecast;
    Distances distances;
    Node nodes[MAX_NODES];
    int node_count;

    Input inputs[FORECAST_TICKS]; /* The plan, and where each should leave her. */
    vec2s places[FORECAST_TICKS];
    int planned, played;
    int failures; /* Searches in a row that found no way on. */
};

Autopilot *autopilot_create(void)
{
    return calloc(1, sizeof(Autopilot));
}

void autopilot_destroy(Autopilot *pilot)
{
    if (!pilot) return;
    forecast_close(&pilot->forecast);
    distances_free(&pilot->distances);
    free(pilot);
}

/* With `keeps`, its ticks are added to the plan. */
static Prospect try_move(Autopilot *pilot, Prospect prospect, const Move *move, bool keeps)
{
    forecast_rewind(&pilot->forecast, &prospect);
    for (int tick = 0; !prospect.is_lost && !prospect.is_home; tick++) {
        bool steers = tick >= move->from && tick < move->to;
        Input input = {kz_vec2(move->x * steers, move->y * steers), tick < move->jump};
        forecast_step(&pilot->forecast, &prospect, input);
        if (keeps) {
            pilot->inputs[pilot->planned] = input;
            pilot->places[pilot->planned++] = prospect.walker.position;
        }
        if (tick + 1 >= move->ticks && (prospect.walker.ground.found || prospect.walker.climbing))
            break;
        prospect.is_lost |= tick == MAX_MOVE_TICKS;
    }
    return prospect;
}

static void add_node(Autopilot *pilot, Prospect prospect, int parent, int move)
{
    const float per_tick = 0.02f; /* Metres that a tick is worth. */
    const KzWalker *walker = &prospect.walker;
    Node node = {prospect,
                 prospect.is_home ? 0 : distances_at(&pilot->distances, walker->position),
                 .parent = parent,
                 .move = move,
                 .spot = {(int)(walker->position.x * 2), (int)(walker->position.y * 2),
                          (int)roundf(walker->velocity.x / 6)},
                 .is_open = true};
    /* Standing somewhere later is new only if something near is moving. */
    bool time_matters = pilot->forecast.patrol_count > 0;
    for (int i = 0; i < pilot->forecast.near_count; i++)
        time_matters |= pilot->forecast.near[i]->kind == THING_LIFT;
    node.spot[3] = time_matters ? prospect.tick / 20 : 0;
    node.cost = node.distance + per_tick * prospect.tick - prospect.gain;
    if (prospect.is_lost || pilot->node_count == MAX_NODES) return;
    for (int i = 0; i < pilot->node_count; i++) {
        const int *spot = pilot->nodes[i].spot;
        if (spot[0] == node.spot[0] && spot[1] == node.spot[1] && spot[2] == node.spot[2] &&
            spot[3] == node.spot[3] && pilot->nodes[i].prospect.gain >= prospect.gain &&
            parent >= 0)
            return;
    }
    pilot->nodes[pilot->node_count++] = node;
}

/* Best first. Returns the node that it settled for, which has a way on unless it is home. */
static int search(Autopilot *pilot)
{
    Node *nodes = pilot->nodes;
    int best = 0;
    pilot->node_count = 0;
    add_node(pilot, forecast_look(&pilot->forecast), -1, 0);
    for (int round = 0; round < MAX_EXPANSIONS; round++) {
        int next = -1;
        for (int i = 0; i < pilot->node_count; i++)
            if (nodes[i].is_open && (next < 0 || nodes[i].cost < nodes[next].cost)) next = i;
        if (next < 0) break;
        if (nodes[next].prospect.is_home) return next;
        nodes[next].is_open = false;
        int count = pilot->node_count;
        for (int move = 0; move < KZ_COUNT(MOVES); move++)
            add_node(pilot, try_move(pilot, nodes[next].prospect, &MOVES[move], false), next, move);
        if (pilot->node_count == count) continue;
        if (!best || nodes[next].distance < nodes[best].distance) best = next;
        if (nodes[best].distance <= nodes[0].distance - PROGRESS) break;
    }
    return best;
}

static void keep_moves(Autopilot *pilot, int node)
{
    const Node *own = &pilot->nodes[node];
    if (own->parent < 0) return;
    keep_moves(pilot, own->parent);
    try_move(pilot, pilot->nodes[own->parent].prospect, &MOVES[own->move], true);
}

static void plan(Autopilot *pilot, const Game *game)
{
    bool is_new = pilot->serial != game->serial;
    if (is_new) forecast_open(&pilot->forecast, game);
    if (is_new || (!game->level.has_goal && pilot->coins != game->level.coins))
        distances_measure(&pilot->distances, &game->level);
    pilot->serial = game->serial;
    pilot->coins = game->level.coins;
    pilot->planned = pilot->played = 0;
    int end = search(pilot);
    keep_moves(pilot, end);
    pilot->failures = pilot->nodes[end].distance < pilot->nodes[0].distance - 0.5f ||
                              pilot->nodes[end].prospect.is_home
                          ? 0
                          : pilot->failures + game->hero.walker.ground.found;
}

typedef struct Glance {
    const Game *game;
    bool can_grab;
} Glance;

static void look_for_beetle(void *user, void *actor, KzActorId id)
{
    (void)id;
    const Thing *thing = actor;
    Glance *glance = user;
    glance->can_grab |=
        thing->kind == THING_BEETLE && thing->state == STATE_DAZED &&
        glms_vec2_distance(thing->position, glance->game->hero.walker.position) < GRAB_REACH;
}

/* It picks up any beetle that it passes, and soon throws it on ahead. */
static bool wants_grab(const Game *game)
{
    Glance glance = {game};
    const Thing *beetle = hero_partner(game);
    if (!beetle) kz_actors_each(game->level.things, look_for_beetle, &glance);
    return !game->input.grab &&
           (beetle ? beetle->ticks > KZ_TICK_RATE && game->hero.walker.ground.found
                   : glance.can_grab);
}

Input autopilot_play(Autopilot *pilot, const Game *game)
{
    const Hero *hero = &game->hero;
    if (hero->machine.state != HERO_FREE || pilot->serial != game->serial)
        pilot->planned = pilot->failures = 0;
    if (hero->machine.state != HERO_FREE)
        return (Input){.jump = hero->machine.state == HERO_SEIZED &&
                               hero->machine.ticks / MASH_TICKS % 2};
    if (pilot->failures == MAX_FAILURES) return (Input){0};
    if (pilot->played >= pilot->planned ||
        glms_vec2_distance(pilot->places[pilot->played - 1], hero->walker.position) > STRAY)
        plan(pilot, game);
    Input input = pilot->planned ? pilot->inputs[pilot->played++] : (Input){0};
    input.grab = wants_grab(game);
    return input;
}
