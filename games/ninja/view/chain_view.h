/* The hero's chain: a hook, and as many links of one size as it takes to reach it. */
#pragma once

#include "view/moment.h"

#include <kaze/world.h>

enum { CHAIN_MAX_LINKS = 850 }; /* 85 m, which is past the farthest anchor. */

typedef struct ChainView {
    KzWorld *world; /* It owns the objects. */
    KzObjectId links[CHAIN_MAX_LINKS], hook;
    int links_shown;
    vec3s anchor;
    float reach; /* 0 to 1: the share of the way there that the hook is. */
    float slack; /* 0 to 1: how much it snakes. */
} ChainView;

bool chain_view_init(ChainView *chain, KzWorld *world, KzError *err);

/* Lays it out from `hand` for a frame. */
void chain_view_update(ChainView *chain, const Moment *moment, vec3s hand, float dt);
