#include "core/affine.h"

#include <stddef.h>

#define SHORTEST_AXIS 1e-12f /* Shorter than this, an axis has no direction. */

/* Four floats from each of four transforms, `offset` bytes into them: one transform to a lane. */
static inline void gather(const KzTransform *transforms, size_t offset, KzFloat4 lanes[4])
{
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) lanes[i] = kz_float4_load((const char *)&transforms[i] + offset);
    kz_float4_transpose(lanes);
}

static inline void scatter(KzAffine *affines, int row, KzFloat4 lanes[4])
{
    kz_float4_transpose(lanes);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) kz_float4_store(affines[i].rows[row], lanes[i]);
}

static inline void four_from_transforms(const KzTransform *transforms, KzAffine *affines)
{
    KzFloat4 p[4], q[4], tail[4];
    gather(transforms, offsetof(KzTransform, position), p);
    gather(transforms, offsetof(KzTransform, rotation), q);
    gather(transforms, offsetof(KzTransform, scale) - sizeof(float), tail);
    KzFloat4 x = q[0], y = q[1], z = q[2], w = q[3], x2 = x + x, y2 = y + y, z2 = z + z;
    KzFloat4 sx = tail[1], sy = tail[2], sz = tail[3];
    scatter(affines, 0,
            (KzFloat4[]){(1 - y * y2 - z * z2) * sx, (x * y2 - w * z2) * sy, (x * z2 + w * y2) * sz,
                         p[0]});
    scatter(affines, 1,
            (KzFloat4[]){(x * y2 + w * z2) * sx, (1 - x * x2 - z * z2) * sy, (y * z2 - w * x2) * sz,
                         p[1]});
    scatter(affines, 2,
            (KzFloat4[]){(x * z2 - w * y2) * sx, (y * z2 + w * x2) * sy, (1 - x * x2 - y * y2) * sz,
                         p[2]});
}

void kz_affines_from_transforms(const KzTransform *transforms, int count, KzAffine *affines)
{
    if (count < 4) {
        for (int i = 0; i < count; i++) affines[i] = kz_affine_from_transform(&transforms[i]);
        return;
    }
    /* The last four may overlap the four before. */
    for (int i = 0; i < count; i += 4) {
        int first = kz_int_min(i, count - 4);
        four_from_transforms(transforms + first, affines + first);
    }
}

KzAffine kz_affine_from_matrix(const float matrix[16])
{
    KzAffine affine;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            affine.rows[row][column] = matrix[4 * column + row];
    return affine;
}

void kz_affine_to_matrix(const KzAffine *affine, float matrix[16])
{
    for (int column = 0; column < 4; column++) {
        for (int row = 0; row < 3; row++) matrix[4 * column + row] = affine->rows[row][column];
        matrix[4 * column + 3] = column == 3 ? 1 : 0;
    }
}

KzTransform kz_affine_to_transform(const KzAffine *affine)
{
    KzTransform transform = {.position = kz_affine_column(affine, 3)};
    mat3s axes;
    for (int i = 0; i < 3; i++) {
        vec3s axis = kz_affine_column(affine, i);
        float length = glms_vec3_norm(axis);
        transform.scale.raw[i] = length;
        axes.col[i] = glms_vec3_scale(axis, length > SHORTEST_AXIS ? 1 / length : 0);
    }
    /* An axis that is scaled to nothing can be told from the other two. */
    for (int i = 0; i < 3; i++)
        if (transform.scale.raw[i] <= SHORTEST_AXIS)
            axes.col[i] = glms_vec3_cross(axes.col[(i + 1) % 3], axes.col[(i + 2) % 3]);
    if (glms_mat3_det(axes) < 0) {
        transform.scale.x = -transform.scale.x;
        axes.col[0] = glms_vec3_negate(axes.col[0]);
    }
    transform.rotation = glms_quat_normalize(glms_mat3_quat(axes));
    return transform;
}

bool kz_affine_undo(const KzAffine *affine, vec3s point, vec3s *source)
{
    mat3s axes;
    for (int i = 0; i < 3; i++) axes.col[i] = kz_affine_column(affine, i);
    if (!isnormal(glms_mat3_det(axes))) return false;
    *source =
        glms_mat3_mulv(glms_mat3_inv(axes), glms_vec3_sub(point, kz_affine_column(affine, 3)));
    return true;
}
