/* The door to Bullet. Callers have checked every number and written out every default. Transforms
 * are of a shape's own origin, and a body is known by its index in the world's pool. */
#pragma once

#include <kaze/physics.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct KzBulletWorld KzBulletWorld;
typedef struct KzBulletShape KzBulletShape;
typedef struct KzBulletBody KzBulletBody;

/* `parts` holds the shape of each of desc's parts. Shapes count their users. */
KzBulletShape *kz_bullet_shape_create(const KzShapeDesc *desc, KzBulletShape *const *parts);
void kz_bullet_shape_release(KzBulletShape *shape);

/* `collide` is asked about a pair when their bounds first meet. */
typedef bool KzBulletPairTest(const void *user, uint32_t a, uint32_t b);
KzBulletWorld *kz_bullet_world_create(vec3s gravity, KzBulletPairTest *collide, void *user);
void kz_bullet_world_destroy(KzBulletWorld *world);
void kz_bullet_world_step(KzBulletWorld *world);

typedef struct KzBulletContact {
    uint32_t a, b;
    vec3s point, normal; /* The normal points from a to b. */
    float gap, impulse;
} KzBulletContact;

/* Visits each contact point of the latest step. */
typedef void KzBulletContactVisit(void *user, const KzBulletContact *contact);
void kz_bullet_world_contacts(KzBulletWorld *world, KzBulletContactVisit *visit, void *user);

typedef struct KzBulletMotion {
    KzTransform transform;
    vec3s velocity, angular_velocity;
} KzBulletMotion;

KzBulletBody *kz_bullet_body_create(KzBulletWorld *world, const KzBodyDesc *desc,
                                    KzBulletShape *shape, uint32_t index);
void kz_bullet_body_destroy(KzBulletBody *body);
KzBulletMotion kz_bullet_body_motion(const KzBulletBody *body);
bool kz_bullet_body_is_resting(const KzBulletBody *body);
void kz_bullet_body_teleport(KzBulletBody *body, KzTransform transform);

/* The next step takes a kinematic body's velocity from how far this has moved it. */
void kz_bullet_body_travel(KzBulletBody *body, KzTransform transform);

void kz_bullet_body_set_velocity(KzBulletBody *body, vec3s velocity, vec3s angular_velocity);

/* With no `point`, through the centre of mass. */
void kz_bullet_body_add_impulse(KzBulletBody *body, vec3s impulse, const vec3s *point);
void kz_bullet_body_add_force(KzBulletBody *body, vec3s force, vec3s torque);

/* Has its pairs tested again. */
void kz_bullet_body_refilter(KzBulletBody *body);

void kz_bullet_body_draw(const KzBulletBody *body, KzColor color, KzDrawLine *line, void *user);

/* Where a probe is nearest to one convex piece of a body. */
typedef struct KzBulletTouch {
    uint32_t body;
    vec3s point, normal; /* On the body, and out of it. */
    float gap;           /* Metres; negative in an overlap. */
    float share;         /* Of a sweep's motion. */
} KzBulletTouch;

/* Ties go by the body, since the order of a search depends on the world's past. */
static inline bool kz_touch_is_deeper(const KzBulletTouch *a, const KzBulletTouch *b)
{
    return a->gap < b->gap || (a->gap == b->gap && a->body < b->body);
}

typedef struct KzBulletQuery {
    bool (*sees)(const void *user, uint32_t body);
    void (*found)(void *user, const KzBulletTouch *touch);
    void *user;
    bool only_bodies; /* It reads no more of a touch, so an overlap's depth need not be found. */
} KzBulletQuery;

/* Finds the first touch, if any, passing over whatever the probe would graze by under `slack`. */
void kz_bullet_sweep(KzBulletWorld *world, KzProbe probe, vec3s motion, float slack,
                     KzBulletQuery query);

/* Finds every piece whose gap is less than `reach`. */
void kz_bullet_touch(KzBulletWorld *world, KzProbe probe, float reach, KzBulletQuery query);

/* Finds every piece that the body overlaps. */
void kz_bullet_touch_body(const KzBulletBody *body, KzBulletQuery query);

#ifdef __cplusplus
}
#endif
