/* The best run, as a pale figure to race against. */
#pragma once

#include "sim/ghost.h"
#include "view/chain_view.h"
#include "view/figure.h"

typedef struct GhostView {
    const Ghost *ghost; /* Borrowed. NULL while there is none to race. */
    bool is_running;
    Moment moment;
    Figure figure;
    ChainView chain;
} GhostView;

/* `avatar` is as for figure_init. */
bool ghost_view_init(GhostView *view, KzWorld *world, const char *avatar, KzError *err);

/* Shows the ghost `seconds` into its run, unless it would fill the view from `eye`. */
void ghost_view_update(GhostView *view, float seconds, vec3s eye, float dt);
