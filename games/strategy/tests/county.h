/* A small, flat province for tests: 160 cells by 80, with a river down its middle, a bridge in row
 * 40, and a forest in its north west. */
#pragma once

#include "sim/rules.h"
#include "support/test.h"

#define ASSETS KZ_SOURCE_DIR "/games/strategy/assets/"

enum { LIU, CAO, SUN };

/* Liu's castle on the west bank, and Cao's on the east. */
extern const char TWO_CASTLES[];

/* Writes its files, with this table of castles, and returns the scenario's path. */
const char *county_write(const char *castles);

/* These begin a campaign as Liu, on Easy. county_end frees the game and its scenario. */
Game *county_begin(const char *castles);
Game *jingzhou_begin(uint64_t seed);
void county_end(Game *game);

/* With no orders from the player. */
void pass_seconds(Game *game, float seconds);
