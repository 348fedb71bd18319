/* All that is seen and heard of a game. It reads the game, and never changes it. */
#pragma once

#include "sim/game.h"

#include <kaze/ui.h>

typedef struct View View;

/* Borrows the interface and the game. `avatar` is a model's path, or NULL for Pip. The caller
 * destroys the result, which is NULL on failure. */
View *view_create(KzUi *ui, const Game *game, const char *avatar, KzError *err);

/* NULL is ignored. */
void view_destroy(View *view);

/* Call it after each of the game's steps. It fails if a new level's art will not load. */
bool view_tick(View *view, KzError *err);

/* Call it for each frame, whether or not the frame is drawn. */
void view_update(View *view, KzFrame frame);

void view_draw(const View *view, bool with_overlay);

KzCamera view_camera(const View *view);
