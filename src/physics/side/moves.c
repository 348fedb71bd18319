#include "physics/side/moves.h"

enum { MOST_TURNS = 6 }; /* Surfaces that one move may glance off. */

static KzSideCast cast_for(const KzStride *stride, vec2s move)
{
    vec2s half = glms_vec2_scale(stride->desc.size, 0.5f), feet = stride->walker->position;
    return (KzSideCast){kz_vec2(feet.x, feet.y + half.y), half, move, stride->skip,
                        .through_floors = stride->through_floors};
}

static KzSweep look(const KzStride *stride, vec2s move)
{
    KzSideCast cast = cast_for(stride, move);
    return kz_solids_cast(stride->solids, &cast);
}

/* Goes as far as it can. */
static KzSweep go(KzStride *stride, vec2s move)
{
    KzSweep sweep = look(stride, move);
    sweep.share = fmaxf(sweep.share, 0);
    stride->walker->position =
        glms_vec2_add(stride->walker->position, glms_vec2_scale(move, sweep.share));
    return sweep;
}

static bool is_ground(const KzStride *stride, KzTouch touch)
{
    return touch.found && touch.normal.y >= cosf(stride->desc.max_slope);
}

void kz_stride_settle(KzStride *stride, float reach)
{
    KzWalker *walker = stride->walker;
    reach += 2 * KZ_SIDE_SKIN;
    KzSweep sweep = look(stride, kz_vec2(0, -reach));
    walker->ground = is_ground(stride, sweep.touch) ? sweep.touch : (KzTouch){0};
    if (!walker->ground.found) return;
    if (sweep.share >= 0)
        walker->position.y -= reach * sweep.share;
    else
        go(stride, kz_vec2(0, -reach * sweep.share));
}

/* Up, across and down again. False, with nothing changed, if that finds no higher ground. */
static bool step_up(KzStride *stride, float metres)
{
    KzWalker *walker = stride->walker, before = *walker;
    float rise = stride->desc.step_height + KZ_SIDE_SKIN;
    rise *= go(stride, kz_vec2(0, rise)).share;
    /* It must get far enough over the edge to stand on it. */
    float reach = copysignf(fmaxf(fabsf(metres), 3 * KZ_SIDE_SKIN), metres);
    if (fabsf(reach * go(stride, kz_vec2(reach, 0)).share) > 2 * KZ_SIDE_SKIN) {
        kz_stride_settle(stride, rise);
        if (walker->ground.found) return true;
    }
    *walker = before;
    return false;
}

void kz_stride_across(KzStride *stride, float metres)
{
    KzWalker *walker = stride->walker;
    float slope = 0;
    for (int turn = 0; turn < MOST_TURNS && metres != 0; turn++) {
        KzSweep sweep = go(stride, kz_vec2(metres, metres * slope));
        if (!sweep.touch.found) return;
        metres *= 1 - sweep.share;
        if (is_ground(stride, sweep.touch)) {
            slope = -sweep.touch.normal.x / sweep.touch.normal.y;
            continue;
        }
        if (!walker->ground.found || !step_up(stride, metres)) walker->wall = sweep.touch;
        return;
    }
}

void kz_stride_vertically(KzStride *stride, float metres)
{
    KzWalker *walker = stride->walker;
    vec2s move = kz_vec2(0, metres);
    KzTouch stop = {0};
    for (int turn = 0; turn < 2; turn++) {
        KzSweep sweep = go(stride, move);
        stop = sweep.touch;
        vec2s normal = stop.normal;
        if (!stop.found || fabsf(normal.y) >= cosf(stride->desc.max_slope)) break;
        move = glms_vec2_scale(move, 1 - sweep.share);
        move = glms_vec2_sub(move, glms_vec2_scale(normal, glms_vec2_dot(move, normal)));
    }
    /* Wedged between two steep sides, it stands as well as anywhere, and can jump out. */
    if (metres > 0)
        walker->ceiling = stop;
    else
        walker->ground = stop;
}

float kz_stride_sink(const KzStride *stride)
{
    const KzWalker *walker = stride->walker;
    if (!walker->ground.found) return 0;
    float deepest = stride->desc.size.x / 2 * tanf(stride->desc.max_slope) + 4 * KZ_SIDE_SKIN;
    KzSweep sweep =
        kz_solids_sweep(stride->solids, walker->position, glms_vec2_zero(), kz_vec2(0, -deepest));
    /* Flat ground below flat ground is a step, and it is standing on the edge of that. */
    bool sloped = sweep.touch.normal.x != 0 || walker->ground.normal.x != 0;
    return sweep.touch.found && sloped ? deepest * sweep.share : 0;
}

/* Lifts */

/* Moves it clear of a solid that has come by `push`, which is along `normal` at least in part. */
static void give_way(KzStride *stride, KzSolidId id, vec2s push, vec2s normal)
{
    KzWalker *walker = stride->walker;
    vec2s before = walker->position;
    stride->skip = id;
    /* Rising first and sinking last keeps it off the ground beside the lift. */
    if (push.y > 0) go(stride, kz_vec2(0, push.y));
    kz_stride_across(stride, push.x);
    if (push.y < 0) go(stride, kz_vec2(0, push.y));
    stride->skip = (KzSolidId){0};
    vec2s lost = glms_vec2_sub(push, glms_vec2_sub(walker->position, before));
    bool can_crush = kz_solid_find(stride->solids, id)->solidity == KZ_SOLID_FULL;
    walker->crushed |= can_crush && glms_vec2_dot(lost, normal) > KZ_SIDE_SKIN;
}

/* As the solid sees it, the walker has just come to where it is, by the opposite move. */
static void meet(KzStride *stride, KzSolidId id, vec2s shift)
{
    KzSideCast cast = cast_for(stride, glms_vec2_negate(shift));
    cast.from = glms_vec2_add(cast.from, shift);
    cast.only = id;
    KzSweep sweep = kz_solids_cast(stride->solids, &cast);
    if (!sweep.touch.found) return;
    vec2s normal = sweep.touch.normal;
    float depth = glms_vec2_dot(shift, normal) * (1 - sweep.share);
    give_way(stride, id, glms_vec2_scale(normal, depth), normal);
}

void kz_stride_ride(KzStride *stride)
{
    KzTouch ground = stride->walker->ground;
    const KzPool *pool = &stride->solids->solids;
    const KzSolid *lift = kz_solid_find(stride->solids, ground.solid);
    if (lift && lift->solidity != KZ_SOLID_NONE) {
        give_way(stride, ground.solid, kz_vec2(lift->shift.x, lift->shift.y + 2 * lift->sweep),
                 ground.normal);
        if (lift->sweep > 0) kz_stride_settle(stride, 4 * lift->sweep);
    }
    for (uint32_t i = 0; i < kz_pool_slots(pool); i++) {
        const KzSolid *solid = kz_pool_at(pool, i);
        if (!solid || solid == lift) continue;
        /* A turn counts as a rise, so that nothing falls through an end that is coming up. */
        vec2s shift = kz_vec2(solid->shift.x, solid->shift.y + 2 * solid->sweep);
        if (shift.x != 0 || shift.y != 0)
            meet(stride, KZ_ID(KzSolidId, kz_pool_handle(pool, i)), shift);
    }
}
