#include "canvas/tiny_font.h"
#include "support/drawing.h"

enum { WIDTH = 240, HEIGHT = 120 };

static Drawing *drawing;
static KzFontId squares;

typedef struct Label {
    const char *text;
    KzTextStyle style;
    vec2s position;
    float scale; /* 0 leaves the canvas as it is. */
} Label;

static int setup(void **state)
{
    (void)state;
    drawing = drawing_open(WIDTH, HEIGHT, KZ_QUALITY_LOW);
    TinyFont font = tiny_font();
    KzError err;
    squares = kz_font_load(drawing->assets, scratch_file("tiny.ttf", font.bytes, font.size), &err);
    assert_ok(squares.generation != 0, err);
    return 0;
}

static int teardown(void **state)
{
    (void)state;
    kz_font_release(drawing->assets, squares);
    drawing_close(drawing);
    return 0;
}

static void draw_label(KzApp *app, void *user)
{
    const Label *label = user;
    if (label->scale > 0) kz_canvas_scale(kz_app_canvas(app), label->scale);
    kz_canvas_printf(kz_app_canvas(app), label->position, &label->style, "%s", label->text);
}

static const KzImage *show(Label label)
{
    return drawing_frame(drawing, draw_label, &label);
}

static int inked(const KzImage *picture)
{
    return WIDTH * HEIGHT - picture_count_color(picture, 0x000000, 0);
}

static void text_measures_with_kerning_and_newlines(void **state)
{
    (void)state;
    KzTextStyle style = {squares, 100};
    assert_near(kz_text_measure(drawing->assets, &style, "A").x, 60, 1e-3);
    vec2s size = kz_text_measure(drawing->assets, &style,
                                 "\xef\xbb\xbf"
                                 "A\r\nAAA\n");
    assert_near(size.x, 160, 1e-3);
    assert_near(size.y, 3 * 125, 1e-3);
    assert_near(kz_text_measure(drawing->assets, &style, "A\tA").x, 250, 1e-3);
    assert_true(kz_text_measure(drawing->assets, NULL, "").x == 0);
}

static void each_line_is_aligned_about_the_position(void **state)
{
    (void)state;
    KzTextStyle style = {squares, 40, .align_x = KZ_ALIGN_END, .align_y = KZ_ALIGN_CENTER};
    const KzImage *picture = show((Label){"A\nAA", style, kz_vec2(100, 60)});
    assert_int_equal(picture_count_color(picture, 0xffffff, 0), 3 * 20 * 20);
    assert_pixel(picture, 76, 27, 0xffffff, 0);
    assert_pixel(picture, 75, 27, 0x000000, 0);
    assert_pixel(picture, 56, 96, 0xffffff, 0);
    assert_pixel(picture, 56, 97, 0x000000, 0);
}

static void scaled_text_is_as_crisp_as_large_text(void **state)
{
    (void)state;
    KzImage large = picture_copy(show((Label){"Kaze風", {.size = 72}}));
    assert_true(inked(&large) > 1500);
    const KzImage *scaled = show((Label){"Kaze風", {.size = 9}, .scale = 8});
    assert_int_equal(picture_count_different(&large, scaled, 0), 0);
    kz_image_free(&large);
}

static void an_outline_and_a_shadow_lie_under_the_letters(void **state)
{
    (void)state;
    KzTextStyle style = {squares,
                         40,
                         .outline_width = 3,
                         .outline = kz_rgb(0xff0000),
                         .shadow_offset = kz_vec2(0, 10),
                         .shadow = kz_rgb(0x0000ff)};
    const KzImage *picture = show((Label){"AA", style, kz_vec2(10, 0)});
    assert_int_equal(picture_count_color(picture, 0xffffff, 0), 2 * 20 * 20);
    assert_pixel(picture, 7, 25, 0xff0000, 0);
    assert_pixel(picture, 6, 25, 0x000000, 0);
    assert_pixel(picture, 20, 49, 0x0000ff, 0);
}

static void chinese_and_japanese_glyphs_load_on_demand(void **state)
{
    (void)state;
    KzTextStyle style = {squares, 40};
    show((Label){"A", style});
    const char *const characters[] = {
        "劉", "備", "备", "刘", "ダ", "ン", "ジ", "ョ", "\xf4\x8f\xbf\xbd"};
    int ink[KZ_COUNT(characters)];
    log_capture_begin();
    for (int i = 0; i < KZ_COUNT(characters); i++) {
        ink[i] = inked(show((Label){characters[i], style}));
        assert_true(ink[i] > 80);
        for (int j = 0; j < i; j++) assert_int_not_equal(ink[i], ink[j]);
    }
    assert_string_equal(log_capture_end(), "the font has no glyph for U+10FFFD\n");
    assert_int_equal(ink[2], 20 * 20);
}

static void a_missing_glyph_is_a_box_and_warns_once(void **state)
{
    (void)state;
    log_capture_begin();
    picture_keep(show((Label){"劉備 刘备 ダンジョン\n刘备"}), "missing-glyph");
    const KzImage *picture = show((Label){"备", {.size = 80}});
    assert_string_equal(log_capture_end(), "the font has no glyph for U+5907\n");
    assert_pixel(picture, 9, 50, 0xffffff, 0);
    assert_pixel(picture, 28, 50, 0x000000, 0);
    assert_pixel(picture, 46, 50, 0xffffff, 0);
}

/* The label, and then unseen glyphs that take more and more of the atlas. */
static void draw_label_and_flood(KzApp *app, void *user)
{
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_text(canvas, kz_vec2(0, 0), NULL, "Steady 風");
    int *size = user;
    for (int i = 0; i < 10; i++) {
        KzTextStyle unseen = {.size = ++*size, .color = {1, 1, 1, 0}};
        kz_canvas_text(canvas, kz_vec2(0, 0), &unseen, "風");
    }
}

static void text_survives_the_atlas_growing_and_being_emptied(void **state)
{
    (void)state;
    KzImage wanted = picture_copy(show((Label){"Steady 風"}));
    for (int size = 400; size < 500;) {
        const KzImage *picture = drawing_frame(drawing, draw_label_and_flood, &size);
        assert_int_equal(picture_count_different(&wanted, picture, 0), 0);
    }
    kz_image_free(&wanted);
}

static void steady_text_uploads_no_glyphs(void **state)
{
    (void)state;
    show((Label){"Steady"});
    show((Label){"Steady"});
    assert_true(kz_app_stats(drawing->app).bytes_uploaded < 1000);
}

static void text_renders_into_an_image(void **state)
{
    (void)state;
    KzTextStyle style = {squares, 40, kz_rgb(0xff8000), KZ_ALIGN_CENTER, .outline_width = 2};
    KzImage image;
    KzError err;
    assert_ok(kz_text_render(drawing->assets, &style, "A", &image, &err), err);
    assert_true(image.width == 24 + 4 && image.height == 50 + 4);
    assert_int_equal(picture_count_color(&image, 0xff8000, 0), 20 * 20);
    assert_int_equal(picture_pixel(&image, 0, 30).a, 255);
    assert_int_equal(picture_pixel(&image, 10, 5).a, 0);
    kz_image_free(&image);

    style.size = 1e9f;
    assert_false(kz_text_render(drawing->assets, &style, "A", &image, &err));
    assert_int_equal(err.code, KZ_ERROR_LIMIT);
}

static void a_font_is_shared_and_a_stale_one_falls_back(void **state)
{
    (void)state;
    KzFontId again = kz_font_load(drawing->assets, scratch_path("TINY.ttf"), NULL);
    assert_memory_equal(&again, &squares, sizeof again);
    kz_font_release(drawing->assets, again);
    kz_font_release(drawing->assets, squares);
    assert_int_equal(kz_assets_count(drawing->assets), 0);
    int builtin_ink = inked(show((Label){"A"}));
    assert_int_equal(inked(show((Label){"A", {squares}})), builtin_ink);
}

static void a_damaged_font_is_refused_or_harmless(void **state)
{
    (void)state;
    const TinyFont whole = tiny_font();
    log_capture_begin();
    for (size_t i = 0; i < 2 * whole.size; i++) {
        bool is_cut = i < whole.size;
        TinyFont font = whole;
        if (!is_cut) font.bytes[i - whole.size] ^= 0x7f;
        const char *path = scratch_file("bad.ttf", font.bytes, is_cut ? i : whole.size);
        KzError err;
        KzTextStyle style = {kz_font_load(drawing->assets, path, &err)};
        if (!style.font.generation) assert_contains(err.file, "bad.ttf");
        if (is_cut) assert_int_equal(style.font.generation, 0);
        KzImage image;
        kz_text_render(drawing->assets, &style, "AA\xff", &image, NULL);
        kz_image_free(&image);
        kz_font_release(drawing->assets, style.font);
    }
    log_capture_end();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(text_measures_with_kerning_and_newlines, setup, teardown),
        cmocka_unit_test_setup_teardown(each_line_is_aligned_about_the_position, setup, teardown),
        cmocka_unit_test_setup_teardown(scaled_text_is_as_crisp_as_large_text, setup, teardown),
        cmocka_unit_test_setup_teardown(an_outline_and_a_shadow_lie_under_the_letters, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(chinese_and_japanese_glyphs_load_on_demand, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(a_missing_glyph_is_a_box_and_warns_once, setup, teardown),
        cmocka_unit_test_setup_teardown(text_survives_the_atlas_growing_and_being_emptied, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(steady_text_uploads_no_glyphs, setup, teardown),
        cmocka_unit_test_setup_teardown(text_renders_into_an_image, setup, teardown),
        cmocka_unit_test_setup_teardown(a_font_is_shared_and_a_stale_one_falls_back, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(a_damaged_font_is_refused_or_harmless, setup, teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
