#include "app/run.h"
#include "support/drawing.h"

#include <SDL.h>

static const float speed = 6; /* m/s */

typedef struct Game {
    float position, previous_position; /* Of a body at constant speed. */
    float shown, camera;
    int updates, draws;
    KzFrame frame;
} Game;

static void tick(KzApp *app, void *user)
{
    Game *game = user;
    game->previous_position = game->position;
    game->position = speed * KZ_TICK * kz_app_ticks(app);
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    (void)app;
    Game *game = user;
    game->updates++;
    game->frame = frame;
    game->shown = glm_lerp(game->previous_position, game->position, frame.blend);
    game->camera = glm_lerp(game->camera, game->shown, kz_smoothing(0.05f, frame.dt));
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)frame;
    ((Game *)user)->draws++;
    kz_canvas_fill(kz_app_canvas(app), kz_rgb(0x204060));
}

static KzAppDesc describe(Game *game)
{
    return (KzAppDesc){.user = game, .tick = tick, .update = update, .draw = draw};
}

static void there_are_60_ticks_a_second_at_any_frame_rate(void **state)
{
    (void)state;
    const int rates[] = {10, 30, 59, 60, 144, 240};
    Game game = {0};
    KzApp *app = open_app(describe(&game), "");
    for (int i = 0; i < KZ_COUNT(rates); i++) {
        for (int frame = 0; frame < rates[i]; frame++) kz_app_run_frame(app, 1.0f / rates[i]);
        assert_near(game.frame.time, i + 1, 1e-4);
        assert_between(kz_app_ticks(app), 60 * (i + 1), 60 * (i + 1) + 1);
    }
    close_app(app);
}

static void a_frame_of_one_tick_never_drifts(void **state)
{
    (void)state;
    Game game = {0};
    KzApp *app = open_app(describe(&game), "");
    for (int i = 1; i <= 5000; i++) {
        kz_app_run_frame(app, KZ_TICK);
        assert_true(kz_app_ticks(app) == i && game.frame.blend == 1);
    }
    close_app(app);
}

static void motion_does_not_judder_at_144_hz(void **state)
{
    (void)state;
    const float dt = 1.0f / 144, step = speed * dt;
    Game game = {0};
    KzApp *app = open_app(describe(&game), "");
    for (int frame = 0; frame < 288; frame++) {
        Game before = game;
        kz_app_run_frame(app, dt);
        assert_between(game.frame.blend, 0, 1);
        assert_near(game.shown - before.shown, step, step / 1000);
        if (frame > 144) assert_near(game.camera - before.camera, step, step / 1000);
    }
    close_app(app);
}

static void a_stall_is_not_caught_up(void **state)
{
    (void)state;
    Game game = {0};
    KzApp *app = open_app(describe(&game), "");
    kz_app_run_frame(app, 60);
    assert_int_equal(kz_app_ticks(app), 15);
    kz_app_run_frame(app, NAN);
    kz_app_run_frame(app, -1);
    kz_app_run_frame(app, KZ_TICK);
    assert_int_equal(kz_app_ticks(app), 16);
    close_app(app);
}

static void the_tick_limit_holds_within_a_long_frame(void **state)
{
    (void)state;
    Game game = {0};
    KzApp *app = open_app(describe(&game), "--ticks 4");
    assert_false(kz_app_run_frame(app, 0.2f));
    assert_false(kz_app_run_frame(app, 0.2f));
    assert_true(game.frame.blend == 1);
    assert_int_equal(close_app(app).ticks, 4);
}

static void headless_updates_every_tick_and_draws_only_what_is_saved(void **state)
{
    (void)state;
    Game game = {0};
    const char *flags = "--headless --ticks 100 --every 40 --screenshot @loop-%d.png";
    assert_int_equal(run_app(describe(&game), flags)->status, 0);
    assert_int_equal(game.updates, 100);
    assert_int_equal(game.draws, 2);
}

static void a_benchmark_draws_every_frame_headless(void **state)
{
    (void)state;
    Game game = {0};
    KzAppDesc desc = describe(&game);
    desc.settings.draw_every_frame = true;
    KzApp *app = open_app(desc, "");
    for (int i = 0; i < 5; i++) kz_app_run_frame(app, KZ_TICK);
    kz_app_wait_for_gpu(app);
    KzAppStats stats = kz_app_stats(app);
    assert_true(stats.frames_drawn == 5 && stats.draw_calls == 1 && stats.bytes_uploaded > 0);
    close_app(app);
}

static void size_and_quality_can_change_while_running(void **state)
{
    (void)state;
    Game game = {0};
    KzApp *app = open_app(describe(&game), "--quality high");
    kz_app_set_quality(app, KZ_QUALITY_MEDIUM);
    kz_app_set_size(app, 50, 20);
    assert_int_equal(kz_app_settings(app).quality, KZ_QUALITY_MEDIUM);
    KzImage picture = kz_app_screenshot(app);
    assert_int_equal(picture_count_color(&picture, 0x204060, 0), 50 * 20);
    kz_image_free(&picture);
    close_app(app);
}

static void keep_path(KzApp *app, void *user, const char *path)
{
    (void)app;
    snprintf(user, KZ_PATH_MAX, "%s", path);
}

static void a_dropped_file_reaches_the_program(void **state)
{
    (void)state;
    char dropped[KZ_PATH_MAX] = "";
    KzApp *app = open_app((KzAppDesc){.user = dropped, .drop = keep_path}, "");
    SDL_PushEvent(&(SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup("/モデル/初音.pmx")}});
    kz_app_run_frame(app, KZ_TICK); /* NOLINT(clang-analyzer-unix.Malloc): this frees the path. */
    assert_string_equal(dropped, "/モデル/初音.pmx");
    close_app(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_60_ticks_a_second_at_any_frame_rate),
        cmocka_unit_test(a_frame_of_one_tick_never_drifts),
        cmocka_unit_test(motion_does_not_judder_at_144_hz),
        cmocka_unit_test(a_stall_is_not_caught_up),
        cmocka_unit_test(the_tick_limit_holds_within_a_long_frame),
        cmocka_unit_test(headless_updates_every_tick_and_draws_only_what_is_saved),
        cmocka_unit_test(a_benchmark_draws_every_frame_headless),
        cmocka_unit_test(size_and_quality_can_change_while_running),
        cmocka_unit_test(a_dropped_file_reaches_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
