/* The maps that a new server has, played by someone who presses keys at random. */
#include "sim/behaviour.h"
#include "sketch.h"

/* A place where he has stood, and how things were then. */
typedef struct Foothold {
    vec2s feet;
    double time;
    bool switches[SWITCHES + 1];
    int tries;
} Foothold;

typedef struct Search {
    KzRandom random;
    Foothold footholds[2000];
    int count;
    unsigned pushed; /* A bit for each door. */
} Search;

static void remember(Search *search, const Room *room)
{
    for (const Foothold *known = search->footholds; known < search->footholds + search->count;
         known++)
        if (glms_vec2_distance(known->feet, room->player.position) < 2 &&
            memcmp(known->switches, room->switches, sizeof room->switches) == 0)
            return;
    if (search->count == KZ_COUNT(search->footholds)) return;
    search->footholds[search->count] = (Foothold){room->player.position, room->time};
    memcpy(search->footholds[search->count++].switches, room->switches, sizeof room->switches);
}

static void wander(Search *search, Room *room, int moves)
{
    KzRandom *random = &search->random;
    for (int move = 0; move < moves; move++) {
        Input input = {kz_vec2(kz_random_below(random, 3) - 1, kz_random_below(random, 3) - 1),
                       kz_random_below(random, 2)};
        bool waits = room->player.ground.found && kz_random_below(random, 4) == 0; /* For a lift. */
        for (int ticks = 5 + kz_random_below(random, waits ? 300 : 60); ticks > 0; ticks--) {
            room_step(room, waits ? (Input){0} : input);
            if (room->pushed) search->pushed |= 1u << (room->pushed - room->map->doors);
        }
        if (room->player.ground.found || room->player.climbing) remember(search, room);
    }
}

/* He sets out again and again from the foothold that he has tried least. */
static bool reaches_every_door(const Map *map, int entrance)
{
    static Search search;
    search = (Search){kz_random_seed(1)};
    Room *room = room_create(map, entrance, 0);
    remember(&search, room);
    room_destroy(room);
    for (int round = 0; round < 5000; round++) {
        Foothold *from = search.footholds;
        for (int i = 1; i < search.count; i++)
            if (search.footholds[i].tries <= from->tries) from = &search.footholds[i];
        from->tries++;
        room = room_create(map, 0, from->time);
        room->player.position = from->feet;
        memcpy(room->switches, from->switches, sizeof room->switches);
        wander(&search, room, 8);
        room_destroy(room);
        if (search.pushed == (1u << map->door_count) - 1) return true;
    }
    return false;
}

static void every_door_is_reached_from_every_other(void **state)
{
    (void)state;
    json_t *maps = starter_maps();
    assert_true(json_array_size(maps) >= 6);
    for (size_t i = 0; i < json_array_size(maps); i++) {
        KzError err;
        Map *map = map_read(json_array_get(maps, i), &err);
        assert_ok(map, err);
        for (const Door *door = map->doors; door < map->doors + map->door_count; door++)
            if (!reaches_every_door(map, door->id))
                fail_msg("%s, from door %d", map->title, door->id);
        map_free(map);
    }
    json_decref(maps);
}

static void every_behaviour_is_shown(void **state)
{
    (void)state;
    json_t *maps = starter_maps(), *behaviours = behaviours_describe();
    char *text = json_dumps(maps, JSON_COMPACT), wanted[64];
    for (size_t i = 0; i < json_array_size(behaviours); i++) {
        snprintf(wanted, sizeof wanted, "\"type\":\"%s\"",
                 json_string_value(json_object_get(json_array_get(behaviours, i), "name")));
        assert_contains(text, wanted);
    }
    free(text);
    json_decref(behaviours);
    json_decref(maps);
}

/* Replaces one value, somewhere below the node. */
static void damage(json_t *node, KzRandom *random)
{
    static const char *const values[] = {"-1",  "0",    "1",  "255", "8192", "-8192", "1e30",
                                         "0.5", "null", "[]", "{}",  "\"\"", "true"};
    size_t count = json_array_size(node) + json_object_size(node),
           place = (size_t)kz_random_below(random, (int)count);
    void *member = json_object_iter(node);
    for (size_t i = 0; member && i < place; i++) member = json_object_iter_next(node, member);
    json_t *child = member ? json_object_iter_value(member) : json_array_get(node, place);
    if (json_array_size(child) + json_object_size(child) && kz_random_below(random, 10)) {
        damage(child, random);
        return;
    }
    json_t *value =
        json_loads(values[kz_random_below(random, KZ_COUNT(values))], JSON_DECODE_ANY, NULL);
    assert_int_equal(member ? json_object_iter_set_new(node, member, value)
                            : json_array_set_new(node, place, value),
                     0);
}

static void a_damaged_map_is_refused_or_can_be_played(void **state)
{
    (void)state;
    json_t *maps = starter_maps();
    KzRandom random = kz_random_seed(2);
    int played = 0;
    for (size_t round = 0; round < 1200; round++) {
        json_t *tree = json_deep_copy(json_array_get(maps, round % json_array_size(maps)));
        damage(tree, &random);
        KzError err;
        Map *map = map_read(tree, &err);
        Room *room = map ? room_create(map, 0, 1e9) : NULL;
        for (int tick = 0; room && tick < 20; tick++) room_step(room, (Input){{{1, 0}}, true});
        assert_true(room ? isfinite(room->player.position.x + room->player.position.y)
                         : err.cause[0]);
        played += room != NULL;
        room_destroy(room);
        map_free(map);
        json_decref(tree);
    }
    assert_between(played, 100, 1100);
    json_decref(maps);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_door_is_reached_from_every_other),
        cmocka_unit_test(every_behaviour_is_shown),
        cmocka_unit_test(a_damaged_map_is_refused_or_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
