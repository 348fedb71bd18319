/* Small levels, drawn in text with one character to a metre. */
#pragma once

#include "sim/game.h"
#include "support/test.h"

#define LEVELS_FOLDER KZ_SOURCE_DIR "/games/platformer/assets/levels/"

/* Rows end in '|'. '#' is ground, 'B' brittle, '?' a prize, '!' one with a balloon, '^' spikes, 'o'
 * a coin, 'c' a crate, 'a' an acorn, 'b' a beetle, 'j' a jack, 'S' the start, 'C' a checkpoint and
 * 'G' the goal. `objects` is Tiled's XML, at 32 pixels to a metre. Returns the map's path. */
const char *sketch_save(const char *picture, const char *objects);

/* Begins a game there, in place of the last. It has 20 seconds on its clock. */
Game *sketch_play(const char *picture, const char *objects);

void hold(Game *game, Input input, int ticks);

/* Fails unless the event comes within half a minute. */
void hold_until(Game *game, Input input, EventKind kind);

/* The first of a kind; or NULL. */
Thing *find_thing(const Game *game, Kind kind);
