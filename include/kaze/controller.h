/* An upright capsule that goes where the game sends it, as far as the world allows. It has no
 * gravity or inertia of its own. On each tick, step the world and then move the controller. */
#pragma once

#include <kaze/physics.h>

typedef struct KzControllerId {
    uint32_t index, generation;
} KzControllerId;

typedef struct KzControllerDesc {
    vec3s position;        /* The feet. */
    float radius;          /* Metres. 0 means 0.3. */
    float height;          /* Metres. 0 means 1.7. */
    float step_height;     /* The tallest step that it walks up or down. 0 means 0.35 m. */
    float max_slope;       /* The steepest ground, radians. 0 means 50 degrees. */
    float push_force;      /* The most that it exerts on a dynamic body. 0 means 600 N. */
    uint32_t layers, mask; /* As in KzBodyDesc. */
    uint64_t user_data;
    bool no_steps;
    bool no_push;
} KzControllerDesc;

typedef struct KzControllerContact {
    bool touching;
    KzBodyId body;
    vec3s point, normal;
} KzControllerContact;

typedef struct KzControllerState {
    vec3s position, previous; /* The feet, after and before the latest move. */
    vec3s velocity;           /* What was asked, less what was stopped. Level on the ground. */
    KzControllerContact ground, wall, ceiling;
    vec3s carried; /* m/s at which the ground bore it along, besides `velocity`. */
    float turned;  /* Radians by which the ground turned about +Y during the move. */
    KzBodyId body; /* Stands for it in queries, contacts and triggers. The controller owns it. */
} KzControllerState;

/* The physics world owns it. On failure returns a zero id. */
KzControllerId kz_controller_create(KzPhysics *physics, const KzControllerDesc *desc, KzError *err);
void kz_controller_destroy(KzPhysics *physics, KzControllerId controller);

/* Moves for one KZ_TICK. On the ground it follows slopes and steps at the level speed that was
 * asked, until the velocity points up. To fall, add gravity to the state's velocity and pass that
 * back. A velocity that is not finite counts as zero. */
KzControllerState kz_controller_move(KzPhysics *physics, KzControllerId controller, vec3s velocity);

/* Zero if the id is stale. */
KzControllerState kz_controller_state(const KzPhysics *physics, KzControllerId controller);

/* Puts the feet there, or as close as there is room, at rest and with nothing to interpolate.
 * Returns false for a stale id or a position that is not finite. */
bool kz_controller_teleport(KzPhysics *physics, KzControllerId controller, vec3s position);
