/* The whole simulation: a state, and a step that takes it on by one tick. */
#pragma once

#include "sim/bumpers.h"
#include "sim/cars.h"
#include "sim/collision.h"
#include "sim/events.h"
#include "sim/hero.h"
#include "sim/hunt.h"
#include "sim/input.h"
#include "sim/traffic.h"

#include <kaze/controller.h>

enum {
    GAME_RULES_VERSION = 1, /* Raise it when the same input no longer gives the same run. */
    GAME_MAX_EVENTS = 24,
};

typedef enum GameMode { GAME_HUNT, GAME_ROAM } GameMode;

/* The view reads it, and only the calls below write it. */
typedef struct Game {
    const Arena *arena;
    KzPhysics *physics;
    KzLevel *scene; /* Of an arena that has a level. */
    KzControllerId controller;
    Anchors anchors;
    Roads roads;
    Bumpers bumpers;

    GameMode mode;
    bool is_demo, paused; /* As the input has said. They change no rule. */
    KzRandom random;
    Traffic traffic;
    Car cars[CAR_COUNT];
    Hunt hunt;
    Hero hero, previous_hero;      /* After and before the latest tick. */
    Input input, previous_input;   /* Of the latest tick and the one before. */
    Event events[GAME_MAX_EVENTS]; /* Of the latest tick. */
    int event_count;

    int ticks;
    int swings;     /* Each counts after SWING_COUNTS_AT metres. */
    float distance; /* Metres over the ground, but for those on a car. */
} Game;

/* Borrows the arena, which must outlive the game, and starts a hunt. The caller destroys it. */
Game *game_create(const Arena *arena, KzError *err);

/* NULL is ignored. */
void game_destroy(Game *game);

/* Begins again at once, exactly as a new game would. An arena whose roads join fewer than six
 * junctions has no room for a hunt, and is always roamed. */
void game_start(Game *game, GameMode mode);

/* Input that pauses or starts again does that, and nothing else. */
void game_step(Game *game, Input input);

/* Drops the hero at a place, off the chain and with a velocity. */
void game_place_hero(Game *game, vec3s position, vec3s velocity);

/* The latest tick's first event of a kind, or NULL. */
const Event *game_event(const Game *game, EventKind kind);

uint64_t game_hash(const Game *game);
