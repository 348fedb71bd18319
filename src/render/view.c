#include "render/view.h"

#include <string.h>

void kz_view_set(KzFrameUniforms *frame, const KzCamera *camera, float aspect, int width,
                 int height)
{
    KzCamera lens = kz_camera_resolve(*camera);
    bool orthographic = lens.ortho_height > 0;
    float half_height = orthographic ? lens.ortho_height / 2 : tanf(lens.fov / 2);
    float half_width = half_height * aspect;
    mat4s projection = orthographic
                           ? glms_ortho(-half_width, half_width, -half_height, half_height,
                                        lens.near_plane, lens.far_plane)
                           : glms_perspective(lens.fov, aspect, lens.near_plane, lens.far_plane);
    mat4s whole = glms_mat4_mul(projection, glms_lookat(lens.position, lens.target, lens.up));
    memcpy(frame->view_projection, whole.raw, sizeof whole.raw);

    frame->eye = lens.position;
    frame->forward = glms_vec3_normalize(glms_vec3_sub(lens.target, lens.position));
    frame->up = lens.up;
    frame->right = glms_vec3_cross(frame->forward, lens.up);
    frame->near_plane = lens.near_plane;
    frame->far_plane = lens.far_plane;
    frame->orthographic = orthographic;
    frame->half_view = kz_vec2(half_width, half_height);
    frame->pixel = kz_vec2(1.0f / width, 1.0f / height);
}

static vec4s plane_from_eye(const KzFrameUniforms *frame, vec3s normal, float offset)
{
    return glms_vec4(normal, offset - glms_vec3_dot(normal, frame->eye));
}

/* Built from the camera's axes: a far plane taken from the matrix would be lost to rounding. */
KzFrustum kz_view_frustum(const KzFrameUniforms *frame, float margin)
{
    KzFrustum frustum;
    for (int side = 0; side < 4; side++) {
        vec3s inward = glms_vec3_scale(side < 2 ? frame->right : frame->up, side % 2 ? -1 : 1);
        float half = frame->half_view.raw[side / 2];
        frustum.planes[side] =
            frame->orthographic > 0
                ? plane_from_eye(frame, inward, half)
                : plane_from_eye(frame, kz_vec3_along(inward, frame->forward, half), 0);
    }
    frustum.planes[4] = plane_from_eye(frame, frame->forward, -frame->near_plane);
    frustum.planes[5] = plane_from_eye(frame, glms_vec3_negate(frame->forward), frame->far_plane);
    for (int i = 0; i < KZ_COUNT(frustum.planes); i++)
        frustum.planes[i].w += margin * glms_vec3_norm(glms_vec3(frustum.planes[i]));
    return frustum;
}

vec3s kz_view_point(const KzFrameUniforms *frame, vec3s point)
{
    vec3s offset = glms_vec3_sub(point, frame->eye);
    return kz_vec3(glms_vec3_dot(offset, frame->right), glms_vec3_dot(offset, frame->up),
                   glms_vec3_dot(offset, frame->forward));
}
