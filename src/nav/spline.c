#include <kaze/spline.h>

#include "core/array.h"
#include "core/memory.h"
#include "core/misuse.h"

typedef struct Piece {
    KzBezier curve;
    float start; /* Metres from the spline's beginning. */
} Piece;

struct KzSpline {
    KZ_ARRAY(Piece) pieces;
    float length;
    bool loop;
};

/* The points with none repeated in a row. Beyond its ends, a loop goes round and any other stays.
 */
typedef struct Knots {
    KZ_ARRAY(vec3s) points;
    bool loop;
} Knots;

static vec3s knot(const Knots *knots, int index)
{
    int count = (int)knots->points.count;
    if (knots->loop) return knots->points.items[(index + count) % count];
    return knots->points.items[index < 0 ? 0 : index < count ? index : count - 1];
}

static Knots gather_knots(const KzSplineDesc *desc)
{
    Knots knots = {.loop = desc->loop};
    *KZ_PUSH(knots.points) = desc->points[0];
    for (int i = 1; i < desc->point_count; i++)
        if (!glms_vec3_eqv(desc->points[i], desc->points[i - 1]))
            *KZ_PUSH(knots.points) = desc->points[i];
    bool closed_by_hand = glms_vec3_eqv(desc->points[0], desc->points[desc->point_count - 1]);
    if (desc->loop && closed_by_hand && knots.points.count > 1) knots.points.count--;
    return knots;
}

static void append(KzSpline *spline, KzBezier curve)
{
    *KZ_PUSH(spline->pieces) = (Piece){curve, spline->length};
    spline->length += curve.length;
}

/* The unit direction from one knot to the next. Zero past an open end. */
static vec3s leg_direction(const Knots *knots, int index)
{
    return glms_vec3_normalize(glms_vec3_sub(knot(knots, index + 1), knot(knots, index)));
}

static vec3s heading(const Knots *knots, int index)
{
    return glms_vec3_normalize(
        glms_vec3_add(leg_direction(knots, index - 1), leg_direction(knots, index)));
}

/* Controls that reach a third of their own leg never overshoot, however uneven the legs are. */
static void append_smooth_leg(KzSpline *spline, const Knots *knots, int index)
{
    vec3s start = knot(knots, index), end = knot(knots, index + 1);
    float reach = glms_vec3_distance(start, end) / 3;
    append(spline, kz_bezier(start, kz_vec3_along(start, heading(knots, index), reach),
                             kz_vec3_along(end, heading(knots, index + 1), -reach), end));
}

/* Metres from a knot to each end of its turn, which takes at most half of either leg. */
static float turn_reach(const Knots *knots, int index, float corner)
{
    vec3s at = knot(knots, index);
    return fminf(corner, fminf(glms_vec3_distance(at, knot(knots, index - 1)),
                               glms_vec3_distance(at, knot(knots, index + 1))) /
                             2);
}

/* The straight part of a leg, and the turn at its end. */
static void append_cornered_leg(KzSpline *spline, const Knots *knots, int index, float corner)
{
    vec3s direction = leg_direction(knots, index), turn = knot(knots, index + 1);
    float reach = turn_reach(knots, index + 1, corner);
    vec3s start = kz_vec3_along(knot(knots, index), direction, turn_reach(knots, index, corner));
    vec3s end = kz_vec3_along(turn, direction, -reach);
    append(spline, kz_bezier_corner(start, glms_vec3_lerp(start, end, 0.5f), end));
    if (reach > 0)
        append(spline, kz_bezier_corner(
                           end, turn, kz_vec3_along(turn, leg_direction(knots, index + 1), reach)));
}

static const char *desc_fault(const KzSplineDesc *desc)
{
    if (!desc->points || desc->point_count < 2) return "KzSplineDesc needs two points or more";
    if (!(desc->corner >= 0)) return "KzSplineDesc.corner must be 0 or more";
    for (int i = 0; i < desc->point_count; i++)
        if (!isfinite(glms_vec3_norm2(desc->points[i])))
            return "KzSplineDesc.points must be finite";
    return NULL;
}

KzSpline *kz_spline_create(const KzSplineDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzSplineDesc, desc);
    const char *fault = desc_fault(desc);
    if (fault) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "%s", fault);
        return NULL;
    }
    KzSpline *spline = KZ_NEW(KzSpline);
    spline->loop = desc->loop;
    Knots knots = gather_knots(desc);
    int legs = (int)knots.points.count - (desc->loop || knots.points.count == 1 ? 0 : 1);
    for (int i = 0; i < legs; i++) {
        if (desc->corner > 0)
            append_cornered_leg(spline, &knots, i, desc->corner);
        else
            append_smooth_leg(spline, &knots, i);
    }
    KZ_FREE(knots.points);
    return spline;
}

void kz_spline_destroy(KzSpline *spline)
{
    if (!spline) return;
    KZ_FREE(spline->pieces);
    free(spline);
}

float kz_spline_length(const KzSpline *spline)
{
    return spline->length;
}

KzCurvePoint kz_spline_at(const KzSpline *spline, float distance)
{
    if (spline->loop && spline->length > 0)
        distance -= floorf(distance / spline->length) * spline->length;
    uint32_t low = 0, high = spline->pieces.count;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        if (spline->pieces.items[middle].start <= distance)
            low = middle;
        else
            high = middle;
    }
    const Piece *piece = &spline->pieces.items[low];
    return kz_bezier_at(&piece->curve, distance - piece->start);
}
