/* Lives, levels and the order of a tick. */
#include "sim/rules.h"

#include <stdlib.h>

/* Metres from the hero within which things are awake: past the edge of a very wide screen. */
static const vec2s WAKING = {{20, 14}};

const KzField INPUT_FIELDS[] = {
    {"start", KZ_FIELD_INT, offsetof(Input, start)},
    {"paused", KZ_FIELD_BOOL, offsetof(Input, paused)},
    {"move", KZ_FIELD_VEC2, offsetof(Input, move)},
    {"grab", KZ_FIELD_BOOL, offsetof(Input, grab)},
    {"jump", KZ_FIELD_BOOL, offsetof(Input, jump)},
    {0},
};

Event *game_emit(Game *game, EventKind kind, vec2s position)
{
    /* The last place is written over, so that what ends a tick is never lost. */
    game->event_count = kz_int_min(game->event_count + 1, GAME_MAX_EVENTS);
    Event *event = &game->events[game->event_count - 1];
    *event = (Event){kind, position};
    return event;
}

const Event *game_event(const Game *game, EventKind kind)
{
    for (int i = 0; i < game->event_count; i++)
        if (game->events[i].kind == kind) return &game->events[i];
    return NULL;
}

static void wake(void *user, void *actor, KzActorId id)
{
    (void)id;
    Thing *thing = actor;
    Game *game = user;
    KzRect box = thing_box(thing);
    vec2s hero = game->hero.walker.position;
    /* A lift keeps time all along its way. */
    if (thing->kind == THING_LIFT)
        box = (KzRect){thing->home.x + fminf(thing->travel.x, 0),
                       thing->home.y + fminf(thing->travel.y, 0),
                       thing->home.width + fabsf(thing->travel.x),
                       thing->home.height + fabsf(thing->travel.y)};
    bool was_awake = thing->awake;
    thing->awake = kz_rect_overlaps(box, (KzRect){hero.x - WAKING.x, hero.y - WAKING.y,
                                                  2 * WAKING.x, 2 * WAKING.y}) ||
                   thing->state == STATE_KNOCKED || thing->state == STATE_THROWN;
    if (thing->awake != was_awake) props_wake(game, thing);
    thing->previous = thing->position;
}

static void load_level(Game *game, int index)
{
    Level next;
    if (!level_load(&next, game->files, game->paths[index], false, &game->error)) {
        level_free(&next);
        return;
    }
    level_free(&game->level);
    game->level = next;
    game->level_index = index;
    game->serial++;
    game->clock = game->level_coins = 0;
    game->checkpoint = next.start;
    game->time_left = next.time_limit;
    game->sign = NULL;
    game_emit(game, EVENT_LEVEL, next.start);
    hero_appear(game, next.start);
    kz_actors_each(next.things, wake, game);
}

static void start(Game *game, int level)
{
    game->is_title = level == START_TITLE;
    game->outcome = OUTCOME_PLAYING;
    game->lives = FIRST_LIVES;
    game->coins = game->levels_cleared = 0;
    game->hero.has_balloon = false;
    load_level(game, kz_int_clamp(level, 1, game->level_count) - 1);
}

Game *game_create(const KzFiles *files, const char *const *paths, KzError *err)
{
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory");
        return NULL;
    }
    *game = (Game){files, paths};
    for (; paths[game->level_count] && !game->error.code; game->level_count++) {
        Level level;
        level_load(&level, files, paths[game->level_count], true, &game->error);
        game->levels_hash = kz_hash_int(game->levels_hash, (int64_t)level.hash);
        level_free(&level);
    }
    if (!game->error.code) start(game, START_TITLE);
    if (!game->error.code) return game;
    if (err) *err = game->error;
    game_destroy(game);
    return NULL;
}

void game_destroy(Game *game)
{
    if (game) level_free(&game->level);
    free(game);
}

static void end(Game *game, Outcome outcome)
{
    game->outcome = outcome;
    game_emit(game, EVENT_END, game->hero.walker.position);
}

void game_gain_coin(Game *game, vec2s position, bool from_block)
{
    game_emit(game, EVENT_COIN, position)->amount = from_block;
    game->level_coins++;
    if (++game->coins % COINS_FOR_A_LIFE) return;
    game->lives++;
    game_emit(game, EVENT_LIFE, position);
}

void game_lose_life(Game *game)
{
    if (--game->lives == 0) {
        end(game, OUTCOME_LOST);
        return;
    }
    game->time_left = game->level.time_limit;
    hero_appear(game, game->checkpoint);
    game->hero.shielded = 2 * KZ_TICK_RATE;
}

void game_next_level(Game *game)
{
    if (game->level_index + 1 < game->level_count)
        load_level(game, game->level_index + 1);
    else
        end(game, OUTCOME_WON);
}

typedef struct Round {
    Game *game;
    void (*act)(Game *game, Thing *thing);
} Round;

static void act_if_awake(void *user, void *actor, KzActorId id)
{
    (void)id;
    const Round *round = user;
    if (((Thing *)actor)->awake) round->act(round->game, actor);
}

static void each_awake(Game *game, void (*act)(Game *, Thing *))
{
    kz_actors_each(game->level.things, act_if_awake, &(Round){game, act});
}

static void meet(Game *game, Thing *thing)
{
    thing->ticks++;
    if (game->hero.machine.state != HERO_FREE || game->hero.machine.changing) return;
    enemy_meet(game, thing);
    pickup_meet(game, thing);
}

static void run_clock(Game *game)
{
    int state = game->hero.machine.state;
    game->clock++;
    if (game->is_title || state == HERO_DYING || state == HERO_CHEERING) return;
    game->time_left = kz_int_max(game->time_left - 1, 0);
    if (game->time_left == HURRY_TICKS) game_emit(game, EVENT_HURRY, game->hero.walker.position);
}

void game_step(Game *game, Input input)
{
    game->event_count = 0;
    if (game->error.code) return;
    if (input.start) start(game, input.start);
    game->hero.previous = game->hero.walker.position;
    kz_actors_each(game->level.things, wake, game);
    game->previous_input = game->input;
    game->input = input;
    game->input.move = isfinite(glms_vec2_norm2(input.move)) ? glms_vec2_clamp(input.move, -1, 1)
                                                             : glms_vec2_zero();
    if (input.start || input.paused || game->outcome != OUTCOME_PLAYING) return;

    run_clock(game);
    each_awake(game, props_drive);
    kz_physics2_step(game->level.physics);
    each_awake(game, props_follow);
    kz_solids_step(game->level.solids);
    hero_step(game);
    each_awake(game, enemy_step);
    game->sign = NULL;
    each_awake(game, meet);
}

static void hash_thing(void *user, void *actor, KzActorId id)
{
    const Thing *thing = actor;
    uint64_t *hash = user;
    *hash = kz_hash_vec3(kz_hash_int(*hash, id.index),
                         kz_vec3(thing->position.x, thing->position.y, thing->state));
}

uint64_t game_hash(const Game *game)
{
    const Hero *hero = &game->hero;
    const int counts[] = {game->level_index,
                          game->clock,
                          game->time_left,
                          game->outcome,
                          game->lives,
                          game->coins,
                          hero->facing,
                          hero->has_balloon,
                          hero->shielded,
                          hero->struggles,
                          (int)game->level.map->revision};
    uint64_t hash = kz_hash_physics2(0, game->level.physics);
    for (int i = 0; i < KZ_COUNT(counts); i++) hash = kz_hash_int(hash, counts[i]);
    kz_actors_each(game->level.things, hash_thing, &hash);
    return kz_hash_hold(kz_hash_walker(kz_hash_state_machine(hash, &hero->machine), &hero->walker),
                        &hero->hold);
}
