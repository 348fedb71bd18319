#include <kaze/math.h>

#include <float.h>
#include <string.h>

versors kz_quat_from_yaw(float yaw)
{
    return (versors){{0, sinf(yaw / 2), 0, cosf(yaw / 2)}};
}

versors kz_quat_slerp(versors from, versors to, float t)
{
    float cosine = glms_quat_dot(from, to), a = 1 - t, b = t;
    if (fabsf(cosine) < 0.9995f) {
        float angle = acosf(fabsf(cosine));
        a = sinf(a * angle);
        b = sinf(b * angle);
    }
    if (cosine < 0) b = -b;
    versors blend;
    for (int i = 0; i < 4; i++) blend.raw[i] = from.raw[i] * a + to.raw[i] * b;
    return glms_quat_normalize(blend);
}

float kz_angle_wrap(float angle)
{
    return remainderf(angle, 2 * KZ_PI);
}

float kz_smoothing(float half_life, float dt)
{
    return half_life > 0 ? 1 - exp2f(-dt / half_life) : 1;
}

KzTransform kz_transform_resolve(KzTransform transform)
{
    if (glms_quat_dot(transform.rotation, transform.rotation) == 0) transform.rotation.w = 1;
    if (glms_vec3_eq(transform.scale, 0)) transform.scale = kz_vec3(1, 1, 1);
    return transform;
}

KzTransform kz_transform_lerp(KzTransform from, KzTransform to, float t)
{
    from = kz_transform_resolve(from);
    to = kz_transform_resolve(to);
    return (KzTransform){glms_vec3_lerp(from.position, to.position, t),
                         kz_quat_slerp(from.rotation, to.rotation, t),
                         glms_vec3_lerp(from.scale, to.scale, t)};
}

vec3s kz_transform_point(KzTransform transform, vec3s point)
{
    transform = kz_transform_resolve(transform);
    vec3s turned = glms_quat_rotatev(transform.rotation, glms_vec3_mul(point, transform.scale));
    return glms_vec3_add(transform.position, turned);
}

void kz_transform_to_matrix(KzTransform transform, float matrix[16])
{
    transform = kz_transform_resolve(transform);
    mat4s made = glms_scale(glms_quat_mat4(transform.rotation), transform.scale);
    made.col[3] = glms_vec4(transform.position, 1);
    memcpy(matrix, made.raw, sizeof made.raw);
}

KzBox kz_box_empty(void)
{
    return (KzBox){glms_vec3_broadcast(FLT_MAX), glms_vec3_broadcast(-FLT_MAX)};
}

KzBox kz_box_add_point(KzBox box, vec3s point)
{
    return kz_box_union(box, (KzBox){point, point});
}

KzBox kz_box_union(KzBox a, KzBox b)
{
    return (KzBox){glms_vec3_minv(a.min, b.min), glms_vec3_maxv(a.max, b.max)};
}

KzBox kz_box_transform(KzBox box, const float matrix[16])
{
    if (kz_box_is_empty(box)) return box;
    KzBox moved;
    for (int row = 0; row < 3; row++) {
        moved.min.raw[row] = moved.max.raw[row] = matrix[12 + row];
        for (int column = 0; column < 3; column++) {
            float a = matrix[4 * column + row] * box.min.raw[column];
            float b = matrix[4 * column + row] * box.max.raw[column];
            moved.min.raw[row] += glm_min(a, b);
            moved.max.raw[row] += glm_max(a, b);
        }
    }
    return moved;
}
