/* Bullet meets a mesh one triangle at a time, so a ball strikes the edges between them even on a
 * flat floor. An edge is real only if nothing that shares it stands further out along the contact's
 * normal. Any other contact is turned to the nearest of the faces that meet there. */
#include "physics/bullet.hpp"

namespace
{

constexpr btScalar NEAR = 1e-4; /* Metres, within which a triangle has the point. */
constexpr btScalar FLAT = 1e-4; /* Radians, roughly. */

/* All in the mesh's own space. */
struct Seam : btTriangleCallback {
    btVector3 point, normal, face{0, 0, 0};
    bool is_hidden = false;

    bool is_within(const btVector3 *corners, const btVector3 &front) const
    {
        for (int i = 0; i < 3; i++) {
            btVector3 inward = front.cross(corners[(i + 1) % 3] - corners[i]);
            if (inward.dot(point - corners[i]) < -NEAR * inward.length()) return false;
        }
        return btFabs(front.dot(point - corners[0])) < NEAR;
    }

    void processTriangle(btVector3 *corners, int, int) override
    {
        btVector3 front = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        if (!(front.length2() > 0) || !is_within(corners, front.normalize())) return;
        if (front.dot(normal) < 0) front = -front;
        if (front.dot(normal) > face.dot(normal)) face = front;
        for (int i = 0; i < 3; i++)
            is_hidden |= normal.dot(corners[i] - point) > NEAR + FLAT * corners[i].distance(point);
    }
};

/* Says whether it changed `normal`, which points out of the shape. */
bool smooth(const btCollisionShape &shape, const btTransform &place, const btVector3 &point,
            btVector3 &normal)
{
    if (!kaze::has_triangles(shape)) return false;
    if (shape.isCompound()) {
        const auto &compound = static_cast<const btCompoundShape &>(shape);
        for (int i = 0; i < compound.getNumChildShapes(); i++)
            if (smooth(*compound.getChildShape(i), place * compound.getChildTransform(i), point,
                       normal))
                return true;
        return false;
    }
    Seam seam;
    seam.point = place.invXform(point);
    seam.normal = normal * place.getBasis();
    const btVector3 reach(NEAR, NEAR, NEAR);
    static_cast<const btConcaveShape &>(shape).processAllTriangles(&seam, seam.point - reach,
                                                                   seam.point + reach);
    if (!seam.is_hidden || seam.face.isZero()) return false;
    normal = place.getBasis() * seam.face;
    return true;
}

/* How far a shape's surface is rounded about its core. */
btScalar roundness(const btCollisionShape &shape)
{
    if (!shape.isCompound()) return shape.getMargin();
    const auto &compound = static_cast<const btCompoundShape &>(shape);
    btScalar least = BT_LARGE_FLOAT;
    for (int i = 0; i < compound.getNumChildShapes(); i++)
        least = btMin(least, roundness(*compound.getChildShape(i)));
    return least;
}

} // namespace

void kaze::smooth_seams(btPersistentManifold &pair)
{
    bool is_second = has_triangles(*pair.getBody1()->getCollisionShape());
    const btCollisionObject &mesh = *(is_second ? pair.getBody1() : pair.getBody0()),
                            &body = *(is_second ? pair.getBody0() : pair.getBody1());
    for (int i = 0; i < pair.getNumContacts(); i++) {
        btManifoldPoint &contact = pair.getContactPoint(i);
        btVector3 &on_mesh = is_second ? contact.m_positionWorldOnB : contact.m_positionWorldOnA,
                  &on_body = is_second ? contact.m_positionWorldOnA : contact.m_positionWorldOnB;
        btScalar outward = is_second ? 1 : -1;
        btVector3 found = contact.m_normalWorldOnB * outward, normal = found;
        if (!smooth(*mesh.getCollisionShape(), mesh.getWorldTransform(), on_mesh, normal)) continue;
        /* A round body touches the face elsewhere than it did the edge. */
        on_body += (found - normal) * roundness(*body.getCollisionShape());
        contact.m_distance1 = normal.dot(on_body - on_mesh);
        on_mesh = on_body - normal * contact.m_distance1;
        contact.m_normalWorldOnB = normal * outward;
        contact.m_localPointA =
            pair.getBody0()->getWorldTransform().invXform(contact.m_positionWorldOnA);
        contact.m_localPointB =
            pair.getBody1()->getWorldTransform().invXform(contact.m_positionWorldOnB);
    }
}
