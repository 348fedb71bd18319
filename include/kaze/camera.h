/* Where the 3D world is seen from. */
#pragma once

#include <kaze/math.h>

/* A point of view. It is plain data: build one for each frame. */
typedef struct KzCamera {
    vec3s position;
    vec3s target;       /* The point in the middle of the picture. */
    vec3s up;           /* Zero means +Y. */
    float fov;          /* Vertical, radians. 0 means 60 degrees. */
    float near_plane;   /* Metres. 0 means 0.1. */
    float far_plane;    /* Metres. 0 means 3,000. */
    float ortho_height; /* Above 0, the view is orthographic and this many metres tall. */
} KzCamera;

/* The same camera with its defaults written out, and an `up` that is square to its view. */
KzCamera kz_camera_resolve(KzCamera camera);

/* Finds where a point appears in a picture of `size`, from the top left.
 * Returns false, leaving `pixel` alone, if the point is behind the near plane. */
bool kz_camera_project(KzCamera camera, vec2s size, vec3s point, vec2s *pixel);
