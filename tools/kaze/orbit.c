#include "orbit.h"

#define FOV 0.6f             /* Radians. A long lens keeps a model's proportions. */
#define MARGIN 1.12f         /* The picture's size over the framed box's. */
#define MAX_PITCH 1.55f      /* Radians: just short of straight down. */
#define TURN_PER_HEIGHT 4.0f /* Radians. */
#define ZOOM_PER_NOTCH 0.88f
#define MIN_DISTANCE 0.02f /* Metres. */
#define MAX_DISTANCE 1e5f

typedef struct Axes {
    vec3s right, up, back;
} Axes;

static Axes axes_of(const Orbit *orbit)
{
    float level = cosf(orbit->pitch);
    vec3s back = kz_vec3(sinf(orbit->yaw) * level, sinf(orbit->pitch), cosf(orbit->yaw) * level);
    vec3s right = kz_vec3(cosf(orbit->yaw), 0, -sinf(orbit->yaw));
    return (Axes){right, glms_vec3_cross(back, right), back};
}

Orbit orbit_frame(KzBox box, float yaw, float pitch, float aspect)
{
    Orbit orbit = {kz_box_center(box), yaw, glm_clamp(pitch, -MAX_PITCH, MAX_PITCH), MIN_DISTANCE};
    Axes axes = axes_of(&orbit);
    vec3s half = glms_vec3_scale(kz_box_size(box), 0.5f);
    for (int i = 0; i < 8; i++) {
        vec3s corner = glms_vec3_mul(half, kz_vec3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1));
        float across = fmaxf(fabsf(glms_vec3_dot(corner, axes.right)) / aspect,
                             fabsf(glms_vec3_dot(corner, axes.up)));
        float needed = glms_vec3_dot(corner, axes.back) + across * MARGIN / tanf(FOV / 2);
        orbit.distance = fmaxf(orbit.distance, needed);
    }
    return orbit;
}

void orbit_turn(Orbit *orbit, vec2s drag)
{
    orbit->yaw = kz_angle_wrap(orbit->yaw - drag.x * TURN_PER_HEIGHT);
    orbit->pitch = glm_clamp(orbit->pitch + drag.y * TURN_PER_HEIGHT, -MAX_PITCH, MAX_PITCH);
}

void orbit_pan(Orbit *orbit, vec2s drag)
{
    Axes axes = axes_of(orbit);
    float height = 2 * orbit->distance * tanf(FOV / 2);
    orbit->target = kz_vec3_along(orbit->target, axes.right, -drag.x * height);
    orbit->target = kz_vec3_along(orbit->target, axes.up, drag.y * height);
}

void orbit_zoom(Orbit *orbit, float notches)
{
    orbit->distance =
        glm_clamp(orbit->distance * powf(ZOOM_PER_NOTCH, notches), MIN_DISTANCE, MAX_DISTANCE);
}

KzCamera orbit_camera(const Orbit *orbit)
{
    return (KzCamera){
        .position = kz_vec3_along(orbit->target, axes_of(orbit).back, orbit->distance),
        .target = orbit->target,
        .fov = FOV,
        .near_plane = orbit->distance / 20,
        .far_plane = 3 * MAX_DISTANCE,
    };
}
