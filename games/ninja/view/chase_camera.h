/* The camera behind the hero. */
#pragma once

#include "view/shots.h"

#include <kaze/spring_arm.h>

/* Who turns it during a frame. */
typedef struct Steering {
    vec2s look;    /* The player: radians to the right, and up. */
    bool scripted; /* Or the autopilot or a replay, toward: */
    float heading;
} Steering;

typedef struct ChaseCamera {
    KzSpringArm arm;
    KzCamera camera;      /* The result. */
    float heading, pitch; /* Before the shot and walls add to them. */
    float wall_pitch;
    Shot shot;
    float shake;     /* From 1, just after a heavy blow, to 0. */
    float hands_off; /* Seconds since the player turned it. */
} ChaseCamera;

ChaseCamera chase_camera_make(float heading);

/* For each tick: blows shake it. */
void chase_camera_hear(ChaseCamera *chase, const Game *game);

void chase_camera_update(ChaseCamera *chase, const KzPhysics *physics, const Moment *moment,
                         Steering steering, float dt);

/* Whether walls have pressed it so close that the hero would block the picture. */
bool chase_camera_is_cramped(const ChaseCamera *chase, const Moment *moment);
