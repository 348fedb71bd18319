/* The rules: gather every coin. They draw nothing, so a run can be replayed and tested. */
#pragma once

#include <kaze/base.h>

enum { MAX_COINS = 64 };

/* All that the player does in one tick. */
typedef struct Command {
    vec2s move;
    bool jump;
} Command;

extern const KzField COMMAND_FIELDS[];

/* Lengths are metres, with +Y up, and a cell of the map is one metre tall. */
typedef struct Game {
    KzTilemap *map;
    KzSolids *solids;
    KzWalker hero;
    vec2s start, before; /* Of its feet: at first, and a tick ago. */
    vec2s coins[MAX_COINS];
    int coins_left, coin_count;
    int ticks;      /* Until the last coin. */
    bool took_coin; /* In the last tick. */
    bool faces_left;
} Game;

/* Even after a failure, game_stop must follow. */
bool game_start(Game *game, const KzFiles *files, const char *level, KzError *err);
void game_stop(Game *game);

/* Puts the coins back. */
void game_restart(Game *game);

void game_step(Game *game, Command command);
uint64_t game_hash(const Game *game);

/* Plays badly, but enough for a test. */
Command game_autopilot(const Game *game);
