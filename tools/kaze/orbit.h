/* A camera that circles a point. */
#pragma once

#include <kaze/camera.h>

typedef struct Orbit {
    vec3s target;
    float yaw, pitch; /* Radians. At 0 the camera is on the +Z side; pitch raises it. */
    float distance;   /* Metres. */
} Orbit;

/* From these angles, as close as shows all of the box in a picture `aspect` times as wide as tall.
 */
Orbit orbit_frame(KzBox box, float yaw, float pitch, float aspect);

/* A drag is in picture heights, with +Y down. The model follows the pointer. */
void orbit_turn(Orbit *orbit, vec2s drag);
void orbit_pan(Orbit *orbit, vec2s drag);

/* Notches of the mouse wheel; above 0 is closer. */
void orbit_zoom(Orbit *orbit, float notches);

KzCamera orbit_camera(const Orbit *orbit);
