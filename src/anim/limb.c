#include "anim/limb.h"

static vec3s across(vec3s vector, vec3s axis)
{
    return kz_vec3_along(vector, axis, -glms_vec3_dot(vector, axis));
}

KzLimbTurns kz_limb_solve(const vec3s joints[3], vec3s goal, vec3s bend)
{
    const float bend_weight = 0.1f; /* In limb lengths. */
    vec3s upper = glms_vec3_sub(joints[1], joints[0]), lower = glms_vec3_sub(joints[2], joints[1]);
    vec3s to_goal = glms_vec3_sub(goal, joints[0]), axis = glms_vec3_normalize(to_goal);
    float a = glms_vec3_norm(upper), b = glms_vec3_norm(lower);
    float distance = glm_clamp(glms_vec3_norm(to_goal), fabsf(a - b), a + b);
    if (!(distance > 0)) return (KzLimbTurns){glms_quat_identity(), glms_quat_identity()};

    versors swing = kz_turn_between(glms_vec3_add(upper, lower), to_goal);
    vec3s pole = glms_quat_rotatev(swing, kz_vec3_along(upper, bend, bend_weight * (a + b)));
    float along = (distance * distance + a * a - b * b) / (2 * distance);
    vec3s middle =
        kz_vec3_along(glms_vec3_scale(axis, along), glms_vec3_normalize(across(pole, axis)),
                      sqrtf(fmaxf(a * a - along * along, 0)));

    KzLimbTurns turns;
    turns.upper = glms_quat_mul(kz_turn_between(glms_quat_rotatev(swing, upper), middle), swing);
    vec3s wanted = glms_vec3_sub(glms_vec3_scale(axis, distance), middle);
    turns.lower =
        glms_quat_mul(kz_turn_between(glms_quat_rotatev(turns.upper, lower), wanted), turns.upper);
    return turns;
}
