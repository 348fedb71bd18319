/* All that is seen and heard of a game. It reads the game, and never changes it. */
#pragma once

#include "sim/city.h"
#include "sim/ghost.h"
#include "view/chase_camera.h"

#include <kaze/ui.h>

typedef struct View View;

/* The view borrows all of these. */
typedef struct ViewDesc {
    KzUi *ui;
    const Game *game;
    const City *city;   /* NULL if the game is played in a level. */
    const char *avatar; /* A model's path, or NULL for the ninja. */
} ViewDesc;

/* The caller destroys the result, which is NULL on failure. */
View *view_create(const ViewDesc *desc, KzError *err);

/* NULL is ignored. */
void view_destroy(View *view);

/* Borrows a run to show beside the hero's. NULL is none. */
void view_race(View *view, const Ghost *ghost);

/* Call it after each of the game's steps. */
void view_tick(View *view);

/* Call it for each frame, whether or not the frame is drawn. */
void view_update(View *view, Steering steering, KzFrame frame);

void view_draw(const View *view);

/* The camera's yaw. */
float view_heading(const View *view);
