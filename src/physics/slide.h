/* How a controller's capsule meets the world: sweeps, contacts, and sliding along them. */
#pragma once

#include "physics/world.h"

#include <kaze/controller.h>

typedef struct KzController {
    float radius, height, step_height, max_slope, push_force;
    KzControllerState state;
    KzTransform ground_was; /* The ground's body, at the end of the latest move. */
} KzController;

/* A controller in the course of a move. */
typedef struct KzMover {
    KzPhysics *physics;
    const KzController *controller;
    KzBodyId ignore;
} KzMover;

enum { KZ_MAX_TOUCHES = 12 };

typedef struct KzTouches {
    KzBulletTouch items[KZ_MAX_TOUCHES];
    int count;
} KzTouches;

typedef enum KzSlideMode {
    KZ_SLIDE_FREE, /* Every surface deflects it alike. */
    KZ_SLIDE_AIR,  /* Ground stops its fall, and steep faces never lift it. */
    KZ_SLIDE_WALK, /* As in the air, but it starts on the ground and follows it. */
} KzSlideMode;

typedef struct KzSlide {
    vec3s position;
    vec3s kept;    /* The motion that was asked, less what walls and ceilings took from it. */
    KzTouches hit; /* Those walls and ceilings. */
    bool landed;
} KzSlide;

/* Finds the first thing in the way of the capsule whose feet are at `from`. */
bool kz_mover_sweep(const KzMover *mover, vec3s from, vec3s motion, KzBulletTouch *hit);

/* The nearest surfaces that are less than `reach` from the capsule. */
KzTouches kz_mover_touches(const KzMover *mover, vec3s position, float reach);

/* Whether a surface that faces this way is gentle enough to stand on. */
bool kz_mover_can_walk(const KzMover *mover, vec3s normal);

/* Picks out what bears the capsule among the things that it touches. */
KzControllerContact kz_mover_ground(const KzMover *mover, vec3s position, const KzTouches *touches);

KzControllerContact kz_mover_contact(const KzMover *mover, const KzBulletTouch *touch);

KzSlide kz_mover_slide(const KzMover *mover, vec3s from, vec3s motion, KzSlideMode mode);
