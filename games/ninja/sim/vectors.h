/* Small pieces of geometry that the rules share. */
#pragma once

#include <kaze/math.h>

/* The part of a vector that lies along the ground. */
static inline vec3s level(vec3s v)
{
    return kz_vec3(v.x, 0, v.z);
}

static inline float level_length(vec3s v)
{
    return glms_vec3_norm(level(v));
}

static inline vec3s direction_of(float yaw)
{
    return kz_vec3(sinf(yaw), 0, cosf(yaw));
}

static inline float yaw_of(vec3s direction)
{
    return atan2f(direction.x, direction.z);
}

/* The level unit vector on the left of one who faces along `v`. */
static inline vec3s left_of(vec3s v)
{
    return glms_vec3_normalize(kz_vec3(v.z, 0, -v.x));
}

static inline vec3s raised(vec3s v, float height)
{
    return kz_vec3(v.x, v.y + height, v.z);
}

/* Goes from one vector toward another, by no more than `most`. */
static inline vec3s move_toward(vec3s from, vec3s to, float most)
{
    float distance = glms_vec3_distance(from, to);
    return distance <= most ? to : glms_vec3_lerp(from, to, most / distance);
}

/* Closes a share of the gap between two yaws, the shorter way round, by no more than `most`. */
static inline float turn_toward(float from, float to, float share, float most)
{
    return kz_angle_wrap(from + glm_clamp(kz_angle_wrap(to - from) * share, -most, most));
}

/* 0 at `low`, 1 at `high`, and held there beyond them. */
static inline float ramp(float value, float low, float high)
{
    return glm_clamp_zo((value - low) / (high - low));
}
