#include "anim/mmd_ik.h"

enum { NO_AXIS = -1 };

static const float reached = 1e-5f; /* Metres. */

typedef struct Solve {
    const KzMmdRig *rig;
    const KzMmdChain *chain;
    KzTransform *locals;
    KzMmdLevel *levels;
    vec3s goal, tip; /* In the model's space. */
} Solve;

/* For a rotation of unit length; cglm's own normalises it first. */
static inline vec3s rotate(versors rotation, vec3s v)
{
    vec3s axis = kz_vec3(rotation.x, rotation.y, rotation.z);
    vec3s twice = glms_vec3_scale(glms_vec3_cross(axis, v), 2);
    return glms_vec3_add(kz_vec3_along(v, twice, rotation.w), glms_vec3_cross(axis, twice));
}

static inline KzTransform compose(const KzTransform *outer, const KzTransform *inner)
{
    vec3s offset = rotate(outer->rotation, glms_vec3_mul(outer->scale, inner->position));
    return (KzTransform){glms_vec3_add(outer->position, offset),
                         glms_quat_mul(outer->rotation, inner->rotation),
                         glms_vec3_mul(outer->scale, inner->scale)};
}

KzTransform kz_mmd_frame(const KzModelData *model, const KzTransform *locals, int node)
{
    if (node < 0) return kz_transform_resolve((KzTransform){0});
    KzTransform frame = locals[node];
    while ((node = model->nodes[node].parent) >= 0) frame = compose(&locals[node], &frame);
    return frame;
}

static void update_frames(Solve *solve)
{
    KzMmdLevel *levels = solve->levels;
    for (int i = solve->chain->height; i >= 0; i--)
        levels[i].frame = compose(&levels[i + 1].frame, &solve->locals[levels[i].bone]);
    solve->tip = levels[0].frame.position;
}

/* Limits */

static versors about(int axis, float angle)
{
    versors turn = {.w = cosf(angle / 2)};
    turn.raw[axis] = sinf(angle / 2);
    return turn;
}

/* The one axis about which a link may turn, if there is only one. */
static int hinge_axis(const KzMmdLink *link)
{
    int found = NO_AXIS;
    for (int axis = 0; link->is_limited && axis < 3; axis++) {
        if (link->low.raw[axis] == 0 && link->high.raw[axis] == 0) continue;
        if (found != NO_AXIS) return NO_AXIS;
        found = axis;
    }
    return found;
}

/* In its early rounds MMD bounces an angle back off its limit, which is what starts a straight
 * knee bending. */
static float limit_angle(const KzMmdLink *link, int axis, float angle, bool bounces)
{
    float low = link->low.raw[axis], high = link->high.raw[axis];
    float nearest = glm_clamp(angle, low, high), bounced = 2 * nearest - angle;
    return bounces && bounced >= low && bounced <= high ? bounced : nearest;
}

/* Splits a rotation into three turns, of which the middle one is about an axis that is held within
 * a right angle, and limits each. */
static versors limit_rotation(const KzMmdLink *link, versors rotation, bool bounces)
{
    static const int orders[3][3] = {{1, 0, 2}, {2, 1, 0}, {0, 2, 1}};
    const float max_sine = 0.9994f; /* 88 degrees: short of gimbal lock. */
    int middle = 0;
    while (middle < 2 && fmaxf(-link->low.raw[middle], link->high.raw[middle]) >= KZ_PI / 2)
        middle++;
    int outer = orders[middle][0], inner = orders[middle][2];
    KzAffine matrix = kz_affine_from_transform(&(KzTransform){.rotation = rotation, {{1, 1, 1}}});
    float angles[3];
    angles[middle] = asinf(glm_clamp(-matrix.rows[outer][inner], -max_sine, max_sine));
    angles[outer] = atan2f(matrix.rows[middle][inner], matrix.rows[inner][inner]);
    angles[inner] = atan2f(matrix.rows[outer][middle], matrix.rows[outer][outer]);

    versors limited = glms_quat_identity();
    for (int i = 0; i < 3; i++) {
        int axis = orders[middle][i];
        limited =
            glms_quat_mul(limited, about(axis, limit_angle(link, axis, angles[axis], bounces)));
    }
    return limited;
}

/* Descent */

static vec3s across(vec3s v, vec3s axis)
{
    return kz_vec3_along(v, axis, -glms_vec3_dot(v, axis));
}

/* Turns a link so that the tip points at the goal, as far as its limits and `most` radians let. */
static void turn_link(Solve *solve, const KzMmdLink *link, float most, bool is_early)
{
    const float least_sine = 1e-6f;
    versors *rotation = &solve->locals[link->bone].rotation;
    versors parent = solve->levels[link->level + 1].frame.rotation;
    vec3s pivot = solve->levels[link->level].frame.position;
    vec3s from = rotate(glms_quat_conjugate(parent), glms_vec3_sub(solve->tip, pivot));
    vec3s to = rotate(glms_quat_conjugate(parent), glms_vec3_sub(solve->goal, pivot));
    vec3s arm = rotate(glms_quat_conjugate(*rotation), from);

    int hinge = hinge_axis(link);
    vec3s only = solve->rig->bones[link->bone].fixed_axis;
    if (hinge != NO_AXIS) only = kz_vec3(hinge == 0, hinge == 1, hinge == 2);
    from = across(from, only);
    to = across(to, only);
    vec3s axis = glms_vec3_cross(from, to);
    float sine = glms_vec3_norm(axis), cosine = glms_vec3_dot(from, to);
    versors turned = *rotation;
    if (sine > least_sine * fabsf(cosine) && sine > FLT_MIN) {
        float half = fminf(atan2f(sine, cosine), most) / 2;
        axis = glms_vec3_scale(axis, sinf(half) / sine);
        turned = glms_quat_mul(glms_quat_init(axis.x, axis.y, axis.z, cosf(half)), turned);
    }
    *rotation =
        link->is_limited ? limit_rotation(link, turned, is_early) : glms_quat_normalize(turned);
    solve->tip = glms_vec3_add(pivot, rotate(parent, rotate(*rotation, arm)));
}

static void run_round(Solve *solve, bool is_early)
{
    const KzMmdChain *chain = solve->chain;
    for (int i = 0; i < chain->link_count; i++) {
        /* A turn leaves the frames above it as they were. */
        if (i > 0 && chain->links[i].level <= chain->links[i - 1].level) update_frames(solve);
        turn_link(solve, &chain->links[i], chain->step_limit * (float)(i + 1), is_early);
    }
    update_frames(solve);
}

void kz_mmd_chain_solve(const KzModelData *model, const KzMmdChain *chain, KzTransform *locals,
                        KzMmdLevel *levels)
{
    Solve solve = {model->mmd, chain, locals, levels,
                   kz_mmd_frame(model, locals, chain->goal).position};
    int bone = chain->tip;
    for (int i = 0; i <= chain->height; i++, bone = model->nodes[bone].parent)
        levels[i].bone = bone;
    levels[chain->height + 1].frame = kz_mmd_frame(model, locals, bone);
    update_frames(&solve);

    for (int round = 0; round < chain->rounds; round++) {
        vec3s before = solve.tip;
        if (glms_vec3_distance2(before, solve.goal) < reached * reached) return;
        bool is_early = round < chain->rounds / 2;
        run_round(&solve, is_early);
        if (!is_early && glms_vec3_distance2(before, solve.tip) < reached * reached) return;
    }
}
