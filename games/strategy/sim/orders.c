/* What a unit does about its orders. */
#include "sim/rules.h"

#include <string.h>

static const float CHARGE_RANGE = 48; /* Metres within which it falls on a foe unbidden. */
static const float FENCE_LIMIT = 120; /* Metres in one order. */

static void finish(Unit *unit)
{
    kz_formation_halt(&unit->formation);
    unit->order = (Order){0};
    unit->has_plan = unit->is_blocked = false;
}

/* Makes for a place; or else for the first gate or fence that is in the way. */
static bool set_out(Game *game, Unit *unit, vec2s place)
{
    const int short_by = 2;
    unit->is_blocked = false;
    unit->has_plan = true;
    if (kz_formation_march(&unit->formation, game->grid, place)) return true;
    KzRoute route =
        kz_grid_route(game->grid, KIND_BREACHING, kz_grid_locate(game->grid, unit_front(unit)),
                      kz_grid_locate(game->grid, place));
    for (int i = 1; i < route.count; i++) {
        if (kz_grid_cost(game->grid, unit->formation.desc.kind, route.spots[i]) > 0) continue;
        unit->obstacle = route.spots[i];
        unit->is_blocked = true;
        return kz_formation_march(
            &unit->formation, game->grid,
            kz_grid_middle(game->grid, route.spots[kz_int_max(i - short_by, 0)]));
    }
    return false;
}

/* It keeps to the way that it has while that still ends near enough. */
static void make_for(Game *game, int index, vec2s place)
{
    Unit *unit = &game->units[index];
    float distance = glms_vec2_distance(unit_front(unit), place);
    bool stays_blocked = unit->is_blocked &&
                         kz_grid_cost(game->grid, unit->formation.desc.kind, unit->obstacle) == 0;
    bool goes_on =
        unit->is_blocked
            ? stays_blocked && (unit->formation.marching || unit->activity == ACTIVITY_BATTERING)
            : unit->formation.marching &&
                  glms_vec2_distance(unit->formation.goal, place) < distance / 4;
    if ((unit->has_plan && goes_on) || distance < 0.1f || set_out(game, unit, place)) return;
    game_emit(game, (Event){EVENT_NO_WAY, index, place});
    finish(unit);
}

static void close_with(Game *game, int index, int enemy)
{
    Unit *unit = &game->units[index];
    vec2s front = unit_front(unit), nearest = unit_nearest_soldier(&game->units[enemy], front);
    if (unit->arm == ARM_ARCHERS && glms_vec2_distance(front, nearest) < 0.85f * BOW_RANGE)
        kz_formation_halt(&unit->formation);
    else
        make_for(game, index, nearest);
}

static void besiege(Game *game, int index)
{
    Unit *unit = &game->units[index];
    int castle = unit->order.target;
    const Site *site = &game->scenario->sites[castle];
    if (game->castles[castle].faction == faction_of(index)) {
        vec2s before_gate =
            kz_grid_middle(game->grid, site_spot(site, site->facing, WALL_CELLS + 9));
        finish(unit);
        unit->order = (Order){ORDER_MARCH, .place = unit_find_room(game, index, before_gate)};
        return;
    }
    int defender = game->castles[castle].seizure
                       ? castle_find_enemy_within(game, castle, faction_of(index))
                       : NOBODY;
    vec2s court = kz_grid_middle(game->grid, site_spot(site, site->facing, COURT_CELLS));
    make_for(game, index,
             defender == NOBODY ? court
                                : unit_nearest_soldier(&game->units[defender], unit_front(unit)));
}

/* It stands to one side of the line, and builds from `place` on, a cell at a time. */
static void build(Game *game, int index)
{
    const float reach = 16, stand_off = 9;
    Unit *unit = &game->units[index];
    Order *order = &unit->order;
    vec2s front = unit_front(unit), run = glms_vec2_sub(order->end, order->place),
          way = glms_vec2_normalize(run);
    float side =
        glms_vec2_cross(way, glms_vec2_sub(front, order->place)) < 0 ? -stand_off : stand_off;
    vec2s stand = kz_vec2(order->place.x - way.y * side, order->place.y + way.x * side);
    KzSpot spot = kz_grid_locate(game->grid, order->place),
           last = kz_grid_locate(game->grid, order->end);
    bool is_needed = kz_grid_cost(game->grid, unit->formation.desc.kind, spot) > 0;
    if (is_needed && glms_vec2_distance(front, order->place) > reach) {
        make_for(game, index,
                 kz_grid_cost(game->grid, unit->formation.desc.kind,
                              kz_grid_locate(game->grid, stand)) > 0
                     ? stand
                     : order->place);
        return;
    }
    kz_formation_halt(&unit->formation);
    unit->activity = ACTIVITY_BUILDING;
    unit->aim = order->place;
    if (is_needed && fence_raise(game, spot, atan2f(way.x, way.y) + KZ_PI / 2))
        game_emit(game, (Event){EVENT_BUILD, index, order->place});
    if (spot.x == last.x && spot.y == last.y) {
        finish(unit);
        return;
    }
    float stride = CELL_SIZE / fmaxf(fabsf(way.x), fabsf(way.y));
    order->place = glms_vec2_norm(run) > stride
                       ? glms_vec2_add(order->place, glms_vec2_scale(way, stride))
                       : order->end;
}

static bool can_charge(const Game *game, const Unit *unit)
{
    if (!is_fielded(game, unit->foe) || unit->order.kind == ORDER_MARCH) return false;
    vec2s front = unit_front(unit), nearest = unit_nearest_soldier(&game->units[unit->foe], front);
    /* One that is sent against a unit turns aside only while that is out of reach. */
    if (unit->order.kind == ORDER_ATTACK && is_fielded(game, unit->order.target) &&
        glms_vec2_distance(front, unit_nearest_soldier(&game->units[unit->order.target], front)) <
            CHARGE_RANGE)
        return false;
    if (unit->arm == ARM_ARCHERS) return glms_vec2_distance(front, nearest) < 0.85f * BOW_RANGE;
    return glms_vec2_distance(front, nearest) < CHARGE_RANGE &&
           isfinite(kz_grid_line_cost(game->grid, unit->formation.desc.kind, front, nearest));
}

/* One with nothing to do does not stand in a friend's ranks. */
static void stand_easy(Game *game, int index)
{
    const float too_close = 14;
    Unit *unit = &game->units[index];
    for (int other = faction_of(index) * OFFICERS; other < index && unit->formation.settled;
         other++) {
        const Unit *comrade = &game->units[other];
        if (!comrade->formation.count || !comrade->formation.settled || comrade->order.kind ||
            glms_vec2_distance(unit_front(comrade), unit_front(unit)) > too_close)
            continue;
        unit->order = (Order){ORDER_MARCH, .place = unit_find_room(game, index, unit_front(unit))};
        return;
    }
}

static void think(Game *game, int index)
{
    Unit *unit = &game->units[index];
    if (unit->activity == ACTIVITY_BUILDING) unit->activity = ACTIVITY_NONE;
    if (can_charge(game, unit)) {
        unit->is_blocked = false;
        close_with(game, index, unit->foe);
    } else if (unit->order.kind == ORDER_SIEGE) {
        besiege(game, index);
    } else if (unit->order.kind == ORDER_FENCE) {
        build(game, index);
    } else if (unit->order.kind == ORDER_ATTACK && is_fielded(game, unit->order.target)) {
        close_with(game, index, unit->order.target);
    } else if (unit->order.kind == ORDER_MARCH &&
               glms_vec2_distance(unit_front(unit), unit->order.place) > 0.1f) {
        make_for(game, index, unit->order.place);
    } else {
        finish(unit);
        if (unit->foe == NOBODY) stand_easy(game, index);
    }
}

void orders_follow(Game *game, int index)
{
    const Unit *unit = &game->units[index];
    bool is_held = unit->activity == ACTIVITY_MELEE && unit->order.kind != ORDER_MARCH;
    if ((beat_of(game) + index) % BEAT_RATE == 0 && !is_held) think(game, index);
}

static bool is_valid(const Game *game, int faction, const Order *order)
{
    bool names_a_castle = order->target >= 0 && order->target < game->scenario->site_count;
    if (!isfinite(glms_vec2_norm2(order->place)) || !isfinite(glms_vec2_norm2(order->end)))
        return false;
    switch (order->kind) {
    case ORDER_ATTACK:
        return is_fielded(game, order->target) && faction_of(order->target) != faction;
    case ORDER_SIEGE: return names_a_castle;
    case ORDER_FENCE: return glms_vec2_distance(order->place, order->end) >= 1;
    case ORDER_SHAPE: return order->choice >= 0 && order->choice < SHAPE_COUNT;
    case ORDER_RAISE:
        return names_a_castle && game->castles[order->target].faction == faction &&
               order->choice >= 0 && order->choice < ARM_COUNT;
    default: return order->kind == ORDER_MARCH || order->kind == ORDER_HALT;
    }
}

static void take_order(Game *game, int index, const Order *order)
{
    Unit *unit = &game->units[index];
    if (order->kind == ORDER_SHAPE) {
        unit->shape = order->choice;
        return;
    }
    finish(unit);
    if (order->kind == ORDER_HALT) return;
    vec2s place =
        order->kind == ORDER_MARCH ? unit_find_room(game, index, order->place) : order->place;
    vec2s end = glms_vec2_lerp(
        place, order->end, fminf(FENCE_LIMIT / fmaxf(glms_vec2_distance(place, order->end), 1), 1));
    unit->order = (Order){
        order->kind,
        .target = order->kind == ORDER_ATTACK || order->kind == ORDER_SIEGE ? order->target : 0,
        .place = place, .end = end};
    /* A computer's units find their ways in turn, but the player is shown the way at once. */
    if (faction_of(index) != game->player) return;
    think(game, index);
    memcpy(unit->before, unit->formation.members, sizeof unit->before);
}

void orders_give(Game *game, int faction, const Order *order)
{
    if (!is_valid(game, faction, order)) return;
    if (order->kind == ORDER_RAISE) {
        game->castles[order->target].raising = (Arm)order->choice;
        return;
    }
    for (int index = faction * OFFICERS; faction_of(index) == faction; index++) {
        if (!is_fielded(game, index) || !order_has_chosen(order, index)) continue;
        take_order(game, index, order);
        if (order->kind == ORDER_FENCE) return;
    }
}
