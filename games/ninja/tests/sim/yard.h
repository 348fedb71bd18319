/* Small arenas for the rules' tests. Each call ends the game that the last one made. */
#pragma once

#include "sim/autopilot.h"
#include "sim/city.h"
#include "sim/level.h"
#include "sim/vectors.h"
#include "support/test.h"

#include <kaze/builder.h>
#include <kaze/glb.h>

/* The hero starts at the origin and faces +Z, which is also where these steer. */
static const Input REST = {0};
static const Input WALK = {.move.z = 1};
static const Input DASH = {.move.z = 1, .dash = true};
static const Input DASH_JUMP = {.move.z = 1, .jump = true, .dash = true};

/* A block with anchors that stands on the ground, between two corners. */
CitySolid block(float x0, float z0, float x1, float z1, float height);

/* Level ground, 200 m by 800 m, with these on it and no roads. */
Game *open_yard(const CitySolid *solids, int count);

/* A yard with walls 80 m tall, 12 m to each side. */
Game *open_canyon(void);

/* A level of 25 blocks, 16 junctions and a dead end, with one more node if it is given. */
const char *save_town(const KzGlbNode *extra);
Arena town_arena(uint64_t seed);
Game *open_town(uint64_t seed);

Game *open_arena(Arena arena);

void play(Game *game, Input input, int ticks);

/* Returns the ticks that it took, and fails after `most`. */
int play_until_state(Game *game, Input input, HeroState state, int most);
int play_until_event(Game *game, Input input, EventKind kind, int most);

float hero_speed(const Game *game);

/* Fails if any two vehicles overlap. */
void assert_no_vehicles_overlap(const Game *game);
