#include "support/test.h"

#include <kaze/camera.h>
#include <kaze/color.h>
#include <kaze/hash.h>
#include <kaze/random.h>

static void a_zero_transform_is_the_identity(void **state)
{
    (void)state;
    assert_vec3_near(kz_transform_point((KzTransform){0}, kz_vec3(1, 2, 3)), kz_vec3(1, 2, 3), 0);
}

static void a_box_follows_its_transform(void **state)
{
    (void)state;
    float matrix[16];
    KzTransform transform = {{{10, 0, 0}}, kz_quat_from_yaw(KZ_PI / 2), {{1, 1, 2}}};
    kz_transform_to_matrix(transform, matrix);
    KzBox box = kz_box_transform((KzBox){.max = {{1, 2, 3}}}, matrix);
    assert_vec3_near(box.min, kz_vec3(10, 0, -1), 1e-5f);
    assert_vec3_near(box.max, kz_vec3(16, 2, 0), 1e-5f);
    assert_vec3_near(kz_transform_point(transform, kz_vec3(1, 2, 3)), kz_vec3(16, 2, -1), 1e-5f);
    assert_near(kz_box_distance(box, kz_vec3(19, 6, 0)), 5, 1e-5);
}

static void slerp_takes_the_short_way(void **state)
{
    (void)state;
    versors half = kz_quat_slerp(kz_quat_from_yaw(3), kz_quat_from_yaw(-3), 0.5f);
    assert_vec3_near(glms_quat_rotatev(half, kz_vec3(0, 0, 1)), kz_vec3(0, 0, -1), 1e-5f);
}

static void a_camera_projects_from_the_top_left(void **state)
{
    (void)state;
    KzCamera camera = {.position = {{0, 0, 5}}, .fov = KZ_PI / 2};
    vec2s pixel;
    assert_true(kz_camera_project(camera, kz_vec2(200, 100), kz_vec3(5, 5, 0), &pixel));
    assert_near(pixel.x, 150, 1e-3);
    assert_near(pixel.y, 0, 1e-3);
    assert_false(kz_camera_project(camera, kz_vec2(200, 100), kz_vec3(0, 0, 6), &pixel));
    KzCamera overhead = kz_camera_resolve((KzCamera){.position = {{0, 9, 0}}});
    assert_vec3_near(overhead.up, kz_vec3(0, 0, -1), 1e-6f);
}

static void colours_convert(void **state)
{
    (void)state;
    uint8_t bytes[4];
    assert_near(kz_color_to_linear((KzColor){0.5f, 0, 0, 1}).x, 0.214, 1e-3);
    assert_near(kz_color_from_linear(kz_vec3(0.214f, 0, 0), 1).r, 0.5, 1e-3);
    kz_color_to_bytes(kz_hsv(1 / 3.0f, 0.5f, 1), bytes);
    assert_memory_equal(bytes, ((uint8_t[]){128, 255, 128, 255}), 4);
}

/* Stored replays depend on these exact values. */
static void hashes_never_change(void **state)
{
    (void)state;
    assert_true(kz_hash_int(0, 0) == 0xe220a8397b1dcdafu);
    assert_true(kz_hash_float(1, 0.0f) == kz_hash_float(1, -0.0f));
    assert_true(kz_hash_vec3(0, kz_vec3(1, 2, 3)) != kz_hash_vec3(0, kz_vec3(2, 1, 3)));
    assert_true(kz_hash_bytes(0, "a", 1) != kz_hash_bytes(0, "a", 2));
}

static void random_numbers_spread_evenly(void **state)
{
    (void)state;
    KzRandom random = kz_random_seed(1);
    int counts[10] = {0};
    for (int i = 0; i < 10000; i++) counts[kz_random_below(&random, 10)]++;
    for (int i = 0; i < 10; i++) assert_between(counts[i], 900, 1100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zero_transform_is_the_identity),
        cmocka_unit_test(a_box_follows_its_transform),
        cmocka_unit_test(slerp_takes_the_short_way),
        cmocka_unit_test(a_camera_projects_from_the_top_left),
        cmocka_unit_test(colours_convert),
        cmocka_unit_test(hashes_never_change),
        cmocka_unit_test(random_numbers_spread_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
