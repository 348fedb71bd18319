/* Gates, sieges and levies. */
#include "sim/rules.h"

enum {
    SEIZURE_BEATS = 8 * BEAT_RATE,
    CALM_BEATS = 10 * BEAT_RATE,
    UNITS_A_CASTLE = 7,
    SPARE_UNITS = 3
};

static const float LEVY_RATE = 1.0f, UNIT_LEVY = 160; /* Men a second; and for a unit of any arm. */
static const float WALL_ARROWS = 1.1f;                /* Men a second. */

vec2s castle_middle(const Game *game, int castle)
{
    return kz_grid_middle(game->grid, game->scenario->sites[castle].middle);
}

static void lay_gates(Game *game, int index)
{
    const Site *site = &game->scenario->sites[index];
    const Castle *castle = &game->castles[index];
    for (int side = 0; side < 4; side++)
        if (site->has_gate[side])
            kz_grid_set_type(game->grid, site_spot(site, side, WALL_CELLS),
                             castle->gates[side] > 0 ? GROUND_GATE + castle->faction : GROUND_ROAD);
}

/* A lane is cleared round its walls. */
void castle_lay(Game *game, int index)
{
    const Site *site = &game->scenario->sites[index];
    for (int y = -WALL_CELLS - 1; y <= WALL_CELLS + 1; y++)
        for (int x = -WALL_CELLS - 1; x <= WALL_CELLS + 1; x++) {
            bool is_outside = x * x > WALL_CELLS * WALL_CELLS || y * y > WALL_CELLS * WALL_CELLS;
            kz_grid_set_type(game->grid, (KzSpot){site->middle.x + x, site->middle.y + y},
                             is_outside ? GROUND_ROAD : site_ground(site, x, y));
        }
    lay_gates(game, index);
}

bool castle_batter(Game *game, KzSpot spot, float damage)
{
    for (int i = 0; i < 4 * game->scenario->site_count; i++) {
        KzSpot gate = site_spot(&game->scenario->sites[i / 4], i % 4, WALL_CELLS);
        if (gate.x != spot.x || gate.y != spot.y) continue;
        float *strength = &game->castles[i / 4].gates[i % 4];
        *strength = fmaxf(*strength - damage, 0);
        if (*strength > 0) return true;
        lay_gates(game, i / 4);
        game_emit(game, (Event){EVENT_BREACH, i / 4, kz_grid_middle(game->grid, spot)});
        return true;
    }
    return false;
}

static bool is_within(vec2s middle, vec2s point, int cells)
{
    return fmaxf(fabsf(point.x - middle.x), fabsf(point.y - middle.y)) < (cells + 0.5f) * CELL_SIZE;
}

int castle_find_enemy_within(const Game *game, int index, int faction)
{
    vec2s middle = castle_middle(game, index);
    for (int other = 0; other < MAX_UNITS; other++)
        for (int i = 0; faction_of(other) != faction && i < game->units[other].formation.count; i++)
            if (is_within(middle, game->units[other].formation.members[i].position, WALL_CELLS))
                return other;
    return NOBODY;
}

static void capture(Game *game, int index, int faction)
{
    Castle *castle = &game->castles[index];
    int loser = castle->faction;
    const float shut = GATE_STRENGTH / 3;
    *castle = (Castle){faction, {shut, shut, shut, shut}, .raising = castle->raising};
    lay_gates(game, index);
    game_emit(game, (Event){EVENT_CAPTURE, index, castle_middle(game, index)});
    for (int i = loser * OFFICERS; faction_of(i) == loser && !castles_held(game, loser); i++)
        if (is_fielded(game, i)) battle_disband(game, i);
}

static void withstand(Game *game, int index, int enemy)
{
    const float wall_range = 75;
    Castle *castle = &game->castles[index];
    Unit *unit = &game->units[enemy];
    vec2s middle = castle_middle(game, index), front = unit_front(unit);
    if (castle->quiet > 3 * CALM_BEATS) game_emit(game, (Event){EVENT_ALARM, index, middle});
    castle->quiet = 0;
    if (!is_within(middle, front, WALL_CELLS) && glms_vec2_distance(middle, front) < wall_range) {
        unit->wounds += BEAT * WALL_ARROWS * arm_size(unit->arm) / arm_size(ARM_INFANTRY);
        vec2s way = glms_vec2_sub(front, middle);
        vec2s wall =
            glms_vec2_add(middle, glms_vec2_scale(way, WALL_CELLS * CELL_SIZE /
                                                           fmaxf(fabsf(way.x), fabsf(way.y))));
        if ((beat_of(game) + index) % (2 * BEAT_RATE) == 0)
            game_emit(game, (Event){EVENT_VOLLEY, NOBODY, wall, front});
    }
    castle->seizure = is_within(middle, front, WALL_CELLS - 1) ? castle->seizure + 1 : 0;
    if (castle->seizure >= SEIZURE_BEATS &&
        castle_find_enemy_within(game, index, faction_of(enemy)) == NOBODY)
        capture(game, index, faction_of(enemy));
}

/* Idle units that are near are brought up to strength before a new one is raised. */
static void spend_levy(Game *game, int index)
{
    Castle *castle = &game->castles[index];
    const Site *site = &game->scenario->sites[index];
    int fielded = 0;
    for (int i = castle->faction * OFFICERS; faction_of(i) == castle->faction; i++) {
        KzFormation *formation = &game->units[i].formation;
        float price = UNIT_LEVY / arm_size(game->units[i].arm);
        fielded += formation->count > 0;
        if (!formation->count || formation->count == arm_size(game->units[i].arm) ||
            game->units[i].order.kind || castle->levy < price ||
            glms_vec2_distance(kz_formation_front(formation), castle_middle(game, index)) >
                1.5f * NEAR_CASTLE)
            continue;
        formation->members[formation->count] = formation->members[formation->count - 1];
        formation->count++;
        formation->settled = false;
        castle->levy -= price;
    }
    if (castle->levy < UNIT_LEVY ||
        fielded >= UNITS_A_CASTLE * castles_held(game, castle->faction) + SPARE_UNITS)
        return;
    int raised =
        unit_raise(game, castle->faction, castle->raising,
                   kz_grid_middle(game->grid, site_spot(site, site->facing, WALL_CELLS - 2)),
                   site->facing * KZ_PI / 2);
    if (raised == NOBODY) return;
    castle->levy -= UNIT_LEVY;
    vec2s outside = kz_grid_middle(game->grid, site_spot(site, site->facing, WALL_CELLS + 9));
    game->units[raised].order =
        (Order){ORDER_MARCH, .place = unit_find_room(game, raised, outside)};
    game_emit(game, (Event){EVENT_RAISE, raised, castle_middle(game, index)});
}

static void recover(Game *game, int index)
{
    static const float computer_pace[DIFFICULTY_COUNT] = {0.5f, 0.8f, 1};
    Castle *castle = &game->castles[index];
    castle->levy = fminf(castle->levy + LEVY_RATE * (castle->faction == game->player
                                                         ? 1
                                                         : computer_pace[game->difficulty]),
                         2 * UNIT_LEVY);
    spend_levy(game, index);
    for (int side = 0; side < 4; side++) {
        bool is_broken = castle->gates[side] == 0;
        if (is_broken && castle_find_enemy_within(game, index, castle->faction) != NOBODY) continue;
        castle->gates[side] = fminf(castle->gates[side] + 1, GATE_STRENGTH);
        if (is_broken) lay_gates(game, index);
    }
}

void castle_beat(Game *game, int index)
{
    Castle *castle = &game->castles[index];
    vec2s middle = castle_middle(game, index);
    int nearest = NOBODY;
    float least = NEAR_CASTLE * NEAR_CASTLE;
    for (int i = 0; i < MAX_UNITS; i++) {
        if (faction_of(i) == castle->faction || !is_fielded(game, i) ||
            glms_vec2_distance2(unit_front(&game->units[i]), middle) >= least)
            continue;
        least = glms_vec2_distance2(unit_front(&game->units[i]), middle);
        nearest = i;
    }
    if (nearest != NOBODY) {
        withstand(game, index, nearest);
        return;
    }
    castle->seizure = 0;
    if (++castle->quiet >= CALM_BEATS && (beat_of(game) + index) % BEAT_RATE == 0)
        recover(game, index);
}
