#include "support/test.h"

#include <kaze/formation.h>
#include <kaze/random.h>

enum { SIDE = 120, WALL = 1 };

static const float DT = 0.1f;
static KzFormation troop;
static KzGrid *grid;

static void wall_off(int left, int top, int right, int bottom, int type)
{
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) kz_grid_set_type(grid, (KzSpot){x, y}, type);
}

static void open_field(void)
{
    kz_grid_destroy(grid);
    grid = kz_grid_create(&(KzGridDesc){SIDE, SIDE}, NULL);
}

/* It faces +X. */
static void muster(KzFormationShape shape, vec2s front)
{
    troop = (KzFormation){{shape}, 49};
    assert_true(kz_formation_place(&troop, grid, front, KZ_PI / 2));
}

static void step(void)
{
    kz_formation_step(&troop, grid, DT);
    for (int i = 0; i < troop.count; i++)
        assert_true(kz_grid_cost(grid, 0, kz_grid_locate(grid, troop.members[i].position)) > 0);
}

static void finish_march(vec2s goal)
{
    for (int i = 0; i < 6000 && !troop.settled; i++) step();
    assert_true(troop.settled);
    assert_near(glms_vec2_distance(troop.members[0].position, goal), 0, 0.05);
}

static void march(vec2s goal)
{
    assert_true(kz_formation_march(&troop, grid, goal));
    finish_march(goal);
}

static KzBox extent(void)
{
    KzBox box = kz_box_empty();
    for (int i = 0; i < troop.count; i++)
        box = kz_box_add_point(
            box, kz_vec3(troop.members[i].position.x, 0, troop.members[i].position.y));
    return box;
}

static void each_shape_wheels_round_a_corner_and_keeps_its_form(void **state)
{
    (void)state;
    static const float widths[] = {
        [KZ_FORMATION_COLUMN] = 3.9f, [KZ_FORMATION_LINE] = 14.3f, [KZ_FORMATION_WEDGE] = 14.3f};
    for (KzFormationShape shape = 0; shape <= KZ_FORMATION_WEDGE; shape++) {
        open_field();
        muster(shape, kz_vec2(60.5f, 20.5f));
        vec3s before = kz_box_size(extent());
        assert_near(before.z, widths[shape], 0.01);
        assert_true(kz_formation_march(&troop, grid, kz_vec2(60.5f, 90.5f)));
        assert_near(troop.cost_left, 70, 0.1);
        for (int i = 0; i < 100; i++) {
            KzFormation last = troop;
            step();
            for (int k = 0; k < troop.count; k++)
                assert_between(
                    glms_vec2_distance(last.members[k].position, troop.members[k].position), 0,
                    0.35);
        }
        finish_march(kz_vec2(60.5f, 90.5f));
        assert_vec3_near(kz_box_size(extent()), kz_vec3(before.z, 0, before.x), 0.1f);
        for (int i = 0; i < troop.count; i++)
            assert_near(kz_angle_wrap(troop.members[i].yaw), 0, 0.05);
    }
}

static void a_line_crosses_a_bridge_in_a_file_and_forms_up_beyond_it(void **state)
{
    (void)state;
    open_field();
    wall_off(40, 0, 55, SIDE, WALL);
    wall_off(40, 60, 55, 60, 0);
    muster(KZ_FORMATION_LINE, kz_vec2(25.5f, 60.5f));
    vec3s before = kz_box_size(extent());
    assert_true(kz_formation_march(&troop, grid, kz_vec2(100.5f, 60.5f)));
    int most_on_it = 0;
    for (int i = 0; i < 3000 && !troop.settled; i++) {
        step();
        int on_it = 0;
        for (int k = 0; k < troop.count; k++) on_it += fabsf(troop.members[k].position.x - 48) < 6;
        most_on_it = kz_int_max(most_on_it, on_it);
    }
    assert_between(most_on_it, 6, 16);
    finish_march(kz_vec2(100.5f, 60.5f));
    assert_vec3_near(kz_box_size(extent()), before, 0.1f);
}

static void nobody_is_left_in_a_dead_end(void **state)
{
    (void)state;
    for (KzFormationShape shape = 0; shape <= KZ_FORMATION_WEDGE; shape++) {
        open_field();
        wall_off(60, 40, SIDE, 80, WALL);
        wall_off(60, 60, 100, 60, 0);
        wall_off(100, 45, 100, 60, 0);
        muster(shape, kz_vec2(45, 60));
        march(kz_vec2(100.5f, 45.5f));
        march(kz_vec2(20.5f, 20.5f));
        assert_between(extent().max.x, 0, 50);
    }
}

static void a_way_that_closes_is_gone_round_or_given_up(void **state)
{
    (void)state;
    open_field();
    muster(KZ_FORMATION_COLUMN, kz_vec2(30, 60));
    assert_true(kz_formation_march(&troop, grid, kz_vec2(100, 60)));
    wall_off(60, 10, 60, SIDE, WALL);
    finish_march(kz_vec2(100, 60));

    assert_true(kz_formation_march(&troop, grid, kz_vec2(10, 60)));
    wall_off(40, 0, 40, SIDE, WALL);
    for (int i = 0; i < 3000; i++) step();
    assert_true(!troop.marching && troop.settled);
    assert_false(kz_formation_march(&troop, grid, kz_vec2(10, 60)));
}

static void everyone_arrives_through_any_rough_country(void **state)
{
    (void)state;
    for (int seed = 0; seed < 9; seed++) {
        KzRandom random = kz_random_seed(seed);
        open_field();
        for (int i = 0; i < 150; i++) {
            int x = 30 + kz_random_below(&random, 45), y = kz_random_below(&random, SIDE),
                size = kz_random_below(&random, 5);
            wall_off(x, y, x + size, y + 4 - size, WALL);
        }
        muster(seed % 3, kz_vec2(25, 60));
        march(kz_vec2(115, 10 + 12 * seed));
        assert_between(extent().min.x, 82, SIDE);
    }
    kz_grid_destroy(grid);
    grid = NULL;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_wheels_round_a_corner_and_keeps_its_form),
        cmocka_unit_test(a_line_crosses_a_bridge_in_a_file_and_forms_up_beyond_it),
        cmocka_unit_test(nobody_is_left_in_a_dead_end),
        cmocka_unit_test(a_way_that_closes_is_gone_round_or_given_up),
        cmocka_unit_test(everyone_arrives_through_any_rough_country),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
