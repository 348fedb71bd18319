#include "physics/world.h"

#define PUSH_OUT_GAP 1e-3f /* Metres left clear, so that rounding does not undo the push. */
enum { MAX_PUSHES = 16 };

typedef struct Search {
    const KzPhysics *physics;
    KzFilter filter;
    bool found;
    KzBulletTouch touch; /* The first, or the deepest. */
} Search;

static bool filter_sees(const void *user, uint32_t index)
{
    const Search *search = user;
    const KzFilter *filter = &search->filter;
    const KzBody *body = kz_pool_at(&search->physics->bodies, index);
    if (filter->mask && !(filter->mask & body->layers)) return false;
    if (body->trigger && !filter->triggers) return false;
    if (body->controller && filter->no_controllers) return false;
    return !KZ_SAME_ID(filter->ignore, kz_body_id_at(search->physics, index));
}

static void keep_deepest(void *user, const KzBulletTouch *touch)
{
    Search *search = user;
    if (!search->found || kz_touch_is_deeper(touch, &search->touch)) search->touch = *touch;
    search->found = true;
}

static bool probe_is_sane(KzProbe probe)
{
    return kz_place_is_sane(probe.position, probe.rotation) && kz_vec3_is_sane(probe.size) &&
           kz_is_sane(probe.radius) && kz_is_sane(probe.height) && probe.radius >= 0 &&
           probe.height >= 0 && glms_vec3_min(probe.size) >= 0;
}

bool kz_physics_sweep(const KzPhysics *physics, KzProbe probe, vec3s motion, KzFilter filter,
                      KzHit *hit)
{
    if (!probe_is_sane(probe) || !kz_vec3_is_sane(motion)) return false;
    Search search = {physics, filter};
    kz_bullet_sweep(physics->bullet, probe, motion, 0,
                    (KzBulletQuery){filter_sees, keep_deepest, &search});
    if (search.found && hit) {
        KzBodyId body = kz_body_id_at(physics, search.touch.body);
        *hit = (KzHit){body, kz_body_user_data(physics, body), search.touch.point,
                       search.touch.normal, search.touch.share};
    }
    return search.found;
}

bool kz_physics_ray(const KzPhysics *physics, vec3s from, vec3s to, KzFilter filter, KzHit *hit)
{
    return kz_physics_sweep(physics, (KzProbe){from}, glms_vec3_sub(to, from), filter, hit);
}

vec3s kz_physics_push_out(const KzPhysics *physics, KzProbe probe, KzFilter filter)
{
    for (int i = 0; i < MAX_PUSHES && probe_is_sane(probe); i++) {
        Search search = {physics, filter};
        kz_bullet_touch(physics->bullet, probe, 0,
                        (KzBulletQuery){filter_sees, keep_deepest, &search});
        if (!search.found) break;
        probe.position =
            kz_vec3_along(probe.position, search.touch.normal, PUSH_OUT_GAP - search.touch.gap);
    }
    return probe.position;
}

/* A body's pieces are visited together, so one that is counted already is always the latest. */
typedef struct Overlap {
    Search search;
    KzBodyId *bodies;
    int count, capacity;
} Overlap;

static void keep_sorted(void *user, const KzBulletTouch *touch)
{
    Overlap *overlap = user;
    if (overlap->count > 0 && overlap->search.touch.body == touch->body) return;
    overlap->search.touch = *touch;

    int at = overlap->count < overlap->capacity ? overlap->count : overlap->capacity;
    for (; at > 0 && overlap->bodies[at - 1].index > touch->body; at--) {
        if (at < overlap->capacity) overlap->bodies[at] = overlap->bodies[at - 1];
    }
    if (at < overlap->capacity)
        overlap->bodies[at] = kz_body_id_at(overlap->search.physics, touch->body);
    overlap->count++;
}

int kz_physics_overlap(const KzPhysics *physics, KzProbe probe, KzFilter filter, KzBodyId *bodies,
                       int capacity)
{
    if (!probe_is_sane(probe)) return 0;
    Overlap overlap = {{physics, filter}, bodies, .capacity = bodies ? capacity : 0};
    kz_bullet_touch(physics->bullet, probe, 0,
                    (KzBulletQuery){filter_sees, keep_sorted, &overlap, true});
    return overlap.count;
}
