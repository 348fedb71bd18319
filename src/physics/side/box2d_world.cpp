/* A world's life and step, its map, and its events. */
#include "physics/side/box2d.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

bool KzPhysics2::ShouldCollide(b2Fixture *a, b2Fixture *b)
{
    const KzBody2 *first = kz_body2_find(this, kz_body2_id_of(this, a)),
                  *second = kz_body2_find(this, kz_body2_id_of(this, b));
    return (first->layers & second->mask) && (second->layers & first->mask);
}

namespace
{

b2Body *map_body(const KzPhysics2 *physics)
{
    return kz_body2_find(physics, physics->stats.map_body)->body;
}

void add_traced_edges(KzPhysics2 *physics, std::vector<b2Fixture *> &fixtures)
{
    const float friction = 0.6f;
    for (uint32_t i = 0; i < physics->tracer.edges.count; i++) {
        const KzEdge2 &edge = physics->tracer.edges.items[i];
        if (!is_sane(edge.from) || !is_sane(edge.to)) continue;
        b2EdgeShape shape;
        shape.SetOneSided(to_b2(edge.before), to_b2(edge.from), to_b2(edge.to), to_b2(edge.after));
        fixtures.push_back(map_body(physics)->CreateFixture(&shape, 0));
        fixtures.back()->SetFriction(friction);
        physics->stats.map_edges++;
    }
}

/* Box2D wakes what was touching an edge that is destroyed. */
void follow_map(KzPhysics2 *physics)
{
    uint32_t followed = std::exchange(physics->map_revision, physics->tracer.shapes.map->revision);
    for (size_t i = 0; i < physics->blocks.size(); i++) {
        KzMapBlock &block = physics->blocks[i];
        if (kz_tracer_latest_change(&physics->tracer, static_cast<int>(i)) <= followed) continue;
        uint64_t revision = kz_tracer_revision(&physics->tracer, static_cast<int>(i));
        if (revision == block.revision) continue;
        for (b2Fixture *edge : block.edges) map_body(physics)->DestroyFixture(edge);
        physics->stats.map_edges -= static_cast<int>(block.edges.size());
        physics->stats.map_rebuilt++;
        block.edges.clear();
        block.revision = revision;
        kz_tracer_trace_block(&physics->tracer, static_cast<int>(i));
        add_traced_edges(physics, block.edges);
    }
}

void trace_map(KzPhysics2 *physics)
{
    std::vector<b2Fixture *> for_good;
    kz_tracer_trace_objects(&physics->tracer);
    add_traced_edges(physics, for_good);
    physics->blocks.assign(static_cast<size_t>(physics->tracer.columns) * physics->tracer.rows, {});
    physics->map_revision = 0;
    follow_map(physics);
}

bool add_map(KzPhysics2 *physics, const KzPhysics2Desc &desc, KzError *err)
{
    if (!kz_tracer_create(&physics->tracer, desc.map, desc.pixels_per_metre, err)) return false;
    physics->stats.map_body = kz_body2_add(physics, b2BodyDef(), {nullptr, desc.map_layers});
    trace_map(physics);
    return true;
}

void follow_reload(KzPhysics2 *physics)
{
    const KzMapShapes old = physics->tracer.shapes;
    kz_tracer_free(&physics->tracer);
    physics->tracer = {};
    kz_tracer_create(&physics->tracer, old.map, old.pixels_per_metre, nullptr);
    while (b2Fixture *edge = map_body(physics)->GetFixtureList())
        map_body(physics)->DestroyFixture(edge);
    physics->stats.map_edges = 0;
    trace_map(physics);
}

bool comes_before(const KzPhysics2Event &p, const KzPhysics2Event &q)
{
    return std::tie(p.a.index, p.a.generation, p.b.index, p.b.generation) <
           std::tie(q.a.index, q.a.generation, q.b.index, q.b.generation);
}

KzPhysics2Event describe(const KzPhysics2 *physics, b2Contact *contact)
{
    b2Fixture *first = contact->GetFixtureA(), *second = contact->GetFixtureB();
    bool senses = first->IsSensor() || second->IsSensor();
    KzPhysics2Event event{senses ? KZ_TRIGGER_ENTER : KZ_CONTACT_BEGIN,
                          kz_body2_id_of(physics, first), kz_body2_id_of(physics, second)};
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    for (int i = 0; !senses && i < contact->GetManifold()->pointCount; i++) {
        event.point =
            from_b2(i ? 0.5f * (manifold.points[0] + manifold.points[1]) : manifold.points[0]);
        event.normal = from_b2(manifold.normal);
        event.impulse += contact->GetManifold()->points[i].normalImpulse;
    }
    if (first->IsSensor() != second->IsSensor() ? second->IsSensor()
                                                : event.b.index < event.a.index) {
        std::swap(event.a, event.b);
        event.normal = glms_vec2_negate(event.normal);
    }
    event.user_data_a = kz_body2_find(physics, event.a)->user_data;
    event.user_data_b = kz_body2_find(physics, event.b)->user_data;
    return event;
}

void tell_changes(KzPhysics2 *physics)
{
    physics->events.clear();
    for (KzPhysics2Event event : physics->touched) {
        if (std::binary_search(physics->touching.begin(), physics->touching.end(), event,
                               comes_before))
            continue;
        event.kind = event.kind == KZ_TRIGGER_ENTER ? KZ_TRIGGER_LEAVE : KZ_CONTACT_END;
        physics->events.push_back(event);
    }
    for (const KzPhysics2Event &event : physics->touching)
        if (!std::binary_search(physics->touched.begin(), physics->touched.end(), event,
                                comes_before))
            physics->events.push_back(event);
}

} // namespace

/* A contact can begin and end within one step, as in a bounce, so beginnings are heard as well. */
void KzPhysics2::BeginContact(b2Contact *contact)
{
    note(contact);
}

/* The impulses of a contact that is met in mid-step are not stored in it. */
void KzPhysics2::PostSolve(b2Contact *contact, const b2ContactImpulse *impulse)
{
    KzPhysics2Event &event = note(contact);
    float total = 0;
    for (int i = 0; i < impulse->count; i++) total += impulse->normalImpulses[i];
    event.impulse = fmaxf(event.impulse, total);
}

KzPhysics2Event &KzPhysics2::note(b2Contact *contact)
{
    KzPhysics2Event event = describe(this, contact);
    auto place = std::lower_bound(touching.begin(), touching.end(), event, comes_before);
    return place != touching.end() && !comes_before(event, *place) ? *place
                                                                   : *touching.insert(place, event);
}

KzPhysics2 *kz_physics2_create(const KzPhysics2Desc *desc, KzError *err)
{
    KzPhysics2Desc own = *or_empty(desc);
    if (!is_sane(own.gravity)) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, nullptr, "KzPhysics2Desc.gravity is not finite");
        return nullptr;
    }
    if (glms_vec2_eq(own.gravity, 0)) own.gravity.y = -9.81f;
    auto *physics = new KzPhysics2;
    physics->world.SetGravity(own.no_gravity ? b2Vec2_zero : to_b2(own.gravity));
    physics->world.SetContactFilter(physics);
    physics->world.SetContactListener(physics);
    physics->world.SetDestructionListener(physics);
    b2BodyDef still;
    physics->ground = physics->world.CreateBody(&still);
    if (!own.map || add_map(physics, own, err)) return physics;
    kz_physics2_destroy(physics);
    return nullptr;
}

void kz_physics2_destroy(KzPhysics2 *physics)
{
    if (!physics) return;
    kz_tracer_free(&physics->tracer);
    kz_pool_free(&physics->bodies);
    kz_pool_free(&physics->joints);
    delete physics;
}

void kz_physics2_step(KzPhysics2 *physics)
{
    const int velocity_rounds = 8, position_rounds = 3;
    const KzTilemap *map = physics->tracer.shapes.map;
    physics->stats.map_rebuilt = 0;
    if (map && map->edition != physics->tracer.shapes.edition) follow_reload(physics);
    if (map && map->revision != physics->map_revision) follow_map(physics);
    kz_bodies2_each(physics, [](KzBody2 &own) {
        own.previous_position = own.body->GetPosition();
        own.previous_angle = own.body->GetAngle();
    });
    std::swap(physics->touching, physics->touched);
    physics->touching.clear();
    physics->world.Step(KZ_TICK, velocity_rounds, position_rounds);
    for (b2Contact *contact = physics->world.GetContactList(); contact;
         contact = contact->GetNext())
        if (contact->IsTouching()) physics->note(contact);
    tell_changes(physics);
    kz_bodies2_each(physics, [](KzBody2 &own) {
        if (!own.stops) return;
        own.body->SetLinearVelocity(b2Vec2_zero);
        own.body->SetAngularVelocity(0);
        own.stops = false;
    });
}

const KzPhysics2Event *kz_physics2_events(const KzPhysics2 *physics, int *count)
{
    *count = static_cast<int>(physics->events.size());
    return physics->events.data();
}

uint64_t kz_hash_physics2(uint64_t hash, const KzPhysics2 *physics)
{
    kz_bodies2_each(physics, [&hash](const KzBody2 &own) {
        b2Vec2 place = own.body->GetPosition(), pace = own.body->GetLinearVelocity();
        hash = kz_hash_vec3(hash, kz_vec3(place.x, place.y, own.body->GetAngle()));
        hash = kz_hash_vec3(hash, kz_vec3(pace.x, pace.y, own.body->GetAngularVelocity()));
    });
    return hash;
}

KzPhysics2Stats kz_physics2_stats(const KzPhysics2 *physics)
{
    return physics->stats;
}
