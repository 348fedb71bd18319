#include "physics/bullet.hpp"

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <LinearMath/btConvexHullComputer.h>

using namespace kaze;

namespace
{

constexpr btScalar HULL_MARGIN = 0.001; /* Metres. Unlike a box's, it lies outside the faces. */

template <typename Solid> void build_sharp(KzBulletShape &shape, vec3s size)
{
    auto solid = std::make_unique<Solid>(to_bullet(size) / 2);
    sharpen(*solid);
    shape.solid = std::move(solid);
}

void build_hull(KzBulletShape &shape, const KzShapeDesc &desc)
{
    btConvexHullComputer computer;
    computer.compute(desc.points[0].raw, sizeof(vec3s), int(desc.point_count), 0, 0);
    const btAlignedObjectArray<int> &corners = computer.original_vertex_index;
    for (int i = 0; i < corners.size(); i++)
        shape.center += to_bullet(desc.points[corners[i]]) / corners.size();

    auto hull = std::make_unique<btConvexHullShape>();
    for (int i = 0; i < corners.size(); i++)
        hull->addPoint(to_bullet(desc.points[corners[i]]) - shape.center, false);
    hull->setMargin(HULL_MARGIN);
    hull->recalcLocalAabb();
    shape.solid = std::move(hull);
}

void build_mesh(KzBulletShape &shape, const KzShapeDesc &desc)
{
    shape.triangles = std::make_unique<btTriangleMesh>();
    for (uint32_t i = 0; i < desc.index_count; i += 3) {
        shape.triangles->addTriangle(to_bullet(desc.points[desc.indices[i]]),
                                     to_bullet(desc.points[desc.indices[i + 1]]),
                                     to_bullet(desc.points[desc.indices[i + 2]]));
    }
    shape.solid = std::make_unique<btBvhTriangleMeshShape>(shape.triangles.get(), true);
}

void build_terrain(KzBulletShape &shape, const KzTerrain &terrain)
{
    shape.heights.assign(terrain.heights,
                         terrain.heights + size_t(terrain.columns + 1) * size_t(terrain.rows + 1));
    btVector3 low = to_bullet(terrain.bounds.min), high = to_bullet(terrain.bounds.max);
    auto field = std::make_unique<btHeightfieldTerrainShape>(
        terrain.columns + 1, terrain.rows + 1, shape.heights.data(), low.y(), high.y(), 1, false);
    field->setLocalScaling({terrain.cell_size, 1, terrain.cell_size});
    shape.center = (low + high) / 2;
    shape.solid = std::move(field);
}

void build_compound(KzBulletShape &shape, const KzShapeDesc &desc, KzBulletShape *const *parts)
{
    shape.parts.assign(parts, parts + desc.part_count);
    std::vector<btTransform> places;
    for (uint32_t i = 0; i < desc.part_count; i++) {
        btTransform place = to_bullet(desc.parts[i].position, desc.parts[i].rotation);
        place.setOrigin(place * parts[i]->center);
        places.push_back(place);
        shape.center += place.getOrigin() * parts[i]->volume;
        shape.volume += parts[i]->volume;
        parts[i]->users++;
    }
    shape.center /= shape.volume;

    auto compound = std::make_unique<btCompoundShape>();
    for (uint32_t i = 0; i < desc.part_count; i++) {
        places[i].getOrigin() -= shape.center;
        compound->addChildShape(places[i], parts[i]->solid.get());
        if (has_triangles(*parts[i]->solid)) compound->setUserIndex(1);
    }
    shape.solid = std::move(compound);
}

btScalar bounds_volume(const btCollisionShape &solid)
{
    btVector3 low, high;
    solid.getAabb(btTransform::getIdentity(), low, high);
    btVector3 size = high - low;
    return btMax(size.x() * size.y() * size.z(), SIMD_EPSILON);
}

} // namespace

KzBulletShape *kz_bullet_shape_create(const KzShapeDesc *desc, KzBulletShape *const *parts)
{
    auto *shape = new KzBulletShape;
    float width = 2 * desc->radius;
    switch (desc->kind) {
    case KZ_SHAPE_BOX: build_sharp<btBoxShape>(*shape, desc->size); break;
    case KZ_SHAPE_SPHERE: shape->solid = std::make_unique<btSphereShape>(desc->radius); break;
    case KZ_SHAPE_CAPSULE:
        shape->solid = std::make_unique<btCapsuleShape>(desc->radius, desc->height - width);
        break;
    case KZ_SHAPE_CYLINDER:
        build_sharp<btCylinderShape>(*shape, kz_vec3(width, desc->height, width));
        break;
    case KZ_SHAPE_HULL: build_hull(*shape, *desc); break;
    case KZ_SHAPE_MESH: build_mesh(*shape, *desc); break;
    case KZ_SHAPE_TERRAIN: build_terrain(*shape, *desc->terrain); break;
    case KZ_SHAPE_COMPOUND: build_compound(*shape, *desc, parts); break;
    }
    if (shape->parts.empty()) shape->volume = bounds_volume(*shape->solid);
    return shape;
}

void kz_bullet_shape_release(KzBulletShape *shape)
{
    if (--shape->users > 0) return;
    shape->solid.reset();
    for (KzBulletShape *part : shape->parts) kz_bullet_shape_release(part);
    delete shape;
}
