/* All that is seen of a game. It reads the game, and never changes it. */
#pragma once

#include "sim/game.h"
#include "view/chase_camera.h"

#include <kaze/app.h>

typedef struct View View;

/* Borrows the app, the game and its city.
 * `avatar` is a model's path, or NULL for the ninja.
 * The caller destroys the result, which is NULL on failure. */
View *view_create(KzApp *app, const Game *game, const City *city, const char *avatar, KzError *err);

/* NULL is ignored. */
void view_destroy(View *view);

/* Call it for each frame, whether or not the frame is drawn. */
void view_update(View *view, Steering steering, KzFrame frame);

void view_draw(const View *view, KzFrame frame);

/* The camera's yaw. */
float view_heading(const View *view);
