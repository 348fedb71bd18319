/* Each hole is joined to the rim by a bridge of no width, and ears are cut off the ring that
 * results. */
#include "geometry/triangulate.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Doubles hold products of floats exactly, so corners in a line are seen to be. */
typedef struct Point {
    double x, y;
} Point;

typedef struct Hole {
    int first, count;
    int rightmost; /* Counted from its first. */
    double right;
} Hole;

/* The rim is anticlockwise. */
typedef struct Plan {
    Point points[KZ_BUILDER_MAX_SIDES];
    uint16_t next[KZ_BUILDER_MAX_SIDES]; /* For each point, in its own polygon. */
    int point_count;
    uint16_t ring[KZ_MAX_RING]; /* The rim, and the holes that have been joined to it. */
    int ring_count;
} Plan;

vec3s kz_polygon_normal(KzPolygon polygon)
{
    const vec3s *corners = polygon.corners;
    vec3s sum = {0};
    for (int i = 2; i < polygon.count; i++)
        sum = glms_vec3_add(sum, glms_vec3_cross(glms_vec3_sub(corners[i - 1], corners[0]),
                                                 glms_vec3_sub(corners[i], corners[0])));
    return glms_vec3_normalize(sum);
}

/* Positive if a, b and c turn anticlockwise. */
static double turning(Point a, Point b, Point c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static bool is_same(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

/* The ring's point at a place, which may be one lap too far either way. */
static Point on_ring(const Plan *plan, int place)
{
    return plan->points[plan->ring[(place + plan->ring_count) % plan->ring_count]];
}

/* Adds its corners as they look along the axis that is nearest to `normal`. */
static void flatten(Plan *plan, KzPolygon polygon, vec3s normal)
{
    assert(polygon.count >= 3);
    vec3s size = glms_vec3_abs(normal);
    int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
    bool from_behind = normal.raw[axis] < 0;
    for (int i = 0; i < polygon.count; i++) {
        const float *corner = polygon.corners[i].raw;
        plan->points[plan->point_count + i] =
            (Point){corner[(axis + 1 + from_behind) % 3], corner[(axis + 2 - from_behind) % 3]};
        plan->next[plan->point_count + i] = (uint16_t)(plan->point_count + (i + 1) % polygon.count);
    }
    plan->point_count += polygon.count;
}

/* A corner that is given twice running would never be an ear. */
static void drop_repeats(Plan *plan)
{
    Point last = on_ring(plan, -1);
    int kept = 0;
    for (int i = 0; i < plan->ring_count; i++) {
        Point point = plan->points[plan->ring[i]];
        if (!is_same(point, last)) plan->ring[kept++] = plan->ring[i];
        last = point;
    }
    plan->ring_count = kept;
}

static bool spans_overlap(double a, double b, double c, double d)
{
    return fmax(a, b) >= fmin(c, d) && fmax(c, d) >= fmin(a, b);
}

static bool segments_touch(Point a, Point b, Point c, Point d)
{
    return turning(a, b, c) * turning(a, b, d) <= 0 && turning(c, d, a) * turning(c, d, b) <= 0 &&
           spans_overlap(a.x, b.x, c.x, d.x) && spans_overlap(a.y, b.y, c.y, d.y);
}

static bool touches_an_earlier_polygon(const Plan *plan, Hole hole)
{
    const Point *points = plan->points;
    for (int own = hole.first; own < hole.first + hole.count; own++)
        for (int other = 0; other < hole.first; other++)
            if (segments_touch(points[own], points[plan->next[own]], points[other],
                               points[plan->next[other]]))
                return true;
    return false;
}

static bool blocks(Point a, Point b, Point from, Point to)
{
    return !is_same(a, from) && !is_same(b, from) && !is_same(a, to) && !is_same(b, to) &&
           segments_touch(a, b, from, to);
}

/* Whether a bridge from this place on the ring would start inward, and cross nothing. */
static bool can_bridge(const Plan *plan, int place, Point to)
{
    Point before = on_ring(plan, place - 1), from = on_ring(plan, place),
          after = on_ring(plan, place + 1);
    bool left_of_in = turning(before, from, to) > 0, left_of_out = turning(from, after, to) > 0;
    if (turning(before, from, after) > 0 ? !left_of_in || !left_of_out
                                         : !left_of_in && !left_of_out)
        return false;
    for (int i = 0; i < plan->ring_count; i++)
        if (blocks(on_ring(plan, i), on_ring(plan, i + 1), from, to)) return false;
    return true;
}

/* Holes are joined from right to left and bridged rightward, so none still waiting is in the way.
 */
static bool join(Plan *plan, Hole hole)
{
    const Point *corners = plan->points + hole.first;
    Point tip = corners[hole.rightmost];
    int best = -1;
    double least = INFINITY, area = 0;
    for (int place = 0; place < plan->ring_count; place++) {
        Point from = on_ring(plan, place);
        double length = hypot(from.x - tip.x, from.y - tip.y);
        if (from.x <= tip.x || length >= least || !can_bridge(plan, place, tip)) continue;
        best = place;
        least = length;
    }
    if (best < 0) return false;

    for (int i = 2; i < hole.count; i++) area += turning(corners[0], corners[i - 1], corners[i]);
    int step = area < 0 ? 1 : hole.count - 1; /* The ring goes round it clockwise. */
    uint16_t *at = plan->ring + best;
    memmove(at + hole.count + 2, at, (size_t)(plan->ring_count - best) * sizeof *at);
    for (int i = 0; i <= hole.count; i++)
        at[i + 1] = (uint16_t)(hole.first + (hole.rightmost + i * step) % hole.count);
    plan->ring_count += hole.count + 2;
    drop_repeats(plan);
    return true;
}

static Hole add_hole(Plan *plan, KzPolygon polygon, vec3s normal)
{
    Hole hole = {plan->point_count, polygon.count, .right = -INFINITY};
    flatten(plan, polygon, normal);
    for (int i = 0; i < hole.count; i++)
        if (plan->points[hole.first + i].x > hole.right) {
            hole.right = plan->points[hole.first + i].x;
            hole.rightmost = i;
        }
    return hole;
}

static int compare_holes(const void *first, const void *second)
{
    const Hole *a = first, *b = second;
    return a->right == b->right ? a->first - b->first : a->right > b->right ? -1 : 1;
}

/* Whether the corner at this place can be cut off: it is convex, and covers no other. */
static bool is_ear(const Plan *plan, int place)
{
    Point a = on_ring(plan, place - 1), b = on_ring(plan, place), c = on_ring(plan, place + 1);
    if (turning(a, b, c) <= 0) return false;
    for (int i = 0; i < plan->ring_count; i++) {
        Point other = plan->points[plan->ring[i]];
        if (turning(a, b, other) >= 0 && turning(b, c, other) >= 0 && turning(c, a, other) >= 0 &&
            !is_same(other, a) && !is_same(other, b) && !is_same(other, c))
            return false;
    }
    return true;
}

/* When a whole lap finds no ear, what is left has no area. */
static void cut_ears(Plan *plan, KzTriangles *triangles)
{
    triangles->count = 0;
    for (int place = 0, misses = 0; plan->ring_count >= 3 && misses < plan->ring_count;
         place = (place + 1) % plan->ring_count) {
        if (!is_ear(plan, place)) {
            misses++;
            continue;
        }
        uint16_t *corners = triangles->corners[triangles->count++], *ear = plan->ring + place;
        for (int i = 0; i < 3; i++)
            corners[i] = plan->ring[(place + plan->ring_count - 1 + i) % plan->ring_count];
        plan->ring_count--;
        memmove(ear, ear + 1, (size_t)(plan->ring_count - place) * sizeof *ear);
        misses = 0;
    }
}

bool kz_triangulate(const KzPolygon *polygons, int count, KzTriangles *triangles)
{
    Plan plan; /* It is large, and a city has thousands of polygons: only what is used is set. */
    Hole holes[KZ_BUILDER_MAX_SIDES / 3];
    vec3s normal = kz_polygon_normal(polygons[0]);
    plan.point_count = 0;
    flatten(&plan, polygons[0], normal);
    plan.ring_count = plan.point_count;
    for (int i = 0; i < plan.ring_count; i++) plan.ring[i] = (uint16_t)i;
    drop_repeats(&plan);
    for (int i = 0; i < count - 1; i++) {
        holes[i] = add_hole(&plan, polygons[i + 1], normal);
        if (touches_an_earlier_polygon(&plan, holes[i])) return false;
    }
    qsort(holes, (size_t)count - 1, sizeof *holes, compare_holes);
    for (int i = 0; i < count - 1; i++)
        if (!join(&plan, holes[i])) return false;
    cut_ears(&plan, triangles);
    return true;
}
