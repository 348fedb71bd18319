/* A small depth buffer of large faces, against which boxes are tested. It errs only toward seeing:
 * a cell takes a face's depth only if the face covers all of it, and then its furthest there. */
#pragma once

#include "assets/mesh.h"
#include "render/spatial.h"
#include "render/uniforms.h"

/* Cells are low, because what is far away lies in a thin band along the horizon. */
enum { KZ_OCCLUSION_COLUMNS = 128, KZ_OCCLUSION_ROWS = 144 };

/* Nearness is one over depth, or in an orthographic view the depth that is left. Either way it is
 * linear across the screen, and 0 is beyond everything. */
typedef struct KzOcclusion {
    float nearness[KZ_OCCLUSION_ROWS][KZ_OCCLUSION_COLUMNS];
    int face_count;
    /* From the eye's offset to x, y, w and n. The cell is (x / w, y / w), and the nearness n / w.
     */
    vec4s rows[4];
    vec3s eye, forward;
    float near_plane, nearest; /* The latter is the former's nearness. */
    float margin;              /* Metres by which boxes are grown. */
    /* Told of each item that is seen and is large on the screen, so that it can add faces. */
    void (*offer)(struct KzOcclusion *occlusion, uint32_t item);
    const void *user;
} KzOcclusion;

/* Empties it, for this view. */
void kz_occlusion_begin(KzOcclusion *occlusion, const KzFrameUniforms *frame, float margin);

/* Which side of a face hides things. */
typedef enum KzFaceSides { KZ_FACE_ANTICLOCKWISE, KZ_FACE_CLOCKWISE, KZ_FACE_BOTH } KzFaceSides;

/* `rows` are the top three of the matrix from the faces' space to the world's. */
void kz_occlusion_add(KzOcclusion *occlusion, const KzMeshFace *faces, uint32_t count,
                      const float rows[3][4], KzFaceSides sides);

/* Where eight boxes fall: their first and last cells, and their greatest nearness. */
typedef struct KzFootprints {
    int32_t left[8], right[8], bottom[8], top[8];
    float nearness[8];
} KzFootprints;

/* Only the lanes whose bits are in `wanted` are sure to be filled. */
void kz_occlusion_project(const KzOcclusion *occlusion, const KzBoxes8 *boxes, uint32_t wanted,
                          KzFootprints *footprints);

bool kz_occlusion_hides(const KzOcclusion *occlusion, const KzFootprints *footprints, int lane);
