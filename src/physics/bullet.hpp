/* What the C++ files share. Bullet is its double-precision build: in single precision, distances to
 * a street-long box are out by centimetres. */
#pragma once

#include "physics/bullet.h"

#include <btBulletDynamicsCommon.h>

#include <memory>
#include <vector>

struct KzBulletShape {
    int users = 1;
    std::vector<KzBulletShape *> parts;
    std::unique_ptr<btTriangleMesh> triangles;
    std::vector<float> heights;
    std::unique_ptr<btCollisionShape> solid; /* Built around its centre of mass, as Bullet needs. */
    btVector3 center{0, 0, 0};               /* That centre, from the shape's origin. */
    btScalar volume = 0;                     /* Roughly: it weighs the parts of a compound. */
};

struct KzBulletWorld {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    int balanced_count = 0; /* Bodies at rest when their tree was last rebuilt. */
    int dynamic_count = 0;
    btSequentialImpulseConstraintSolver solver;
    std::unique_ptr<btOverlapFilterCallback> filter;
    std::unique_ptr<btDiscreteDynamicsWorld> dynamics;
};

struct KzBulletBody {
    std::unique_ptr<btCollisionObject>
        object; /* A btRigidBody, of twice the size, unless static. */
    KzBulletWorld *world = nullptr;
    KzBulletShape *shape = nullptr;
    btScalar rolling_friction = 0;
};

namespace kaze
{

inline btVector3 to_bullet(vec3s v)
{
    return {v.x, v.y, v.z};
}

inline btTransform to_bullet(vec3s position, versors rotation)
{
    btQuaternion turn(rotation.x, rotation.y, rotation.z, rotation.w);
    return btTransform(turn.length2() > 0 ? turn.normalized() : btQuaternion::getIdentity(),
                       to_bullet(position));
}

inline vec3s from_bullet(const btVector3 &v)
{
    return kz_vec3(float(v.x()), float(v.y()), float(v.z()));
}

inline btCollisionObject *object_of(const btBroadphaseProxy *proxy)
{
    return static_cast<btCollisionObject *>(proxy->m_clientObject);
}

/* Bullet rounds the edges of boxes and cylinders by their margin, which starts at 4 cm. */
inline void sharpen(btConvexShape &shape)
{
    shape.setMargin(btMin(shape.getMargin(), btScalar(0.005)));
}

/* Whether it is a mesh or a terrain, or a compound with one in it. */
inline bool has_triangles(const btCollisionShape &shape)
{
    return shape.isConcave() || shape.getUserIndex() == 1;
}

void smooth_seams(btPersistentManifold &pair);
void add_static(KzBulletWorld &world, btCollisionObject &object);

} // namespace kaze
