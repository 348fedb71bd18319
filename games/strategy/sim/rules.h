/* What the files of the rules share. */
#pragma once

#include "sim/game.h"

/* The grid has foot and horse for each faction, and then one kind that forces gates and fences. */
enum { KIND_BREACHING = 2 * FACTIONS, KIND_COUNT };

#define BOW_RANGE 65.0f
#define NEAR_CASTLE 95.0f /* Metres from its middle. */

static inline bool is_fielded(const Game *game, int unit)
{
    return unit >= 0 && unit < MAX_UNITS && game->units[unit].formation.count > 0;
}

static inline int beat_of(const Game *game)
{
    return game->ticks / BEAT_TICKS;
}

/* game.c */
void game_emit(Game *game, Event event);
/* Makes the grid agree with the castles and the fences. */
void game_lay_grid(Game *game);

/* archive.c */
uint64_t game_hash(const Game *game);

/* units.c */
/* Returns the officer who leads it, or NOBODY. */
int unit_raise(Game *game, int faction, Arm arm, vec2s front, float yaw);
/* Sets its formation's desc. */
void unit_dress(Game *game, int index);
void unit_move(Game *game, int index);
/* The nearest open place to a point, that it can reach, where no friend stands or is going. */
vec2s unit_find_room(Game *game, int index, vec2s point);
vec2s unit_nearest_soldier(const Unit *unit, vec2s point);
/* In men of the infantry. */
float unit_strength(const Unit *unit);

/* orders.c */
void orders_give(Game *game, int faction, const Order *order);
void orders_follow(Game *game, int index);

/* battle.c */
void battle_look(Game *game, int index);
void battle_fight(Game *game, int index);
void battle_count_losses(Game *game, int index);
void battle_disband(Game *game, int index);

/* castles.c */
void castle_lay(Game *game, int index);
void castle_beat(Game *game, int index);
/* An enemy of `faction` that has a soldier within its walls; or NOBODY. */
int castle_find_enemy_within(const Game *game, int index, int faction);
bool castle_batter(Game *game, KzSpot spot, float damage);

/* fences.c */
bool fence_raise(Game *game, KzSpot spot, float yaw);
void fence_batter(Game *game, KzSpot spot, float damage);
