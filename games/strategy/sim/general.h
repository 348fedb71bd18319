/* Commands a faction, through the same orders that a player gives. It remembers nothing. */
#pragma once

#include "sim/game.h"

/* One order, or none. Successive turns attend to different things. */
Order general_decide(const Game *game, int faction, int turn);

/* The input for the game's next step, with the general in the player's place. */
Input autopilot_play(const Game *game);
