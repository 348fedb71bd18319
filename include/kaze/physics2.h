/* Rigid bodies in a side view, on Box2D: metres and radians anticlockwise, with +Y up. It follows
 * kaze/physics.h, whose words mean the same here. docs/physics2.md is the guide. */
#pragma once

#include <kaze/physics.h>
#include <kaze/tilemap.h>

typedef struct KzPhysics2 KzPhysics2;

typedef struct KzBody2Id {
    uint32_t index, generation;
} KzBody2Id;

typedef struct KzJoint2Id {
    uint32_t index, generation;
} KzJoint2Id;

/* Worlds */

typedef struct KzPhysics2Desc {
    vec2s gravity; /* m/s². Zero means 9.81 downward. */
    bool no_gravity;

    /* Or NULL. What is solid in it, as for kaze/solids.h, becomes the outlines of one static body.
     * It must outlive the world, and its changes count from the next step. */
    const KzTilemap *map;
    float pixels_per_metre; /* 0 makes a cell one metre tall. */
    uint32_t map_layers;    /* As a body's `layers`. */
} KzPhysics2Desc;

/* The caller destroys the result, which is NULL on failure. */
KzPhysics2 *kz_physics2_create(const KzPhysics2Desc *desc, KzError *err);

/* Also destroys its bodies and joints. NULL is ignored. */
void kz_physics2_destroy(KzPhysics2 *physics);

/* Advances one KZ_TICK, and replaces the events. */
void kz_physics2_step(KzPhysics2 *physics);

uint64_t kz_hash_physics2(uint64_t hash, const KzPhysics2 *physics);

/* Outlines every body and joint, at z = 0. */
void kz_physics2_draw(const KzPhysics2 *physics, KzDrawLine *line, void *user);

typedef struct KzPhysics2Stats {
    KzBody2Id map_body;
    int map_edges;   /* In its outlines. */
    int map_rebuilt; /* Blocks of 16 by 16 cells whose outlines the latest step traced again. */
} KzPhysics2Stats;

KzPhysics2Stats kz_physics2_stats(const KzPhysics2 *physics);

/* Bodies */

enum { KZ_SHAPE2_MAX_POINTS = 8 };

/* The zero value is a 1 m square. */
typedef struct KzShape2 {
    vec2s size;          /* Of a box; or */
    float radius;        /* of a circle, */
    float height;        /* which with this is an upright capsule; or */
    const vec2s *points; /* the smallest convex polygon around these. */
    int point_count;
    vec2s position; /* Within the body. */
} KzShape2;

typedef struct KzBody2Desc {
    KzBodyKind kind;
    KzShape2 shape;        /* Or, for a compound, */
    const KzShape2 *parts; /* these. */
    int part_count;
    vec2s position, velocity;
    float angle, angular_velocity;

    /* As in KzBodyDesc. */
    float mass, friction, restitution, damping, angular_damping;
    uint32_t layers, mask;
    uint64_t user_data;
    bool no_friction, no_rotation, fast;
    bool trigger; /* A sensor. Of each pair that it reports, one must be dynamic. */
} KzBody2Desc;

typedef struct KzBody2State {
    vec2s position, velocity;
    float angle, angular_velocity; /* The angle counts whole turns too. */
    uint64_t user_data;
} KzBody2State;

/* Keeps no pointer from `desc`. On failure returns a zero id. */
KzBody2Id kz_body2_create(KzPhysics2 *physics, const KzBody2Desc *desc, KzError *err);

/* Its joints go with it. */
void kz_body2_destroy(KzPhysics2 *physics, KzBody2Id body);

bool kz_body2_exists(const KzPhysics2 *physics, KzBody2Id body);

/* Where the latest step left it. */
KzBody2State kz_body2_state(const KzPhysics2 *physics, KzBody2Id body);

/* For drawing: 0 gives its place before the latest step, and 1 its place after. */
KzTransform kz_body2_interpolate(const KzPhysics2 *physics, KzBody2Id body, float blend);

/* Each of these wakes the body, and is as its twin in kaze/physics.h. */
bool kz_body2_teleport(KzPhysics2 *physics, KzBody2Id body, vec2s position, float angle);
bool kz_body2_move_to(KzPhysics2 *physics, KzBody2Id body, vec2s position, float angle);
bool kz_body2_set_velocity(KzPhysics2 *physics, KzBody2Id body, vec2s velocity);
bool kz_body2_set_angular_velocity(KzPhysics2 *physics, KzBody2Id body, float velocity);
bool kz_body2_add_impulse(KzPhysics2 *physics, KzBody2Id body, vec2s impulse);
bool kz_body2_add_impulse_at(KzPhysics2 *physics, KzBody2Id body, vec2s impulse, vec2s point);
bool kz_body2_add_force(KzPhysics2 *physics, KzBody2Id body, vec2s force);
bool kz_body2_add_torque(KzPhysics2 *physics, KzBody2Id body, float torque);
bool kz_body2_set_layers(KzPhysics2 *physics, KzBody2Id body, uint32_t layers, uint32_t mask);

/* One that is not active keeps still, meets nothing and costs nothing. */
bool kz_body2_set_active(KzPhysics2 *physics, KzBody2Id body, bool active);

/* Joints */

typedef enum KzJoint2Kind {
    KZ_JOINT2_HINGE,  /* `a` turns about the anchor. */
    KZ_JOINT2_SLIDER, /* It slides along the axis. */
    KZ_JOINT2_WHEEL,  /* It turns, on a spring along the axis. */
    KZ_JOINT2_ROD,    /* The two anchors keep their distance, or spring back to it. */
    KZ_JOINT2_ROPE,   /* They get no farther apart. */
    KZ_JOINT2_WELD,
} KzJoint2Kind;

/* Points and the axis are in the world, as the bodies now lie. */
typedef struct KzJoint2Desc {
    KzJoint2Kind kind;
    KzBody2Id a, b; /* A zero `b` is the world. */
    vec2s anchor;
    vec2s anchor_b;    /* The other end of a rod or a rope. */
    vec2s axis;        /* Zero means +Y. */
    float low, high;   /* Radians for a hinge, and otherwise metres. Both 0 is no limit. */
    float motor_speed; /* Of `a`: rad/s, or m/s for a slider. */
    float motor_force; /* N m, or N. 0 is no motor. */
    float frequency;   /* Hz, of a rod's, wheel's or weld's spring. 0 is rigid, or 4 for a wheel. */
    float damping;     /* 1 just stops that spring from bouncing. 0 means 0.7. */
    bool collide;      /* The two still meet each other. */
} KzJoint2Desc;

/* On failure returns a zero id. */
KzJoint2Id kz_joint2_create(KzPhysics2 *physics, const KzJoint2Desc *desc, KzError *err);
void kz_joint2_destroy(KzPhysics2 *physics, KzJoint2Id joint);

/* For a hinge, a slider or a wheel. */
bool kz_joint2_set_motor(KzPhysics2 *physics, KzJoint2Id joint, float speed, float force);

/* Events and queries */

typedef struct KzPhysics2Event {
    KzPhysicsEventKind kind;
    KzBody2Id a, b;
    uint64_t user_data_a, user_data_b;
    vec2s point, normal; /* For KZ_CONTACT_BEGIN. The normal points from a to b. */
    float impulse;
} KzPhysics2Event;

/* What the latest step brought. A pair has one contact, however many of their shapes touch. */
const KzPhysics2Event *kz_physics2_events(const KzPhysics2 *physics, int *count);

/* The zero value sees every body but triggers. */
typedef struct KzFilter2 {
    uint32_t mask;
    KzBody2Id ignore;
    bool triggers;
} KzFilter2;

typedef struct KzHit2 {
    KzBody2Id body;
    uint64_t user_data;
    vec2s point, normal;
    float share;
} KzHit2;

/* Finds the first body on the way, passing over any that it starts in. `hit` may be NULL. */
bool kz_physics2_ray(const KzPhysics2 *physics, vec2s from, vec2s to, KzFilter2 filter,
                     KzHit2 *hit);

/* Counts the bodies that overlap an upright box, whose `x` and `y` are its bottom left, and writes
 * the first `capacity`, in order of id. The map counts where its outline does. */
int kz_physics2_overlap(const KzPhysics2 *physics, KzRect box, KzFilter2 filter, KzBody2Id *bodies,
                        int capacity);
