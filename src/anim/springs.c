/* VRM's spring bones. Each bone's tail is a point with inertia, held at the bone's length. */
#include "anim/skeleton.h"
#include "anim/sway_solver.h"
#include "core/memory.h"
#include "formats/vrm.h"

#include <stdlib.h>

/* In the space of its spring's centre, or else in sway space. */
typedef struct Tail {
    vec3s now, before;
} Tail;

typedef struct Springs {
    const KzModelData *model;
    Tail *tails;
    KzColliderData *placed; /* The colliders, in sway space. */
    int *spring_of;         /* For each node, or -1. */
    bool *is_loose;         /* For each node: it swings, or hangs from one that does. */
} Springs;

static void *create(const KzModelData *model, bool *swayed)
{
    const KzVrmRig *rig = model->vrm;
    if (!rig || !rig->spring_count) return NULL;
    Springs *springs = KZ_NEW(Springs);
    *springs = (Springs){model, kz_alloc(rig->spring_count, sizeof(Tail)),
                         kz_alloc(rig->collider_count, sizeof(KzColliderData)),
                         kz_alloc(model->node_count, sizeof(int)),
                         kz_alloc(model->node_count, sizeof(bool))};
    for (int node = 0; node < model->node_count; node++) springs->spring_of[node] = -1;
    for (int i = 0; i < rig->spring_count; i++) {
        springs->spring_of[rig->springs[i].node] = i;
        swayed[rig->springs[i].node] = true;
    }
    for (int i = 0; i < model->node_count; i++) {
        int node = model->order[i], parent = model->nodes[node].parent;
        springs->is_loose[node] = swayed[node] || (parent >= 0 && springs->is_loose[parent]);
    }
    return springs;
}

static void destroy(void *state)
{
    Springs *springs = state;
    free(springs->tails);
    free(springs->placed);
    free(springs->spring_of);
    free(springs->is_loose);
    free(springs);
}

/* Colliders */

static float mean_scale(const KzAffine *matrix)
{
    float sum = 0;
    for (int axis = 0; axis < 3; axis++) sum += glms_vec3_norm2(kz_affine_column(matrix, axis));
    return sqrtf(sum / 3);
}

static void place_colliders(Springs *springs, const KzAffine *matrices, bool loose_ones)
{
    const KzVrmRig *rig = springs->model->vrm;
    for (int i = 0; i < rig->collider_count; i++) {
        KzColliderData collider = rig->colliders[i];
        if (springs->is_loose[collider.node] != loose_ones) continue;
        const KzAffine *matrix = &matrices[collider.node];
        collider.start = kz_affine_point(matrix, collider.start);
        collider.end = kz_affine_point(matrix, collider.end);
        collider.radius *= mean_scale(matrix);
        if (collider.is_plane)
            collider.normal = glms_vec3_normalize(kz_affine_direction(matrix, collider.normal));
        springs->placed[i] = collider;
    }
}

/* Moves a ball to the side of a collider where it belongs, and says whether it had to. */
static bool push_out(const KzColliderData *collider, float radius, vec3s *ball)
{
    vec3s away = glms_vec3_sub(*ball, collider->start);
    if (collider->is_plane) {
        float depth = radius - glms_vec3_dot(away, collider->normal);
        if (depth > 0) *ball = kz_vec3_along(*ball, collider->normal, depth);
        return depth > 0;
    }
    vec3s axis = glms_vec3_sub(collider->end, collider->start);
    float along = glms_vec3_dot(away, axis);
    if (along > 0) away = kz_vec3_along(away, axis, -fminf(along / glms_vec3_norm2(axis), 1));
    float limit =
        collider->holds_inside ? fmaxf(collider->radius - radius, 0) : collider->radius + radius;
    float gap = glms_vec3_norm2(away) - limit * limit;
    if (collider->holds_inside ? gap <= 0 : gap >= 0) return false;
    *ball = glms_vec3_add(glms_vec3_sub(*ball, away), glms_vec3_scale_as(away, limit));
    return true;
}

/* Tails */

static vec3s from_center(const KzSpringData *spring, const KzAffine *matrices, vec3s point)
{
    return spring->center < 0 ? point : kz_affine_point(&matrices[spring->center], point);
}

static vec3s to_center(const KzSpringData *spring, const KzAffine *matrices, vec3s point)
{
    if (spring->center >= 0) kz_affine_undo(&matrices[spring->center], point, &point);
    return point;
}

static void reset(void *state, const KzSwayTick *tick)
{
    Springs *springs = state;
    const KzVrmRig *rig = springs->model->vrm;
    for (int i = 0; i < rig->spring_count; i++) {
        const KzSpringData *spring = &rig->springs[i];
        vec3s tail = kz_affine_point(&tick->matrices[spring->node], spring->tail);
        tail = to_center(spring, tick->matrices, tail);
        springs->tails[i] = (Tail){tail, tail};
    }
    place_colliders(springs, tick->matrices, true);
}

static void carry(void *state, KzTransform move)
{
    Springs *springs = state;
    const KzVrmRig *rig = springs->model->vrm;
    for (int i = 0; i < rig->spring_count; i++) {
        Tail *tail = &springs->tails[i];
        if (rig->springs[i].center < 0)
            *tail =
                (Tail){kz_transform_point(move, tail->now), kz_transform_point(move, tail->before)};
    }
    for (int i = 0; i < rig->collider_count; i++) {
        springs->placed[i].start = kz_transform_point(move, springs->placed[i].start);
        springs->placed[i].end = kz_transform_point(move, springs->placed[i].end);
    }
}

static vec3s at_length(vec3s head, vec3s tail, float length)
{
    return glms_vec3_add(head, glms_vec3_scale_as(glms_vec3_sub(tail, head), length));
}

/* Returns where the tail now is, in sway space. */
static vec3s move_tail(Springs *springs, int index, const KzSwayTick *tick)
{
    const KzSpringData *spring = &springs->model->vrm->springs[index];
    const KzAffine *matrix = &tick->matrices[spring->node];
    Tail *tail = &springs->tails[index];
    vec3s head = kz_affine_column(matrix, 3), bone = kz_affine_direction(matrix, spring->tail);
    float length = glms_vec3_norm(bone), radius = spring->radius * mean_scale(matrix);

    /* Drag is the air's, so it brings the tail toward the speed of the wind. */
    vec3s next = kz_vec3_along(tail->now, glms_vec3_sub(tail->now, tail->before), 1 - spring->drag);
    vec3s drift = kz_vec3_along(spring->gravity, tick->wind, spring->drag);
    drift = kz_vec3_along(drift, glms_vec3_normalize(bone), spring->stiffness);
    next = kz_vec3_along(from_center(spring, tick->matrices, next), drift, KZ_TICK);
    next = at_length(head, next, length);
    for (int i = 0; i < spring->collider_count; i++)
        if (push_out(&springs->placed[spring->colliders[i]], radius, &next))
            next = at_length(head, next, length);

    bool is_lost = !isfinite(glms_vec3_norm2(next));
    if (is_lost) next = glms_vec3_add(head, bone);
    vec3s kept = to_center(spring, tick->matrices, next);
    *tail = (Tail){kept, is_lost ? kept : tail->now};
    return next;
}

static void swing(Springs *springs, int index, KzSwayTick *tick)
{
    const KzSpringData *spring = &springs->model->vrm->springs[index];
    KzAffine *matrix = &tick->matrices[spring->node];
    vec3s goal;
    if (!kz_affine_undo(matrix, move_tail(springs, index, tick), &goal) ||
        !isfinite(glms_vec3_norm2(goal)))
        return;
    KzTransform turn = {.rotation = kz_turn_between(spring->tail, goal), .scale = glms_vec3_one()};
    KzAffine turn_matrix = kz_affine_from_transform(&turn);
    KzTransform *local = &tick->locals[spring->node];
    local->rotation = glms_quat_mul(local->rotation, turn.rotation);
    *matrix = kz_affine_multiply(matrix, &turn_matrix);
}

static void step(void *state, KzSwayTick *tick)
{
    Springs *springs = state;
    const KzModelData *model = springs->model;
    place_colliders(springs, tick->matrices, false);
    for (int i = 0; i < model->node_count; i++) {
        int node = model->order[i], parent = model->nodes[node].parent;
        if (parent >= 0 && springs->is_loose[parent]) {
            KzAffine local = kz_affine_from_transform(&tick->locals[node]);
            tick->matrices[node] = kz_affine_multiply(&tick->matrices[parent], &local);
        }
        if (springs->spring_of[node] >= 0) swing(springs, springs->spring_of[node], tick);
    }
    /* Colliders that swing are met where they were a tick ago. */
    place_colliders(springs, tick->matrices, true);
}

/* The colliders, and then the tails. */
static bool get_shape(const void *state, int index, KzSwayShape *shape)
{
    const KzVrmRig *rig = ((const Springs *)state)->model->vrm;
    if (index >= rig->collider_count + rig->spring_count) return false;
    if (index >= rig->collider_count) {
        const KzSpringData *spring = &rig->springs[index - rig->collider_count];
        *shape = (KzSwayShape){KZ_SWAY_SPHERE, spring->node,
                               kz_transform_resolve((KzTransform){spring->tail}),
                               kz_vec3(spring->radius, 0, 0), true};
        return true;
    }
    const KzColliderData *collider = &rig->colliders[index];
    vec3s axis = glms_vec3_sub(collider->end, collider->start);
    float half = glms_vec3_norm(axis) / 2;
    KzTransform transform = {
        glms_vec3_center(collider->start, collider->end),
        kz_turn_between(kz_vec3(0, 1, 0), collider->is_plane ? collider->normal : axis),
        glms_vec3_one()};
    KzSwayShapeKind kind = half > 0 ? KZ_SWAY_CAPSULE : KZ_SWAY_SPHERE;
    *shape = (KzSwayShape){collider->is_plane ? KZ_SWAY_PLANE : kind, collider->node, transform,
                           kz_vec3(collider->radius, half, 0)};
    return true;
}

const KzSwaySolver kz_spring_solver = {create, destroy, reset, carry, step, get_shape};
