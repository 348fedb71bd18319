#include "support/test.h"

#include "walker/course.h"

#include <kaze/random.h>

static const KzWalkerInput idle, right = {{{1, 0}}}, left = {{{-1, 0}}}, up = {{{0, 1}}},
                                 down = {{{0, -1}}}, jump = {.jump = true};
static const float skin = 0.005f;

static KzWalker stand(Course course, float x, float y)
{
    KzWalker walker = {.position = {{x, y + 0.1f}}};
    play(course, &walker, idle, 20);
    assert_true(walker.ground.found);
    return walker;
}

static float peak(Course course, KzWalker *walker, int held_ticks)
{
    float start = walker->position.y, highest = start;
    for (int tick = 0; tick < 80; tick++) {
        play(course, walker, tick < held_ticks ? jump : idle, 1);
        highest = fmaxf(highest, walker->position.y);
    }
    return highest - start;
}

static void it_crosses_slopes_and_joins_at_full_speed_without_leaving_the_ground(void **state)
{
    (void)state;
    Course course = course_create("      AB  A#B      |"
                                  "     A##BA###B     |"
                                  "###################|");
    KzWalker walker = stand(course, 1, 1);
    play(course, &walker, right, 10);
    for (int tick = 0; tick < 250; tick++) {
        if (tick == 125) walker.velocity.x = -7;
        float x = walker.position.x;
        play(course, &walker, tick < 125 ? right : left, 1);
        assert_true(walker.ground.found && !walker.wall.found);
        assert_near(fabsf(walker.position.x - x), 7 * KZ_TICK, 1e-4);
    }
    walker = stand(course, 5.5f, 2);
    vec2s resting = walker.position;
    play(course, &walker, idle, 300);
    assert_near(glms_vec2_distance(walker.position, resting), 0, 1e-5);
    assert_near(walker.position.y - walker.sink, 1.5, 2 * skin);
    course_destroy(course);
}

static void it_takes_a_low_step_but_not_a_high_one_or_a_cliff(void **state)
{
    (void)state;
    Course course = course_create("############|");
    kz_solid_create(course.solids, &(KzSolidDesc){{{7, 1}}, {{2, 0.36f}}}, NULL);
    kz_solid_create(course.solids, &(KzSolidDesc){{{9, 1}}, {{2, 1}}}, NULL);
    kz_solid_create(course.solids,
                    &(KzSolidDesc){{{0, 1}}, .points = (vec2s[]){{{0, 0}}, {{0, 6}}, {{3, 0}}}, 3},
                    NULL);
    KzWalker walker = stand(course, 4, 1);
    play(course, &walker, (KzWalkerInput){{{0.2f, 0}}}, 240);
    assert_true(walker.wall.found);
    assert_near(walker.position.x, 7.7, skin);
    assert_near(walker.position.y, 1.18, skin);
    play(course, &walker, left, 120);
    assert_near(walker.position.y, 1, skin);

    walker = (KzWalker){.position = {{1, 7}}};
    play(course, &walker, idle, 90);
    assert_near(walker.position.y, 1, skin);
    course_destroy(course);
}

static void a_jump_is_as_high_as_the_button_is_held(void **state)
{
    (void)state;
    Course course = course_create("###|");
    KzWalker walker = stand(course, 1, 1);
    assert_near(peak(course, &walker, 80), 3.3, 0.02);
    assert_true(walker.ground.found); /* A button that stays down does not jump again. */
    play(course, &walker, idle, 1);
    assert_between(peak(course, &walker, 1), 1.1, 1.35);
    assert_between(peak(course, &walker, 10), 2.2, 2.9);
    course_destroy(course);
}

static void a_jump_counts_a_little_late_and_a_little_early(void **state)
{
    (void)state;
    Course course = course_create("###      |");
    for (int late = 4; late <= 8; late += 4) {
        KzWalker walker = stand(course, 1, 1);
        while (walker.ground.found) play(course, &walker, right, 1);
        play(course, &walker, idle, late);
        play(course, &walker, jump, 1);
        assert_int_equal(walker.jumped, late == 4);
    }
    KzWalker faller = {.position = {{1, 5}}};
    int fall = 0;
    for (KzWalker trial = faller; !trial.ground.found; fall++) play(course, &trial, idle, 1);
    for (int early = 5; early <= 10; early += 5) {
        KzWalker walker = faller;
        play(course, &walker, idle, fall - early);
        play(course, &walker, jump, early);
        assert_between(walker.impact, 18, 20);
        play(course, &walker, jump, 1);
        assert_int_equal(walker.jumped, early == 5);
    }
    course_destroy(course);
}

static void a_ceiling_names_its_cell_and_a_broken_one_is_gone_at_once(void **state)
{
    (void)state;
    Course course = course_create(" # |   |   |###|");
    KzWalker walker = stand(course, 1.5f, 1);
    for (int tick = 0; tick < 10 && !walker.ceiling.found; tick++) play(course, &walker, jump, 1);
    assert_true(walker.ceiling.found && walker.ceiling.x == 1 && walker.ceiling.y == 0);
    kz_tilemap_set_cell(course.map, walker.ceiling.layer, 1, 0, 0);
    play(course, &walker, idle, 30);
    assert_near(peak(course, &walker, 80), 3.3, 0.02);
    course_destroy(course);
}

static void one_way_floors_and_walls_block_from_one_side(void **state)
{
    (void)state;
    Course course = course_create("-- <   > |"
                                  "   <   > |"
                                  "#########|");
    KzWalker walker = stand(course, 1, 1);
    peak(course, &walker, 30);
    assert_near(walker.position.y, 3, skin);
    play(course, &walker, (KzWalkerInput){{{0, -1}}, true}, 40);
    assert_near(walker.position.y, 1, skin);
    play(course, &walker, right, 60);
    assert_near(walker.position.x, 2.7, skin);

    walker = stand(course, 5.5f, 1);
    play(course, &walker, right, 28);
    play(course, &walker, left, 60);
    assert_near(walker.position.x, 8.3, skin);
    walker = stand(course, 5.5f, 1);
    play(course, &walker, left, 35);
    assert_between(walker.position.x, 1, 2.5);
    course_destroy(course);
}

static void a_ladder_is_climbed_stood_on_and_jumped_off(void **state)
{
    (void)state;
    Course course = course_create("#H#| H | H | H |###|");
    KzWalker walker = stand(course, 1.5f, 1);
    play(course, &walker, up, 15);
    play(course, &walker, idle, 30);
    assert_true(walker.climbing);
    assert_near(walker.position.y, 2, skin);
    play(course, &walker, up, 90);
    assert_true(walker.ground.found && !walker.climbing);
    assert_near(walker.position.y, 5, skin);
    play(course, &walker, down, 30);
    play(course, &walker, jump, 1);
    assert_true(walker.jumped && !walker.climbing);
    play(course, &walker, down, 150);
    assert_true(walker.ground.found && !walker.climbing);
    assert_near(walker.position.y, 1, skin);
    course_destroy(course);
}

static void a_lift_carries_a_rider_and_an_item_round_a_circle(void **state)
{
    (void)state;
    for (KzSolidity kind = KZ_SOLID_FULL; kind <= KZ_SOLID_FLOOR; kind++) {
        Course course = course_create(" |");
        KzSolidId lift = kz_solid_create(course.solids,
                                         &(KzSolidDesc){.size = {{3, 1}}, .solidity = kind}, NULL);
        KzWalker rider = stand(course, 1, 0.5f), item = stand(course, -1, 0.5f);
        item.desc = (KzWalkerDesc){{{0.3f, 0.3f}}, .ballistic = true};
        for (int tick = 1; tick <= 120; tick++) {
            vec2s at = kz_vec2(4 * sinf(tick * 0.1f), 4 * cosf(tick * 0.1f) - 4);
            kz_solid_move_to(course.solids, lift, at);
            play(course, &rider, idle, 1);
            kz_walker_step(&item, course.solids, idle, KZ_TICK);
            assert_true(rider.ground.found && item.ground.found && !rider.crushed);
            assert_near(glms_vec2_distance(rider.position, kz_vec2(at.x + 1, at.y + 0.5f)), 0,
                        skin);
            assert_near(glms_vec2_distance(item.position, kz_vec2(at.x - 1, at.y + 0.5f)), 0, skin);
        }
        course_destroy(course);
    }
}

static void a_jump_on_a_lift_lands_where_it_left(void **state)
{
    (void)state;
    Course course = course_create(" |");
    KzSolidId lift = kz_solid_create(course.solids, &(KzSolidDesc){.size = {{2, 1}}}, NULL);
    KzWalker walker = stand(course, 0, 0.5f);
    for (int tick = 1; tick <= 90; tick++) {
        kz_solid_move_to(course.solids, lift, kz_vec2(tick * 0.05f, tick * 0.02f));
        play(course, &walker, tick > 5 ? jump : idle, 1);
    }
    assert_true(walker.ground.found);
    assert_near(walker.position.x, 4.5, 0.11);
    course_destroy(course);
}

static void a_moving_wall_pushes_and_crushes_only_when_there_is_no_room(void **state)
{
    (void)state;
    Course course = course_create("     #|     #|######|");
    KzSolidId ram = kz_solid_create(course.solids, &(KzSolidDesc){{{0, 2}}, {{1, 2}}}, NULL);
    KzWalker walker = stand(course, 2, 1);
    float x = 0;
    while (!walker.crushed && x < 6) {
        assert_true(walker.position.x >= x + 0.8f - skin);
        kz_solid_move_to(course.solids, ram, kz_vec2(x += 0.07f, 2));
        play(course, &walker, left, 1);
    }
    assert_between(x, 3.9, 3.98);
    course_destroy(course);
}

static void random_input_and_wild_speeds_never_put_it_inside_anything(void **state)
{
    (void)state;
    Course course = course_create("################|"
                                  "#              #|"
                                  "#              #|"
                                  "#  --#H#   AB  #|"
                                  "#     H    ##  #|"
                                  "#B    H  >    A#|"
                                  "##B   H  > A# ##|"
                                  "################|");
    const vec2s spike[] = {{{0, 0}}, {{1.3f, 0.4f}}, {{0.2f, 0.5f}}, {{-0.4f, 1.7f}}};
    kz_solid_create(course.solids, &(KzSolidDesc){{{8.7f, 4.1f}}, .points = spike, KZ_COUNT(spike)},
                    NULL);
    KzRandom random = kz_random_seed(1);
    KzWalker walker = stand(course, 4, 1);
    KzWalkerInput input = idle;
    for (int tick = 0; tick < 20000; tick++) {
        if (kz_random_below(&random, 12) == 0)
            for (int axis = 0; axis < 2; axis++)
                input.move.raw[axis] = kz_random_range(&random, -1.2f, 1.2f);
        if (kz_random_below(&random, 15) == 0) input.jump = !input.jump;
        if (kz_random_below(&random, 60) == 0)
            walker.velocity.raw[tick % 2] = kz_random_range(&random, -200, 200);
        play(course, &walker, input, 1);
        KzRect box = kz_walker_box(&walker);
        assert_true(box.x > 1 && box.x < 15 && box.y > 1 && box.y < 7);
        for (int corner = 0; corner < 4; corner++) {
            vec2s point = kz_vec2(box.x + (corner & 1 ? box.width : 0),
                                  box.y + (corner & 2 ? box.height : 0));
            assert_false(kz_solids_contains(course.solids, point, KZ_SOLID_FULL));
        }
    }
    course_destroy(course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_crosses_slopes_and_joins_at_full_speed_without_leaving_the_ground),
        cmocka_unit_test(it_takes_a_low_step_but_not_a_high_one_or_a_cliff),
        cmocka_unit_test(a_jump_is_as_high_as_the_button_is_held),
        cmocka_unit_test(a_jump_counts_a_little_late_and_a_little_early),
        cmocka_unit_test(a_ceiling_names_its_cell_and_a_broken_one_is_gone_at_once),
        cmocka_unit_test(one_way_floors_and_walls_block_from_one_side),
        cmocka_unit_test(a_ladder_is_climbed_stood_on_and_jumped_off),
        cmocka_unit_test(a_lift_carries_a_rider_and_an_item_round_a_circle),
        cmocka_unit_test(a_jump_on_a_lift_lands_where_it_left),
        cmocka_unit_test(a_moving_wall_pushes_and_crushes_only_when_there_is_no_room),
        cmocka_unit_test(random_input_and_wild_speeds_never_put_it_inside_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
