#include "view/chase_camera.h"

#include "sim/vectors.h"
#include "view/city/city_view.h"

#define CHEST_HEIGHT 1.28f /* Metres. */
#define CRAMPED_DISTANCE 0.75f
#define CALM_FOV (60 * DEGREES)
#define RUSH_FOV (74 * DEGREES)
#define MAX_TRAIL 0.55f /* Metres. Any more would let him near the edge of the picture. */
#define REST_PITCH (3 * DEGREES)
#define MIN_PITCH (-40 * DEGREES)
#define MAX_PITCH (70 * DEGREES)
#define STEEPEST (85 * DEGREES)
#define SHAKE_SECONDS 0.35f
#define SHAKE_ANGLE (1.5f * DEGREES)
#define PATIENCE 0.8f /* Seconds for which it stays where the player put it. */

ChaseCamera chase_camera_make(float heading)
{
    return (ChaseCamera){
        .arm = {.max_trail = MAX_TRAIL, .filter = WALLS, .near_plane = CITY_VIEW_NEAR_PLANE},
        .heading = heading,
        .pitch = REST_PITCH,
        .shot = shot_for(&(Moment){.state = HERO_GROUND}, heading),
        .hands_off = PATIENCE,
    };
}

void chase_camera_hear(ChaseCamera *chase, const Game *game)
{
    static const float jolts[EVENT_KIND_COUNT] = {[EVENT_HIT] = 1,
                                                  [EVENT_BOARD] = 0.7f,
                                                  [EVENT_STRIKE] = 0.6f,
                                                  [EVENT_THROWN_OFF] = 0.8f,
                                                  [EVENT_CAPTURE] = 1};
    for (int i = 0; i < game->event_count; i++) {
        const Event *event = &game->events[i];
        chase->shake =
            fmaxf(chase->shake, event->kind == EVENT_LAND ? 0.8f * ramp(event->speed, 15, TOP_SPEED)
                                                          : jolts[event->kind]);
    }
}

static void turn(ChaseCamera *chase, const Moment *moment, Steering steering, float dt)
{
    bool touched = steering.look.x != 0 || steering.look.y != 0;
    chase->hands_off = touched ? 0 : chase->hands_off + dt;
    float yaw = chase->heading - steering.look.x;
    chase->pitch = glm_clamp(chase->pitch - steering.look.y, MIN_PITCH, MAX_PITCH);

    /* Left alone, it comes round behind him, and the sooner the faster he goes. */
    vec3s velocity = moment->velocity;
    float speed = level_length(velocity);
    float patience = glm_smoothstep(PATIENCE, 2 * PATIENCE, chase->hands_off);
    if (steering.scripted) {
        yaw += kz_angle_wrap(steering.heading - yaw) * kz_smoothing(0.14f, dt);
    } else {
        /* Not when he runs across or toward it: the stick is relative to it, so he would circle. */
        float off = kz_angle_wrap(yaw_of(velocity) - yaw);
        yaw += off * kz_smoothing(0.6f, dt * patience * fminf(speed / 15, 1) * fmaxf(cosf(off), 0));
    }
    chase->heading = kz_angle_wrap(yaw);

    /* It nods with his dives and climbs. */
    float climb =
        moment->state == HERO_AIR || moment->chain_out ? atan2f(velocity.y, speed + 10) : 0;
    float eagerness = patience * fminf(glms_vec3_norm(velocity) / 15, 1);
    chase->pitch =
        glm_lerp(chase->pitch, REST_PITCH - 0.25f * climb, kz_smoothing(0.3f, dt * eagerness));
}

/* With a wall at his back, it rises to look down on him instead of closing in. */
static float pitch_over_wall(const ChaseCamera *chase, const KzPhysics *physics, vec3s from)
{
    vec3s back = glms_vec3_scale(direction_of(chase->arm.yaw), -chase->shot.length);
    KzHit hit;
    if (!kz_physics_sweep(physics, (KzProbe){from, .radius = 0.2f}, back, WALLS, &hit)) return 0;
    return 78 * DEGREES * (1 - glm_smoothstep(0.1f, 0.75f, hit.share));
}

void chase_camera_update(ChaseCamera *chase, const KzPhysics *physics, const Moment *moment,
                         Steering steering, float dt)
{
    turn(chase, moment, steering, dt);
    Shot shot = chase->shot = shot_ease(chase->shot, shot_for(moment, chase->heading), dt);
    vec3s target = glms_vec3_add(moment->position, shot.focus);

    KzSpringArm *arm = &chase->arm;
    arm->yaw = chase->heading + shot.orbit;
    chase->wall_pitch = glm_lerp(chase->wall_pitch, pitch_over_wall(chase, physics, target),
                                 kz_smoothing(0.15f, dt));
    arm->pitch = glm_clamp(chase->pitch + shot.pitch + chase->wall_pitch, -STEEPEST, STEEPEST);
    arm->length = shot.length;
    arm->fov = glm_lerp(CALM_FOV, RUSH_FOV, shot.rush);
    arm->lag = shot.lag;
    chase->camera = kz_spring_arm_update(arm, physics, target, dt);
    chase->camera.far_plane = CITY_VIEW_FAR_PLANE;

    /* Only its aim shakes, so that it stays out of walls. */
    chase->shake = fmaxf(chase->shake - dt / SHAKE_SECONDS, 0);
    float reach = glms_vec3_distance(chase->camera.position, chase->camera.target);
    chase->camera.target.y +=
        reach * SHAKE_ANGLE * chase->shake * chase->shake * sinf(22 * chase->shake);
}

bool chase_camera_is_cramped(const ChaseCamera *chase, const Moment *moment)
{
    return glms_vec3_distance(chase->camera.position, raised(moment->position, CHEST_HEIGHT)) <
           CRAMPED_DISTANCE;
}
