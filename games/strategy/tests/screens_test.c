#include "player.h"

#if defined(_WIN32)
/* Windows does not replace a file that is open. */
static void forbid_saving(bool forbidden)
{
    static FILE *held;
    if (forbidden)
        held = fopen(scratch_path("user/campaign.json"), "rb");
    else
        fclose(held);
}
#else
#include <signal.h>
#include <sys/resource.h>

/* As a full disk does. */
static void forbid_saving(bool forbidden)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = forbidden ? 4096 : limit.rlim_max;
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}
#endif

static void begin(const char *flag, const char *value)
{
    player_begin(NULL, (const char *[]){"--headless", "--size", "640x360", "--quality", "low",
                                        "--user-folder", scratch_path("user"), "--scenario",
                                        county_write(TWO_CASTLES), flag, value, NULL});
}

static void a_war_is_won_with_the_mouse_and_its_recording_replays(void **state)
{
    (void)state;
    begin("--record", scratch_path("war.replay"));
    player_wage_war();
    uint64_t hash = player_end();
    begin("--replay", scratch_path("war.replay"));
    while (kz_app_run_frame(program.app, KZ_TICK)) continue;
    assert_int_equal(player_end(), hash);
}

static void save(void)
{
    player_tap(KZ_KEY_ESCAPE);
    player_choose("menu.save");
}

static void a_save_that_fails_leaves_the_earlier_one_whole(void **state)
{
    (void)state;
    begin("--lang", "ja");
    player_choose("menu.begin");
    player_tap(KZ_KEY_SPACE);
    save();
    assert_int_equal(program.page, PAGE_PLAY);
    uint64_t saved = program.game->hash;
    player_tap(KZ_KEY_SPACE);
    player_wait(1);

    forbid_saving(true);
    log_capture_begin();
    save();
    forbid_saving(false);
    assert_contains(log_capture_end(), "campaign.json");
    assert_int_equal(program.page, PAGE_MENU);
    player_choose("menu.load");
    assert_int_equal(program.game->hash, saved);
    player_end();

    begin(NULL, NULL);
    player_choose("menu.load");
    assert_true(program.page == PAGE_PLAY && program.game->hash == saved);
    player_end();
}

static void the_hardest_difficulty_keeps_to_the_saddle(void **state)
{
    (void)state;
    begin(NULL, NULL);
    player_tap(KZ_KEY_DOWN);
    player_tap(KZ_KEY_DOWN);
    player_tap(KZ_KEY_RIGHT);
    player_choose("menu.begin");
    player_tap(KZ_KEY_V);
    assert_int_equal(program.view->scene.eye.rider, 0);
    battle_disband(program.game, 0);
    player_wait(0.1f);
    assert_int_equal(program.view->scene.eye.rider, 1);
    player_end();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_war_is_won_with_the_mouse_and_its_recording_replays),
        cmocka_unit_test(a_save_that_fails_leaves_the_earlier_one_whole),
        cmocka_unit_test(the_hardest_difficulty_keeps_to_the_saddle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
