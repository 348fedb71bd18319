/* How a formation's members keep their places. */
#include "nav/formation.h"

#include "core/misuse.h"
#include "nav/grid.h"

static const float HURRY = 1.7f; /* Times its pace, at which a member catches up. */
static const float TURNING = 5;  /* Radians a second. */
static const float IN_PLACE = 0.02f;

bool kz_formation_place(KzFormation *formation, KzGrid *grid, vec2s front, float yaw)
{
    int kind = formation->desc.kind;
    if (kz_cell_cost(grid, kind, kz_cell_at(grid, front)) == 0) return false;
    KZ_CHECK(formation->count <= KZ_FORMATION_MAX_MEMBERS, "KzFormation.count",
             "is over the limit");
    formation->count = kz_int_clamp(formation->count, 1, KZ_FORMATION_MAX_MEMBERS);
    /* It is as if it had come from as far behind as is open. */
    vec2s rear = front,
          stride = glms_vec2_scale(kz_vec2(sinf(yaw), cosf(yaw)), -grid->cell_size / 4);
    float depth = formation->count * kz_formation_resolve(formation).spacing.y + 3;
    while (glms_vec2_distance(front, rear) < depth &&
           isfinite(kz_grid_line_cost(grid, kind, rear, glms_vec2_add(rear, stride))))
        rear = glms_vec2_add(rear, stride);
    formation->track[0] = rear;
    formation->track[1] = formation->goal = front;
    formation->head = 1;
    kz_formation_halt(formation);
    kz_formation_find_slots(formation, grid, formation->members);
    return formation->settled = true;
}

/* The nearest point to make for, on the way to a place. It is `from` if there is no way. */
static vec2s next_point(KzGrid *grid, int kind, vec2s from, vec2s place)
{
    if (isfinite(kz_grid_line_cost(grid, kind, from, place))) return place;
    KzSpot at = kz_cell_at(grid, from);
    if (kz_cell_cost(grid, kind, at) == 0) {
        /* Its cell has closed over it, so it steps out toward its place. */
        vec2s best = from;
        float least = INFINITY;
        for (int i = 0; i < 4; i++) {
            KzSpot side = {at.x + (i == 0) - (i == 1), at.y + (i == 2) - (i == 3)};
            float distance = glms_vec2_distance(kz_grid_middle(grid, side), place);
            if (kz_cell_cost(grid, kind, side) == 0 || distance >= least) continue;
            best = kz_grid_middle(grid, side);
            least = distance;
        }
        return best;
    }
    KzRoute route = kz_grid_route(grid, kind, at, kz_cell_at(grid, place));
    for (int i = kz_int_min(route.count - 1, 3); i >= 0; i--)
        if (isfinite(kz_grid_line_cost(grid, kind, from, kz_grid_middle(grid, route.spots[i]))))
            return kz_grid_middle(grid, route.spots[i]);
    return from;
}

/* Says whether it moved or turned. `lag` grows to how far it still has to go. */
static bool keep_place(KzMember *member, KzMember slot, KzGrid *grid, int kind, float stride,
                       float dt, float *lag)
{
    float gap = glms_vec2_distance(member->position, slot.position);
    vec2s run = glms_vec2_zero();
    if (gap > IN_PLACE)
        run = glms_vec2_sub(next_point(grid, kind, member->position, slot.position),
                            member->position);
    float length = glms_vec2_norm(run);
    if (length > 0) {
        vec2s next =
            glms_vec2_add(member->position, glms_vec2_scale(run, fminf(stride / length, 1)));
        /* Rounding can tip a point on a line's very edge into a wall. */
        if (kz_cell_cost(grid, kind, kz_cell_at(grid, next)) > 0 ||
            kz_cell_cost(grid, kind, kz_cell_at(grid, member->position)) == 0)
            member->position = next;
        *lag = fmaxf(*lag, gap - stride);
    }
    float turn = (length > 2 * stride ? atan2f(run.x, run.y) : slot.yaw) - member->yaw;
    if (fabsf(turn) > KZ_PI) turn = kz_angle_wrap(turn);
    member->yaw += glm_clamp(turn, -TURNING * dt, TURNING * dt);
    return length > 0 || fabsf(turn) > IN_PLACE;
}

void kz_formation_step(KzFormation *formation, KzGrid *grid, float dt)
{
    const float patience = 3,
                slowest = 0.15f; /* Seconds of lag that it lets pass; and its least pace. */
    if (formation->settled || formation->count < 1 || !(dt > 0)) return;
    KzFormationDesc desc = kz_formation_resolve(formation);
    float price = kz_cell_cost(grid, desc.kind, kz_cell_at(grid, kz_formation_front(formation)));
    float stride = HURRY * desc.speed * dt / (price > 0 ? fminf(price, 1) : 1), lag = 0;
    KzMember slots[KZ_FORMATION_MAX_MEMBERS];
    kz_formation_find_slots(formation, grid, slots);
    bool stirs = formation->marching;
    for (int i = 0; i < formation->count; i++)
        stirs |= keep_place(&formation->members[i], slots[i], grid, desc.kind, stride, dt, &lag);
    formation->settled = !stirs;
    kz_track_advance(formation, grid,
                     desc.speed * dt * glm_clamp(2 - lag / (patience * desc.speed), slowest, 1));
}
