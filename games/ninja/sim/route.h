/* How the autopilot finds its way. */
#pragma once

#include "sim/autopilot.h"

/* Takes the nearest road, the way that the camera is facing. */
void route_find(Autopilot *pilot, const Game *game);

/* Thinks again about the next turn, unless it is too late for that. */
void route_review(Autopilot *pilot, const Game *game);

/* A point some way along the route. Chasing it rounds the corners. */
vec3s route_follow(Autopilot *pilot, const Game *game);
