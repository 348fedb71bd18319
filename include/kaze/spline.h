/* Curves that are travelled by distance, and so at an even speed. */
#pragma once

#include <kaze/error.h>
#include <kaze/math.h>

typedef struct KzCurvePoint {
    vec3s position;
    vec3s direction; /* Unit length. +Z on a curve of no length. */
    vec3s bend;      /* Toward the centre of the turn, and as long as 1 / its radius. */
} KzCurvePoint;

enum { KZ_BEZIER_PIECES = 8 };

/* One cubic Bézier curve, as plain data. Make it with kz_bezier. */
typedef struct KzBezier {
    vec3s points[4];
    float length;                  /* Metres. */
    float marks[KZ_BEZIER_PIECES]; /* Metres to the end of each equal share of its parameter. */
} KzBezier;

/* It leaves `start` toward `leave`, and reaches `end` from `arrive`. */
KzBezier kz_bezier(vec3s start, vec3s leave, vec3s arrive, vec3s end);

/* The curve that cuts `corner`. Between two legs of one length it is close to a circle's arc. */
KzBezier kz_bezier_corner(vec3s start, vec3s corner, vec3s end);

/* The point `distance` metres along it. Outside it, the nearer end. */
KzCurvePoint kz_bezier_at(const KzBezier *bezier, float distance);

/* Bézier curves end to end. */
typedef struct KzSpline KzSpline;

typedef struct KzSplineDesc {
    const vec3s *points; /* Two or more. */
    int point_count;
    /* 0 makes one smooth curve through every point. Otherwise it runs straight from point to
     * point, and starts to turn this many metres before each, or as early as there is room. */
    float corner;
    bool loop;
} KzSplineDesc;

/* Keeps no pointer from `desc`. The caller destroys the result, which is NULL on failure. */
KzSpline *kz_spline_create(const KzSplineDesc *desc, KzError *err);

/* NULL is ignored. */
void kz_spline_destroy(KzSpline *spline);

/* Metres. */
float kz_spline_length(const KzSpline *spline);

/* The point `distance` metres along it. Past its ends a loop goes round, and any other stops. */
KzCurvePoint kz_spline_at(const KzSpline *spline, float distance);
