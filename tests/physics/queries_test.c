#include "physics/props.h"

static const KzFilter ALL = {0};

static void a_ray_finds_the_nearest_body(void **state)
{
    add_box(*state, kz_vec3(20, 0, 0), kz_vec3(2, 2, 2));
    KzBodyId ball = add_ball(*state, (KzBodyDesc){.position = {{10, 0.3f, 0}}, .user_data = 9});
    KzHit hit;
    assert_true(kz_physics_ray(*state, kz_vec3(0, 0, 0), kz_vec3(40, 0, 0), ALL, &hit));
    assert_true(KZ_SAME_ID(hit.body, ball));
    assert_int_equal(hit.user_data, 9);
    assert_vec3_near(hit.point, kz_vec3(9.6f, 0, 0), 1e-4f);
    assert_vec3_near(hit.normal, kz_vec3(-0.8f, -0.6f, 0), 1e-3f);
    assert_near(hit.share, 0.24, 1e-5);
    assert_false(kz_physics_ray(*state, kz_vec3(0, 0, 0), kz_vec3(9.5f, 0, 0), ALL, NULL));
    assert_false(kz_physics_ray(*state, kz_vec3(0, 1.01f, 0), kz_vec3(40, 1.01f, 0), ALL, NULL));
}

static void filters_choose_what_is_seen(void **state)
{
    KzShapeDesc cube = {0};
    add_body(*state, cube, (KzBodyDesc){.position = {{2, 0, 0}}, .trigger = true, .user_data = 1});
    kz_controller_create(*state, &(KzControllerDesc){{{4, -1, 0}}, .user_data = 2}, NULL);
    KzBodyId third = add_body(*state, cube, (KzBodyDesc){.position = {{6, 0, 0}}, .user_data = 3});
    add_body(*state, cube, (KzBodyDesc){.position = {{8, 0, 0}}, .user_data = 4});
    add_body(*state, cube, (KzBodyDesc){.position = {{10, 0, 0}}, .layers = 4, .user_data = 5});
    const KzFilter filters[] = {{.triggers = true},
                                {0},
                                {.no_controllers = true},
                                {.no_controllers = true, .ignore = third},
                                {.mask = 4}};
    for (int i = 0; i < KZ_COUNT(filters); i++) {
        KzHit hit;
        assert_true(kz_physics_ray(*state, kz_vec3(0, 0, 0), kz_vec3(20, 0, 0), filters[i], &hit));
        assert_int_equal(hit.user_data, i + 1);
    }
}

static void sweeps_are_exact_against_a_huge_far_box(void **state)
{
    add_box(*state, kz_vec3(500, -50, 500), kz_vec3(1000, 100, 1000));
    const struct {
        KzProbe probe;
        float below;
    } cases[] = {{{.radius = 0.25f}, 0.25f},
                 {{.radius = 0.3f, .height = 1.8f}, 0.9f},
                 {{.radius = 0.3f, .height = 1.8f, .rotation = {{0, 0, 1, 1}}}, 0.3f},
                 {{.size = {{1, 3, 2}}}, 1.5f}};
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        KzProbe probe = cases[i].probe;
        probe.position = kz_vec3(811, 10, 523);
        KzHit hit;
        assert_true(kz_physics_sweep(*state, probe, kz_vec3(30, -20, 5), ALL, &hit));
        assert_near(10 - 20 * hit.share, cases[i].below, 1e-4);
        assert_vec3_near(hit.normal, kz_vec3(0, 1, 0), 1e-5f);
    }
}

static void a_probe_in_a_body_may_leave_but_not_go_deeper(void **state)
{
    add_floor(*state);
    KzProbe ball = {{{0, 0.4f, 0}}, .radius = 0.5f};
    KzHit hit;
    assert_false(kz_physics_sweep(*state, ball, kz_vec3(1, 1, 0), ALL, &hit));
    assert_false(kz_physics_sweep(*state, ball, kz_vec3(5, 0, 0), ALL, &hit));
    assert_true(kz_physics_sweep(*state, ball, kz_vec3(1, -1, 0), ALL, &hit));
    assert_near(hit.share, 0, 0);

    add_box(*state, kz_vec3(1, 0, 0), kz_vec3(2, 10, 10));
    ball.position = kz_vec3(0.1f, -0.2f, 0);
    assert_vec3_near(kz_physics_push_out(*state, ball, ALL), kz_vec3(-0.5f, 0.5f, 0), 0.01f);
}

static void queries_reach_into_meshes_and_compounds(void **state)
{
    const vec3s points[] = {{{-1, 0, -1}}, {{1, 0, -1}}, {{1, 0, 1}}, {{-1, 0, 1}}};
    const uint32_t indices[] = {0, 2, 1, 0, 3, 2};
    KzShapeDesc mesh = {KZ_SHAPE_MESH, .points = points, .point_count = 4, .indices = indices,
                        .index_count = 6};
    KzShapePart parts[] = {
        {kz_shape_create(*state, &mesh, NULL), {{0, 0, 5}}},
        {kz_shape_create(*state, &(KzShapeDesc){KZ_SHAPE_CYLINDER}, NULL), {{0, 0, -5}}}};
    add_body(*state, (KzShapeDesc){KZ_SHAPE_COMPOUND, .parts = parts, .part_count = 2},
             (KzBodyDesc){.position = {{0, 2, 0}}, .rotation = kz_quat_from_yaw(KZ_PI / 2)});
    KzHit hit;
    assert_true(kz_physics_ray(*state, kz_vec3(5, 9, 0), kz_vec3(5, -9, 0), ALL, &hit));
    assert_vec3_near(hit.point, kz_vec3(5, 2, 0), 1e-4f);
    assert_true(kz_physics_ray(*state, kz_vec3(5.5f, -9, 0), kz_vec3(5.5f, 9, 0), ALL, &hit));
    assert_vec3_near(hit.normal, kz_vec3(0, -1, 0), 1e-4f);
    assert_true(kz_physics_ray(*state, kz_vec3(0, 2.5f, 0), kz_vec3(-9, 2.5f, 0), ALL, &hit));
    assert_vec3_near(hit.point, kz_vec3(-4.5f, 2.5f, 0), 1e-3f);
    assert_false(kz_physics_ray(*state, kz_vec3(0, 9, 0), kz_vec3(0, -9, 0), ALL, &hit));
    assert_int_equal(kz_physics_overlap(*state, (KzProbe){.size = {{20, 20, 20}}}, ALL, NULL, 0),
                     1);
}

static void an_overlap_counts_all_and_lists_the_first(void **state)
{
    KzBodyId row[6], found[3];
    for (int i = 0; i < 6; i++)
        row[i] = add_ball(*state, (KzBodyDesc){.position = {{10 - 2 * i, 0, 0}}});
    add_ball(*state, (KzBodyDesc){.position = {{4, 1.4f, 1.4f}}}); /* Only its bounds overlap. */
    KzProbe box = {{{4, 0, 0}}, .size = {{8, 2, 2}}};
    assert_int_equal(kz_physics_overlap(*state, box, ALL, found, 3), 5);
    for (int i = 0; i < 3; i++) assert_true(KZ_SAME_ID(found[i], row[i + 1]));
}

static void bad_queries_find_nothing(void **state)
{
    add_floor(*state);
    assert_false(kz_physics_ray(*state, kz_vec3(0, 1, 0), kz_vec3(0, NAN, 0), ALL, NULL));
    assert_false(kz_physics_ray(*state, kz_vec3(0, 1, 0), kz_vec3(0, 1, 0), ALL, NULL));
    assert_false(kz_physics_sweep(*state, (KzProbe){.radius = -1}, kz_vec3(0, -1, 0), ALL, NULL));
    assert_int_equal(kz_physics_overlap(*state, (KzProbe){.size = {{1, -1, 1}}}, ALL, NULL, 0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        physics_test(a_ray_finds_the_nearest_body),
        physics_test(filters_choose_what_is_seen),
        physics_test(sweeps_are_exact_against_a_huge_far_box),
        physics_test(a_probe_in_a_body_may_leave_but_not_go_deeper),
        physics_test(queries_reach_into_meshes_and_compounds),
        physics_test(an_overlap_counts_all_and_lists_the_first),
        physics_test(bad_queries_find_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
