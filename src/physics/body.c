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

static KzBody *find_kind(const KzPhysics *physics, KzBodyId id, KzBodyKind kind)
{
    KzBody *body = find_free(physics, id);
    return body && body->kind == kind ? body : NULL;
}

void kz_body_destroy(KzPhysics *physics, KzBodyId body)
{
    KZ_EXPECT(kz_body_find(physics, body), body);
    if (find_free(physics, body)) kz_body_remove(physics, body);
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

bool kz_body_teleport(KzPhysics *physics, KzBodyId body, KzTransform transform)
{
    KZ_EXPECT(kz_body_find(physics, body), body);
    KzBody *found = find_free(physics, body);
    if (!found || !kz_place_is_sane(transform.position, transform.rotation)) return false;
    found->previous = found->current = rigid(transform.position, transform.rotation);
    found->has_destination = false;
    kz_bullet_body_teleport(found->bullet, found->current);
    return true;
}

bool kz_body_move_to(KzPhysics *physics, KzBodyId body, KzTransform transform)
{
    KZ_EXPECT(kz_body_find(physics, body), body);
    KzBody *found = find_kind(physics, body, KZ_BODY_KINEMATIC);
    if (!found || !kz_place_is_sane(transform.position, transform.rotation)) return false;
    found->destination = rigid(transform.position, transform.rotation);
    found->has_destination = true;
    found->velocity = found->angular_velocity = glms_vec3_zero();
    return true;
}

static bool set_velocities(KzPhysics *physics, KzBodyId id, vec3s linear, vec3s angular)
{
    const KzBody *body = find_free(physics, id);
    if (!body || body->kind == KZ_BODY_STATIC) return false;
    if (!kz_vec3_is_sane(linear) || !kz_vec3_is_sane(angular)) return false;
    kz_bullet_body_set_velocity(body->bullet, linear, angular);
    return true;
}

bool kz_body_set_velocity(KzPhysics *physics, KzBodyId body, vec3s velocity)
{
    KZ_EXPECT(kz_body_find(physics, body), body);
    if (!set_velocities(physics, body, velocity, kz_body_angular_velocity(physics, body)))
        return false;
    kz_body_find(physics, body)->velocity = velocity;
    return true;
}

bool kz_body_set_angular_velocity(KzPhysics *physics, KzBodyId body, vec3s velocity)
{
    KZ_EXPECT(kz_body_find(physics, body), body);
    if (!set_velocities(physics, body, kz_body_velocity(physics, body), velocity)) return false;
    kz_body_find(physics, body)->angular_velocity = velocity;
    return true;
}

static bool add_impulse(KzPhysics *physics, KzBodyId id, vec3s impulse, const vec3s *point)
{
    const KzBody *body = find_kind(physics, id, KZ_BODY_DYNAMIC);
    if (!body || !kz_vec3_is_sane(impulse)) return false;
    kz_bullet_body_add_impulse(body->bullet, impulse, point);
    return true;
}

bool kz_body_add_impulse(KzPhysics *physics, KzBodyId body, vec3s impulse)
{
    KZ_EXPECT(kz_body_find(physics, body), body);
    return add_impulse(physics, body, impulse, NULL);
}

bool kz_body_add_impulse_at(KzPhysics *physics, KzBodyId body, vec3s impulse, vec3s point)
{
    KZ_EXPECT(kz_body_find(physics, body), body);
    return kz_vec3_is_sane(point) && add_impulse(physics, body, impulse, &point);
}

static bool add_load(KzPhysics *physics, KzBodyId id, vec3s force, vec3s torque)
{
    const KzBody *body = find_kind(physics, id, KZ_BODY_DYNAMIC);
    if (!body || !kz_vec3_is_sane(force) || !kz_vec3_is_sane(torque)) return false;
    kz_bullet_body_add_force(body->bullet, force, torque);
    return true;
}

bool kz_body_add_force(KzPhysics *physics, KzBodyId body, vec3s force)
{
    KZ_EXPECT(kz_body_find(physics, body), body);
    return add_load(physics, body, force, glms_vec3_zero());
}

bool kz_body_add_torque(KzPhysics *physics, KzBodyId body, vec3s torque)
{
    KZ_EXPECT(kz_body_find(physics, body), body);
    return add_load(physics, body, glms_vec3_zero(), torque);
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
