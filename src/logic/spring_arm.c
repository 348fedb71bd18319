#include <kaze/spring_arm.h>

#define DEFAULT_LENGTH 3.0f
#define DEFAULT_MAX_TRAIL 3.0f
#define DEFAULT_RECOVERY 0.2f
#define DEFAULT_ASPECT 2.4f
#define MAX_PITCH (KZ_PI / 2 - 0.01f)
#define WALL_GAP 0.01f /* Metres between a wall and the near plane's corners. */

static float positive_or(float value, float fallback)
{
    return value > 0 ? value : fallback;
}

/* The pivot closes on the target at 1/lag of the gap each second. This is the exact solution for a
 * target that moved evenly during the frame, so the length of frames does not matter. */
static void follow(KzSpringArm *arm, vec3s target, float dt)
{
    KzSpringArmMemory *memory = &arm->memory;
    vec3s moved = glms_vec3_sub(target, memory->target);
    if (arm->lag > 0) {
        float lags = dt / arm->lag;
        float left_behind = lags > 0 ? -expm1f(-lags) / lags : 1;
        memory->trail =
            kz_vec3_along(glms_vec3_scale(memory->trail, expf(-lags)), moved, -left_behind);
    } else {
        memory->trail = glms_vec3_zero();
    }
    memory->target = target;
    memory->change_time = fminf(memory->change_time + dt, memory->change_duration);
}

/* A soft bound: a hard one would jolt the picture when the trail reached it. */
static vec3s bounded_trail(const KzSpringArm *arm)
{
    float share =
        glms_vec3_norm(arm->memory.trail) / positive_or(arm->max_trail, DEFAULT_MAX_TRAIL);
    return glms_vec3_scale(arm->memory.trail, share > 0 ? tanhf(share) / share : 0);
}

static vec3s remaining_change(const KzSpringArmMemory *memory)
{
    if (memory->change_duration <= 0) return glms_vec3_zero();
    float done = glm_smoothstep(0, memory->change_duration, memory->change_time);
    return glms_vec3_scale(memory->change, 1 - done);
}

/* The radius of a ball around the camera that holds its near plane. */
static float clearance(const KzSpringArm *arm, KzCamera camera)
{
    float half_height = camera.near_plane * tanf(camera.fov / 2);
    float half_width = half_height * positive_or(arm->aspect, DEFAULT_ASPECT);
    return glms_vec3_norm(kz_vec3(half_width, half_height, camera.near_plane)) + WALL_GAP;
}

typedef struct Walls {
    const KzPhysics *physics;
    KzFilter filter;
    float radius;
    float pull_kept; /* The share of an earlier pull that lasts through this frame. */
} Walls;

/* Reaches out by `offset`, less a pull that grows at once and shrinks slowly. */
static vec3s reach(const Walls *walls, vec3s from, vec3s offset, float *pull)
{
    float length = glms_vec3_norm(offset);
    KzProbe ball = {from, .radius = walls->radius};
    KzHit hit;
    *pull = fminf(*pull * walls->pull_kept, length);
    if (walls->physics && kz_physics_sweep(walls->physics, ball, offset, walls->filter, &hit))
        *pull = fmaxf(*pull, length * (1 - hit.share));
    return length > 0 ? kz_vec3_along(from, offset, 1 - *pull / length) : from;
}

KzCamera kz_spring_arm_update(KzSpringArm *arm, const KzPhysics *physics, vec3s target, float dt)
{
    KzSpringArmMemory *memory = &arm->memory;
    if (!glms_vec3_isvalid(target)) target = memory->target;
    if (!memory->started) *memory = (KzSpringArmMemory){.started = true, .target = target};
    dt = positive_or(dt, 0);
    follow(arm, target, dt);

    KzCamera camera = kz_camera_resolve((KzCamera){.fov = arm->fov, .near_plane = arm->near_plane});
    Walls walls = {physics, arm->filter, clearance(arm, camera),
                   1 - kz_smoothing(positive_or(arm->recovery, DEFAULT_RECOVERY), dt)};
    walls.filter.no_controllers = true;
    if (physics)
        target =
            kz_physics_push_out(physics, (KzProbe){target, .radius = walls.radius}, walls.filter);

    /* The pivot is found from the target, so that it cannot cut a corner that the target rounded.
     */
    vec3s behind = glms_vec3_add(bounded_trail(arm), remaining_change(memory));
    vec3s pivot = reach(&walls, target, behind, &memory->pivot_pull);

    float pitch = glm_clamp(arm->pitch, -MAX_PITCH, MAX_PITCH);
    vec3s view = kz_vec3(sinf(arm->yaw) * cosf(pitch), -sinf(pitch), cosf(arm->yaw) * cosf(pitch));
    float length = positive_or(arm->length, DEFAULT_LENGTH);
    camera.position = reach(&walls, pivot, glms_vec3_scale(view, -length), &memory->arm_pull);
    camera.target = kz_vec3_along(camera.position, view, length);
    camera.up = kz_vec3(0, 1, 0);
    return camera;
}

void kz_spring_arm_retarget(KzSpringArm *arm, vec3s target, float duration)
{
    KzSpringArmMemory *memory = &arm->memory;
    if (!memory->started || !(duration > 0) || !glms_vec3_isvalid(target)) {
        *memory = (KzSpringArmMemory){0};
        return;
    }
    memory->change = glms_vec3_add(remaining_change(memory), glms_vec3_sub(memory->target, target));
    memory->change_time = 0;
    memory->change_duration = duration;
    memory->target = target;
}
