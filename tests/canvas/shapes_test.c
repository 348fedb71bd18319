#include "support/drawing.h"

enum { SIZE = 100 };

static const KzColor red = {1, 0, 0, 1}, green = {0, 1, 0, 1}, half_red = {1, 0, 0, 0.5f};
static Drawing *drawing;

static int setup(void **state)
{
    (void)state;
    drawing = drawing_open(SIZE, SIZE, KZ_QUALITY_LOW);
    return 0;
}

static int teardown(void **state)
{
    (void)state;
    drawing_close(drawing);
    return 0;
}

/* In whole pixels' worth. */
static double red_area(const KzImage *picture)
{
    double sum = 0;
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++) sum += picture_pixel(picture, x, y).r / 255.0;
    return sum;
}

static void draw_rects(KzApp *app, void *user)
{
    (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_rect(canvas, (KzRect){10, 5, 30, 20}, (KzPaint){red});
    kz_canvas_rect(canvas, (KzRect){50, 50, 40, 40}, (KzPaint){kz_rgb(0x0000ff), green, 3, 12});
    kz_canvas_rect(canvas, (KzRect){5, 60, 20, 20}, (KzPaint){.outline = kz_rgb(0xffffff)});
}

static void rectangles_are_exact_with_outlines_inside(void **state)
{
    (void)state;
    const KzImage *picture = drawing_frame(drawing, draw_rects, NULL);
    assert_int_equal(picture_count_color(picture, 0xff0000, 0), 30 * 20);
    assert_pixel(picture, 10, 5, 0xff0000, 0);
    assert_pixel(picture, 9, 5, 0x000000, 0);
    assert_pixel(picture, 51, 51, 0x000000, 0);
    assert_pixel(picture, 52, 70, 0x00ff00, 0);
    assert_pixel(picture, 53, 70, 0x0000ff, 0);
    assert_int_equal(picture_count_color(picture, 0xffffff, 0), 4 * 19);
    assert_int_equal(kz_app_stats(drawing->app).draw_calls, 1);
}

static void draw_circle(KzApp *app, void *user)
{
    (void)user;
    kz_canvas_circle(kz_app_canvas(app), kz_vec2(50.3f, 49.6f), 30, (KzPaint){red});
}

static void a_circle_has_its_true_area_and_a_soft_edge(void **state)
{
    (void)state;
    const KzImage *picture = drawing_frame(drawing, draw_circle, NULL);
    assert_near(red_area(picture), KZ_PI * 30 * 30, 3);
    assert_true(picture_count_color(picture, 0x800000, 100) > 100);
}

static void draw_line(KzApp *app, void *user)
{
    kz_canvas_line(kz_app_canvas(app), kz_vec2(10, 20), kz_vec2(74, 68), *(float *)user, red);
}

static void a_line_has_its_true_weight_however_thin(void **state)
{
    (void)state;
    float widths[] = {8, 1, 0.25f};
    for (int i = 0; i < KZ_COUNT(widths); i++) {
        float area = 80 * widths[i] + KZ_PI * widths[i] * widths[i] / 4;
        assert_near(red_area(drawing_frame(drawing, draw_line, &widths[i])), area, area * 0.03);
    }
}

/* A comb with two teeth, a repeated corner and a straight one. Its area is 4,400. */
static void draw_comb(KzApp *app, void *user)
{
    const float corners[][2] = {{-40, -40}, {-10, -40}, {-10, 10}, {30, 10},  {30, 10},  {30, -40},
                                {40, -40},  {40, 40},   {0, 40},   {-40, 40}, {-40, -40}};
    enum { COUNT = KZ_COUNT(corners) };
    vec2s points[COUNT];
    for (int i = 0; i < COUNT; i++)
        points[*(bool *)user ? COUNT - 1 - i : i] = kz_vec2(corners[i][0], corners[i][1]);
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_translate(canvas, kz_vec2(50, 50));
    kz_canvas_rotate(canvas, 0.1f);
    kz_canvas_polygon(canvas, points, COUNT, (KzPaint){half_red});
}

static void a_concave_polygon_has_no_seams_in_either_winding(void **state)
{
    (void)state;
    for (int i = 0; i < 2; i++) {
        const KzImage *picture = drawing_frame(drawing, draw_comb, &(bool){i == 1});
        assert_near(red_area(picture), 4400 * 128.0 / 255, 8);
        assert_pixel(picture, 62, 35, 0x000000, 0);
        assert_int_equal(picture_count_color(picture, 0xff0000, 125), 0);
    }
}

static void draw_outlined_triangle(KzApp *app, void *user)
{
    (void)user;
    const vec2s points[] = {kz_vec2(20, 20), kz_vec2(80, 20), kz_vec2(20, 65)};
    kz_canvas_polygon(kz_app_canvas(app), points, 3, (KzPaint){green, red, 4});
}

static void a_polygons_outline_lies_astride_its_edge(void **state)
{
    (void)state;
    const KzImage *picture = drawing_frame(drawing, draw_outlined_triangle, NULL);
    assert_near(red_area(picture), (60 + 45 + 75) * 4, 10);
    assert_pixel(picture, 18, 40, 0xff0000, 0);
    assert_pixel(picture, 22, 40, 0x00ff00, 0);
}

static void draw_layers(KzApp *app, void *user)
{
    (void)user;
    kz_canvas_fill(kz_app_canvas(app), kz_rgb(0x0040ff));
    kz_canvas_fill(kz_app_canvas(app), half_red);
}

static void colours_blend_as_srgb_bytes(void **state)
{
    (void)state;
    assert_pixel(drawing_frame(drawing, draw_layers, NULL), 0, 0, 0x80207f, 1);
}

static void draw_clipped(KzApp *app, void *user)
{
    (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    vec2s size = kz_canvas_fit(canvas, kz_vec2(50, 25));
    assert_true(size.x == 50 && size.y == 50);
    kz_canvas_push(canvas);
    kz_canvas_clip(canvas, (KzRect){5, 5, 20, 10});
    kz_canvas_translate(canvas, kz_vec2(15, 10));
    kz_canvas_rotate(canvas, KZ_PI / 2);
    kz_canvas_scale(canvas, 5);
    vec2s back = kz_canvas_from_pixel(canvas, kz_vec2(10, 30));
    assert_true(glms_vec2_distance(back, kz_vec2(1, 2)) < 1e-4f);
    kz_canvas_clip(canvas, (KzRect){0, -100, 100, 100});
    kz_canvas_fill(canvas, red);
    kz_canvas_pop(canvas);
    kz_canvas_rect(canvas, (KzRect){40, 40, 5, 5}, (KzPaint){green});
}

static void transforms_and_clips_nest_and_are_restored(void **state)
{
    (void)state;
    const KzImage *picture = drawing_frame(drawing, draw_clipped, NULL);
    assert_int_equal(picture_count_color(picture, 0xff0000, 0), 20 * 10);
    assert_pixel(picture, 30, 20, 0xff0000, 0);
    assert_int_equal(picture_count_color(picture, 0x00ff00, 0), 10 * 10);
    assert_pixel(picture, 80, 80, 0x00ff00, 0);
}

static void draw_nonsense(KzApp *app, void *user)
{
    (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    const vec2s lost = kz_vec2(NAN, NAN), same[] = {kz_vec2(1, 1), kz_vec2(1, 1), kz_vec2(1, 1)};
    kz_canvas_pop(canvas);
    kz_canvas_rect(canvas, (KzRect){5, 5, 0, 10}, (KzPaint){red});
    kz_canvas_circle(canvas, same[0], -4, (KzPaint){red});
    kz_canvas_line(canvas, lost, same[0], 3, red);
    kz_canvas_polygon(canvas, same, 3, (KzPaint){red, red});
    kz_canvas_polygon(canvas, (vec2s[]){lost, lost, lost, lost}, 4, (KzPaint){red});
    kz_canvas_text(canvas, lost, NULL, "lost");
    kz_canvas_text(canvas, kz_vec2(1e30f, 0), NULL, "far");
    kz_canvas_clip(canvas, (KzRect){NAN, 1e30f, -INFINITY, 4});
    kz_canvas_scale(canvas, 0);
    kz_canvas_text(canvas, same[0], NULL, "small");
}

static void empty_and_lost_shapes_draw_nothing(void **state)
{
    (void)state;
    assert_true(red_area(drawing_frame(drawing, draw_nonsense, NULL)) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(rectangles_are_exact_with_outlines_inside, setup, teardown),
        cmocka_unit_test_setup_teardown(a_circle_has_its_true_area_and_a_soft_edge, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(a_line_has_its_true_weight_however_thin, setup, teardown),
        cmocka_unit_test_setup_teardown(a_concave_polygon_has_no_seams_in_either_winding, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(a_polygons_outline_lies_astride_its_edge, setup, teardown),
        cmocka_unit_test_setup_teardown(colours_blend_as_srgb_bytes, setup, teardown),
        cmocka_unit_test_setup_teardown(transforms_and_clips_nest_and_are_restored, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(empty_and_lost_shapes_draw_nothing, setup, teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
