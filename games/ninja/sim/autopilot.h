/* Plays the game through the player's own input, from what a player could see: the hero, the
 * streets, the marked anchor, the cars on the map and the cues. It never knows which way a car will
 * turn. It hunts or roams as the game's mode says, and is no part of the game's state. */
#pragma once

#include "sim/game.h"

enum { AUTOPILOT_MEMORY = 24 };

/* Its way through the streets. */
typedef struct Route {
    int lane, next; /* The one that it is on, and the one after. -1 where there are no roads. */
    int visited[AUTOPILOT_MEMORY], visits; /* The latest junctions, in a ring. */
} Route;

typedef struct Autopilot {
    KzRandom random;
    int ticks;     /* Its own clock, which keeps time with the game's. */
    float heading; /* It turns at a human rate, and the camera follows it. */
    Route route;
    int quarry;      /* The car that it is after, or -1, */
    int quarry_lane; /* and where it last saw it. */
    int reaction;    /* Ticks before it answers what it has just seen, */
    int answering;   /* and which thing that is. */

    vec3s checkpoint; /* Where it was when it last made progress, */
    int idle_ticks;   /* and how long ago. */
    int escape_ticks; /* While it tries another way out of a dead end. */
    float escape_yaw;
} Autopilot;

/* Call it after game_start. */
Autopilot autopilot_start(const Game *game);

/* The input for the game's next step. */
Input autopilot_play(Autopilot *pilot, const Game *game);
