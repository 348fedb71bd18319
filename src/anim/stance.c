/* Carrying one moment from one figure to another. */
#include "anim/figure.h"

#include "anim/limb.h"

void kz_stance_read(KzStance *stance, const KzFigure *figure, const KzAffine *matrices)
{
    for (int bone = 0; bone < KZ_BONE_COUNT; bone++) {
        int node = figure->nodes[bone], parent = kz_bone_parent(bone);
        stance->turns[bone] =
            node < 0 ? stance->turns[parent]
                     : glms_quat_mul(figure->facing, kz_figure_turn(figure, matrices, bone));
        stance->places[bone] =
            node < 0 ? stance->places[parent]
                     : glms_quat_rotatev(figure->facing, kz_matrix_place(&matrices[node]));
    }
}

void kz_stance_place(KzStance *stance, const KzFigure *figure, vec3s hips)
{
    stance->places[KZ_BONE_HIPS] = hips;
    for (int bone = KZ_BONE_HIPS + 1; bone < KZ_BONE_COUNT; bone++) {
        int parent = kz_bone_parent(bone);
        vec3s offset = glms_vec3_sub(figure->places[bone], figure->places[parent]);
        stance->places[bone] =
            glms_vec3_add(stance->places[parent], glms_quat_rotatev(stance->turns[parent], offset));
    }
}

void kz_stance_copy(KzStance *stance, const KzFigure *to, const KzStance *source,
                    const KzFigure *from)
{
    stance->turns[KZ_BONE_HIPS] = source->turns[KZ_BONE_HIPS];
    for (int bone = KZ_BONE_HIPS + 1; bone < KZ_BONE_COUNT; bone++) {
        int parent = kz_bone_parent(bone);
        versors own = kz_turn_after(source->turns[parent], source->turns[bone]);
        stance->turns[bone] =
            to->nodes[bone] < 0 ? stance->turns[parent] : glms_quat_mul(stance->turns[parent], own);
    }
    float height = from->places[KZ_BONE_HIPS].y;
    float scale = height > 0 ? to->places[KZ_BONE_HIPS].y / height : 1;
    kz_stance_place(stance, to, glms_vec3_scale(source->places[KZ_BONE_HIPS], scale));
}

/* The top of a shorter spine takes the whole bend, so that the shoulders still face the same way.
 */
static void take_turns(KzStance *stance, const KzFigure *to, const KzStance *source)
{
    int top = KZ_BONE_UPPER_CHEST;
    while (top > KZ_BONE_SPINE && to->nodes[top] < 0) top--;
    for (int bone = 0; bone < KZ_BONE_COUNT; bone++)
        stance->turns[bone] = to->nodes[bone] < 0 ? stance->turns[kz_bone_parent(bone)]
                              : bone == top       ? source->turns[KZ_BONE_UPPER_CHEST]
                                                  : source->turns[bone];
}

static vec3s between_legs(const vec3s *places, int joint)
{
    return glms_vec3_center(places[KZ_BONE_LEFT_UPPER_LEG + joint],
                            places[KZ_BONE_RIGHT_UPPER_LEG + joint]);
}

/* A point near the source's feet, as it lies near the other figure's. */
static vec3s carry_point(vec3s point, const KzFigure *to, const KzFigure *from)
{
    vec3s offset = glms_vec3_sub(point, between_legs(from->places, KZ_LIMB_END));
    return kz_vec3_along(between_legs(to->places, KZ_LIMB_END), offset,
                         to->leg_length / from->leg_length);
}

/* 1 for a point that is `height` above the ground, if it is low enough to touch it; fading to 0. */
static float nearness(const KzFigure *figure, float height)
{
    const float airborne = 0.3f; /* In leg lengths. */
    return glm_clamp_zo(2 - 2 * height / (airborne * figure->leg_length));
}

/* A foot rolls on its ball while the heel is up, and on its heel otherwise. That point must move as
 * the source's does, so a foot of another size takes its ankle along another path. */
static vec3s ankle_goal(const KzFigure *to, const KzStance *source, const KzFigure *from, int side)
{
    const float changeover = 0.05f; /* The sine of the pitch, from all heel to all ball. */
    int foot = kz_leg_bone(side) + KZ_LIMB_END;
    versors turn = source->turns[foot];
    float on_ball = glm_clamp_zo(-glms_quat_rotatev(turn, kz_vec3(0, 0, 1)).y / changeover);
    vec3s pivot = glms_vec3_lerp(from->heels[side], from->balls[side], on_ball);
    float height = source->places[foot].y + glms_quat_rotatev(turn, pivot).y - from->floor;
    vec3s longer = kz_vec3_along(glms_vec3_lerp(to->heels[side], to->balls[side], on_ball), pivot,
                                 -to->leg_length / from->leg_length);

    vec3s left = glms_quat_rotatev(turn, kz_vec3(1, 0, 0));
    vec3s flat = glms_quat_rotatev(kz_quat_from_yaw(atan2f(-left.z, left.x)), longer);
    vec3s goal =
        kz_vec3_along(carry_point(source->places[foot], to, from),
                      glms_vec3_sub(flat, glms_quat_rotatev(turn, longer)), nearness(from, height));

    /* Wider hips stand wider. */
    float wider = to->places[foot].x - carry_point(from->places[foot], to, from).x;
    return kz_vec3_along(goal, kz_vec3(left.x, 0, left.z), wider);
}

/* How far the hips must sink for a foot that is on the ground to reach its goal. */
static float sink_to_reach(const KzFigure *figure, const KzStance *stance, vec3s goal, int side)
{
    const float deepest = 0.08f; /* In leg lengths. */
    int leg = kz_leg_bone(side);
    float length = figure->leg_length;
    vec3s span = glms_vec3_sub(stance->places[leg], goal);
    float tallest = sqrtf(fmaxf(length * length - span.x * span.x - span.z * span.z, 0));
    return glm_clamp(span.y - tallest, 0, deepest * length) *
           nearness(figure, goal.y - figure->places[leg + KZ_LIMB_END].y);
}

static void bend_leg(KzStance *stance, vec3s goal, int side)
{
    int leg = kz_leg_bone(side);
    versors *turns = stance->turns + leg;
    vec3s ahead = glms_quat_rotatev(turns[KZ_LIMB_UPPER], kz_vec3(0, 0, 1));
    KzLimbTurns bent = kz_limb_solve(stance->places + leg, goal, ahead);
    turns[KZ_LIMB_UPPER] = glms_quat_mul(bent.upper, turns[KZ_LIMB_UPPER]);
    turns[KZ_LIMB_LOWER] = glms_quat_mul(bent.lower, turns[KZ_LIMB_LOWER]);
}

void kz_stance_fit(KzStance *stance, const KzFigure *to, const KzStance *source,
                   const KzFigure *from)
{
    take_turns(stance, to, source);
    /* Rigs put the hips bone at all heights, but the hip joints are where the legs begin. */
    kz_stance_place(stance, to, glms_vec3_zero());
    vec3s hips = glms_vec3_sub(carry_point(between_legs(source->places, KZ_LIMB_UPPER), to, from),
                               between_legs(stance->places, KZ_LIMB_UPPER));
    kz_stance_place(stance, to, hips);

    vec3s goals[2];
    float sink = 0;
    for (int side = KZ_SIDE_LEFT; side <= KZ_SIDE_RIGHT; side++) {
        goals[side] = ankle_goal(to, source, from, side);
        sink = fmaxf(sink, sink_to_reach(to, stance, goals[side], side));
    }
    hips.y -= sink;
    kz_stance_place(stance, to, hips);
    for (int side = KZ_SIDE_LEFT; side <= KZ_SIDE_RIGHT; side++)
        bend_leg(stance, goals[side], side);
    kz_stance_place(stance, to, hips);
}
