#include "ui/bench.h"

enum { HEADING, PLAY, LOCKED, TOGGLE, SLIDER, CHOICE, LAST };

static bool toggle;
static float slider;
static int choice;

static void open_menu(int rows)
{
    static const char *const choices[] = {"One", "Two", "Three", NULL};
    static const KzMenuItem items[] = {
        {"Heading", .heading = true},
        {"Play"},
        {"Locked", "Finish a level first.", .disabled = true},
        {"Toggle", .toggle = &toggle},
        {"A slider whose label is far too long", .slider = &slider},
        {"Choice", .choice = &choice, .choices = choices},
        {"Last", .value = "1:23.45"},
        {0},
    };
    toggle = false, slider = 0.5f, choice = 0;
    bench.menu = (KzMenu){items, "Title", .rows = rows};
    kz_menu_open(bench.ui, &bench.menu, 0);
}

static vec2s point_in(int item, float share)
{
    KzRect row = kz_menu_item_rect(bench.ui, &bench.menu, item);
    return kz_vec2(row.x + share * row.width, row.y + row.height / 2);
}

static void keys_work_every_kind_of_item_with_a_sound(void **state)
{
    (void)state;
    open_menu(0);
    int64_t sounds = kz_audio_stats(kz_app_audio(bench.app)).started;
    tap_key(SDL_SCANCODE_DOWN);
    tap_key(SDL_SCANCODE_RETURN);
    assert_true(bench.menu.focus == LOCKED && bench.menu_event.kind == KZ_MENU_NOTHING);
    const SDL_Scancode keys[] = {SDL_SCANCODE_S,     SDL_SCANCODE_SPACE, SDL_SCANCODE_DOWN,
                                 SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN,  SDL_SCANCODE_LEFT};
    for (int i = 0; i < KZ_COUNT(keys); i++) tap_key(keys[i]);
    assert_true(toggle && choice == 2 && bench.menu_event.kind == KZ_MENU_CHANGED);
    assert_near(slider, 0.55, 1e-6);
    assert_int_equal(kz_audio_stats(kz_app_audio(bench.app)).started - sounds, 8);

    tap_key(SDL_SCANCODE_DOWN);
    tap_key(SDL_SCANCODE_DOWN);
    tap_key(SDL_SCANCODE_RETURN);
    assert_true(bench.menu_event.kind == KZ_MENU_CHOSEN && bench.menu_event.item == PLAY);
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_int_equal(bench.menu_event.kind, KZ_MENU_BACK);
}

static void a_held_stick_repeats_scrolls_and_stops_at_the_end(void **state)
{
    (void)state;
    SDL_Joystick *pad = bench_pad();
    open_menu(4);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 26000);
    run_frames(20);
    assert_int_equal(bench.menu.focus, LOCKED);
    for (int i = 0; i < 60; i++) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, i % 2 ? 20000 : 0);
        run_frames(1);
    }
    assert_true(bench.menu.focus == LAST && bench.menu.top == 3 && bench.menu.shown_top == 3);
    assert_int_equal(bench.menu_event.kind, KZ_MENU_NOTHING);
    tap_pad(SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(bench.menu_event.item, LAST);
}

static void the_mouse_hovers_clicks_drags_and_scrolls(void **state)
{
    (void)state;
    open_menu(6);
    move_mouse(point_in(TOGGLE, 0.1f));
    assert_int_equal(bench.menu.focus, TOGGLE);
    tap_key(SDL_SCANCODE_UP);
    run_frames(20);
    assert_int_equal(bench.menu.focus, LOCKED);
    assert_int_equal(picture_count_color(bench_picture("menu"), 0x2f6fd6, 2), 0);

    click_at(point_in(CHOICE, 0.54f));
    assert_int_equal(choice, 2);
    send_button(point_in(SLIDER, 0.6f), true);
    move_mouse(kz_vec2(1270, 5));
    send_button(kz_vec2(1270, 5), false);
    move_mouse(kz_vec2(5, 5));
    assert_true(slider == 1 && bench.menu.focus == SLIDER);

    SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = -3}});
    run_frames(20);
    click_at(point_in(LAST, 0.5f));
    assert_true(bench.menu.top == 1 && bench.menu_event.item == LAST);
}

static void presses_within_one_slow_frame_all_count(void **state)
{
    (void)state;
    open_menu(0);
    for (int i = 0; i < 6; i++) kz_input_push(kz_app_input(bench.app), KZ_KEY_DOWN, i % 2 == 0);
    run_frames(3);
    assert_int_equal(bench.menu.focus, SLIDER);
}

int run_menu_tests(void)
{
    const struct CMUnitTest tests[] = {
        BENCH_TEST(keys_work_every_kind_of_item_with_a_sound),
        BENCH_TEST(a_held_stick_repeats_scrolls_and_stops_at_the_end),
        BENCH_TEST(the_mouse_hovers_clicks_drags_and_scrolls),
        BENCH_TEST(presses_within_one_slow_frame_all_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
