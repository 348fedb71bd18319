#include "support/test.h"
#include "walker/course.h"

#include <kaze/physics2.h>

static KzPhysics2 *world_of(Course course)
{
    KzError err;
    KzPhysics2 *physics = kz_physics2_create(&(KzPhysics2Desc){.map = course.map}, &err);
    assert_ok(physics, err);
    return physics;
}

static KzBody2Id drop(KzPhysics2 *physics, float x, float y)
{
    return kz_body2_create(
        physics, &(KzBody2Desc){KZ_BODY_DYNAMIC, .position = {{x, y}}, .mass = 1, .user_data = 7},
        NULL);
}

/* Returns a bit for each kind of event that came. */
static unsigned run(KzPhysics2 *physics, int ticks)
{
    unsigned kinds = 0;
    for (int tick = 0, count; tick < ticks; tick++) {
        kz_physics2_step(physics);
        const KzPhysics2Event *events = kz_physics2_events(physics, &count);
        for (int i = 0; i < count; i++) kinds |= 1u << events[i].kind;
    }
    return kinds;
}

static Course long_floor(void)
{
    char picture[202] = {[200] = '|'};
    memset(picture, '#', 200);
    return course_create(picture);
}

static void a_box_is_pushed_both_ways_across_200_tiles_without_a_snag(void **state)
{
    (void)state;
    Course course = long_floor();
    KzPhysics2 *physics = world_of(course);
    KzBody2Id box = drop(physics, 1, 1.5f);
    run(physics, 30);
    float height = kz_body2_state(physics, box).position.y;
    for (int way = 1; way >= -1; way -= 2)
        for (int tick = 0; tick < 39 * KZ_TICK_RATE; tick++) {
            kz_body2_set_velocity(physics, box,
                                  kz_vec2(5 * way, kz_body2_state(physics, box).velocity.y));
            run(physics, 1);
            KzBody2State now = kz_body2_state(physics, box);
            assert_near(now.velocity.x, 5 * way, 0.2);
            assert_near(now.position.y, height, 0.01);
        }
    assert_near(kz_body2_state(physics, box).position.x, 1, 0.2);
    assert_between(kz_physics2_stats(physics).map_edges, 4, 40);
    kz_physics2_destroy(physics);
    course_destroy(course);
}

static void a_broken_tile_rebuilds_its_part_and_wakes_what_lay_on_it(void **state)
{
    (void)state;
    Course course = long_floor();
    KzPhysics2 *physics = world_of(course);
    KzBody2Id box = drop(physics, 104, 1.5f), other = drop(physics, 110, 1.5f);
    run(physics, 120);
    assert_int_equal(kz_physics2_stats(physics).map_rebuilt, 0);
    for (int x = 103; x <= 104; x++) kz_tilemap_set_cell(course.map, 0, x, 0, 0);
    run(physics, 1);
    assert_between(kz_physics2_stats(physics).map_rebuilt, 1, 3);
    run(physics, 60);
    assert_true(kz_body2_state(physics, box).position.y < -1);
    assert_near(kz_body2_state(physics, other).position.y, 1.5, 0.03);
    kz_physics2_destroy(physics);
    course_destroy(course);
}

static void bodies_roll_down_ramps_and_pass_up_through_one_way_floors(void **state)
{
    (void)state;
    Course course = course_create("       |    ---|B      |#B     |#######|");
    KzPhysics2 *physics = world_of(course);
    KzBody2Id ball = kz_body2_create(
        physics, &(KzBody2Desc){KZ_BODY_DYNAMIC, {.radius = 0.3f}, .position = {{0.5f, 3.2f}}},
        NULL);
    KzBody2Id box = drop(physics, 5.5f, 1.5f);
    kz_body2_set_velocity(physics, box, kz_vec2(0, 9));
    run(physics, 80);
    assert_true(kz_body2_state(physics, ball).position.x > 2.5f);
    assert_near(kz_body2_state(physics, ball).position.y, 1.3, 0.05);
    run(physics, 60);
    assert_near(kz_body2_state(physics, box).position.y, 4.5, 0.03);
    kz_physics2_destroy(physics);
    course_destroy(course);
}

static void contacts_sensors_and_queries_name_their_bodies(void **state)
{
    (void)state;
    Course course = course_create("####|");
    KzPhysics2 *physics = world_of(course);
    KzBody2Id box = drop(physics, 2, 6), found[2];
    kz_body2_create(physics, &(KzBody2Desc){.position = {{2, 4}}, .trigger = true}, NULL);
    assert_int_equal(run(physics, 50), 1 << KZ_TRIGGER_ENTER | 1 << KZ_TRIGGER_LEAVE);
    assert_true(run(physics, 60) & 1 << KZ_CONTACT_BEGIN);
    KzHit2 hit;
    assert_true(kz_physics2_ray(physics, kz_vec2(2, 9), kz_vec2(2, -1), (KzFilter2){0}, &hit));
    assert_true(hit.user_data == 7 && hit.normal.y > 0.99f);
    assert_true(
        kz_physics2_ray(physics, kz_vec2(2, 9), kz_vec2(2, -1), (KzFilter2){.ignore = box}, &hit));
    assert_near(hit.point.y, 1, 0.01);
    assert_int_equal(
        kz_physics2_overlap(physics, (KzRect){1, 1.2f, 2, 4}, (KzFilter2){0}, found, 2), 1);
    assert_int_equal(found[0].index, box.index);
    assert_int_equal(kz_physics2_overlap(physics, (KzRect){1, 1.2f, 2, 4},
                                         (KzFilter2){.triggers = true}, found, 2),
                     2);
    kz_body2_destroy(physics, box);
    assert_false(kz_body2_set_velocity(physics, box, kz_vec2(1, 0)));
    kz_physics2_destroy(physics);
    course_destroy(course);
}

/* Where a box that starts at (2, 0) is after five seconds on a joint to the world. */
static KzBody2State hang(KzJoint2Desc joint)
{
    KzPhysics2 *physics = kz_physics2_create(NULL, NULL);
    joint.a = kz_body2_create(
        physics, &(KzBody2Desc){KZ_BODY_DYNAMIC, .position = {{2, 0}}, .mass = 1, .damping = 0.9f},
        NULL);
    KzError err;
    assert_ok(kz_joint2_create(physics, &joint, &err).generation, err);
    run(physics, 5 * KZ_TICK_RATE);
    KzBody2State end = kz_body2_state(physics, joint.a);
    kz_physics2_destroy(physics);
    return end;
}

static void each_joint_holds_as_it_says(void **state)
{
    (void)state;
    const vec2s box = {{2, 0}};
    assert_near(hang((KzJoint2Desc){KZ_JOINT2_HINGE, .low = -0.5f, .high = 0.1f}).angle, -0.5,
                0.04);
    assert_near(
        hang((KzJoint2Desc){KZ_JOINT2_HINGE, .anchor = box, .motor_speed = 2, .motor_force = 100})
            .angle,
        10, 0.1);
    assert_near(hang((KzJoint2Desc){KZ_JOINT2_SLIDER, .low = -3, .high = 1}).position.y, -3, 0.02);
    assert_near(
        hang((KzJoint2Desc){KZ_JOINT2_SLIDER, .motor_speed = 1, .motor_force = 100}).position.y, 5,
        0.1);
    assert_near(hang((KzJoint2Desc){KZ_JOINT2_WHEEL, .anchor = box, .frequency = 1}).position.y,
                -0.25, 0.02);
    assert_near(
        hang((KzJoint2Desc){KZ_JOINT2_ROD, .anchor = box, .anchor_b = {{2, -1}}}).position.y, 0,
        0.02);
    assert_near(
        hang((KzJoint2Desc){KZ_JOINT2_ROPE, .anchor = box, .anchor_b = {{2, -1}}}).position.y, -2,
        0.02);
    assert_near(hang((KzJoint2Desc){KZ_JOINT2_WELD, .anchor = box}).position.y, 0, 0.01);
}

static void a_heap_falls_the_same_way_twice(void **state)
{
    (void)state;
    uint64_t hashes[3];
    Course course = course_create("B      A|########|");
    for (int i = 0; i < 3; i++) {
        KzPhysics2 *physics = world_of(course);
        for (int box = 0; box < 20; box++)
            drop(physics, 2 + 0.21f * box + 0.001f * (i == 2), 3 + 1.1f * box);
        run(physics, 300);
        hashes[i] = kz_hash_physics2(0, physics);
        kz_physics2_destroy(physics);
    }
    assert_true(hashes[0] == hashes[1] && hashes[0] != hashes[2]);
    course_destroy(course);
}

static void a_walker_keeps_on_top_of_a_plank_that_tilts(void **state)
{
    (void)state;
    Course course = course_create("  |");
    KzSolidId plank = kz_solid_create(
        course.solids, &(KzSolidDesc){.size = {{8, 0.2f}}, .solidity = KZ_SOLID_FLOOR}, NULL);
    KzWalker walker = {.position = {{2, 0.2f}}};
    play(course, &walker, (KzWalkerInput){0}, 20);
    for (int tick = 0; tick < 240; tick++) {
        float angle = 0.3f * sinf(tick / 20.0f);
        kz_solid_turn_to(course.solids, plank, angle);
        play(course, &walker, (KzWalkerInput){0}, 1);
        assert_true(walker.ground.found);
        assert_near(walker.position.y, 0.1f + walker.position.x * tanf(angle), 0.15);
    }
    course_destroy(course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_is_pushed_both_ways_across_200_tiles_without_a_snag),
        cmocka_unit_test(a_broken_tile_rebuilds_its_part_and_wakes_what_lay_on_it),
        cmocka_unit_test(bodies_roll_down_ramps_and_pass_up_through_one_way_floors),
        cmocka_unit_test(contacts_sensors_and_queries_name_their_bodies),
        cmocka_unit_test(each_joint_holds_as_it_says),
        cmocka_unit_test(a_heap_falls_the_same_way_twice),
        cmocka_unit_test(a_walker_keeps_on_top_of_a_plank_that_tilts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
