/* Affine matrices as their top three rows: the form in which skeletons are posed and skinned. */
#pragma once

#include "core/simd.h"

#include <kaze/math.h>

typedef struct KzAffine {
    float rows[3][4];
} KzAffine;

#define KZ_AFFINE_IDENTITY ((KzAffine){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}})

/* Takes the transform as written: the rotation has unit length, and a scale of 0 means 0. */
static inline KzAffine kz_affine_from_transform(const KzTransform *transform)
{
    float x = transform->rotation.x, y = transform->rotation.y, z = transform->rotation.z;
    float w = transform->rotation.w, x2 = x + x, y2 = y + y, z2 = z + z;
    vec3s s = transform->scale, p = transform->position;
    return (KzAffine){{
        {(1 - y * y2 - z * z2) * s.x, (x * y2 - w * z2) * s.y, (x * z2 + w * y2) * s.z, p.x},
        {(x * y2 + w * z2) * s.x, (1 - x * x2 - z * z2) * s.y, (y * z2 - w * x2) * s.z, p.y},
        {(x * z2 - w * y2) * s.x, (y * z2 + w * x2) * s.y, (1 - x * x2 - y * y2) * s.z, p.z},
    }};
}

/* Takes a user's transform, in which zeros stand for defaults. */
static inline KzAffine kz_affine_from_public(const KzTransform *transform)
{
    KzFloat4 turn = kz_float4_load(&transform->rotation);
    float length = sqrtf(kz_float4_dot(turn, turn));
    KzTransform whole = {transform->position, .scale = transform->scale};
    kz_float4_store(&whole.rotation, length > 0 ? turn / length : (KzFloat4){0, 0, 0, 1});
    if (glms_vec3_eq(whole.scale, 0)) whole.scale = glms_vec3_one();
    return kz_affine_from_transform(&whole);
}

/* kz_affine_from_transform for a list, four at a time. */
void kz_affines_from_transforms(const KzTransform *transforms, int count, KzAffine *affines);

/* `inner`, then `outer`. `product` may be either of them. */
static inline void kz_affine_multiply_to(const KzAffine *outer, const KzAffine *inner,
                                         KzAffine *product)
{
    KzFloat4 x = kz_float4_load(inner->rows[0]), y = kz_float4_load(inner->rows[1]);
    KzFloat4 z = kz_float4_load(inner->rows[2]);
#pragma GCC unroll 3
    for (int row = 0; row < 3; row++) {
        KzFloat4 by = kz_float4_load(outer->rows[row]);
        KzFloat4 shift = (KzFloat4)((KzInt4)by & (KzInt4){0, 0, 0, -1});
        kz_float4_store(product->rows[row], (by[0] * x + by[1] * y) + (by[2] * z + shift));
    }
}

static inline KzAffine kz_affine_multiply(const KzAffine *outer, const KzAffine *inner)
{
    KzAffine product;
    kz_affine_multiply_to(outer, inner, &product);
    return product;
}

static inline vec3s kz_affine_column(const KzAffine *affine, int column)
{
    return kz_vec3(affine->rows[0][column], affine->rows[1][column], affine->rows[2][column]);
}

/* Leaves out the translation. */
static inline vec3s kz_affine_direction(const KzAffine *affine, vec3s direction)
{
    vec3s moved;
    for (int i = 0; i < 3; i++) {
        const float *row = affine->rows[i];
        moved.raw[i] = row[0] * direction.x + row[1] * direction.y + row[2] * direction.z;
    }
    return moved;
}

static inline vec3s kz_affine_point(const KzAffine *affine, vec3s point)
{
    return glms_vec3_add(kz_affine_direction(affine, point), kz_affine_column(affine, 3));
}

/* To and from a column-major 4 x 4 matrix. */
KzAffine kz_affine_from_matrix(const float matrix[16]);
void kz_affine_to_matrix(const KzAffine *affine, float matrix[16]);

/* Drops any shear. A mirror comes out as a negative scale along X. */
KzTransform kz_affine_to_transform(const KzAffine *affine);

/* The point that the matrix takes to `point`. Fails if the matrix flattens space. */
bool kz_affine_undo(const KzAffine *affine, vec3s point, vec3s *source);

/* The box around `box`, which must not be empty, once it is moved. */
static inline KzBox kz_affine_box(const KzAffine *affine, KzBox box)
{
    vec3s center = kz_box_center(box), half = glms_vec3_sub(box.max, center);
    KzFloat4 axes[4] = {kz_float4_load(affine->rows[0]), kz_float4_load(affine->rows[1]),
                        kz_float4_load(affine->rows[2])};
    kz_float4_transpose(axes);
    KzFloat4 middle = axes[0] * center.x + axes[1] * center.y + axes[2] * center.z + axes[3];
    KzFloat4 reach = kz_float4_abs(axes[0]) * half.x + kz_float4_abs(axes[1]) * half.y +
                     kz_float4_abs(axes[2]) * half.z;
    KzFloat4 low = middle - reach, high = middle + reach;
    return (KzBox){kz_vec3(low[0], low[1], low[2]), kz_vec3(high[0], high[1], high[2])};
}
