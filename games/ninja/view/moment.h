/* The game as one frame shows it. The parts of the view read this instead of the game's state. */
#pragma once

#include "sim/game.h"

typedef struct Moment {
    vec3s position; /* Of the hero's feet. */
    vec3s velocity;
    float facing; /* A yaw. */
    HeroState state;
    vec3s wall_normal; /* In HERO_WALL. */
    KzAnimator animator;
    bool chain_out;    /* It is flying to the anchor, or holding him. */
    float chain_reach; /* 0 to 1: how far it has flown. */
    vec3s anchor;
    bool has_next_anchor; /* The one that a swing would take now. */
    vec3s next_anchor;
    int chained_swings;
} Moment;

/* `blend` runs from 0, the state before the latest tick, to 1, the state after it. */
Moment moment_of(const Game *game, float blend);
