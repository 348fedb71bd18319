/* How the chase camera frames each of the hero's moves. */
#pragma once

#include "view/moment.h"

#define DEGREES (KZ_PI / 180)

typedef struct Shot {
    float length; /* Metres from the camera to its focus, */
    vec3s focus;  /* which is this far from his feet. */
    float pitch;  /* Radians by which it looks down, and */
    float orbit;  /* goes round him, from where the player has it. */
    float rush;   /* 0 to 1: the sense of speed. */
    float lag;    /* Seconds. */
} Shot;

/* The one that suits a moment, for a camera that the player has turned to `heading`. */
Shot shot_for(const Moment *moment, float heading);

/* Moves a shot toward another for `dt` seconds. */
Shot shot_ease(Shot shot, Shot goal, float dt);
