/* The city as the physics world sees it. */
#pragma once

#include "sim/city.h"

#include <kaze/physics.h>

enum {
    LAYER_WALL = 1 << 0,  /* Buildings, the ground and other bulk. */
    LAYER_POLE = 1 << 1,  /* Too thin to hide the hero or to turn the chain aside. */
    LAYER_FENCE = 1 << 2, /* The unseen sides of the city's bounds. */
    LAYER_HERO = 1 << 3,
};

/* What stops the chain and the camera. */
#define WALLS ((KzFilter){.mask = LAYER_WALL})

/* Adds a static body for each solid, whose user data is its index, and the fence. */
bool collision_add_city(KzPhysics *physics, const City *city, KzError *err);
