/* Dust, sparks, smoke, and the ribbons that tyres and tail lights leave. */
#pragma once

#include "sim/game.h"

#include <kaze/trail.h>

enum { EFFECTS_MAX = 16 };

/* For each side of a hunted car. */
typedef struct CarSide {
    KzParticlesId smoke;
    KzTrailId skid, light;
} CarSide;

typedef struct Effects {
    KzWorld *world; /* It owns the particles and trails. */
    KzEffectId files[EFFECTS_MAX];
    CarSide sides[CAR_COUNT][2];
    KzParticlesId wrecks[CAR_COUNT];
    KzTrailId dart; /* Behind the hero, as he flies to a car. */
} Effects;

/* Even after a failure, effects_free must follow. */
bool effects_load(Effects *effects, KzWorld *world, KzError *err);
void effects_free(Effects *effects);

/* For each tick: plays its events. */
void effects_hear(Effects *effects, const Game *game);

/* For each frame, after the hero has been placed with his feet at `feet`. */
void effects_update(Effects *effects, const Game *game, vec3s feet, float blend, float dt);
