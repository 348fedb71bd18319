#include "support/test.h"

#include <kaze/camera2.h>

static const vec2s SCREEN = {{640, 360}}, WORLD = {{1, 1}};

static void it_trails_by_its_lag_at_any_frame_rate(void **state)
{
    (void)state;
    for (int rate = 30; rate <= 240; rate *= 2) {
        KzCamera2 camera = {.lag = {{0.25f, 0}}};
        for (int frame = 0; frame <= 3 * rate; frame++)
            kz_camera2_follow(&camera, glms_vec2_fill(100.0f * frame / rate), SCREEN, 1.0f / rate);
        assert_near(camera.center.x, 275, 0.05);
        assert_near(camera.center.y, 300, 0.001);
    }
}

static void it_keeps_still_within_its_slack_and_inside_its_bounds(void **state)
{
    (void)state;
    KzCamera2 camera = {180, .slack = {{0, 30}}, .bounds = {0, 0, 1000, 500}};
    kz_camera2_follow(&camera, kz_vec2(10, 200), SCREEN, KZ_TICK);
    assert_near(kz_camera2_view(&camera, SCREEN, WORLD).x, 0, 0.001);
    kz_camera2_follow(&camera, kz_vec2(500, 214), SCREEN, KZ_TICK);
    assert_true(camera.center.x == 500 && camera.center.y == 200);
    kz_camera2_follow(&camera, kz_vec2(2000, 240), SCREEN, KZ_TICK);
    assert_true(camera.center.x == 840 && camera.center.y == 225);
    assert_near(kz_camera2_view(&camera, SCREEN, kz_vec2(0.5f, 1)).x, 420 - 160, 0.001);
}

static void a_rider_of_a_lift_holds_still_on_whole_pixels(void **state)
{
    (void)state;
    KzCamera2 camera = {100, true, .lag = {{0.2f, 0.2f}}};
    float settled = 0;
    for (int frame = 0; frame < 900; frame++) {
        vec2s rider = kz_vec2(0, 23.7f * frame / 144);
        kz_camera2_follow(&camera, rider, SCREEN, 1.0f / 144);
        KzRect view = kz_camera2_view(&camera, SCREEN, WORLD);
        float pixel = roundf(3 * rider.y) - 3 * view.y;
        assert_near(view.height, 120, 0.001);
        if (frame <= 300) settled = pixel;
        assert_near(pixel, settled, 0.01);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_trails_by_its_lag_at_any_frame_rate),
        cmocka_unit_test(it_keeps_still_within_its_slack_and_inside_its_bounds),
        cmocka_unit_test(a_rider_of_a_lift_holds_still_on_whole_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
