/* The solids' private side, and the queries that a walker makes of them. */
#pragma once

#include "core/pool.h"
#include "physics/side/map_shapes.h"

/* Metres that a moving box keeps from what it touches, so that rounding never puts it inside. */
#define KZ_SIDE_SKIN 0.002f

typedef struct KzSolid {
    KzOutline2 outline; /* Measured from its position. */
    vec2s low, high;    /* Around that. */
    vec2s position, goal;
    vec2s shift; /* Its move in the last step. */
    KzSolidity solidity;
    uint64_t user_data;
    bool is_the_maps;
    vec2s *unturned; /* Its points at an angle of 0, once it has been turned. */
    float angle, goal_angle;
    float sweep; /* The most that its last turn moved any point. */
} KzSolid;

/* A query may be made while another is visiting an outline, but no deeper. */
enum { KZ_QUERY_SWEEP, KZ_QUERY_POINT, KZ_QUERY_KINDS };

struct KzSolids {
    KzMapShapes map; /* Zero if there is none. */
    KzPool solids;
    KzOutline2 *scratch; /* One for each kind of query. */
};

typedef struct KzSideCast {
    vec2s from, half, move; /* A box's middle, half its size, and its way. */
    KzSolidId skip, only;   /* Either may be zero. */
    bool through_floors;
} KzSideCast;

/* As kz_solids_sweep, but a share below 0 says how far back the box would regain its skin. */
KzSweep kz_solids_cast(const KzSolids *solids, const KzSideCast *cast);

/* Catches up with a map that has been reloaded. Every query begins with it. */
void kz_solids_follow_map(const KzSolids *given);

/* NULL for a stale id. */
static inline KzSolid *kz_solid_find(const KzSolids *solids, KzSolidId id)
{
    return kz_pool_find(&solids->solids, KZ_HANDLE(id));
}
