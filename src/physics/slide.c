#include "physics/slide.h"

/* Metres by which the capsule may graze a surface, so that it does not catch on seams. */
#define SLACK 1e-3f

/* Metres to either side of an edge at which the surface that it bounds is examined. */
#define EDGE_PROBE 0.02f

enum { MAX_SLIDES = 6 };

typedef struct Planes {
    vec3s normals[2 * KZ_MAX_TOUCHES];
    int count;
} Planes;

typedef struct Gather {
    const KzMover *mover;
    KzTouches touches;
} Gather;

static bool mover_sees(const void *user, uint32_t index)
{
    const KzMover *mover = ((const Gather *)user)->mover;
    const KzBody *self = kz_body_find(mover->physics, mover->controller->state.body);
    const KzBody *body = kz_pool_at(&mover->physics->bodies, index);
    return body != self && !body->trigger && kz_body_meets(self, body) &&
           !KZ_SAME_ID(mover->ignore, kz_body_id_at(mover->physics, index));
}

/* Keeps the touches in order of gap, dropping the farthest. */
static void keep_nearest(void *user, const KzBulletTouch *touch)
{
    KzTouches *touches = &((Gather *)user)->touches;
    int at = touches->count;
    if (touches->count < KZ_MAX_TOUCHES) touches->count++;
    for (; at > 0 && kz_touch_is_deeper(touch, &touches->items[at - 1]); at--) {
        if (at < KZ_MAX_TOUCHES) touches->items[at] = touches->items[at - 1];
    }
    if (at < KZ_MAX_TOUCHES) touches->items[at] = *touch;
}

static KzProbe capsule_at(const KzMover *mover, vec3s feet)
{
    feet.y += mover->controller->height / 2;
    return (KzProbe){feet, .radius = mover->controller->radius,
                     .height = mover->controller->height};
}

static bool sweep(const KzMover *mover, KzProbe probe, vec3s motion, float slack,
                  KzBulletTouch *hit)
{
    Gather gather = {mover};
    kz_bullet_sweep(mover->physics->bullet, probe, motion, slack,
                    (KzBulletQuery){mover_sees, keep_nearest, &gather});
    *hit = gather.touches.items[0];
    return gather.touches.count > 0;
}

bool kz_mover_sweep(const KzMover *mover, vec3s from, vec3s motion, KzBulletTouch *hit)
{
    return sweep(mover, capsule_at(mover, from), motion, SLACK, hit);
}

KzTouches kz_mover_touches(const KzMover *mover, vec3s position, float reach)
{
    Gather gather = {mover};
    kz_bullet_touch(mover->physics->bullet, capsule_at(mover, position), reach,
                    (KzBulletQuery){mover_sees, keep_nearest, &gather});
    return gather.touches;
}

bool kz_mover_can_walk(const KzMover *mover, vec3s normal)
{
    return normal.y >= cosf(mover->controller->max_slope) - 1e-4f;
}

KzControllerContact kz_mover_contact(const KzMover *mover, const KzBulletTouch *touch)
{
    return (KzControllerContact){true, kz_body_id_at(mover->physics, touch->body), touch->point,
                                 touch->normal};
}

static vec3s level(vec3s v)
{
    return kz_vec3(v.x, 0, v.z);
}

static bool enters(const Planes *planes, vec3s motion)
{
    float noise = 1e-6f * glms_vec3_norm(motion);
    for (int i = 0; i < planes->count; i++) {
        if (glms_vec3_dot(motion, planes->normals[i]) < -noise) return true;
    }
    return false;
}

static vec3s longer(const Planes *planes, vec3s best, vec3s other)
{
    return glms_vec3_norm2(other) > glms_vec3_norm2(best) && !enters(planes, other) ? other : best;
}

/* The nearest motion that enters no plane: along one of them, along the crease of two, or none.
 * Clipping against all at once, and not in turn, is what keeps it still in a corner. */
static vec3s clip(const Planes *planes, vec3s motion)
{
    if (!enters(planes, motion)) return motion;
    vec3s best = {0};
    for (int i = 0; i < planes->count; i++) {
        vec3s normal = planes->normals[i];
        vec3s along = kz_vec3_along(motion, normal, -glms_vec3_dot(motion, normal));
        /* A second pass removes what rounding left of the part that was taken away. */
        along = kz_vec3_along(along, normal, -glms_vec3_dot(along, normal));
        best = longer(planes, best, along);
        for (int k = 0; k < i; k++) {
            vec3s crease = glms_vec3_cross(normal, planes->normals[k]);
            if (glms_vec3_norm2(crease) < 1e-8f) continue;
            crease = glms_vec3_normalize(crease);
            best = longer(planes, best, glms_vec3_scale(crease, glms_vec3_dot(motion, crease)));
        }
    }
    return best;
}

/* On the edge of a step, the capsule's round foot meets a normal that belongs to neither face.
 * This looks just past the edge for a top that can be stood on. */
static bool find_tread(const KzMover *mover, vec3s feet, const KzBulletTouch *touch, vec3s *normal)
{
    float rise = touch->point.y - feet.y;
    if (touch->normal.y <= 1e-3f || rise > mover->controller->step_height + SLACK) return false;
    vec3s above =
        kz_vec3_along(touch->point, glms_vec3_normalize(level(touch->normal)), -EDGE_PROBE);
    above.y += 2 * EDGE_PROBE;
    KzBulletTouch top;
    if (!sweep(mover, (KzProbe){above}, kz_vec3(0, -4 * EDGE_PROBE, 0), 0, &top)) return false;
    *normal = top.normal;
    return top.share > 0 && kz_mover_can_walk(mover, top.normal);
}

KzControllerContact kz_mover_ground(const KzMover *mover, vec3s position, const KzTouches *touches)
{
    const KzBulletTouch *flattest = NULL;
    Planes planes = {0};
    for (int i = 0; i < touches->count; i++) {
        const KzBulletTouch *touch = &touches->items[i];
        planes.normals[planes.count++] = touch->normal;
        if (!flattest || touch->normal.y > flattest->normal.y) flattest = touch;
    }
    if (!flattest || flattest->normal.y <= 0) return (KzControllerContact){0};

    KzControllerContact ground = kz_mover_contact(mover, flattest);
    if (flattest->normal.y > 0.9999f) return ground;
    vec3s tread;
    if (find_tread(mover, position, flattest, &tread)) {
        ground.normal = tread;
        return ground;
    }
    if (kz_mover_can_walk(mover, ground.normal)) return ground;

    /* Faces that are each too steep still bear it if they wedge it, as in a ditch. */
    float slip = glms_vec3_norm(clip(&planes, kz_vec3(0, -1, 0)));
    if (slip > sinf(mover->controller->max_slope)) return (KzControllerContact){0};
    ground.normal = kz_vec3(0, 1, 0);
    return ground;
}

/* The same level motion, lifted or lowered on to a plane. */
static vec3s follow(vec3s motion, vec3s normal)
{
    motion.y = -(motion.x * normal.x + motion.z * normal.z) / normal.y;
    return motion;
}

/* A steep face that would lift the capsule also acts as the upright wall at its foot. */
static void add_obstacle(Planes *planes, Planes *uprights, vec3s normal, vec3s motion,
                         KzSlideMode mode)
{
    planes->normals[planes->count++] = normal;
    if (mode == KZ_SLIDE_FREE || fabsf(normal.y) < 1e-4f) return;
    bool lifts = normal.y > 0 && clip(planes, motion).y >= fmaxf(motion.y, 0);
    if ((lifts || mode == KZ_SLIDE_WALK) && glms_vec3_norm2(level(normal)) > 1e-6f) {
        vec3s upright = glms_vec3_normalize(level(normal));
        planes->normals[planes->count++] = uprights->normals[uprights->count++] = upright;
    }
}

KzSlide kz_mover_slide(const KzMover *mover, vec3s from, vec3s motion, KzSlideMode mode)
{
    KzSlide slide = {.position = from, .kept = motion};
    Planes obstacles = {0}, uprights = {0};
    bool on_floor = mode == KZ_SLIDE_WALK;
    vec3s floor = mover->controller->state.ground.normal;
    float left = 1;
    for (int i = 0; i < MAX_SLIDES; i++) {
        vec3s next = on_floor ? clip(&obstacles, follow(slide.kept, floor)) : slide.kept;
        next = glms_vec3_scale(next, left);
        KzBulletTouch hit;
        bool blocked = kz_mover_sweep(mover, slide.position, next, &hit);
        slide.position = kz_vec3_along(slide.position, next, blocked ? hit.share : 1);
        if (!blocked) break;

        left *= 1 - hit.share;
        if (mode != KZ_SLIDE_FREE && kz_mover_can_walk(mover, hit.normal)) {
            on_floor = slide.landed = true;
            floor = hit.normal;
        } else {
            slide.hit.items[slide.hit.count++] = hit;
            add_obstacle(&obstacles, &uprights, hit.normal, motion,
                         on_floor ? KZ_SLIDE_WALK : mode);
        }
        /* Pressing on a steep face, or into a cleft, must not hold the capsule up. */
        slide.kept = clip(&obstacles, clip(&uprights, on_floor ? level(motion) : motion));
        if (mode == KZ_SLIDE_AIR && !on_floor && motion.y < 0 && slide.kept.y >= 0)
            slide.kept = clip(&obstacles, kz_vec3(0, motion.y, 0));
    }
    return slide;
}
