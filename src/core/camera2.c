#include <kaze/camera2.h>

#include "core/misuse.h"

static float pixels_per_unit(const KzCamera2 *camera, vec2s screen)
{
    float scale = camera->height > 0 && screen.y > 0 ? screen.y / camera->height : 1;
    return camera->whole_pixels ? fmaxf(floorf(scale), 1) : scale;
}

/* Bounds that are smaller than the view are shown in its middle. */
static float confine(float center, float view, float low, float size)
{
    if (size <= 0) return center;
    return size <= view ? low + size / 2 : glm_clamp(center, low + view / 2, low + size - view / 2);
}

/* A critically damped spring, solved exactly for a goal that moves evenly through the step. */
static void spring(float *place, float *speed, float from, float to, float lag, float dt)
{
    float rate = 2 / lag, pace = (to - from) / dt;
    float gap = *place - from + pace * lag, push = *speed - pace + rate * gap;
    float kept = expf(-rate * dt);
    *place = to - pace * lag + (gap + push * dt) * kept;
    *speed = pace + (*speed - pace - rate * push * dt) * kept;
}

void kz_camera2_follow(KzCamera2 *camera, vec2s target, vec2s screen, float dt)
{
    if (camera->started && !(dt > 0)) return;
    float scale = pixels_per_unit(camera, screen), rest = 0.05f / scale;
    vec2s view = glms_vec2_divs(screen, scale);
    vec2s low = kz_vec2(camera->bounds.x, camera->bounds.y);
    vec2s size = kz_vec2(camera->bounds.width, camera->bounds.height);
    for (int i = 0; i < 2; i++) {
        float *center = &camera->center.raw[i], *speed = &camera->velocity.raw[i];
        float before = camera->started ? camera->goal.raw[i] : target.raw[i],
              slack = camera->slack.raw[i] / 2;
        float goal = glm_clamp(before, target.raw[i] - slack, target.raw[i] + slack);
        camera->goal.raw[i] = goal = confine(goal, view.raw[i], low.raw[i], size.raw[i]);
        if (camera->started && camera->lag.raw[i] > 0) {
            spring(center, speed, before, goal, camera->lag.raw[i], dt);
            *center = confine(*center, view.raw[i], low.raw[i], size.raw[i]);
        } else {
            *center = goal;
        }
        bool is_still = !camera->started || (goal == before && fabsf(goal - *center) < rest);
        if (is_still) *center = goal;
        if (is_still || camera->lag.raw[i] <= 0) *speed = is_still ? 0 : (goal - before) / dt;
    }
    camera->target = target;
    camera->started = true;
}

KzRect kz_camera2_view(const KzCamera2 *camera, vec2s screen, vec2s parallax)
{
    camera = KZ_OR_EMPTY(KzCamera2, camera);
    float scale = pixels_per_unit(camera, screen);
    const float bias = 0.1237f;
    vec2s corner;
    for (int i = 0; i < 2; i++) {
        float center = camera->center.raw[i] * scale, target = camera->target.raw[i] * scale;
        /* Rounded apart, it and a target that it follows would cross their pixels in different
         * frames, and the target would tremble. The bias keeps a round gap from doing the same. */
        if (camera->whole_pixels && camera->velocity.raw[i] != 0)
            center = roundf(target) - roundf(target - center + bias);
        corner.raw[i] = center * parallax.raw[i] - screen.raw[i] / 2;
        if (camera->whole_pixels) corner.raw[i] = floorf(corner.raw[i] + 0.5f);
    }
    return (KzRect){corner.x / scale, corner.y / scale, screen.x / scale, screen.y / scale};
}
