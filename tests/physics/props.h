/* Scenery for the physics tests. */
#pragma once

#include "support/test.h"

#include <kaze/controller.h>

/* A test whose state is an empty world. */
#define physics_test(test) cmocka_unit_test_setup_teardown(test, open_world, close_world)
int open_world(void **state);
int close_world(void **state);

KzBodyId add_body(KzPhysics *physics, KzShapeDesc shape, KzBodyDesc body);

/* A static box. */
KzBodyId add_box(KzPhysics *physics, vec3s center, vec3s size);

/* 200 m square, with its top at y = 0. */
KzBodyId add_floor(KzPhysics *physics);

/* A slope that passes through the origin and rises toward +X. */
KzBodyId add_ramp(KzPhysics *physics, float degrees);

/* A dynamic ball of radius 0.5. */
KzBodyId add_ball(KzPhysics *physics, KzBodyDesc body);

void run_ticks(KzPhysics *physics, int ticks);

/* One tick of the world, and of a controller that falls and is steered at a level velocity. */
KzControllerState walk_tick(KzPhysics *physics, KzControllerId controller, vec3s velocity);
