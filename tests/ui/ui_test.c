/* The HUD and prompts; and the program that runs the other widgets' tests too. */
#include "ui/bench.h"

static void fill(KzUi *ui, vec2s size, uint32_t color)
{
    kz_canvas_rect(kz_app_canvas(kz_ui_app(ui)), (KzRect){0, 0, size.x, size.y},
                   (KzPaint){kz_rgb(color)});
}

static void draw_red(KzUi *ui, const void *user, vec2s size)
{
    (void)user;
    fill(ui, size, 0xff0000);
}

static void draw_green(KzUi *ui, const void *user, vec2s size)
{
    (void)user;
    fill(ui, size, 0x00ff00);
}

static void elements_keep_their_corner_layer_and_sharp_edges_in_any_window(void **state)
{
    (void)state;
    KzHudElement hud[] = {{draw_red, {KZ_ANCHOR_BOTTOM_RIGHT, {{20, 20}}, {{50, 50}}}, .layer = 2},
                          {draw_green, {KZ_ANCHOR_BOTTOM_RIGHT, .size = {{101, 101}}}, .layer = -1},
                          {0}};
    bench.hud = hud;
    run_frames(20);
    const int sizes[][2] = {{333, 187}, {171, 400}, {701, 150}};
    for (int i = 0; i < KZ_COUNT(sizes); i++) {
        int width = sizes[i][0], height = sizes[i][1];
        kz_app_set_size(bench.app, width, height);
        const KzImage *picture = bench_picture(NULL);
        float scale = fminf(width / 1280.0f, height / 720.0f);
        int red = (int)roundf(50 * scale), green = (int)roundf(101 * scale);
        assert_pixel(picture, width - 1, height - 1, 0x00ff00, 0);
        assert_int_equal(picture_count_color(picture, 0xff0000, 0), red * red);
        assert_int_equal(picture_count_color(picture, 0x405060, 0), width * height - green * green);
    }
    hud[0].hidden = true;
    run_frames(20);
    assert_int_equal(picture_count_color(bench_picture(NULL), 0xff0000, 60), 0);
}

static void markers_point_the_way_to_turn(void **state)
{
    (void)state;
    KzCamera camera = {.target = {{0, 0, -1}}};
    KzHudMarker ahead = kz_hud_marker(bench.ui, camera, kz_vec3(0, 0, -9), 40);
    assert_true(ahead.on_screen && ahead.position.x == 640);
    for (int z = -1; z <= 1; z++) {
        KzHudMarker right = kz_hud_marker(bench.ui, camera, kz_vec3(50, 0, z), 40);
        assert_false(right.on_screen);
        assert_near(right.position.x, 1240, 0.01);
        assert_near(right.angle, KZ_PI / 2, 0.05);
    }
    assert_near(kz_hud_marker(bench.ui, camera, kz_vec3(0, 0, 9), 40).position.y, 680, 0.01);
}

static void prompts_follow_the_device_and_the_bindings(void **state)
{
    (void)state;
    KzUi *ui = bench.ui;
    tap_pad(SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(kz_prompt_binding(ui, "jump").positive, KZ_PAD_A);
    assert_int_equal(kz_prompt_binding(ui, "move.up").positive, KZ_PAD_LEFT_STICK_UP);
    assert_int_equal(kz_prompt_binding(ui, "map").positive, KZ_MOUSE_MIDDLE);
    float stick = kz_prompt_measure(ui, NULL, "[move]");
    tap_key(SDL_SCANCODE_X);
    assert_int_equal(kz_prompt_binding(ui, "ui.back").positive, KZ_KEY_ESCAPE);
    assert_between(kz_prompt_measure(ui, NULL, "[move]"), 3.9 * stick, 4.6 * stick);
    kz_input_rebind(kz_app_input(bench.app), "map", 0, (KzBinding){KZ_KEY_M});
    assert_int_equal(kz_prompt_binding(ui, "map").positive, KZ_KEY_M);
    const char *plain = "[no action] [";
    assert_near(kz_prompt_measure(ui, NULL, plain),
                kz_text_measure(kz_app_assets(bench.app), NULL, plain).x, 0.5);
}

static KzRect prompt_panel;

static void draw_backed_prompt(KzUi *ui, const void *user, vec2s size)
{
    (void)user;
    KzTextStyle style = kz_ui_style(ui, 2, KZ_ALIGN_END);
    prompt_panel = kz_prompt_draw_panel(ui, kz_vec2(size.x - 40, 100), &style, "[jump] Jump");
    assert_true(prompt_panel.width > kz_prompt_measure(ui, &style, "[jump] Jump"));
}

static void a_prompt_is_backed_by_a_panel_that_fits_it(void **state)
{
    (void)state;
    bench.hud = (KzHudElement[]){{draw_backed_prompt}, {0}};
    run_frames(20);
    int covered = 640 * 360 - picture_count_color(bench_picture("prompt-panel"), 0x405060, 0);
    assert_near(prompt_panel.x + prompt_panel.width, 1240, 0.01);
    assert_near(prompt_panel.y + prompt_panel.height / 2, 100, 0.01);
    assert_near(covered / (prompt_panel.width * prompt_panel.height / 4), 1, 0.08);
}

static void draw_every_glyph(KzUi *ui, const void *user, vec2s size)
{
    (void)user;
    vec2s pen = kz_vec2(10, 40);
    for (KzControl control = KZ_KEY_A; control < KZ_CONTROL_COUNT; control++) {
        if (!kz_control_name(control)[0]) continue;
        float width = kz_prompt_control_width(ui, 56, control);
        assert_between(width, 56, 4 * 56);
        if (pen.x + width > size.x) pen = kz_vec2(10, pen.y + 64);
        kz_prompt_draw_control(ui, kz_vec2(pen.x + width / 2, pen.y), 56, control);
        pen.x += width + 8;
    }
}

static void every_control_has_a_glyph_and_every_word_a_translation(void **state)
{
    (void)state;
    bench.hud = (KzHudElement[]){{draw_every_glyph}, {0}};
    run_frames(20);
    log_capture_begin();
    assert_true(picture_count_color(bench_picture("glyphs"), 0x405060, 0) < 640 * 360 / 2);
    assert_string_equal(log_capture_end(), "");
    KzError err;
    assert_ok(kz_strings_check(kz_ui_strings(bench.ui), KZ_LANGUAGE_JAPANESE, &err) == 0, err);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BENCH_TEST(elements_keep_their_corner_layer_and_sharp_edges_in_any_window),
        BENCH_TEST(markers_point_the_way_to_turn),
        BENCH_TEST(prompts_follow_the_device_and_the_bindings),
        BENCH_TEST(a_prompt_is_backed_by_a_panel_that_fits_it),
        BENCH_TEST(every_control_has_a_glyph_and_every_word_a_translation),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    failures += run_menu_tests() + run_text_tests();
    failures += run_options_tests();
    bench_stop();
    return failures;
}
