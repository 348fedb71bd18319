#include "support/test.h"

#include <kaze/random.h>
#include <kaze/spline.h>

static vec3s random_point(KzRandom *random)
{
    vec3s point;
    for (int axis = 0; axis < 3; axis++) point.raw[axis] = kz_random_range(random, -20, 20);
    return point;
}

static KzSpline *create(KzSplineDesc desc)
{
    KzError err;
    KzSpline *spline = kz_spline_create(&desc, &err);
    assert_ok(spline, err);
    return spline;
}

static void uneven_controls_are_travelled_at_an_even_speed(void **state)
{
    (void)state;
    vec3s start = kz_vec3(0, 0, 0), end = kz_vec3(10, 0, 0);
    KzBezier bezier = kz_bezier(start, start, start, end);
    assert_near(bezier.length, 10, 1e-4);
    for (int i = 0; i <= 100; i++) {
        KzCurvePoint point = kz_bezier_at(&bezier, i * 0.1f);
        assert_near(point.position.x, i * 0.1f, 1e-3);
        assert_vec3_near(point.direction, kz_vec3(1, 0, 0), 1e-4);
    }
    assert_vec3_near(kz_bezier_at(&bezier, -1).position, start, 0);
    assert_vec3_near(kz_bezier_at(&bezier, 99).position, end, 0);
}

static void a_corner_is_close_to_an_arc(void **state)
{
    (void)state;
    vec3s centre = kz_vec3(10, 0, 0);
    KzBezier bezier = kz_bezier_corner(kz_vec3(0, 0, 0), kz_vec3(0, 0, 10), kz_vec3(10, 0, 10));
    assert_near(bezier.length, 5 * KZ_PI, 0.01);
    for (int i = 0; i <= 15; i++) {
        KzCurvePoint point = kz_bezier_at(&bezier, i);
        assert_near(glms_vec3_distance(point.position, centre), 10, 0.005);
        assert_vec3_near(point.bend, glms_vec3_divs(glms_vec3_sub(centre, point.position), 100),
                         0.003);
    }
}

static void random_splines_have_no_jump_and_no_change_of_pace(void **state)
{
    (void)state;
    const float step = 0.1f;
    KzRandom random = kz_random_seed(1);
    for (int round = 0; round < 20; round++) {
        vec3s points[5];
        for (int i = 0; i < 5; i++) points[i] = random_point(&random);
        KzSpline *spline = create((KzSplineDesc){points, 5, round % 2 * 4.0f, round % 4 > 1});
        for (int i = 0; (i + 1) * step < kz_spline_length(spline); i++) {
            KzCurvePoint a = kz_spline_at(spline, i * step),
                         b = kz_spline_at(spline, (i + 1) * step);
            bool hairpin = glms_vec3_dot(a.direction, b.direction) < 0.95f;
            assert_between(glms_vec3_distance(a.position, b.position), hairpin ? 0 : 0.98 * step,
                           1.02 * step);
        }
        kz_spline_destroy(spline);
    }
}

static const vec3s square[] = {{{0, 0, 0}},   {{10, 0, 0}}, {{10, 0, 0}},
                               {{10, 0, 10}}, {{0, 0, 10}}, {{0, 0, 0}}};

static void a_smooth_loop_meets_every_point_and_goes_round(void **state)
{
    (void)state;
    KzSpline *spline = create((KzSplineDesc){square, KZ_COUNT(square), .loop = true});
    float side = kz_spline_length(spline) / 4;
    assert_vec3_near(kz_spline_at(spline, side).position, square[1], 1e-3);
    assert_vec3_near(kz_spline_at(spline, 6 * side).position, square[3], 1e-3);
    assert_vec3_near(kz_spline_at(spline, -side).position, square[4], 1e-3);
    assert_vec3_near(kz_spline_at(spline, -0.01f).direction, kz_spline_at(spline, 0.01f).direction,
                     0.01);
    kz_spline_destroy(spline);
}

static void corners_take_no_more_room_than_there_is(void **state)
{
    (void)state;
    KzSpline *open = create((KzSplineDesc){square, 4, .corner = 2});
    assert_near(kz_spline_length(open), 16 + KZ_PI, 0.01);
    assert_vec3_near(kz_spline_at(open, 99).position, square[3], 1e-5);
    kz_spline_destroy(open);
    KzSpline *circle = create((KzSplineDesc){square, KZ_COUNT(square), 100, true});
    assert_near(kz_spline_length(circle), 10 * KZ_PI, 0.02);
    kz_spline_destroy(circle);
}

static void points_in_one_place_make_a_spline_of_no_length(void **state)
{
    (void)state;
    KzSpline *spline = create((KzSplineDesc){square + 1, 2, .loop = true});
    assert_vec3_near(kz_spline_at(spline, 3).position, square[1], 0);
    assert_vec3_near(kz_spline_at(spline, 3).direction, kz_vec3(0, 0, 1), 0);
    kz_spline_destroy(spline);
}

static void a_bad_desc_names_its_field(void **state)
{
    (void)state;
    KzError err;
    assert_null(kz_spline_create(&(KzSplineDesc){square, 1}, &err));
    assert_contains(err.cause, "two points");
    assert_null(kz_spline_create(&(KzSplineDesc){square, 2, -1}, &err));
    assert_contains(err.cause, "corner");
    assert_null(kz_spline_create(&(KzSplineDesc){(vec3s[]){{{0}}, {{NAN}}}, 2}, &err));
    assert_contains(err.cause, "finite");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uneven_controls_are_travelled_at_an_even_speed),
        cmocka_unit_test(a_corner_is_close_to_an_arc),
        cmocka_unit_test(random_splines_have_no_jump_and_no_change_of_pace),
        cmocka_unit_test(a_smooth_loop_meets_every_point_and_goes_round),
        cmocka_unit_test(corners_take_no_more_room_than_there_is),
        cmocka_unit_test(points_in_one_place_make_a_spline_of_no_length),
        cmocka_unit_test(a_bad_desc_names_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
