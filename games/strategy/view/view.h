/* The province as it is seen and heard. It reads the game, and never changes it. */
#pragma once

#include "view/parts.h"

typedef struct View {
    Scene scene;
    Land land;
    Works works;
    Armies armies;
    Flourishes flourishes;
    Sounds sounds;
} View;

/* Borrows the game. The caller destroys the result, which is NULL on failure. */
View *view_create(KzApp *app, const Game *game, KzError *err);

/* NULL is ignored. */
void view_destroy(View *view);

/* Call it after each of the game's steps. */
void view_tick(View *view);

/* Call it for each frame. `speed` is that of the latest step. */
void view_update(View *view, KzFrame frame, int speed);

/* Soldiers are placed only for the frames that are drawn. */
void view_draw(View *view, float time);
