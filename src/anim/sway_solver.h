/* What moves a model's loose parts: VRM springs, or MMD's bodies and joints.
 *
 * A solver works in sway space, which is in the model's own units with +Y up, so it never sees the
 * character's scale. Its driver (character/sway.h) does the timing, the blending between ticks and
 * the settling, moves the model through sway space at a tame speed, and hides teleports. */
#pragma once

#include "formats/model.h"

/* The animated pose at one tick. A solver may overwrite both arrays. */
typedef struct KzSwayTick {
    KzTransform *locals;      /* For each node. A step leaves its result here. */
    KzAffine *matrices;       /* From each node's space to sway space. */
    const float *expressions; /* Their final weights. */
    vec3s wind;               /* Metres a second. */
} KzSwayTick;

typedef enum KzSwayShapeKind {
    KZ_SWAY_SPHERE,
    KZ_SWAY_CAPSULE,
    KZ_SWAY_BOX,
    KZ_SWAY_PLANE,
} KzSwayShapeKind;

/* A collider, for showing. */
typedef struct KzSwayShape {
    KzSwayShapeKind kind;
    int node;              /* That it moves with, or -1 for the model itself. */
    KzTransform transform; /* In that node's space. A capsule lies along Y, and a plane faces +Y. */
    vec3s size;    /* A box's half sides; or the radius, and half a capsule's straight part. */
    bool is_loose; /* It is moved by the simulation, not by the animation. */
} KzSwayShape;

typedef struct KzSwaySolver {
    /* NULL if the model has nothing for this solver. Sets `swayed` for each node that it moves. */
    void *(*create)(const KzModelData *model, bool *swayed);
    void (*destroy)(void *state);

    /* Puts everything where the animated pose has it, at rest. */
    void (*reset)(void *state, const KzSwayTick *tick);

    /* Moves everything rigidly, turning velocities with it, as though it had always been there. */
    void (*carry)(void *state, KzTransform move);

    /* Advances by KZ_TICK. */
    void (*step)(void *state, KzSwayTick *tick);

    /* Fills in one of the colliders. False once `index` is past the last. */
    bool (*shape)(const void *state, int index, KzSwayShape *shape);
} KzSwaySolver;

extern const KzSwaySolver kz_spring_solver;
