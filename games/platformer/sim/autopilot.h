/* Plays the game through the player's own input. It tries walks and jumps in a forecast of what is
 * on the screen, and takes those that bring it nearer to the goal. It knows no level beforehand,
 * and is no part of the game's state. */
#pragma once

#include "sim/game.h"

typedef struct Autopilot Autopilot;

/* NULL if memory runs out. */
Autopilot *autopilot_create(void);

/* NULL is ignored. */
void autopilot_destroy(Autopilot *pilot);

/* The input for the game's next step. */
Input autopilot_play(Autopilot *pilot, const Game *game);
