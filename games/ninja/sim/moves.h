/* What the parts of the simulation share. The view has no need of it. */
#pragma once

#include "sim/game.h"
#include "sim/vectors.h"

void game_emit(Game *game, EventKind kind, vec3s position, float speed);
void game_emit_car(Game *game, EventKind kind, int car);

static inline int count_down(int ticks)
{
    return ticks > 0 ? ticks - 1 : 0;
}

/* hero.c */

/* Starts afresh at a place, with nothing to interpolate. */
void hero_reset(Game *game, vec3s position, vec3s velocity);
void hero_step(Game *game);
uint64_t hero_hash(uint64_t hash, const Hero *hero);

/* Moves by the hero's velocity for a tick, and takes from it what the city stopped. If he takes to
 * a wall his machine is `changing` afterwards, and the state that called has no more to do. */
KzControllerState hero_move(Game *game);

/* Breaks off whatever he was doing, chain and all, for another state and velocity. */
void hero_launch(Game *game, HeroState state, vec3s velocity);

/* ground.c */

void ground_enter(void *user);
void ground_tick(void *user);
void roll_tick(void *user);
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

/* wall.c */

void wall_tick(void *user);
void vault_tick(void *user);

/* Runs up, along or over what a move at `velocity` has just met, if the player wants that. */
bool wall_meet(Game *game, const KzControllerState *body, vec3s velocity);

/* ride.c */

void fly_enter(void *user);
void fly_tick(void *user);
void ride_enter(void *user);
void ride_tick(void *user);
void finish_tick(void *user);
void ride_set_solid(Game *game, bool solid);

/* tumble.c */

void thrown_tick(void *user);
void get_up_tick(void *user);

/* senses.c */

/* The direction that the player wants, bent along any wall that it would graze. */
vec3s sense_course(const Game *game);

/* The height of the highest thing that the hero is about to pass over. */
float sense_floor(const Game *game);

/* animation.c */

/* Picks and advances the clips for the tick that has just been played. */
void animate_hero(Game *game);

/* traffic.c */

/* False if memory runs out. Free it either way. */
bool traffic_create(Traffic *traffic, const Roads *roads);
void traffic_free(Traffic *traffic);
void traffic_start(Traffic *traffic, const Roads *roads, uint64_t seed);
void traffic_step(Game *game);
uint64_t traffic_hash(uint64_t hash, const Traffic *traffic);

/* cars.c */

void cars_start(Game *game);
void cars_step(Game *game);

/* bumpers.c */

bool bumpers_create(Game *game, KzError *err);
void bumpers_start(Game *game);
void bumpers_step(Game *game);

/* hunt.c */

void hunt_step(Game *game);
uint64_t hunt_hash(uint64_t hash, const Game *game);

/* route.c */

/* Judges the walls along each lane, and weighs the graph of roads by them. */
void survey_roads(Game *game);
