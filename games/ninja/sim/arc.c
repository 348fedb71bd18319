#include "sim/arc.h"

#include "sim/hero.h"
#include "sim/vectors.h"

static const float STANDING_GRAVITY = 7, RUNNING_GRAVITY = 12, FULL_GRAVITY = 25;
static const float SWINGS_TO_FULL_GRAVITY = 4;

vec3s arc_pivot(vec3s anchor, vec3s hero, vec3s forward)
{
    vec3s offset = glms_vec3_sub(anchor, hero);
    return raised(kz_vec3_along(hero, forward, glms_vec3_dot(offset, forward)), offset.y);
}

float arc_angle(vec3s pivot, vec3s hero, vec3s forward)
{
    vec3s out = glms_vec3_sub(hero, pivot);
    return atan2f(glms_vec3_dot(out, forward), -out.y);
}

float arc_dive(float angle)
{
    if (angle >= 0) return -angle;
    float from_steepest = sinf(angle) + 0.5f;
    return KZ_PI / 2 * (1 - 4 * from_steepest * from_steepest);
}

float arc_speed(float gravity, float radius, float angle)
{
    float height_left = angle > 0 ? fmaxf(cosf(angle), 0) : 1;
    return fminf(sqrtf(2 * gravity * radius * height_left), TOP_SPEED);
}

float arc_gravity(float speed, int chained)
{
    float first = glm_lerp(STANDING_GRAVITY, RUNNING_GRAVITY, ramp(speed, 0, DASH_SPEED));
    return glm_lerp(first, FULL_GRAVITY, ramp(chained, 0, SWINGS_TO_FULL_GRAVITY));
}
