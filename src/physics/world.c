#include "physics/world.h"

#include "core/memory.h"
#include "core/misuse.h"
#include "physics/slide.h"

#include <kaze/hash.h>

bool kz_physics_field(float *value, const char *name, float fallback, float low, float high,
                      KzError *err)
{
    if (*value == 0) *value = fallback;
    return kz_field_is_within(*value, name, low, high, err);
}

static bool bodies_collide(const void *user, uint32_t index_a, uint32_t index_b)
{
    const KzPhysics *physics = user;
    const KzBody *a = kz_pool_at(&physics->bodies, index_a);
    const KzBody *b = kz_pool_at(&physics->bodies, index_b);
    if (a->kind != KZ_BODY_DYNAMIC && b->kind != KZ_BODY_DYNAMIC) return false;
    return !a->trigger && !b->trigger && kz_body_meets(a, b);
}

KzPhysics *kz_physics_create(const KzPhysicsDesc *desc, KzError *err)
{
    KzPhysicsDesc given = *KZ_OR_EMPTY(KzPhysicsDesc, desc);
    if (!kz_vec3_is_sane(given.gravity)) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "the world's gravity is not finite");
        return NULL;
    }
    if (glms_vec3_eq(given.gravity, 0)) given.gravity.y = -9.81f;
    if (given.no_gravity) given.gravity = glms_vec3_zero();

    KzPhysics *physics = KZ_NEW(KzPhysics);
    physics->shapes.item_size = sizeof(KzShape);
    physics->bodies.item_size = sizeof(KzBody);
    physics->controllers.item_size = sizeof(KzController);
    physics->bullet = kz_bullet_world_create(given.gravity, bodies_collide, physics);
    return physics;
}

void kz_physics_destroy(KzPhysics *physics)
{
    if (!physics || !kz_lease_may_end(&physics->lease, __func__, "a level")) return;
    for (uint32_t i = 0; i < kz_pool_slots(&physics->bodies); i++)
        kz_body_remove(physics, kz_body_id_at(physics, i));
    for (uint32_t i = 0; i < kz_pool_slots(&physics->shapes); i++) {
        KzHandle shape = kz_pool_handle(&physics->shapes, i);
        if (kz_pool_find(&physics->shapes, shape))
            kz_shape_release(physics, KZ_ID(KzShapeId, shape));
    }
    kz_bullet_world_destroy(physics->bullet);
    kz_pool_free(&physics->shapes);
    kz_pool_free(&physics->bodies);
    kz_pool_free(&physics->controllers);
    KZ_FREE(physics->active);
    KZ_FREE(physics->pairs);
    KZ_FREE(physics->events);
    free(physics);
}

/* An active body, if it is one that a step can move. */
static KzBody *moving_body(const KzPhysics *physics, uint32_t at)
{
    KzBody *body = kz_body_active(physics, at);
    return body->kind != KZ_BODY_STATIC && !body->controller ? body : NULL;
}

void kz_physics_step(KzPhysics *physics)
{
    for (uint32_t i = 0; i < physics->active.count; i++) {
        KzBody *body = moving_body(physics, i);
        if (body) kz_body_before_step(body);
    }
    kz_bullet_world_step(physics->bullet);
    for (uint32_t i = 0; i < physics->active.count; i++) {
        KzBody *body = moving_body(physics, i);
        if (body && body->kind == KZ_BODY_DYNAMIC)
            body->current = kz_bullet_body_motion(body->bullet).transform;
    }
    kz_events_collect(physics);
}

uint64_t kz_hash_physics(uint64_t hash, const KzPhysics *physics)
{
    hash = kz_hash_int(hash, kz_pool_count(&physics->bodies));
    for (uint32_t i = 0; i < physics->active.count; i++) {
        const KzBody *body = moving_body(physics, i);
        if (!body) continue;
        KzBulletMotion motion = kz_bullet_body_motion(body->bullet);
        hash = kz_hash_vec3(hash, motion.transform.position);
        for (int k = 0; k < 4; k++) hash = kz_hash_float(hash, motion.transform.rotation.raw[k]);
        hash = kz_hash_vec3(kz_hash_vec3(hash, motion.velocity), motion.angular_velocity);
    }
    return kz_controllers_hash(physics, hash);
}

static KzColor body_color(const KzBody *body)
{
    if (body->trigger) return kz_rgb(0xffd23f);
    if (body->controller) return kz_rgb(0xff6ad5);
    if (body->kind == KZ_BODY_DYNAMIC) return kz_rgb(0x5dff7a);
    return kz_rgb(body->kind == KZ_BODY_KINEMATIC ? 0x4cc9ff : 0xc8c8c8);
}

void kz_physics_draw(const KzPhysics *physics, KzDrawLine *line, void *user)
{
    const float normal_length = 0.25f;
    for (uint32_t i = 0; i < kz_pool_slots(&physics->bodies); i++) {
        const KzBody *body = kz_pool_at(&physics->bodies, i);
        if (body) kz_bullet_body_draw(body->bullet, body_color(body), line, user);
    }
    for (uint32_t i = 0; i < physics->pairs.count; i++) {
        const KzPhysicsEvent *contact = &physics->pairs.items[i].begin;
        if (contact->kind != KZ_CONTACT_BEGIN) continue;
        vec3s tip = kz_vec3_along(contact->point, contact->normal, normal_length);
        line(user, contact->point, tip, kz_rgb(0xff3b30));
    }
}
