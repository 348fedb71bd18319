/* The inside of a physics world. */
#pragma once

#include "core/lease.h"
#include "core/pool.h"
#include "physics/bullet.h"

typedef struct KzShape {
    KzBulletShape *bullet;
    int depth; /* Of compounds within compounds. */
    bool has_mesh;
} KzShape;

typedef struct KzBody {
    KzBulletBody *bullet;
    KzBodyKind kind;
    uint32_t layers, mask;
    uint64_t user_data;
    float mass;
    bool trigger;
    bool controller; /* A controller owns it, and alone moves it. */
    KzTransform previous, current;

    /* What a kinematic body does in the next step. */
    bool has_destination;
    KzTransform destination;
    vec3s velocity, angular_velocity;
} KzBody;

/* Two bodies that touch, or a trigger and what is in it. */
typedef struct KzPair {
    KzPhysicsEvent begin; /* Its point and normal are kept up to date. */
    bool announced, seen;
} KzPair;

struct KzPhysics {
    KzBulletWorld *bullet;
    KzPool shapes, bodies, controllers;
    KZ_ARRAY(uint32_t) active; /* The bodies that a step visits: all but solid static ones. */
    KZ_ARRAY(KzPair) pairs;    /* In order of ids. */
    KZ_ARRAY(KzPhysicsEvent) events;
    KzLease lease;
};

/* Whether numbers are finite, and small enough to stay so. */
static inline bool kz_is_sane(float value)
{
    return fabsf(value) <= 1e9f;
}

static inline bool kz_vec3_is_sane(vec3s v)
{
    return kz_is_sane(v.x) && kz_is_sane(v.y) && kz_is_sane(v.z);
}

static inline bool kz_place_is_sane(vec3s position, versors rotation)
{
    return kz_vec3_is_sane(position) && kz_is_sane(glms_quat_dot(rotation, rotation));
}

/* Replaces 0 with `fallback`, then fails, naming the field, unless the value is in range. */
bool kz_physics_field(float *value, const char *name, float fallback, float low, float high,
                      KzError *err);

static inline KzBody *kz_body_find(const KzPhysics *physics, KzBodyId id)
{
    return kz_pool_find(&physics->bodies, KZ_HANDLE(id));
}

static inline KzBodyId kz_body_id_at(const KzPhysics *physics, uint32_t index)
{
    return KZ_ID(KzBodyId, kz_pool_handle(&physics->bodies, index));
}

static inline KzBody *kz_body_active(const KzPhysics *physics, uint32_t at)
{
    return kz_pool_at(&physics->bodies, physics->active.items[at]);
}

/* Whether each is on a layer that the other meets. */
static inline bool kz_body_meets(const KzBody *a, const KzBody *b)
{
    return (a->layers & b->mask) && (b->layers & a->mask);
}

/* Like kz_body_destroy, for a controller's body too. */
void kz_body_remove(KzPhysics *physics, KzBodyId id);

void kz_body_before_step(KzBody *body);
void kz_events_collect(KzPhysics *physics);
uint64_t kz_controllers_hash(const KzPhysics *physics, uint64_t hash);
