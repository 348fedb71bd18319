/* The player's keys, mouse and gamepad. */
#pragma once

#include "sim/input.h"

#include <kaze/app.h>

extern const KzAction CONTROLS[];

/* For a tick: what the player asks of the hero, seen from a camera whose yaw is `heading`. */
Input controls_input(KzApp *app, float heading);

/* For a frame: the radians by which the player turns the camera right, and up. */
vec2s controls_look(KzApp *app);

/* For a frame: takes or frees the mouse, and quits when asked to. */
void controls_update_window(KzApp *app);
