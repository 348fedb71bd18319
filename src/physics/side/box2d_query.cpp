/* Looking at a world: rays, boxes and debug lines. */
#include "physics/side/box2d.hpp"

namespace
{

bool sees(const KzPhysics2 *physics, KzFilter2 filter, b2Fixture *fixture)
{
    const KzBody2 *own = kz_body2_find(physics, kz_body2_id_of(physics, fixture));
    return own != kz_body2_find(physics, filter.ignore) &&
           (!filter.mask || own->layers & filter.mask) && (filter.triggers || !fixture->IsSensor());
}

struct Ray : b2RayCastCallback {
    const KzPhysics2 *physics = nullptr;
    KzFilter2 filter{};
    KzHit2 hit{};

    float ReportFixture(b2Fixture *fixture, const b2Vec2 &point, const b2Vec2 &normal,
                        float fraction) override
    {
        if (!sees(physics, filter, fixture)) return -1;
        KzBody2Id body = kz_body2_id_of(physics, fixture);
        hit = {body, kz_body2_find(physics, body)->user_data, from_b2(point), from_b2(normal),
               fraction};
        return fraction;
    }
};

/* Finds the overlapping body with the least index from `least` up, and so needs no list. */
struct Overlap : b2QueryCallback {
    const KzPhysics2 *physics = nullptr;
    KzFilter2 filter{};
    b2PolygonShape box;
    uint32_t least = 0;
    KzBody2Id found{};

    bool ReportFixture(b2Fixture *fixture) override
    {
        KzBody2Id id = kz_body2_id_of(physics, fixture);
        if (id.index >= least && (!found.generation || id.index < found.index) &&
            sees(physics, filter, fixture) &&
            b2TestOverlap(&box, 0, fixture->GetShape(), 0, {b2Vec2_zero, b2Rot(0)},
                          fixture->GetBody()->GetTransform()))
            found = id;
        return true;
    }
};

struct Pen {
    KzDrawLine *line;
    void *user;
    KzColor color;

    void draw(b2Vec2 from, b2Vec2 to) const
    {
        line(user, kz_vec3(from.x, from.y, 0), kz_vec3(to.x, to.y, 0), color);
    }

    void outline(const b2Shape *shape, const b2Transform &place) const
    {
        const int sides = 16;
        if (shape->GetType() == b2Shape::e_edge) {
            const auto *edge = static_cast<const b2EdgeShape *>(shape);
            draw(b2Mul(place, edge->m_vertex1), b2Mul(place, edge->m_vertex2));
        } else if (shape->GetType() == b2Shape::e_polygon) {
            const auto *polygon = static_cast<const b2PolygonShape *>(shape);
            for (int i = 0; i < polygon->m_count; i++)
                draw(b2Mul(place, polygon->m_vertices[i]),
                     b2Mul(place, polygon->m_vertices[(i + 1) % polygon->m_count]));
        } else {
            b2Vec2 center = static_cast<const b2CircleShape *>(shape)->m_p, last = center;
            for (int i = 0; i <= sides; i++) {
                b2Vec2 next = center + shape->m_radius * b2Rot(2 * KZ_PI * i / sides).GetXAxis();
                draw(b2Mul(place, last), b2Mul(place, next));
                last = next;
            }
        }
    }
};

} // namespace

bool kz_physics2_ray(const KzPhysics2 *physics, vec2s from, vec2s to, KzFilter2 filter, KzHit2 *hit)
{
    if (!is_sane(from) || !is_sane(to) || !(glms_vec2_distance(from, to) > 1e-6f)) return false;
    Ray ray;
    ray.physics = physics;
    ray.filter = filter;
    physics->world.RayCast(&ray, to_b2(from), to_b2(to));
    if (hit && ray.hit.body.generation) *hit = ray.hit;
    return ray.hit.body.generation != 0;
}

int kz_physics2_overlap(const KzPhysics2 *physics, KzRect box, KzFilter2 filter, KzBody2Id *bodies,
                        int capacity)
{
    vec2s low = kz_vec2(box.x, box.y), half = kz_vec2(box.width / 2, box.height / 2);
    if (!is_sane(low) || !is_sane(half) || half.x < 0 || half.y < 0) return 0;
    Overlap overlap;
    overlap.physics = physics;
    overlap.filter = filter;
    overlap.box.SetAsBox(half.x, half.y, to_b2(low) + to_b2(half), 0);
    overlap.box.m_radius = 0;
    for (int count = 0;; count++) {
        overlap.found = {};
        physics->world.QueryAABB(&overlap, {to_b2(low), to_b2(low) + 2 * to_b2(half)});
        if (!overlap.found.generation) return count;
        if (count < capacity) bodies[count] = overlap.found;
        overlap.least = overlap.found.index + 1;
    }
}

void kz_physics2_draw(const KzPhysics2 *physics, KzDrawLine *line, void *user)
{
    const uint32_t by_type[] = {0xd0d0d0, 0x4090ff, 0x40e060}, sensor = 0xffe030,
                   joint_color = 0xff50d0;
    kz_bodies2_each(physics, [&](const KzBody2 &own) {
        for (const b2Fixture *part = own.body->GetFixtureList(); part && own.body->IsEnabled();
             part = part->GetNext())
            Pen{line, user, kz_rgb(part->IsSensor() ? sensor : by_type[own.body->GetType()])}
                .outline(part->GetShape(), own.body->GetTransform());
    });
    Pen pen{line, user, kz_rgb(joint_color)};
    const b2Vec2 across(0.15f, 0), up(0, 0.15f);
    for (const b2Joint *joint = physics->world.GetJointList(); joint; joint = joint->GetNext()) {
        pen.draw(joint->GetAnchorA(), joint->GetAnchorB());
        pen.draw(joint->GetAnchorB() - across, joint->GetAnchorB() + across);
        pen.draw(joint->GetAnchorB() - up, joint->GetAnchorB() + up);
    }
}
