/* Turns the kit's models into plain glTF meshes. glTF has no shaders, so a picture of windows and a
 * few colours stand in for the city's. */
#pragma once

#include "view/city/kit.h"

#include <kaze/glb.h>

typedef struct Oven {
    KzGlb *glb;
    int materials[LAYER_COUNT];
} Oven;

/* Adds the materials to the file. */
Oven oven_create(KzGlb *glb);

/* Adds the model that was last made on the kit, and returns its number; 0 if it is empty. */
int oven_bake(const Oven *oven, Kit *kit, const char *name, uint32_t tint);
