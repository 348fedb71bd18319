/* The arena as the physics world sees it. */
#pragma once

#include "sim/arena.h"

#include <kaze/physics.h>

enum {
    BODY_WALL = 1 << 0,  /* Buildings, the ground and other bulk. */
    BODY_POLE = 1 << 1,  /* Too thin to hide the hero or to turn the chain aside. */
    BODY_FENCE = 1 << 2, /* The unseen sides of the bounds. */
    BODY_HERO = 1 << 3,
    BODY_VEHICLE = 1 << 4, /* One that is driven. */
};

/* What stops the chain and the camera. */
#define WALLS ((KzFilter){.mask = BODY_WALL})

/* Adds a static body for each solid, and the fence. User data is the layer. */
bool collision_add_arena(KzPhysics *physics, const Arena *arena, KzError *err);
