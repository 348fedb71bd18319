/* Pictures of a model from all round and above, which stand for it far away. */
#pragma once

#include "render/world.h"

typedef struct KzImpostorDesc {
    vec3s center; /* Of a sphere round every pose. */
    float radius;
    int texels;             /* Along the side of one view: a power of two. */
    const KzPalette *poses; /* One for each picture; or NULL for one picture. */
    int pose_count;
    const KzMeshId *meshes; /* The parts. */
    const KzMaterialId *materials;
    int part_count;
    bool is_coarse; /* From half as many sides, and of a rougher level. */
} KzImpostorDesc;

/* Draws the pictures, and returns a material that shows them, which the caller releases. It begins
 * passes, and replaces the frame's uniforms. */
KzMaterialId kz_impostor_capture(KzWorld *world, const KzImpostorDesc *desc);

/* The level of a part that the pictures show. */
uint32_t kz_impostor_level(const KzImpostorDesc *desc, const KzMesh *mesh);

/* The width of a pixel, in the model's units, from which it looks as good as the model. */
static inline float kz_impostor_pixel(const KzImpostorDesc *desc)
{
    return 2 * desc->radius / (float)desc->texels;
}
