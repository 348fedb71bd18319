#include <kaze/spline.h>

static const float piece_share = 1.0f / KZ_BEZIER_PIECES;
static const float least_speed = 1e-5f; /* Metres for the whole parameter. */

static vec3s position(const vec3s *p, float t)
{
    vec3s middle = glms_vec3_lerp(p[1], p[2], t);
    return glms_vec3_lerp(glms_vec3_lerp(glms_vec3_lerp(p[0], p[1], t), middle, t),
                          glms_vec3_lerp(middle, glms_vec3_lerp(p[2], p[3], t), t), t);
}

/* The two vectors between which the velocity lies at `t`. */
static void velocity_span(const vec3s *p, float t, vec3s *from, vec3s *to)
{
    vec3s middle = glms_vec3_sub(p[2], p[1]);
    *from = glms_vec3_scale(glms_vec3_lerp(glms_vec3_sub(p[1], p[0]), middle, t), 3);
    *to = glms_vec3_scale(glms_vec3_lerp(middle, glms_vec3_sub(p[3], p[2]), t), 3);
}

static float speed(const vec3s *p, float t)
{
    vec3s from, to;
    velocity_span(p, t, &from, &to);
    return glms_vec3_norm(glms_vec3_lerp(from, to, t));
}

/* Metres between two values of the parameter, by Gauss and Legendre's three-point rule. */
static float measure(const vec3s *p, float from, float to)
{
    float middle = (from + to) / 2, half = (to - from) / 2, reach = half * 0.77459667f;
    return half *
           (5 * speed(p, middle - reach) + 8 * speed(p, middle) + 5 * speed(p, middle + reach)) / 9;
}

KzBezier kz_bezier(vec3s start, vec3s leave, vec3s arrive, vec3s end)
{
    KzBezier bezier = {{start, leave, arrive, end}};
    for (int i = 0; i < KZ_BEZIER_PIECES; i++) {
        bezier.length +=
            measure(bezier.points, (float)i * piece_share, (float)(i + 1) * piece_share);
        bezier.marks[i] = bezier.length;
    }
    return bezier;
}

KzBezier kz_bezier_corner(vec3s start, vec3s corner, vec3s end)
{
    /* For a turn by A, the controls that best fit an arc are this share of the way to the corner:
     * 4/3 tan(A/4) / tan(A/2), written with the cosine of A/2. */
    vec3s in = glms_vec3_normalize(glms_vec3_sub(corner, start));
    vec3s out = glms_vec3_normalize(glms_vec3_sub(end, corner));
    float cosine = sqrtf(fmaxf(0, (1 + glms_vec3_dot(in, out)) / 2));
    float share = 4 * cosine / (3 * (1 + cosine));
    return kz_bezier(start, glms_vec3_lerp(start, corner, share),
                     glms_vec3_lerp(end, corner, share), end);
}

/* Newton's method, falling back on halving where the curve all but stops. */
static float parameter_at(const KzBezier *bezier, float distance)
{
    const int most_steps = 16;
    if (!(distance > 0)) return 0;
    if (distance >= bezier->length) return 1;
    int piece = 0;
    while (bezier->marks[piece] <= distance) piece++;
    float before = piece ? bezier->marks[piece - 1] : 0, span = bezier->marks[piece] - before;
    float start = (float)piece * piece_share, low = start, high = start + piece_share;
    float wanted = distance - before, tolerance = span * 1e-5f;
    float t = start + piece_share * wanted / span;
    for (int i = 0; i < most_steps; i++) {
        float excess = measure(bezier->points, start, t) - wanted;
        if (fabsf(excess) <= tolerance) break;
        if (excess > 0)
            high = t;
        else
            low = t;
        t -= excess / fmaxf(speed(bezier->points, t), least_speed);
        if (!(t > low && t < high)) t = (low + high) / 2;
    }
    return t;
}

/* Where the velocity vanishes, as when a control lies on its end, a short chord stands in. */
static vec3s chord_direction(const vec3s *p, float t)
{
    const float reach = 0.05f;
    vec3s chord = glms_vec3_sub(position(p, fminf(t + reach, 1)), position(p, fmaxf(t - reach, 0)));
    float length = glms_vec3_norm(chord);
    return length > 0 ? glms_vec3_divs(chord, length) : kz_vec3(0, 0, 1);
}

KzCurvePoint kz_bezier_at(const KzBezier *bezier, float distance)
{
    float t = parameter_at(bezier, distance);
    KzCurvePoint point = {position(bezier->points, t)};
    vec3s from, to;
    velocity_span(bezier->points, t, &from, &to);
    vec3s velocity = glms_vec3_lerp(from, to, t);
    float rate = glms_vec3_norm(velocity);
    if (rate < least_speed) {
        point.direction = chord_direction(bezier->points, t);
        return point;
    }
    point.direction = glms_vec3_divs(velocity, rate);
    vec3s push = glms_vec3_scale(glms_vec3_sub(to, from), 2);
    vec3s across = kz_vec3_along(push, point.direction, -glms_vec3_dot(push, point.direction));
    point.bend = glms_vec3_divs(across, rate * rate);
    return point;
}
