/* What the files of the rules share. */
#pragma once

#include "sim/game.h"

#define PROP_GRAVITY 30.0f
#define STOMP_BOUNCE 3.2f /* Metres, with jump held. */
#define PIT_DEPTH 2.5f    /* Metres under the map at which a fall is the end. */
#define GRAB_REACH 1.1f

static inline bool pressed_jump(const Game *game)
{
    return game->input.jump && !game->previous_input.jump;
}

static inline bool pressed_grab(const Game *game)
{
    return game->input.grab && !game->previous_input.grab;
}

/* Whether she is coming down on something from above. */
static inline bool is_stomp(const KzWalker *hero, vec2s previous, KzRect box)
{
    return hero->position.y < previous.y && previous.y > box.y + box.height / 2;
}

/* game.c */
Event *game_emit(Game *game, EventKind kind, vec2s position);
void game_gain_coin(Game *game, vec2s position, bool from_block);
void game_lose_life(Game *game);
void game_next_level(Game *game);

/* hero.c */
void hero_appear(Game *game, vec2s position);
void hero_step(Game *game);
void hero_hurt(Game *game);

/* One tick of her own movement, which the autopilot also uses to look ahead. */
void hero_walk(KzWalker *walker, const KzSolids *solids, Input input, bool has_balloon);

/* blocks.c */
void blocks_bump(Game *game, KzTouch ceiling);
void blocks_strike(Game *game, vec2s point);

/* enemies.c */
void enemy_equip(Thing *thing);
void enemy_step(Game *game, Thing *thing);
void enemy_meet(Game *game, Thing *thing);
void enemies_knock(Game *game, KzRect box, const Thing *except);

/* props.c */
void props_equip(Level *level, Thing *thing);
void props_wake(Game *game, Thing *thing); /* Or put it to sleep, as it now says. */
void props_drive(Game *game, Thing *thing);
void props_follow(Game *game, Thing *thing);

/* pickups.c */
void pickup_meet(Game *game, Thing *thing);
