/* The whole simulation: a state, and a step that takes it on by one tick. */
#pragma once

#include "sim/collision.h"
#include "sim/hero.h"
#include "sim/input.h"

#include <kaze/controller.h>

enum {
    GAME_RULES_VERSION = 1, /* Raise it when the same input no longer gives the same run. */
    GAME_MAX_EVENTS = 8,
};

typedef enum EventKind {
    EVENT_JUMP,
    EVENT_LAND,    /* `speed` is that of the fall. */
    EVENT_BUMP,    /* Flew into a wall; `speed` is what it lost. */
    EVENT_THROW,   /* `position` is the anchor. */
    EVENT_ATTACH,  /* `position` is the anchor. */
    EVENT_RELEASE, /* Also of a chain that had not arrived. `speed` is the boost, perhaps 0. */
} EventKind;

typedef struct Event {
    EventKind kind;
    vec3s position; /* The hero's feet, unless the kind says otherwise. */
    float speed;    /* m/s */
} Event;

/* The view reads it, and only game_step writes it. */
typedef struct Game {
    const City *city;
    KzPhysics *physics;
    KzControllerId controller;
    Anchors anchors;

    Hero hero, previous_hero;      /* After and before the latest tick. */
    Input input, previous_input;   /* Of the latest tick and the one before. */
    Event events[GAME_MAX_EVENTS]; /* Of the latest tick. */
    int event_count;

    int ticks;
    int swings;     /* Each counts after SWING_COUNTS_AT metres. */
    float distance; /* Metres over the ground. */
} Game;

/* Borrows the city, which must outlive the game. The caller destroys the result. */
Game *game_create(const City *city, KzError *err);

/* NULL is ignored. */
void game_destroy(Game *game);

void game_step(Game *game, Input input);

/* Drops the hero at a place, off the chain and with a velocity. */
void game_place_hero(Game *game, vec3s position, vec3s velocity);

uint64_t game_hash(const Game *game);
