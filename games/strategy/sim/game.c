/* The start, the end, and the order of a beat. */
#include "sim/general.h"
#include "sim/rules.h"

#include <stdlib.h>

#define ORDER_FIELD(name, type, member)           \
    {                                             \
        name, type, offsetof(Input, order.member) \
    }

const KzField INPUT_FIELDS[] = {
    {"start", KZ_FIELD_INT, offsetof(Input, start)},
    {"difficulty", KZ_FIELD_INT, offsetof(Input, difficulty)},
    {"speed", KZ_FIELD_INT, offsetof(Input, speed)},
    ORDER_FIELD("order", KZ_FIELD_INT, kind),
    ORDER_FIELD("even", KZ_FIELD_INT, chosen[0]),
    ORDER_FIELD("odd", KZ_FIELD_INT, chosen[1]),
    ORDER_FIELD("target", KZ_FIELD_INT, target),
    ORDER_FIELD("choice", KZ_FIELD_INT, choice),
    ORDER_FIELD("place", KZ_FIELD_VEC2, place),
    ORDER_FIELD("end", KZ_FIELD_VEC2, end),
    {0},
};

void game_emit(Game *game, Event event)
{
    /* The last places are kept for news. */
    if (game->event_count < (event.kind >= EVENT_ROUT ? MAX_EVENTS : MAX_EVENTS - 32))
        game->events[game->event_count++] = event;
}

static KzGrid *make_grid(const KzTerrain *terrain)
{
    static const float foot[GROUND_PAINTED] = {1, 1.3f, 1.7f, 1.4f, 0, 0, 0.75f, 0.75f},
                       horse[GROUND_PAINTED] = {1, 1.7f, 2.6f, 1.5f, 0, 0, 0.8f, 0.8f};
    const float forced = 12;
    float costs[KIND_COUNT][GROUND_COUNT] = {0};
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        for (int ground = 0; ground < GROUND_PAINTED; ground++)
            costs[kind][ground] = (kind % 2 ? horse : foot)[ground];
        if (kind < KIND_BREACHING) costs[kind][GROUND_GATE + kind / 2] = costs[kind][GROUND_ROAD];
    }
    for (int ground = GROUND_FENCE; ground < GROUND_COUNT; ground++)
        costs[KIND_BREACHING][ground] = forced;
    return kz_grid_create(&(KzGridDesc){terrain->columns, terrain->rows, terrain->types, costs[0],
                                        GROUND_COUNT, KIND_COUNT, .cell_size = CELL_SIZE},
                          NULL);
}

/* Where a deck runs on over the bank, nobody climbs on to it through its rails. */
static void lay_rails(KzGrid *grid, const Bridge *bridge)
{
    for (int i = 2; i < 2 * (int)bridge->length; i++) {
        vec3s point =
            bridge_point(bridge, i / 2.0f, (i % 2 ? 1 : -1) * (bridge->half_width + CELL_SIZE / 2));
        KzSpot spot = kz_grid_locate(grid, kz_vec2(point.x, point.z));
        int type = kz_grid_type(grid, spot);
        if (type != GROUND_WATER && type != GROUND_BRIDGE)
            kz_grid_set_type(grid, spot, GROUND_WALL);
    }
}

void game_lay_grid(Game *game)
{
    kz_grid_destroy(game->grid);
    game->grid = make_grid(game->scenario->terrain);
    for (int i = 0; i < game->scenario->bridges.count; i++)
        lay_rails(game->grid, &game->scenario->bridges.all[i]);
    for (int i = 0; i < game->scenario->site_count; i++) castle_lay(game, i);
    for (int i = 0; i < game->fence_count; i++)
        kz_grid_set_type(game->grid, game->fences[i].spot, GROUND_FENCE);
}

/* A castle's first units are drawn up before its gates. */
static void muster(Game *game, int castle, int rank)
{
    static const Arm arms[] = {ARM_CAVALRY, ARM_INFANTRY, ARM_ARCHERS};
    const Site *site = &game->scenario->sites[castle];
    int side = (site->facing + rank / 2) % 4;
    while (!site->has_gate[side]) side = (side + 1) % 4;
    vec2s gate = kz_grid_middle(game->grid, site_spot(site, side, WALL_CELLS + 1));
    int index =
        unit_raise(game, site->faction, rank == 6 ? ARM_INFANTRY : arms[rank % KZ_COUNT(arms)],
                   gate, side * KZ_PI / 2);
    if (index == NOBODY) return;
    vec2s front = unit_find_room(game, index,
                                 kz_grid_middle(game->grid, site_spot(site, side, WALL_CELLS + 9)));
    kz_formation_place(&game->units[index].formation, game->grid, front, side * KZ_PI / 2);
    unit_move(game, index);
}

static void begin(Game *game, int player, Difficulty difficulty)
{
    enum { FIRST_UNITS = 7 };
    const Scenario *scenario = game->scenario;
    *game = (Game){scenario,
                   game->grid,
                   game->seed,
                   .player = player,
                   difficulty,
                   .random = kz_random_seed(game->seed),
                   .fence_revision = game->fence_revision + 1};
    for (int i = 0; i < scenario->site_count; i++)
        game->castles[i] = (Castle){scenario->sites[i].faction,
                                    {GATE_STRENGTH, GATE_STRENGTH, GATE_STRENGTH, GATE_STRENGTH},
                                    .raising = i % 4 % ARM_COUNT,
                                    .quiet = 60 * BEAT_RATE};
    game_lay_grid(game);
    for (int rank = 0; rank < FIRST_UNITS; rank++)
        for (int i = 0; i < scenario->site_count; i++) muster(game, i, rank);
    for (int faction = 0; faction < FACTIONS; faction++)
        game->most_soldiers += soldiers_of(game, faction);
    game_emit(game, (Event){EVENT_BEGIN});
}

Game *game_create(const Scenario *scenario, uint64_t seed)
{
    Game *game = calloc(1, sizeof *game);
    if (!game) return NULL;
    game->scenario = scenario;
    game->seed = seed;
    begin(game, NOBODY, DIFFICULTY_NORMAL);
    return game;
}

void game_destroy(Game *game)
{
    if (game) kz_grid_destroy(game->grid);
    free(game);
}

int castles_held(const Game *game, int faction)
{
    int count = 0;
    for (int i = 0; i < game->scenario->site_count; i++)
        count += game->castles[i].faction == faction;
    return count;
}

int soldiers_of(const Game *game, int faction)
{
    int count = 0;
    for (int i = 0; faction >= 0 && i < OFFICERS; i++)
        count += game->units[faction * OFFICERS + i].formation.count;
    return count;
}

/* Counts every soldier as he will be drawn at each tick of the coming beat. */
static void take_census(Game *game)
{
    int soldiers = 0, wet[BEAT_TICKS + 1] = {0};
    for (const Unit *unit = game->units; unit < game->units + MAX_UNITS; unit++) {
        soldiers += unit->formation.count;
        bool is_still = unit->formation.settled && beat_of(game) % BEAT_RATE;
        for (int i = 0; !is_still && i < unit->formation.count; i++) {
            KzSpot from = kz_grid_locate(game->grid, unit->before[i].position),
                   to = kz_grid_locate(game->grid, unit->formation.members[i].position);
            if (from.x == to.x && from.y == to.y && kz_grid_type(game->grid, to) != GROUND_WATER)
                continue;
            for (int tick = 0; tick <= BEAT_TICKS; tick++)
                wet[tick] += kz_terrain_type(game->scenario->terrain,
                                             soldier_place(unit, i, (float)tick / BEAT_TICKS)) ==
                             GROUND_WATER;
        }
    }
    game->most_soldiers = kz_int_max(game->most_soldiers, soldiers);
    for (int tick = 0; tick <= BEAT_TICKS; tick++)
        game->most_in_water = kz_int_max(game->most_in_water, wet[tick]);
}

static void command_computers(Game *game)
{
    static const int beats_a_turn[DIFFICULTY_COUNT] = {40, 20, 12};
    int pace = beats_a_turn[game->difficulty];
    for (int faction = 0; faction < FACTIONS; faction++) {
        if (faction == game->player || beat_of(game) % pace != faction) continue;
        Order order = general_decide(game, faction, beat_of(game) / pace);
        orders_give(game, faction, &order);
    }
}

static void judge(Game *game)
{
    int held = castles_held(game, game->player);
    if (game->player == NOBODY || (held > 0 && held < game->scenario->site_count)) return;
    game->outcome = held ? OUTCOME_WON : OUTCOME_LOST;
    game_emit(game, (Event){EVENT_END});
}

static void beat(Game *game)
{
    command_computers(game);
    for (int i = 0; i < MAX_UNITS; i++) {
        game->units[i].rest -= game->units[i].rest > 0;
        if (!is_fielded(game, i)) continue;
        battle_look(game, i);
        orders_follow(game, i);
        battle_fight(game, i);
    }
    for (int i = 0; i < game->scenario->site_count; i++) castle_beat(game, i);
    for (int i = 0; i < MAX_UNITS; i++) {
        if (is_fielded(game, i)) battle_count_losses(game, i);
        if (is_fielded(game, i)) unit_move(game, i);
    }
    take_census(game);
    judge(game);
}

void game_step(Game *game, Input input)
{
    game->event_count = 0;
    if (input.start > 0 && input.start <= FACTIONS)
        begin(game, input.start - 1,
              (Difficulty)kz_int_clamp(input.difficulty, 0, DIFFICULTY_COUNT - 1));
    bool has_changed = input.start || input.order.kind;
    if (game->player != NOBODY && !game->outcome) orders_give(game, game->player, &input.order);
    for (int i = 0; i < kz_int_min(input.speed, MAX_SPEED) && !game->outcome; i++) {
        if (++game->ticks % BEAT_TICKS) continue;
        beat(game);
        has_changed = true;
    }
    if (has_changed) game->hash = game_hash(game);
}
