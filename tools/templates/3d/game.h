/* The rules: gather every gem. They draw nothing, so a run can be replayed and tested. */
#pragma once

#include <kaze/base.h>

enum { MAX_GEMS = 32 };

/* All that the player does in one tick. */
typedef struct Command {
    vec3s move; /* In the world, and at most 1 long. */
    bool jump;
} Command;

extern const KzField COMMAND_FIELDS[];

typedef struct Game {
    float speed, jump_speed; /* Metres a second. */
    KzPhysics *physics;
    KzLevel *level;
    KzControllerId hero;
    vec3s start;
    vec3s gems[MAX_GEMS];
    int gems_left, gem_count;
    int ticks;     /* Until the last gem. */
    bool took_gem; /* In the last tick. */
} Game;

/* Even after a failure, game_stop must follow. */
bool game_start(Game *game, const KzFiles *files, const char *level, KzError *err);
void game_stop(Game *game);

/* Replaces the level, and puts the gems back. On failure the old one stays. */
bool game_load_level(Game *game, const KzFiles *files, const char *level, KzError *err);

void game_step(Game *game, Command command);
uint64_t game_hash(const Game *game);

/* Plays badly, but enough for a test. */
Command game_autopilot(const Game *game);
