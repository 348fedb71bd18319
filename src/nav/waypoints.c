#include <kaze/waypoints.h>

#include "core/memory.h"
#include "core/misuse.h"
#include "nav/heap.h"

#include <string.h>

typedef struct Link {
    int to;
    float cost;
} Link;

typedef struct Point {
    vec3s position;
    KZ_ARRAY(Link) links;
    float cost;   /* Of the best route that the last search found to here, */
    int previous; /* and the point before this one on it. */
} Point;

struct KzWaypoints {
    KZ_ARRAY(Point) points;
    float least_weight; /* Of any link so far: no metre costs less. */
    KzHeap open;
};

KzWaypoints *kz_waypoints_create(void)
{
    KzWaypoints *waypoints = KZ_NEW(KzWaypoints);
    waypoints->least_weight = 1;
    return waypoints;
}

void kz_waypoints_destroy(KzWaypoints *waypoints)
{
    if (!waypoints) return;
    for (uint32_t i = 0; i < waypoints->points.count; i++)
        KZ_FREE(waypoints->points.items[i].links);
    KZ_FREE(waypoints->points);
    KZ_FREE(waypoints->open);
    free(waypoints);
}

static Point *find(const KzWaypoints *waypoints, int point)
{
    return (uint32_t)point < waypoints->points.count ? &waypoints->points.items[point] : NULL;
}

static Link *find_link(const Point *from, int to)
{
    for (uint32_t i = 0; from && i < from->links.count; i++)
        if (from->links.items[i].to == to) return &from->links.items[i];
    return NULL;
}

/* Building */

int kz_waypoints_add(KzWaypoints *waypoints, vec3s position)
{
    *KZ_PUSH(waypoints->points) = (Point){position};
    return (int)waypoints->points.count - 1;
}

static void set_link(Point *from, Link link)
{
    Link *old = find_link(from, link.to);
    *(old ? old : KZ_PUSH(from->links)) = link;
}

bool kz_waypoints_link(KzWaypoints *waypoints, const KzLinkDesc *desc)
{
    desc = KZ_OR_EMPTY(KzLinkDesc, desc);
    Point *from = find(waypoints, desc->from), *to = find(waypoints, desc->to);
    if (!KZ_CHECK(from && to && from != to, "`desc`", "needs two points of the graph") ||
        !KZ_CHECK(desc->weight >= 0, "KzLinkDesc.weight", "is negative"))
        return false;
    float weight = desc->weight > 0 ? desc->weight : 1;
    float cost = weight * glms_vec3_distance(from->position, to->position);
    waypoints->least_weight = fminf(waypoints->least_weight, weight);
    set_link(from, (Link){desc->to, cost});
    if (!desc->one_way) set_link(to, (Link){desc->from, cost});
    return true;
}

void kz_waypoints_unlink(KzWaypoints *waypoints, int from, int to)
{
    Point *point = find(waypoints, from);
    Link *link = find_link(point, to);
    if (!link) return;
    Link *end = point->links.items + --point->links.count;
    memmove(link, link + 1, (end - link) * sizeof *link);
}

/* Looking around */

int kz_waypoints_count(const KzWaypoints *waypoints)
{
    return (int)waypoints->points.count;
}

vec3s kz_waypoints_position(const KzWaypoints *waypoints, int point)
{
    const Point *found = find(waypoints, point);
    return found ? found->position : glms_vec3_zero();
}

int kz_waypoints_nearest(const KzWaypoints *waypoints, vec3s position)
{
    int nearest = -1;
    float least = INFINITY;
    for (uint32_t i = 0; i < waypoints->points.count; i++) {
        float distance = glms_vec3_distance2(waypoints->points.items[i].position, position);
        if (distance < least) {
            least = distance;
            nearest = (int)i;
        }
    }
    return nearest;
}

int kz_waypoints_exit_count(const KzWaypoints *waypoints, int point)
{
    const Point *found = find(waypoints, point);
    return found ? (int)found->links.count : 0;
}

int kz_waypoints_exit(const KzWaypoints *waypoints, int point, int index)
{
    const Point *found = find(waypoints, point);
    return found && (uint32_t)index < found->links.count ? found->links.items[index].to : -1;
}

int kz_waypoints_wander(const KzWaypoints *waypoints, int point, int previous, KzRandom *random)
{
    int count = kz_waypoints_exit_count(waypoints, point);
    if (count < 2) return kz_waypoints_exit(waypoints, point, 0);
    /* The way back, if it is drawn, stands for the last exit, which cannot be. */
    int choices = find_link(find(waypoints, point), previous) ? count - 1 : count;
    int chosen = kz_waypoints_exit(waypoints, point, kz_random_below(random, choices));
    return chosen == previous ? kz_waypoints_exit(waypoints, point, count - 1) : chosen;
}

/* Routes */

/* The cost of the best route so far to a point, and the least that the rest could add. */
static float estimate(const KzWaypoints *waypoints, const Point *point, const Point *goal)
{
    return point->cost +
           waypoints->least_weight * glms_vec3_distance(point->position, goal->position);
}

/* A*. It leaves the route in each point's `previous`. */
static bool search(KzWaypoints *waypoints, int from, int to)
{
    Point *points = waypoints->points.items;
    for (uint32_t i = 0; i < waypoints->points.count; i++) points[i].cost = INFINITY;
    points[from].cost = 0;
    waypoints->open.count = 0;
    kz_heap_push(&waypoints->open, (KzHeapEntry){0, from});
    while (waypoints->open.count) {
        int at = kz_heap_pop(&waypoints->open).item;
        if (at == to) return true;
        for (uint32_t i = 0; i < points[at].links.count; i++) {
            Link link = points[at].links.items[i];
            Point *next = &points[link.to];
            float cost = points[at].cost + link.cost;
            if (!(cost < next->cost)) continue;
            next->cost = cost;
            next->previous = at;
            kz_heap_push(&waypoints->open,
                         (KzHeapEntry){estimate(waypoints, next, &points[to]), link.to});
        }
    }
    return false;
}

int kz_waypoints_route(KzWaypoints *waypoints, int from, int to, int *route, int capacity)
{
    if (!find(waypoints, from) || !find(waypoints, to) || !search(waypoints, from, to)) return 0;
    const Point *points = waypoints->points.items;
    int count = 1;
    for (int at = to; at != from; at = points[at].previous) count++;
    for (int i = count - 1, at = to; i >= 0; i--, at = points[at].previous)
        if (i < capacity) route[i] = at;
    return count;
}
