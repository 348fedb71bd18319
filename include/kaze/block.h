/* A box that is both drawn and solid: the quickest way to a floor, a wall or a crate. */
#pragma once

#include <kaze/physics.h>
#include <kaze/world.h>

typedef struct KzBlockDesc {
    vec3s position; /* Of its centre. */
    vec3s size;     /* Metres. Zero means a 1 m cube. */
    KzColor color;  /* Zero is light grey. */
    versors rotation;
    KzBodyKind kind;
} KzBlockDesc;

/* The world owns the one, and the physics the other. If the body moves, give the object its
 * kz_body_interpolate in each frame. */
typedef struct KzBlock {
    KzObjectId object;
    KzBodyId body;
} KzBlock;

/* Each block has a mesh of its own, so make a great many boxes from one mesh instead.
 * On failure both ids are zero. */
KzBlock kz_block_create(KzWorld *world, KzPhysics *physics, const KzBlockDesc *desc, KzError *err);
