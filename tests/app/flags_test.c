#include "app/run.h"
#include "support/drawing.h"

#include <unistd.h>

typedef struct Game {
    bool fast;
    int count;
    float time;
    const char *clip, *file;
    char seen[2 * KZ_PATH_MAX];
    KzSettings settings;
    int stops;
} Game;

static Game game;

static const KzFlag flags[] = {
    {"FILE", NULL, "What to show.", .path = &game.file},
    {"--fast", NULL, "Hurry.", .on = &game.fast},
    {"--count", "N", "How many.", .integer = &game.count},
    {"--time", "T", "When.", .number = &game.time},
    {"--clip", "NAME", "Which.", .text = &game.clip},
    {0},
};

static bool start(KzApp *app, void *user, KzError *err)
{
    (void)user;
    game.settings = kz_app_settings(app);
    snprintf(game.seen, sizeof game.seen, "%s %s", game.clip, game.file);
    if (strcmp(game.clip, "leak") == 0) {
        KzImage image = {1, 1, KZ_PIXEL_RGBA8, (uint8_t[4]){0}};
        kz_texture_create(kz_app_assets(app), &(KzTextureDesc){.image = &image}, err);
    }
    return strcmp(game.clip, "absent") != 0 ||
           kz_error_set(err, KZ_ERROR_NOT_FOUND, "hero.glb", "no such clip");
}

/* The picture's red is the tick that it shows. */
static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)user;
    kz_canvas_fill(kz_app_canvas(app), (KzColor){frame.time * KZ_TICK_RATE / 255, 0, 0, 1});
}

static uint64_t hash(KzApp *app, void *user)
{
    (void)user;
    return 0xabc000 + kz_app_ticks(app);
}

static void report(KzApp *app, void *user)
{
    (void)user;
    kz_app_report_int(app, "swings", 15);
    kz_app_report_number(app, "distance", 1.5);
    kz_app_report_number(app, "broken", NAN);
    kz_app_report_text(app, "outcome", "\"won\"");
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    ((Game *)user)->stops++;
}

static KzAppDesc describe(void)
{
    game = (Game){.count = 3, .clip = "idle", .file = "none"};
    return (KzAppDesc){.summary = "Shows a thing.",
                       .flags = flags,
                       .user = &game,
                       .start = start,
                       .draw = draw,
                       .hash = hash,
                       .report = report,
                       .stop = stop};
}

static void expect_failure(const char *command_line, int status, const char *words)
{
    const Outcome *outcome = run_app(describe(), command_line);
    assert_contains(outcome->log, words);
    assert_int_equal(outcome->status, status);
    assert_string_equal(strchr(outcome->log, '\n'), "\n");
    assert_string_equal(outcome->output, "");
}

static void expect_picture_of_tick(const char *name, int tick)
{
    KzImage picture;
    KzError err;
    assert_ok(kz_image_load(NULL, scratch_path(name), &picture, &err), err);
    assert_pixel(&picture, 0, 0, (uint32_t)tick << 16, 0);
    kz_image_free(&picture);
}

static void the_common_flags_reach_the_settings(void **state)
{
    (void)state;
    const char *line = "--headless --ticks=2 --size 48x16 --quality medium --lang ja "
                       "--seed 18446744073709551615";
    assert_int_equal(run_app(describe(), line)->status, 0);
    KzSettings got = game.settings;
    assert_true(got.headless && got.ticks == 2 && got.width == 48 && got.height == 16);
    assert_true(got.quality == KZ_QUALITY_MEDIUM && got.language == KZ_LANGUAGE_JAPANESE);
    assert_true(got.seed == UINT64_MAX);
    assert_true(game.count == 3 && !game.fast);
}

static void a_game_has_flags_of_its_own(void **state)
{
    (void)state;
    const char *line = "--headless --ticks 0 --fast --count 1 --count -7 --time=0.5 --clip 走る "
                       "-- -model.glb";
    assert_int_equal(run_app(describe(), line)->status, 0);
    assert_true(game.fast && game.count == -7 && game.time == 0.5f);
    char absolute[KZ_PATH_MAX], wanted[2 * KZ_PATH_MAX];
    assert_true(kz_path_absolute("-model.glb", absolute, NULL));
    snprintf(wanted, sizeof wanted, "走る %s", absolute);
    assert_contains(game.seen, wanted);
    assert_contains(game.seen, "/-model.glb");
}

static void help_and_version_need_no_display_or_arguments(void **state)
{
    (void)state;
    KzAppDesc desc = describe();
    desc.flags =
        (KzFlag[]){{"FILE", NULL, "What to show.", .path = &game.file, .required = true}, {0}};
    const Outcome *outcome = run_app(desc, "--help");
    assert_int_equal(outcome->status, 0);
    assert_contains(outcome->output, "usage: game FILE [flags]\n\nShows a thing.");
    assert_contains(outcome->output, "--replay FILE");
    outcome = run_app(desc, "--version");
    assert_int_equal(outcome->status, 0);
    assert_contains(outcome->output, kz_version());
    outcome = run_app(desc, "");
    assert_int_equal(outcome->status, 2);
    assert_contains(outcome->log, "FILE is required");
    assert_int_equal(game.stops, 0);
}

static void wrong_usage_is_one_line_and_status_2(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"--bogus", "no flag --bogus"},
        {"--ticks", "--ticks needs a value"},
        {"--screenshot --headless", "--screenshot needs a value"},
        {"--ticks -1", "--ticks needs"},
        {"--ticks 99999999999", "--ticks needs"},
        {"--size 640", "--size needs"},
        {"--size 0x10", "--size needs"},
        {"--size 99999x10", "--size needs"},
        {"--quality ultra", "low, medium or high"},
        {"--lang fr", "en or ja"},
        {"--seed 1e3", "--seed needs"},
        {"--every 0 --screenshot a%d.png", "--every needs"},
        {"--every 5", "holds %d"},
        {"--every 5 --screenshot a%s.png", "holds %d"},
        {"--record=", "cannot be empty"},
        {"--fast=1", "takes no value"},
        {"--count 1.5", "a whole number"},
        {"--time inf", "a number"},
        {"one two", "\"two\""},
    };
    for (int i = 0; i < KZ_COUNT(cases); i++) expect_failure(cases[i][0], 2, cases[i][1]);
}

static void a_failed_run_is_one_line_and_status_1(void **state)
{
    (void)state;
    expect_failure("--headless --report --clip absent", 1, "hero.glb: no such clip");
    assert_int_equal(game.stops, 1);
    char line[KZ_PATH_MAX];
    const char *const writers[] = {"--ticks 1 --screenshot", "--every 1 --screenshot", "--record"};
    for (int i = 0; i < KZ_COUNT(writers); i++) {
        snprintf(line, sizeof line, "--headless %s %s/%%d", writers[i], scratch_path("nowhere"));
        expect_failure(line, 1, "nowhere/");
    }
}

static void with_no_display_it_suggests_headless(void **state)
{
    (void)state;
#if defined(_WIN32)
    skip();
#else
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    expect_failure("--ticks 1", 1, "no display to open a window on; try --headless");
#endif
}

static void a_screenshot_shows_the_last_tick(void **state)
{
    (void)state;
    run_app(describe(), "--headless --ticks 77 --screenshot @last%s.png");
    expect_picture_of_tick("last%s.png", 77);
    run_app(describe(), "--headless --ticks 0 --screenshot @first.png");
    expect_picture_of_tick("first.png", 0);

    KzApp *app = open_app(describe(), "--screenshot @quit.png");
    kz_app_run_frame(app, 2.2f * KZ_TICK);
    close_app(app);
    expect_picture_of_tick("quit.png", 3);
}

static void every_saves_exactly_the_nth_ticks(void **state)
{
    (void)state;
    KzApp *app = open_app(describe(), "--ticks 25 --every 10 --screenshot @%n-%04d-%d.png");
    while (kz_app_run_frame(app, 6.3f * KZ_TICK)) continue;
    close_app(app);
    expect_picture_of_tick("%n-0010-%d.png", 10);
    expect_picture_of_tick("%n-0020-%d.png", 20);
    assert_int_not_equal(access(scratch_path("%n-0025-%d.png"), F_OK), 0);
}

static void the_report_is_one_json_object(void **state)
{
    (void)state;
    assert_string_equal(
        run_app(describe(), "--headless --ticks 5 --report --screenshot @report.png")->output,
        "{\"ticks\": 5, \"state_hash\": \"0000000000abc005\", \"gl_errors\": 0, "
        "\"leaked_objects\": 0, \"draw_calls\": 1, \"swings\": 15, \"distance\": 1.5, "
        "\"broken\": null, \"outcome\": \"\\\"won\\\"\"}\n");
}

static void the_report_counts_leaks(void **state)
{
    (void)state;
    const Outcome *outcome = run_app(describe(), "--headless --ticks 1 --report --clip leak");
    assert_contains(outcome->output, "\"leaked_objects\": 1");
}

static void assets_are_found_beside_the_program(void **state)
{
    (void)state;
    char found[KZ_PATH_MAX];
    KzApp *app = open_app(describe(), "");
    const KzFiles *files = kz_assets_files(kz_app_assets(app));
    assert_true(kz_files_find(files, "test-flags/marker.txt", found, NULL));
    char beside[KZ_PATH_MAX];
    assert_true(kz_files_find(NULL, KZ_BIN_DIR "/assets/test-flags/marker.txt", beside, NULL));
    assert_string_equal(found, beside);
    close_app(app);
}

static void expect_fails_a_run_that_ends_on_another_picture(void **state)
{
    (void)state;
    run_app(describe(), "--headless --ticks 10 --screenshot @wanted.png");
    assert_int_equal(run_app(describe(), "--headless --ticks 10 --expect @wanted.png")->status, 0);
    expect_failure("--headless --ticks 200 --expect @wanted.png", 1, "wanted.png");
    expect_failure("--headless --ticks 10 --size 9x9 --expect @wanted.png", 1, "wanted.png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_common_flags_reach_the_settings),
        cmocka_unit_test(a_game_has_flags_of_its_own),
        cmocka_unit_test(help_and_version_need_no_display_or_arguments),
        cmocka_unit_test(wrong_usage_is_one_line_and_status_2),
        cmocka_unit_test(a_failed_run_is_one_line_and_status_1),
        cmocka_unit_test(with_no_display_it_suggests_headless),
        cmocka_unit_test(a_screenshot_shows_the_last_tick),
        cmocka_unit_test(every_saves_exactly_the_nth_ticks),
        cmocka_unit_test(the_report_is_one_json_object),
        cmocka_unit_test(the_report_counts_leaks),
        cmocka_unit_test(assets_are_found_beside_the_program),
        cmocka_unit_test(expect_fails_a_run_that_ends_on_another_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
