/* A third-person camera on an arm, whose pivot trails its target. It keeps out of walls, and takes
 * the same path at any frame rate. It belongs to the view: update it once for each frame. */
#pragma once

#include <kaze/camera.h>
#include <kaze/physics.h>

/* What an arm remembers between frames. Leave it zero. */
typedef struct KzSpringArmMemory {
    bool started;
    /* The rest is the engine's own. */
    vec3s target;
    vec3s trail;  /* From the target to the pivot, before it is bounded. */
    vec3s change; /* From the new target to the old, when the change began. */
    float change_time, change_duration;
    float pivot_pull, arm_pull; /* Metres by which walls have drawn each in. */
} KzSpringArmMemory;

/* Plain data whose zero value works. Any setting may change between frames. */
typedef struct KzSpringArm {
    float yaw;        /* The camera looks along (sin yaw, 0, cos yaw). */
    float pitch;      /* Radians by which it looks down. Kept short of the vertical. */
    float length;     /* Metres. 0 means 3. */
    float lag;        /* Seconds by which the pivot trails a steady target. 0 is rigid. */
    float max_trail;  /* Metres that the trail nears but never passes. 0 means 3. */
    float recovery;   /* Seconds in which it wins back half of what a wall took. 0 means 0.2. */
    float fov;        /* As in KzCamera. */
    float near_plane; /* As in KzCamera. */
    float aspect;     /* The widest picture's width over its height. 0 means 2.4. */
    KzFilter filter;  /* What counts as a wall. Controllers never do. */
    KzSpringArmMemory memory;
} KzSpringArm;

/* Follows `target`, a point such as a character's neck, already interpolated for this frame, for
 * `dt` seconds. With no `physics` there are no walls. */
KzCamera kz_spring_arm_update(KzSpringArm *arm, const KzPhysics *physics, vec3s target, float dt);

/* Glides to another target, which is now at `target`, in `duration` seconds. Pass that one to
 * updates from here on. A duration of 0 cuts to it, as after a teleport. */
void kz_spring_arm_retarget(KzSpringArm *arm, vec3s target, float duration);
