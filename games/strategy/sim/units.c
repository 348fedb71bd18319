/* Raising units, and moving them. */
#include "sim/rules.h"

#include <string.h>

static const struct {
    int size;
    float speed, worth;
    vec2s spacing;
    KzFormationShape in_battle;
} ARMS[ARM_COUNT] = {
    [ARM_INFANTRY] = {160, 3.6f, 1, {{1.3f, 1.5f}}, KZ_FORMATION_LINE},
    [ARM_ARCHERS] = {130, 3.6f, 1, {{1.4f, 1.5f}}, KZ_FORMATION_LINE},
    [ARM_CAVALRY] = {72, 6.2f, 2.2f, {{1.9f, 3.4f}}, KZ_FORMATION_WEDGE},
};

int arm_size(Arm arm)
{
    return ARMS[arm].size;
}

float unit_strength(const Unit *unit)
{
    return ARMS[unit->arm].worth * unit->formation.count;
}

float unit_seconds_left(const Unit *unit)
{
    return unit->formation.cost_left / unit->formation.desc.speed;
}

void unit_dress(Game *game, int index)
{
    const float last_stretch = 45, column_pace = 1.15f;
    Unit *unit = &game->units[index];
    KzFormation *formation = &unit->formation;
    bool is_on_the_road = formation->cost_left > last_stretch && unit->foe == NOBODY;
    KzFormationShape shape = unit->shape      ? (KzFormationShape)(unit->shape - 1)
                             : is_on_the_road ? KZ_FORMATION_COLUMN
                                              : ARMS[unit->arm].in_battle;
    float lead = unit->activity == ACTIVITY_MELEE ? 0.3f : 3.4f;
    if (shape != formation->desc.shape || lead != formation->desc.lead) formation->settled = false;
    formation->desc =
        (KzFormationDesc){shape, 2 * faction_of(index) + (unit->arm == ARM_CAVALRY),
                          ARMS[unit->arm].speed * (shape == KZ_FORMATION_COLUMN ? column_pace : 1),
                          ARMS[unit->arm].spacing, lead};
}

int unit_raise(Game *game, int faction, Arm arm, vec2s front, float yaw)
{
    for (int index = faction * OFFICERS; index < (faction + 1) * OFFICERS; index++) {
        Unit *unit = &game->units[index];
        if (unit->formation.count || unit->rest || !game->scenario->officers[index].name[0])
            continue;
        *unit = (Unit){arm, .formation.count = ARMS[arm].size, .foe = NOBODY};
        unit_dress(game, index);
        if (kz_formation_place(&unit->formation, game->grid, front, yaw)) return index;
        unit->formation.count = 0;
        break;
    }
    return NOBODY;
}

static bool is_among(const Unit *unit, vec2s point)
{
    const float elbow_room = 7;
    return glms_vec2_distance(unit_nearest_soldier(unit, point), point) < elbow_room;
}

/* It hangs back from a friend who is going the same way at the same pace. */
static bool gives_way(const Game *game, int index)
{
    const float longest_unit = 100;
    const Unit *unit = &game->units[index];
    if (!unit->formation.marching || unit->foe != NOBODY) return false;
    for (int other = faction_of(index) * OFFICERS; faction_of(other) == faction_of(index);
         other++) {
        const Unit *comrade = &game->units[other];
        if (other == index || !comrade->formation.count || !comrade->formation.marching ||
            comrade->formation.desc.kind != unit->formation.desc.kind ||
            glms_vec2_distance(unit_front(comrade), unit_front(unit)) > longest_unit ||
            cosf(comrade->formation.members[0].yaw - unit->formation.members[0].yaw) < 0.5f)
            continue;
        if (is_among(comrade, unit_front(unit)) &&
            (other < index || !is_among(unit, unit_front(comrade))))
            return true;
    }
    return false;
}

void unit_move(Game *game, int index)
{
    const float hanging_back = 0.55f;
    Unit *unit = &game->units[index];
    KzFormation *formation = &unit->formation;
    size_t size = formation->count * sizeof(KzMember);
    unit_dress(game, index);
    memcpy(unit->before, formation->members, size);
    kz_formation_step(formation, game->grid, gives_way(game, index) ? hanging_back * BEAT : BEAT);
    /* If it has turned about, its soldiers have changed their numbers. */
    for (int i = 1; i < formation->count; i++)
        if (glms_vec2_distance2(unit->before[i].position, formation->members[i].position) >
            CELL_SIZE * CELL_SIZE / 2)
            memcpy(unit->before, formation->members, size);
}

vec2s unit_nearest_soldier(const Unit *unit, vec2s point)
{
    const int stride = 5; /* A sample is near enough. */
    vec2s nearest = unit->formation.members[0].position;
    for (int i = 1; i < unit->formation.count; i += stride)
        if (glms_vec2_distance2(unit->formation.members[i].position, point) <
            glms_vec2_distance2(nearest, point))
            nearest = unit->formation.members[i].position;
    return nearest;
}

static bool is_free(const Game *game, int index, vec2s point)
{
    const float elbow_room = 25;
    for (int other = faction_of(index) * OFFICERS; faction_of(other) == faction_of(index);
         other++) {
        const Unit *unit = &game->units[other];
        if (other == index || !unit->formation.count) continue;
        if (glms_vec2_distance(unit->order.kind == ORDER_MARCH ? unit->order.place
                                                               : unit_front(unit),
                               point) < elbow_room)
            return false;
    }
    return true;
}

/* Whether a whole unit fits round it. */
static bool is_open(const Game *game, int kind, vec2s point)
{
    const float reach = 11;
    for (int i = 0; i < 4; i++) {
        vec2s corner =
            kz_vec2(point.x + (i % 2 ? reach : -reach), point.y + (i / 2 ? reach : -reach));
        if (isinf(kz_grid_line_cost(game->grid, kind, point, corner))) return false;
    }
    return true;
}

vec2s unit_find_room(Game *game, int index, vec2s point)
{
    const float golden_angle = 2.39996f, spread = 7;
    const int tries = 500;
    int kind = game->units[index].formation.desc.kind;
    KzSpot from = kz_grid_locate(game->grid, unit_front(&game->units[index]));
    if (kz_grid_cost(game->grid, kind, kz_grid_locate(game->grid, point)) > 0 &&
        is_free(game, index, point))
        return point;
    for (int i = 1; i < tries; i++) {
        vec2s tried = glms_vec2_add(
            point, glms_vec2_scale(kz_vec2(sinf(i * golden_angle), cosf(i * golden_angle)),
                                   spread * sqrtf(i)));
        if (is_free(game, index, tried) && is_open(game, kind, tried) &&
            kz_grid_connects(game->grid, KIND_BREACHING, from, kz_grid_locate(game->grid, tried)))
            return tried;
    }
    return point;
}
