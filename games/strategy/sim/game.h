/* The whole campaign: a state, and a step. Its rules run once a beat. A point's `y` is the world's
 * z. */
#pragma once

#include "sim/scenario.h"

enum {
    GAME_RULES_VERSION = 1, /* Raise it when the same input no longer gives the same campaign. */
    SAVE_VERSION = 1,
    BEAT_TICKS = 6,
    BEAT_RATE = KZ_TICK_RATE / BEAT_TICKS,
    MAX_UNITS = FACTIONS * OFFICERS,
    MAX_FENCES = 4096,
    MAX_SPEED = 8,
    MAX_EVENTS = 256,
    NOBODY = -1,
};

#define BEAT (1.0f / BEAT_RATE)
#define GATE_STRENGTH 120.0f

typedef enum Arm { ARM_INFANTRY, ARM_ARCHERS, ARM_CAVALRY, ARM_COUNT } Arm;
typedef enum Difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_SADDLE,
    DIFFICULTY_COUNT
} Difficulty;
typedef enum Outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;

/* After these comes a KzFormationShape. The first is a column on the road, and a battle line near a
 * foe. */
enum { SHAPE_AS_NEEDED, SHAPE_COUNT = 4 };

typedef enum OrderKind {
    ORDER_NONE,
    ORDER_MARCH,  /* To `place`. */
    ORDER_ATTACK, /* The unit `target`. */
    ORDER_SIEGE,  /* The castle `target`. */
    ORDER_FENCE,  /* From `place` to `end`. */
    ORDER_HALT,
    ORDER_SHAPE, /* `choice` is the shape. */
    ORDER_RAISE, /* The castle `target` is to raise the arm `choice`. */
} OrderKind;

typedef struct Order {
    OrderKind kind;
    int chosen[2]; /* The faction's own units: see order_choose. */
    int target, choice;
    vec2s place, end;
} Order;

/* One tick of the player's wishes. The autopilot and tests fill it too. */
typedef struct Input {
    int start; /* From 1: the faction to begin a campaign as. */
    Difficulty difficulty;
    int speed; /* Ticks of the campaign that this one is worth. 0 is a pause. */
    Order order;
} Input;

extern const KzField INPUT_FIELDS[];

typedef enum Activity {
    ACTIVITY_NONE,
    ACTIVITY_MELEE,
    ACTIVITY_SHOOTING,
    ACTIVITY_BATTERING,
    ACTIVITY_BUILDING,
    ACTIVITY_COUNT
} Activity;

/* Each officer has one. It is on the map while its formation has members, of which he is the first.
 */
typedef struct Unit {
    Arm arm;
    int shape;
    KzFormation formation;
    float wounds; /* Toward its next loss. */
    int rest;     /* Beats until a routed officer can lead again. */

    Order order;   /* One of the first five kinds, less `chosen`. */
    bool has_plan; /* Its way to that has been found. */
    bool is_blocked;
    KzSpot obstacle; /* The gate or fence that is in that way. */
    int foe;         /* The nearest, if any is near. */
    Activity activity;
    vec2s aim; /* What that is against. */

    KzMember before[KZ_FORMATION_MAX_MEMBERS]; /* A beat ago, for drawing. */
} Unit;

typedef struct Castle {
    int faction;
    float gates[4]; /* The strength of each side's. At 0 it is open to all. */
    float levy;     /* Men who are waiting to march. */
    Arm raising;
    int seizure; /* Beats for which an enemy has held its court. */
    int quiet;   /* Beats since an enemy was near. */
} Castle;

typedef struct Fence {
    KzSpot spot;
    float strength;
    float yaw;
} Fence;

typedef enum EventKind {
    EVENT_BEGIN,  /* A campaign has been begun or loaded. */
    EVENT_FALL,   /* A soldier of the unit `subject`. `toward` is the way that he faced. */
    EVENT_CLASH,  /* The unit `subject`, and so on. */
    EVENT_VOLLEY, /* From `place`, at `toward`. */
    EVENT_BATTER,
    EVENT_BUILD,
    EVENT_ROUT,
    EVENT_RAISE,
    EVENT_NO_WAY,
    EVENT_ALARM, /* The castle `subject`, and so on. */
    EVENT_BREACH,
    EVENT_CAPTURE,
    EVENT_END,
    EVENT_KIND_COUNT,
} EventKind;

typedef struct Event {
    EventKind kind;
    int subject;
    vec2s place, toward;
} Event;

/* The view reads it, and only the calls below write it. */
typedef struct Game {
    const Scenario *scenario;
    KzGrid *grid;
    uint64_t seed, hash;

    int player; /* A faction; or NOBODY, before a campaign begins. */
    Difficulty difficulty;
    Outcome outcome;
    int ticks;
    KzRandom random;
    Unit units[MAX_UNITS];
    Castle castles[MAX_CASTLES];
    Fence fences[MAX_FENCES];
    int fence_count;
    int most_soldiers, most_in_water; /* At any tick. */

    int fence_revision;
    Event events[MAX_EVENTS]; /* Of the latest step. */
    int event_count;
} Game;

/* Borrows the scenario. The caller destroys the result, which is NULL if memory runs out. */
Game *game_create(const Scenario *scenario, uint64_t seed);

/* NULL is ignored. */
void game_destroy(Game *game);

void game_step(Game *game, Input input);

/* archive.c. A load that fails leaves the game as it was. `name` is for errors. */
void game_save(const Game *game, KzStore *store);
bool game_load(Game *game, const KzStore *store, const char *name, KzError *err);

static inline int faction_of(int unit)
{
    return unit / OFFICERS;
}

static inline void order_choose(Order *order, int unit)
{
    order->chosen[unit % 2] |= 1 << unit % OFFICERS / 2;
}

static inline bool order_has_chosen(const Order *order, int unit)
{
    return order->chosen[unit % 2] >> unit % OFFICERS / 2 & 1;
}

static inline vec2s unit_front(const Unit *unit)
{
    return kz_formation_front(&unit->formation);
}

/* Where a soldier is drawn, a `share` of the way through a beat. */
static inline vec2s soldier_place(const Unit *unit, int member, float share)
{
    return glms_vec2_lerp(unit->before[member].position, unit->formation.members[member].position,
                          share);
}

int arm_size(Arm arm);

/* Until it arrives. */
float unit_seconds_left(const Unit *unit);

vec2s castle_middle(const Game *game, int castle);
int castles_held(const Game *game, int faction);
int soldiers_of(const Game *game, int faction);
