/* The autopilot's idea of the next few seconds: lifts keep their time, enemies keep walking, and
 * all else stays as it is. It is a world of its own, and never changes the game's. */
#pragma once

#include "sim/game.h"

enum { FORECAST_TICKS = 12 * KZ_TICK_RATE, FORECAST_THINGS = 64, FORECAST_WALKERS = 8 };

typedef struct Patrol {
    Thing thing; /* As it is at the end of `path`. */
    int count;
    vec2s path[FORECAST_TICKS + 1];
} Patrol;

typedef struct Forecast {
    const Game *game;
    KzSolids *solids; /* Made in the level's own order, so that their ids are the same. */
    int clock;        /* Of the level, when it was last looked at. */
    const Thing *near[FORECAST_THINGS];
    Patrol patrols[FORECAST_WALKERS];
    int near_count, patrol_count;
} Forecast;

/* The hero at one moment of it. */
typedef struct Prospect {
    KzWalker walker;
    int tick;
    uint64_t taken;   /* A bit for each of `near`, */
    unsigned stomped; /* and for each of `patrols`. */
    float gain;       /* Coins and the like, on the way here. */
    bool is_lost, is_home;
} Prospect;

/* For the game's present level. */
void forecast_open(Forecast *forecast, const Game *game);
void forecast_close(Forecast *forecast);

/* Looks at the game as it is now, and returns the hero. */
Prospect forecast_look(Forecast *forecast);

/* Call it before stepping on from a prospect other than the one that was last stepped. */
void forecast_rewind(Forecast *forecast, const Prospect *prospect);
void forecast_step(Forecast *forecast, Prospect *prospect, Input input);
