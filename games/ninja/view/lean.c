#include "view/lean.h"

#include "sim/vectors.h"

#define HALF_LIFE 0.06f /* Seconds. */
#define HANG_CENTER                                                                               \
    1.15f                  /* On the chain he leans about this height, and so stays in the frame. \
                            */
#define CHAIN_LEAN 0.72f   /* The share of the chain's slant that his body takes. */
#define BANK_GRAVITY 55.0f /* m/s² of turning that would bank him by 45 degrees. */
#define MAX_BANK 0.4f      /* As a slope. */
#define SUDDEN_TURN 0.5f   /* Radians in one frame. */
#define WALL_RISE 1.1f     /* The slope of his body when he runs level along a wall. */
#define WALL_FOOTING 0.4f  /* Metres above the simulation's feet at which his own meet a wall. */

static const vec3s UPRIGHT = {{0, 1, 0}};

/* The wall is his floor. Tipping him on to it turns "into the wall" into "up it". */
static Lean against_wall(const Moment *moment)
{
    vec3s normal = moment->wall_normal, velocity = moment->velocity;
    vec3s along = kz_vec3_along(level(velocity), normal, -glms_vec3_dot(velocity, normal));
    vec3s course = glms_vec3_normalize(kz_vec3_along(along, normal, -fmaxf(velocity.y, 0.01f)));
    float sideways = 1 + glms_vec3_dot(course, normal);
    return (Lean){.up = glms_vec3_normalize(raised(normal, WALL_RISE * sideways)),
                  .offset = raised(glms_vec3_scale(normal, -HERO_RADIUS), WALL_FOOTING),
                  .yaw = kz_angle_wrap(yaw_of(course) - moment->facing)};
}

static Lean in_the_open(const Moment *moment, float turn_rate)
{
    vec3s up = UPRIGHT;
    if (moment->chain_out) {
        vec3s chain = glms_vec3_normalize(glms_vec3_sub(moment->anchor, moment->position));
        up = glms_vec3_lerp(up, chain, CHAIN_LEAN * moment->chain_reach);
    }
    float bank = turn_rate * level_length(moment->velocity) / BANK_GRAVITY;
    up = kz_vec3_along(up, direction_of(moment->facing + KZ_PI / 2),
                       glm_clamp(bank, -MAX_BANK, MAX_BANK));
    up = glms_vec3_normalize(up);
    float center = moment->chain_out ? HANG_CENTER : 0;
    return (Lean){.up = up, .offset = glms_vec3_scale(glms_vec3_sub(UPRIGHT, up), center)};
}

KzTransform lean_update(Lean *lean, const Moment *moment, float dt)
{
    if (glms_vec3_eq(lean->up, 0)) *lean = (Lean){.up = UPRIGHT, .facing = moment->facing};
    bool on_wall = moment->state == HERO_WALL;
    float turned = kz_angle_wrap(moment->facing - lean->facing);
    Lean goal = on_wall ? against_wall(moment) : in_the_open(moment, dt > 0 ? turned / dt : 0);
    /* The facing jumps as he meets or leaves a wall, and his body must not. */
    if (on_wall || fabsf(turned) > SUDDEN_TURN) lean->yaw -= turned;

    float share = kz_smoothing(HALF_LIFE, dt);
    lean->facing = moment->facing;
    lean->up = glms_vec3_normalize(glms_vec3_lerp(lean->up, goal.up, share));
    lean->offset = glms_vec3_lerp(lean->offset, goal.offset, share);
    lean->yaw = turn_toward(lean->yaw, goal.yaw, share, KZ_PI);

    /* The least turn from +Y to `up`. cglm's own would snap small ones to none. */
    vec3s up = lean->up;
    versors tilt = glms_quat_normalize(glms_quat_init(up.z, 0, -up.x, 1 + up.y));
    return (KzTransform){glms_vec3_add(moment->position, lean->offset),
                         glms_quat_mul(tilt, kz_quat_from_yaw(moment->facing + lean->yaw))};
}
