/* The rules. They draw nothing, so a run can be replayed and tested. */
#pragma once

#include <kaze/base.h>

/* All that the player does in one tick. */
typedef struct Command {
    vec2s move;
} Command;

extern const KzField COMMAND_FIELDS[];

typedef struct Game {
    vec2s position;
} Game;

void game_step(Game *game, Command command);
uint64_t game_hash(const Game *game);

/* Plays for the test. */
Command game_autopilot(const Game *game);
