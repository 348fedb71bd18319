/* What character/ needs of a world to draw skinned and morphed meshes. */
#pragma once

#include "core/affine.h"
#include "core/pool.h"

#include <kaze/world.h>

/* A run of joint matrices and morph weights, which any number of the world's objects may read. */
typedef struct KzPalette {
    uint32_t first; /* In the world's store. */
    uint32_t joint_count, weight_count;
} KzPalette;

/* It starts at zero. The caller destroys it, after the objects that read it. */
KzPalette kz_palette_create(KzWorld *world, uint32_t joint_count, uint32_t weight_count);
void kz_palette_destroy(KzWorld *world, KzPalette palette);

/* Call it in any frame in which the next two are used. Those may be, from several threads. */
void kz_palettes_touch(KzWorld *world);

/* Where to write. Each joint is 12 floats: the top three rows of the matrix that takes a vertex to
 * the object's own space. The pointer lasts until the next palette is created. */
float *kz_palette_joints(KzWorld *world, KzPalette palette);

/* Only the weights that are not 0 cost anything to draw. */
void kz_palette_set_weights(KzWorld *world, KzPalette palette, const float *weights);

/* Which of an impostor's pictures shows this pose. */
void kz_palette_set_picture(KzWorld *world, KzPalette palette, int picture);

/* Makes the object's mesh follow a palette: its joints if both have some, and likewise its morph
 * targets. The palette must cover every joint and target that the mesh names. */
void kz_object_set_palette(KzWorld *world, KzObjectId object, KzPalette palette);

/* Sets a column-major matrix, which may shear or mirror, and the bounds in the object's own space
 * of the mesh as it is now deformed. NULL bounds are the mesh's at rest. */
void kz_object_place(KzWorld *world, KzObjectId object, const float matrix[16],
                     const KzBox *bounds);

/* The same, with bounds that are in the world's space already. */
void kz_object_put(KzWorld *world, KzObjectId object, const KzAffine *matrix, const KzBox *bounds);

/* kz_object_create, with such bounds from the start. */
KzObjectId kz_object_create_within(KzWorld *world, const KzObjectDesc *desc, const KzBox *bounds,
                                   KzError *err);

/* State that a higher layer hangs on a world. */
typedef struct KzWorldGuest {
    void *state;
    void (*before_draw)(KzWorld *world, void *state);
    void (*destroy)(KzWorld *world, void *state); /* Called while the objects still exist. */
} KzWorldGuest;

/* The place for the world's characters. It is zero until character/ fills it. */
KzWorldGuest *kz_world_characters(const KzWorld *world);
