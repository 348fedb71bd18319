/* Turns what is on the kit into prefabs, stands them in a world, and remembers all of it so that
 * it can be taken out again. After a failure every call does nothing. */
#pragma once

#include "view/city/kit.h"

#include <kaze/light.h>

/* A model's meshes. Those of the layers that it does not use are zero. */
typedef struct Prefab {
    KzMeshId meshes[LAYER_COUNT];
} Prefab;

typedef struct Placement {
    vec3s position;
    float yaw;
    float scale;      /* 0 means 1. */
    uint32_t tint;    /* 0xRRGGBB; 0 means white. */
    uint32_t variety; /* Seeds what the shaders choose: signs, lit rooms, accents. */
} Placement;

/* One thing to give back. The other two ids are zero. */
typedef struct Possession {
    KzMeshId mesh;
    KzObjectId object;
    KzLightId light;
} Possession;

typedef struct Scenery {
    KzWorld *world;
    KzMaterialId materials[LAYER_COUNT];
    Possession *possessions;
    int count, capacity;
    KzError error; /* The first failure. */
} Scenery;

Scenery scenery_create(KzWorld *world);
void scenery_destroy(Scenery *scenery);

/* Uploads the model that was last made on the kit. */
Prefab scenery_prefab(Scenery *scenery, Kit *kit);

/* Adds an object for each of the prefab's meshes, and returns the last. */
KzObjectId scenery_place(Scenery *scenery, const Prefab *prefab, Placement placement);

void scenery_light(Scenery *scenery, const KzLightDesc *light);
