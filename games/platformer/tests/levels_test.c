/* The game's own levels, and other people's. */
#include "sim/autopilot.h"
#include "sketch.h"

static const char *const ACTS[] = {LEVELS_FOLDER "meadow.tmx", LEVELS_FOLDER "yard.tmx",
                                   LEVELS_FOLDER "rafters.tmx", NULL};

/* A second game is given the same input, and must agree at every tick. */
static void assert_autopilot_wins(const char *const *paths, int levels)
{
    KzError err;
    Game *game = game_create(NULL, paths, &err), *twin = game_create(NULL, paths, &err);
    assert_ok(game && twin, err);
    Autopilot *pilot = autopilot_create();
    for (Input input = {.start = 1}; !game->outcome; input = autopilot_play(pilot, game)) {
        game_step(game, input);
        game_step(twin, input);
        assert_true(game_hash(game) == game_hash(twin));
    }
    assert_true(game->outcome == OUTCOME_WON && game->levels_cleared == levels);
    autopilot_destroy(pilot);
    game_destroy(game);
    game_destroy(twin);
}

static void the_autopilot_clears_all_three_acts(void **state)
{
    (void)state;
    log_capture_begin();
    assert_autopilot_wins(ACTS, 3);
    assert_string_equal(log_capture_end(), "");
}

static void it_clears_a_map_from_the_corpus(void **state)
{
    (void)state;
    assert_autopilot_wins(
        (const char *[]){corpus_path("tiled/arcade/tiled_maps/map_with_ladders.json"), NULL}, 1);
}

static void a_level_with_gaps_warns_and_still_plays(void **state)
{
    (void)state;
    log_capture_begin();
    Game *game = sketch_play("      o |########|", "<object id='4' type='dragon'/>");
    const char *log = log_capture_end();
    assert_contains(log, "object 4 of the layer \"toys\" is a \"dragon\"");
    assert_contains(log, "class \"start\"");
    assert_contains(log, "class \"goal\"");
    hold_until(game, (Input){{{1, 0}}}, EVENT_CLEAR);
}

static void a_missing_tileset_is_named(void **state)
{
    (void)state;
    static const char map[] = "<map orientation='orthogonal' tilewidth='8' tileheight='8'><tileset "
                              "firstgid='1' source='lost.tsx'/></map>";
    KzError err;
    assert_null(game_create(
        NULL, (const char *[]){scratch_file("broken.tmx", map, sizeof map - 1), NULL}, &err));
    assert_true(strstr(err.file, "lost.tsx") || strstr(err.cause, "lost.tsx"));
}

static void every_text_is_in_japanese_too(void **state)
{
    (void)state;
    KzStrings *strings = kz_strings_create();
    KzError err;
    assert_ok(kz_strings_add_folder(strings, NULL, LEVELS_FOLDER "../text", &err), err);
    assert_ok(kz_strings_check(strings, KZ_LANGUAGE_JAPANESE, &err) == 0, err);
    kz_strings_destroy(strings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_clears_all_three_acts),
        cmocka_unit_test(it_clears_a_map_from_the_corpus),
        cmocka_unit_test(a_level_with_gaps_warns_and_still_plays),
        cmocka_unit_test(a_missing_tileset_is_named),
        cmocka_unit_test(every_text_is_in_japanese_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
