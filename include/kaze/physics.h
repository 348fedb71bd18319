/* Rigid bodies in three dimensions. Worlds share nothing, and the same calls in the same order give
 * the same results, bit for bit. A call given a stale id warns, and does nothing or gives zero.
 */
#pragma once

#include <kaze/color.h>
#include <kaze/error.h>
#include <kaze/terrain.h>

typedef struct KzPhysics KzPhysics;

typedef struct KzShapeId {
    uint32_t index, generation;
} KzShapeId;

typedef struct KzBodyId {
    uint32_t index, generation;
} KzBodyId;

/* Worlds */

typedef struct KzPhysicsDesc {
    vec3s gravity; /* m/s². Zero means 9.81 downward. */
    bool no_gravity;
} KzPhysicsDesc;

/* `desc` may be NULL. The caller destroys the result, which is NULL on failure. */
KzPhysics *kz_physics_create(const KzPhysicsDesc *desc, KzError *err);

/* Also destroys its shapes, bodies and controllers. */
void kz_physics_destroy(KzPhysics *physics);

/* Advances one KZ_TICK, and replaces the events. */
void kz_physics_step(KzPhysics *physics);

/* Adds the place and velocity of all that can move to a hash (kaze/hash.h). */
uint64_t kz_hash_physics(uint64_t hash, const KzPhysics *physics);

/* Outlines every body, coloured by its kind, and marks each contact. */
typedef void KzDrawLine(void *user, vec3s from, vec3s to, KzColor color);
void kz_physics_draw(const KzPhysics *physics, KzDrawLine *line, void *user);

/* Shapes */

typedef enum KzShapeKind {
    KZ_SHAPE_BOX,      /* size */
    KZ_SHAPE_SPHERE,   /* radius */
    KZ_SHAPE_CAPSULE,  /* radius, height */
    KZ_SHAPE_CYLINDER, /* radius, height */
    KZ_SHAPE_HULL,     /* points: the smallest convex solid around them */
    KZ_SHAPE_MESH,     /* points, indices: two-sided triangles, for bodies that are not dynamic */
    KZ_SHAPE_COMPOUND, /* parts */
    KZ_SHAPE_TERRAIN,  /* terrain: its own triangles, for bodies that are not dynamic */
} KzShapeKind;

typedef struct KzShapePart {
    KzShapeId shape;
    vec3s position;
    versors rotation; /* All zero means no rotation. */
} KzShapePart;

/* Boxes and round shapes are centred on their origin, and stand along Y. */
typedef struct KzShapeDesc {
    KzShapeKind kind;
    vec3s size;   /* Metres, from face to face. Zero means a 1 m cube. */
    float radius; /* Metres. 0 means 0.5. */
    float height; /* Metres, from end to end. 0 means four radii. */
    const vec3s *points;
    const uint32_t *indices; /* Three for each triangle. */
    const KzShapePart *parts;
    uint32_t point_count, index_count, part_count;
    const KzTerrain *terrain;
} KzShapeDesc;

/* Any number of bodies and compounds may share the shape. Keeps no pointer from desc. */
KzShapeId kz_shape_create(KzPhysics *physics, const KzShapeDesc *desc, KzError *err);

/* Gives up the id. The shape itself lasts until nothing uses it. */
void kz_shape_release(KzPhysics *physics, KzShapeId shape);

/* Bodies */

typedef enum KzBodyKind {
    KZ_BODY_STATIC,    /* Never moves by itself. */
    KZ_BODY_KINEMATIC, /* Moved by the game, and stopped by nothing: a lift, a door. */
    KZ_BODY_DYNAMIC,   /* Moved by gravity, forces and collisions. */
} KzBodyKind;

typedef struct KzBodyDesc {
    KzBodyKind kind;
    KzShapeId shape;        /* Required. */
    vec3s position;         /* Of the shape's origin, which need not be its centre of mass. */
    versors rotation;       /* All zero means no rotation. */
    vec3s velocity;         /* m/s */
    vec3s angular_velocity; /* rad/s about each of the world's axes. */
    float mass;             /* kg. 0 means 1. */
    float friction;         /* 0 means 0.6. A pair uses the geometric mean of its two. */
    float restitution;      /* 0 to 1: the share of speed that a bounce keeps. A pair's greater. */
    float damping;          /* 0 to 1: the share of velocity lost in each second. */
    float angular_damping;
    uint32_t layers;    /* Bits for what this is. 0 means bit 0. */
    uint32_t mask;      /* The layers that it meets; 0 means all. Both of a pair must agree. */
    uint64_t user_data; /* The game's own; events and hits carry it. */
    bool no_friction;
    bool no_rotation; /* Collisions do not turn it. */
    bool fast;        /* Swept on each step, so that it cannot skip a thin wall. */
    bool trigger;     /* Stops nothing, and reports moving bodies that enter and leave it. */
    /* The share of gravity that slows it to a stop on level ground: 0.1 for a ball on grass. */
    float rolling_friction;
} KzBodyDesc;

/* The world owns it, and it is a user of its shape. On failure returns a zero id. */
KzBodyId kz_body_create(KzPhysics *physics, const KzBodyDesc *desc, KzError *err);

/* The same, with a shape of its own in place of `desc->shape`. */
KzBodyId kz_body_create_with_shape(KzPhysics *physics, const KzShapeDesc *shape,
                                   const KzBodyDesc *desc, KzError *err);

/* The same, with the shape and position of a box. */
KzBodyId kz_body_create_box(KzPhysics *physics, KzBox box, const KzBodyDesc *desc, KzError *err);

void kz_body_destroy(KzPhysics *physics, KzBodyId body);
bool kz_body_exists(const KzPhysics *physics, KzBodyId body);

uint64_t kz_body_user_data(const KzPhysics *physics, KzBodyId body);

/* Where the latest step left it. */
KzTransform kz_body_transform(const KzPhysics *physics, KzBodyId body);

/* For drawing: 0 gives its place before the latest step, and 1 its place after. */
KzTransform kz_body_interpolate(const KzPhysics *physics, KzBodyId body, float blend);

vec3s kz_body_velocity(const KzPhysics *physics, KzBodyId body);
vec3s kz_body_angular_velocity(const KzPhysics *physics, KzBodyId body);

/* Whether a dynamic body has stopped, or very nearly, for a tenth of a second. */
bool kz_body_is_resting(const KzPhysics *physics, KzBodyId body);

/* The calls below wake the body. Each returns false, and changes nothing, for a stale id, a number
 * that is not finite, or a kind of body to which it does not apply. Scale is ignored. */

/* Puts it there at once, with nothing to interpolate. */
bool kz_body_teleport(KzPhysics *physics, KzBodyId body, KzTransform transform);

/* Has a kinematic body travel there during the next step, pushing and carrying, and then stop. */
bool kz_body_move_to(KzPhysics *physics, KzBodyId body, KzTransform transform);

/* For dynamic bodies, and for kinematic ones, which keep it. */
bool kz_body_set_velocity(KzPhysics *physics, KzBodyId body, vec3s velocity);
bool kz_body_set_angular_velocity(KzPhysics *physics, KzBodyId body, vec3s velocity);

/* For dynamic bodies: N s, through the centre of mass or a point in the world. */
bool kz_body_add_impulse(KzPhysics *physics, KzBodyId body, vec3s impulse);
bool kz_body_add_impulse_at(KzPhysics *physics, KzBodyId body, vec3s impulse, vec3s point);

/* For dynamic bodies: N and N m, throughout the next step. */
bool kz_body_add_force(KzPhysics *physics, KzBodyId body, vec3s force);
bool kz_body_add_torque(KzPhysics *physics, KzBodyId body, vec3s torque);

/* Changes KzBodyDesc's `layers` and `mask`. */
bool kz_body_set_layers(KzPhysics *physics, KzBodyId body, uint32_t layers, uint32_t mask);

/* Events */

typedef enum KzPhysicsEventKind {
    KZ_CONTACT_BEGIN, /* At least one of the two is dynamic. */
    KZ_CONTACT_END,
    KZ_TRIGGER_ENTER, /* `a` is the trigger. */
    KZ_TRIGGER_LEAVE,
} KzPhysicsEventKind;

typedef struct KzPhysicsEvent {
    KzPhysicsEventKind kind;
    KzBodyId a, b; /* Destroying a body ends its contacts, so these may be stale. */
    uint64_t user_data_a, user_data_b;
    vec3s point, normal; /* For KZ_CONTACT_BEGIN. The normal points from a to b. */
    float impulse;       /* For KZ_CONTACT_BEGIN: N s, a measure of how hard they met. */
} KzPhysicsEvent;

/* What the latest step brought, in order of the bodies' ids. It lasts until the next step, whatever
 * is created or destroyed meanwhile. */
const KzPhysicsEvent *kz_physics_events(const KzPhysics *physics, int *count);

/* Queries. One that is given a negative size, or a number that is not finite, finds nothing. */

/* The zero value sees every body but triggers. */
typedef struct KzFilter {
    uint32_t mask; /* The layers to see. 0 means all. */
    KzBodyId ignore;
    bool triggers;
    bool no_controllers;
} KzFilter;

/* A shape to ask with. The zero value is a point. */
typedef struct KzProbe {
    vec3s position;   /* Of its centre. */
    versors rotation; /* All zero means no rotation. */
    float radius;     /* Alone, makes a sphere. */
    float height;     /* With a radius, makes a capsule this long from end to end. */
    vec3s size;       /* Unless zero, makes a box. */
} KzProbe;

typedef struct KzHit {
    KzBodyId body;
    uint64_t user_data;
    vec3s point, normal; /* On the body's surface, and out of it. */
    float share;         /* Of the motion that is free, from 0 to 1. */
} KzHit;

/* Finds the first body on the way. `hit` may be NULL. A probe that starts in a body hits it at
 * once, unless it is on its way out. */
bool kz_physics_ray(const KzPhysics *physics, vec3s from, vec3s to, KzFilter filter, KzHit *hit);
bool kz_physics_sweep(const KzPhysics *physics, KzProbe probe, vec3s motion, KzFilter filter,
                      KzHit *hit);

/* Counts the bodies that the probe overlaps, and writes the first `capacity`, in order of id. */
int kz_physics_overlap(const KzPhysics *physics, KzProbe probe, KzFilter filter, KzBodyId *bodies,
                       int capacity);

/* A position close to the probe's at which it overlaps nothing, if there is room for it. */
vec3s kz_physics_push_out(const KzPhysics *physics, KzProbe probe, KzFilter filter);
