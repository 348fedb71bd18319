/* Lines for seeing what a game is doing. They show in the world's next draw only: at full
 * strength where they are in view, and faintly where something hides them. */
#pragma once

#include <kaze/physics.h>
#include <kaze/world.h>

void kz_debug_line(KzWorld *world, vec3s from, vec3s to, KzColor color);
void kz_debug_arrow(KzWorld *world, vec3s from, vec3s to, KzColor color);
void kz_debug_box(KzWorld *world, KzBox box, KzColor color);
void kz_debug_sphere(KzWorld *world, vec3s center, float radius, KzColor color);

/* Outlines every body: grey if static, blue if kinematic, green if dynamic, pink for a controller
 * and yellow for a trigger. Contacts are red. NULL draws nothing. */
void kz_debug_physics(KzWorld *world, const KzPhysics *physics);
