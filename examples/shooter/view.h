/* What the player sees and hears. */
#pragma once

#include "game.h"

#include <kaze/kaze.h>

typedef struct Spark {
    vec2s position, velocity;
    KzColor color; /* It is gone when the alpha is. */
} Spark;

typedef struct View {
    KzPixelShaderId glow;
    KzRandom random;
    Spark sparks[600];
    int next_spark;
    int best; /* Score. */
} View;

/* Call it after each step of the game. */
void view_follow(View *view, const Game *game, KzAudio *audio);

void view_draw(const View *view, const Game *game, KzCanvas *canvas, KzFrame frame);
