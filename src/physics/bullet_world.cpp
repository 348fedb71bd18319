#include "physics/bullet.hpp"

using namespace kaze;

namespace
{

/* Bullet's own, 0.8 m/s and 1 rad/s for two seconds, would freeze a slowly rolling ball. */
constexpr btScalar SLEEP_SPEED = 0.05, SLEEP_SPIN = 0.1;

/* Only contacts need a hull's faces. They are slow to find, and most of a city is never touched. */
void find_faces(btCollisionShape &shape)
{
    if (shape.isCompound()) {
        auto &compound = static_cast<btCompoundShape &>(shape);
        for (int i = 0; i < compound.getNumChildShapes(); i++)
            find_faces(*compound.getChildShape(i));
    } else if (shape.getShapeType() == CONVEX_HULL_SHAPE_PROXYTYPE) {
        auto &hull = static_cast<btConvexHullShape &>(shape);
        if (!hull.getConvexPolyhedron()) hull.initializePolyhedralFeatures();
    }
}

struct PairFilter : btOverlapFilterCallback {
    KzBulletPairTest *collide = nullptr;
    void *user = nullptr;

    bool needBroadphaseCollision(btBroadphaseProxy *a, btBroadphaseProxy *b) const override
    {
        if (!collide(user, object_of(a)->getUserIndex(), object_of(b)->getUserIndex()))
            return false;
        find_faces(*object_of(a)->getCollisionShape());
        find_faces(*object_of(b)->getCollisionShape());
        return true;
    }
};

btVector3 velocity_at(const btCollisionObject *object, const btVector3 &point)
{
    const btRigidBody *body = btRigidBody::upcast(object);
    if (!body) return {0, 0, 0};
    return body->getVelocityInLocalPoint(point - body->getCenterOfMassPosition());
}

void make_bouncy(const btPersistentManifold &pair, btManifoldPoint &point, btScalar restitution)
{
    point.m_combinedRestitution = restitution;
    /* Bullet would take from the bounce whatever speed closes the last of the gap. */
    btVector3 closing = velocity_at(pair.getBody1(), point.getPositionWorldOnB()) -
                        velocity_at(pair.getBody0(), point.getPositionWorldOnA());
    if (closing.dot(point.m_normalWorldOnB) > point.getDistance() * KZ_TICK_RATE)
        point.setDistance(btMin(point.getDistance(), btScalar(0)));
}

/* Slows one body of a pair that has been solved, by how hard the two press together. */
void resist_rolling(const btPersistentManifold &pair, const btCollisionObject *object,
                    const btCollisionObject *ground)
{
    auto *body = const_cast<btRigidBody *>(btRigidBody::upcast(object));
    btScalar friction = static_cast<KzBulletBody *>(object->getUserPointer())->rolling_friction;
    if (!body || !(friction * body->getInvMass() > 0) || !pair.getNumContacts()) return;
    btScalar pressure = 0;
    for (int i = 0; i < pair.getNumContacts(); i++)
        pressure += pair.getContactPoint(i).getAppliedImpulse();
    const btManifoldPoint &touch = pair.getContactPoint(0);
    const btVector3 &normal = touch.m_normalWorldOnB;
    btVector3 along = body->getLinearVelocity() - velocity_at(ground, touch.getPositionWorldOnB());
    along -= normal * normal.dot(along);
    btScalar radius = body->getCenterOfMassPosition().distance(touch.getPositionWorldOnB());
    btScalar speed = btMax(along.length(), body->getAngularVelocity().length() * radius);
    if (!(speed > 0)) return;
    btScalar lost = btMin(friction * pressure * body->getInvMass() / speed, btScalar(1));
    body->setLinearVelocity(body->getLinearVelocity() - along * lost);
    body->setAngularVelocity(body->getAngularVelocity() * (1 - lost));
}

/* Bullet multiplies a pair's restitutions, so that no ball bounces on an ordinary floor. Its hook
 * for changing that is a global, which would be shared with any other user in the process. */
struct Dynamics : btDiscreteDynamicsWorld {
    using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;

    void solveConstraints(btContactSolverInfo &info) override
    {
        for (int i = 0; i < getDispatcher()->getNumManifolds(); i++) {
            btPersistentManifold &pair = *getDispatcher()->getManifoldByIndexInternal(i);
            smooth_seams(pair);
            btScalar greater =
                btMax(pair.getBody0()->getRestitution(), pair.getBody1()->getRestitution());
            for (int k = 0; greater > 0 && k < pair.getNumContacts(); k++)
                make_bouncy(pair, pair.getContactPoint(k), greater);
        }
        btDiscreteDynamicsWorld::solveConstraints(info);
        for (int i = 0; i < getDispatcher()->getNumManifolds(); i++) {
            const btPersistentManifold &pair = *getDispatcher()->getManifoldByIndexInternal(i);
            resist_rolling(pair, pair.getBody0(), pair.getBody1());
            resist_rolling(pair, pair.getBody1(), pair.getBody0());
        }
    }
};

struct Waker : btBroadphaseAabbCallback {
    bool process(const btBroadphaseProxy *proxy) override
    {
        object_of(proxy)->activate();
        return true;
    }
};

struct LineDrawer : btIDebugDraw {
    KzColor color{};
    KzDrawLine *line = nullptr;
    void *user = nullptr;

    void drawLine(const btVector3 &from, const btVector3 &to, const btVector3 &) override
    {
        line(user, from_bullet(from), from_bullet(to), color);
    }
    int getDebugMode() const override
    {
        return DBG_DrawWireframe;
    }

    /* Bullet requires these, and drawing a shape calls none of them. */
    // clang-format off
    void drawContactPoint(const btVector3 &, const btVector3 &, btScalar, int,
                          const btVector3 &) override {}
    void reportErrorWarning(const char *) override {}
    void draw3dText(const btVector3 &, const char *) override {}
    void setDebugMode(int) override {}
    // clang-format on
};

/* What sleeps against a body would hang in the air once it had gone. */
void wake_neighbours(KzBulletBody &body)
{
    if (body.world->dynamic_count == 0) return;
    Waker waker;
    const btBroadphaseProxy &proxy = *body.object->getBroadphaseHandle();
    body.world->broadphase.aabbTest(proxy.m_aabbMin, proxy.m_aabbMax, waker);
}

btTransform center_of_mass(const KzBulletShape &shape, vec3s position, versors rotation)
{
    btTransform place = to_bullet(position, rotation);
    place.setOrigin(place * shape.center);
    return place;
}

btRigidBody::btRigidBodyConstructionInfo describe(const KzBodyDesc &desc, KzBulletShape &shape)
{
    btScalar mass = desc.kind == KZ_BODY_DYNAMIC ? desc.mass : 0;
    btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, shape.solid.get());
    if (mass > 0 && !desc.no_rotation)
        shape.solid->calculateLocalInertia(mass, info.m_localInertia);
    info.m_startWorldTransform = center_of_mass(shape, desc.position, desc.rotation);
    info.m_friction = btSqrt(desc.friction); /* Bullet multiplies a pair's. */
    info.m_restitution = desc.restitution;
    info.m_linearDamping = desc.damping;
    info.m_angularDamping = desc.angular_damping;
    info.m_linearSleepingThreshold = SLEEP_SPEED;
    info.m_angularSleepingThreshold = SLEEP_SPIN;
    return info;
}

/* Bullet sweeps a sphere in the body's place, which has to lie well inside it. */
void make_continuous(btCollisionObject &body)
{
    btVector3 low, high;
    body.getCollisionShape()->getAabb(btTransform::getIdentity(), low, high);
    btVector3 size = high - low;
    btScalar radius = 0.4 * size[size.minAxis()];
    body.setCcdSweptSphereRadius(radius);
    body.setCcdMotionThreshold(radius);
}

btRigidBody &rigid(const KzBulletBody *body)
{
    return *btRigidBody::upcast(body->object.get());
}

std::unique_ptr<btCollisionObject> make_object(const KzBodyDesc &desc, KzBulletShape &shape)
{
    btRigidBody::btRigidBodyConstructionInfo info = describe(desc, shape);
    if (desc.kind != KZ_BODY_STATIC) return std::make_unique<btRigidBody>(info);
    auto object = std::make_unique<btCollisionObject>();
    object->setCollisionShape(info.m_collisionShape);
    object->setWorldTransform(info.m_startWorldTransform);
    object->setInterpolationWorldTransform(info.m_startWorldTransform);
    object->setFriction(info.m_friction);
    object->setRestitution(info.m_restitution);
    return object;
}

} // namespace

KzBulletWorld *kz_bullet_world_create(vec3s gravity, KzBulletPairTest *collide, void *user)
{
    auto *world = new KzBulletWorld;
    auto filter = std::make_unique<PairFilter>();
    filter->collide = collide;
    filter->user = user;
    world->filter = std::move(filter);
    world->broadphase.getOverlappingPairCache()->setOverlapFilterCallback(world->filter.get());
    world->dynamics = std::make_unique<Dynamics>(&world->dispatcher, &world->broadphase,
                                                 &world->solver, &world->configuration);
    world->dynamics->setGravity(to_bullet(gravity));
    world->dynamics->setForceUpdateAllAabbs(false);
    world->dynamics->getDispatchInfo().m_allowedCcdPenetration = 0;
    return world;
}

void kz_bullet_world_destroy(KzBulletWorld *world)
{
    delete world;
}

void kz_bullet_world_step(KzBulletWorld *world)
{
    world->dynamics->stepSimulation(btScalar(1) / KZ_TICK_RATE, 0);
}

void kz_bullet_world_contacts(KzBulletWorld *world, KzBulletContactVisit *visit, void *user)
{
    for (int i = 0; i < world->dispatcher.getNumManifolds(); i++) {
        const btPersistentManifold &pair = *world->dispatcher.getManifoldByIndexInternal(i);
        for (int k = 0; k < pair.getNumContacts(); k++) {
            const btManifoldPoint &point = pair.getContactPoint(k);
            KzBulletContact contact = {uint32_t(pair.getBody0()->getUserIndex()),
                                       uint32_t(pair.getBody1()->getUserIndex()),
                                       from_bullet(point.getPositionWorldOnB()),
                                       from_bullet(-point.m_normalWorldOnB),
                                       float(point.getDistance()),
                                       float(point.getAppliedImpulse())};
            visit(user, &contact);
        }
    }
}

KzBulletBody *kz_bullet_body_create(KzBulletWorld *world, const KzBodyDesc *desc,
                                    KzBulletShape *shape, uint32_t index)
{
    auto *body = new KzBulletBody{make_object(*desc, *shape), world, shape, desc->rolling_friction};
    btCollisionObject &object = *body->object;
    shape->users++;
    object.setUserIndex(int(index));
    object.setUserPointer(body);
    if (desc->kind == KZ_BODY_STATIC) {
        add_static(*world, object);
        return body;
    }
    if (desc->kind == KZ_BODY_KINEMATIC) {
        object.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        object.setActivationState(DISABLE_DEACTIVATION);
    }
    kz_bullet_body_set_velocity(body, desc->velocity, desc->angular_velocity);
    if (desc->fast) make_continuous(object);
    world->dynamic_count += desc->kind == KZ_BODY_DYNAMIC;
    world->dynamics->addRigidBody(&rigid(body));
    return body;
}

void kz_bullet_body_destroy(KzBulletBody *body)
{
    KzBulletWorld &world = *body->world;
    wake_neighbours(*body);
    world.dynamic_count -= !body->object->isStaticOrKinematicObject();
    if (body->object->isStaticObject())
        world.broadphase.destroyProxy(body->object->getBroadphaseHandle(), &world.dispatcher);
    else
        world.dynamics->removeRigidBody(&rigid(body));
    kz_bullet_shape_release(body->shape);
    delete body;
}

KzBulletMotion kz_bullet_body_motion(const KzBulletBody *body)
{
    const btTransform &place = body->object->getWorldTransform();
    btQuaternion turn = place.getRotation();
    versors rotation = {{float(turn.x()), float(turn.y()), float(turn.z()), float(turn.w())}};
    KzTransform transform = {from_bullet(place * -body->shape->center), rotation, kz_vec3(1, 1, 1)};
    if (body->object->isStaticObject()) return {transform, glms_vec3_zero(), glms_vec3_zero()};
    return {transform, from_bullet(rigid(body).getLinearVelocity()),
            from_bullet(rigid(body).getAngularVelocity())};
}

bool kz_bullet_body_is_resting(const KzBulletBody *body)
{
    const btScalar slow_for = 0.1; /* Seconds: longer than the top of a throw or a roll lasts. */
    return !body->object->isActive() || body->object->getDeactivationTime() > slow_for;
}

void kz_bullet_body_teleport(KzBulletBody *body, KzTransform transform)
{
    wake_neighbours(*body);
    kz_bullet_body_travel(body, transform);
    body->object->setInterpolationWorldTransform(body->object->getWorldTransform());
    if (!body->object->isStaticObject()) rigid(body).updateInertiaTensor();
    wake_neighbours(*body);
}

void kz_bullet_body_travel(KzBulletBody *body, KzTransform transform)
{
    body->object->setWorldTransform(
        center_of_mass(*body->shape, transform.position, transform.rotation));
    body->world->dynamics->updateSingleAabb(body->object.get());
}

void kz_bullet_body_set_velocity(KzBulletBody *body, vec3s velocity, vec3s angular_velocity)
{
    rigid(body).setLinearVelocity(to_bullet(velocity));
    rigid(body).setAngularVelocity(to_bullet(angular_velocity));
    rigid(body).activate();
}

void kz_bullet_body_add_impulse(KzBulletBody *body, vec3s impulse, const vec3s *point)
{
    const btVector3 &center = rigid(body).getCenterOfMassPosition();
    rigid(body).applyImpulse(to_bullet(impulse), (point ? to_bullet(*point) : center) - center);
    rigid(body).activate();
}

void kz_bullet_body_add_force(KzBulletBody *body, vec3s force, vec3s torque)
{
    rigid(body).applyCentralForce(to_bullet(force));
    rigid(body).applyTorque(to_bullet(torque));
    rigid(body).activate();
}

void kz_bullet_body_refilter(KzBulletBody *body)
{
    body->world->dynamics->refreshBroadphaseProxy(body->object.get());
    wake_neighbours(*body);
}

void kz_bullet_body_draw(const KzBulletBody *body, KzColor color, KzDrawLine *line, void *user)
{
    LineDrawer drawer;
    drawer.color = color;
    drawer.line = line;
    drawer.user = user;
    btDiscreteDynamicsWorld &dynamics = *body->world->dynamics;
    dynamics.setDebugDrawer(&drawer);
    dynamics.debugDrawObject(body->object->getWorldTransform(), body->object->getCollisionShape(),
                             {1, 1, 1});
    dynamics.setDebugDrawer(nullptr);
}
