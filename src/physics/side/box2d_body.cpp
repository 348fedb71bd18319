#include "physics/side/box2d.hpp"

namespace
{

const float THINNEST = 0.02f, LARGEST = 1e4f; /* Metres. */

bool is_size(float metres)
{
    return metres >= THINNEST && metres <= LARGEST;
}

/* Box2D asserts on a polygon with no area, so one must have a triangle that is thick each way. */
bool has_area(const KzShape2 &shape)
{
    const vec2s *p = shape.points;
    for (int i = 0; i < shape.point_count; i++)
        for (int j = 0; j < i; j++)
            for (int k = 0; k < j; k++) {
                float longest =
                    fmaxf(glms_vec2_distance(p[i], p[j]),
                          fmaxf(glms_vec2_distance(p[j], p[k]), glms_vec2_distance(p[k], p[i])));
                if (fabsf(glms_vec2_cross(glms_vec2_sub(p[j], p[i]), glms_vec2_sub(p[k], p[i]))) >
                    THINNEST * longest)
                    return true;
            }
    return false;
}

const char *shape_fault(const KzShape2 &shape)
{
    bool fits = glms_vec2_norm(shape.position) <= LARGEST;
    if (shape.points) {
        if (shape.point_count < 3 || shape.point_count > KZ_SHAPE2_MAX_POINTS)
            return "a polygon has 3 to 8 points";
        for (int i = 0; i < shape.point_count; i++)
            fits = fits && glms_vec2_norm(shape.points[i]) <= LARGEST;
        fits = fits && has_area(shape);
    } else if (shape.radius != 0) {
        fits = fits && is_size(2 * shape.radius) && shape.height >= 0 && shape.height <= LARGEST;
    } else if (!glms_vec2_eq(shape.size, 0)) {
        fits = fits && is_size(shape.size.x) && is_size(shape.size.y);
    }
    return fits ? nullptr : "a shape is from 2 cm to 10 km across";
}

const char *desc_fault(const KzBody2Desc &desc, const KzShape2 *parts, int count)
{
    for (float amount :
         {desc.mass, desc.friction, desc.restitution, desc.damping, desc.angular_damping})
        if (!is_sane(amount) || amount < 0)
            return "a mass, friction, restitution or damping is negative or not finite";
    if (!is_sane(desc.position) || !is_sane(desc.velocity) || !is_sane(desc.angle) ||
        !is_sane(desc.angular_velocity))
        return "its place or velocity is not finite";
    for (int i = 0; i < count; i++)
        if (const char *fault = shape_fault(parts[i])) return fault;
    return count > 0 ? nullptr : "it has no parts";
}

void add_shape(b2Body *body, b2FixtureDef fixture, const KzShape2 &shape)
{
    b2Vec2 center = to_b2(shape.position), corners[KZ_SHAPE2_MAX_POINTS];
    b2PolygonShape polygon;
    b2CircleShape circle;
    fixture.shape = &polygon;
    if (shape.points) {
        for (int i = 0; i < shape.point_count; i++) corners[i] = center + to_b2(shape.points[i]);
        polygon.Set(corners, shape.point_count);
    } else if (shape.radius == 0) {
        vec2s size = glms_vec2_eq(shape.size, 0) ? glms_vec2_one() : shape.size;
        polygon.SetAsBox(size.x / 2, size.y / 2, center, 0);
    } else {
        float reach = shape.height / 2 - shape.radius;
        fixture.shape = &circle;
        circle.m_radius = shape.radius;
        circle.m_p = center + b2Vec2(0, reach > THINNEST ? reach : 0);
        if (reach > THINNEST) {
            body->CreateFixture(&fixture);
            circle.m_p.y = center.y - reach;
            body->CreateFixture(&fixture);
            polygon.SetAsBox(shape.radius - b2_polygonRadius / 2, reach, center, 0);
            fixture.shape = &polygon;
        }
    }
    body->CreateFixture(&fixture);
}

/* From the share that is lost in a second to Box2D's rate. */
float damping_rate(float share)
{
    return (powf(1 - fminf(share, 0.9999f), -KZ_TICK) - 1) / KZ_TICK;
}

void weigh(b2Body *body, float mass)
{
    b2MassData data;
    body->GetMassData(&data);
    if (body->GetType() != b2_dynamicBody) return;
    for (b2Fixture *part = body->GetFixtureList(); part; part = part->GetNext())
        part->SetDensity(mass / data.mass);
    body->ResetMassData();
}

/* The body, woken, if it exists, `fits` holds, and it is at least of that type. */
b2Body *ready(KzPhysics2 *physics, KzBody2Id id, b2BodyType least, bool fits)
{
    KzBody2 *own = kz_body2_find(physics, id);
    if (!own || !fits || own->body->GetType() < least) return nullptr;
    own->body->SetAwake(true);
    return own->body;
}

bool is_map(const KzPhysics2 *physics, KzBody2Id id)
{
    return KZ_SAME_ID(id, physics->stats.map_body);
}

} // namespace

KzBody2Id kz_body2_add(KzPhysics2 *physics, b2BodyDef definition, KzBody2 record)
{
    KzHandle handle;
    auto *own = static_cast<KzBody2 *>(kz_pool_add(&physics->bodies, &handle));
    definition.userData.pointer = handle.index + 1;
    *own = {physics->world.CreateBody(&definition),
            record.layers ? record.layers : 1,
            record.mask ? record.mask : UINT32_MAX,
            record.user_data,
            definition.position,
            definition.angle};
    return {handle.index, handle.generation};
}

KzBody2Id kz_body2_create(KzPhysics2 *physics, const KzBody2Desc *desc, KzError *err)
{
    desc = or_empty(desc);
    const KzShape2 *parts = desc->parts ? desc->parts : &desc->shape;
    int count = desc->parts ? desc->part_count : 1;
    if (const char *fault = desc_fault(*desc, parts, count)) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, nullptr, "KzBody2Desc: %s", fault);
        return {};
    }
    b2BodyDef definition;
    definition.type = desc->kind == KZ_BODY_DYNAMIC     ? b2_dynamicBody
                      : desc->kind == KZ_BODY_KINEMATIC ? b2_kinematicBody
                                                        : b2_staticBody;
    definition.position = to_b2(desc->position);
    definition.angle = desc->angle;
    definition.linearDamping = damping_rate(desc->damping);
    definition.angularDamping = damping_rate(desc->angular_damping);
    definition.fixedRotation = desc->no_rotation;
    definition.bullet = desc->fast;
    KzBody2Id id =
        kz_body2_add(physics, definition, {nullptr, desc->layers, desc->mask, desc->user_data});
    b2Body *body = kz_body2_find(physics, id)->body;
    b2FixtureDef fixture;
    fixture.density = 1;
    fixture.friction = desc->no_friction ? 0 : desc->friction > 0 ? desc->friction : 0.6f;
    fixture.restitution = fminf(desc->restitution, 1);
    fixture.isSensor = desc->trigger;
    for (int i = 0; i < count; i++) add_shape(body, fixture, parts[i]);
    weigh(body, desc->mass > 0 ? fmaxf(desc->mass, 1e-4f) : 1);
    body->SetLinearVelocity(to_b2(desc->velocity));
    body->SetAngularVelocity(desc->angular_velocity);
    return id;
}

void kz_body2_destroy(KzPhysics2 *physics, KzBody2Id body)
{
    KZ_EXPECT(kz_body2_find(physics, body), body);
    KzBody2 *own = kz_body2_find(physics, body);
    if (!own || is_map(physics, body)) return;
    physics->world.DestroyBody(own->body);
    kz_pool_remove(&physics->bodies, {body.index, body.generation});
}

bool kz_body2_exists(const KzPhysics2 *physics, KzBody2Id body)
{
    return kz_body2_find(physics, body) != nullptr;
}

KzBody2State kz_body2_state(const KzPhysics2 *physics, KzBody2Id body)
{
    KZ_EXPECT(kz_body2_find(physics, body), body);
    const KzBody2 *own = kz_body2_find(physics, body);
    if (!own) return {};
    return {from_b2(own->body->GetPosition()), from_b2(own->body->GetLinearVelocity()),
            own->body->GetAngle(), own->body->GetAngularVelocity(), own->user_data};
}

KzTransform kz_body2_interpolate(const KzPhysics2 *physics, KzBody2Id body, float blend)
{
    KZ_EXPECT(kz_body2_find(physics, body), body);
    KzTransform transform{};
    const KzBody2 *own = kz_body2_find(physics, body);
    if (!own) return transform;
    vec2s place =
        glms_vec2_lerp(from_b2(own->previous_position), from_b2(own->body->GetPosition()), blend);
    transform.position = kz_vec3(place.x, place.y, 0);
    transform.rotation =
        glms_quatv(glm_lerp(own->previous_angle, own->body->GetAngle(), blend), kz_vec3(0, 0, 1));
    return transform;
}

bool kz_body2_teleport(KzPhysics2 *physics, KzBody2Id body, vec2s position, float angle)
{
    KZ_EXPECT(kz_body2_find(physics, body), body);
    b2Body *found = ready(physics, body, b2_staticBody,
                          is_sane(position) && is_sane(angle) && !is_map(physics, body));
    if (!found) return false;
    for (b2ContactEdge *edge = found->GetContactList(); edge; edge = edge->next)
        edge->other->SetAwake(true);
    found->SetTransform(to_b2(position), angle);
    kz_body2_find(physics, body)->previous_position = to_b2(position);
    kz_body2_find(physics, body)->previous_angle = angle;
    return true;
}

bool kz_body2_move_to(KzPhysics2 *physics, KzBody2Id body, vec2s position, float angle)
{
    KZ_EXPECT(kz_body2_find(physics, body), body);
    b2Body *found = ready(physics, body, b2_kinematicBody, is_sane(position) && is_sane(angle));
    if (!found || found->GetType() != b2_kinematicBody) return false;
    found->SetLinearVelocity(static_cast<float>(KZ_TICK_RATE) *
                             (to_b2(position) - found->GetPosition()));
    found->SetAngularVelocity((angle - found->GetAngle()) / KZ_TICK);
    return kz_body2_find(physics, body)->stops = true;
}

bool kz_body2_set_velocity(KzPhysics2 *physics, KzBody2Id body, vec2s velocity)
{
    KZ_EXPECT(kz_body2_find(physics, body), body);
    b2Body *found = ready(physics, body, b2_kinematicBody, is_sane(velocity));
    if (found) found->SetLinearVelocity(to_b2(velocity));
    return found;
}

bool kz_body2_set_angular_velocity(KzPhysics2 *physics, KzBody2Id body, float velocity)
{
    KZ_EXPECT(kz_body2_find(physics, body), body);
    b2Body *found = ready(physics, body, b2_kinematicBody, is_sane(velocity));
    if (found) found->SetAngularVelocity(velocity);
    return found;
}

bool kz_body2_add_impulse(KzPhysics2 *physics, KzBody2Id body, vec2s impulse)
{
    KZ_EXPECT(kz_body2_find(physics, body), body);
    b2Body *found = ready(physics, body, b2_dynamicBody, is_sane(impulse));
    if (found) found->ApplyLinearImpulseToCenter(to_b2(impulse), true);
    return found;
}

bool kz_body2_add_impulse_at(KzPhysics2 *physics, KzBody2Id body, vec2s impulse, vec2s point)
{
    KZ_EXPECT(kz_body2_find(physics, body), body);
    b2Body *found = ready(physics, body, b2_dynamicBody, is_sane(impulse) && is_sane(point));
    if (found) found->ApplyLinearImpulse(to_b2(impulse), to_b2(point), true);
    return found;
}

bool kz_body2_add_force(KzPhysics2 *physics, KzBody2Id body, vec2s force)
{
    KZ_EXPECT(kz_body2_find(physics, body), body);
    b2Body *found = ready(physics, body, b2_dynamicBody, is_sane(force));
    if (found) found->ApplyForceToCenter(to_b2(force), true);
    return found;
}

bool kz_body2_add_torque(KzPhysics2 *physics, KzBody2Id body, float torque)
{
    KZ_EXPECT(kz_body2_find(physics, body), body);
    b2Body *found = ready(physics, body, b2_dynamicBody, is_sane(torque));
    if (found) found->ApplyTorque(torque, true);
    return found;
}

bool kz_body2_set_layers(KzPhysics2 *physics, KzBody2Id body, uint32_t layers, uint32_t mask)
{
    KZ_EXPECT(kz_body2_find(physics, body), body);
    b2Body *found = ready(physics, body, b2_staticBody, true);
    if (!found) return false;
    kz_body2_find(physics, body)->layers = layers ? layers : 1;
    kz_body2_find(physics, body)->mask = mask ? mask : UINT32_MAX;
    for (b2Fixture *part = found->GetFixtureList(); part; part = part->GetNext()) part->Refilter();
    return true;
}

bool kz_body2_set_active(KzPhysics2 *physics, KzBody2Id body, bool active)
{
    KZ_EXPECT(kz_body2_find(physics, body), body);
    KzBody2 *own = kz_body2_find(physics, body);
    if (own && own->body->IsEnabled() != active) {
        own->body->SetEnabled(active);
        own->body->SetAwake(active || own->body->IsAwake());
    }
    return own;
}
