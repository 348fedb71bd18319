#include "physics/world.h"

static bool check_body(KzBodyDesc *desc, const KzShape *shape, KzError *err)
{
    const char *fault = NULL;
    if (!shape)
        fault = "shape is missing or stale";
    else if ((unsigned)desc->kind > KZ_BODY_DYNAMIC)
        fault = "kind is not static, kinematic or dynamic";
    else if (shape->has_mesh && (desc->kind == KZ_BODY_DYNAMIC || desc->trigger))
        fault = "shape is a mesh, which cannot be dynamic or a trigger: use hulls";
    else if (!kz_place_is_sane(desc->position, desc->rotation))
        fault = "position or rotation is not finite";
    else if (!kz_vec3_is_sane(desc->velocity) || !kz_vec3_is_sane(desc->angular_velocity))
        fault = "velocity is not finite";
    if (fault) return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "the body's %s", fault);

    return kz_physics_field(&desc->mass, "the body's mass", 1, 1e-6f, 1e9f, err) &&
           kz_physics_field(&desc->friction, "the body's friction", 0.6f, 0, 10, err) &&
           kz_physics_field(&desc->restitution, "the body's restitution", 0, 0, 1, err) &&
           kz_physics_field(&desc->rolling_friction, "the body's rolling_friction", 0, 0, 10,
                            err) &&
           kz_physics_field(&desc->damping, "the body's damping", 0, 0, 1, err) &&
           kz_physics_field(&desc->angular_damping, "the body's angular_damping", 0, 0, 1, err);
}

static KzTransform rigid(vec3s position, versors rotation)
{
    KzTransform transform = kz_transform_resolve((KzTransform){position, rotation});
    transform.rotation = glms_quat_normalize(transform.rotation);
    return transform;
}

static void set_layers(KzBody *body, uint32_t layers, uint32_t mask)
{
    body->layers = layers ? layers : 1;
    body->mask = mask ? mask : UINT32_MAX;
}

static bool is_active(const KzBody *body)
{
    return body->kind != KZ_BODY_STATIC || body->trigger;
}

KzBodyId kz_body_create(KzPhysics *physics, const KzBodyDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzBodyDesc, desc);
    KzBodyDesc given = *desc;
    const KzShape *shape = kz_pool_find(&physics->shapes, KZ_HANDLE(desc->shape));
    if (!check_body(&given, shape, err)) return (KzBodyId){0};
    if (given.no_friction) given.friction = 0;

    KzHandle handle;
    KzBody *body = kz_pool_add(&physics->bodies, &handle);
    body->kind = given.kind;
    body->user_data = given.user_data;
    body->mass = given.mass;
    body->trigger = given.trigger;
    body->previous = body->current = rigid(given.position, given.rotation);
    body->velocity = given.velocity;
    body->angular_velocity = given.angular_velocity;
    set_layers(body, given.layers, given.mask);
    if (is_active(body)) *KZ_PUSH(physics->active) = handle.index;
    body->bullet = kz_bullet_body_create(physics->bullet, &given, shape->bullet, handle.index);
    return KZ_ID(KzBodyId, handle);
}

KzBodyId kz_body_create_with_shape(KzPhysics *physics, const KzShapeDesc *shape,
                                   const KzBodyDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzBodyDesc, desc);
    KzBodyDesc whole = *desc;
    whole.shape = kz_shape_create(physics, shape, err);
    if (!whole.shape.generation) return (KzBodyId){0};
    KzBodyId body = kz_body_create(physics, &whole, err);
    kz_shape_release(physics, whole.shape);
    return body;
}

KzBodyId kz_body_create_box(KzPhysics *physics, KzBox box, const KzBodyDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzBodyDesc, desc);
    if (!(box.min.x < box.max.x && box.min.y < box.max.y && box.min.z < box.max.z)) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                     "the body's box must have its max above its min");
        return (KzBodyId){0};
    }
    KzBodyDesc placed = *desc;
    placed.position = kz_box_center(box);
    return kz_body_create_with_shape(physics, &(KzShapeDesc){.size = kz_box_size(box)}, &placed,
                                     err);
}

void kz_body_remove(KzPhysics *physics, KzBodyId id)
{
    const KzBody *body = kz_body_find(physics, id);
    if (!body) return;
    if (is_active(body)) {
        uint32_t at = 0;
        while (physics->active.items[at] != id.index) at++;
        physics->active.items[at] = physics->active.items[--physics->active.count];
    }
    kz_bullet_body_destroy(body->bullet);
    kz_pool_remove(&physics->bodies, KZ_HANDLE(id));
}

/* The body, unless it is stale or belongs to a controller. */
static KzBody *find_free(const KzPhysics *physics, KzBodyId id)
{
    KzBody *body = kz_body_find(physics, id);
    return body && !body->controller ? body : NULL;
}

enum { KINEMATIC = 1 << KZ_BODY_KINEMATIC, DYNAMIC = 1 << KZ_BODY_DYNAMIC };

/* The same, if it is of one of these kinds. Otherwise it warns in the name of `function`. */
static KzBody *find_kind(const KzPhysics *physics, KzBodyId id, int kinds, const char *function)
{
    static const char *const faults[] = {"is static; set KzBodyDesc.kind", "is kinematic",
                                         "is dynamic"};
    kz_expect(kz_body_find(physics, id), id.generation, function, "`body`");
    KzBody *body = find_free(physics, id);
    if (!body || kinds >> body->kind & 1) return body;
    kz_misuse(function, "`body`", faults[body->kind]);
    return NULL;
}

void kz_body_destroy(KzPhysics *physics, KzBodyId body)
{
    const KzBody *found = KZ_EXPECT(kz_body_find(physics, body), body);
    if (found && KZ_CHECK(!found->controller, "`body`", "is a controller's, and goes with it"))
        kz_body_remove(physics, body);
}

bool kz_body_exists(const KzPhysics *physics, KzBodyId body)
{
    return kz_body_find(physics, body) != NULL;
}

uint64_t kz_body_user_data(const KzPhysics *physics, KzBodyId body)
{
    const KzBody *found = KZ_EXPECT(kz_body_find(physics, body), body);
    return found ? found->user_data : 0;
}

KzTransform kz_body_transform(const KzPhysics *physics, KzBodyId body)
{
    const KzBody *found = KZ_EXPECT(kz_body_find(physics, body), body);
    return found ? found->current : (KzTransform){0};
}

KzTransform kz_body_interpolate(const KzPhysics *physics, KzBodyId body, float blend)
{
    const KzBody *found = KZ_EXPECT(kz_body_find(physics, body), body);
    return found ? kz_transform_lerp(found->previous, found->current, blend) : (KzTransform){0};
}

vec3s kz_body_velocity(const KzPhysics *physics, KzBodyId body)
{
    const KzBody *found = KZ_EXPECT(kz_body_find(physics, body), body);
    return found ? kz_bullet_body_motion(found->bullet).velocity : glms_vec3_zero();
}

vec3s kz_body_angular_velocity(const KzPhysics *physics, KzBodyId body)
{
    const KzBody *found = KZ_EXPECT(kz_body_find(physics, body), body);
    return found ? kz_bullet_body_motion(found->bullet).angular_velocity : glms_vec3_zero();
}

bool kz_body_is_resting(const KzPhysics *physics, KzBodyId body)
{
    const KzBody *found = KZ_EXPECT(kz_body_find(physics, body), body);
    return found && found->kind == KZ_BODY_DYNAMIC && kz_bullet_body_is_resting(found->bullet);
}

bool kz_body_teleport(KzPhysics *physics, KzBodyId body, KzTransform transform)
{
    KZ_EXPECT(kz_body_find(physics, body), body);
    KzBody *found = find_free(physics, body);
    if (!found || !KZ_CHECK(kz_place_is_sane(transform.position, transform.rotation), "`transform`",
                            "is not finite"))
        return false;
    found->previous = found->current = rigid(transform.position, transform.rotation);
    found->has_destination = false;
    kz_bullet_body_teleport(found->bullet, found->current);
    return true;
}

bool kz_body_move_to(KzPhysics *physics, KzBodyId body, KzTransform transform)
{
    KzBody *found = find_kind(physics, body, KINEMATIC, __func__);
    if (!found || !KZ_CHECK(kz_place_is_sane(transform.position, transform.rotation), "`transform`",
                            "is not finite"))
        return false;
    found->destination = rigid(transform.position, transform.rotation);
    found->has_destination = true;
    found->velocity = found->angular_velocity = glms_vec3_zero();
    return true;
}

bool kz_body_set_velocity(KzPhysics *physics, KzBodyId body, vec3s velocity)
{
    KzBody *found = find_kind(physics, body, KINEMATIC | DYNAMIC, __func__);
    if (!found || !KZ_CHECK(kz_vec3_is_sane(velocity), "`velocity`", "is not finite")) return false;
    kz_bullet_body_set_velocity(found->bullet, velocity, kz_body_angular_velocity(physics, body));
    found->velocity = velocity;
    return true;
}

bool kz_body_set_angular_velocity(KzPhysics *physics, KzBodyId body, vec3s velocity)
{
    KzBody *found = find_kind(physics, body, KINEMATIC | DYNAMIC, __func__);
    if (!found || !KZ_CHECK(kz_vec3_is_sane(velocity), "`velocity`", "is not finite")) return false;
    kz_bullet_body_set_velocity(found->bullet, kz_body_velocity(physics, body), velocity);
    found->angular_velocity = velocity;
    return true;
}

static bool add_impulse(const KzBody *body, vec3s impulse, const vec3s *point)
{
    if (!body || !kz_check(kz_vec3_is_sane(impulse) && (!point || kz_vec3_is_sane(*point)),
                           "KzBody", "an impulse", "is not finite"))
        return false;
    kz_bullet_body_add_impulse(body->bullet, impulse, point);
    return true;
}

bool kz_body_add_impulse(KzPhysics *physics, KzBodyId body, vec3s impulse)
{
    return add_impulse(find_kind(physics, body, DYNAMIC, __func__), impulse, NULL);
}

bool kz_body_add_impulse_at(KzPhysics *physics, KzBodyId body, vec3s impulse, vec3s point)
{
    return add_impulse(find_kind(physics, body, DYNAMIC, __func__), impulse, &point);
}

static bool add_load(const KzBody *body, vec3s force, vec3s torque)
{
    if (!body || !kz_check(kz_vec3_is_sane(force) && kz_vec3_is_sane(torque), "KzBody",
                           "a force or torque", "is not finite"))
        return false;
    kz_bullet_body_add_force(body->bullet, force, torque);
    return true;
}

bool kz_body_add_force(KzPhysics *physics, KzBodyId body, vec3s force)
{
    return add_load(find_kind(physics, body, DYNAMIC, __func__), force, glms_vec3_zero());
}

bool kz_body_add_torque(KzPhysics *physics, KzBodyId body, vec3s torque)
{
    return add_load(find_kind(physics, body, DYNAMIC, __func__), glms_vec3_zero(), torque);
}

bool kz_body_set_layers(KzPhysics *physics, KzBodyId body, uint32_t layers, uint32_t mask)
{
    KzBody *found = KZ_EXPECT(kz_body_find(physics, body), body);
    if (!found) return false;
    set_layers(found, layers, mask);
    kz_bullet_body_refilter(found->bullet);
    return true;
}

/* Where a kinematic body's own velocity takes it in a tick. */
static KzTransform coast(const KzBody *body)
{
    KzTransform next = body->current;
    next.position = kz_vec3_along(next.position, body->velocity, KZ_TICK);
    float angle = glms_vec3_norm(body->angular_velocity) * KZ_TICK;
    if (angle > 0) {
        versors turn = glms_quatv(angle, body->angular_velocity);
        next.rotation = glms_quat_normalize(glms_quat_mul(turn, next.rotation));
    }
    return next;
}

void kz_body_before_step(KzBody *body)
{
    body->previous = body->current;
    if (body->kind != KZ_BODY_KINEMATIC) return;
    body->current = body->has_destination ? body->destination : coast(body);
    body->has_destination = false;
    kz_bullet_body_travel(body->bullet, body->current);
}
