/* What the player sees and hears. Nothing here changes the game. */
#pragma once

#include "game.h"

#include <kaze/kaze.h>

enum { AIM_DOTS = 9 };

typedef struct View {
    KzWorld *world;
    KzObjectId ball, flags[HOLE_COUNT], spinners[HOLE_COUNT], dots[AIM_DOTS];
    KzEffectId dust, confetti;
    KzSoundId knock, bump, cheer;
    KzSpringArm arm;
    KzCamera camera;
} View;

bool view_start(View *view, KzApp *app, const Game *game, KzError *err);
void view_stop(View *view, KzApp *app);
void view_react(View *view, KzAudio *audio, const Game *game);
void view_update(View *view, const Game *game, KzFrame frame);
void hud_draw(KzUi *ui, const Game *game, int best, bool new_best); /* A `best` of 0 is none. */
