/* The run behind the title. It is a recording while that plays true, and otherwise the autopilot:
 * in another city, or where the maths library rounds differently. */
#pragma once

#include "sim/autopilot.h"

typedef struct Demo {
    const KzReplay *recording; /* Borrowed. It starts a hunt on its first tick. */
    bool is_live;              /* The autopilot has taken over. */
    Autopilot pilot;
} Demo;

/* Call it just after the game has been started. */
void demo_start(Demo *demo, const Game *game);

/* The input for the game's next step. */
Input demo_play(Demo *demo, const Game *game);

bool demo_is_over(const Demo *demo, const Game *game);
