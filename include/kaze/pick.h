/* What the pointer is on. Pixels are from the top left of a picture of `size`. */
#pragma once

#include <kaze/camera.h>

typedef struct KzRay {
    vec3s from, direction; /* The direction has unit length. */
} KzRay;

/* The ray through a pixel. */
KzRay kz_camera_ray(KzCamera camera, vec2s size, vec2s pixel);

/* Metres along the ray to a box: 0 from inside it, and infinite if it misses. */
float kz_ray_box(KzRay ray, KzBox box);

/* The first of the boxes that the ray meets; or -1. Empty boxes are passed over, here and below. */
int kz_pick_ray(KzRay ray, const KzBox *boxes, int count);

/* Counts the boxes whose middles show within a rectangle that was dragged from one pixel to
 * another, and writes their numbers. `picked` has room for `count`. */
int kz_pick_drag(KzCamera camera, vec2s size, vec2s from, vec2s to, const KzBox *boxes, int count,
                 int *picked);
