#include "ui/bench.h"

static void create_options(void)
{
    static const char *const actions[] = {"jump", "dash", "map", "move", NULL};
    static const KzControl reserved[] = {KZ_KEY_TAB, KZ_CONTROL_NONE};
    bench.options = kz_options_create(bench.ui, &(KzOptionsDesc){actions, reserved});
}

/* `more` is a flag, or NULL. */
static void start_in(const char *folder, const char *more)
{
    static char path[KZ_PATH_MAX];
    snprintf(path, sizeof path, "%s", scratch_path(folder));
    bench_restart((const char *[]){"--user-folder", path, more, NULL});
    create_options();
    kz_options_open(bench.options);
}

/* Each letter is a key: Up, Down, Left, Right, Enter or Back. */
static void press(const char *letters)
{
    static const char names[] = "UDLREB";
    static const SDL_Scancode keys[] = {SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,
                                        SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,
                                        SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE};
    for (; *letters; letters++) tap_key(keys[strchr(names, *letters) - names]);
}

static KzBinding binding(const char *action, int slot)
{
    return kz_input_binding(kz_app_input(bench.app), action, slot);
}

static void with_no_flag_a_test_has_no_user_folder(void **state)
{
    (void)state;
    assert_null(kz_app_user_folder(bench.app));
}

static void settings_apply_at_once_and_return_unless_a_flag_differs(void **state)
{
    (void)state;
    start_in("kept", "--quality=high");
    press("DLLLLLLLLLL"
          "DDRRRRR"
          "DDE"
          "DR");
    run_frames(20);
    bench_picture("options");
    press("B");
    assert_false(bench.options_open);

    start_in("kept", NULL);
    assert_near(kz_bus_volume(kz_app_audio(bench.app), KZ_BUS_MUSIC), 0.25, 1e-5);
    vec2s turn = kz_options_look(bench.options, kz_vec2(1, 2));
    assert_true(turn.x == 1.5f && turn.y == -3);
    assert_string_equal(kz_ui_text(bench.ui, "ui.back"), "戻る");
    assert_null(kz_store_text(kz_options_store(bench.options), "quality", NULL));
    start_in("kept", "--lang=en");
    assert_string_equal(kz_ui_text(bench.ui, "ui.back"), "Back");
}

static void version_1_settings_always_open(void **state)
{
    (void)state;
    copy_stored("settings1.json", "stored/settings.json");
    start_in("stored", NULL);
    assert_near(kz_bus_volume(kz_app_audio(bench.app), KZ_BUS_MUSIC), 0.25, 1e-5);
    assert_string_equal(kz_ui_text(bench.ui, "ui.back"), "戻る");
    assert_int_equal(binding("jump", 0).positive, KZ_KEY_W);
}

static void a_control_in_use_is_swapped_and_the_result_is_kept(void **state)
{
    (void)state;
    start_in("bound", NULL);
    press("UUEE");
    tap_key(SDL_SCANCODE_TAB);
    tap_key(SDL_SCANCODE_W);
    press("DDE");
    tap_pad(SDL_CONTROLLER_BUTTON_A);
    press("UEB"
          "E");
    run_frames(20);
    bench_picture("controls");
    run_frames(300);
    tap_key(SDL_SCANCODE_Z);

    start_in("bound", NULL);
    assert_true(binding("jump", 0).positive == KZ_KEY_W && binding("move", 0).up == KZ_KEY_SPACE);
    assert_true(binding("map", 1).positive == KZ_PAD_A && !binding("jump", 1).positive);
    assert_int_equal(binding("dash", 0).positive, KZ_KEY_LEFT_SHIFT);
    press("UUE"
          "UUE");
    assert_true(binding("jump", 0).positive == KZ_KEY_SPACE &&
                binding("jump", 1).positive == KZ_PAD_A);
    assert_null(kz_store_text(kz_options_store(bench.options), "bind.jump.press.0", NULL));
}

static void wild_values_are_tamed_and_a_corrupt_file_is_shown(void **state)
{
    (void)state;
    const char *wild = "{\"version\": 1, \"fields\": {\"sensitivity\": 1e300, \"volume\": \"x\","
                       "\"language\": \"xx\", \"bind.jump.press.0\": \"Escape\"}}";
    scratch_file("wild/settings.json", wild, strlen(wild));
    start_in("wild", NULL);
    assert_true(kz_options_look(bench.options, kz_vec2(1, 0)).x == 3);
    assert_int_equal(binding("jump", 0).positive, KZ_KEY_SPACE);

    scratch_file("wild/settings.json", wild, 20);
    log_capture_begin();
    start_in("wild", NULL);
    assert_contains(log_capture_end(), "settings.json.corrupt");
    press("B");
    run_frames(30);
    assert_true(picture_count_color(bench_picture("notice"), 0xffc857, 40) > 300);
}

int run_options_tests(void)
{
    const struct CMUnitTest tests[] = {
        BENCH_TEST(with_no_flag_a_test_has_no_user_folder),
        cmocka_unit_test(settings_apply_at_once_and_return_unless_a_flag_differs),
        cmocka_unit_test(version_1_settings_always_open),
        cmocka_unit_test(a_control_in_use_is_swapped_and_the_result_is_kept),
        cmocka_unit_test(wild_values_are_tamed_and_a_corrupt_file_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
