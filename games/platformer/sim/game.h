/* The whole simulation: a state, and a step that takes it on by one tick. */
#pragma once

#include "sim/level.h"

enum {
    GAME_RULES_VERSION = 1, /* Raise it when the same input no longer gives the same run. */
    GAME_MAX_EVENTS = 32,
    START_TITLE = -1,
    FIRST_LIVES = 3,
    COINS_FOR_A_LIFE = 100,
    STRUGGLES_TO_ESCAPE = 6,
    GRIP_TICKS = 3 * KZ_TICK_RATE,
    RISING_TICKS = 24,
    PIPE_TICKS = 36, /* Each way. */
    DYING_TICKS = 2 * KZ_TICK_RATE,
    CHEERING_TICKS = 5 * KZ_TICK_RATE,
    HURRY_TICKS = 30 * KZ_TICK_RATE,
};

#define HERO_HEIGHT 1.4f

/* One tick of the player's wishes. The autopilot and tests fill it too. */
typedef struct Input {
    vec2s move;
    bool jump, grab; /* Held. */
    int start;       /* From the menus: a level to start a game at, from 1; or START_TITLE. */
    bool paused;
} Input;

extern const KzField INPUT_FIELDS[];

/* What happened in a tick, for the view to turn into sound and effects. */
typedef enum EventKind {
    EVENT_LEVEL,  /* One has been loaded. */
    EVENT_APPEAR, /* She is somewhere else: cut the camera. */
    EVENT_JUMP,
    EVENT_LAND, /* `amount` is the speed. */
    EVENT_BUMP, /* These two have a cell. */
    EVENT_SHATTER,
    EVENT_COIN, /* `amount` is 1 for one that comes out of a block. */
    EVENT_PRIZE,
    EVENT_POWER,
    EVENT_POP,
    EVENT_STOMP,
    EVENT_GRAB,
    EVENT_THROW,
    EVENT_KNOCK,
    EVENT_THUD, /* A crate or a thrown thing has hit something. */
    EVENT_SEIZE,
    EVENT_STRUGGLE,
    EVENT_PIPE,
    EVENT_CHECKPOINT,
    EVENT_LIFE,
    EVENT_HURRY,
    EVENT_DIE,
    EVENT_CLEAR,
    EVENT_END, /* The game is won or lost. */
    EVENT_KIND_COUNT,
} EventKind;

typedef struct Event {
    EventKind kind;
    vec2s position;
    float amount;
    int layer, x, y;
} Event;

typedef enum HeroState {
    HERO_FREE,
    HERO_SEIZED,
    HERO_SINKING,
    HERO_EMERGING,
    HERO_DYING,
    HERO_CHEERING,
    HERO_STATE_COUNT
} HeroState;

typedef struct Hero {
    KzStateMachine machine; /* Its state is a HeroState. */
    KzWalker walker;
    vec2s previous; /* Her feet, a tick ago. */
    int facing;
    bool has_balloon; /* It takes one hit, and slows her fall while jump is held. */
    int shielded;     /* Ticks for which nothing hurts her. */
    KzHold hold;      /* She carries a beetle, or a jack has her. */
    int struggles;
    vec2s pipe_entry, pipe_exit;
} Hero;

typedef enum Outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;

/* The view reads it, and only the calls below write it. */
typedef struct Game {
    const KzFiles *files;
    const char *const *paths;
    int level_count;
    uint64_t levels_hash;
    KzError error; /* A level would not load. Nothing more happens. */

    Level level;
    int level_index, serial; /* The serial counts the loads. */
    Hero hero;
    vec2s checkpoint;
    const char *sign; /* The text of the one that she is at, or NULL. */
    int clock;        /* Ticks since the level began. */
    int time_left;
    int level_coins;

    bool is_title;
    Outcome outcome;
    int lives, coins, levels_cleared;
    Input input, previous_input;
    Event events[GAME_MAX_EVENTS]; /* Of the latest tick. */
    int event_count;
} Game;

/* Checks every level, and shows the first as the title does. `paths` ends with NULL, and both it
 * and `files` must outlive the game. The caller destroys the result, which is NULL on failure. */
Game *game_create(const KzFiles *files, const char *const *paths, KzError *err);

/* NULL is ignored. */
void game_destroy(Game *game);

/* Input that pauses or starts again does that, and nothing else. */
void game_step(Game *game, Input input);

/* The latest tick's first event of a kind, or NULL. */
const Event *game_event(const Game *game, EventKind kind);

uint64_t game_hash(const Game *game);

/* The beetle that she is carrying, or the jack that has her; or NULL. */
Thing *hero_partner(const Game *game);
