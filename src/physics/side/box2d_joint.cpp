/* Box2D moves a joint's second body along the first, so the desc's `a` is its B. */
#include "physics/side/box2d.hpp"

namespace
{

struct Joining {
    const KzJoint2Desc &desc;
    b2World &world;
    b2Body *base, *mover;

    b2Vec2 axis() const
    {
        return glms_vec2_norm(desc.axis) > 1e-6f ? to_b2(glms_vec2_normalize(desc.axis))
                                                 : b2Vec2(0, 1);
    }

    float damping() const
    {
        return desc.damping > 0 ? desc.damping : 0.7f;
    }

    b2Joint *create(b2JointDef &definition) const
    {
        definition.collideConnected = desc.collide;
        return world.CreateJoint(&definition);
    }

    template <typename Definition> b2Joint *create_sliding(Definition &definition) const
    {
        definition.Initialize(base, mover, to_b2(desc.anchor), axis());
        definition.enableLimit = desc.low != 0 || desc.high != 0;
        definition.lowerTranslation = desc.low;
        definition.upperTranslation = desc.high;
        return create(definition);
    }

    b2Joint *hinge() const
    {
        b2RevoluteJointDef definition;
        definition.Initialize(base, mover, to_b2(desc.anchor));
        definition.enableLimit = desc.low != 0 || desc.high != 0;
        definition.lowerAngle = desc.low;
        definition.upperAngle = desc.high;
        return create(definition);
    }

    b2Joint *slider() const
    {
        b2PrismaticJointDef definition;
        return create_sliding(definition);
    }

    b2Joint *wheel() const
    {
        b2WheelJointDef definition;
        b2LinearStiffness(definition.stiffness, definition.damping,
                          desc.frequency > 0 ? desc.frequency : 4, damping(), base, mover);
        return create_sliding(definition);
    }

    b2Joint *distance() const
    {
        b2DistanceJointDef definition;
        definition.Initialize(base, mover, to_b2(desc.anchor_b), to_b2(desc.anchor));
        bool springs = desc.kind == KZ_JOINT2_ROD && desc.frequency > 0;
        if (springs || desc.kind == KZ_JOINT2_ROPE) definition.minLength = 0;
        if (springs) {
            definition.maxLength = FLT_MAX;
            b2LinearStiffness(definition.stiffness, definition.damping, desc.frequency, damping(),
                              base, mover);
        }
        return create(definition);
    }

    b2Joint *weld() const
    {
        b2WeldJointDef definition;
        definition.Initialize(base, mover, to_b2(desc.anchor));
        b2AngularStiffness(definition.stiffness, definition.damping, desc.frequency, damping(),
                           base, mover);
        return create(definition);
    }
};

const char *desc_fault(const KzJoint2Desc &desc, const KzBody2 *a, const KzBody2 *b)
{
    if (!a || a == b || (!b && desc.b.generation))
        return "it needs two bodies that exist, or one and the world";
    bool sane = is_sane(desc.anchor) && is_sane(desc.anchor_b) && is_sane(desc.axis);
    for (float number :
         {desc.low, desc.high, desc.motor_speed, desc.motor_force, desc.frequency, desc.damping})
        sane = sane && is_sane(number);
    if (!sane) return "a number is not finite";
    return desc.low <= desc.high ? nullptr : "its lower limit is above its upper";
}

b2Joint *find(const KzPhysics2 *physics, KzJoint2Id id)
{
    auto *slot = static_cast<b2Joint **>(kz_pool_find(&physics->joints, {id.index, id.generation}));
    return slot ? *slot : nullptr;
}

template <typename Joint> Joint *drive(b2Joint *joint, float speed, float force)
{
    auto *own = static_cast<Joint *>(joint);
    own->EnableMotor(force > 0);
    own->SetMotorSpeed(speed);
    return own;
}

} // namespace

void KzPhysics2::SayGoodbye(b2Joint *joint)
{
    kz_pool_remove(&joints,
                   kz_pool_handle(&joints, static_cast<uint32_t>(joint->GetUserData().pointer)));
}

KzJoint2Id kz_joint2_create(KzPhysics2 *physics, const KzJoint2Desc *desc, KzError *err)
{
    desc = or_empty(desc);
    const KzBody2 *a = kz_body2_find(physics, desc->a), *b = kz_body2_find(physics, desc->b);
    if (const char *fault = desc_fault(*desc, a, b)) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, nullptr, "KzJoint2Desc: %s", fault);
        return {};
    }
    Joining joining{*desc, physics->world, b ? b->body : physics->ground, a->body};
    b2Joint *joint = desc->kind == KZ_JOINT2_HINGE    ? joining.hinge()
                     : desc->kind == KZ_JOINT2_SLIDER ? joining.slider()
                     : desc->kind == KZ_JOINT2_WHEEL  ? joining.wheel()
                     : desc->kind == KZ_JOINT2_WELD   ? joining.weld()
                                                      : joining.distance();
    KzHandle handle;
    *static_cast<b2Joint **>(kz_pool_add(&physics->joints, &handle)) = joint;
    joint->GetUserData().pointer = handle.index;
    KzJoint2Id id = {handle.index, handle.generation};
    kz_joint2_set_motor(physics, id, desc->motor_speed, desc->motor_force);
    return id;
}

void kz_joint2_destroy(KzPhysics2 *physics, KzJoint2Id joint)
{
    KZ_EXPECT(find(physics, joint), joint);
    b2Joint *found = find(physics, joint);
    if (!found) return;
    physics->SayGoodbye(found);
    physics->world.DestroyJoint(found);
}

bool kz_joint2_set_motor(KzPhysics2 *physics, KzJoint2Id joint, float speed, float force)
{
    KZ_EXPECT(find(physics, joint), joint);
    b2Joint *found = find(physics, joint);
    if (!found || !is_sane(speed) || !is_sane(force)) return false;
    switch (found->GetType()) {
    case e_revoluteJoint:
        drive<b2RevoluteJoint>(found, speed, force)->SetMaxMotorTorque(force);
        return true;
    case e_wheelJoint:
        drive<b2WheelJoint>(found, speed, force)->SetMaxMotorTorque(force);
        return true;
    case e_prismaticJoint:
        drive<b2PrismaticJoint>(found, speed, force)->SetMaxMotorForce(force);
        return true;
    default: return false;
    }
}
