/* The camera: overhead, or in an officer's saddle. */
#pragma once

#include "sim/game.h"

typedef struct Eye {
    vec2s focus;    /* What it looks down at. */
    float distance; /* Metres from that. */
    float yaw;      /* At 0 it looks north. */
    float tilt;     /* Added to the pitch that goes with its distance. */
    int rider;      /* The officer whose saddle it is in; or NOBODY. */
    vec2s glance;   /* Radians left of, and above, the way that he faces. */

    vec2s shown_focus; /* These follow those above. */
    float shown_distance, heading;
    KzCamera camera;
} Eye;

/* At once. A distance of 0 shows the whole province. */
void eye_cut(Eye *eye, const Scenario *scenario, vec2s focus, float distance);

/* By screen heights: right, and up. */
void eye_pan(Eye *eye, vec2s shift);

/* By radians: right, and up. */
void eye_turn(Eye *eye, vec2s turn);

/* By notches of the wheel, toward a point that stays where it is on the screen. */
void eye_zoom(Eye *eye, const Scenario *scenario, float notches, vec2s toward);

void eye_mount(Eye *eye, const Game *game, int officer);

/* `share` is how far the game's beat has been drawn. */
void eye_update(Eye *eye, const Game *game, float share, float dt);
