#include "app/run.h"

#include <SDL.h>

/* At this size the first slider runs from 400 to 700, and each row is 26 high. */
enum { LEFT = 400, WIDTH = 300, FIRST = 30, SECOND = 56 };

static const KzAction actions[] = {{"fire", {{KZ_MOUSE_LEFT}}}, {0}};
static int shots;

static void tick(KzApp *app, void *user)
{
    (void)user;
    shots += kz_input_pressed(kz_app_input(app), "fire");
}

static KzApp *begin(const char *flags)
{
    shots = 0;
    KzAppDesc desc = {
        .settings = {720, 720, .draw_every_frame = true}, .actions = actions, .tick = tick};
    return open_app(desc, flags);
}

static const char *click(KzApp *app, int x, int y)
{
    log_capture_begin();
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = x, .y = y}});
    for (int down = 1; down >= 0; down--) {
        SDL_PushEvent(
            &(SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                    .button = SDL_BUTTON_LEFT, .state = down, .x = x, .y = y}});
        kz_app_run_frame(app, KZ_TICK);
    }
    return log_capture_end();
}

static void a_slider_sets_its_variable_and_the_game_sees_no_click(void **state)
{
    (void)state;
    KzApp *app = begin("--profile");
    float speed = 1;
    int lives = 0;
    kz_app_tune(app, "speed", &speed, 0, 10);
    kz_app_tune_int(app, "lives", &lives, 0, 6);
    assert_contains(click(app, LEFT + WIDTH / 4, FIRST), "speed = 2.5");
    click(app, LEFT + WIDTH / 2, SECOND);
    assert_true(speed == 2.5f && lives == 3 && shots == 0);

    kz_app_tune(app, "speed", NULL, 0, 0);
    click(app, LEFT + WIDTH - 1, FIRST);
    assert_true(speed == 2.5f && lives == 6);
    kz_app_set_overlay_shown(app, false);
    click(app, LEFT, FIRST);
    assert_true(lives == 6 && shots == 1);
    close_app(app);
}

static void sliders_hold_still_in_a_recording(void **state)
{
    (void)state;
    KzApp *app = begin("--profile --record @run.replay");
    float speed = 1;
    kz_app_tune(app, "speed", &speed, 0, 10);
    click(app, LEFT + WIDTH / 2, FIRST);
    assert_near(speed, 1, 0);
    close_app(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slider_sets_its_variable_and_the_game_sees_no_click),
        cmocka_unit_test(sliders_hold_still_in_a_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
