/* What the C++ files round Box2D share. */
#pragma once

#include <cmath>
#include <cstdlib>

extern "C" {
#include "core/pool.h"
#include "physics/side/map_edges.h"

#include <kaze/hash.h>
#include <kaze/physics2.h>
}

#include <box2d/box2d.h>

#include <vector>

/* A b2Body's user data is the index of one of these, plus 1. */
struct KzBody2 {
    b2Body *body;
    uint32_t layers, mask;
    uint64_t user_data;
    b2Vec2 previous_position;
    float previous_angle;
    bool stops; /* It is kinematic, and has been sent somewhere for one step. */
};

struct KzMapBlock {
    uint64_t revision = 0;
    std::vector<b2Fixture *> edges;
};

struct KzPhysics2 : b2ContactFilter, b2ContactListener, b2DestructionListener {
    b2World world{{0, 0}};
    KzPool bodies{sizeof(KzBody2)}, joints{sizeof(void *)};
    b2Body *ground = nullptr; /* For joints to the world. */

    KzEdgeTracer tracer{};
    std::vector<KzMapBlock> blocks;
    uint32_t map_revision = 0;
    KzPhysics2Stats stats{};

    /* The pairs that touched after the latest step and the one before, in order. */
    std::vector<KzPhysics2Event> touching, touched, events;

    bool ShouldCollide(b2Fixture *a, b2Fixture *b) override;
    void BeginContact(b2Contact *contact) override;
    void PostSolve(b2Contact *contact, const b2ContactImpulse *impulse) override;
    KzPhysics2Event &note(b2Contact *contact); /* Its pair's place in `touching`. */
    void SayGoodbye(b2Joint *joint) override;
    void SayGoodbye(b2Fixture *) override
    {
    }
};

/* KZ_OR_EMPTY for C++, which has no compound literals. */
template <typename Desc> const Desc *or_empty(const Desc *desc)
{
    static const Desc empty{};
    return desc ? desc : &empty;
}

inline b2Vec2 to_b2(vec2s v)
{
    return {v.x, v.y};
}

inline vec2s from_b2(b2Vec2 v)
{
    return kz_vec2(v.x, v.y);
}

/* Box2D asserts on what is not finite, or would not be once it is multiplied. */
inline bool is_sane(float value)
{
    return fabsf(value) < 1e9f;
}

inline bool is_sane(vec2s v)
{
    return is_sane(v.x) && is_sane(v.y);
}

inline KzBody2 *kz_body2_find(const KzPhysics2 *physics, KzBody2Id id)
{
    return static_cast<KzBody2 *>(kz_pool_find(&physics->bodies, {id.index, id.generation}));
}

inline KzBody2Id kz_body2_id_of(const KzPhysics2 *physics, b2Fixture *fixture)
{
    KzHandle handle = kz_pool_handle(
        &physics->bodies, static_cast<uint32_t>(fixture->GetBody()->GetUserData().pointer - 1));
    return {handle.index, handle.generation};
}

template <typename Visit> void kz_bodies2_each(const KzPhysics2 *physics, Visit visit)
{
    for (uint32_t i = 0; i < kz_pool_slots(&physics->bodies); i++)
        if (auto *own = static_cast<KzBody2 *>(kz_pool_at(&physics->bodies, i))) visit(*own);
}

/* Registers a body that has no shapes yet. */
KzBody2Id kz_body2_add(KzPhysics2 *physics, b2BodyDef definition, KzBody2 record);
