#include "sketch.h"

#define PART(x, y, width, height, behaviours)                            \
    "{'x': " #x ", 'y': " #y ", 'width': " #width ", 'height': " #height \
    ", 'behaviours': [" behaviours "]}"
#define PARTS(parts) "'parts': [" parts "]"

static const Input STILL = {0}, RIGHT = {{{1, 0}}}, LEFT = {{{-1, 0}}}, UP = {{{0, 1}}},
                   DOWN = {{{0, -1}}}, JUMP = {.jump = true};
static const float FLOOR = -16;

/* Gives the highest that his feet were above the floor. */
static float hold(Room *room, Input input, float seconds)
{
    float highest = 0;
    for (int tick = 0; tick < seconds * KZ_TICK_RATE; tick++) {
        room_step(room, input);
        highest = fmaxf(highest, room->player.position.y - FLOOR);
    }
    return highest;
}

static void a_sign_speaks_while_he_is_at_it_and_a_label_always(void **state)
{
    (void)state;
    Room *room = sketch_play(PARTS(PART(
        0, 240, 32, 16, "{'type': 'sign', 'message': 'Hello'}, {'type': 'label', 'text': 'Inn'}")));
    hold(room, STILL, 0.1f);
    assert_null(room->speech);
    assert_string_equal(room->things[0].caption, "Inn");
    hold(room, LEFT, 1);
    assert_string_equal(room->speech, "Hello");
}

static void a_lift_carries_him_and_an_item_by_the_servers_clock(void **state)
{
    (void)state;
    Room *room = sketch_play(
        PARTS(PART(32, 256, 128, 8, "{'type': 'lift', 'up': 6, 'right': 3, 'rest': 2}") "," PART(
            128, 240, 16, 16, "{'type': 'item'}")));
    hold(room, STILL, 5);
    assert_near(room->player.position.x, 7, 0.1);
    assert_near(room->player.position.y, FLOOR + 6, 0.05);
    Room *late = room_create(room->map, 0, room->time);
    hold(late, STILL, 0.2f);
    for (int i = 0; i < 2; i++)
        assert_near(glms_vec2_distance(late->things[i].position, room->things[i].position), 0, 0.1);
    assert_near(late->things[1].position.y, FLOOR + 6.5, 0.05);
    room_destroy(late);
}

static void one_way_floors_and_walls_are_passed_one_way(void **state)
{
    (void)state;
    Room *room = sketch_play(PARTS(PART(48, 224, 32, 8, "{'type': 'oneway'}") "," PART(
        128, 0, 16, 256, "{'type': 'oneway', 'way': 'right'}")));
    hold(room, JUMP, 1);
    assert_near(room->player.position.y, FLOOR + 2, 0.05);
    hold(room, RIGHT, 2);
    hold(room, LEFT, 3);
    assert_near(room->player.position.x, 9.3, 0.05);
}

static void a_ladder_is_climbed_to_its_top_and_down(void **state)
{
    (void)state;
    Room *room = sketch_play(PARTS(PART(56, 128, 16, 128, "{'type': 'ladder'}")));
    hold(room, UP, 3);
    assert_near(room->player.position.y, FLOOR + 8, 0.05);
    hold(room, DOWN, 3);
    assert_near(room->player.position.y, FLOOR, 0.05);
}

static void gravity_zones_change_a_jump_or_lift_him(void **state)
{
    (void)state;
    float usual = hold(sketch_play(PARTS("")), JUMP, 2);
    assert_near(
        hold(sketch_play(PARTS(PART(0, 0, 512, 256, "{'type': 'gravity', 'strength': 0.5}"))), JUMP,
             2),
        2 * usual, 0.3);
    assert_true(
        hold(sketch_play(PARTS(PART(0, 0, 512, 256, "{'type': 'gravity', 'strength': -1}"))), STILL,
             2) > 10);
}

static void an_item_hides_a_wall_and_shows_and_solidifies_others(void **state)
{
    (void)state;
    // clang-format off
    Room *room = sketch_play(PARTS(
        PART(0, 240, 16, 16, "{'type': 'item'}") ","
        PART(128, 0, 16, 256, "{'type': 'solid'}, {'type': 'switched', 'effect': 'hide'}") ","
        PART(192, 0, 16, 256, "{'type': 'switched', 'effect': 'show'}") ","
        PART(256, 0, 16, 256, "{'type': 'switched', 'effect': 'solidify'}")));
    // clang-format on
    hold(room, RIGHT, 2);
    assert_near(room->player.position.x, 7.7, 0.05);
    assert_true(room->things[2].hidden);
    hold(room, LEFT, 2);
    hold(room, RIGHT, 4);
    assert_near(room->player.position.x, 15.7, 0.05);
    assert_true(room->things[0].hidden && !room->things[2].hidden);
}

static void a_switch_flips_once_a_touch_and_the_camera_looks_and_returns(void **state)
{
    (void)state;
    Room *room =
        sketch_play(PARTS(PART(0, 240, 16, 16, "{'type': 'switch', 'action': 'toggle'}") "," PART(
            400, 0, 32, 32, "{'type': 'camera'}")));
    hold(room, LEFT, 1);
    assert_true(room->switches[1] && room->looks_away);
    assert_near(room->look_at.x, 26, 0.01);
    hold(room, STILL, 2);
    assert_true(room->switches[1] && !room->looks_away);
    hold(room, RIGHT, 1);
    hold(room, LEFT, 2);
    assert_false(room->switches[1]);
}

static void a_townsperson_wanders_in_his_range_and_stops_to_talk(void **state)
{
    (void)state;
    Room *room =
        sketch_play(PARTS(PART(248, 232, 16, 24, "{'type': 'townsperson', 'message': 'Hi'}")));
    const Thing *person = &room->things[0];
    float farthest = 0;
    for (int second = 0; second < 60; second++) {
        hold(room, STILL, 1);
        farthest = fmaxf(farthest, fabsf(person->position.x - 16));
    }
    assert_between(farthest, 1, 3.3);
    for (int tick = 0; tick < 300 && !room->speech; tick++) room_step(room, RIGHT);
    hold(room, STILL, 0.5f);
    float x = person->position.x;
    hold(room, STILL, 10);
    assert_string_equal(room->speech, "Hi");
    assert_true(person->position.x == x && person->turned);
}

static void bad_maps_are_refused_with_the_field_at_fault(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"'version': 2", "version 2"},
        {"'rows': 9", "rows"},
        {"'tiles': [[513, 0]]", "tiles"},
        {"'tiles': [[1, 1]]", "tiles"},
        {"'music': '../x'", "music"},
        {"'doors': [{'id': 1, 'at': 14}]", "at"},
        {"'doors': [{'id': 1, 'at': 1}, {'id': 1, 'at': 5}]", "id"},
        {"'shapes': [{'points': [[1, 1]]}]", "points"},
        {PARTS(PART(0, 0, 1, 1, "{'type': 'dragon'}")), "type"},
        {PARTS(PART(0, 0, 1, 1, "{'type': 'item', 'switch': 100}")), "switch"}};
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        KzError err;
        assert_null(sketch_map(cases[i][0], &err));
        assert_contains(err.cause, cases[i][1]);
    }
}

static void a_version_1_map_always_opens(void **state)
{
    (void)state;
    KzError err;
    json_t *tree = json_load_file(stored_path("dungeon-map1.json"), 0, NULL);
    Map *map = map_read(tree, &err);
    assert_ok(map, err);
    assert_string_equal(map->title, "風の間");
    assert_ptr_equal(map_tile(map, PLAY_LAYER, 8, 9), &map->arts[0]);
    assert_true(map->part_count == 3 && map->shape_count == 2 && map->doors[0].to_map == 7);
    for (int i = 0; i < map->part_count; i++) assert_int_equal(map->parts[i].attachment_count, 4);
    assert_string_equal(map->parts[0].attachments[1].settings[0].text, "青白い光");
    map_free(map);
    json_decref(tree);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sign_speaks_while_he_is_at_it_and_a_label_always),
        cmocka_unit_test(a_lift_carries_him_and_an_item_by_the_servers_clock),
        cmocka_unit_test(one_way_floors_and_walls_are_passed_one_way),
        cmocka_unit_test(a_ladder_is_climbed_to_its_top_and_down),
        cmocka_unit_test(gravity_zones_change_a_jump_or_lift_him),
        cmocka_unit_test(an_item_hides_a_wall_and_shows_and_solidifies_others),
        cmocka_unit_test(a_switch_flips_once_a_touch_and_the_camera_looks_and_returns),
        cmocka_unit_test(a_townsperson_wanders_in_his_range_and_stops_to_talk),
        cmocka_unit_test(bad_maps_are_refused_with_the_field_at_fault),
        cmocka_unit_test(a_version_1_map_always_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
