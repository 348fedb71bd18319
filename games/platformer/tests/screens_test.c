/* The whole program, worked by keys. */
#include "screens/program.h"
#include "sketch.h"

static Program program;
static KzApp *app;

static void wait_ticks(int ticks)
{
    for (int i = 0; i < ticks; i++) kz_app_run_frame(app, KZ_TICK);
}

static void begin(const char *flag, const char *value)
{
    const char *argv[] = {"kaze-platformer", "--headless",         "--size", "320x180",
                          "--user-folder",   scratch_path("user"), flag,     value};
    program = (Program){0};
    KzAppDesc desc = program_describe(&program);
    desc.argc = KZ_COUNT(argv) - (flag ? 0 : 2);
    desc.argv = (char **)argv;
    KzError err;
    app = kz_app_create(&desc, &err);
    assert_ok(app, err);
    wait_ticks(10);
}

static uint64_t end(void)
{
    KzImage picture = kz_app_screenshot(app);
    kz_image_free(&picture);
    KzAppResult result = kz_app_destroy(app);
    assert_ok(result.error.code == KZ_OK, result.error);
    assert_true(result.gl_errors == 0 && result.leaked_objects == 0);
    return result.state_hash;
}

static void set_key(KzControl key, bool down)
{
    kz_input_push(kz_app_input(app), key, down);
}

static void tap(KzControl key)
{
    set_key(key, true);
    wait_ticks(2);
    set_key(key, false);
    wait_ticks(40);
}

/* It takes the autopilot's advice, but only works keys. */
static void play_to_the_flag(void)
{
    Autopilot *pilot = autopilot_create();
    while (program.page == PAGE_PLAY && !program.game->levels_cleared) {
        Input wish = autopilot_play(pilot, program.game);
        set_key(KZ_KEY_RIGHT, wish.move.x > 0);
        set_key(KZ_KEY_LEFT, wish.move.x < 0);
        set_key(KZ_KEY_SPACE, wish.jump);
        wait_ticks(1);
    }
    autopilot_destroy(pilot);
}

static void an_act_that_is_cleared_opens_the_next_and_its_recording_replays(void **state)
{
    (void)state;
    begin("--record", scratch_path("act.replay"));
    assert_true(program.page == PAGE_TITLE && program.items[1].disabled);
    tap(KZ_KEY_ENTER);
    tap(KZ_KEY_ESCAPE);
    int clock = program.game->clock;
    tap(KZ_KEY_F4);
    assert_true(program.page == PAGE_PAUSE && program.game->clock == clock &&
                program.shows_overlay);
    tap(KZ_KEY_ENTER);
    play_to_the_flag();
    assert_int_equal(program.game->levels_cleared, 1);
    uint64_t hash = end();

    begin("--replay", scratch_path("act.replay"));
    while (kz_app_run_frame(app, KZ_TICK)) continue;
    assert_true(end() == hash);

    begin(NULL, NULL);
    assert_true(program.menu.focus == 1 && !program.items[1].disabled && program.items[2].disabled);
    tap(KZ_KEY_ENTER);
    assert_true(program.page == PAGE_PLAY && program.game->level_index == 1);
    end();
}

static void game_over_offers_another_try(void **state)
{
    (void)state;
    begin("--level", sketch_save("S     G|      #|", ""));
    wait_ticks(FIRST_LIVES * (DYING_TICKS + KZ_TICK_RATE));
    assert_true(program.page == PAGE_ENDING && program.game->outcome == OUTCOME_LOST);
    tap(KZ_KEY_ENTER);
    assert_true(program.page == PAGE_PLAY && program.game->lives == FIRST_LIVES);
    end();
}

static void the_camera_rises_only_when_she_leaves_the_middle_sixth(void **state)
{
    (void)state;
    begin("--level", sketch_save("S          G|############|            |            |            "
                                 "|            |            |            |            |",
                                 ""));
    KzCamera before = view_camera(program.view);
    set_key(KZ_KEY_RIGHT, true);
    set_key(KZ_KEY_SPACE, true);
    for (int tick = 0; tick < 20; tick++) {
        wait_ticks(1);
        vec2s hero = program.game->hero.walker.position;
        vec3s eye = view_camera(program.view).target;
        bool is_inside = hero.y + HERO_HEIGHT / 2 - before.target.y < before.ortho_height / 12;
        assert_near(eye.x, hero.x, 0.001);
        assert_true(is_inside == (eye.y == before.target.y));
    }
    assert_true(view_camera(program.view).target.y > before.target.y + 1);
    end();
}

static void a_version_1_save_always_opens(void **state)
{
    (void)state;
    copy_stored("platformer-save1.json", "user/save.json");
    begin(NULL, NULL);
    assert_true(program.menu.focus == 2 && !program.items[2].disabled);
    end();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_act_that_is_cleared_opens_the_next_and_its_recording_replays),
        cmocka_unit_test(game_over_offers_another_try),
        cmocka_unit_test(the_camera_rises_only_when_she_leaves_the_middle_sixth),
        cmocka_unit_test(a_version_1_save_always_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
