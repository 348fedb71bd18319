#include "sim/roads.h"

#include "sim/vectors.h"

#include <stdlib.h>

static const float BOX_RADIUS = 14.6f;
static const float BOX_SHARE = 0.3f; /* Of a junction's shortest road, at most. */

static bool link_road(Roads *roads, const Arena *arena, int index, KzError *err)
{
    ArenaRoad road = arena->roads[index];
    if (!kz_waypoints_link(roads->graph, &(KzLinkDesc){road.from, road.to}))
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                            "road %d joins junctions %d and %d, and needs two of the %d", index,
                            road.from, road.to, arena->junction_count);
    float length =
        level_length(glms_vec3_sub(arena->junctions[road.to], arena->junctions[road.from]));
    if (length >= ARENA_MIN_ROAD) return true;
    return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "road %d is %g m long, and needs %g m", index,
                        length, ARENA_MIN_ROAD);
}

static bool build_graph(Roads *roads, const Arena *arena, KzError *err)
{
    if (arena->junction_count > ARENA_MAX_JUNCTIONS)
        return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "%d junctions, and the most is %d",
                            arena->junction_count, ARENA_MAX_JUNCTIONS);
    roads->graph = kz_waypoints_create();
    for (int i = 0; i < arena->junction_count; i++) {
        if (!(kz_box_distance(arena->bounds, arena->junctions[i]) < 1) ||
            !glms_vec3_isvalid(arena->junctions[i]))
            return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "junction %d is out of bounds", i);
        kz_waypoints_add(roads->graph, arena->junctions[i]);
    }
    for (int i = 0; i < arena->road_count; i++) {
        if (!link_road(roads, arena, i, err)) return false;
    }
    return true;
}

static void add_junction(Roads *roads, int index)
{
    Junction *junction = &roads->junctions[roads->junction_count++];
    *junction = (Junction){kz_waypoints_position(roads->graph, index), BOX_RADIUS,
                           roads->lane_count, kz_waypoints_exit_count(roads->graph, index)};
    for (int i = 0; i < junction->lane_count; i++) {
        int to = kz_waypoints_exit(roads->graph, index, i);
        float span =
            glms_vec3_distance(junction->position, kz_waypoints_position(roads->graph, to));
        junction->radius = fminf(junction->radius, BOX_SHARE * span);
        roads->lanes[roads->lane_count++] = (Lane){index, to};
    }
}

static void measure_lane(const Roads *roads, Lane *lane)
{
    const Junction *from = &roads->junctions[lane->from], *to = &roads->junctions[lane->to];
    vec3s span = glms_vec3_sub(to->position, from->position);
    lane->back = roads_lane_between(roads, lane->to, lane->from);
    lane->direction = glms_vec3_normalize(span);
    lane->start = kz_vec3_along(from->position, lane->direction, from->radius);
    lane->length = glms_vec3_norm(span) - from->radius - to->radius;
}

bool roads_build(Roads *roads, const Arena *arena, KzError *err)
{
    *roads = (Roads){0};
    if (!build_graph(roads, arena, err)) return false;
    roads->junctions = calloc((size_t)arena->junction_count + 1, sizeof(Junction));
    roads->lanes = calloc(2 * (size_t)arena->road_count + 1, sizeof(Lane));
    if (!roads->junctions || !roads->lanes)
        return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory for the roads");
    for (int i = 0; i < arena->junction_count; i++) add_junction(roads, i);
    for (int i = 0; i < roads->lane_count; i++) measure_lane(roads, &roads->lanes[i]);
    return true;
}

void roads_free(Roads *roads)
{
    kz_waypoints_destroy(roads->graph);
    free(roads->junctions);
    free(roads->lanes);
    *roads = (Roads){0};
}

int roads_lane_between(const Roads *roads, int from, int to)
{
    const Junction *junction = &roads->junctions[from];
    for (int i = junction->first_lane; i < junction->first_lane + junction->lane_count; i++) {
        if (roads->lanes[i].to == to) return i;
    }
    return -1;
}

float roads_distance(const Roads *roads, int lane, vec3s point)
{
    vec3s from = roads->junctions[roads->lanes[lane].from].position;
    vec3s span = level(glms_vec3_sub(roads->junctions[roads->lanes[lane].to].position, from));
    vec3s offset = level(glms_vec3_sub(point, from));
    float share = glm_clamp_zo(glms_vec3_dot(offset, span) / glms_vec3_norm2(span));
    return glms_vec3_distance(offset, glms_vec3_scale(span, share));
}

float roads_turn_angle(const Roads *roads, int lane, int next)
{
    if (next == roads->lanes[lane].back) return -KZ_PI;
    return kz_angle_wrap(yaw_of(roads->lanes[next].direction) -
                         yaw_of(roads->lanes[lane].direction));
}

int roads_wander(const Roads *roads, int lane, KzRandom *random)
{
    const Lane *on = &roads->lanes[lane];
    return roads_lane_between(roads, on->to,
                              kz_waypoints_wander(roads->graph, on->to, on->from, random));
}

static vec3s lane_point(const Lane *lane, float along, float offset)
{
    return kz_vec3_along(kz_vec3_along(lane->start, lane->direction, along),
                         left_of(lane->direction), offset);
}

void course_choose(Course *course, const Roads *roads, int next)
{
    const Lane *in = &roads->lanes[course->lane], *out = &roads->lanes[next];
    vec3s start = lane_point(in, in->length, course->offset);
    vec3s end = lane_point(out, 0, course->offset);
    /* Controls this far out make a right angle a quarter of a circle. */
    float reach = 0.39f * glms_vec3_distance(start, end), spread = 0;
    if (next == in->back) {
        /* Turning back, it loops round the middle of the box. */
        reach = 1.2f * roads->junctions[in->to].radius;
        spread = course->offset == 0 ? reach / 6 : 0;
    }
    course->next = next;
    course->turn = kz_bezier(start, lane_point(in, in->length + reach, course->offset + spread),
                             lane_point(out, -reach, course->offset + spread), end);
}

float course_length(const Course *course, const Roads *roads)
{
    return roads->lanes[course->lane].length + (course->next >= 0 ? course->turn.length : 0);
}

bool course_advance(Course *course, const Roads *roads, float metres)
{
    float length = course_length(course, roads);
    course->along += metres;
    if (course->along < length || course->next < 0) return false;
    course->along -= length;
    course->lane = course->next;
    course->next = -1;
    return true;
}

KzCurvePoint course_point(const Course *course, const Roads *roads)
{
    const Lane *lane = &roads->lanes[course->lane];
    if (course->along > lane->length && course->next >= 0)
        return kz_bezier_at(&course->turn, course->along - lane->length);
    return (KzCurvePoint){lane_point(lane, course->along, course->offset), lane->direction};
}
