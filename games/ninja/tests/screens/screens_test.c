/* The ways from screen to screen, and what is kept from one run of the program to the next. */
#include "../sim/yard.h"
#include "player.h"

#include <inttypes.h>

/* The town opens faster than the city. */
static void begin_in_town(const char *user, const char *flag, const char *value)
{
    player_begin(NULL, (const char *[]){"--headless", "--quality", "low", "--size", "640x360",
                                        "--level", save_town(NULL), "--user-folder",
                                        scratch_path(user), flag, value, NULL});
    player_wait(1);
}

static void win(void)
{
    player_hunt(600);
    assert_int_equal(program.game->hunt.outcome, OUTCOME_WON);
    player_wait(4.5f);
    assert_int_equal(program.screen, SCREEN_RESULTS);
}

static void the_title_recording_is_not_stale(void **state)
{
    (void)state;
#if defined(_WIN32)
    skip(); /* It was made with Linux's maths library, so here the live autopilot takes over. */
#endif
    player_begin(NULL, (const char *[]){"--headless", "--size", "64x36", NULL});
    int ticks = kz_replay_ticks(program.title_run);
    player_wait((ticks - 2) * KZ_TICK);
    if (program.demo.is_live) fail_msg("the title's recording is stale: run ./dev title");
    assert_true(program.screen == SCREEN_TITLE && program.game->swings >= 10);
    player_wait(2);
    assert_true(program.screen == SCREEN_TITLE && program.game->ticks < 2 * KZ_TICK_RATE);
    player_end();
}

static void a_pause_stops_the_clock_and_replays(void **state)
{
    (void)state;
    begin_in_town("pause", "--record", scratch_path("session.replay"));
    player_choose("menu.hunt");
    player_hunt(3);
    player_tap(KZ_KEY_ESCAPE);
    int ticks = program.game->hunt.ticks;
    player_choose("ui.options");
    assert_true(program.in_options);
    player_look("options");
    player_tap(KZ_KEY_ESCAPE);
    assert_true(program.screen == SCREEN_PAUSE && !program.in_options);
    assert_int_equal(program.game->hunt.ticks, ticks);
    player_look("pause");
    player_choose("menu.restart");
    assert_true(program.screen == SCREEN_PLAY && program.game->hunt.ticks < KZ_TICK_RATE);
    player_hunt(2);
    uint64_t hash = game_hash(program.game);
    player_end();

    player_begin(NULL, (const char *[]){"--headless", "--size", "64x36", "--replay",
                                        scratch_path("session.replay"), NULL});
    while (kz_app_run_frame(program.app, KZ_TICK)) continue;
    assert_true(game_hash(program.game) == hash);
    player_end();
}

static void a_win_is_kept_and_its_ghost_can_be_raced(void **state)
{
    (void)state;
    begin_in_town("win", NULL, NULL);
    assert_true(program.records.ticks == 0 && program.records.ghost.count == 0);
    player_choose("menu.hunt");
    win();
    assert_true(program.is_record);
    player_look("results");
    int best = program.game->hunt.ticks;
    player_end();

    begin_in_town("win", "--lang", "ja");
    assert_int_equal(program.records.ticks, best);
    assert_true(program.records.rank >= RANK_CLEAR);
    player_look("title-ja");
    player_choose("menu.race");
    assert_true(program.races);
    player_wait(0.7f);
    player_look("ghost-ja");
    player_wait(best * KZ_TICK);
    win();
    player_look("results-ja");
    assert_false(program.is_record);
    assert_int_equal(program.records.ticks, best);
    assert_int_equal(program.records.ghost.ticks, best);
    player_end();
}

static void free_roam_has_no_cars_and_leads_back_to_the_title(void **state)
{
    (void)state;
    begin_in_town("roam", NULL, NULL);
    player_choose("menu.roam");
    assert_true(program.game->mode == GAME_ROAM && !program.game->is_demo);
    player_tap(KZ_KEY_ESCAPE);
    player_choose("menu.title");
    assert_true(program.screen == SCREEN_TITLE && program.game->is_demo);
    player_end();
}

static void corrupt_files_are_kept_aside_and_the_game_starts(void **state)
{
    (void)state;
    begin_in_town("corrupt", NULL, NULL);
    char ghost[64], path[128];
    snprintf(ghost, sizeof ghost, "%016" PRIx64 ".ghost", program.records.arena);
    player_end();
    const char *names[] = {"save.json", "settings.json", ghost};
    for (int i = 0; i < KZ_COUNT(names); i++) {
        snprintf(path, sizeof path, "corrupt/%s", names[i]);
        scratch_file(path, "{\"cut", 5);
    }
    log_capture_begin();
    begin_in_town("corrupt", NULL, NULL);
    const char *log = log_capture_end();
    player_look("corrupt");
    for (int i = 0; i < KZ_COUNT(names); i++) {
        assert_contains(log, names[i]);
        snprintf(path, sizeof path, "corrupt/%s.corrupt", names[i]);
        KzBytes kept;
        assert_true(kz_files_read(NULL, scratch_path(path), &kept, NULL));
        assert_string_equal((const char *)kept.data, "{\"cut");
        kz_bytes_free(&kept);
    }
    player_choose("menu.hunt");
    assert_int_equal(program.screen, SCREEN_PLAY);
    player_end();
}

static void japanese_has_every_string(void **state)
{
    (void)state;
    KzStrings *strings = kz_strings_create();
    KzError err;
    assert_ok(kz_strings_add_folder(strings, NULL, KZ_SOURCE_DIR "/games/ninja/assets/text", &err),
              err);
    assert_ok(kz_strings_check(strings, KZ_LANGUAGE_JAPANESE, &err) == 0, err);
    kz_strings_destroy(strings);
}

static void a_version_1_save_and_ghost_always_open(void **state)
{
    (void)state;
    copy_stored("ninja-save1.json", "stored/save.json");
    copy_stored("ninja1.ghost", "stored/bf1b90d2f0ef99f7.ghost");
    begin_in_town("stored", NULL, NULL);
    static Records records;
    records_open(&records, program.ui, 0xbf1b90d2f0ef99f7);
    assert_true(records.ticks == 5570 && records.rank == 3 && records.ghost.ticks == 5570);
    records_close(&records);
    player_end();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_recording_is_not_stale),
        cmocka_unit_test(a_pause_stops_the_clock_and_replays),
        cmocka_unit_test(a_win_is_kept_and_its_ghost_can_be_raced),
        cmocka_unit_test(free_roam_has_no_cars_and_leads_back_to_the_title),
        cmocka_unit_test(corrupt_files_are_kept_aside_and_the_game_starts),
        cmocka_unit_test(japanese_has_every_string),
        cmocka_unit_test(a_version_1_save_and_ghost_always_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
