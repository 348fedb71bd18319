#include "physics/slide.h"

#include "core/misuse.h"

#include <kaze/hash.h>

#define MAX_OVERLAP 1.5e-3f /* Metres. Any deeper and the capsule is pushed out. */
#define CONTACT_REACH 5e-3f /* Metres within which a surface counts as touched. */
#define CEILING_NORMAL_Y (-0.5f)

enum { MAX_PUSHES = 8 };

static KzController *find(const KzPhysics *physics, KzControllerId id)
{
    return kz_pool_find(&physics->controllers, KZ_HANDLE(id));
}

static float level_distance(vec3s a, vec3s b)
{
    return hypotf(a.x - b.x, a.z - b.z);
}

/* Leaves whatever has moved into the capsule, without being pushed through anything else. */
static vec3s depenetrate(const KzMover *mover, vec3s position)
{
    for (int i = 0; i < MAX_PUSHES; i++) {
        KzTouches touches = kz_mover_touches(mover, position, -MAX_OVERLAP);
        if (touches.count == 0) break;
        const KzBulletTouch *deepest = &touches.items[0];
        vec3s push = glms_vec3_scale(deepest->normal, -deepest->gap);
        /* Leaving a slope by its normal would creep downhill. */
        if (kz_mover_can_walk(mover, deepest->normal))
            push = kz_vec3(0, -deepest->gap / deepest->normal.y, 0);
        position = kz_mover_slide(mover, position, push, KZ_SLIDE_FREE).position;
    }
    return position;
}

/* Follows the ground's body to where it has gone since the latest move. */
static void ride(KzPhysics *physics, KzController *controller)
{
    KzControllerState *state = &controller->state;
    const KzBody *ground = kz_body_find(physics, state->ground.body);
    if (!ground) return;
    KzTransform was = controller->ground_was, now = ground->current;
    versors turn = glms_quat_mul(now.rotation, glms_quat_conjugate(was.rotation));
    vec3s motion = glms_vec3_sub(now.position, was.position);
    if (glms_vec3_norm2(kz_vec3(turn.x, turn.y, turn.z)) > 1e-13f) {
        vec3s arm = glms_vec3_sub(state->position, was.position);
        motion = glms_vec3_add(motion, glms_vec3_sub(glms_quat_rotatev(turn, arm), arm));
        state->turned = kz_angle_wrap(2 * atan2f(turn.y, turn.w));
    }
    if (glms_vec3_eq(motion, 0)) return;

    KzMover mover = {physics, controller, .ignore = state->ground.body};
    vec3s to = kz_mover_slide(&mover, state->position, motion, KZ_SLIDE_FREE).position;
    state->carried = glms_vec3_scale(glms_vec3_sub(to, state->position), KZ_TICK_RATE);
    state->ground.point = glms_vec3_add(state->ground.point, glms_vec3_sub(to, state->position));
    state->position = to;
}

/* Lowers the capsule by up to `depth`, if that stands it on ground. */
static KzControllerContact settle(const KzMover *mover, vec3s *position, float depth)
{
    KzBulletTouch hit;
    if (!kz_mover_sweep(mover, *position, kz_vec3(0, -depth, 0), &hit))
        return (KzControllerContact){0};
    vec3s lowered = *position;
    lowered.y -= depth * hit.share;
    KzTouches touches = kz_mover_touches(mover, lowered, CONTACT_REACH);
    KzControllerContact ground = kz_mover_ground(mover, lowered, &touches);
    if (ground.touching) *position = lowered;
    return ground;
}

/* Tries the same walk from a step higher, and takes it if it ends farther on, on ground. */
static void step_up(const KzMover *mover, vec3s motion, KzSlide *walk)
{
    const KzController *controller = mover->controller;
    vec3s from = controller->state.position, raised = from;
    float rise = controller->step_height;
    KzBulletTouch ceiling;
    if (kz_mover_sweep(mover, from, kz_vec3(0, rise, 0), &ceiling)) rise *= ceiling.share;
    raised.y += rise;

    KzSlide over = kz_mover_slide(mover, raised, motion, KZ_SLIDE_AIR);
    float gain = glms_vec3_dot(glms_vec3_sub(over.position, walk->position), motion);
    if (gain < 1e-4f * glms_vec3_norm(motion)) return;

    float drop = over.position.y - from.y + 2 * CONTACT_REACH;
    KzControllerContact ground = settle(mover, &over.position, drop);
    float climb = ground.point.y - controller->state.ground.point.y;
    if (ground.touching && climb <= controller->step_height + CONTACT_REACH) *walk = over;
}

static KzSlide walk(const KzMover *mover, vec3s motion)
{
    const KzController *controller = mover->controller;
    vec3s from = controller->state.position;
    motion.y = 0;
    KzSlide slide = kz_mover_slide(mover, from, motion, KZ_SLIDE_WALK);
    if (slide.hit.count > 0 && controller->step_height > 0) step_up(mover, motion, &slide);

    /* At speed, one tick over the brow of a slope leaves the ground by more than a step. */
    float brow = level_distance(from, slide.position) * tanf(controller->max_slope);
    settle(mover, &slide.position, fmaxf(controller->step_height, brow) + CONTACT_REACH);
    return slide;
}

/* Speeds a dynamic body in the way toward the controller's own speed, as far as its force allows.
 * Returns the velocity with which the body now gives way. */
static vec3s push(const KzMover *mover, const KzBulletTouch *hit, vec3s velocity)
{
    KzBodyId id = kz_body_id_at(mover->physics, hit->body);
    const KzBody *body = kz_body_find(mover->physics, id);
    if (body->kind != KZ_BODY_DYNAMIC) return glms_vec3_zero();

    vec3s away = glms_vec3_normalize(kz_vec3(-hit->normal.x, 0, -hit->normal.z));
    float speed = glms_vec3_dot(velocity, away);
    float yielding = glms_vec3_dot(kz_body_velocity(mover->physics, id), away);
    float impulse = fminf(body->mass * (speed - yielding), mover->controller->push_force * KZ_TICK);
    if (impulse > 0) {
        kz_body_add_impulse(mover->physics, id, glms_vec3_scale(away, impulse));
        yielding += impulse / body->mass;
    }
    return glms_vec3_scale(away, fmaxf(fminf(yielding, speed), 0));
}

static void push_all(const KzMover *mover, const KzTouches *hits, vec3s asked, vec3s *kept)
{
    for (int i = 0; i < hits->count; i++) {
        bool repeated = false;
        for (int k = 0; k < i; k++) repeated |= hits->items[k].body == hits->items[i].body;
        if (repeated) continue;
        vec3s yielding = push(mover, &hits->items[i], asked);
        if (hits->count == 1) *kept = glms_vec3_add(*kept, yielding);
    }
}

static void note_obstacles(const KzMover *mover, const KzTouches *touches, KzControllerState *state)
{
    for (int i = 0; i < touches->count; i++) {
        const KzBulletTouch *touch = &touches->items[i];
        bool is_ground = state->ground.touching && glms_vec3_eqv(touch->point, state->ground.point);
        if (is_ground || kz_mover_can_walk(mover, touch->normal)) continue;
        KzControllerContact *side =
            touch->normal.y < CEILING_NORMAL_Y ? &state->ceiling : &state->wall;
        if (!side->touching) *side = kz_mover_contact(mover, touch);
    }
}

/* Records what the capsule touches where it has come to rest, and brings its body there. */
static void finish(KzPhysics *physics, KzController *controller, bool may_stand)
{
    KzMover mover = {physics, controller};
    KzControllerState *state = &controller->state;
    KzTouches touches = kz_mover_touches(&mover, state->position, CONTACT_REACH);
    state->ground = state->wall = state->ceiling = (KzControllerContact){0};
    if (may_stand) state->ground = kz_mover_ground(&mover, state->position, &touches);
    if (state->ground.touching) state->velocity.y = 0;
    note_obstacles(&mover, &touches, state);
    controller->ground_was = kz_body_transform(physics, state->ground.body);

    KzBody *body = kz_body_find(physics, state->body);
    body->previous.position = state->previous;
    body->current.position = state->position;
    kz_bullet_body_teleport(body->bullet, body->current);
}

KzControllerState kz_controller_move(KzPhysics *physics, KzControllerId controller, vec3s velocity)
{
    KzController *found = KZ_EXPECT(find(physics, controller), controller);
    if (!found) return (KzControllerState){0};
    if (!kz_vec3_is_sane(velocity)) velocity = glms_vec3_zero();
    KzMover mover = {physics, found};
    KzControllerState *state = &found->state;
    state->previous = state->position;
    state->carried = glms_vec3_zero();
    state->turned = 0;

    ride(physics, found);
    state->position = depenetrate(&mover, state->position);
    vec3s motion = glms_vec3_scale(velocity, KZ_TICK);
    bool walking = state->ground.touching && velocity.y <= 0;
    KzSlide slide = walking ? walk(&mover, motion)
                            : kz_mover_slide(&mover, state->position, motion, KZ_SLIDE_AIR);
    state->position = slide.position;
    state->velocity = velocity;
    if (slide.hit.count > 0) state->velocity = glms_vec3_scale(slide.kept, KZ_TICK_RATE);
    push_all(&mover, &slide.hit, velocity, &state->velocity);

    finish(physics, found, walking || slide.landed || state->velocity.y <= 0);
    note_obstacles(&mover, &slide.hit, state);
    return *state;
}

bool kz_controller_teleport(KzPhysics *physics, KzControllerId controller, vec3s position)
{
    KzController *found = KZ_EXPECT(find(physics, controller), controller);
    if (!found || !kz_vec3_is_sane(position)) return false;
    position = depenetrate(&(KzMover){physics, found}, position);
    found->state = (KzControllerState){position, position, .body = found->state.body};
    finish(physics, found, true);
    return true;
}

static bool check_controller(KzControllerDesc *desc, KzError *err)
{
    if (!kz_vec3_is_sane(desc->position))
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                            "the controller's position is not finite");
    return kz_physics_field(&desc->radius, "the controller's radius", 0.3f, 0.02f, 100, err) &&
           kz_physics_field(&desc->height, "the controller's height", fmaxf(1.7f, 2 * desc->radius),
                            2 * desc->radius, 1000, err) &&
           kz_physics_field(&desc->step_height, "the controller's step_height",
                            fminf(0.35f, desc->height / 2), 0, desc->height, err) &&
           kz_physics_field(&desc->max_slope, "the controller's max_slope", glm_rad(50), 0,
                            glm_rad(85), err) &&
           kz_physics_field(&desc->push_force, "the controller's push_force", 600, 0, 1e9f, err);
}

/* A kinematic capsule with its origin at the feet. */
static KzBodyId create_body(KzPhysics *physics, const KzControllerDesc *desc)
{
    KzShapeDesc capsule = {KZ_SHAPE_CAPSULE, .radius = desc->radius, .height = desc->height};
    KzShapePart part = {kz_shape_create(physics, &capsule, NULL), {{0, desc->height / 2, 0}}};
    KzShapeDesc raised = {KZ_SHAPE_COMPOUND, .parts = &part, .part_count = 1};
    KzBodyDesc body = {.kind = KZ_BODY_KINEMATIC,
                       .shape = kz_shape_create(physics, &raised, NULL),
                       .position = desc->position,
                       .layers = desc->layers,
                       .mask = desc->mask,
                       .user_data = desc->user_data};
    KzBodyId id = kz_body_create(physics, &body, NULL);
    kz_body_find(physics, id)->controller = true;
    kz_shape_release(physics, part.shape);
    kz_shape_release(physics, body.shape);
    return id;
}

KzControllerId kz_controller_create(KzPhysics *physics, const KzControllerDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzControllerDesc, desc);
    KzControllerDesc given = *desc;
    if (!check_controller(&given, err)) return (KzControllerId){0};
    KzHandle handle;
    KzController *controller = kz_pool_add(&physics->controllers, &handle);
    *controller = (KzController){.radius = given.radius,
                                 .height = given.height,
                                 .step_height = given.no_steps ? 0 : given.step_height,
                                 .max_slope = given.max_slope,
                                 .push_force = given.no_push ? 0 : given.push_force,
                                 .state.body = create_body(physics, &given)};
    KzControllerId id = KZ_ID(KzControllerId, handle);
    kz_controller_teleport(physics, id, given.position);
    return id;
}

void kz_controller_destroy(KzPhysics *physics, KzControllerId controller)
{
    KZ_EXPECT(find(physics, controller), controller);
    kz_body_remove(physics, kz_controller_state(physics, controller).body);
    kz_pool_remove(&physics->controllers, KZ_HANDLE(controller));
}

KzControllerState kz_controller_state(const KzPhysics *physics, KzControllerId controller)
{
    const KzController *found = KZ_EXPECT(find(physics, controller), controller);
    return found ? found->state : (KzControllerState){0};
}

uint64_t kz_controllers_hash(const KzPhysics *physics, uint64_t hash)
{
    for (uint32_t i = 0; i < kz_pool_slots(&physics->controllers); i++) {
        const KzController *controller = kz_pool_at(&physics->controllers, i);
        if (!controller) continue;
        hash = kz_hash_vec3(hash, controller->state.position);
        hash = kz_hash_vec3(hash, controller->state.velocity);
        hash = kz_hash_int(hash, controller->state.ground.touching);
    }
    return hash;
}
