/* Vehicles are solid to the hero alone, so only the few beside him have bodies. */
#pragma once

#include "sim/vehicle.h"

#include <kaze/physics.h>

enum { BUMPERS_PER_KIND = 5 };

typedef struct Bumper {
    KzBodyId body;
    const Vehicle *vehicle; /* NULL while it is spare. */
} Bumper;

typedef struct Bumpers {
    Bumper items[VEHICLE_KIND_COUNT][BUMPERS_PER_KIND];
} Bumpers;
