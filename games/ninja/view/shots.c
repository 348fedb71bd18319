#include "view/shots.h"

#include "sim/vectors.h"

#define CALM_SPEED 4.0f /* m/s. */
#define RUSH_SPEED 34.0f
#define RUSH_LIFT 0.55f /* Metres. At speed it looks over his head, so that he hides less. */
#define GROUND_LAG 0.05f
#define SWING_LAG 0.12f

static Shot chase_shot(const Moment *moment)
{
    float rush = ramp(glms_vec3_norm(moment->velocity), CALM_SPEED, RUSH_SPEED);
    return (Shot){3, kz_vec3(0, 1.28f + RUSH_LIFT * rush, 0), .rush = rush,
                  .lag = moment->chain_out ? SWING_LAG : GROUND_LAG};
}

/* It stands off from the wall, and looks up it as far as he is climbing. */
static Shot wall_shot(const Moment *moment)
{
    Shot shot = chase_shot(moment);
    float climb = glm_clamp_zo(glms_vec3_normalize(moment->velocity).y);
    shot.length = glm_lerp(3.2f, 3.6f, climb);
    shot.focus = raised(glms_vec3_scale(moment->wall_normal, 0.7f), 1.4f);
    shot.pitch = -38 * DEGREES * climb * climb;
    return shot;
}

/* From behind he would hide his own blows. */
static Shot car_shot(float length, float height, float pitch, float orbit)
{
    return (Shot){length, kz_vec3(0, height, 0), pitch * DEGREES, orbit * DEGREES, .rush = 0.15f};
}

static Shot victory_shot(const Moment *moment, float heading)
{
    float in_front = kz_angle_wrap(moment->facing + KZ_PI - heading);
    return (Shot){2.6f, kz_vec3(0, 1.15f, 0), -4 * DEGREES,
                  in_front - copysignf(20 * DEGREES, in_front)};
}

Shot shot_for(const Moment *moment, float heading)
{
    if (kz_animator_clip(&moment->animator) == CLIP_VICTORY) return victory_shot(moment, heading);
    Shot shot = chase_shot(moment);
    switch (moment->state) {
    case HERO_WALL: return wall_shot(moment);
    case HERO_FLY: return (Shot){3.6f, kz_vec3(0, 1.3f, 0), 8 * DEGREES, .rush = 0.8f};
    case HERO_RIDE: return car_shot(3.3f, 0.7f, 10, 58);
    case HERO_FINISH: return car_shot(3.7f, 1.1f, 0, 122);
    case HERO_THROWN:
    case HERO_GET_UP: return (Shot){3.6f, kz_vec3(0, 0.85f, 0), 14 * DEGREES, .lag = GROUND_LAG};
    case HERO_ROLL: shot.focus.y = 1.1f; return shot;
    default: return shot;
    }
}

Shot shot_ease(Shot shot, Shot goal, float dt)
{
    float share = kz_smoothing(0.16f, dt), slowly = kz_smoothing(0.27f, dt);
    return (Shot){.length = glm_lerp(shot.length, goal.length, share),
                  .focus = glms_vec3_lerp(shot.focus, goal.focus, share),
                  .pitch = glm_lerp(shot.pitch, goal.pitch, share),
                  .orbit = glm_lerp(shot.orbit, goal.orbit, share),
                  .rush = glm_lerp(shot.rush, goal.rush, slowly),
                  .lag = glm_lerp(shot.lag, goal.lag, slowly)};
}
