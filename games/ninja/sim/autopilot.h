/* Plays the game through the player's own input, from what a player could see: the hero, the
 * streets and the marked anchor. It is no part of the game's state. */
#pragma once

#include "sim/game.h"

#include <kaze/random.h>

enum { AUTOPILOT_SIDE = 2 * CITY_REACH + 1 };

typedef struct Autopilot {
    KzRandom random;
    float heading;           /* It turns at a human rate, and the camera follows it. */
    CityCell from, to, then; /* The road that it is on, and the junction after. */
    vec3s downtown;          /* The middle of the skyline. */
    int visits[AUTOPILOT_SIDE][AUTOPILOT_SIDE];
    vec3s checkpoint; /* Where it was when it last made progress, */
    int idle_ticks;   /* and how long ago. */
    int escape_ticks; /* While it tries another way out of a dead end. */
    float escape_yaw;
} Autopilot;

Autopilot autopilot_start(const Game *game);

/* The input for the game's next step. */
Input autopilot_play(Autopilot *pilot, const Game *game);
