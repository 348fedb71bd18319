/* Events are the changes in a sorted list of the pairs that touch. */
#include "physics/world.h"

#include <string.h>

/* Metres. A contact begins this close, and lasts until Bullet drops it, so it does not flicker. */
#define CONTACT_GAP 0.002f

static uint64_t sort_key(KzBodyId id)
{
    return (uint64_t)id.index << 32 | id.generation;
}

static bool comes_before(const KzPhysicsEvent *pair, KzBodyId a, KzBodyId b)
{
    if (!KZ_SAME_ID(pair->a, a)) return sort_key(pair->a) < sort_key(a);
    return sort_key(pair->b) < sort_key(b);
}

/* Finds a pair, or makes it if `may_begin`. */
static KzPair *find_pair(KzPhysics *physics, uint32_t index_a, uint32_t index_b, bool may_begin)
{
    KzBodyId a = kz_body_id_at(physics, index_a), b = kz_body_id_at(physics, index_b);
    uint32_t count = physics->pairs.count, low = 0, high = count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (comes_before(&physics->pairs.items[middle].begin, a, b))
            low = middle + 1;
        else
            high = middle;
    }
    if (low < count) {
        KzPair *pair = &physics->pairs.items[low];
        if (KZ_SAME_ID(pair->begin.a, a) && KZ_SAME_ID(pair->begin.b, b)) return pair;
    }
    if (!may_begin) return NULL;

    KZ_RESIZE(physics->pairs, count + 1);
    KzPair *pair = &physics->pairs.items[low];
    memmove(pair + 1, pair, (count - low) * sizeof *pair);
    *pair = (KzPair){.begin = {.a = a,
                               .b = b,
                               .user_data_a = kz_body_user_data(physics, a),
                               .user_data_b = kz_body_user_data(physics, b)}};
    return pair;
}

static void see_contact(void *user, const KzBulletContact *contact)
{
    bool in_order = contact->a < contact->b;
    KzPair *pair =
        find_pair(user, in_order ? contact->a : contact->b, in_order ? contact->b : contact->a,
                  contact->gap < CONTACT_GAP || contact->impulse > 0);
    if (!pair) return;

    /* The pair's point is the mean of Bullet's, weighted by the impulse at each. */
    KzPhysicsEvent *begin = &pair->begin;
    begin->kind = KZ_CONTACT_BEGIN;
    begin->impulse = (pair->seen ? begin->impulse : 0) + contact->impulse;
    float share = begin->impulse > 0 ? contact->impulse / begin->impulse : 1;
    begin->point = glms_vec3_lerp(begin->point, contact->point, share);
    if (share >= 0.5f) begin->normal = glms_vec3_scale(contact->normal, in_order ? 1 : -1);
    pair->seen = true;
}

typedef struct Watch {
    KzPhysics *physics;
    uint32_t trigger;
} Watch;

static bool trigger_sees(const void *user, uint32_t index)
{
    const Watch *watch = user;
    const KzBody *trigger = kz_pool_at(&watch->physics->bodies, watch->trigger);
    const KzBody *body = kz_pool_at(&watch->physics->bodies, index);
    return body->kind != KZ_BODY_STATIC && !body->trigger && kz_body_meets(trigger, body);
}

static void see_visitor(void *user, const KzBulletTouch *touch)
{
    const Watch *watch = user;
    KzPair *pair = find_pair(watch->physics, watch->trigger, touch->body, true);
    pair->begin.kind = KZ_TRIGGER_ENTER;
    pair->seen = true;
}

static KzPhysicsEvent ending(const KzPhysicsEvent *begin)
{
    return (KzPhysicsEvent){begin->kind == KZ_CONTACT_BEGIN ? KZ_CONTACT_END : KZ_TRIGGER_LEAVE,
                            begin->a, begin->b, begin->user_data_a, begin->user_data_b};
}

void kz_events_collect(KzPhysics *physics)
{
    kz_bullet_world_contacts(physics->bullet, see_contact, physics);
    for (uint32_t i = 0; i < physics->active.count; i++) {
        const KzBody *body = kz_body_active(physics, i);
        if (!body->trigger) continue;
        Watch watch = {physics, physics->active.items[i]};
        kz_bullet_touch_body(body->bullet, (KzBulletQuery){trigger_sees, see_visitor, &watch});
    }

    uint32_t kept = 0;
    physics->events.count = 0;
    for (uint32_t i = 0; i < physics->pairs.count; i++) {
        KzPair pair = physics->pairs.items[i];
        if (!pair.announced) *KZ_PUSH(physics->events) = pair.begin;
        if (pair.seen)
            physics->pairs.items[kept++] = (KzPair){pair.begin, .announced = true};
        else
            *KZ_PUSH(physics->events) = ending(&pair.begin);
    }
    physics->pairs.count = kept;
}

const KzPhysicsEvent *kz_physics_events(const KzPhysics *physics, int *count)
{
    *count = (int)physics->events.count;
    return physics->events.items;
}
