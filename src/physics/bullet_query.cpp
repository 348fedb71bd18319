/* Queries, built on the distance between two convex shapes. Bullet's own casts stop up to a
 * millimetre short or long, and cannot tell sliding along a surface from running into it. */
#include "physics/bullet.hpp"

#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>

#include <optional>
#include <utility>

using namespace kaze;

namespace
{

constexpr btScalar TOLERANCE = 1e-5;  /* Metres by which a sweep stops short. */
constexpr btScalar NOISE = 1e-6;      /* Metres of approach that rounding alone can cause. */
constexpr btScalar PRECISION = 1e-10; /* Metres, of a distance. */
constexpr int MAX_ADVANCES = 48, MAX_REFINEMENTS = 64;

struct Convex {
    const btConvexShape *shape;
    btTransform place;
};

struct Nearest {
    btVector3 point, normal;
    btScalar gap;
    btScalar fraction = 0;
};

/* The room that a box passes through. */
struct Region {
    btVector3 from, to, half;

    Region seen_from(const btTransform &place) const
    {
        return {place.invXform(from), place.invXform(to), half * place.getBasis().absolute()};
    }

    bool meets(const btCollisionShape &shape, const btTransform &place) const
    {
        btVector3 low, high, normal;
        shape.getAabb(place, low, high);
        low -= half;
        high += half;
        btScalar fraction = 1;
        return TestPointAgainstAabb2(low, high, from) ||
               btRayAabb(from, to, low, high, fraction, normal);
    }
};

Region region_of(const Convex &convex, const btVector3 &motion, btScalar reach)
{
    btVector3 low, high;
    convex.shape->getAabb(convex.place, low, high);
    btVector3 center = (low + high) / 2;
    return {center, center + motion, high - center + btVector3(reach, reach, reach)};
}

template <typename Visit>
void each_triangle(const btConcaveShape &mesh, const btTransform &place, const Region &region,
                   Visit &visit)
{
    struct Callback : btTriangleCallback {
        const btTransform *place;
        Visit *visit;

        void processTriangle(btVector3 *corners, int, int) override
        {
            btTriangleShape triangle(corners[0], corners[1], corners[2]);
            triangle.setMargin(0);
            (*visit)(Convex{&triangle, *place});
        }
    } callback;
    callback.place = &place;
    callback.visit = &visit;

    Region local = region.seen_from(place);
    btVector3 run = local.to - local.from;
    if (mesh.getShapeType() == TRIANGLE_MESH_SHAPE_PROXYTYPE && !run.fuzzyZero()) {
        const_cast<btBvhTriangleMeshShape &>(static_cast<const btBvhTriangleMeshShape &>(mesh))
            .performConvexcast(&callback, local.from, local.to, -local.half, local.half);
        return;
    }
    /* A terrain has no tree, so a long sweep goes a few cells at a time. */
    int stages = 1 + int(btMin(run.length() / (4 * mesh.getLocalScaling().x()), btScalar(4096)));
    for (int i = 0; i < stages; i++) {
        btVector3 middle = local.from + run * (i + 0.5) / stages;
        btVector3 half = local.half + run.absolute() * 0.5 / stages;
        mesh.processAllTriangles(&callback, middle - half, middle + half);
    }
}

/* Visits the convex pieces of a shape that may lie in the region. */
template <typename Visit>
void each_piece(const btCollisionShape &shape, const btTransform &place, const Region &region,
                Visit &visit)
{
    if (!region.meets(shape, place)) return;
    if (shape.isConvex()) {
        visit(Convex{static_cast<const btConvexShape *>(&shape), place});
    } else if (shape.isCompound()) {
        const auto &compound = static_cast<const btCompoundShape &>(shape);
        for (int i = 0; i < compound.getNumChildShapes(); i++)
            each_piece(*compound.getChildShape(i), place * compound.getChildTransform(i), region,
                       visit);
    } else {
        each_triangle(static_cast<const btConcaveShape &>(shape), place, region, visit);
    }
}

/* Calls visit(body, piece) for the pieces of the bodies that the query sees in the region. */
template <typename Visit>
void search(KzBulletWorld &world, const Region &region, const KzBulletQuery &query, Visit visit)
{
    auto visit_body = [&](const btCollisionObject &object) {
        auto body = uint32_t(object.getUserIndex());
        if (!query.sees(query.user, body)) return;
        auto visit_piece = [&](const Convex &piece) { visit(body, piece); };
        each_piece(*object.getCollisionShape(), object.getWorldTransform(), region, visit_piece);
    };
    struct Callback : btBroadphaseRayCallback {
        decltype(visit_body) *visit;

        bool process(const btBroadphaseProxy *proxy) override
        {
            (*visit)(*object_of(proxy));
            return true;
        }
    } callback;
    callback.visit = &visit_body;

    btVector3 motion = region.to - region.from;
    if (motion.fuzzyZero()) {
        world.broadphase.aabbTest(region.from - region.half, region.from + region.half, callback);
        return;
    }
    for (int axis = 0; axis < 3; axis++) {
        callback.m_rayDirectionInverse[axis] =
            motion[axis] == 0 ? BT_LARGE_FLOAT : 1 / motion[axis];
        callback.m_signs[axis] = motion[axis] < 0;
    }
    callback.m_lambda_max = 1;
    world.broadphase.rayTest(region.from, region.to, callback, -region.half, region.half);
}

btVector3 support(const Convex &convex, const btVector3 &direction)
{
    btVector3 local = direction * convex.place.getBasis();
    return convex.place * convex.shape->localGetSupportVertexWithoutMarginNonVirtual(local);
}

/* GJK between the shapes without their margins; nothing if those overlap. Bullet's own loop stops
 * when a corner comes up twice, which between two edges can be centimetres early. */
std::optional<Nearest> nearest_cores(const Convex &probe, const Convex &piece)
{
    btVoronoiSimplexSolver simplex;
    simplex.reset();
    Nearest best = {{0, 0, 0}, {0, 1, 0}, BT_LARGE_FLOAT};
    for (int i = 0; i < MAX_REFINEMENTS; i++) {
        btVector3 on_probe = support(probe, -best.normal), on_piece = support(piece, best.normal);
        if (best.gap - best.normal.dot(on_probe - on_piece) < PRECISION) break;
        simplex.addVertex(on_probe - on_piece, on_probe, on_piece);
        btVector3 between;
        if (!simplex.closest(between) || !(between.length() < best.gap)) break;
        if (between.length() < NOISE) return std::nullopt;
        simplex.compute_points(on_probe, on_piece);
        best = {on_piece, between.normalized(), between.length()};
    }
    return best;
}

/* A shape is a core wrapped in a margin. While the cores are apart, the answer is exact. */
std::optional<Nearest> nearest(const Convex &probe, const Convex &piece, bool needs_depth = true)
{
    if (std::optional<Nearest> cores = nearest_cores(probe, piece)) {
        btScalar margin = piece.shape->getMargin();
        return Nearest{cores->point + cores->normal * margin, cores->normal,
                       cores->gap - margin - probe.shape->getMargin()};
    }
    if (!needs_depth) return Nearest{probe.place.getOrigin(), {0, 1, 0}, -NOISE};
    btGjkEpaSolver2::sResults found;
    if (!btGjkEpaSolver2::Penetration(probe.shape, probe.place, piece.shape, piece.place, {0, 1, 0},
                                      found))
        return std::nullopt;
    return Nearest{found.witnesses[1], probe.place.getBasis() * found.normal, found.distance};
}

/* Moves the probe on from `at` until its gap is `goal`. The gap is a convex function of the
 * fraction, so Newton's method closes in from before the touch and never steps over it. */
std::optional<Nearest> advance(Convex probe, const btVector3 &motion, const Convex &piece,
                               Nearest at, btScalar goal)
{
    const btVector3 start = probe.place.getOrigin();
    for (int i = 0; i < MAX_ADVANCES; i++) {
        btScalar approach = -motion.dot(at.normal);
        if (approach < NOISE) return std::nullopt;
        if (at.gap < goal + 2 * TOLERANCE) break;
        btScalar fraction = at.fraction + (at.gap - goal - TOLERANCE) / approach;
        if (fraction > 1) return std::nullopt;
        probe.place.setOrigin(start + motion * fraction);
        at = nearest(probe, piece).value_or(Nearest{at.point, at.normal, goal});
        at.fraction = fraction;
    }
    return at;
}

void report(const KzBulletQuery &query, uint32_t body, const Nearest &at)
{
    KzBulletTouch touch = {body, from_bullet(at.point), from_bullet(at.normal), float(at.gap),
                           float(at.fraction)};
    query.found(query.user, &touch);
}

void touch(KzBulletWorld &world, const Convex &probe, btScalar reach, const KzBulletQuery &query)
{
    search(world, region_of(probe, {0, 0, 0}, reach), query,
           [&](uint32_t body, const Convex &piece) {
               std::optional<Nearest> at = nearest(probe, piece, !query.only_bodies);
               if (at && at->gap < reach) report(query, body, *at);
           });
}

template <typename Use> void with_shape(const KzProbe &probe, Use use)
{
    btTransform place = to_bullet(probe.position, probe.rotation);
    if (to_bullet(probe.size).isZero()) {
        btCapsuleShape capsule(probe.radius, btMax(probe.height - 2 * probe.radius, 0.0f));
        use(Convex{&capsule, place});
    } else {
        btBoxShape box(to_bullet(probe.size) / 2);
        sharpen(box);
        use(Convex{&box, place});
    }
}

} // namespace

void kz_bullet_sweep(KzBulletWorld *world, KzProbe probe, vec3s motion, float slack,
                     KzBulletQuery query)
{
    const btVector3 travel = to_bullet(motion);
    std::optional<Nearest> first;
    uint32_t first_body = 0;
    with_shape(probe, [&](const Convex &moving) {
        Region region = region_of(moving, travel, TOLERANCE);
        search(*world, region, query, [&](uint32_t body, const Convex &piece) {
            std::optional<Nearest> at = nearest(moving, piece);
            if (at) at = advance(moving, travel, piece, *at, 0);
            /* Ties go by the body, since the order of a search depends on the world's past. */
            if (!at ||
                (first && std::pair(first->fraction, first_body) <= std::pair(at->fraction, body)))
                return;
            if (slack > 0 && !advance(moving, travel, piece, *at, -slack)) return;
            first = at;
            first_body = body;
        });
    });
    if (first) report(query, first_body, *first);
}

void kz_bullet_touch(KzBulletWorld *world, KzProbe probe, float reach, KzBulletQuery query)
{
    with_shape(probe, [&](const Convex &convex) { touch(*world, convex, reach, query); });
}

void kz_bullet_touch_body(const KzBulletBody *body, KzBulletQuery query)
{
    btVector3 low, high;
    const btCollisionObject &object = *body->object;
    object.getCollisionShape()->getAabb(object.getWorldTransform(), low, high);
    btVector3 center = (low + high) / 2;
    auto visit = [&](const Convex &piece) { touch(*body->world, piece, 0, query); };
    each_piece(*object.getCollisionShape(), object.getWorldTransform(),
               {center, center, high - center}, visit);
}
