/* The line that a formation follows. Its point `head` slides along it. */
#include "nav/formation.h"

#include <string.h>

enum { MOST_BEHIND = 40, LONGEST_LEG = 24 /* Cells. */ };

vec2s kz_track_behind(const KzFormation *formation, float back)
{
    int way = back < 0 ? 1 : -1, at = formation->head;
    for (float left = fabsf(back); at + way >= 0 && at + way < formation->track_count; at += way) {
        float length = glms_vec2_distance(formation->track[at], formation->track[at + way]);
        if (length > left)
            return glms_vec2_lerp(formation->track[at], formation->track[at + way], left / length);
        left -= length;
    }
    return formation->track[at];
}

vec2s kz_track_heading(const KzFormation *formation, float back, float span)
{
    vec2s run = glms_vec2_sub(kz_track_behind(formation, back - span),
                              kz_track_behind(formation, back + span));
    if (glms_vec2_norm2(run) < 1e-4f && formation->track_count > 1)
        run = glms_vec2_sub(formation->track[1], formation->track[0]);
    return glms_vec2_norm2(run) > 0 ? glms_vec2_normalize(run) : kz_vec2(0, 1);
}

void kz_formation_halt(KzFormation *formation)
{
    formation->track_count = formation->head + 1;
    formation->marching = false;
    formation->cost_left = 0;
}

/* Leaves a point where the front is, and forgets the oldest if there are too many. */
static void leave_point(KzFormation *formation)
{
    const float least_leg = 0.05f;
    kz_formation_halt(formation);
    vec2s *track = formation->track;
    if (formation->head > 0 &&
        glms_vec2_distance(track[formation->head - 1], track[formation->head]) < least_leg)
        return;
    int dropped = kz_int_max(formation->head - MOST_BEHIND, 0);
    memmove(track, track + dropped, (formation->track_count - dropped) * sizeof *track);
    formation->head += 1 - dropped;
    formation->track_count = formation->head + 1;
    track[formation->head] = track[formation->head - 1];
}

/* The route's own zigzag is replaced by straight legs, wherever those cost no more. */
static void lay(KzFormation *formation, const KzGrid *grid, KzRoute route)
{
    const float rounding = 1.002f;
    int kind = formation->desc.kind;
    leave_point(formation);
    vec2s from = kz_formation_front(formation), last = from;
    float cost = 0; /* From `from` to `last`. */
    for (int i = 0, cells = 0; i <= route.count; i++, cells++) {
        vec2s next = i < route.count ? kz_grid_middle(grid, route.spots[i]) : formation->goal;
        float step = kz_grid_line_cost(grid, kind, last, next),
              straight = kz_grid_line_cost(grid, kind, from, next);
        if (straight <= (cost + step) * rounding && cells < LONGEST_LEG) {
            cost = straight;
        } else {
            if (formation->track_count < KZ_FORMATION_MAX_TRACK - 1)
                formation->track[formation->track_count++] = last;
            formation->cost_left += cost;
            from = last;
            cost = step;
            cells = 0;
        }
        last = next;
    }
    if (formation->track_count < KZ_FORMATION_MAX_TRACK - 1)
        formation->track[formation->track_count++] = last;
    formation->cost_left += cost;
    formation->marching = true;
    formation->settled = false;
}

static KzRoute route_from(const KzFormation *formation, KzGrid *grid, vec2s from, vec2s goal)
{
    return kz_grid_route(grid, formation->desc.kind, kz_grid_locate(grid, from),
                         kz_grid_locate(grid, goal));
}

/* The rear becomes the front, and the members change their numbers instead of their places. */
static void turn_about(KzFormation *formation, float depth)
{
    vec2s old[KZ_FORMATION_MAX_TRACK], rear = kz_track_behind(formation, depth);
    int count = 0;
    float length = 0;
    for (int at = formation->head; at >= 0 && length < depth && count < MOST_BEHIND; at--) {
        old[count++] = formation->track[at];
        if (at > 0) length += glms_vec2_distance(formation->track[at], formation->track[at - 1]);
    }
    memcpy(formation->track, old, count * sizeof *old);
    formation->head = count < MOST_BEHIND ? count : count - 1;
    if (count < MOST_BEHIND) formation->track[count] = rear;
    kz_formation_halt(formation);
    for (int low = 1, high = formation->count - 1; low < high; low++, high--) {
        KzMember member = formation->members[low];
        formation->members[low] = formation->members[high];
        formation->members[high] = member;
    }
}

bool kz_formation_march(KzFormation *formation, KzGrid *grid, vec2s goal)
{
    const float backward = -0.5f; /* The cosine past which it turns about, and does not wheel. */
    const int look_ahead = 4;
    vec2s front = kz_formation_front(formation);
    KzRoute route = route_from(formation, grid, front, goal);
    if (!route.count || formation->count < 1) return false;
    vec2s toward = route.count > look_ahead ? kz_grid_middle(grid, route.spots[look_ahead]) : goal;
    float depth = glms_vec2_distance(front, formation->members[formation->count - 1].position);
    float ahead = glms_vec2_dot(glms_vec2_normalize(glms_vec2_sub(toward, front)),
                                kz_track_heading(formation, 1, 1));
    KzSpot rear = kz_grid_locate(grid, kz_track_behind(formation, depth));
    if (ahead < backward && kz_grid_connects(grid, formation->desc.kind, rear, route.spots[0])) {
        turn_about(formation, depth);
        route = route_from(formation, grid, kz_formation_front(formation), goal);
        if (!route.count) return false;
    }
    formation->goal = goal;
    lay(formation, grid, route);
    return true;
}

/* The front stands on the next point. The one behind it stays, and the front goes on. */
static void pass_point(KzFormation *formation)
{
    formation->head++;
    if (formation->head <= MOST_BEHIND) return;
    memmove(formation->track, formation->track + 1,
            --formation->track_count * sizeof *formation->track);
    formation->head--;
}

void kz_track_advance(KzFormation *formation, KzGrid *grid, float cost)
{
    int kind = formation->desc.kind;
    while (formation->marching && cost > 0) {
        vec2s *front = &formation->track[formation->head];
        bool has_more = formation->head + 1 < formation->track_count;
        if (!has_more || isinf(kz_grid_line_cost(grid, kind, front[0], front[1]))) {
            if (glms_vec2_eqv(*front, formation->goal) ||
                !kz_formation_march(formation, grid, formation->goal))
                kz_formation_halt(formation);
            return;
        }
        float price = kz_grid_cost(grid, kind, kz_grid_locate(grid, *front)),
              length = glms_vec2_distance(front[0], front[1]);
        bool arrives = length * price <= cost;
        *front = arrives ? front[1] : glms_vec2_lerp(front[0], front[1], cost / price / length);
        float spent = arrives ? length * price : cost;
        formation->cost_left = fmaxf(formation->cost_left - spent, 0);
        cost -= spent;
        if (arrives) pass_point(formation);
    }
}
