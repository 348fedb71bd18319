/* The rules. Lengths are units of a 1280 by 720 arena, with +Y down. They use no trigonometry, so a
 * replay is the same on every system. */
#pragma once

#include <kaze/base.h>

enum { ARENA_WIDTH = 1280, ARENA_HEIGHT = 720 };
enum { MAX_WAVES = 64, MAX_FOES = 512, MAX_SHOTS = 128, MAX_BURSTS = 32 };
enum { ARRIVAL_TICKS = 70 }; /* For which a new foe is only a warning. */

typedef enum Kind { KIND_DRIFTER, KIND_CHASER, KIND_SPLITTER, KIND_COUNT } Kind;
typedef enum Phase { PHASE_TITLE, PHASE_PLAYING, PHASE_LOST, PHASE_WON } Phase;

typedef struct Command {
    vec2s move, aim;
    bool confirm;
} Command;

extern const KzField COMMAND_FIELDS[];

typedef struct Body {
    vec2s position, velocity;
    float radius;
    Kind kind;
    int health, age;
} Body;

typedef struct Game {
    float speed; /* Of the ship. */
    int reload;  /* Ticks between shots. */
    int waves[MAX_WAVES][KIND_COUNT], wave_count;
    KzRandom random;
    Phase phase;
    int wave, score;
    Body ship; /* Its health is its lives, and its age the ticks since it was hit. */
    vec2s facing;
    int cooling;
    Body foes[MAX_FOES], shots[MAX_SHOTS];
    int foe_count, shot_count;
    Body bursts[MAX_BURSTS]; /* The foes that the last tick destroyed. */
    int burst_count;
} Game;

/* On failure the old ones stay. */
bool game_load_waves(Game *game, const KzFiles *files, const char *path, KzError *err);

void game_step(Game *game, Command command);
bool game_is_shielded(const Game *game);
uint64_t game_hash(const Game *game);
Command game_autopilot(const Game *game);
