#include <kaze/pick.h>

KzRay kz_camera_ray(KzCamera camera, vec2s size, vec2s pixel)
{
    camera = kz_camera_resolve(camera);
    vec3s forward = glms_vec3_normalize(glms_vec3_sub(camera.target, camera.position));
    float scale =
        (camera.ortho_height > 0 ? camera.ortho_height : 2 * tanf(camera.fov / 2)) / size.y;
    vec3s aside = kz_vec3_along(
        glms_vec3_scale(glms_vec3_cross(forward, camera.up), (pixel.x - size.x / 2) * scale),
        camera.up, (size.y / 2 - pixel.y) * scale);
    if (camera.ortho_height > 0) return (KzRay){glms_vec3_add(camera.position, aside), forward};
    return (KzRay){camera.position, glms_vec3_normalize(glms_vec3_add(forward, aside))};
}

float kz_ray_box(KzRay ray, KzBox box)
{
    float entry = 0, exit = INFINITY;
    if (kz_box_is_empty(box) || !glms_vec3_isvalid(ray.from) || !glms_vec3_isvalid(ray.direction))
        return INFINITY;
    for (int i = 0; i < 3; i++) {
        float low = box.min.raw[i] - ray.from.raw[i], high = box.max.raw[i] - ray.from.raw[i],
              pace = ray.direction.raw[i];
        if (pace == 0 && (low > 0 || high < 0)) return INFINITY;
        if (pace == 0) continue;
        entry = fmaxf(entry, (pace > 0 ? low : high) / pace);
        exit = fminf(exit, (pace > 0 ? high : low) / pace);
    }
    return entry <= exit ? entry : INFINITY;
}

int kz_pick_ray(KzRay ray, const KzBox *boxes, int count)
{
    int first = -1;
    float least = INFINITY;
    for (int i = 0; i < count; i++) {
        float distance = kz_ray_box(ray, boxes[i]);
        if (distance >= least) continue;
        least = distance;
        first = i;
    }
    return first;
}

int kz_pick_drag(KzCamera camera, vec2s size, vec2s from, vec2s to, const KzBox *boxes, int count,
                 int *picked)
{
    KzRect area = {fminf(from.x, to.x), fminf(from.y, to.y), fabsf(to.x - from.x),
                   fabsf(to.y - from.y)};
    int found = 0;
    for (int i = 0; i < count; i++) {
        vec2s pixel;
        if (!kz_box_is_empty(boxes[i]) &&
            kz_camera_project(camera, size, kz_box_center(boxes[i]), &pixel) &&
            kz_rect_contains(area, pixel))
            picked[found++] = i;
    }
    return found;
}
