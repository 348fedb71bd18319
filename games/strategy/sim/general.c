#include "sim/general.h"

#include "sim/rules.h"

enum { PEACE_TICKS = 45 * KZ_TICK_RATE, MOOD_TICKS = 5 * 60 * KZ_TICK_RATE };

static const float NEAR = 170; /* Metres from a castle at which an army counts as being there. */

static float distance_to(const Game *game, int unit, vec2s point)
{
    return glms_vec2_distance(unit_front(&game->units[unit]), point);
}

static bool is_own(const Game *game, int unit, int faction)
{
    return faction_of(unit) == faction && is_fielded(game, unit);
}

static bool is_free(const Unit *unit)
{
    return (unit->order.kind == ORDER_NONE || unit->order.kind == ORDER_MARCH) && !unit->activity;
}

static float enemies_near(const Game *game, int faction, vec2s point)
{
    float strength = 0;
    for (int i = 0; i < MAX_UNITS; i++)
        if (faction_of(i) != faction && is_fielded(game, i) && distance_to(game, i, point) < NEAR)
            strength += unit_strength(&game->units[i]);
    return strength;
}

/* The nearest free units go out against the enemy who is nearest to the castle, until they are
 * enough. */
static Order defend(const Game *game, int faction, int castle)
{
    const float call_range = 420, wanted_odds = 1.4f, least_odds = 0.8f;
    vec2s middle = castle_middle(game, castle);
    Order order = {ORDER_ATTACK, .target = NOBODY};
    float least = NEAR * 0.8f, threat = enemies_near(game, faction, middle),
          wanted = wanted_odds * threat;
    for (int i = 0; i < MAX_UNITS; i++) {
        const Unit *unit = &game->units[i];
        if (is_own(game, i, faction) && !is_free(unit) &&
            (distance_to(game, i, middle) < NEAR ||
             (unit->order.kind == ORDER_ATTACK && distance_to(game, i, middle) < call_range)))
            wanted -= unit_strength(unit);
        if (!is_fielded(game, i) || faction_of(i) == faction ||
            distance_to(game, i, middle) >= least ||
            (!unit->order.kind && distance_to(game, i, middle) > NEAR_CASTLE))
            continue;
        least = distance_to(game, i, middle);
        order.target = i;
    }
    while (order.target != NOBODY && wanted > 0) {
        int nearest = NOBODY;
        least = call_range;
        for (int i = 0; i < MAX_UNITS; i++) {
            if (!is_own(game, i, faction) || !is_free(&game->units[i]) ||
                order_has_chosen(&order, i) || distance_to(game, i, middle) >= least)
                continue;
            least = distance_to(game, i, middle);
            nearest = i;
        }
        if (nearest == NOBODY) break;
        order_choose(&order, nearest);
        wanted -= unit_strength(&game->units[nearest]);
    }
    bool is_hopeless = wanted > (wanted_odds - least_odds) * threat;
    return (order.chosen[0] || order.chosen[1]) && !is_hopeless ? order : (Order){0};
}

/* A castle to take, and the one of its own to gather at. */
typedef struct Front {
    int target, base;
    float committed; /* The strength that is on its way there already. */
} Front;

/* Metres farther that it will march against a rival. At first the strong are feared. Later the weak
 * are finished off, so that the war ends. */
static float lure_of(const Game *game, int rival)
{
    const float for_each_castle = 30, for_the_last = 900;
    int held = castles_held(game, rival);
    return game->ticks < 2 * MOOD_TICKS ? for_each_castle * held : for_the_last / held;
}

static Front choose_front(const Game *game, int faction)
{
    Front best = {NOBODY};
    float least = INFINITY;
    for (int target = 0; target < game->scenario->site_count; target++) {
        if (game->castles[target].faction == faction) continue;
        float committed = 0;
        for (int i = 0; i < MAX_UNITS; i++)
            if (is_own(game, i, faction) && game->units[i].order.kind == ORDER_SIEGE &&
                game->units[i].order.target == target)
                committed += unit_strength(&game->units[i]);
        KzRandom mood = kz_random_seed(kz_hash_vec3(
            game->seed, kz_vec3(faction, target, floorf((float)game->ticks / MOOD_TICKS))));
        float price = 0.04f * enemies_near(game, faction, castle_middle(game, target)) +
                      kz_random_range(&mood, 0, 180) - committed / 2 -
                      lure_of(game, game->castles[target].faction);
        for (int base = 0; base < game->scenario->site_count; base++) {
            float total =
                price + glms_vec2_distance(castle_middle(game, base), castle_middle(game, target));
            if (game->castles[base].faction != faction || total >= least) continue;
            least = total;
            best = (Front){target, base, committed};
        }
    }
    return best;
}

/* Each castle keeps one unit. */
static Order garrisons(const Game *game, int faction)
{
    Order kept = {0};
    for (int castle = 0; castle < game->scenario->site_count; castle++)
        for (int i = MAX_UNITS - 1; game->castles[castle].faction == faction && i >= 0; i--) {
            if (!is_own(game, i, faction) || game->units[i].order.kind ||
                distance_to(game, i, castle_middle(game, castle)) > NEAR)
                continue;
            order_choose(&kept, i);
            break;
        }
    return kept;
}

static Order advance(const Game *game, int faction)
{
    const float wanted_odds = 1.25f, walls = 350;
    Front front = choose_front(game, faction);
    if (front.target == NOBODY) return (Order){0};
    const Site *base = &game->scenario->sites[front.base];
    vec2s middle = castle_middle(game, front.base), goal = castle_middle(game, front.target);
    Order kept = garrisons(game, faction), siege = {ORDER_SIEGE, .target = front.target};
    Order gather = {ORDER_MARCH, .place = kz_grid_middle(
                                     game->grid, site_spot(base, base->facing, WALL_CELLS + 9))};
    float ready = front.committed;
    bool gathers = false;
    for (int i = 0; i < MAX_UNITS; i++) {
        const Unit *unit = &game->units[i];
        if (!is_own(game, i, faction) || !is_free(unit) || order_has_chosen(&kept, i)) continue;
        if (distance_to(game, i, middle) < NEAR || distance_to(game, i, goal) < NEAR) {
            order_choose(&siege, i);
            ready += unit_strength(unit);
        } else if (!gathers && (!unit->order.kind ||
                                glms_vec2_distance(unit->order.place, middle) > 1.5f * NEAR)) {
            order_choose(&gather, i);
            gathers = true;
        }
    }
    /* One that is nearly all that its castles can keep marches against anything. */
    float great_host = fminf(400 + 750.0f * castles_held(game, faction), 2400);
    bool is_enough =
        ready > fminf(wanted_odds * enemies_near(game, faction, goal) + walls, great_host);
    return is_enough && ready > front.committed ? siege : gathers ? gather : (Order){0};
}

Order general_decide(const Game *game, int faction, int turn)
{
    int count = game->scenario->site_count;
    for (int i = 0; turn % 2 && i < count; i++) {
        int castle = (turn / 2 + i) % count;
        Order order =
            game->castles[castle].faction == faction ? defend(game, faction, castle) : (Order){0};
        if (order.kind) return order;
    }
    return game->ticks < PEACE_TICKS ? (Order){0} : advance(game, faction);
}

/* The lords take turns, from seed to seed. */
static int choose_lord(const Game *game)
{
    int faction = (int)((game->seed + FACTIONS - 1) % FACTIONS);
    return castles_held(game, faction) ? faction : game->scenario->sites[0].faction;
}

Input autopilot_play(const Game *game)
{
    const int ticks_a_turn = KZ_TICK_RATE;
    if (game->player == NOBODY) return (Input){.start = 1 + choose_lord(game), DIFFICULTY_NORMAL};
    if (game->outcome) return (Input){.start = 1 + game->player, DIFFICULTY_NORMAL};
    Input input = {.speed = 1};
    if (game->ticks % ticks_a_turn == 0)
        input.order = general_decide(game, game->player, game->ticks / ticks_a_turn);
    return input;
}
