#include "view/wind.h"

#include <kaze/random.h>

enum { STREAKS = 40 };

#define FIRST_SPEED 12.0f /* m/s at which streaks begin to show. */
#define FULL_SPEED 30.0f
#define RUN_UP 11.0f /* Metres ahead of the camera that each one starts. */
#define OPACITY 0.7f

void wind_update(Wind *wind, vec3s velocity, float dt)
{
    wind->velocity = glms_vec3_lerp(wind->velocity, velocity, kz_smoothing(0.08f, dt));
    wind->passes += glms_vec3_norm(wind->velocity) * dt / RUN_UP;
}

/* A sliver that is widest near its head. */
static void draw_streak(KzCanvas *canvas, KzCamera camera, vec3s head, vec3s tail, float opacity)
{
    vec2s size = kz_canvas_size(canvas), from, to;
    if (!kz_camera_project(camera, size, head, &from) ||
        !kz_camera_project(camera, size, tail, &to))
        return;
    vec2s belly = glms_vec2_lerp(from, to, 0.3f);
    vec2s across = glms_vec2_scale_as(kz_vec2(from.y - to.y, to.x - from.x), size.y / 380);
    vec2s corners[] = {from, glms_vec2_add(belly, across), to, glms_vec2_sub(belly, across)};
    /* None crosses the hero, who is in the middle. */
    float off_center = glms_vec2_distance(belly, glms_vec2_scale(size, 0.5f)) / size.y;
    opacity *= glm_smoothstep(0.3f, 0.5f, off_center);
    if (opacity > 0)
        kz_canvas_polygon(canvas, corners, KZ_COUNT(corners),
                          (KzPaint){kz_rgba(0xfff6e8, opacity)});
}

void wind_draw(const Wind *wind, KzCanvas *canvas, KzCamera camera)
{
    float strength = glm_smoothstep(FIRST_SPEED, FULL_SPEED, glms_vec3_norm(wind->velocity));
    if (strength <= 0) return;
    vec3s ahead = glms_vec3_normalize(wind->velocity);
    vec3s view = glms_vec3_sub(camera.target, camera.position);
    vec3s side = glms_vec3_normalize(kz_vec3(view.z, 0, -view.x));
    vec3s above = glms_vec3_cross(ahead, side);

    for (int i = 0; i < STREAKS; i++) {
        /* On each pass a streak takes a new place on a tube round the camera's path. */
        double passes = wind->passes + (double)i / STREAKS;
        float age = (float)(passes - floor(passes));
        KzRandom random = kz_random_seed((uint64_t)passes * STREAKS + (uint64_t)i);
        float angle = kz_random_range(&random, 0, 2 * KZ_PI);
        float radius = kz_random_range(&random, 2.5f, 5);
        float length = kz_random_range(&random, 2, 5) * strength;

        vec3s head = kz_vec3_along(camera.position, ahead, 1 + RUN_UP * (1 - age));
        head = kz_vec3_along(head, side, 1.3f * radius * cosf(angle));
        head = kz_vec3_along(head, above, radius * sinf(angle));
        draw_streak(canvas, camera, head, kz_vec3_along(head, ahead, length),
                    OPACITY * strength * sinf(KZ_PI * age));
    }
}
