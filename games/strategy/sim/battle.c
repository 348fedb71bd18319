/* Fighting. docs/strategy.md gives the same figures in words. */
#include "sim/rules.h"

static const float SIGHT = 90, REACH = 5.5f; /* Metres: at which a foe is noticed, and is fought. */
static const float GRIPS = 2.6f;             /* Metres to which the two then close. */
static const float DEADLINESS = 0.24f; /* Men a second, for the square root of those who strike. */
static const float ROUT_SHARE = 0.15f;

/* The striker's arm, and then the struck. */
static const float MELEE[ARM_COUNT][ARM_COUNT] = {
    {1, 1.3f, 0.75f}, {0.5f, 0.6f, 0.3f}, {1.2f, 2.6f, 0.75f}};
static const float ARROWS[ARM_COUNT] = {0.7f, 0.6f, 0.3f};

void battle_look(Game *game, int index)
{
    const float longest_unit = 90;
    Unit *unit = &game->units[index];
    if ((beat_of(game) + index) % (BEAT_RATE / 2)) return;
    vec2s front = unit_front(unit);
    float least = SIGHT;
    unit->foe = NOBODY;
    for (int other = 0; other < MAX_UNITS; other++) {
        const Unit *enemy = &game->units[other];
        if (faction_of(other) == faction_of(index) || !enemy->formation.count ||
            glms_vec2_distance(unit_front(enemy), front) > SIGHT + longest_unit)
            continue;
        float distance = fminf(
            glms_vec2_distance(unit_nearest_soldier(enemy, front), front),
            glms_vec2_distance(unit_nearest_soldier(unit, unit_front(enemy)), unit_front(enemy)));
        if (distance >= least) continue;
        least = distance;
        unit->foe = other;
    }
}

static float ground_factor(const Game *game, const Unit *unit, bool shoots, vec2s from, vec2s at)
{
    const KzTerrain *terrain = game->scenario->terrain;
    int ground = kz_terrain_type(terrain, at);
    float factor =
        1 + glm_clamp((kz_terrain_height(terrain, from) - kz_terrain_height(terrain, at)) /
                          (shoots ? 30 : 6),
                      -0.25f, 0.25f);
    if (ground == GROUND_FOREST && (shoots || unit->arm == ARM_CAVALRY)) factor *= 0.5f;
    if (ground == GROUND_PADDY && unit->arm == ARM_CAVALRY) factor *= 0.75f;
    return ground == GROUND_BRIDGE ? factor * 1.4f : factor;
}

static void strike(Game *game, int index, bool shoots, vec2s at)
{
    static const float attack[] = {
        [KZ_FORMATION_COLUMN] = 0.8f, [KZ_FORMATION_LINE] = 1, [KZ_FORMATION_WEDGE] = 1.15f};
    static const float exposure[] = {
        [KZ_FORMATION_COLUMN] = 1.2f, [KZ_FORMATION_LINE] = 0.9f, [KZ_FORMATION_WEDGE] = 1.05f};
    const Unit *unit = &game->units[index];
    Unit *enemy = &game->units[unit->foe];
    float skill = 0.6f + game->scenario->officers[index].valour / 180;
    enemy->wounds += BEAT * DEADLINESS * sqrtf(unit->formation.count) * skill *
                     (shoots ? ARROWS[enemy->arm] : MELEE[unit->arm][enemy->arm]) *
                     attack[unit->formation.desc.shape] * exposure[enemy->formation.desc.shape] *
                     ground_factor(game, unit, shoots, unit_front(unit), at) *
                     kz_random_range(&game->random, 0.5f, 1.5f);
}

static bool is_in_reach(const Game *game, int kind, vec2s from, vec2s to)
{
    return glms_vec2_distance(from, to) < REACH &&
           isfinite(kz_grid_line_cost(game->grid, kind, from, to));
}

static Activity meet_foe(Game *game, int index)
{
    Unit *unit = &game->units[index];
    KzFormation *formation = &unit->formation;
    const Unit *enemy = &game->units[unit->foe];
    vec2s front = unit_front(unit);
    unit->aim = unit_nearest_soldier(enemy, front);
    bool meets = is_in_reach(game, formation->desc.kind, front, unit->aim);
    if (meets || is_in_reach(game, enemy->formation.desc.kind, unit_front(enemy),
                             unit_nearest_soldier(unit, unit_front(enemy)))) {
        /* It may march away from a fight, but not through one. */
        bool has_next = formation->head + 1 < formation->track_count;
        bool withdraws = unit->order.kind == ORDER_MARCH && has_next &&
                         glms_vec2_dot(glms_vec2_sub(formation->track[formation->head + 1], front),
                                       glms_vec2_sub(unit->aim, front)) < 0;
        if (withdraws) return ACTIVITY_NONE;
        bool is_at_grips = glms_vec2_distance(front, unit->aim) < GRIPS;
        if (is_at_grips || unit->activity != ACTIVITY_MELEE) kz_formation_halt(formation);
        if (!is_at_grips && !formation->marching)
            kz_formation_march(formation, game->grid, unit->aim);
        strike(game, index, false, unit->aim);
        return ACTIVITY_MELEE;
    }
    if (unit->arm != ARM_ARCHERS || formation->marching ||
        glms_vec2_distance(front, unit->aim) > BOW_RANGE)
        return ACTIVITY_NONE;
    strike(game, index, true, unit->aim);
    return ACTIVITY_SHOOTING;
}

/* Whether its front has come to the ranks of a friend who is at the gate already. */
static bool is_behind_a_friend(const Game *game, int index)
{
    const float queue = 7;
    vec2s front = unit_front(&game->units[index]);
    for (int other = faction_of(index) * OFFICERS; faction_of(other) == faction_of(index);
         other++) {
        const Unit *comrade = &game->units[other];
        if (other != index && comrade->formation.count && comrade->activity == ACTIVITY_BATTERING &&
            glms_vec2_distance(unit_nearest_soldier(comrade, front), front) < queue)
            return true;
    }
    return false;
}

static Activity batter(Game *game, int index)
{
    const float nearest = 3 * CELL_SIZE, stand_off = 20, farthest = 55, lesser_arm = 0.35f;
    Unit *unit = &game->units[index];
    if (!unit->is_blocked ||
        kz_grid_cost(game->grid, unit->formation.desc.kind, unit->obstacle) > 0)
        return ACTIVITY_NONE;
    unit->aim = kz_grid_middle(game->grid, unit->obstacle);
    float distance = glms_vec2_distance(unit_front(unit), unit->aim);
    bool is_there = unit->activity == ACTIVITY_BATTERING ||
                    (distance < nearest && !unit->formation.marching) ||
                    (unit->formation.cost_left < farthest && is_behind_a_friend(game, index)) ||
                    (unit->formation.cost_left < stand_off && unit->arm != ARM_INFANTRY);
    if (distance > farthest || !is_there) return ACTIVITY_NONE;
    kz_formation_halt(&unit->formation);
    float damage = BEAT * unit_strength(unit) / arm_size(ARM_INFANTRY) *
                   (unit->arm == ARM_INFANTRY ? 1 : lesser_arm);
    if (!castle_batter(game, unit->obstacle, damage)) fence_batter(game, unit->obstacle, damage);
    return ACTIVITY_BATTERING;
}

void battle_fight(Game *game, int index)
{
    static const EventKind noises[] = {[ACTIVITY_MELEE] = EVENT_CLASH,
                                       [ACTIVITY_SHOOTING] = EVENT_VOLLEY,
                                       [ACTIVITY_BATTERING] = EVENT_BATTER};
    const int beats_a_blow = 14;
    Unit *unit = &game->units[index];
    Activity activity = is_fielded(game, unit->foe) ? meet_foe(game, index) : ACTIVITY_NONE;
    if (!activity) activity = batter(game, index);
    if (activity || unit->activity != ACTIVITY_BUILDING) unit->activity = activity;
    if (activity && (beat_of(game) + index) % beats_a_blow == 0)
        game_emit(game, (Event){activity == ACTIVITY_BATTERING && unit->arm == ARM_ARCHERS
                                    ? EVENT_VOLLEY
                                    : noises[activity],
                                index, unit_front(unit), unit->aim});
}

void battle_disband(Game *game, int index)
{
    Unit *unit = &game->units[index];
    game_emit(game, (Event){EVENT_ROUT, index, unit_front(unit)});
    unit->formation.count = 0;
    unit->activity = ACTIVITY_NONE;
    unit->rest = 60 * BEAT_RATE;
}

/* A man near the front falls, and the last takes his number, and so walks up to his place. */
void battle_count_losses(Game *game, int index)
{
    const int front_ranks = 40;
    Unit *unit = &game->units[index];
    KzFormation *formation = &unit->formation;
    while (unit->wounds >= 1 && formation->count > 1) {
        KzMember *fallen =
            &formation->members[1 + kz_random_below(&game->random,
                                                    kz_int_min(formation->count - 1, front_ranks))];
        game_emit(game, (Event){EVENT_FALL, index, fallen->position,
                                kz_vec2(sinf(fallen->yaw), cosf(fallen->yaw))});
        *fallen = formation->members[--formation->count];
        formation->settled = false;
        unit->wounds--;
    }
    if (formation->count < ROUT_SHARE * arm_size(unit->arm)) battle_disband(game, index);
}
