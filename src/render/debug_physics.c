/* Apart from debug.c, so that a program that only draws lines does not link the physics. */
#include <kaze/debug.h>

static void add_line(void *world, vec3s from, vec3s to, KzColor color)
{
    kz_debug_line(world, from, to, color);
}

void kz_debug_physics(KzWorld *world, const KzPhysics *physics)
{
    if (physics) kz_physics_draw(physics, add_line, world);
}
