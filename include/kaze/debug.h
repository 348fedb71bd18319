/* Lines for seeing what a game is doing. They show in the world's next draw only: at full
 * strength where they are in view, and faintly where something hides them. */
#pragma once

#include <kaze/world.h>

void kz_debug_line(KzWorld *world, vec3s from, vec3s to, KzColor color);
void kz_debug_arrow(KzWorld *world, vec3s from, vec3s to, KzColor color);
void kz_debug_box(KzWorld *world, KzBox box, KzColor color);
void kz_debug_sphere(KzWorld *world, vec3s center, float radius, KzColor color);
