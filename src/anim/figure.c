#include "anim/figure.h"

#include "anim/recognize.h"
#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

static vec3s nearest_axis(vec3s direction)
{
    int longest = 0;
    for (int i = 1; i < 3; i++)
        if (fabsf(direction.raw[i]) > fabsf(direction.raw[longest])) longest = i;
    vec3s axis = {0};
    axis.raw[longest] = copysignf(1, direction.raw[longest]);
    return axis;
}

/* Files are laid out along axes, so any lean that is left is the character's own. */
static versors find_facing(const vec3s *rest)
{
    vec3s feet = glms_vec3_center(rest[KZ_BONE_LEFT_FOOT], rest[KZ_BONE_RIGHT_FOOT]);
    vec3s up = nearest_axis(glms_vec3_sub(rest[KZ_BONE_HEAD], feet));
    versors stand = kz_turn_between(up, kz_vec3(0, 1, 0));
    vec3s across = glms_vec3_sub(rest[KZ_BONE_LEFT_UPPER_ARM], rest[KZ_BONE_RIGHT_UPPER_ARM]);
    vec3s left = nearest_axis(glms_quat_rotatev(stand, across));
    return glms_quat_mul(kz_quat_from_yaw(atan2f(left.z, left.x)), stand);
}

/* The way that a bone points in a T-pose, or zero if it keeps the way that it has. */
static vec3s t_direction(int bone)
{
    for (int side = KZ_SIDE_LEFT; side <= KZ_SIDE_RIGHT; side++) {
        int arm = kz_arm_bone(side), leg = kz_leg_bone(side);
        if (bone == arm || bone == arm + KZ_LIMB_LOWER)
            return kz_vec3(side == KZ_SIDE_LEFT ? 1 : -1, 0, 0);
        if (bone == leg || bone == leg + KZ_LIMB_LOWER) return kz_vec3(0, -1, 0);
    }
    return glms_vec3_zero();
}

static void straighten(KzFigure *figure, const vec3s *rest, bool trust_rest)
{
    for (int bone = 0; bone < KZ_BONE_COUNT; bone++) {
        int parent = kz_bone_parent(bone);
        /* However the legs are spread at rest, the soles are flat. */
        bool is_foot = bone == KZ_BONE_LEFT_FOOT || bone == KZ_BONE_RIGHT_FOOT;
        versors turn = parent < 0 || is_foot ? figure->facing : figure->straighten[parent];
        vec3s wanted = t_direction(bone);
        if (!trust_rest && !glms_vec3_eq(wanted, 0)) {
            vec3s along = glms_quat_rotatev(turn, glms_vec3_sub(rest[bone + 1], rest[bone]));
            turn = glms_quat_mul(kz_turn_between(along, wanted), turn);
        }
        figure->straighten[bone] = turn;
    }
}

static void place_t_pose(KzFigure *figure, const vec3s *rest)
{
    figure->places[KZ_BONE_HIPS] = glms_quat_rotatev(figure->facing, rest[KZ_BONE_HIPS]);
    for (int bone = KZ_BONE_HIPS + 1; bone < KZ_BONE_COUNT; bone++) {
        int parent = kz_bone_parent(bone);
        vec3s offset = glms_vec3_sub(rest[bone], rest[parent]);
        figure->places[bone] = glms_vec3_add(figure->places[parent],
                                             glms_quat_rotatev(figure->straighten[parent], offset));
    }
    /* Straightened legs are longer, and the ankles must stay as high as they were. */
    float ankle = glms_quat_rotatev(figure->facing, rest[KZ_BONE_LEFT_FOOT]).y;
    float lift = ankle - figure->places[KZ_BONE_LEFT_FOOT].y;
    for (int bone = 0; bone < KZ_BONE_COUNT; bone++) figure->places[bone].y += lift;
}

/* Without toes, a foot rolls on whatever node is furthest ahead of it, such as MMD's つま先. */
static vec3s find_ball(const KzFigure *figure, const KzModelData *model, const KzAffine *matrices,
                       int foot)
{
    const float least_ahead = 0.02f, usual_ahead = 0.14f; /* In leg lengths. */
    vec3s ankle = kz_matrix_place(&matrices[figure->nodes[foot]]), ball = {0};
    int toes = figure->nodes[foot + 1];
    for (int node = 0; node < model->node_count; node++) {
        if (toes >= 0 ? node != toes : model->nodes[node].parent != figure->nodes[foot]) continue;
        vec3s offset = glms_vec3_sub(kz_matrix_place(&matrices[node]), ankle);
        offset = glms_quat_rotatev(figure->facing, offset);
        if (offset.z > ball.z) ball = offset;
    }
    if (ball.z > least_ahead * figure->leg_length) return ball;
    return kz_vec3(0, figure->floor - figure->places[foot].y, usual_ahead * figure->leg_length);
}

static void measure_legs(KzFigure *figure, const KzModelData *model, const KzAffine *matrices)
{
    const float usual_ankle = 0.1f; /* Its height, in leg lengths. */
    const float usual_heel = 0.55f; /* How far it is behind the ankle, if the ball is 1 ahead. */
    const vec3s *leg = figure->places + KZ_BONE_LEFT_UPPER_LEG;
    figure->leg_length = glms_vec3_distance(leg[KZ_LIMB_UPPER], leg[KZ_LIMB_LOWER]) +
                         glms_vec3_distance(leg[KZ_LIMB_LOWER], leg[KZ_LIMB_END]);
    float ankle = leg[KZ_LIMB_END].y;
    bool stands_on_origin = ankle >= 0 && ankle < figure->leg_length;
    figure->floor = stands_on_origin ? 0 : ankle - usual_ankle * figure->leg_length;
    for (int side = KZ_SIDE_LEFT; side <= KZ_SIDE_RIGHT; side++) {
        figure->balls[side] = find_ball(figure, model, matrices, kz_leg_bone(side) + KZ_LIMB_END);
        figure->heels[side] =
            kz_vec3(0, figure->floor - ankle, -usual_heel * figure->balls[side].z);
    }
}

KzFigure *kz_figure_create(const KzModelData *model, bool trust_rest)
{
    const float shortest_leg = 1e-5f;
    if (!kz_bones_are_enough(model->humanoid)) return NULL;
    KzFigure *figure = KZ_NEW(KzFigure);
    memcpy(figure->nodes, model->humanoid, sizeof figure->nodes);
    KzAffine *matrices = kz_rest_matrices(model);
    vec3s rest[KZ_BONE_COUNT] = {0};
    for (int bone = 0; bone < KZ_BONE_COUNT; bone++) {
        int node = figure->nodes[bone];
        rest[bone] = node >= 0 ? kz_matrix_place(&matrices[node]) : rest[kz_bone_parent(bone)];
    }
    figure->facing = find_facing(rest);
    straighten(figure, rest, trust_rest);
    for (int bone = 0; bone < KZ_BONE_COUNT; bone++)
        figure->t_rotations[bone] = glms_quat_mul(figure->straighten[bone],
                                                  kz_node_rotation(matrices, figure->nodes[bone]));
    place_t_pose(figure, rest);
    measure_legs(figure, model, matrices);
    free(matrices);
    if (figure->leg_length > shortest_leg && isfinite(figure->leg_length)) return figure;
    free(figure);
    return NULL;
}

void kz_figure_destroy(KzFigure *figure)
{
    if (figure) kz_arena_free(&figure->arena);
    free(figure);
}

versors kz_figure_turn(const KzFigure *figure, const KzAffine *matrices, int bone)
{
    return glms_quat_mul(kz_node_rotation(matrices, figure->nodes[bone]),
                         glms_quat_conjugate(figure->t_rotations[bone]));
}
