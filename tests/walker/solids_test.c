#include "support/test.h"

#include "walker/course.h"

#define LAYER(attributes, cells) \
    "<layer width='3' height='1' " attributes "><data encoding='csv'>" cells "</data></layer>"

/* A digit for each cell of each layer. */
static void expect_solidity(const char *layers, const char *digits)
{
    Course course = course_from_xml(3, 1, layers);
    for (int i = 0; digits[i]; i++)
        assert_int_equal(kz_solids_cell(course.solids, i / 3, i % 3, 0), digits[i] - '0');
    course_destroy(course);
}

static void layers_and_tiles_say_what_is_solid(void **state)
{
    (void)state;
    expect_solidity(LAYER("name='Platforms'", "1,0,4") LAYER("name='Coins'", "1,2,3"), "054551");
    expect_solidity(LAYER("name='Far background'", "1,2,4") LAYER("name='One-Way'", "1,1,1"),
                    "555111");
    expect_solidity(
        LAYER("name='Ground' parallaxx='0.5'", "1,1,1") LAYER("class='ladder'", "1,1,0"), "555445");
    expect_solidity(LAYER("name='Tile Layer 1'", "1,2,0"), "505");
}

static float ground_under(Course course, float x)
{
    KzSweep sweep =
        kz_solids_sweep(course.solids, kz_vec2(x, 10), glms_vec2_zero(), kz_vec2(0, -20));
    return sweep.touch.found ? 10 - 20 * sweep.share : -99;
}

static void a_shape_flips_with_its_tile_and_moves_with_its_layer(void **state)
{
    (void)state;
    Course course =
        course_from_xml(3, 1, LAYER("name='Solid' offsety='-8'", "2,2147483650,1610612738"));
    assert_near(ground_under(course, 0.25f), 1.25, 0.01);
    assert_near(ground_under(course, 1.25f), 1.75, 0.01);
    assert_near(ground_under(course, 2.25f), 2, 0.01);
    assert_false(kz_solids_contains(course.solids, kz_vec2(2.2f, 1.2f), KZ_SOLID_FULL));
    course_destroy(course);
}

static void plain_objects_in_a_solid_layer_collide_and_the_games_own_do_not(void **state)
{
    (void)state;
    Course course =
        course_from_xml(8, 1,
                        "<objectgroup name='Collision'>"
                        "<object id='7' width='16' height='8'><ellipse/></object>"
                        "<object x='24' y='8' rotation='-45'><polyline points='0,0 16,0'/></object>"
                        "<object type='coin' x='48' width='8' height='8'/><object "
                        "x='56'><point/></object></objectgroup>");
    assert_near(ground_under(course, 1), 1, 0.01);
    assert_near(ground_under(course, 0.293f), 0.854, 0.01);
    assert_near(ground_under(course, 4), 1, 0.01);
    assert_near(ground_under(course, 6.5f), -99, 0);
    KzSweep sweep = kz_solids_sweep(course.solids, kz_vec2(-2, 0.5f), kz_vec2(1, 1), kz_vec2(3, 0));
    assert_near(sweep.share, 0.5, 0.01);
    assert_int_equal(kz_solid_user_data(course.solids, sweep.touch.solid), 7);

    kz_solid_set_solidity(course.solids, sweep.touch.solid, KZ_SOLID_NONE);
    assert_near(ground_under(course, 1), -99, 0);
    kz_solid_destroy(course.solids, sweep.touch.solid);
    assert_int_equal(kz_solid_user_data(course.solids, sweep.touch.solid), 0);
    course_destroy(course);
}

static void what_cannot_be_a_side_view_is_refused(void **state)
{
    (void)state;
    KzError err;
    assert_null(kz_solids_create(
        &(KzSolidsDesc){&(KzTilemap){"town.tmx", .grid = KZ_MAP_ISOMETRIC}}, &err));
    assert_string_equal(err.file, "town.tmx");
    KzSolids *solids = kz_solids_create(&(KzSolidsDesc){0}, &err);
    assert_int_equal(kz_solid_create(solids, &(KzSolidDesc){0}, &err).generation, 0);
    assert_contains(err.cause, "needs a size");
    kz_solids_destroy(solids);
}

static void a_walker_gets_about_in_a_corpus_level(void **state)
{
    (void)state;
    KzError err;
    Course course = {
        kz_tilemap_load(NULL, corpus_path("tiled/arcade/tiled_maps/map_with_ladders.json"), &err)};
    assert_ok(course.map, err);
    course.solids = kz_solids_create(&(KzSolidsDesc){course.map}, &err);
    int ladders = kz_tilemap_find_layer(course.map, "Ladders"), climbed = 0;
    for (int cell = 0; cell < 20 * 17; cell++) {
        int x = cell % 20, y = cell / 20;
        if (!kz_tilemap_cell(course.map, ladders, x, y) ||
            kz_tilemap_cell(course.map, ladders, x, y + 1))
            continue;
        KzWalker walker = {{{{0.5f, 0.9f}}}, {{x + 0.5f, 16.05f - y}}};
        play(course, &walker, (KzWalkerInput){{{0, 1}}}, 240);
        assert_true(walker.ground.found && walker.position.y > 17 - y);
        climbed++;
    }
    assert_true(climbed > 0);
    course_destroy(course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_and_tiles_say_what_is_solid),
        cmocka_unit_test(a_shape_flips_with_its_tile_and_moves_with_its_layer),
        cmocka_unit_test(plain_objects_in_a_solid_layer_collide_and_the_games_own_do_not),
        cmocka_unit_test(what_cannot_be_a_side_view_is_refused),
        cmocka_unit_test(a_walker_gets_about_in_a_corpus_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
