#include "view/chase_camera.h"

#include "sim/vectors.h"
#include "view/city/city_view.h"

#define DEGREES (KZ_PI / 180)

#define ARM_LENGTH 3.0f /* Metres. */
#define FOCUS_HEIGHT 1.28f
#define RUSH_LIFT 0.55f /* At speed it looks over his head, so that he does not hide the way. */
#define CRAMPED_DISTANCE 0.75f
#define CALM_FOV (60 * DEGREES)
#define RUSH_FOV (74 * DEGREES)
#define CALM_SPEED 4.0f /* m/s. */
#define RUSH_SPEED 34.0f
#define GROUND_LAG 0.05f /* Seconds. */
#define SWING_LAG 0.12f
#define MAX_TRAIL 0.55f /* Metres. Any more would let him near the edge of the picture. */
#define REST_PITCH (3 * DEGREES)
#define MIN_PITCH (-40 * DEGREES)
#define MAX_PITCH (70 * DEGREES)
#define PATIENCE 0.8f /* Seconds for which it stays where the player put it. */

ChaseCamera chase_camera_make(float heading)
{
    return (ChaseCamera){
        .arm = {.yaw = heading,
                .length = ARM_LENGTH,
                .lag = GROUND_LAG,
                .max_trail = MAX_TRAIL,
                .filter = WALLS,
                .near_plane = CITY_VIEW_NEAR_PLANE},
        .pitch = REST_PITCH,
        .hands_off = PATIENCE,
    };
}

static vec3s focus(const Moment *moment)
{
    return raised(moment->position, FOCUS_HEIGHT);
}

static void turn(ChaseCamera *chase, const Moment *moment, Steering steering, float dt)
{
    bool touched = steering.look.x != 0 || steering.look.y != 0;
    chase->hands_off = touched ? 0 : chase->hands_off + dt;
    float yaw = chase->arm.yaw - steering.look.x;
    chase->pitch = glm_clamp(chase->pitch - steering.look.y, MIN_PITCH, MAX_PITCH);

    /* Left alone, it comes round behind him, and the sooner the faster he goes. */
    vec3s velocity = moment->velocity;
    float speed = level_length(velocity);
    float eagerness =
        glm_smoothstep(PATIENCE, 2 * PATIENCE, chase->hands_off) * fminf(speed / 15, 1);
    if (steering.scripted) {
        yaw += kz_angle_wrap(steering.heading - yaw) * kz_smoothing(0.14f, dt);
    } else {
        /* Not when he runs across or toward it: the stick is relative to it, so he would circle. */
        float off = kz_angle_wrap(yaw_of(velocity) - yaw);
        yaw += off * kz_smoothing(0.6f, dt * eagerness * fmaxf(cosf(off), 0));
    }
    chase->arm.yaw = kz_angle_wrap(yaw);

    /* It nods with his dives and climbs. */
    float climb = moment->grounded ? 0 : atan2f(velocity.y, speed + 10);
    chase->pitch =
        glm_lerp(chase->pitch, REST_PITCH - 0.25f * climb, kz_smoothing(0.3f, dt * eagerness));
}

/* With a wall at his back, it rises to look down on him instead of closing in. */
static float pitch_over_wall(const ChaseCamera *chase, const KzPhysics *physics, vec3s from)
{
    vec3s back = glms_vec3_scale(direction_of(chase->arm.yaw), -ARM_LENGTH);
    KzHit hit;
    if (!kz_physics_sweep(physics, (KzProbe){from, .radius = 0.2f}, back, WALLS, &hit)) return 0;
    return 78 * DEGREES * (1 - glm_smoothstep(0.1f, 0.75f, hit.fraction));
}

void chase_camera_update(ChaseCamera *chase, const KzPhysics *physics, const Moment *moment,
                         Steering steering, float dt)
{
    turn(chase, moment, steering, dt);
    float rush = (glms_vec3_norm(moment->velocity) - CALM_SPEED) / (RUSH_SPEED - CALM_SPEED);
    chase->rush = glm_lerp(chase->rush, glm_clamp_zo(rush), kz_smoothing(0.25f, dt));
    chase->wall_pitch = glm_lerp(chase->wall_pitch, pitch_over_wall(chase, physics, focus(moment)),
                                 kz_smoothing(0.15f, dt));

    KzSpringArm *arm = &chase->arm;
    arm->pitch = fminf(chase->pitch + chase->wall_pitch, 85 * DEGREES);
    arm->fov = glm_lerp(CALM_FOV, RUSH_FOV, chase->rush);
    arm->lag =
        glm_lerp(arm->lag, moment->chain_out ? SWING_LAG : GROUND_LAG, kz_smoothing(0.3f, dt));
    vec3s target = raised(focus(moment), RUSH_LIFT * chase->rush);
    chase->camera = kz_spring_arm_update(arm, physics, target, dt);
    chase->camera.far_plane = CITY_VIEW_FAR_PLANE;
}

bool chase_camera_is_cramped(const ChaseCamera *chase, const Moment *moment)
{
    return glms_vec3_distance(chase->camera.position, focus(moment)) < CRAMPED_DISTANCE;
}
