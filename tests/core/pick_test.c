#include "support/test.h"

#include <kaze/pick.h>

static const vec2s SIZE = {{800, 600}};

static KzBox cube_at(float x, float z)
{
    return (KzBox){{{x - 1, -1, z - 1}}, {{x + 1, 1, z + 1}}};
}

static void a_pixels_ray_passes_through_what_shows_there(void **state)
{
    (void)state;
    const KzCamera cameras[] = {
        {{{3, 8, 10}}, {{1, 0, 0}}}, {{{0, 20, 0}}}, {{{3, 8, 10}}, .ortho_height = 12}};
    for (int i = 0; i < KZ_COUNT(cameras); i++) {
        vec3s point = kz_vec3(-2, 1, 3);
        vec2s pixel;
        assert_true(kz_camera_project(cameras[i], SIZE, point, &pixel));
        KzRay ray = kz_camera_ray(cameras[i], SIZE, pixel);
        assert_vec3_near(
            kz_vec3_along(ray.from, ray.direction, glms_vec3_distance(ray.from, point)), point,
            2e-3f);
    }
}

static void a_ray_picks_the_nearest_box_ahead(void **state)
{
    (void)state;
    const KzBox boxes[] = {cube_at(0, 5), cube_at(0, -9), kz_box_empty(), cube_at(0, -4),
                           cube_at(3, -2)};
    KzRay ray = {.direction = {{0, 0, -1}}};
    assert_int_equal(kz_pick_ray(ray, boxes, KZ_COUNT(boxes)), 3);
    assert_near(kz_ray_box(ray, boxes[3]), 3, 1e-5);
    assert_near(kz_ray_box(ray, cube_at(0, 0)), 0, 0);
    assert_int_equal(kz_pick_ray((KzRay){.direction = {{0, 1, 0}}}, boxes, KZ_COUNT(boxes)), -1);
}

static void a_drag_either_way_picks_what_shows_inside_it(void **state)
{
    (void)state;
    const KzBox boxes[] = {cube_at(-2, -10), cube_at(2, -10), cube_at(2, 10), kz_box_empty(),
                           cube_at(-3, -30)};
    KzCamera camera = {.target = {{0, 0, -1}}};
    const vec2s corners[] = {{{0, 200}}, {{400, 400}}};
    for (int i = 0; i < 2; i++) {
        int picked[KZ_COUNT(boxes)];
        assert_int_equal(
            kz_pick_drag(camera, SIZE, corners[i], corners[!i], boxes, KZ_COUNT(boxes), picked), 2);
        assert_true(picked[0] == 0 && picked[1] == 4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pixels_ray_passes_through_what_shows_there),
        cmocka_unit_test(a_ray_picks_the_nearest_box_ahead),
        cmocka_unit_test(a_drag_either_way_picks_what_shows_inside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
