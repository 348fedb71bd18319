/* The player's keys, mouse and gamepad. */
#pragma once

#include "sim/input.h"

#include <kaze/app.h>

extern const KzAction CONTROLS[];
extern const char *const REBINDABLE[];

/* For a tick: what the player asks of the hero, seen from a camera whose yaw is `heading`. */
Input controls_input(KzApp *app, float heading);

/* For a frame: the radians by which the player turns the camera right, and up. */
vec2s controls_look(KzApp *app);

/* The action, or the part of one, that answers a cue. */
const char *cue_prompt(Cue cue);
