/* What the hero's states share. The view has no need of it. */
#pragma once

#include "sim/game.h"
#include "sim/vectors.h"

void game_emit(Game *game, EventKind kind, vec3s position, float speed);

/* hero.c */

/* Starts afresh where the controller is. */
void hero_reset(Game *game, vec3s velocity);
void hero_step(Game *game);
uint64_t hero_hash(uint64_t hash, const Hero *hero);

/* Moves by the hero's velocity for a tick, and takes from it what the city stopped. */
KzControllerState hero_move(Game *game);

/* ground.c */

void ground_enter(void *user);
void ground_tick(void *user);
void ground_jump(Game *game);
void ground_land(Game *game, float fall_speed);

/* air.c */

void air_tick(void *user);

/* A tick of gravity, steering and boost. */
void air_accelerate(Game *game);

/* swing.c */

void throw_enter(void *user);
void throw_tick(void *user);
void swing_enter(void *user);
void swing_tick(void *user);

/* senses.c */

/* The direction that the player wants, bent along any wall that it would graze. */
vec3s sense_course(const Game *game);

/* The height of the highest thing that the hero is about to pass over. */
float sense_floor(const Game *game);

/* animation.c */

/* Picks and advances the clips for the tick that has just been played. */
void animate_hero(Game *game);
