/* What an MMD file holds beyond any other model: deform order, IK, bodies, joints and a camera.
 * It is in the engine's axes and metres. Bones are the model's first nodes, and rest unturned. */
#pragma once

#include <kaze/math.h>

#define KZ_MMD_UNIT 0.08f /* Metres. */

enum {
    KZ_MMD_FRAME_RATE = 30,
    KZ_MMD_LABEL_SIZE = 15,
};

/* A name as a VMD keeps it: Shift-JIS, cut or padded with zeros. */
typedef struct KzMmdLabel {
    uint8_t bytes[KZ_MMD_LABEL_SIZE];
} KzMmdLabel;

typedef struct KzMmdBone {
    vec3s origin; /* At rest, in the model's space. */
    int layer;    /* Lower layers deform first. */
    bool after_physics;
    int source; /* The bone of whose movement it inherits a `share`, or -1. */
    float share;
    bool inherits_rotation, inherits_position;
    bool inherits_whole; /* All the source's movement in the model: PMX's "local" inheritance. */
    vec3s fixed_axis;    /* The only one about which it turns; or zero. */
} KzMmdBone;

typedef struct KzMmdLink {
    int bone;
    int level; /* Generations above the chain's tip. */
    bool is_limited;
    vec3s low, high; /* Radians about each axis. */
} KzMmdLink;

/* Turns its links, in order and round after round, to bring `tip` to `goal`. */
typedef struct KzMmdChain {
    int goal, tip;
    int rounds;
    float step_limit; /* Radians that the first link may turn in one round. */
    KzMmdLink *links;
    int link_count;
    int height; /* The highest level of a link. */
} KzMmdChain;

/* One bone's turn to deform: by a chain whose goal it is, or with -1, by its own rules. */
typedef struct KzMmdStep {
    int bone, chain;
} KzMmdStep;

/* Numbered as the files number them. */
typedef enum KzMmdShape { KZ_MMD_SPHERE, KZ_MMD_BOX, KZ_MMD_CAPSULE } KzMmdShape;
typedef enum KzMmdBodyMode {
    KZ_MMD_BODY_FOLLOWS, /* The bone moves the body. */
    KZ_MMD_BODY_LEADS,   /* The body moves the bone. */
    KZ_MMD_BODY_TURNS,   /* The body turns the bone, which stays on its parent. */
} KzMmdBodyMode;

typedef struct KzMmdBody {
    int bone; /* Or -1. */
    KzMmdBodyMode mode;
    KzMmdShape shape;
    vec3s size;     /* A box's half sides; or the radius, and a capsule's straight part. */
    vec3s position; /* At rest, in the model's space. */
    versors rotation;
    uint16_t group, mask; /* Two collide if each one's mask has the other's group bit. */
    float mass, damping, spin_damping, restitution, friction;
} KzMmdBody;

/* Along or about each axis. Where `low` is above `high`, movement is free. */
typedef struct KzMmdFreedom {
    vec3s low, high;
    vec3s stiffness; /* In MMD's own units. */
} KzMmdFreedom;

typedef struct KzMmdJoint {
    int bodies[2];
    vec3s position; /* At rest, in the model's space. */
    versors rotation;
    KzMmdFreedom slide, turn;
} KzMmdJoint;

/* While an expression has weight, it pushes a body. With no push at all, it stops it. */
typedef struct KzMmdImpulse {
    int expression, body;
    bool is_local;
    vec3s velocity, spin;
} KzMmdImpulse;

typedef struct KzMmdCameraKey {
    uint32_t frame;
    vec3s target;
    vec3s angles;   /* For kz_mmd_rotation. They may run to several turns. */
    float distance; /* Back from the target. It may be zero or less. */
    float fov;
    bool is_orthographic;
    uint8_t easing[6][4]; /* Into this key: x, y, z, angles, distance and fov. */
} KzMmdCameraKey;

typedef struct KzMmdRig {
    KzMmdBone *bones;
    KzMmdChain *chains;
    KzMmdStep *steps; /* In deform order. A bone that only follows its parent has none. */
    KzMmdBody *bodies;
    KzMmdJoint *joints;
    KzMmdImpulse *impulses;
    int bone_count, chain_count, step_count, body_count, joint_count, impulse_count;
    int first_late_step; /* From here on they come after physics. */

    /* A motion's alone. */
    bool is_motion;
    KzMmdLabel *bone_labels, *morph_labels;
    KzMmdCameraKey *camera_keys; /* By rising frame. */
    int camera_key_count;
} KzMmdRig;

/* The rotation that MMD means by three angles: about Z, then X, then Y. */
static inline versors kz_mmd_rotation(vec3s angles)
{
    return glms_quat_mul(glms_quat_mul(glms_quat(angles.y, 0, 1, 0), glms_quat(angles.x, 1, 0, 0)),
                         glms_quat(angles.z, 0, 0, 1));
}
