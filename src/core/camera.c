#include <kaze/camera.h>

KzCamera kz_camera_resolve(KzCamera camera)
{
    if (camera.fov <= 0) camera.fov = KZ_PI / 3;
    if (camera.near_plane <= 0) camera.near_plane = 0.1f;
    if (camera.far_plane <= 0) camera.far_plane = 3000;
    if (glms_vec3_eqv(camera.target, camera.position)) camera.target.z -= 1;

    vec3s forward = glms_vec3_normalize(glms_vec3_sub(camera.target, camera.position));
    /* A camera that looks along its `up` takes the next axis that serves. */
    const vec3s ups[] = {glms_vec3_normalize(camera.up), {{0, 1, 0}}, {{0, 0, -1}}};
    for (int i = 0; i < KZ_COUNT(ups); i++) {
        camera.up = kz_vec3_along(ups[i], forward, -glms_vec3_dot(ups[i], forward));
        if (glms_vec3_norm2(camera.up) > 1e-8f) break;
    }
    camera.up = glms_vec3_normalize(camera.up);
    return camera;
}

bool kz_camera_project(KzCamera camera, vec2s size, vec3s point, vec2s *pixel)
{
    camera = kz_camera_resolve(camera);
    vec3s seen = glms_mat4_mulv3(glms_lookat(camera.position, camera.target, camera.up), point, 1);
    if (-seen.z < camera.near_plane) return false;
    float metres_tall =
        camera.ortho_height > 0 ? camera.ortho_height : -seen.z * 2 * tanf(camera.fov / 2);
    float scale = size.y / metres_tall;
    if (pixel) *pixel = kz_vec2(size.x / 2 + seen.x * scale, size.y / 2 - seen.y * scale);
    return true;
}
