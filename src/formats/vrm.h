/* What a VRM adds to a glTF model's nodes, the same for 0.x and 1.0. kz_gltf_read fills it. */
#pragma once

#include "formats/model.h"

enum { KZ_VRM_MAX_ITEMS = 1 << 13 }; /* Of each kind: spring joints, colliders, constraints. */

/* A gaze of `input` radians or more gives `output`: radians of the eye, or a weight. */
typedef struct KzGazeRange {
    float input, output;
} KzGazeRange;

typedef struct KzGazeData {
    bool by_expressions; /* Otherwise the eye bones turn. */
    vec3s origin;        /* Between the eyes, in the head's space. */
    KzGazeRange inner, outer, down, up;
} KzGazeData;

typedef enum KzConstraintKind {
    KZ_CONSTRAINT_ROLL,
    KZ_CONSTRAINT_AIM,
    KZ_CONSTRAINT_ROTATION,
} KzConstraintKind;

typedef struct KzConstraintData {
    KzConstraintKind kind;
    int node, source;
    vec3s axis; /* In the node's own space. */
    float weight;
} KzConstraintData;

/* In its node's space. A sphere is a capsule whose ends meet. */
typedef struct KzColliderData {
    int node;
    vec3s start, end;
    float radius;
    bool is_plane; /* Through `start`, facing `normal`. */
    bool holds_inside;
    vec3s normal;
} KzColliderData;

/* A bone that swings: `node` turns so that it points at a tail, which is simulated. */
typedef struct KzSpringData {
    int node;
    int center;      /* The node in whose space it feels inertia, or -1 for the world. */
    vec3s tail;      /* In the node's space. */
    float stiffness; /* Metres a second, toward the animated pose. */
    vec3s gravity;   /* Metres a second. */
    float drag;      /* The share of its speed that it loses in a tick. */
    float radius;
    const int *colliders;
    int collider_count;
} KzSpringData;

typedef struct KzVrmRig {
    KzGazeData gaze;
    KzConstraintData *constraints; /* Each comes after those that it depends on. */
    KzColliderData *colliders;
    KzSpringData *springs; /* No node has two. */
    int constraint_count, collider_count, spring_count;
} KzVrmRig;

/* For eyes that a file says nothing about. */
static inline KzGazeData kz_gaze_defaults(void)
{
    const KzGazeRange range = {KZ_PI / 2, KZ_PI / 18};
    return (KzGazeData){.inner = range, .outer = range, .down = range, .up = range};
}
