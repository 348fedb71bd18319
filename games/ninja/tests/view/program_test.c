/* Runs kaze-ninja as a user would. One short recording of autoplay serves most of the tests. */
#include "support/replays.h"
#include "support/test.h"

#include <kaze/file.h>

#include <jansson.h>

#define HERO_MODEL KZ_SOURCE_DIR "/games/ninja/assets/hero.vrm"
#define SHORT_RUN "--autoplay --seed 1 --ticks 400"

typedef struct Run {
    int status;
    json_t *report; /* NULL if none was printed. */
    KzBytes errors;
} Run;

/* Runs in the scratch folder. */
static Run run(const char *flags)
{
    char command[4 * KZ_PATH_MAX];
    snprintf(command, sizeof command, "--headless --report --size 160x90 --quality low %s", flags);
    int status = run_program("kaze-ninja", command);
    Run result = {status, json_load_file(scratch_path("output"), 0, NULL)};
    assert_true(kz_files_read(NULL, scratch_path("errors"), &result.errors, NULL));
    return result;
}

static void run_free(Run *result)
{
    json_decref(result->report);
    kz_bytes_free(&result->errors);
}

static double number(const Run *result, const char *key)
{
    const json_t *value = json_object_get(result->report, key);
    assert_true(json_is_number(value));
    return json_number_value(value);
}

static void assert_clean(const Run *result)
{
    if (result->status != 0) fail_msg("%s", (const char *)result->errors.data);
    assert_int_equal(number(result, "gl_errors"), 0);
    assert_int_equal(number(result, "leaked_objects"), 0);
}

static void assert_same_end(const Run *first, const char *flags)
{
    Run again = run(flags);
    assert_clean(&again);
    assert_true(json_equal(json_object_get(again.report, "state_hash"),
                           json_object_get(first->report, "state_hash")));
    run_free(&again);
}

static void assert_refused(const char *flags, const char *words)
{
    Run result = run(flags);
    const char *errors = (const char *)result.errors.data;
    assert_int_equal(result.status, 1);
    assert_contains(errors, words);
    assert_ptr_equal(strchr(errors, '\n'), errors + result.errors.size - 1);
    run_free(&result);
}

static int record(void **state)
{
    static Run recorded;
    recorded = run(SHORT_RUN " --record short.replay");
    *state = &recorded;
    return recorded.status;
}

static int forget(void **state)
{
    run_free(*state);
    return 0;
}

static void the_autopilot_swings_a_kilometre_in_a_minute(void **state)
{
    (void)state;
    Run minute = run("--autoplay --seed 2 --ticks 3600 --every 1800 --screenshot frame-%d.png");
    assert_clean(&minute);
    assert_true(number(&minute, "draw_calls") > 0);
    assert_int_equal(number(&minute, "ticks"), 3600);
    assert_true(number(&minute, "distance") >= 1000);
    assert_true(number(&minute, "swings") >= 15);
    assert_true(number(&minute, "buildings") >= 600);
    run_free(&minute);
}

static void the_recording_replays_to_the_same_hash(void **state)
{
    assert_same_end(*state, "--replay short.replay");
}

static void an_altered_input_is_named_by_its_tick(void **state)
{
    (void)state;
    alter_replay("short.replay", "altered.replay", 321);
    assert_refused("--replay altered.replay", "tick 321:");
}

static void avatar_size_quality_and_language_leave_the_hash_alone(void **state)
{
    assert_same_end(*state, SHORT_RUN " --avatar '" HERO_MODEL
                                      "' --size 96x128 --quality medium --lang ja");
}

static void cesium_man_can_play_the_hero(void **state)
{
    char flags[2 * KZ_PATH_MAX];
    snprintf(flags, sizeof flags, "--replay short.replay --avatar '%s'",
             corpus_path("characters/gltf/CesiumMan.glb"));
    assert_same_end(*state, flags);
}

static void the_exported_city_is_a_level_where_the_hunt_is_won(void **state)
{
    (void)state;
    Run exported = run("--export city.glb"), hunt = run("--autoplay --level city.glb");
    assert_clean(&exported);
    assert_clean(&hunt);
    assert_int_equal(number(&hunt, "cars_caught"), 3);
    assert_int_equal(number(&hunt, "buildings"), number(&exported, "buildings"));
    run_free(&exported);
    run_free(&hunt);
    assert_refused("--level absent.glb", "absent.glb: ");
}

static void a_cut_avatar_is_refused_in_one_line(void **state)
{
    (void)state;
    KzBytes model;
    assert_true(kz_files_read(NULL, HERO_MODEL, &model, NULL));
    scratch_file("cut.vrm", model.data, model.size / 2);
    kz_bytes_free(&model);
    assert_refused("--ticks 1 --avatar cut.vrm", "cut.vrm: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_swings_a_kilometre_in_a_minute),
        cmocka_unit_test(the_recording_replays_to_the_same_hash),
        cmocka_unit_test(an_altered_input_is_named_by_its_tick),
        cmocka_unit_test(avatar_size_quality_and_language_leave_the_hash_alone),
        cmocka_unit_test(cesium_man_can_play_the_hero),
        cmocka_unit_test(the_exported_city_is_a_level_where_the_hunt_is_won),
        cmocka_unit_test(a_cut_avatar_is_refused_in_one_line),
    };
    return cmocka_run_group_tests(tests, record, forget);
}
