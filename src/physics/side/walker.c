/* The feel of a walker: running, jumping and climbing. */
#include "physics/side/moves.h"

#include "core/misuse.h"

#include <kaze/hash.h>

static const float firm_push = 0.5f; /* Of the stick, to take a ladder or to drop. */

static float or_usual(float value, float usual)
{
    return value > 0 ? value : usual;
}

static KzWalkerDesc resolve(KzWalkerDesc desc)
{
    const float steepest = 1.4f; /* Radians. */
    desc.size = kz_vec2(or_usual(desc.size.x, 0.6f), or_usual(desc.size.y, 1.5f));
    desc.speed = or_usual(desc.speed, 7);
    desc.acceleration = or_usual(desc.acceleration, 60);
    desc.air_control = or_usual(desc.air_control, 0.6f);
    desc.gravity = or_usual(desc.gravity, 45);
    desc.fall_speed = or_usual(desc.fall_speed, 22);
    desc.jump_height = or_usual(desc.jump_height, 3.3f);
    desc.hop_height = or_usual(desc.hop_height, desc.jump_height / 3);
    desc.climb_speed = or_usual(desc.climb_speed, 4);
    desc.max_slope = fminf(or_usual(desc.max_slope, glm_rad(50)), steepest);
    desc.step_height = or_usual(desc.step_height, 0.2f);
    desc.coyote_time = or_usual(desc.coyote_time, 0.1f);
    desc.jump_buffer = or_usual(desc.jump_buffer, 0.12f);
    return desc;
}

KzRect kz_walker_box(const KzWalker *walker)
{
    vec2s size = resolve(walker->desc).size;
    return (KzRect){walker->position.x - size.x / 2, walker->position.y, size.x, size.y};
}

/* Jumping */

void kz_walker_bounce(KzWalker *walker, float height)
{
    walker->velocity.y = sqrtf(2 * resolve(walker->desc).gravity * fmaxf(height, 0));
    walker->ground = (KzTouch){0};
    walker->climbing = false;
    walker->rising = true;
    walker->coyote_left = walker->buffer_left = 0;
}

/* Sinks it just far enough into a one-way floor to fall through. False if anything else holds it.
 */
static bool drop_through(KzStride *stride)
{
    KzWalker *walker = stride->walker, before = *walker;
    stride->through_floors = true;
    kz_stride_vertically(stride, -8 * KZ_SIDE_SKIN);
    stride->through_floors = false;
    if (!walker->ground.found) return true;
    *walker = before;
    return false;
}

static void consider_jump(KzStride *stride, KzWalkerInput input, float dt)
{
    KzWalker *walker = stride->walker;
    bool pressed = input.jump && !walker->jump_held,
         supported = walker->ground.found || walker->climbing;
    walker->jump_held = input.jump;
    walker->buffer_left = pressed ? stride->desc.jump_buffer : fmaxf(walker->buffer_left - dt, 0);
    walker->coyote_left = supported ? stride->desc.coyote_time : fmaxf(walker->coyote_left - dt, 0);
    if (walker->buffer_left == 0 || walker->coyote_left == 0) return;

    if (input.move.y < -firm_push && walker->ground.found && drop_through(stride)) {
        walker->coyote_left = walker->buffer_left = 0;
        return;
    }
    kz_walker_bounce(walker, stride->desc.jump_height);
    walker->jumped = true;
}

/* Ladders */

static bool ladder_at(const KzStride *stride, float height)
{
    vec2s feet = stride->walker->position;
    return kz_solids_contains(stride->solids, kz_vec2(feet.x, feet.y + height), KZ_SOLID_LADDER);
}

static bool at_ladder(const KzStride *stride)
{
    return ladder_at(stride, 0) || ladder_at(stride, stride->desc.size.y / 2);
}

static bool takes_ladder(const KzStride *stride, KzWalkerInput input)
{
    const KzWalker *walker = stride->walker;
    /* A jump off a ladder must clear it, even with the stick still up. */
    if (walker->rising || fabsf(input.move.y) < fmaxf(firm_push, fabsf(input.move.x))) return false;
    if (input.move.y > 0 || !walker->ground.found) return at_ladder(stride);
    return ladder_at(stride, -4 * KZ_SIDE_SKIN);
}

static void climb(KzStride *stride, KzWalkerInput input, float dt)
{
    KzWalker *walker = stride->walker;
    walker->velocity = glms_vec2_scale(input.move, stride->desc.climb_speed);
    walker->ground = (KzTouch){0};
    walker->drift = 0;
    stride->through_floors = true;
    kz_stride_across(stride, walker->velocity.x * dt);
    kz_stride_vertically(stride, walker->velocity.y * dt);
    stride->through_floors = false;
    walker->climbing = !walker->ground.found && at_ladder(stride);
    if (walker->climbing) return;
    /* Off the top, it stands there. */
    kz_stride_settle(stride, fmaxf(walker->velocity.y * dt, 0));
    walker->velocity.y = 0;
}

/* On foot and in the air */

static void run(KzStride *stride, KzWalkerInput input, float dt)
{
    KzWalker *walker = stride->walker;
    const KzWalkerDesc *desc = &stride->desc;
    bool grounded = walker->ground.found;
    float grip = grounded ? 1 : desc->ballistic ? 0 : desc->air_control;
    float most = desc->acceleration * grip * dt;
    walker->velocity.x += glm_clamp(input.move.x * desc->speed - walker->velocity.x, -most, most);

    walker->wall = (KzTouch){0};
    float metres = (walker->velocity.x + (grounded ? 0 : walker->drift)) * dt;
    kz_stride_across(stride, metres);
    if (walker->wall.found) walker->velocity.x = walker->drift = 0;
    if (grounded)
        kz_stride_settle(stride, fabsf(metres) * tanf(desc->max_slope) + desc->step_height);
}

static void fall(KzStride *stride, KzWalkerInput input, float dt)
{
    KzWalker *walker = stride->walker;
    const KzWalkerDesc *desc = &stride->desc;
    /* With the button up, a jump slows so much faster that it would have peaked at a hop. */
    float gravity = desc->no_gravity ? 0 : desc->gravity, before = walker->velocity.y;
    if (walker->rising && !input.jump) gravity *= desc->jump_height / desc->hop_height;
    walker->velocity.y = fmaxf(before - gravity * dt, fminf(-desc->fall_speed, before));
    kz_stride_vertically(stride, (before + walker->velocity.y) / 2 * dt);

    if (walker->ground.found) walker->impact = fmaxf(-walker->velocity.y, 0);
    if (walker->ground.found || walker->ceiling.found) walker->velocity.y = 0;
    walker->rising &= walker->velocity.y > 0;
}

void kz_walker_step(KzWalker *walker, const KzSolids *solids, KzWalkerInput input, float dt)
{
    if (!(dt > 0)) return;
    KZ_CHECK(walker->desc.max_slope <= KZ_PI, "KzWalkerDesc.max_slope", "is not in radians");
    kz_solids_follow_map(solids);
    KzStride stride = {walker, resolve(walker->desc), solids};
    input.move = glms_vec2_clamp(input.move, -1, 1);
    walker->wall = walker->ceiling = (KzTouch){0};
    walker->jumped = walker->crushed = false;
    walker->impact = 0;

    kz_stride_ride(&stride);
    const KzSolid *lift = kz_solid_find(solids, walker->ground.solid);
    if (walker->ground.found) walker->drift = lift ? lift->shift.x / dt : 0;
    if (walker->velocity.y > 0 && !walker->climbing) walker->ground = (KzTouch){0};
    consider_jump(&stride, input, dt);
    walker->climbing = walker->climbing || takes_ladder(&stride, input);

    if (walker->climbing) {
        climb(&stride, input, dt);
    } else {
        run(&stride, input, dt);
        if (walker->ground.found)
            walker->velocity.y = 0;
        else
            fall(&stride, input, dt);
    }
    walker->sink = kz_stride_sink(&stride);
}

uint64_t kz_hash_walker(uint64_t hash, const KzWalker *walker)
{
    hash = kz_hash_vec3(hash, kz_vec3(walker->position.x, walker->position.y, walker->drift));
    hash = kz_hash_vec3(hash, kz_vec3(walker->velocity.x, walker->velocity.y, walker->coyote_left));
    hash = kz_hash_float(hash, walker->buffer_left);
    return kz_hash_int(hash, walker->ground.found | walker->climbing << 1 | walker->jump_held << 2 |
                                 walker->rising << 3);
}
