/* Riggers tune masses and springs by eye in MMD, so this world has MMD's units and gravity. */
#include "physics/bullet_mmd.h"

#include "formats/mmd_rig.h"
#include "physics/bullet.hpp"

using namespace kaze;

namespace
{

constexpr btScalar per_metre = 1 / btScalar(KZ_MMD_UNIT);
constexpr btScalar gravity = 98;     /* Units/s². */
constexpr btScalar top_speed = 1000; /* Units/s. */
constexpr btScalar least_size = 0.001, least_mass = 1e-6;
constexpr btScalar limit_correction = 0.5; /* As in the Bullet 2.75 that MMD has. */
constexpr int substeps = 2;
constexpr btScalar substep = btScalar(KZ_TICK) / substeps;

btTransform to_units(vec3s position, versors rotation)
{
    btTransform transform = to_bullet(position, rotation);
    transform.getOrigin() *= per_metre;
    return transform;
}

/* Bullet would put a kinematic body at the end of its move before solving, which leaves whatever
 * hangs from it a step ahead. Here it starts where it was, with the velocity that takes it on. */
struct Dynamics : btDiscreteDynamicsWorld {
    using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;
    void saveKinematicState(btScalar /*seconds*/) override
    {
    }
};

struct Body {
    std::unique_ptr<btCollisionShape> shape;
    std::unique_ptr<btRigidBody> solid;
    btTransform goal;
};

btDefaultCollisionConstructionInfo pools_for(const KzMmdRig &rig)
{
    constexpr int pairs_per_body = 8;
    btDefaultCollisionConstructionInfo pools;
    pools.m_defaultMaxPersistentManifoldPoolSize = pairs_per_body * rig.body_count;
    pools.m_defaultMaxCollisionAlgorithmPoolSize = pairs_per_body * rig.body_count;
    return pools;
}

std::unique_ptr<btCollisionShape> make_shape(const KzMmdBody &body)
{
    btVector3 size = to_bullet(body.size) * per_metre;
    size.setMax({least_size, least_size, least_size});
    if (body.shape == KZ_MMD_SPHERE) return std::make_unique<btSphereShape>(size.x());
    if (body.shape == KZ_MMD_BOX) return std::make_unique<btBoxShape>(size);
    return std::make_unique<btCapsuleShape>(size.x(), size.y());
}

void add_body(Dynamics &dynamics, const KzMmdBody &data, Body &body)
{
    bool follows = data.mode == KZ_MMD_BODY_FOLLOWS;
    body.shape = make_shape(data);
    body.goal = to_units(data.position, data.rotation);
    btScalar mass = follows ? 0 : btMax(btScalar(data.mass), least_mass);
    btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, body.shape.get());
    if (!follows) body.shape->calculateLocalInertia(mass, info.m_localInertia);
    info.m_startWorldTransform = body.goal;
    info.m_linearDamping = data.damping;
    info.m_angularDamping = data.spin_damping;
    info.m_restitution = data.restitution;
    info.m_friction = data.friction;
    body.solid = std::make_unique<btRigidBody>(info);
    body.solid->setCollisionFlags(follows ? btCollisionObject::CF_KINEMATIC_OBJECT : 0);
    body.solid->setActivationState(DISABLE_DEACTIVATION);

    /* Followers take the upper 16 groups and do not look there, so no two of them are paired. */
    unsigned group = data.group, mask = data.mask;
    dynamics.addRigidBody(body.solid.get(), int(follows ? group << 16 : group),
                          int(follows ? mask : mask | mask << 16));
}

std::unique_ptr<btTypedConstraint> make_joint(const KzMmdJoint &data, Body &a, Body &b)
{
    btTransform frame = to_units(data.position, data.rotation);
    auto joint = std::make_unique<btGeneric6DofSpringConstraint>(
        *a.solid, *b.solid, a.goal.inverseTimes(frame), b.goal.inverseTimes(frame), true);
    joint->setUseFrameOffset(false); /* Bullet 2.75 had none. */
    joint->setLinearLowerLimit(to_bullet(data.slide.low) * per_metre);
    joint->setLinearUpperLimit(to_bullet(data.slide.high) * per_metre);
    joint->setAngularLowerLimit(to_bullet(data.turn.low));
    joint->setAngularUpperLimit(to_bullet(data.turn.high));
    for (int axis = 0; axis < 6; axis++) {
        float stiffness = (axis < 3 ? data.slide : data.turn).stiffness.raw[axis % 3];
        joint->enableSpring(axis, stiffness > 0);
        joint->setStiffness(axis, stiffness);
        joint->setParam(BT_CONSTRAINT_STOP_ERP, limit_correction, axis);
    }
    return joint;
}

void blow(btRigidBody &solid, const btVector3 &wind)
{
    btScalar kept = btPow(1 - solid.getLinearDamping(), substep);
    btVector3 velocity = solid.getLinearVelocity() + wind * (1 - kept);
    if (velocity.length2() > top_speed * top_speed) velocity *= top_speed / velocity.length();
    solid.setLinearVelocity(velocity);
}

void head_for_goal(Body &body)
{
    btVector3 velocity, spin;
    btTransformUtil::calculateVelocity(body.solid->getWorldTransform(), body.goal, KZ_TICK,
                                       velocity, spin);
    body.solid->setLinearVelocity(velocity);
    body.solid->setAngularVelocity(spin);
}

} // namespace

struct KzBulletMmd {
    explicit KzBulletMmd(const KzMmdRig &rig)
        : configuration(pools_for(rig)), bodies(rig.body_count)
    {
    }

    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    std::vector<Body> bodies;
    std::vector<std::unique_ptr<btTypedConstraint>> joints;
    Dynamics dynamics{&dispatcher, &broadphase, &solver, &configuration}; /* The first to go. */
};

KzBulletMmd *kz_bullet_mmd_create(const KzMmdRig *rig)
{
    auto *world = new KzBulletMmd(*rig);
    world->dynamics.setGravity({0, -gravity, 0});
    for (int i = 0; i < rig->body_count; i++)
        add_body(world->dynamics, rig->bodies[i], world->bodies[i]);
    for (int i = 0; i < rig->joint_count; i++) {
        const KzMmdJoint &joint = rig->joints[i];
        Body &a = world->bodies[joint.bodies[0]], &b = world->bodies[joint.bodies[1]];
        if (a.solid->isKinematicObject() && b.solid->isKinematicObject()) continue;
        world->joints.push_back(make_joint(joint, a, b));
        world->dynamics.addConstraint(world->joints.back().get());
    }
    return world;
}

void kz_bullet_mmd_destroy(KzBulletMmd *world)
{
    delete world;
}

void kz_bullet_mmd_place(KzBulletMmd *world, int body, KzTransform place)
{
    btRigidBody &solid = *world->bodies[body].solid;
    world->bodies[body].goal = to_units(place.position, place.rotation);
    solid.setLinearVelocity({0, 0, 0});
    solid.setAngularVelocity({0, 0, 0});
    solid.setCenterOfMassTransform(world->bodies[body].goal);
    solid.forceActivationState(DISABLE_DEACTIVATION);
    world->broadphase.getOverlappingPairCache()->cleanProxyFromPairs(solid.getBroadphaseHandle(),
                                                                     &world->dispatcher);
}

void kz_bullet_mmd_aim(KzBulletMmd *world, int body, KzTransform place)
{
    world->bodies[body].goal = to_units(place.position, place.rotation);
}

void kz_bullet_mmd_push(KzBulletMmd *world, int body, vec3s velocity, vec3s spin)
{
    btRigidBody &solid = *world->bodies[body].solid;
    solid.setLinearVelocity(solid.getLinearVelocity() + to_bullet(velocity) * per_metre);
    solid.setAngularVelocity(solid.getAngularVelocity() + to_bullet(spin));
}

void kz_bullet_mmd_carry(KzBulletMmd *world, KzTransform move)
{
    btTransform by = to_units(move.position, move.rotation);
    for (Body &body : world->bodies) {
        btRigidBody &solid = *body.solid;
        solid.setLinearVelocity(by.getBasis() * solid.getLinearVelocity());
        solid.setAngularVelocity(by.getBasis() * solid.getAngularVelocity());
        solid.setCenterOfMassTransform(by * solid.getWorldTransform());
    }
}

void kz_bullet_mmd_step(KzBulletMmd *world, vec3s wind)
{
    for (Body &body : world->bodies)
        if (body.solid->isKinematicObject()) head_for_goal(body);
    for (int left = substeps - 1; left >= 0; left--) {
        for (Body &body : world->bodies)
            if (!body.solid->isKinematicObject()) blow(*body.solid, to_bullet(wind) * per_metre);
        world->dynamics.stepSimulation(substep, 0);
        for (Body &body : world->bodies) {
            if (!body.solid->isKinematicObject()) continue;
            btTransform next = body.goal;
            if (left) body.solid->predictIntegratedTransform(substep, next);
            body.solid->setWorldTransform(next);
        }
    }
}

KzTransform kz_bullet_mmd_body(const KzBulletMmd *world, int body)
{
    const btTransform &transform = world->bodies[body].solid->getWorldTransform();
    btQuaternion turn = transform.getRotation();
    return {from_bullet(transform.getOrigin() / per_metre),
            glms_quat_init(float(turn.x()), float(turn.y()), float(turn.z()), float(turn.w())),
            glms_vec3_one()};
}
