/* The rules. They draw nothing, so a round can be replayed and tested. */
#pragma once

#include "course.h"

#define TURN_RATE 1.5f /* Radians a second, with a key or a stick. */

/* All that the player does in one tick. */
typedef struct Command {
    float turn; /* Radians to the left. */
    bool hold;
} Command;

extern const KzField COMMAND_FIELDS[];

typedef enum Phase { AIMING, CHARGING, ROLLING, HOLE_OVER, SCORE_CARD } Phase;
typedef enum Event { TEED_UP = 1, STRUCK = 2, BOUNCED = 4, SUNK = 8, FINISHED = 16 } Event;

typedef struct Game {
    float top_speed; /* m/s. */
    KzPhysics *physics;
    KzBodyId ball, spinners[HOLE_COUNT];
    Phase phase;
    int phase_ticks, hole, strokes[HOLE_COUNT];
    float aim, power;
    bool was_held;
    unsigned events; /* Of the last tick. */
} Game;

bool game_start(Game *game,
                KzError *err); /* The caller destroys `physics`, even after a failure. */
void game_step(Game *game, Command command);
uint64_t game_hash(const Game *game);
vec3s game_ball(const Game *game);
vec3s game_heading(const Game *game);
int game_total(const Game *game);
Command game_autopilot(const Game *game);
